"""Drafts an audit's plan, plays its buyers, and analyses what they met."""
