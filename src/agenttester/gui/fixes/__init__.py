"""The fix list."""
