"""Turns the text of one YAML value into the text of another, changing as little as it can."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from agenttester.formats.suite.splicing.layout import (
    BLOCK_STYLES,
    Comment,
    Entry,
    Kind,
    Layout,
    Spot,
)
from agenttester.formats.suite.splicing.style import Style

KEEP: Any = object()  # As both the old and the new value: the text stays, whatever it says.
UNKNOWN: Any = object()  # As the old value: nothing of the text can be relied on.
_COMMENT = re.compile(r" *#[^\r\n]*")
_FIRST_COMMA = re.compile(r"^((?:\s|#.*\n)*),")


@dataclass(frozen=True, slots=True)
class Change:
    """What one key or item of a collection is to become."""

    source: int | None  # Its position in the text, or None if it is new.
    old: Any
    new: Any
    key: str | None = None
    is_renamed: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Paired:
    """A new list whose maker knows which item of the text each of its items comes from."""

    changes: list[Change]
    whole: Callable[[], list[Any]]  # All its items, for when the list is written anew.


class Splicer:
    """Each method takes what the text reads as and what it should read as.

    The old value may be spelled otherwise in the text, and lack the keys that have their default.
    """

    def __init__(self, layout: Layout, style: Style) -> None:
        self._layout, self._text, self._style = layout, layout.text, style
        self._anchored: dict[Spot, Any] = {}  # The anchors written so far, with their new values.

    def document(self, root: Spot, old: Any, new: Any) -> str:
        """Return the whole text, with one of its documents changed."""
        start, end = self._span(root)
        if (text := self._changed(root, old, new)) is None:
            if not root.is_block_collection:
                end = self._layout.line_end(end)
            whole = _whole(new)
            lines = self._style.collection(whole, 0) or [self._style.inline(whole)]
            text = self._style.with_comments(lines, self._layout.comments(start, end, root), 0)
            text = "\n" * bool(self._layout.column(start)) + text
        return self._text[:start] + text + self._text[end:]

    def _span(self, spot: Spot) -> tuple[int, int]:
        if not spot.is_block_collection:
            return spot.start, spot.end
        entries = self._layout.entries(spot)
        return entries[0].top, entries[-1].end

    def _changed(self, spot: Spot, old: Any, new: Any, *, in_brackets: bool = False) -> str | None:
        """Return the new text for the value's span, or None if it must be written anew."""
        is_same = old is new or (old == new and repr(old) == repr(new))
        if spot.target:
            fits = self._anchored.get(spot.target, UNKNOWN) == (KEEP if is_same else new)
            return self._text[spot.start : spot.end] if fits else None
        text: str | None
        if is_same and not (spot.has_anchors and spot.children):
            text = self._text[slice(*self._span(spot))]
        elif is_same:
            plain = spot.plain()
            text = self._collection(spot, _changes(spot, plain, plain) or [])
        else:
            text = self._edited(spot, old, new, in_brackets=in_brackets)
        if spot.anchor and text is not None:
            self._anchored[spot] = KEEP if is_same else new
        return text

    def _edited(self, spot: Spot, old: Any, new: Any, *, in_brackets: bool) -> str | None:
        if spot.kind is not Kind.LIST and _is_list_of_one(old) and _is_list_of_one(new):
            return self._edited(spot, old[0], new[0], in_brackets=in_brackets)  # It has no dash.
        if spot.kind is Kind.SCALAR:
            return self._scalar(spot, new, in_brackets=in_brackets)
        if len(spot.values) == 1 and spot.kind is Kind.MAPPING and isinstance(old, str):
            old, new = (
                {spot.keys[0]: each} for each in (old, new)
            )  # A setting's name is optional.
        changes = _changes(spot, old, new) if spot.children else None
        return self._collection(spot, changes) if changes else None

    def _scalar(self, spot: Spot, new: Any, *, in_brackets: bool) -> str | None:
        if isinstance(new, dict | list) or spot.start == spot.end:
            return None
        if spot.style in BLOCK_STYLES:
            header, *lines = self._text[spot.start : spot.end].split("\n")
            if not (filled := [line for line in lines if line.strip()]) or not isinstance(new, str):
                return None
            column = len(filled[0]) - len(filled[0].lstrip(" "))
            width = max(map(len, filled)) - column if len(filled) > 1 else len(new)
            block = self._style.block(new, column, width if spot.style == ">" else 0)
            comment = header.lstrip("|>+-0123456789")
            return "\n".join([block[0] + comment, *block[1:]]) if block else None
        if isinstance(new, str) and "\n" in new and spot.style != '"' and not in_brackets:
            return None
        return self._style.inline(new, spot.style, in_brackets=in_brackets)

    def _collection(self, spot: Spot, changes: list[Change]) -> str:
        return self._bracketed(spot, changes) if spot.style else self._indented(spot, changes)

    def _indented(self, spot: Spot, changes: list[Change]) -> str:
        entries, column = self._layout.entries(spot), self._layout.column(spot.start)
        # A gap is what stands between entries: blank lines, and headings above a blank line.
        gaps = ["", *(self._text[above.end : below.top] for above, below in pairwise(entries))]
        blank = Counter(gap for gap in gaps[1:] if not gap.strip()).most_common(1)
        usual_gap = blank[0][0] if blank else ""
        sources = [change.source for change in changes if change.source is not None]
        unmoved = _longest_ascending(sources)
        orphans: list[Comment] = []  # A removed item takes its comments along; a key does not.
        if spot.kind is Kind.MAPPING:
            for index in sorted(set(range(len(entries))) - set(sources)):
                entry = entries[index]
                orphans += self._layout.comments(entry.top, entry.end, entry.value)
        heir = next((change for change in reversed(changes) if change.source is None), None)
        parts: list[str] = []
        passed = 0
        for change in changes:
            gap = usual_gap if parts else ""
            if change.source in unmoved:
                own = gaps[change.source] if change.source and parts else gap
                gap = "".join(filter(str.strip, gaps[passed : change.source + 1])) or own
                passed = change.source + 1
            if change.source is not None:
                parts.append(gap + self._entry(spot, entries[change.source], change, column))
                continue
            lines = self._new_lines(spot, change, column)
            parts.append(gap + self._style.with_comments(lines, orphans * (change is heir), column))
        parts += filter(str.strip, gaps[passed:])
        parts.append("" if heir else self._style.with_comments([], orphans, column))
        text = "".join(parts)
        return text.lstrip() if self._layout.column(entries[0].top) else text

    def _new_lines(self, collection: Spot, change: Change, column: int) -> list[str]:
        last, value = collection.values[-1], _whole(change.new)
        if collection.kind is Kind.LIST and last.style in ("{", "'", '"'):
            dash = self._style.entry(None, 0, column)[0].removesuffix("0")
            return [dash + self._style.inline(value, last.style.strip("{"), in_brackets=False)]
        return self._style.entry(change.key, value, column)

    def _entry(self, collection: Spot, entry: Entry, change: Change, column: int) -> str:
        indent = " " * self._layout.column(entry.top)
        if change.new is KEEP and not entry.value.has_anchors:
            return indent + self._text[entry.top : entry.end]
        if (text := self._changed(entry.value, change.old, change.new)) is not None:
            start, end = self._span(entry.value)
            head = self._head(collection, change, entry.top, start)
            return indent + head + text + self._text[end : entry.end]
        value = entry.value.plain() if change.new is KEEP else _whole(change.new)
        lines = self._style.entry(change.key, value, column)
        comments = self._layout.comments(entry.start, entry.end, entry.value)
        heading = self._text[entry.top : self._layout.line_start(entry.start)]
        return heading + self._style.with_comments(lines, comments, column)

    def _head(self, collection: Spot, change: Change, start: int, end: int) -> str:
        """Return the text before a value, with its key renamed if need be."""
        if not change.is_renamed or change.source is None:
            return self._text[start:end]
        key = collection.children[2 * change.source]
        name = self._style.inline(change.key, key.style)
        return self._text[start : key.start] + name + self._text[key.end : end]

    def _bracketed(self, spot: Spot, changes: list[Change]) -> str:
        values = spot.values
        starts = [each.outer for each in (spot.children[::2] if spot.style == "{" else values)]
        # A tail is what follows an item: its comma, its comment and the way to the next item.
        ends = [*starts[1:], spot.end - 1]
        tails = [self._text[value.end : end] for value, end in zip(values, ends, strict=True)]
        bare_tails = [_COMMENT.sub("", tail) for tail in (tails[0], tails[-1])]
        usual_tail, last_tail = bare_tails[0] if len(tails) > 1 else ", ", bare_tails[1]
        parts = [self._text[spot.start : starts[0]]]
        orphans: list[Comment] = []  # Those of removed keys and of values that are written anew.
        if spot.kind is Kind.MAPPING:
            for index in sorted(set(range(len(values))) - {change.source for change in changes}):
                orphans += self._layout.comments(starts[index], ends[index], values[index])
        for change in changes:
            tail = ""
            if change.source is None:
                key = "" if change.key is None else f"{self._style.inline(change.key)}: "
                quote = values[-1].style.strip("[{") if change.key is None else ""
                parts.append(key + self._style.inline(_whole(change.new), quote))
            else:
                value, tail = values[change.source], tails[change.source]
                text = self._changed(value, change.old, change.new, in_brackets=True)
                until = value.outer if text is None else value.start
                head = self._head(spot, change, starts[change.source], until)
                if text is None:
                    orphans += self._layout.comments(value.start, value.end, value)
                    whole = value.plain() if change.new is KEEP else _whole(change.new)
                    text = " " * head.endswith(":") + self._style.inline(whole)
                parts.append(head + text)
            was_last, has_comment = change.source == len(values) - 1, "#" in tail
            if change is changes[-1] and not was_last:
                tail = _FIRST_COMMA.sub(r"\1", tail) if has_comment else last_tail
            elif change is not changes[-1] and (was_last or not tail):
                tail = "," + _FIRST_COMMA.sub(r"\1", tail) if has_comment else usual_tail
            parts.append(tail)
        parts += (f"  {each.text}\n{' ' * self._layout.column(starts[0])}" for each in orphans)
        return "".join(parts) + self._text[spot.end - 1]


