"""Business facts from the files that businesses have."""
