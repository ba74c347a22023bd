"""Words that only the window needs."""

from datetime import UTC, datetime

from PySide6.QtCore import QDate, QLocale

from agenttester.domain.agent import Agent
from agenttester.domain.run import Run
from agenttester.domain.text import fold
from agenttester.i18n import _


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


def run_title(run: Run) -> str:
    return run.name or run.spec.suite.name


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))
