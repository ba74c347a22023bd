"""Frees long lists without holding up other threads."""

from typing import Any


def free_gradually(items: list[Any]) -> None:
    """Empty the list item by item. Dropping it whole keeps Python's lock until all is freed."""
    while items:
        items.pop()
