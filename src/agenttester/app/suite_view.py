"""A suite's cases, with what its runs say about them."""

from dataclasses import dataclass

from agenttester.app.selection import last_failures
from agenttester.app.suites import cases_of
from agenttester.app.workspace import Workspace
from agenttester.domain.case import Case
from agenttester.domain.result import Verdict


@dataclass(frozen=True, slots=True, kw_only=True)
class SuiteView:
    cases: list[Case]
    recent_verdicts: dict[str, list[Verdict]]
    last_failures: set[str]
    last_agent_id: str | None


def view_of_suite(workspace: Workspace, suite_id: str) -> SuiteView:
    last_run = workspace.history.latest(suite_id)
    return SuiteView(
        cases=cases_of(workspace, suite_id),
        recent_verdicts=workspace.history.recent_verdicts(suite_id),
        last_failures=last_failures(workspace, suite_id),
        last_agent_id=last_run.spec.agent.id if last_run else None,
    )
