"""Remembers what was worked out for each distinct word."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
_MOST_WORDS = 30_000


class Memo(dict[str, T]):
    """For what is asked of every word of a text, where `lru_cache` would cost twice as much."""

    def __init__(self, work_out: Callable[[str], T]) -> None:
        self._work_out = work_out

    def __missing__(self, word: str) -> T:
        if len(self) >= _MOST_WORDS:
            self.clear()
        self[word] = found = self._work_out(word)
        return found
