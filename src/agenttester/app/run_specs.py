"""What a run freezes when it begins, and what of that may change when it is resumed."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from agenttester.app.overview import Overview
from agenttester.domain.agent import Agent, Endpoint, Model
from agenttester.domain.case import Case
from agenttester.domain.errors import RefusedError
from agenttester.domain.helper import Helper, helper_named
from agenttester.domain.result import INCOMPLETE, Verdict
from agenttester.domain.run import Run, RunSpec
from agenttester.domain.text import fold
from agenttester.engine.needs import least_model_calls
from agenttester.i18n import _

E = TypeVar("E", bound=Endpoint)


def equipped(
    spec: RunSpec, cases: Sequence[Case], helpers: Iterable[Helper], model: Model | None
) -> RunSpec:
    """Adds what the cases use and the run lacks. A model that none uses is left out."""
    names = {fold(name) for case in cases for name in case.helper_names}
    used = spec.helpers + tuple(
        helper
        for helper in helpers
        if fold(helper.name) in names and not helper_named(spec.helpers, helper.name, helper.kind)
    )
    if model and not any(least_model_calls(case, used) for case in cases):
        model = None
    return replace(spec, helpers=used, model=spec.model or model)


def spec_to_resume(run: Run, cases: Sequence[Case], overview: Overview) -> RunSpec:
    """One run never mixes the answers of two set-ups, but a mended key or time-out counts."""
    spec = run.spec
    agent = overview.agents.get(spec.agent.id, spec.agent)
    model = spec.model and overview.models.get(spec.model.id, spec.model)
    if run.count(INCOMPLETE - {Verdict.UNDECIDED}) < run.total:
        agent = _as_frozen(agent, spec.agent)
        model = model and spec.model and _with_settings(model, spec.model)
    spec = replace(spec, agent=agent, model=model)
    return equipped(spec, cases, overview.helpers.values(), overview.model)


def _as_frozen(present: Agent, frozen: Agent) -> Agent:
    return replace(
        _with_settings(present, frozen),
        instructions=frozen.instructions,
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
