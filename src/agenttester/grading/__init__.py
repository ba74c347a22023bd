"""Checks, and how each grades a reply."""
