"""Linked files in the window: their state, their conflicts, and keeping them in step."""
