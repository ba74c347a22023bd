"""Checks an answer against the business facts of its agent."""
