"""Suggested questions, and the facts that they come from."""
