"""Changes that a page shows already, while they are saved in the background."""

from collections.abc import Callable, Hashable, Sequence
from typing import Generic, TypeVar

from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.changes import Change, with_changes
from agenttester.gui.hub import Hub

T = TypeVar("T")


class PendingChanges(Generic[T]):
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._changes: dict[str, tuple[Change[T], ...]] = {}

    def save(
        self, topic: str, change: Change[T], store: Callable[[Sequence[Change[T]]], object]
    ) -> None:
        """Call `store` with this change and those on the same topic that still wait."""
        changes = self._changes[topic] = (*self._changes.get(topic, ()), change)

        def refused(error: RefusedError) -> None:
            self._changes.pop(topic, None)
            self._hub.tell_error(error)
            self._hub.refresh()

        key: Hashable = (self, topic)
        self._hub.edit_without_refresh(
            lambda: store(changes), lambda: self._changes.pop(topic, None), refused, key
        )

    @property
    def topics(self) -> list[str]:
        return list(self._changes)

    def shown(self, topic: str, stored: T) -> T:
        """Return a value that was just read, with the changes that have not reached it yet."""
        return with_changes(stored, self._changes.get(topic, ()))
