"""Showing and exporting reports."""
