"""Words that only the window needs."""

from collections.abc import Sequence
from datetime import UTC, datetime

from PySide6.QtCore import QDate, QLocale

from agenttester.app.overview import Overview
from agenttester.app.wording import money
from agenttester.domain.agent import Agent
from agenttester.domain.case import Case
from agenttester.domain.cost import likely_cost
from agenttester.domain.result import CheckVerdict
from agenttester.domain.run import Result, Run
from agenttester.domain.text import fold
from agenttester.i18n import _, ngettext

GUIDED_SAMPLE = "openai"


def moment(time: datetime) -> str:
    local = time.astimezone()
    days_ago = (datetime.now(UTC).astimezone().date() - local.date()).days
    date = QDate(local.year, local.month, local.day)
    if days_ago == 0:
        day = _("Today")
    elif days_ago == 1:
        day = _("Yesterday")
    elif 1 < days_ago < 7:
        day = QLocale().dayName(date.dayOfWeek())
    else:
        day = QLocale().toString(date, QLocale.FormatType.ShortFormat)
    return f"{day} {local:%H:%M}"


def agent_name(agent: Agent) -> str:
    """The sample says that it is one, whatever it has been renamed to."""
    if agent.sample_version is None or fold(_("Sample")) in fold(agent.name):
        return agent.name
    return _("Sample: {name}").format(name=agent.name)


def is_guided_sample(agent: Agent) -> bool:
    """One of the two versions that a newcomer is led to compare."""
    return agent.sample_version is not None and agent.kind == GUIDED_SAMPLE


def estimate(overview: Overview, agent: Agent | None, cases: Sequence[Case]) -> str:
    if not agent or not cases:
        return ""
    cost = likely_cost(agent, cases, overview.model, list(overview.helpers.values()))
    if cost is None:
        return _("free sample") if agent.sample_version else _("no price set")
    return _("about {cost}").format(cost=money(cost, overview.settings.currency))


def steps_passed(result: Result) -> str:
    """A step without checks counts once it has its reply."""
    last_turns = {turn.step: turn for turn in result.outcome.turns}
    passed = sum(
        turn.reply is not None
        and len(turn.checks) >= len(result.case.steps[number].checks)
        and all(check.verdict is CheckVerdict.PASSED for check in turn.checks)
        for number, turn in last_turns.items()
    )
    n = len(result.case.steps)
    if result.case.has_checks:
        text = ngettext("{done} of {n} step passed", "{done} of {n} steps passed", n)
    else:
        text = ngettext("{done} of {n} step answered", "{done} of {n} steps answered", n)
    return text.format(done=passed, n=n)


def run_title(run: Run) -> str:
    return run.name or run.spec.suite.name


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))
