"""Cost estimates for runs and model calls, worded for display."""

from collections.abc import Mapping, Sequence

from agenttester.app.runs.specs import estimate_of, new_spec
from agenttester.app.workspace.overview import Overview
from agenttester.domain.agents.agent import Agent, Model
from agenttester.domain.agents.cost import likely_cost
from agenttester.domain.suites.case import Case
from agenttester.domain.suites.expansion import expand_all, result_count
from agenttester.i18n import _, ngettext
from agenttester.reports.labels.common import dotted, money


def estimate(overview: Overview, agent: Agent | None, cases: Mapping[str, Sequence[Case]]) -> str:
    """Describe the likely cost of running `cases`, which are grouped by suite id."""
    if not agent or not any(cases.values()):
        return ""
    plans = [
        (new_spec(suite, agent, asked, overview), asked)
        for suite_id, own in cases.items()
        if (suite := overview.suites.get(suite_id)) and (asked := expand_all(own, suite))
    ]
    costs = [estimate_of(*plan) for plan in plans]
    unpriced = next((s.model for s, __ in plans if s.model and not s.model.price.known), None)
    if all(cost is None for cost in costs):
        return _("free sample") if agent.sample_version and not unpriced else _("no price set")
    total = about(sum(filter(None, costs)), overview)
    if unpriced:
        total = _("{cost}, plus calls to {model}").format(cost=total, model=unpriced.name)
    if any(step.retries for __, own in plans for case in own for step in case.steps):
        total = _("{cost}, more with retries").format(cost=total)
    priced = agent.price.known or agent.sample_version
    return total if priced else _("{cost} for the model").format(cost=total)


def repeat_estimate(
    overview: Overview, agent: Agent | None, suite_id: str, cases: Sequence[Case], repeat: int
) -> str:
    """Describe the number of conversations and the cost of repeating `cases`."""
    n = result_count(cases) * repeat
    count = ngettext("{n} conversation", "{n} conversations", n).format(n=n)
    return dotted(count, estimate(overview, agent, {suite_id: list(cases) * repeat}))


def about(cost: float, overview: Overview) -> str:
    return _("about {cost}").format(cost=money(cost, overview.settings.currency))


def model_calls_note(overview: Overview, calls: int, model: Model | None = None) -> str:
    """Describe the number and cost of calls to `model`, by default the workspace's model."""
    if not (model := model or overview.model):
        return ""
    text = ngettext("{n} call to {model}", "{n} calls to {model}", calls)
    cost = likely_cost(None, (), model, calls)
    return dotted(
        text.format(n=calls, model=model.name), about(cost, overview) if cost else _("no price set")
    )