def _whole(value: Any) -> Any:
    if isinstance(value, Paired):
        return value.whole()
    return {key: _whole(item) for key, item in value.items()} if isinstance(value, dict) else value


def _is_list_of_one(value: Any) -> bool:
    return isinstance(value, list) and len(value) == 1


def _changes(spot: Spot, old: Any, new: Any) -> list[Change] | None:
    """Pair the text's keys or items with the new ones. Return None if they are not alike."""
    if spot.kind is Kind.MAPPING:
        are_mappings = isinstance(old, dict) and isinstance(new, dict)
        return _key_changes(spot.keys, old, new) if are_mappings else None
    if isinstance(new, Paired):
        return None if old is UNKNOWN else new.changes
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(spot.children):
        return _item_changes(old, new)
    return None


def _key_changes(keys: list[str], old: dict[str, Any], new: dict[str, Any]) -> list[Change]:
    # A key that goes while another comes with the same value was renamed, and keeps its text.
    added = {repr(value): key for key, value in new.items() if key not in old and key not in keys}
    gone = (key for key in keys if key in old and key not in new)
    names = {key: added.pop(repr(old[key])) for key in gone if repr(old[key]) in added}
    keys = [names.get(key, key) for key in keys]
    old = {names.get(key, key): value for key, value in old.items()}
    order = [key for key in keys if key in new or key not in old]
    if [key for key in old if key in new] != [key for key in new if key in old]:
        order.sort(key=lambda key: list(new).index(key) if key in new else len(new))
    positions = {key: index for index, key in enumerate(keys)}
    at = 0
    for key, value in new.items():
        if key in order:
            at = order.index(key) + 1
        elif old.get(key, UNKNOWN) != value:
            order.insert(at, key)
            at += 1
    return [
        Change(positions.get(key), old.get(key, UNKNOWN), new[key], key, key in names.values())
        if key in new
        else Change(positions[key], KEEP, KEEP, key)
        for key in order
    ]


