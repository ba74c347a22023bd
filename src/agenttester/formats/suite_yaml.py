"""The suite file: reading it, and the long form in which a case is written."""

from typing import Any

from yaml import MappingNode, Node, SequenceNode

from agenttester.domain.case import (
    MAX_CASES_IN_SUITE,
    MAX_MESSAGE_CHARACTERS,
    Case,
    Check,
    Priority,
    Step,
    key_point,
)
from agenttester.domain.errors import RefusedError
from agenttester.domain.text import fold, one_line
from agenttester.formats.imported import ImportedCase, ImportedSuite
from agenttester.formats.yaml_source import YamlSource, line_of
from agenttester.grading.checks import CHECK_TYPES, build_check
from agenttester.i18n import _

FORMAT = 1

_SUITE_KEYS = ("format", "suite", "pass_mark", "cases")
_SHORT_FORM_KEYS = ("ask", "key_points", "expected")
_CASE_KEYS = (*_SHORT_FORM_KEYS, "steps", "name", "id", "priority", "tags", "draft")
_STEP_KEYS = ("say", "expected", "checks")


def parse_suite(text: str, file_name: str) -> ImportedSuite:
    source = YamlSource(text, file_name)
    root = source.compose()
    fields: dict[str, Node]
    if root is None:
        fields = {}
    elif isinstance(root, SequenceNode):
        fields = {"cases": root}
    else:
        _check_format(source, root)
        fields = source.mapping(root, _SUITE_KEYS)
    return ImportedSuite(
        source=file_name,
        name=source.text(fields.get("suite")).strip() or None,
        pass_mark=_pass_mark(source, fields["pass_mark"]) if "pass_mark" in fields else None,
        cases=_cases(source, fields.get("cases")),
        warnings=tuple(dict.fromkeys(source.warnings)),
    )


def case_document(case: Case) -> dict[str, Any]:
    return {
        "id": case.id,
        "name": case.title,
        "priority": case.priority.value,
        "tags": list(case.tags),
        "draft": case.draft,
        "steps": [_step_document(step) for step in case.steps],
    }


def _step_document(step: Step) -> dict[str, Any]:
    document = {"say": step.text, "checks": [_check_document(check) for check in step.checks]}
    return document | {"expected": step.expected} if step.expected else document


def _check_document(check: Check) -> dict[str, Any]:
    if check.type in CHECK_TYPES and list(check.settings) == [_first_setting(check.type)]:
        (value,) = check.settings.values()
        if not isinstance(value, dict):
            return {check.type: value}
    return {check.type: dict(check.settings)}


def _first_setting(type_name: str) -> str:
    return next(iter(CHECK_TYPES[type_name].model_fields))


def _check_format(source: YamlSource, root: Node) -> None:
    """Comes before all else, since a newer file's keys are not mistakes."""
    node = source.mapping(root).get("format") if isinstance(root, MappingNode) else None
    if node is None:
        return
    number = _whole_number(source.text(node))
    if number > FORMAT:
        raise source.refusal(
            node,
            _(
                "The file has format {number}, from a newer AgentTester. "
                "Update AgentTester to read it."
            ).format(number=number),
        )
    if number < 1:
        raise source.refusal(node, _('Write "format: {number}" here.').format(number=FORMAT))


def _pass_mark(source: YamlSource, node: Node) -> int:
    mark = _whole_number(source.text(node).removesuffix("%"))
    if not 1 <= mark <= 100:
        raise source.refusal(node, _("The pass mark must be a whole number from 1 to 100."))
    return mark


def _whole_number(text: str) -> int:
    """0 for what is not one."""
    try:
        return int(text)
    except ValueError:
        return 0


def _cases(source: YamlSource, node: Node | None) -> tuple[ImportedCase, ...]:
    items = source.items(node)
    if len(items) > MAX_CASES_IN_SUITE:
        raise source.refusal(
            items[MAX_CASES_IN_SUITE],
            _("The file has more than {limit} cases. Split it into several suites.").format(
                limit=MAX_CASES_IN_SUITE
            ),
        )
    cases = []
    lines_by_id: dict[str, int] = {}
    for item in items:
        case = _case(source, item)
        if case.id and case.id in lines_by_id:
            raise source.refusal(
                item,
                _(
                    'The case on line {line} already has the id "{id}". '
                    "Change or remove one of the two ids."
                ).format(line=lines_by_id[case.id], id=one_line(case.id, 60)),
            )
        lines_by_id[case.id] = line_of(item)
        cases.append(ImportedCase(case=case, line=line_of(item)))
    return tuple(cases)


