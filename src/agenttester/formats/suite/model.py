"""The keys of a suite file. Reading, writing and the JSON Schema all follow these models.

To add a key, add a field to the model here and a field of the same name to the domain class
(`Step`, `Case`, or `Suite` and `ImportedSuite`). The field's `Notation` says how its value is
spelled. Keys are written in the order of the fields, and left out where they have their default.
"""

from dataclasses import replace
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, ConfigDict, Field
from yaml import Node

from agenttester.domain.suites.case import (
    MAX_CASES_IN_SUITE,
    MAX_RETRIES,
    MAX_SIMULATED_TURNS,
    MAX_STEPS,
    Capture,
    Case,
    Check,
    GraderName,
    Origin,
    Priority,
    SharedSteps,
    Step,
    StepKind,
    ToolResult,
)
from agenttester.domain.suites.helper import Helper
from agenttester.domain.suites.reuse import MAX_CHECKS_FOR_ALL, MAX_SHARED_STEPS
from agenttester.domain.text import one_line
from agenttester.domain.variables import Variable
from agenttester.formats.imported import ImportedCase
from agenttester.formats.suite import notations, reuse
from agenttester.formats.suite.notations import Document, Notation, Schema
from agenttester.formats.suite.yaml_source import YamlSource, line_of
from agenttester.i18n import N_, _

_SHORT_FORM_KEYS = ("ask", "key_points", "expected", "core")
WRITTEN_FIRST = ("id", "name", "priority", "tags", "draft")  # Above the steps of a case.
_KINDS = tuple(map(str, StepKind))
_DEFAULT_TURNS = Step(text="").max_turns


class FileModel(BaseModel):
    """One mapping of a suite file."""

    model_config = ConfigDict(defer_build=True)
    schema_rules: ClassVar[Schema] = {}  # Which keys need or exclude each other.

    @classmethod
    def file_keys(cls) -> tuple[str, ...]:
        return tuple(field.alias or name for name, field in cls.model_fields.items())

    @classmethod
    def read(cls, source: YamlSource, nodes: dict[str, Node]) -> dict[str, Any]:
        """Return every field's value by name. The first mistake is refused with its line."""
        return vars(cls.model_validate(nodes, context=source))

    @classmethod
    def written(cls, item: object, **values: Any) -> Document:
        """Return the mapping to write. Fields that are not in `values` are taken from `item`."""
        taken = {name: getattr(item, name) for name in cls.model_fields if hasattr(item, name)}
        model = cls.model_construct(**taken | values)
        return model.model_dump(by_alias=True, exclude_defaults=True)


class StepModel(FileModel):
    say: Annotated[str | None, notations.MESSAGE] = None
    press: Annotated[str | None, notations.MESSAGE] = None
    generate: Annotated[str | None, notations.MESSAGE] = None
    simulate: Annotated[str | None, notations.MESSAGE] = None
    use: Annotated[str | None, notations.MESSAGE] = None
    max_turns: Annotated[int, notations.number(1, MAX_SIMULATED_TURNS), Field(alias="turns")] = (
        _DEFAULT_TURNS
    )
    retries: Annotated[int, notations.number(0, MAX_RETRIES)] = 0
    tool_results: Annotated[tuple[ToolResult, ...], notations.TOOL_RESULTS] = ()
    captures: Annotated[tuple[Capture, ...], notations.CAPTURES, Field(alias="capture")] = ()
    expected: Annotated[str, notations.TEXT] = ""
    core: Annotated[tuple[str, ...], notations.list_of(notations.TEXT)] = ()
    checks: Annotated[tuple[Check, ...], notations.list_of(notations.CHECK)] = ()

    schema_rules: ClassVar[Schema] = {
        "oneOf": [{"required": [kind]} for kind in StepKind],
        "dependentRequired": {"turns": [StepKind.SIMULATE]},
        "dependentSchemas": {"use": {"maxProperties": 1}},
    }


STEP_KEYS = StepModel.file_keys()


