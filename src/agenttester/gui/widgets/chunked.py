"""Computes a value for each row of a long table in chunks, so the window stays responsive."""

import time
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QTimer

T = TypeVar("T")
V = TypeVar("V")
ROWS_AT_ONCE = 1000
_CHUNK_SECONDS = 0.02  # A thousand long or Chinese texts can take several times this.


class ChunkedCache(Generic[T, V]):
    """Caches values by the id() of their rows, which it keeps alive so that no id is reused."""

    def __init__(self, owner: QObject, ask_again: Callable[[], object]) -> None:
        """While values are missing, `ask_again` is called after pending events are handled."""
        self._rows: dict[int, T] = {}
        self._values: dict[int, V] = {}
        self._timer = QTimer(owner, singleShot=True, interval=1)
        self._timer.timeout.connect(lambda: ask_again())

    def of(self, rows: Sequence[T], value_of: Callable[[T], V]) -> list[V | None]:
        """Return each row's value, or None for the rows that have not been computed yet."""
        if len(self._values) > 2 * len(rows) + ROWS_AT_ONCE:
            self._keep_only(rows)
        found = list(map(self._values.get, map(id, rows)))
        missing = [number for number, value in enumerate(found) if value is None]
        end = time.perf_counter() + _CHUNK_SECONDS
        for number in missing[:ROWS_AT_ONCE]:
            row = self._rows[id(rows[number])] = rows[number]
            found[number] = self._values[id(row)] = value_of(row)
            if len(rows) > ROWS_AT_ONCE and time.perf_counter() > end:
                break
        if missing and found[missing[-1]] is None:
            self._timer.start()
        return found

    def forget(self) -> None:
        self._keep_only(())

    def _keep_only(self, rows: Sequence[T]) -> None:
        self._rows = {id(row): row for row in rows if id(row) in self._values}
        self._values = {key: self._values[key] for key in self._rows}