def _case(source: YamlSource, node: Node) -> Case:
    fields = source.mapping(node, _CASE_KEYS)
    steps = _steps(source, fields) if "steps" in fields else (_short_step(source, node, fields),)
    name = source.text(fields.get("name"))
    tags = map(source.text, source.items(fields.get("tags")))
    return Case(
        id=source.text(fields.get("id")).strip(),
        name="" if name == steps[0].text or name.isspace() else name,
        steps=steps,
        priority=_priority(source, fields["priority"]) if "priority" in fields else Priority.P1,
        tags=tuple(tag for tag in tags if tag.strip()),
        draft="draft" in fields and source.flag(fields["draft"]),
    )


def _priority(source: YamlSource, node: Node) -> Priority:
    # A Russian keyboard types the Cyrillic letter that looks the same.
    text = source.text(node).upper().replace("\N{CYRILLIC CAPITAL LETTER ER}", "P")
    if text not in Priority.__members__:
        raise source.refusal(node, _("The priority must be P0, P1 or P2."))
    return Priority(text)


def _short_step(source: YamlSource, node: Node, fields: dict[str, Node]) -> Step:
    if "ask" not in fields:
        raise source.refusal(node, _('The case has no question. Add "ask" or "steps".'))
    return Step(
        text=_message(source, fields["ask"]),
        checks=tuple(
            _validated(source, item, key_point(source.text(item)))
            for item in source.items(fields.get("key_points"))
        ),
        expected=source.text(fields.get("expected")),
    )


def _steps(source: YamlSource, fields: dict[str, Node]) -> tuple[Step, ...]:
    for key in _SHORT_FORM_KEYS:
        if key in fields:
            raise source.refusal(
                fields[key],
                _(
                    'A case with "steps" cannot have "{key}" beside them. '
                    'Use "say", "checks" and "expected" inside the step.'
                ).format(key=key),
            )
    items = source.items(fields["steps"])
    if not items:
        raise source.refusal(fields["steps"], _('The case has no step. Add one with "- say:".'))
    if len(items) > 1:
        raise source.refusal(
            items[1],
            _("A case can have only one step in this version. Make each step a case of its own."),
        )
    return tuple(_step(source, item) for item in items)


def _step(source: YamlSource, node: Node) -> Step:
    fields = source.mapping(node, _STEP_KEYS)
    if "say" not in fields:
        raise source.refusal(node, _('The step has no message. Add "say".'))
    return Step(
        text=_message(source, fields["say"]),
        checks=tuple(_check(source, item) for item in source.items(fields.get("checks"))),
        expected=source.text(fields.get("expected")),
    )


def _message(source: YamlSource, node: Node) -> str:
    text = source.text(node)
    if len(text) > MAX_MESSAGE_CHARACTERS:
        raise source.refusal(
            node,
            _("The question is longer than {limit} characters. Shorten it.").format(
                limit=MAX_MESSAGE_CHARACTERS
            ),
        )
    if not fold(text):
        raise source.refusal(node, _("The question is empty. Write it, or remove the case."))
    return text


def _check(source: YamlSource, node: Node) -> Check:
    fields = source.mapping(node, CHECK_TYPES)
    if len(fields) != 1:
        raise source.refusal(node, _('Write one check to an item, and start each with "- ".'))
    ((type_name, value),) = fields.items()
    if isinstance(value, MappingNode):
        nodes = source.mapping(value, CHECK_TYPES[type_name].model_fields)
    else:
        nodes = {_first_setting(type_name): value}
    settings = {name: source.plain(setting) for name, setting in nodes.items()}
    return _validated(source, node, Check(type_name, settings))


def _validated(source: YamlSource, node: Node, check: Check) -> Check:
    """The check with each setting turned from text into the type that it has."""
    try:
        built = build_check(check)
    except RefusedError as error:
        raise source.refusal(node, str(error)) from error
    return Check(check.type, built.model_dump(mode="json", exclude_unset=True))
