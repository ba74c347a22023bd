"""The state of a run on its page: loaded once, then kept up to date by the engine's events."""

import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Self

from agenttester.app.runs.open_verdicts import open_steps
from agenttester.domain.runs.attempts import Attempts
from agenttester.domain.runs.identical_replies import ReplyTally
from agenttester.domain.runs.result import CheckVerdict, Verdict
from agenttester.domain.runs.run import LIVE, Result, Run
from agenttester.domain.runs.set_up import SetUpTally
from agenttester.domain.suites.case import GraderName
from agenttester.engine.run.events import ResultsSaved, RunEvent, StatusChanged, Waiting

_ANSWERS_FOR_A_FORECAST = 3


class RunState:
    def __init__(self, run: Run, results: list[Result]) -> None:
        self.results = results
        # Recounted, since the run may have advanced between loading it and loading its results.
        self.run = replace(
            run,
            counts=Counter(result.verdict for result in results),
            calls=sum(result.outcome.calls for result in results),
            cost=sum(result.outcome.cost for result in results),
        )
        self.waits: dict[int, tuple[float, str]] = {}  # By position: until when, and why.
        # Sets of positions, updated as results arrive, since the page counts them on every event.
        self.against_the_facts: set[int] = set()
        self.with_check_errors: set[int] = set()
        self.unsure: set[int] = set()  # A model or the Meaning pack could still settle these.
        self.fallen_back: set[int] = set()  # The model failed on them, and another grader stood in.
        self.flaky: set[int] = set()  # Numbers of cases, not positions.
        self.replies = ReplyTally()
        self.set_ups = SetUpTally()
        self.rows = results[:: run.spec.repeat]  # The worst attempt at each case.
        for result in results:
            self._classify(result)
        for first in results[:: run.spec.repeat]:
            self._sum_up_case(first)
        self.row_counts = Counter(row.verdict for row in self.rows)
        self._asked_at: dict[int, float] = {}
        self._since = time.monotonic()
        self._finished_since = 0

    @property
    def live(self) -> bool:
        return self.run.status in LIVE

    @property
    def done(self) -> int:
        return self.run.total - self.run.counts[Verdict.NOT_RUN]

    @property
    def unasked_after_set_up(self) -> int:
        """How many rows were not asked because their set-up had failed."""
        unasked = (row for row in self.rows if row.outcome.failed_set_up)
        return sum(row.verdict is Verdict.NOT_RUN for row in unasked)

    def keep_timing_of(self, earlier: Self) -> None:
        """Take over the waits and timings of the state that this one replaces."""
        self.waits, self._asked_at = earlier.waits, earlier._asked_at
        self._since, self._finished_since = earlier._since, earlier._finished_since

    def case_number(self, position: int) -> int:
        return position // self.run.spec.repeat

    def attempts_at(self, position: int) -> Attempts:
        """Return the results of every repeat of the case at this position."""
        first = position - position % self.run.spec.repeat
        return Attempts(tuple(self.results[first : first + self.run.spec.repeat]))

    def seconds_asking(self, position: int) -> float:
        return time.monotonic() - self._asked_at.get(position, self._since)

    def seconds_left(self) -> float | None:
        if not self.live or self._finished_since < _ANSWERS_FOR_A_FORECAST:
            return None
        pace = (time.monotonic() - self._since) / self._finished_since
        return pace * self.run.counts[Verdict.NOT_RUN]

    def apply(self, events: Iterable[RunEvent]) -> None:
        for event in events:
            match event:
                case ResultsSaved():
                    self._replace_results(event.results)
                case Waiting():
                    self.waits[event.position] = (time.monotonic() + event.seconds, event.why)
                case StatusChanged():
                    self.run = replace(self.run, status=event.status, reason=event.reason)

    def _classify(self, result: Result) -> None:
        self.replies.add(result)
        self.set_ups.add(result)
        outcome, undecided = result.outcome, result.verdict is Verdict.UNDECIDED
        for positions, belongs in (
            (self.unsure, undecided and open_steps(result, GraderName.JUDGE)),
            (self.fallen_back, outcome.fallback_cause),
            (self.against_the_facts, outcome.contradicts_the_facts),
            (self.with_check_errors, any(c.verdict is CheckVerdict.ERROR for c in outcome.checks)),
        ):
            (positions.add if belongs else positions.discard)(result.position)

    def _sum_up_case(self, result: Result) -> None:
        number, attempts = self.case_number(result.position), self.attempts_at(result.position)
        self.rows[number] = attempts.worst
        (self.flaky.add if attempts.flaky else self.flaky.discard)(number)

    def _replace_results(self, results: Iterable[Result]) -> None:
        counts, calls, cost = self.run.counts.copy(), self.run.calls, self.run.cost
        for result in results:
            position = result.position
            old, self.results[position] = self.results[position], result
            self._classify(result)
            self.row_counts[self.rows[self.case_number(position)].verdict] -= 1
            self._sum_up_case(result)
            self.row_counts[self.rows[self.case_number(position)].verdict] += 1
            counts[old.verdict] -= 1
            counts[result.verdict] += 1
            calls += result.outcome.calls - old.outcome.calls
            cost += result.outcome.cost - old.outcome.cost
            self.waits.pop(position, None)
            if result.asking:
                self._asked_at.setdefault(position, time.monotonic())
            elif old.verdict is Verdict.NOT_RUN:
                self._asked_at.pop(position, None)
                self._finished_since += 1
        self.run = replace(self.run, counts=counts, calls=calls, cost=max(0.0, cost))
