"""Connectors to agents. No httpx type leaves this package."""
