"""Routes name the places in the window. `hub.go(route)` opens the page for one."""

from dataclasses import dataclass, field
from enum import IntEnum

from agenttester.domain.report_draft import ReportSubject


@dataclass(frozen=True)
class Route:
    """A place in the window.

    The sidebar highlights the link whose route equals the current one. Fields with `compare=False`
    only say what the page shows first.
    """


class WelcomeRoute(Route):
    pass


class OverviewRoute(Route):
    pass


class SuiteTab(IntEnum):
    CASES = 0
    DRAFTS = 1
    CHECKS = 2
    VARIABLES = 3
    SHARED = 4


@dataclass(frozen=True)
class SuiteRoute(Route):
    suite_id: str | None = None  # None is the default suite, before its first question.
    case_id: str | None = field(default=None, compare=False)  # Its details open.
    tab: SuiteTab = field(default=SuiteTab.CASES, compare=False)
    shared: str = field(default="", compare=False)  # The shared steps to select.


class RunsRoute(Route):
    pass


@dataclass(frozen=True)
class RunRoute(Route):
    run_id: int = 0
    position: int | None = None  # The result to select.


@dataclass(frozen=True)
class ReviewRoute(Route):
    run_id: int = 0
    position: int | None = None  # The result to begin at.


@dataclass(frozen=True)
class CompareRoute(Route):
    """Without run ids, the page compares the last two runs."""

    before: int | None = field(default=None, compare=False)
    after: int | None = field(default=None, compare=False)
    case_id: str | None = field(default=None, compare=False, kw_only=True)


@dataclass(frozen=True)
class MatrixRoute(Route):
    run_ids: tuple[int, ...] = ()


@dataclass(frozen=True)
class TrendRoute(Route):
    suite_id: str = ""


class ReportsRoute(Route):
    pass


@dataclass(frozen=True)
class ReportRoute(Route):
    subject: ReportSubject


@dataclass(frozen=True)
class FindingsRoute(Route):
    finding_id: str = field(default="", compare=False)
    case_id: str = field(default="", compare=False)


@dataclass(frozen=True)
class AuditsRoute(Route):
    audit_id: int | None = field(default=None, compare=False)
    scenario: int | None = field(default=None, compare=False)  # The conversation to open.


@dataclass(frozen=True)
class TryItRoute(Route):
    agent_id: str | None = field(default=None, compare=False)
    suite_id: str | None = field(default=None, compare=False)  # Where new cases go.
    messages: tuple[str, ...] = field(default=(), compare=False)  # Offered for sending, in turn.


@dataclass(frozen=True)
class KnowledgeRoute(Route):
    """The business facts, which are the first tab of the Knowledge page."""

    agent_id: str | None = field(default=None, compare=False)


class ChatLogsRoute(Route):
    pass


@dataclass(frozen=True)
class SuggestionsRoute(Route):
    agent_id: str | None = field(default=None, compare=False)


@dataclass(frozen=True)
class ShareRoute(Route):
    agent_id: str | None = field(default=None, compare=False)


@dataclass(frozen=True)
class AgentRoute(Route):
    agent_id: str = ""
    at_prompt: bool = field(default=False, compare=False)


class ModelsRoute(Route):
    pass


@dataclass(frozen=True)
class ModelRoute(Route):
    model_id: str = ""


class HelpersRoute(Route):
    pass


class GradersRoute(Route):
    pass


class SettingsRoute(Route):
    pass
