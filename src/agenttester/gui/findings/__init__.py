"""The Findings page, and the ways to it."""
