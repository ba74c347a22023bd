"""A suite's cases, with what its runs say about them."""

from dataclasses import dataclass

from agenttester.app.runs.schedules import staleness
from agenttester.app.runs.selection import last_failures
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.runs.result import INCOMPLETE, Verdict
from agenttester.domain.runs.run import PastVerdict, Run
from agenttester.domain.runs.set_up import is_held_up
from agenttester.domain.suites.case import Case
from agenttester.domain.suites.expansion import expand_all

_RUNS_LOOKED_AT = 30


@dataclass(frozen=True, slots=True, kw_only=True)
class SuiteView:
    cases: list[Case]
    recent_verdicts: dict[str, list[PastVerdict]]  # By the id of a case or of a data row.
    last_failures: set[str]  # A case with data rows has only the ids of its failed rows here.
    last_run: Run | None
    left_in_last_run: int
    staleness: str


def view_of_suite(workspace: Workspace, suite_id: str) -> SuiteView:
    with workspace.reading() as library:
        cases = library.cases_kept(suite_id)
        suite = next((each for each in library.suites() if each.id == suite_id), None)
        helpers = library.helpers()
    ready = expand_all((c for c in cases if not c.draft), suite, (), helpers) if suite else []
    last_run = workspace.history.latest(suite_id)
    return SuiteView(
        cases=cases,
        recent_verdicts=workspace.history.recent_verdicts(suite_id, ready),
        last_failures=last_failures(workspace, suite_id),
        last_run=last_run,
        left_in_last_run=cases_left(workspace, last_run) if last_run else 0,
        staleness=staleness(workspace, suite_id),
    )


def cases_left(workspace: Workspace, run: Run) -> int:
    """Count what resuming the run asks: the cases not run, and those that a set-up held up."""
    may_be_held_up = run.counts[Verdict.ERROR] and not run.spec.regrade_of
    failed = workspace.history.failed_set_ups(run.id) if may_be_held_up else ()
    return run.counts[Verdict.NOT_RUN] + sum(map(is_held_up, failed))


def run_before(workspace: Workspace, run: Run) -> Run | None:
    """Return the earlier run to compare with, skipping runs of only a few cases if possible."""
    source_id = run.spec.regrade_of or run.spec.recheck_of
    if source_id and (source := workspace.history.run(source_id)):
        return source
    latest = earlier = workspace.history.latest(run.spec.suite.id, before=run.id)
    for __ in range(_RUNS_LOOKED_AT):
        if earlier is None:
            break
        done = (earlier.total - earlier.count(INCOMPLETE)) / earlier.spec.repeat
        if 2 * done > run.total / run.spec.repeat and not earlier.spec.picked:
            return earlier
        earlier = workspace.history.latest(run.spec.suite.id, before=earlier.id)
    return latest
