"""Virtual buyers."""
