"""How each kind of value is spelled in a suite file: its reader, its writer and its schema."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic_core import CoreSchema, core_schema
from yaml import MappingNode, Node, ScalarNode

from agenttester.domain.suites.case import (
    MAX_MESSAGE_CHARACTERS,
    Capture,
    CaptureSource,
    Check,
    GraderName,
    Origin,
    Priority,
    ToolResult,
    key_point,
)
from agenttester.domain.suites.helper import Helper, HelperKind
from agenttester.domain.text import fold, one_line
from agenttester.formats.suite.yaml_settings import first_setting, read_settings, written_settings
from agenttester.formats.suite.yaml_source import YamlSource
from agenttester.grading.captures import check_capture
from agenttester.grading.checks.registry import CHECK_TYPES, build_check
from agenttester.grading.helpers import HELPER_SETTINGS, validate_helper
from agenttester.i18n import N_, _

Document = dict[str, Any]
Schema = dict[str, Any]

FORMAT = 1
MAX_HELPERS = 1000

_JSON_LITERAL = re.compile(r"true|false|null|-?(0|[1-9][0-9]{0,99})(\.[0-9]+)?")


@dataclass(frozen=True, slots=True, eq=False)
class Notation:
    """The annotation that makes pydantic read a field from a YAML node, and write it back.

    A node has the text as typed and its line. `read` raises `RefusedError`, which pydantic lets
    through, so a large file is given up at its first mistake.
    """

    read: Callable[[YamlSource, Node], Any]
    schema: Schema
    write: Callable[[Any], object] = lambda value: value

    def __get_pydantic_core_schema__(self, _type: object, _handler: object) -> CoreSchema:
        return core_schema.with_info_plain_validator_function(
            lambda node, info: self.read(info.context, node),
            serialization=core_schema.plain_serializer_function_ser_schema(self.write),
        )


def ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def object_schema(**properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def one_key_schema(**properties: Schema) -> Schema:
    return object_schema(**properties) | {"minProperties": 1, "maxProperties": 1}


def list_schema(item: Schema) -> Schema:
    """Return the schema of a list, for which a single item may stand."""
    return {"anyOf": [{"type": "array", "items": item}, item]}


def list_of(item: Notation) -> Notation:
    return Notation(
        lambda source, node: tuple(item.read(source, each) for each in source.items(node)),
        list_schema(item.schema),
        lambda values: list(map(item.write, values)),
    )


def number(least: int, most: int) -> Notation:
    schema = {"type": "integer", "minimum": least, "maximum": most}
    return Notation(lambda source, node: source.number(node, least, most), schema)


def _read_format(source: YamlSource, node: Node) -> int:
    try:
        found = int(source.text(node))
    except ValueError:
        found = 0
    if found > FORMAT:
        problem = _(
            "The file has format {number}, from a newer AgentTester. Update AgentTester to read it."
        )
        raise source.refusal(node, problem.format(number=found))
    if found < 1:
        raise source.refusal(node, _('Write "format: {number}" here.').format(number=FORMAT))
    return found


def _read_message(source: YamlSource, node: Node) -> str:
    text = source.text(node)
    if len(text) > MAX_MESSAGE_CHARACTERS:
        problem = _("The question is longer than {limit} characters. Shorten it.")
        raise source.refusal(node, problem.format(limit=MAX_MESSAGE_CHARACTERS))
    if not fold(text):
        raise source.refusal(node, _("The question is empty. Write it, or remove the case."))
    return text


def _read_tags(source: YamlSource, node: Node) -> tuple[str, ...]:
    return tuple(tag for tag in map(source.text, source.items(node)) if tag.strip())


def _read_grader(source: YamlSource, node: Node) -> GraderName | None:
    if (name := fold(source.text(node))) and name not in tuple(GraderName):
        raise source.refusal(node, _("The grader must be auto, words, meaning or judge."))
    return GraderName(name) if name else None


def _read_origin(source: YamlSource, node: Node) -> Origin:
    if (name := fold(source.text(node))) not in tuple(Origin):
        raise source.refusal(node, _("The origin must be written, generated or conversation."))
    return Origin(name)


def _read_priority(source: YamlSource, node: Node) -> Priority:
    # A Russian keyboard types the Cyrillic letter that looks the same.
    text = source.text(node).upper().replace("\N{CYRILLIC CAPITAL LETTER ER}", "P")
    if text not in Priority.__members__:
        raise source.refusal(node, _("The priority must be P0, P1 or P2."))
    return Priority(text)


TEXT = Notation(YamlSource.text, ref("text"))
TRIMMED_TEXT = Notation(lambda source, node: source.text(node).strip(), TEXT.schema)
SUITE_NAME = Notation(lambda source, node: source.text(node).strip() or None, TEXT.schema)
MESSAGE = Notation(_read_message, TEXT.schema)
TAGS = Notation(_read_tags, list_schema(TEXT.schema), list)
FLAG = Notation(YamlSource.flag, {"type": "boolean"})
FORMAT_NUMBER = Notation(_read_format, {"const": FORMAT})
GRADER = Notation(_read_grader, {"enum": list(GraderName)}, str)
ORIGIN = Notation(_read_origin, {"enum": list(Origin)}, str)
PRIORITY = Notation(_read_priority, {"enum": list(Priority)}, str)


def _read_check(source: YamlSource, node: Node) -> Check:
    if isinstance(node, ScalarNode) and node.value in CHECK_TYPES:
        return _validated(source, node, Check(node.value))
    nodes = source.mapping(node, CHECK_TYPES)
    if len(nodes) != 1:
        raise source.refusal(node, _('Write one check to an item, and start each with "- ".'))
    ((type_name, value),) = nodes.items()
    check_type = CHECK_TYPES[type_name]
    if isinstance(value, MappingNode):
        nodes = source.mapping(value, check_type.model_fields)
    elif check_type.model_fields:
        nodes = {first_setting(check_type): value}
    elif isinstance(value, ScalarNode) and value.value.casefold() in ("", "true", "yes"):
        nodes = {}
    else:
        message = _('"{name}" has no settings. Write only its name, or remove it.')
        raise source.refusal(value, message.format(name=type_name))
    return _validated(source, node, Check(type_name, read_settings(source, check_type, nodes)))


def _validated(source: YamlSource, node: Node, check: Check) -> Check:
    """Validate a check, and return it with each setting converted from text to its type."""
    built = source.located(node, build_check, check)
    return Check(check.type, built.model_dump(mode="json", exclude_unset=True))


def _write_check(check: Check) -> Document | str:
    check_type = CHECK_TYPES[check.type]
    if not check_type.model_fields:
        return check.type
    settings, first = written_settings(check_type, check.settings), first_setting(check_type)
    alone = list(settings) == [first] and not isinstance(settings[first], dict)
    return {check.type: settings[first] if alone else settings}


CHECK = Notation(_read_check, ref("check"), _write_check)
KEY_POINT = Notation(
    lambda source, node: _validated(source, node, key_point(source.text(node))),
    TEXT.schema,
    lambda check: check.settings["text"],
)


def _by_name(
    read: Callable[[YamlSource, str, Node], Any], schema: Schema, write: Callable[[Any], object]
) -> Notation:
    """Return the notation of named items: a mapping, or a list of mappings if a name repeats."""

    def read_all(source: YamlSource, node: Node) -> tuple[Any, ...]:
        pairs = (pair for item in source.items(node) for pair in source.mapping(item).items())
        return tuple(read(source, *pair) for pair in pairs)

    def write_all(items: Sequence[Capture | ToolResult]) -> object:
        mapping = {item.name: write(item) for item in items}
        return mapping if len(mapping) == len(items) else [{i.name: write(i)} for i in items]

    return Notation(read_all, list_schema({"type": "object"} | schema), write_all)


def _read_capture(source: YamlSource, name: str, node: Node) -> Capture:
    nodes = source.mapping(node, list(map(str, CaptureSource)))
    if len(nodes) != 1:
        raise source.refusal(node, _('Give exactly one of "regex", "json_path" and "slot".'))
    ((kind, selector),) = nodes.items()
    capture = Capture(name=name, source=CaptureSource(kind), selector=source.text(selector))
    source.located(node, check_capture, capture)
    return capture


def _read_tool_result(source: YamlSource, name: str, node: Node) -> ToolResult:
    if isinstance(node, ScalarNode):
        return ToolResult(name=name, result=source.text(node))
    data = source.plain(node, _JSON_LITERAL)
    return ToolResult(name=name, result=json.dumps(data, ensure_ascii=False))


CAPTURES = _by_name(
    _read_capture,
    {"additionalProperties": one_key_schema(**{kind.value: TEXT.schema for kind in CaptureSource})},
    lambda capture: {capture.source.value: capture.selector},
)
TOOL_RESULTS = _by_name(_read_tool_result, {}, lambda tool: tool.result)


def _read_helpers(source: YamlSource, node: Node) -> tuple[Helper, ...]:
    items = source.items(node)
    source.check_count(items, MAX_HELPERS, N_("The file has more than {limit} helpers. Split it."))
    helpers: dict[str, Helper] = {}
    for item in items:
        helper = _read_helper(source, item)
        if helpers.setdefault(fold(helper.name), helper) is not helper:
            problem = _('Two helpers are named "{name}". Rename or remove one.')
            raise source.refusal(item, problem.format(name=one_line(helper.name, 60)))
    return tuple(helpers.values())


def _read_helper(source: YamlSource, node: Node) -> Helper:
    of_any_kind = (key for settings in HELPER_SETTINGS.values() for key in settings.model_fields)
    nodes = source.mapping(node, dict.fromkeys(("name", "kind", *of_any_kind)))
    kind = source.text(nodes.get("kind")).lower()
    if kind not in list(HelperKind):
        problem = _('A helper needs a "kind", which is one of these: {kinds}.')
        raise source.refusal(nodes.get("kind", node), problem.format(kinds=", ".join(HelperKind)))
    helper = Helper(name=source.text(nodes.get("name")), kind=HelperKind(kind))
    if not fold(helper.name):
        raise source.refusal(node, _('The helper has no name. Add "name".'))
    settings_class = HELPER_SETTINGS[helper.kind]
    nodes = source.mapping(node, ("name", "kind", *settings_class.model_fields))
    del nodes["name"], nodes["kind"]
    helper = replace(helper, settings=read_settings(source, settings_class, nodes))
    return source.located(node, validate_helper, helper)


def _write_helpers(helpers: Iterable[Helper]) -> list[Document]:
    return [
        {"name": helper.name, "kind": helper.kind.value}
        | written_settings(HELPER_SETTINGS[helper.kind], helper.settings)
        for helper in sorted(helpers, key=lambda helper: helper.name)
    ]


HELPERS = Notation(_read_helpers, list_schema(ref("helper")), _write_helpers)
