"""Thin commands over `app`. Each imports it when it runs, so that `--help` starts at once."""
