"""The types of check, with one file for each family."""
