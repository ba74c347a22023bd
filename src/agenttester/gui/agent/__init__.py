"""Connecting an agent, and changing its settings."""
