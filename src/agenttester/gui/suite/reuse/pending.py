"""Changes that a page shows already, while they are saved in the background."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtWidgets import QLineEdit, QTextEdit, QWidget

from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Case, Suite
from agenttester.domain.suites.changes import Change, with_changes
from agenttester.gui.hub import Hub

T = TypeVar("T", Case, Suite)


class PendingChanges(Generic[T]):
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._changes: list[Change[T]] = []

    @property
    def ids(self) -> set[str]:
        return {before.id for before, __ in self._changes}

    def shown(self, stored: T) -> T:
        """Return a value that was just read, with the changes that have not reached it yet."""
        return with_changes(stored, [each for each in self._changes if each[0].id == stored.id])

    def save(
        self,
        change: Change[T],
        store: Callable[[Change[T]], object],
        stored: Callable[[], object] = lambda: None,
    ) -> None:
        self._changes.append(change)

        def done() -> None:
            self._changes.pop(0)
            stored()

        def refused(error: RefusedError) -> None:
            self._changes.pop(0)
            self._hub.tell_error(error)
            self._hub.refresh()

        self._hub.edit_without_refresh(lambda: store(change), done, refused, None)


def typing_topic(page: QWidget, subject: str) -> str | None:
    """Return the topic by which the keystrokes in one field are undone together.

    An edit that was not typed has none, so that it is undone alone.
    """
    field = page.window().focusWidget()
    if isinstance(field, QTextEdit) and field.document().isModified():
        field.document().setModified(False)
    elif isinstance(field, QLineEdit) and field.isModified():
        field.setModified(False)
    else:
        return None
    return f"{subject}/{id(field)}"
