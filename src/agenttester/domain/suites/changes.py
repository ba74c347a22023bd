"""Applies what an editor changed to a value that may have changed elsewhere meanwhile."""

from collections.abc import Iterable
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

T = TypeVar("T")
Change = tuple[T, T]  # A value before and after an edit.


def with_changes(current: T, changes: Iterable[Change[T]]) -> T:
    """Return `current` with the parts that the changes touch. Its other parts stay as they are."""
    for before, after in changes:
        current = _carried(before, after, current)
    return current


def _carried(before: Any, after: Any, current: Any) -> Any:
    if after in (before, current):
        return current
    if current == before:
        return after
    if is_dataclass(after) and not isinstance(after, type):
        parts = {
            part.name: _carried(*(getattr(each, part.name) for each in (before, after, current)))
            for part in fields(after)
        }
        return replace(after, **parts)
    return _carried_items(before, after, current) if isinstance(after, tuple) else after


def _carried_items(
    before: tuple[Any, ...], after: tuple[Any, ...], current: tuple[Any, ...]
) -> tuple[Any, ...]:
    gone = [item for item in before if item not in after]
    new = [item for item in after if item not in before]
    if len(before) == len(after) and len(gone) == len(new) == 1:  # One item was edited.
        if gone[0] in current:
            place = current.index(gone[0])
            return (*current[:place], new[0], *current[place + 1 :])
        if len(current) == len(before):
            place = before.index(gone[0])
            item = _carried(gone[0], new[0], current[place])
            return (*current[:place], item, *current[place + 1 :])
    elif not new and gone:
        return tuple(item for item in current if item not in gone)
    elif after[: len(before)] == before:
        return (*current, *(item for item in after[len(before) :] if item not in current))
    return after
