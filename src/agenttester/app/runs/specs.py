"""Builds the spec that a run freezes at its start, and updates it when the run is resumed."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from agenttester.app.workspace.overview import Overview
from agenttester.domain.agents.agent import Agent, Assessor, Endpoint, Model
from agenttester.domain.agents.cost import likely_cost
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.result import INCOMPLETE, Verdict
from agenttester.domain.runs.run import Run, RunSpec
from agenttester.domain.suites.case import Case, Suite
from agenttester.domain.suites.helper import Helper, helper_named
from agenttester.domain.text import fold
from agenttester.domain.variables import Variable, plain_values, with_local_secrets
from agenttester.grading import GRADER_VERSION
from agenttester.grading.graders import require_grader, uses_pack
from agenttester.i18n import _

E = TypeVar("E", bound=Endpoint)


def _with_helpers_and_model(
    spec: RunSpec, cases: Sequence[Case], helpers: Iterable[Helper], model: Model | None
) -> RunSpec:
    """Add to the spec the helpers that the cases use, and the model if any case calls it."""
    from agenttester.engine.run.requirements import model_calls

    names = {fold(name) for case in cases for name in case.helper_names}
    used = spec.helpers + tuple(
        helper
        for helper in helpers
        if fold(helper.name) in names and not helper_named(spec.helpers, helper.name, helper.kind)
    )
    spec = replace(spec, helpers=used)
    with_model = replace(spec, model=spec.model or model)
    is_used = model and any(model_calls(case, with_model) for case in cases)
    return with_model if is_used else spec


def new_spec(
    suite: Suite,
    agent: Agent,
    cases: Sequence[Case],
    overview: Overview,
    model: Model | None = None,
    regrade_of: int | None = None,
) -> RunSpec:
    from agenttester.engine.run.requirements import graders_of

    spec = RunSpec(
        suite=suite,
        agent=agent,
        grader_version=GRADER_VERSION,
        with_pack=any(map(uses_pack, graders_of(cases, suite))),
        regrade_of=regrade_of,
    )
    return _with_helpers_and_model(spec, cases, overview.helpers.values(), model or overview.model)


def estimate_of(spec: RunSpec, cases: Sequence[Case]) -> float | None:
    """Return the likely cost of a run, or None if neither its agent nor its model has a price."""
    from agenttester.engine.run.requirements import model_calls

    priced = spec.model and spec.model.price.known
    calls = sum(model_calls(case, spec, likely=True) for case in cases) if priced else 0
    return likely_cost(None if spec.regrade_of else spec.agent, cases, spec.model, calls)


def require_graders(spec: RunSpec, cases: Sequence[Case]) -> None:
    """Refuse a run that lacks a grader or a model that it needs, before any call is paid for."""
    from agenttester.engine.run.requirements import graders_of

    for grader in graders_of(cases, spec.suite):
        require_grader(grader, has_model=spec.model is not None)
    if spec.agent.assessor is Assessor.MODEL and spec.agent.facts and spec.model is None:
        text = _("A model is to assess the answers of {agent}. Add one, or let the rules assess.")
        raise RefusedError(text.format(agent=spec.agent.name))


def spec_to_resume(run: Run, cases: Sequence[Case], overview: Overview) -> RunSpec:
    """Return the spec for resuming a run, with the current keys and time-outs.

    Once the run has answers, the settings that affect them stay as they were at its start.
    """
    spec = run.spec
    agent = overview.agents.get(spec.agent.id, spec.agent)
    model = spec.model and overview.models.get(spec.model.id, spec.model)
    if spec.regrade_of:
        agent, model = spec.agent, model and spec.model and _with_settings(model, spec.model)
    elif run.count(INCOMPLETE - {Verdict.UNDECIDED}) < run.total:
        agent = _as_frozen(agent, spec.agent)
        model = model and spec.model and _with_settings(model, spec.model)
    suite = overview.suites.get(spec.suite.id, spec.suite)
    spec = replace(
        spec,
        suite=replace(spec.suite, variables=_to_resume(suite.variables, spec.suite.variables)),
        agent=replace(agent, variables=_to_resume(agent.variables, spec.agent.variables)),
        model=model,
    )
    return _with_helpers_and_model(spec, cases, overview.helpers.values(), overview.model)


def _to_resume(present: Sequence[Variable], frozen: tuple[Variable, ...]) -> tuple[Variable, ...]:
    """Return the run's variables with the present secrets, which may have been corrected.

    If a plain one has changed, the present password may be that of another test user.
    """
    now = plain_values(present)
    is_same = all(now.get(name) == value for name, value in plain_values(frozen).items())
    return with_local_secrets(frozen, present) if is_same else frozen


def _as_frozen(present: Agent, frozen: Agent) -> Agent:
    return replace(
        _with_settings(present, frozen).with_chat_of(present),
        instructions=frozen.instructions,
        facts=frozen.facts,
        assessor=frozen.assessor,
        handoff=frozen.handoff,
        abort=frozen.abort,
    )


def _with_settings(present: E, frozen: E) -> E:
    if (present.kind, present.settings.get("url")) != (frozen.kind, frozen.settings.get("url")):
        # The present key belongs to the present address, and must not go to the old one.
        raise RefusedError(
            _(
                "The address of {agent} has changed since this run began. Start a new run, "
                "or change the address back."
            ).format(agent=present.name)
        )
    return replace(present, settings=frozen.settings)


def needs_its_model(spec: RunSpec, cases: Sequence[Case]) -> bool:
    """Return whether the cases cannot run without a model. The `auto` grader can do without."""
    from agenttester.engine.run.requirements import model_calls

    without = replace(spec, model=None)
    return any(model_calls(case, without) for case in cases)
