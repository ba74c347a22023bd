"""Suites that are kept in a YAML file as well: merging, writing, and running a file."""
