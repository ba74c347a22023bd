"""`findings` and `fixes`."""
