"""How variables and data rows are spelled in a suite file."""

from collections.abc import Iterable

from yaml import MappingNode, Node

from agenttester.domain.suites.reuse import MAX_ROWS, MAX_VARIABLES, check_row
from agenttester.domain.text import one_line
from agenttester.domain.variables import Variable, file_spelling, variable_from_file
from agenttester.formats.suite.notations import FLAG, TEXT, Notation, list_schema, object_schema
from agenttester.formats.suite.yaml_source import YamlSource
from agenttester.i18n import N_, _


def named_nodes(source: YamlSource, node: Node) -> list[tuple[Node, Node]]:
    """Return a mapping's keys and values. A key with nothing under it is an empty mapping."""
    if not node.value:
        return []
    source.mapping(node)
    return list(node.value)


def _read_variables(source: YamlSource, node: Node) -> tuple[Variable, ...]:
    pairs = named_nodes(source, node)
    too_many = N_("The file has more than {limit} variables. Remove some.")
    source.check_count([key for key, __ in pairs], MAX_VARIABLES, too_many)
    _check_commas(source, node)
    return tuple(_read_variable(source, *pair) for pair in pairs)


def _read_variable(source: YamlSource, key: Node, node: Node) -> Variable:
    name, secret = source.text(key), None
    if isinstance(node, MappingNode) and not any(
        isinstance(k, MappingNode) for k, __ in node.value
    ):
        nodes = source.mapping(node, ("secret", "value"))
        text = source.text(nodes.get("value"))
        secret = source.flag(nodes["secret"]) if "secret" in nodes else None
    else:
        text = source.text(node)
    variable = source.located(key, lambda typed: variable_from_file(name, typed, secret), text)
    source.located(key, check_row, {name: text})
    return variable


def _write_variables(variables: Iterable[Variable]) -> object:
    return {each.name: file_spelling(each) for each in variables}


def _read_rows(source: YamlSource, node: Node) -> tuple[dict[str, str], ...]:
    items = source.items(node)
    source.check_count(items, MAX_ROWS, N_("A case can have {limit} data rows."))
    rows = []
    for item in items:
        row = {name: source.text(value) for name, value in source.mapping(item).items()}
        _check_commas(source, item)
        source.located(item, check_row, row)
        rows.append(row)
    return tuple(rows)


def _check_commas(source: YamlSource, node: Node) -> None:
    """Refuse {price: 7,50 EUR}, in which YAML takes what follows the comma for another name."""
    for key, value in node.value if isinstance(node, MappingNode) and node.flow_style else ():
        if not value.value and not source.has_colon(key):
            problem = _(
                '"{text}" has no name before it. If it belongs to the value before the comma, '
                "put that whole value in quotes."
            )
            raise source.refusal(key, problem.format(text=one_line(key.value, 60)))


VARIABLES = Notation(
    _read_variables,
    {
        "type": "object",
        "maxProperties": MAX_VARIABLES,
        "additionalProperties": {
            "anyOf": [TEXT.schema, object_schema(secret=FLAG.schema, value=TEXT.schema)]
        },
    },
    _write_variables,
)
ROWS = Notation(
    _read_rows,
    list_schema({"type": "object", "additionalProperties": TEXT.schema}),
    lambda rows: list(map(dict, rows)),
)
