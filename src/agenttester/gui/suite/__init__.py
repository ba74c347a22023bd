"""The page on which cases are written."""
