"""Joins two edits of one value, such as a case, where they touch different parts of it."""

from collections.abc import Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any

from agenttester.domain.suites.case import Case, SharedSteps, Step

# Fields that only make sense together, so that edits to two of them contradict each other.
_TOGETHER_IN_A_STEP = (("kind", "text"), ("expected", "core"))


def joined(base: Any, mine: Any, theirs: Any) -> tuple[Any, bool]:
    """Return the value with the edits of both sides, and whether these contradict each other.

    Where they do, the value follows `mine`. None stands for a value that is not there.
    """
    joining = _Joining()
    return joining.value(base, mine, theirs), joining.contradicted


class _Joining:
    contradicted = False

    def value(self, base: Any, mine: Any, theirs: Any) -> Any:
        if base not in (mine, theirs) and mine != theirs and None not in (base, mine, theirs):
            if is_dataclass(base):
                return self._fields(base, mine, theirs)
            if isinstance(base, tuple):
                return self._sequence(base, mine, theirs)
            if isinstance(base, dict):
                return self._row(base, mine, theirs)
        return self._whole(base, mine, theirs)

    def _whole(self, base: Any, mine: Any, theirs: Any) -> Any:
        if mine == base:
            return theirs
        self.contradicted |= theirs not in (base, mine)
        return mine

    def _fields(self, *versions: Any) -> Any:
        base, mine, theirs = versions
        if not isinstance(base, Case | SharedSteps | Step):
            return self._whole(*versions)  # The settings of a check or a helper are one thing.
        values: dict[str, Any] = {}
        for names in _TOGETHER_IN_A_STEP if isinstance(base, Step) else ():
            groups = ([getattr(each, name) for name in names] for each in versions)
            values.update(zip(names, self._whole(*groups), strict=True))
        for name in (field.name for field in fields(base) if field.name not in values):
            join = _as_set if name == "tags" else self.value
            values[name] = join(*(getattr(each, name) for each in (base, mine, theirs)))
        return replace(mine, **values)

    def _row(self, *versions: dict[str, str]) -> dict[str, str]:
        names = dict.fromkeys((*versions[2], *versions[1]))
        cells = {name: self._whole(*(row.get(name) for row in versions)) for name in names}
        return {name: cell for name, cell in cells.items() if cell is not None}

    def _sequence(self, base: Sequence[Any], mine: Sequence[Any], theirs: Sequence[Any]) -> Any:
        are_steps = any(isinstance(each, Step) for each in base)
        in_place = _is_edited_in_place(base, mine), _is_edited_in_place(base, theirs)
        my_tail, their_tail = mine[len(base) :], theirs[len(base) :]
        if all(in_place) and not (are_steps and my_tail and their_tail and my_tail != their_tail):
            pairs = map(self.value, base, mine, theirs)
            return (*pairs, *their_tail, *(each for each in my_tail if each not in their_tail))
        for edited, other, is_in_place in zip(
            (mine, theirs), (theirs, mine), in_place, strict=True
        ):
            # One side changed some items, and the other added, removed or moved the rest.
            edits = [(old, new) for old, new in zip(base, edited, strict=False) if old != new]
            are_clear = all(base.count(old) == other.count(old) == 1 for old, __ in edits)
            if is_in_place and are_clear and len(edited) == len(base):
                return tuple(
                    next((new for old, new in edits if old == each), each) for each in other
                )
        added = [each for each in (*mine, *theirs) if each not in base]
        gone_from_both = any(each not in mine and each not in theirs for each in base)
        if are_steps or (gone_from_both and added):
            return self._whole(base, mine, theirs)
        return _as_set(base, mine, theirs)


def _is_edited_in_place(base: Sequence[Any], edited: Sequence[Any]) -> bool:
    """Return whether items were at most changed or appended, and none removed or moved."""
    moved = (new in base for old, new in zip(base, edited, strict=False) if new != old)
    pushed = (old in edited for old, new in zip(base, edited, strict=False) if new != old)
    return len(edited) >= len(base) and not any(moved) and not any(pushed)


def _as_set(base: Sequence[Any], mine: Sequence[Any], theirs: Sequence[Any]) -> tuple[Any, ...]:
    """Return the items that neither side has removed, and those that either has added."""
    kept = (each for each in theirs if each in mine or each not in base)
    return (*kept, *(each for each in mine if each not in base and each not in theirs))
