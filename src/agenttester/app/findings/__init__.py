"""Findings as lasting things: their list, their edits, the fix list and bug reports."""
