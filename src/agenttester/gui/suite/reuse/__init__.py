"""The editors of what a suite reuses: checks for all, variables, shared steps and data rows."""
