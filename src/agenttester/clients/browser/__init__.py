"""Drives the installed Chrome, Edge or Chromium over the DevTools protocol."""
