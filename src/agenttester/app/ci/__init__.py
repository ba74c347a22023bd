"""Sets up a CI job that fails when a suite breaks."""