def _item_changes(old: list[Any], new: list[Any]) -> list[Change]:
    """Pair equal items first. Any other is an edit of the one that was in its place."""
    places: defaultdict[str, deque[int]] = defaultdict(deque)
    was, now = list(map(repr, old)), list(map(repr, new))
    unmoved = {index for index, key in enumerate(was) if len(was) == len(now) and key == now[index]}
    for index, key in enumerate(was):
        if index not in unmoved:
            places[key].append(index)
    sources = [
        index if index in unmoved else places[key].popleft() if places[key] else None
        for index, key in enumerate(now)
    ]
    free = set(range(len(old))) - set(sources)
    changes, previous = [], -1
    for source, item in zip(sources, new, strict=True):
        if source is None and previous + 1 in free:
            free.remove(source := previous + 1)
        changes.append(Change(source, UNKNOWN if source is None else old[source], item))
        previous = previous if source is None else source
    return changes


def _longest_ascending(numbers: Sequence[int]) -> set[int]:
    """Return the most numbers that are in order already. The others count as moved."""
    ends: list[int] = []
    before: dict[int, int | None] = {}
    for number in numbers:
        at = bisect_left(ends, number)
        before[number] = ends[at - 1] if at else None
        ends[at : at + 1] = [number]
    found: set[int] = set()
    link = ends[-1] if ends else None
    while link is not None:
        found.add(link)
        link = before[link]
    return found
