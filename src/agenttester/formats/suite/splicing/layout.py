"""Where each value and each comment stands in a YAML text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any

import yaml

from agenttester.formats.suite.yaml_source import LOADER

BLOCK_STYLES = ("|", ">")
_COMMENT = re.compile(r"#[^\r\n]*")
_BEFORE_CONTENT = re.compile(r"(?:\s+|#.*|[&!][^\s,\[\]{}]*)*")  # Also an anchor and a tag.
_KEEPS_BLANK_LINES = re.compile(r"[|>]\d?\+")
_COMMENT_LINE = re.compile(r"( *)#.*\n")
_RULED = re.compile(r"(?s:.*)(?:([-=*~_#─━═—])\1\1|^ *##|# *(?:--|==) ).*\n", re.MULTILINE)
_TITLE = re.compile(r" *# *(?:(?![a-z])[^\W\d][\w&/-]{0,24}(?: [\w&/-]+){0,2}|.*[:：]) *\n")


class Kind(Enum):
    SCALAR = auto()
    ALIAS = auto()
    MAPPING = auto()
    LIST = auto()


@dataclass(slots=True, eq=False)
class Spot:
    """One value and its place in the text."""

    kind: Kind
    outer: int  # Where its anchor begins, if it has one.
    start: int
    end: int
    text: str = ""
    style: str = ""  # A scalar's quote or block sign, or a collection's bracket.
    anchor: str = ""
    has_anchors: bool = False  # Whether it is or holds an anchor or an alias.
    target: "Spot | None" = None  # What an alias stands for.
    children: list["Spot"] = field(default_factory=list)  # Keys and values alternate.

    @property
    def is_block_collection(self) -> bool:
        return bool(self.children) and not self.style

    @property
    def keys(self) -> list[str]:
        return [(key.target or key).text for key in self.children[::2]]

    @property
    def values(self) -> list["Spot"]:
        return self.children[1::2] if self.kind is Kind.MAPPING else self.children

    def plain(self) -> Any:
        """Return the value as dicts, lists and text."""
        if self.target:
            return self.target.plain()
        values = [value.plain() for value in self.values]
        if self.kind is Kind.MAPPING:
            return dict(zip(self.keys, values, strict=True))
        return values if self.kind is Kind.LIST else self.text

    def walk(self) -> Iterator["Spot"]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(frozen=True, slots=True)
class Entry:
    """The lines of one item or one key of a collection that has no brackets."""

    top: int  # Where the comments directly above it begin, apart from a section's heading.
    start: int  # Its dash or its key.
    end: int  # After its last line, and after the comments that are indented under it.
    value: Spot


@dataclass(frozen=True, slots=True)
class Comment:
    text: str
    about: str  # The last text on its line, or on the next line if it has a line of its own.
    is_beside: bool


class Layout:
    """A valid YAML text that ends with a line break."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.roots: list[Spot] = []  # One for each document that is not empty.
        opened = [Spot(Kind.LIST, 0, 0, 0)]
        anchors: dict[str, Spot] = {}
        for event in yaml.parse(text, LOADER):
            if isinstance(event, yaml.CollectionEndEvent):
                self._close(opened.pop(), event)
            elif isinstance(event, yaml.NodeEvent):
                spot = self._spot(event)
                opened[-1].children.append(spot)
                if event.anchor:
                    for each in (*opened, spot):
                        each.has_anchors = True
                    if spot.kind is Kind.ALIAS:
                        spot.target = anchors[event.anchor]
                    else:
                        spot.anchor, anchors[event.anchor] = event.anchor, spot
                if isinstance(event, yaml.CollectionStartEvent):
                    opened.append(spot)
        self.roots = [root for root in opened[0].children if root.kind is not Kind.SCALAR]

    def line_start(self, position: int) -> int:
        return self.text.rfind("\n", 0, position) + 1

    def line_end(self, position: int) -> int:
        return self.text.find("\n", position) + 1 or len(self.text)

    def column(self, position: int) -> int:
        return position - self.line_start(position)

    def entries(self, collection: Spot) -> list[Entry]:
        """Return the entries. The first begins within a line if it follows a dash, as in "- a:"."""
        entries: list[Entry] = []
        column, is_list = self.column(collection.start), collection.kind is Kind.LIST
        floor = 0
        for index, value in enumerate(collection.values):
            if not is_list:
                start = collection.children[2 * index].outer
            else:
                start = self._content_at(floor) if index else collection.start
            top = self._top(start, floor)
            floor = self.line_end(value.end)
            while (line := _COMMENT_LINE.match(self.text, floor)) and len(line[1]) > column:
                floor = line.end()
            entries.append(Entry(top, start, floor, value))
        # What opens the file is about the file, unless the next item shows that each has a comment.
        if entries[0].top == 0 and not (is_list and any(map(self._has_heading, entries[1:2]))):
            first = entries[0]
            entries[0] = Entry(self.line_start(first.start), first.start, first.end, first.value)
        if is_list:
            return list(map(self._below_section_heading, entries, [*entries[1:], None]))
        return entries

    def comments(self, start: int, end: int, value: Spot) -> list[Comment]:
        """Return the comments between two positions, which hold only this value and its key."""
        scalars = [spot for spot in value.walk() if spot.kind is Kind.SCALAR]
        last_on_line = {self.line_start(spot.start): spot.text for spot in scalars}
        found: list[re.Match[str]] = []
        for spot in scalars:
            is_block = spot.style in BLOCK_STYLES
            until = self.line_end(spot.start) if is_block else spot.start
            found += _COMMENT.finditer(self.text, start, until)
            start = spot.end
        comments = []
        for match in (*found, *_COMMENT.finditer(self.text, start, end)):
            line = self.line_start(match.start())
            if not (is_beside := bool(self.text[line : match.start()].strip())):
                line = self.line_start(self._content_at(match.end()))
            comments.append(Comment(match[0], last_on_line.get(line, ""), is_beside))
        return comments

    def _below_section_heading(self, entry: Entry, following: Entry | None) -> Entry:
        """Leave out a ruled comment, or a short title that the next item stands under too."""
        if not self._has_heading(entry):
            return entry
        above = self.text[entry.top : self.line_start(entry.start)]
        heading = _RULED.match(above)
        if not heading and following and not self._has_heading(following):
            heading = _TITLE.match(above)
        return replace(entry, top=entry.top + heading.end()) if heading else entry

    def _has_heading(self, entry: Entry) -> bool:
        return entry.top < self.line_start(entry.start)

    def _top(self, start: int, floor: int) -> int:
        top = self.line_start(start)
        if self.text[top:start].strip():
            return start
        while top > floor and _COMMENT_LINE.match(self.text, above := self.line_start(top - 1)):
            top = above
        return top

    def _content_at(self, position: int) -> int:
        match = _BEFORE_CONTENT.match(self.text, position)
        return match.end() if match else position

    def _spot(self, event: Any) -> Spot:
        outer, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, yaml.AliasEvent):
            return Spot(Kind.ALIAS, outer, outer, end)
        start = self._content_at(outer) if event.anchor or event.tag else outer
        if not isinstance(event, yaml.ScalarEvent):
            kind = Kind.LIST if isinstance(event, yaml.SequenceStartEvent) else Kind.MAPPING
            return Spot(kind, outer, start, end, style=self.text[start] if event.flow_style else "")
        if event.style in BLOCK_STYLES:
            kept = "\n" if _KEEPS_BLANK_LINES.match(self.text, start) else None
            lines = (
                self.text[start:end].removesuffix("\n") if kept else self.text[start:end].rstrip()
            )
            end = self.line_end(start + len(lines)) - 1
        return Spot(Kind.SCALAR, outer, min(start, end), end, event.value, event.style or "")

    def _close(self, collection: Spot, event: Any) -> None:
        collection.end = event.end_mark.index if collection.style else collection.children[-1].end
