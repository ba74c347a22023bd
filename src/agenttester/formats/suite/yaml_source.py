"""YAML read as typed: every scalar stays text, and every mistake has its file and line."""

import json
import re
from collections.abc import Callable, Collection
from difflib import get_close_matches
from itertools import pairwise
from typing import Any, TypeVar

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode
from yaml.reader import Reader

from agenttester.domain.errors import RefusedError
from agenttester.domain.text import one_line
from agenttester.formats.imported import at_line
from agenttester.formats.suite.yaml_limits import YamlCounter
from agenttester.i18n import _

T = TypeVar("T")
R = TypeVar("R")

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_TIGHT_COMMENT = re.compile(r"[ \t]+#[^\s#]")
_CODE_FENCE = re.compile("^```", re.MULTILINE)
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class YamlSource:
    def __init__(self, text: str, name: str) -> None:
        self._name = name
        self._text = text.removeprefix("\ufeff")
        self._lines: list[str] = []
        self.warnings: list[str] = []

    def compose(self, counter: YamlCounter) -> list[Node]:
        """Parse the text, and return the root node of each document that is not empty."""
        if control := Reader.NON_PRINTABLE.search(self._text):
            problem = _("The line has the control character {code}. Remove it.")
            raise self._refusal_at(
                self._line_at(control.start()), problem.format(code=f"U+{ord(control[0]):04X}")
            )
        try:
            if excess := counter.first_excess(yaml.parse(self._text, LOADER)):
                raise self._refusal_at(*excess)
            roots: list[Node] = list(yaml.compose_all(self._text, LOADER))
        except yaml.MarkedYAMLError as error:
            raise self._syntax_refusal(error) from error
        self._lines = _LINE_BREAK.split(self._text)
        return [root for root in roots if root.value != ""]

    def refusal(self, node: Node, problem: str) -> RefusedError:
        return self._refusal_at(line_of(node), problem)

    def check_count(self, items: list[Node], limit: int, problem: str) -> None:
        """Refuse the first item past the limit. `problem` is untranslated, and has `{limit}`."""
        if len(items) > limit:
            raise self.refusal(items[limit], _(problem).format(limit=limit))

    def located(self, node: Node, validate: Callable[[T], R], value: T) -> R:
        """Call `validate(value)`, and add the node's file and line to any refusal."""
        try:
            return validate(value)
        except RefusedError as error:
            raise self.refusal(node, str(error)) from error

    def mapping(self, node: Node, keys: Collection[str] | None = None) -> dict[str, Node]:
        """Return a mapping's value nodes by key. With `keys`, any other key is refused."""
        if not isinstance(node, MappingNode):
            problem = _(
                'Lines of the form "key: value" are expected here, with a space after the colon.'
            )
            hint = _("The keys are: {keys}.").format(keys=", ".join(keys)) if keys else ""
            raise self.refusal(node, f"{problem} {hint}".strip())
        values: dict[str, Node] = {}
        for key_node, value in node.value:
            key = self.text(key_node)
            if keys is not None and key not in keys:
                raise self.refusal(key_node, _unknown_key(key, keys))
            if key in values:
                problem = _(
                    'The key "{key}" is given twice. Remove one, or start a new item with "- ".'
                )
                raise self.refusal(key_node, problem.format(key=one_line(key, 60)))
            values[key] = value
        return values

    def items(self, node: Node | None) -> list[Node]:
        """Return a list's items. A single value stands for a list of one."""
        if node is None or (isinstance(node, ScalarNode) and not node.value):
            return []
        if not isinstance(node, SequenceNode):
            return [node]
        if node.flow_style:
            self._check_commas(node.value)
        return list(node.value)

    def text(self, node: Node | None) -> str:
        if node is None:
            return ""
        if not isinstance(node, ScalarNode):
            problem = _(
                "One piece of text is expected here. If it has a colon or starts with a "
                "bracket or a dash, put it in quotes."
            )
            raise self.refusal(node, problem)
        if not node.style and self._is_cut_by_comment(node):
            self._warn(
                node,
                _(
                    'All from "#" on is a comment, so the text is "{text}". '
                    "To keep the rest, put the whole text in quotes."
                ).format(text=one_line(node.value, 60)),
            )
        return str(node.value)

    def flag(self, node: Node) -> bool:
        flag = _FLAGS.get(self.text(node).lower())
        if flag is None:
            raise self.refusal(node, _("Write true or false here."))
        return flag

    def number(self, node: Node, least: int, most: int) -> int:
        digits = re.fullmatch(r"\s*(\d{1,9})\s*%?", self.text(node))
        if digits and least <= int(digits[1]) <= most:
            return int(digits[1])
        problem = _("Write a whole number from {least} to {most} here.")
        raise self.refusal(node, problem.format(least=least, most=most))

    def plain(self, node: Node, literal: re.Pattern[str]) -> Any:
        """Convert a node to dicts, lists and text. Unquoted text matching `literal` is JSON."""
        if isinstance(node, MappingNode):
            return {key: self.plain(value, literal) for key, value in self.mapping(node).items()}
        if isinstance(node, SequenceNode):
            return [self.plain(item, literal) for item in self.items(node)]
        text = self.text(node)
        return json.loads(text) if _is_unquoted(node) and literal.fullmatch(text) else text

    def has_colon(self, key: Node) -> bool:
        """Whether a colon follows the key. Between braces, YAML takes a key without one."""
        end = key.end_mark
        return self._lines[end.line][end.column :].lstrip().startswith(":")

    def _check_commas(self, items: list[Node]) -> None:
        for item in items:
            if _is_unquoted(item) and "，" in item.value:
                self._warn(
                    item,
                    _(
                        '"{text}" is read as one item. To make several, separate them with ",". '
                        "To keep it as one, put it in quotes."
                    ).format(text=one_line(item.value, 60)),
                )
        for left, right in pairwise(items):
            if (
                _is_unquoted(left)
                and _is_unquoted(right)
                and left.value[-1:].isdigit()
                and right.value[:1].isdigit()
                and left.end_mark.line == right.start_mark.line
                and left.end_mark.column + 1 == right.start_mark.column
            ):
                raise self.refusal(
                    right,
                    _(
                        'The comma would split "{text}" in two. Put the text in quotes or, '
                        "if two items are meant, add a space after the comma."
                    ).format(text=one_line(f"{left.value},{right.value}", 60)),
                )

    def _is_cut_by_comment(self, node: Node) -> bool:
        """Whether "#" cuts the text, as in "order #12?". A real comment has a space after it."""
        end = node.end_mark
        return end.line < len(self._lines) and bool(
            _TIGHT_COMMENT.match(self._lines[end.line], end.column)
        )

    def _syntax_refusal(self, error: yaml.MarkedYAMLError) -> RefusedError:
        if fence := _CODE_FENCE.search(self._text):
            return self._refusal_at(
                self._line_at(fence.start()),
                _("The marks ``` came with copying and are not YAML. Remove the lines with them."),
            )
        # An open quote or bracket is noticed only lines later; the context has where it began.
        left_open = re.search("quoted|flow|simple key", error.context or "")
        mark = error.context_mark if left_open else error.problem_mark
        return self._refusal_at(
            mark.line + 1 if mark else 1,
            _(
                "This is not valid YAML ({detail}). Use plain spaces, not tabs or non-breaking "
                "spaces. Put text in single quotes if it has a colon or a backslash or starts "
                "with a sign."
            ).format(detail=", ".join(filter(None, (error.context, error.problem)))),
        )

    def _line_at(self, position: int) -> int:
        return len(_LINE_BREAK.findall(self._text, 0, position)) + 1

    def _warn(self, node: Node, problem: str) -> None:
        self.warnings.append(at_line(self._name, line_of(node), problem))

    def _refusal_at(self, line: int, problem: str) -> RefusedError:
        return RefusedError(at_line(self._name, line, problem))


def line_of(node: Node) -> int:
    return int(node.start_mark.line) + 1


def _is_unquoted(node: Node) -> bool:
    return isinstance(node, ScalarNode) and not node.style


def _unknown_key(key: str, keys: Collection[str]) -> str:
    key = one_line(key, 60)
    if nearest := get_close_matches(key.lower(), keys, n=1):
        return _('The key "{key}" is not known here. Did you mean "{nearest}"?').format(
            key=key, nearest=nearest[0]
        )
    return _('The key "{key}" is not known here. Use one of these: {keys}.').format(
        key=key, keys=", ".join(keys)
    )
