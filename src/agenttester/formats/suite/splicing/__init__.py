"""Changes values in YAML text, and leaves every other byte as it is."""
