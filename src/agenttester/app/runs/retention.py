"""Which runs are removed when the user has set a retention period, and which never are."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from enum import StrEnum

from agenttester.app.runs.runs import delete_run
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.result import UNANSWERED, Verdict
from agenttester.domain.runs.run import LIVE, Run
from agenttester.domain.suites.expansion import result_count

OFFERED_DAYS = (30, 90, 365)


class KeepReason(StrEnum):
    BASELINE = "baseline"
    PINNED = "pinned"
    REVIEWED = "reviewed"
    REPORTED = "reported"
    LATEST = "latest"


def expiries(workspace: Workspace, runs: Sequence[Run]) -> dict[int, datetime | KeepReason]:
    """Return when each run expires, or why it is kept. It is empty without a retention period.

    `runs` must be all of the workspace's runs, newest first.
    """
    if not (days := workspace.settings().keep_runs_days):
        return {}
    reviewed, latest = workspace.history.reviewed_run_ids(), _latest_ids(workspace, runs)
    with workspace.reading() as library:
        reported = {id_ for draft in library.report_drafts() for id_ in draft.subject.run_ids}

    def expiry(run: Run) -> datetime | KeepReason:
        reasons = {
            KeepReason.BASELINE: run.baseline,
            KeepReason.PINNED: run.pinned,
            KeepReason.REVIEWED: run.id in reviewed,
            KeepReason.REPORTED: run.id in reported,
            KeepReason.LATEST: run.id in latest or run.status in LIVE,
        }
        since = run.imported_at or run.ended_at or run.started_at
        return next((why for why, holds in reasons.items() if holds), since + timedelta(days))

    return {run.id: expiry(run) for run in runs}


def expired_runs(workspace: Workspace) -> set[int]:
    if not workspace.settings().keep_runs_days:
        return set()
    now, found = datetime.now(UTC), expiries(workspace, workspace.history.runs())
    return {id_ for id_, when in found.items() if isinstance(when, datetime) and when <= now}


def remove_runs(workspace: Workspace, run_ids: Iterable[int]) -> None:
    for run_id in run_ids:
        with suppress(RefusedError):  # Another process is working on it; it can go next time.
            delete_run(workspace, run_id)


def _latest_ids(workspace: Workspace, runs: Sequence[Run]) -> set[int]:
    """Return the ids of each suite's last run and last full run, so a re-test displaces neither."""
    own = [run for run in runs if not run.imported_at]
    found = {
        run_id
        for group in (runs, own)
        for run_id in {run.spec.suite.id: run.id for run in reversed(group)}.values()
    }
    answered = defaultdict(list)
    for run in own:
        if not run.spec.picked and run.count(UNANSWERED | {Verdict.NOT_RUN}) < run.total:
            answered[run.spec.suite.id].append(run)
    with workspace.reading() as library:
        for suite_id, group in answered.items():
            ready = result_count(case for case in library.cases(suite_id) if not case.draft)
            found.add(_fullest(group, ready).id)
    return found


def _fullest(runs: Sequence[Run], ready_cases: int) -> Run:
    """Return the newest run that asked all the suite's cases, or else the one that asked most."""

    def asked(run: Run) -> int:
        return min(ready_cases, (run.total - run.counts[Verdict.NOT_RUN]) // run.spec.repeat)

    return max(runs, key=asked)
