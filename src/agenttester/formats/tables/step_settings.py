"""The "More settings" cell, which holds as YAML the data rows and whatever has no column."""

from dataclasses import replace

from yaml import Node, ScalarNode

from agenttester.domain.suites.case import KEY_POINT, Check, Step, StepKind
from agenttester.formats.suite.model import STEP_KEYS, read_step, step_document
from agenttester.formats.suite.reuse import ROWS
from agenttester.formats.suite.writer import cell_yaml
from agenttester.formats.suite.yaml_limits import YamlCounter
from agenttester.formats.suite.yaml_source import YamlSource
from agenttester.i18n import _

Rows = tuple[dict[str, str], ...]

_KIND = "kind"
_PLACES = "key_points_at"  # Among the checks, counted from 1, unless the key points come first.
_DATA = "data"
_KEYS = (_KIND, _PLACES, _DATA, *(key for key in STEP_KEYS if key not in (*StepKind, "expected")))


def is_plain_key_point(check: Check) -> bool:
    return check.type == KEY_POINT and list(check.settings) == ["text"]


def settings_cell(step: Step, rows: Rows = ()) -> str:
    places = [n for n, check in enumerate(step.checks, 1) if is_plain_key_point(check)]
    others = tuple(check for check in step.checks if not is_plain_key_point(check))
    document = step_document(replace(step, checks=others))
    del document[step.kind.value]
    document.pop("expected", None)
    if step.kind is not StepKind.SAY:
        document = {_KIND: step.kind.value} | document
    if places != list(range(1, len(places) + 1)):
        document[_PLACES] = places
    if rows:
        document[_DATA] = ROWS.write(rows)
    return cell_yaml(document) if document else ""


def with_settings(step: Step, cell: str, place: str, counter: YamlCounter) -> tuple[Step, Rows]:
    """Return the step with the cell's settings, and the data rows that the cell gives its case."""
    source, rows = YamlSource(cell, place), Rows()
    for root in source.compose(counter):
        fields = source.mapping(root, _KEYS)
        if _DATA in fields:
            rows += ROWS.read(source, fields.pop(_DATA))
        kind = source.text(fields.pop(_KIND, None)) or StepKind.SAY.value
        if kind not in tuple(StepKind):
            raise source.refusal(root, _("The kind must be say, press, generate, simulate or use."))
        places = source.items(fields.pop(_PLACES, None))
        texts = {kind: _scalar(step.text, root), "expected": _scalar(step.expected, root)}
        if kind == StepKind.USE and not (step.expected or step.checks):
            del texts["expected"]
        read = read_step(source, root, texts | fields)
        checks, numbers = list(read.checks), [source.number(n, 1, 9999) for n in places]
        for index, check in enumerate(step.checks):
            checks.insert(numbers[index] - 1 if len(numbers) == len(step.checks) else index, check)
        step = replace(read, expected=step.expected, checks=tuple(checks))
    return step, rows


def _scalar(text: str, beside: Node) -> ScalarNode:
    return ScalarNode("tag:yaml.org,2002:str", text, beside.start_mark, beside.end_mark, '"')
