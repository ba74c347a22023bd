"""Connecting an agent or a model, and changing its settings."""