def read_step(source: YamlSource, node: Node, nodes: dict[str, Node]) -> Step:
    """Read a step from `nodes`, the values of the mapping `node` by key."""
    kinds = [StepKind(key) for key in nodes if key in _KINDS]
    if not kinds:
        problem = _('The step has no message. Add "say", "press", "generate" or "simulate".')
        raise source.refusal(node, problem)
    if len(kinds) > 1:
        problem = _('A step cannot have both "{first}" and "{second}". Start each with "- ".')
        raise source.refusal(nodes[kinds[1]], problem.format(first=kinds[0], second=kinds[1]))
    if "turns" in nodes and kinds[0] is not StepKind.SIMULATE:
        raise source.refusal(nodes["turns"], _('Only "simulate" has "turns". Remove the line.'))
    if kinds[0] is StepKind.USE and (other := next((k for k in nodes if k != "use"), None)):
        problem = _('A step with "use" cannot have "{key}". Put that into the shared steps.')
        raise source.refusal(nodes[other], problem.format(key=other))
    values = StepModel.read(source, nodes)
    _check_core(source, nodes, values["expected"])
    texts = {kind: values.pop(kind) for kind in _KINDS}
    return Step(kind=kinds[0], text=texts[kinds[0]], **values)


def step_document(step: Step) -> Document:
    if step.kind is StepKind.USE:
        return {step.kind.value: step.text}
    turns = step.max_turns if step.kind is StepKind.SIMULATE else _DEFAULT_TURNS
    text = {step.kind.value: step.text}
    return StepModel.written(step, **text, max_turns=turns, core=_current_core(step))


def _check_core(source: YamlSource, nodes: dict[str, Node], expected: str) -> None:
    for item in source.items(nodes.get("core")):
        from agenttester.grading.expected_answer.points import is_sentence_of  # Slow to load.

        if not is_sentence_of(expected, source.text(item)):
            problem = _('Each item of "core" must be one whole sentence of "expected".')
            raise source.refusal(item, problem)


def _current_core(step: Step) -> tuple[str, ...]:
    """Return the core sentences as they read now, since the expected answer may be edited."""
    if not (step.core and step.expected):
        return ()
    from agenttester.grading.expected_answer.points import points_of  # Slow to load.

    return tuple(p.text for p in points_of(step.expected, step.text, step.core) if p.core)


def _read_steps(source: YamlSource, node: Node) -> tuple[Step, ...]:
    items = source.items(node)
    if not items:
        raise source.refusal(node, _('The case has no step. Add one with "- say:".'))
    source.check_count(items, MAX_STEPS, N_("The case has more than {limit} steps. Split it."))
    return tuple(read_step(source, item, source.mapping(item, STEP_KEYS)) for item in items)


_STEPS = Notation(
    _read_steps,
    {"type": "array", "items": notations.ref("step"), "minItems": 1, "maxItems": MAX_STEPS},
    lambda steps: list(map(step_document, steps)),
)


def _read_shared_steps(source: YamlSource, node: Node) -> tuple[SharedSteps, ...]:
    pairs = reuse.named_nodes(source, node)
    too_many = N_("A suite can have {limit} sets of shared steps.")
    source.check_count([key for key, __ in pairs], MAX_SHARED_STEPS, too_many)
    return tuple(
        SharedSteps(source.text(key), _read_steps(source, steps) if source.items(steps) else ())
        for key, steps in pairs
    )


def _read_checks_for_all(source: YamlSource, node: Node) -> tuple[Check, ...]:
    items = source.items(node)
    source.check_count(items, MAX_CHECKS_FOR_ALL, N_("A suite can have {limit} checks for all."))
    return tuple(notations.CHECK.read(source, item) for item in items)


_SHARED_STEPS = Notation(
    _read_shared_steps,
    {"type": "object", "additionalProperties": _STEPS.schema, "maxProperties": MAX_SHARED_STEPS},
    lambda shared: {each.name: _STEPS.write(each.steps) for each in shared},
)
_CHECKS_FOR_ALL = replace(notations.list_of(notations.CHECK), read=_read_checks_for_all)


