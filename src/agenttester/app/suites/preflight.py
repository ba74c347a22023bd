"""Warns, before a run is paid for, of anything that would keep a case from a verdict."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from agenttester.app.workspace.overview import Overview
from agenttester.domain.agents.agent import BROWSER, Agent, Model
from agenttester.domain.agents.reply import EventType
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import (
    EXPECTED_ANSWER,
    HELPER,
    CaptureSource,
    Case,
    Check,
    GraderName,
    Step,
    StepKind,
    Suite,
    forms_of,
    is_exact,
)
from agenttester.domain.suites.expansion import expand_all, names_in, written_out
from agenttester.domain.suites.helper import HelperKind, helper_named
from agenttester.domain.text import fold, one_line
from agenttester.domain.variables import in_force, nearest_name
from agenttester.engine.run.requirements import obstacle
from agenttester.grading.checks.registry import CHECK_TYPES, build_check, grader_of
from agenttester.grading.graders import asks_model, require_grader, uses_pack
from agenttester.i18n import N_, _

_NAMED = {"tool_call": "tools", "slot": "slots", "event": "events"}
_UNOBSERVABLE = {
    EventType.TOOL_CALL: N_("The connection to {agent} does not show tool calls."),
    EventType.HANDOFF: N_("The connection to {agent} does not show hand-offs."),
    EventType.INTENT: N_("The connection to {agent} does not show intents."),
    EventType.SLOT: N_("The connection to {agent} does not show slots."),
    EventType.BUTTON: N_("The connection to {agent} does not show buttons."),
    EventType.SOURCE: N_("The connection to {agent} does not show sources."),
    EventType.EVENT: N_("The connection to {agent} does not show events."),
    EventType.FLOW_ERROR: N_("The connection to {agent} does not show aborted flows."),
}


@dataclass(frozen=True, slots=True)
class CaseWarning:
    step: int  # Counted from 0, as is the check.
    check: int | None  # None where it is about the step itself.
    text: str


def warnings_for(
    case: Case,
    agent: Agent | None,
    overview: Overview,
    suite: Suite | None = None,
    known: Mapping[str, Sequence[str]] | None = None,
) -> list[CaseWarning]:
    """Return a case's warnings. `known` maps "tools", "slots" and "events" to the agent's names."""
    found, grader = [], suite.grader if suite else GraderName.AUTO
    variables = in_force(suite.variables if suite else (), agent.variables if agent else ())
    given = {*variables, *(column for row in case.data for column in row)}
    captures = [_captured_by(step, suite) for step in case.steps]
    for index, step in enumerate(case.steps):
        defined, later = given.union(*captures[:index]), set[str]().union(*captures[index:])
        texts = (
            *_step_warnings(step, index, agent, overview),
            *_variable_warnings([step.text, step.expected], defined, later),
        )
        found += [CaseWarning(index, None, text) for text in texts]
        for place, check in enumerate(step.checks):
            texts = (
                *_check_warnings(check, agent, overview),
                *_grader_warnings(check, grader, overview),
                *_variable_warnings(check.settings, defined, later),
                *_name_warnings(check, known or {}),
            )
            found += [CaseWarning(index, place, text) for text in texts]
    return found


def _unobservable(needed: Collection[EventType], agent: Agent | None) -> Iterator[str]:
    if not (needed and agent):
        return
    from agenttester.clients.registry import observable  # It loads the HTTP stack.

    shown = observable(agent)
    for event_type, text in _UNOBSERVABLE.items():
        if event_type in needed and event_type not in shown:
            yield _("Cannot observe. {cause}").format(cause=_(text).format(agent=agent.name))


def _step_warnings(
    step: Step, index: int, agent: Agent | None, overview: Overview
) -> Iterator[str]:
    helpers, has_model = list(overview.helpers.values()), overview.model is not None
    first = not index and not (agent and agent.kind == BROWSER)  # A page greets with buttons.
    if why := obstacle(step, first=first, helpers=helpers, has_model=has_model):
        yield why
    needs = {
        EventType.BUTTON: step.kind is StepKind.PRESS,
        EventType.SLOT: any(capture.source is CaptureSource.SLOT for capture in step.captures),
        EventType.TOOL_CALL: bool(step.tool_results),
    }
    yield from _unobservable([kind for kind, needed in needs.items() if needed], agent)


def _captured_by(step: Step, suite: Suite | None) -> set[str]:
    steps: Sequence[Step] = [step]
    with suppress(RefusedError):  # The shared steps are missing, which the run will say.
        steps = written_out(steps, suite.shared_steps if suite else ())
    return {capture.name for each in steps for capture in each.captures}


def _variable_warnings(texts: object, defined: set[str], later: set[str]) -> Iterator[str]:
    for name in sorted(set(names_in(texts)) - defined):
        nearest = nearest_name(name, defined)
        if name in later:
            warning = _("The value “{name}” is not captured until after this message.")
        elif nearest:
            warning = _("“{name}” is not defined. Did you mean “{nearest}”?")
        else:
            warning = _("“{name}” is not defined, so the braces stay as they are typed.")
        yield warning.format(name=name, nearest=nearest)


def _name_warnings(check: Check, known: Mapping[str, Sequence[str]]) -> Iterator[str]:
    """Warn of an unknown name: a check that something never happens would always pass with it."""
    names, name = known.get(_NAMED.get(check.type, ""), ()), check.settings.get("name", "")
    if names and name and fold(name) not in map(fold, (*names, EventType.FLOW_ERROR)):
        warning = _("The agent has not shown “{name}” so far. Check the spelling: {names}.")
        yield warning.format(name=name, names=one_line(", ".join(names), 200))


def _grader_warnings(check: Check, suites: GraderName, overview: Overview) -> Iterator[str]:
    try:
        if grader := grader_of(check, suites):
            require_grader(grader, has_model=overview.model is not None)
    except RefusedError as error:
        yield str(error)


def _check_warnings(
    check: Check, agent: Agent | None, overview: Overview, model: Model | None = None
) -> Iterator[str]:
    try:
        built = build_check(check)
    except RefusedError as error:
        yield str(error)
        return
    yield from _unobservable([built.needs] if built.needs else [], agent)
    if lack := built.lack(agent, model or overview.model):
        yield lack
    kind = HelperKind.JUDGE if built.uses_model else HelperKind.CONDITION
    name = check.settings.get(HELPER)
    if name and not helper_named(overview.helpers.values(), name, kind):
        yield _("There is no such helper as “{name}”. Create it, or choose another.").format(
            name=name
        )


def idle_checks(
    suite: Suite, agent: Agent, overview: Overview, model: Model | None = None
) -> list[str]:
    """Return a warning for each of the suite's checks for all that could not do its whole job."""
    return [
        _("{check}: {expected}").format(check=_(CHECK_TYPES[check.type].title), expected=warning)
        for check in suite.checks
        if check.type in CHECK_TYPES
        for warning in _check_warnings(check, agent, overview, model)
    ]


def needs_more_than_rules(suite: Suite, cases: Iterable[Case], overview: Overview) -> bool:
    """Return whether some checks may need the Meaning pack or a model, and `auto` has neither."""
    if (
        suite.sample_for
        or uses_pack(GraderName.AUTO)
        or asks_model(GraderName.AUTO, overview.model)
    ):
        return False
    from agenttester.grading.words.proof import is_one_term  # It loads the language data.

    steps = (step for case in expand_all(cases, suite) for step in case.steps)
    checks = (check for step in steps for check in step.graded_checks)
    return any(
        check.type == EXPECTED_ANSWER
        or not (is_exact(text := check.settings["text"]) or all(map(is_one_term, forms_of(text))))
        for check in checks
        if grader_of(check, suite.grader) is GraderName.AUTO
    )
