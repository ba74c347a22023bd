"""The history of runs, and the page of one run."""