class CaseModel(FileModel):
    # The short form, for a case of one step.
    ask: Annotated[str | None, notations.MESSAGE] = None
    key_points: Annotated[tuple[Check, ...], notations.list_of(notations.KEY_POINT)] = ()
    expected: Annotated[str, notations.TEXT] = ""
    core: Annotated[tuple[str, ...], notations.list_of(notations.TEXT)] = ()

    data: Annotated[tuple[dict[str, str], ...], reuse.ROWS] = ()
    steps: Annotated[tuple[Step, ...], _STEPS] = ()
    name: Annotated[str, notations.TEXT] = ""
    id: Annotated[str, notations.TRIMMED_TEXT] = ""
    priority: Annotated[Priority, notations.PRIORITY] = Priority.P1
    tags: Annotated[tuple[str, ...], notations.TAGS] = ()
    draft: Annotated[bool, notations.FLAG] = False
    origin: Annotated[Origin, notations.ORIGIN] = Origin.WRITTEN
    passage: Annotated[str, notations.TEXT] = ""

    schema_rules: ClassVar[Schema] = {
        "oneOf": [{"required": ["ask"]}, {"required": ["steps"]}],
        "dependentRequired": {key: ["ask"] for key in _SHORT_FORM_KEYS[1:]},
    }


CASE_KEYS = CaseModel.file_keys()


def _read_case(source: YamlSource, node: Node) -> Case:
    nodes = source.mapping(node, CASE_KEYS)
    if "steps" in nodes and (key := next((k for k in _SHORT_FORM_KEYS if k in nodes), None)):
        problem = _(
            'A case with "steps" cannot have "{key}" beside them. '
            'Use "say", "checks" and "expected" inside the step.'
        )
        raise source.refusal(nodes[key], problem.format(key=key))
    if "steps" not in nodes and "ask" not in nodes:
        raise source.refusal(node, _('The case has no question. Add "ask" or "steps".'))
    values = CaseModel.read(source, nodes)
    ask, key_points, expected, core = map(values.pop, _SHORT_FORM_KEYS)
    if ask:
        _check_core(source, nodes, expected)
        values["steps"] = (Step(text=ask, checks=key_points, expected=expected, core=core),)
    if values["name"] == Case(steps=values["steps"]).title or values["name"].isspace():
        values["name"] = ""
    return Case(**values)


def _shortest_case_document(case: Case) -> Document:
    step, short_form = case.steps[0], dict[str, Any]()
    (plain,) = Case.asking(step.text, step.key_points).steps
    if case.steps == (replace(plain, expected=step.expected, core=step.core),):
        short_form = {"ask": step.text, "key_points": step.checks, "expected": step.expected}
        short_form |= {"core": _current_core(step), "steps": ()}
    document = {"id": case.id} | CaseModel.written(case, **short_form)
    return {key: document[key] for key in WRITTEN_FIRST if key in document} | document


def _read_cases(source: YamlSource, node: Node) -> tuple[ImportedCase, ...]:
    items = source.items(node)
    too_many = N_("The file has more than {limit} cases. Split it into several suites.")
    source.check_count(items, MAX_CASES_IN_SUITE, too_many)
    cases = []
    lines_by_id: dict[str, int] = {}
    for item in items:
        case = _read_case(source, item)
        if case.id and case.id in lines_by_id:
            problem = _(
                'The case on line {line} already has the id "{id}". '
                "Change or remove one of the two ids."
            ).format(line=lines_by_id[case.id], id=one_line(case.id, 60))
            raise source.refusal(item, problem)
        lines_by_id[case.id] = line_of(item)
        cases.append(ImportedCase(case=case, line=line_of(item)))
    return tuple(cases)


CASES = Notation(
    _read_cases,
    {"type": "array", "items": notations.ref("case"), "maxItems": MAX_CASES_IN_SUITE},
    lambda cases: list(map(_shortest_case_document, cases)),
)


class SuiteModel(FileModel):
    format: Annotated[int | None, notations.FORMAT_NUMBER] = None
    name: Annotated[str | None, notations.SUITE_NAME, Field(alias="suite")] = None
    pass_mark: Annotated[int | None, notations.number(1, 100)] = None
    grader: Annotated[GraderName | None, notations.GRADER] = None
    variables: Annotated[tuple[Variable, ...], reuse.VARIABLES] = ()
    checks: Annotated[tuple[Check, ...], _CHECKS_FOR_ALL] = ()
    shared_steps: Annotated[tuple[SharedSteps, ...], _SHARED_STEPS] = ()
    helpers: Annotated[tuple[Helper, ...], notations.HELPERS] = ()
    # A case is read with its line, and written without one.
    cases: Annotated[tuple[ImportedCase | Case, ...], CASES] = ()


SUITE_KEYS = SuiteModel.file_keys()
