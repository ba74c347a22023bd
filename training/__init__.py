"""Trains the adapter of the Meaning pack. See docs/training.md."""
