"""Writes new values in the manner of the text that they go into."""

import io
import re
import textwrap
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import Any

import yaml

from agenttester.formats.suite.splicing.layout import Comment, Kind, Layout, Spot
from agenttester.formats.suite.writer import needs_double_quotes

_SAMPLE = 2000  # This many values are enough to show a file's habits.
_TEXT_TAG = "tag:yaml.org,2002:str"
_ANALYST = yaml.SafeDumper(io.StringIO(), allow_unicode=True)


class Style:
    """A file's indentation, and which of its keys have their values in brackets."""

    def __init__(self, layout: Layout, root: Spot, encoding: str, *, quote_all: bool) -> None:
        self._encoding, self._quote_all = encoding, quote_all
        self._in_brackets: dict[str, bool] = {}
        indents = {Kind.LIST: Counter[int](), Kind.MAPPING: Counter[int]()}
        dashes = Counter[int]()
        for spot in islice(root.walk(), _SAMPLE):
            if not spot.is_block_collection:
                continue
            column = layout.column(spot.start)
            if spot.kind is Kind.LIST:
                dashes[max(2, layout.column(spot.children[0].outer) - column)] += 1
                continue
            for key, value in zip(spot.keys, spot.values, strict=True):
                if value.children:
                    self._in_brackets.setdefault(key, bool(value.style))
                if value.is_block_collection:
                    indents[value.kind][layout.column(value.start) - column] += 1
        self._list_indent = _usual(indents[Kind.LIST], 2)
        self._indent = _usual(indents[Kind.MAPPING], max(2, self._list_indent))
        self._dash = "-".ljust(_usual(dashes, 2))

    def entry(self, key: str | None, value: Any, column: int) -> list[str]:
        """Return the lines of a key with its value or, without a key, of an item of a list."""
        head = " " * column + (self._dash if key is None else f"{self.inline(key)}: ")
        if isinstance(value, str) and "\n" in value:
            if lines := self.block(value, column + self._indent):
                return [head + lines[0], *lines[1:]]
        elif value and isinstance(value, dict | list) and not self._in_brackets.get(key or ""):
            if key is None:
                first, *rest = self.collection(value, len(head))
                return [head + first.lstrip(), *rest]
            indent = self._indent if isinstance(value, dict) else self._list_indent
            return [head.rstrip(), *self.collection(value, column + indent)]
        return [head + self.inline(value, in_brackets=False)]

    def collection(self, value: Any, column: int) -> list[str]:
        pairs = value.items() if isinstance(value, dict) else ((None, item) for item in value)
        return [line for key, item in pairs for line in self.entry(key, item, column)]

    def inline(self, value: Any, quote: str = "", *, in_brackets: bool = True) -> str:
        """Return the value on one line, with this kind of quote if it can have that."""
        if isinstance(value, dict):
            pairs = (f"{self.inline(key)}: {self.inline(item)}" for key, item in value.items())
            return "{" + ", ".join(pairs) + "}"
        if isinstance(value, list):
            return "[" + ", ".join(map(self.inline, value)) + "]"
        if not isinstance(value, str):
            return str(_ANALYST.represent_data(value).value)
        found = _ANALYST.analyze_scalar(value)
        if quote == '"' or found.multiline or not self._is_ordinary(value):
            return self._escaped(value)
        # In brackets, the reader warns of a Chinese comma.
        may_be_bare = (
            found.allow_flow_plain and "，" not in value if in_brackets else found.allow_block_plain
        )
        tag = _ANALYST.resolve(yaml.ScalarNode, value, (True, False))
        if not quote and may_be_bare and tag == _TEXT_TAG:
            return str(value)
        return "'" + value.replace("'", "''") + "'"

    def block(self, text: str, column: int, fold_at: int = 0) -> list[str]:
        """Return the lines of the text under "|" or ">", or none if it cannot be written so."""
        body = text.removesuffix("\n")
        if not body or body != body.strip() or not self._is_ordinary(text):
            return []
        sign, lines = "|", body.split("\n")
        if fold_at and not re.search(r"\n|\s\s", body):
            wrapped = textwrap.wrap(body, fold_at, break_long_words=False, break_on_hyphens=False)
            sign, lines = ">", wrapped
        return [sign + "-" * (body == text), *(line and " " * column + line for line in lines)]

    def with_comments(self, lines: list[str], comments: Sequence[Comment], column: int) -> str:
        """Join the lines. A comment goes to the line that has its text, or else above them all."""
        above: dict[int, list[str]] = {}
        beside: dict[int, str] = {}
        for comment in comments:
            ending = " " + self.inline(comment.about, in_brackets=False)
            at = next((n for n, line in enumerate(lines) if line.endswith(ending)), None)
            if lines and comment.is_beside and (at or 0) not in beside:
                beside[at or 0] = "  " + comment.text
            else:
                indent = len(lines[at]) - len(lines[at].lstrip()) if at else column
                above.setdefault(at or 0, []).append(f"{' ' * indent}{comment.text}\n")
        return "".join(
            "".join(above.get(n, ())) + (line + beside.get(n, "") + "\n" if lines else "")
            for n, line in enumerate(lines or [""])
        )

    def _is_ordinary(self, text: str) -> bool:
        if self._quote_all or needs_double_quotes(text) or not self._can_encode(text):
            return False
        return bool(_ANALYST.analyze_scalar(text).allow_block)

    def _can_encode(self, text: str) -> bool:
        return text.encode(self._encoding, "replace").decode(self._encoding) == text

    def _escaped(self, text: str) -> str:
        as_typed = self._can_encode(text)
        return yaml.safe_dump(text, default_style='"', allow_unicode=as_typed, width=2**31).strip()


def _usual(counts: Counter[int], default: int) -> int:
    return counts.most_common(1)[0][0] if counts else default
