"""Holds conversations with agents, on asyncio in one plain thread."""
