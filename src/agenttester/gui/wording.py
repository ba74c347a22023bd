"""Display texts that only the window needs."""

from datetime import UTC, date, datetime
from pathlib import Path

from PySide6.QtCore import QDate, QLocale

from agenttester.app.workspace.overview import Overview
from agenttester.app.workspace.preferences import default_workspace
from agenttester.domain.agents.agent import Agent
from agenttester.domain.runs.result import CheckVerdict, counted_checks
from agenttester.domain.runs.run import Result, Run
from agenttester.domain.text import fold
from agenttester.grading.graders import GRADER_TITLES
from agenttester.i18n import _, ngettext
from agenttester.reports.labels.common import dotted, recheck_note, run_mark

GUIDED_SAMPLE = "openai"


def moment(time: datetime) -> str:
    """Format a time with a relative day where possible, such as "Yesterday 14:05"."""
    local = time.astimezone()
    days_ago = (datetime.now(UTC).astimezone().date() - local.date()).days
    if days_ago == 0:
        name = _("Today")
    elif days_ago == 1:
        name = _("Yesterday")
    elif 1 < days_ago < 7:
        name = QLocale().dayName(local.isoweekday())
    else:
        name = day(time)
    return f"{name} {local:%H:%M}"


def workspace_title(folder: Path) -> str:
    """Return a workspace's display name. Only the default workspace's name is translated."""
    return _("My workspace") if folder.name == default_workspace().name else folder.name


def agent_name(agent: Agent) -> str:
    """Return an agent's display name. A renamed sample agent is still labelled as a sample."""
    if agent.sample_version is None or fold(_("Sample")) in fold(agent.name):
        return agent.name
    return _("Sample: {name}").format(name=agent.name)


def agent_options(overview: Overview) -> list[tuple[str, str]]:
    """Return the id and name of each agent, as the options of a `Choice`."""
    return [(agent.id, agent_name(agent)) for agent in overview.agents.values()]


def is_guided_sample(agent: Agent) -> bool:
    """Whether this is one of the two sample versions that a new user is led to compare."""
    return agent.sample_version is not None and agent.kind == GUIDED_SAMPLE


def steps_passed(result: Result) -> str:
    """Describe how many steps passed. A step without checks counts once it has a reply."""
    last_turns = {turn.step: turn for turn in result.outcome.turns}
    passed = sum(
        turn.reply is not None
        and len(turn.checks) >= len(result.case.steps[number].graded_checks)
        and all(check.verdict is CheckVerdict.PASSED for check in counted_checks([turn]))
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


def regrade_note(run: Run) -> str:
    if not (source := run.spec.regrade_of):
        return ""
    text = _("run {id} graded again by {grader}")
    return text.format(id=source, grader=_(GRADER_TITLES[run.spec.suite.grader]))


def run_label(run: Run) -> str:
    """Return the text by which a run is chosen, such as "7 · Release 2.4 · staging"."""
    origin = regrade_note(run) or recheck_note(run)
    return dotted(str(run.id), run.name, agent_name(run.spec.agent), origin, run_mark(run))


def day(time: datetime) -> str:
    return short_date(time.astimezone())


def short_date(when: date) -> str:
    return QLocale().toString(
        QDate(when.year, when.month, when.day), QLocale.FormatType.ShortFormat
    )
