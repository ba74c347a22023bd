"""Logs of real conversations: see `reading`."""
