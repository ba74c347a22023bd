"""Tells why a result failed, and what to do about it."""
