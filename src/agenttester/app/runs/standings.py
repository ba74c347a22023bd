"""Where each suite stands: its latest run, its trend, what broke and what waits for review."""

from dataclasses import dataclass

from agenttester.app.runs.review_queue import review_queue
from agenttester.app.runs.runs import compare_loaded
from agenttester.app.runs.suite_view import run_before
from agenttester.app.workspace.overview import overview_of
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.freeing import free_gradually
from agenttester.domain.runs.run import LIVE, Run
from agenttester.domain.suites.case import Suite
from agenttester.store.run_writer import release_crashed_runs

TREND_RUNS = 10


@dataclass(frozen=True, slots=True, kw_only=True)
class Standing:
    suite: Suite
    cases: int
    runs: tuple[Run, ...]  # The last few, newest first.
    shares: dict[int, float]  # The pass rate of each ended run that has one, oldest first.

    @property
    def latest(self) -> Run | None:
        return self.runs[0] if self.runs else None


@dataclass(frozen=True, slots=True)
class Attention:
    """What a run leaves for the user to look at."""

    waiting: int  # Answers to review.
    broken: int  # Cases that broke since the run before.


def standings(workspace: Workspace) -> list[Standing]:
    """Return the standing of every suite, with the one that was run last at the top."""
    release_crashed_runs(workspace.database)
    overview, history, found = overview_of(workspace), workspace.history, []
    for suite in overview.suites.values():
        runs = history.last_unpicked(suite.id, TREND_RUNS)
        ended = [run.id for run in reversed(runs) if run.status not in LIVE]
        rates = history.pass_rates(suite.id, since=ended[0]) if ended else {}
        shares = {
            run_id: share
            for run_id in ended
            if run_id in rates and (share := rates[run_id].share) is not None
        }
        cases = overview.case_counts.get(suite.id, 0)
        found.append(Standing(suite=suite, cases=cases, runs=tuple(runs), shares=shares))
    return sorted(found, key=lambda standing: -standing.latest.id if standing.latest else 0)


def attention_for(workspace: Workspace, run: Run) -> Attention:
    """Count what waits and what broke. This reads every result, so it is slow for a long run."""
    read = workspace.history.results
    results, broken = list(read(run.id)), 0
    if run.status not in LIVE and (before := run_before(workspace, run)):
        broken = len(compare_loaded(workspace, (before, read(before.id)), (run, results)).breaks)
    waiting = len(review_queue(run, results))
    free_gradually(results)
    return Attention(waiting, broken)
