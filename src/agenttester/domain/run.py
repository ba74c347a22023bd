"""A run: what was frozen when it began, and its results."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from agenttester.domain.agent import Agent, Model
from agenttester.domain.case import Case, Suite
from agenttester.domain.helper import Helper
from agenttester.domain.result import Outcome, Verdict


class RunStatus(StrEnum):
    QUEUED = "queued"
    RUNNING = "running"
    PAUSED = "paused"
    FINISHED = "finished"
    STOPPED = "stopped"
    INTERRUPTED = "interrupted"


LIVE = frozenset({RunStatus.QUEUED, RunStatus.RUNNING})


@dataclass(frozen=True, slots=True, kw_only=True)
class Ceiling:
    """What one start or resumption of a run may spend."""

    max_calls: int | None = None
    max_cost: float | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class RunSpec:
    """Each result holds its own copy of its case; this is the rest of what a run froze."""

    suite: Suite
    agent: Agent
    grader_version: int
    model: Model | None = None
    helpers: tuple[Helper, ...] = ()  # Those that its cases use.


@dataclass(frozen=True, slots=True, kw_only=True)
class Run:
    id: int
    name: str
    spec: RunSpec
    status: RunStatus
    reason: str | None
    started_at: datetime
    ended_at: datetime | None
    counts: Counter[Verdict]
    calls: int
    cost: float

    @property
    def total(self) -> int:
        return self.counts.total()

    def count(self, verdicts: Iterable[Verdict]) -> int:
        return sum(self.counts[verdict] for verdict in verdicts)


@dataclass(frozen=True, slots=True, kw_only=True)
class Result:
    position: int
    case: Case
    outcome: Outcome = Outcome()
    # While it is set, `outcome` is what must be read if the process dies now.
    asking: bool = False
    mark: Verdict | None = None  # A person's verdict.

    @property
    def verdict(self) -> Verdict:
        return Verdict.NOT_RUN if self.asking else self.mark or self.outcome.verdict

    @property
    def score(self) -> int | None:
        if self.mark:
            return 100 if self.mark is Verdict.PASSED else 0
        return None if self.asking else self.outcome.score

    @property
    def can_be_marked(self) -> bool:
        return not self.asking and self.outcome.verdict is Verdict.ANSWERED


@dataclass(frozen=True, slots=True, kw_only=True)
class PastResult:
    """One line of a case's own history."""

    run_id: int
    run_name: str
    agent_name: str
    started_at: datetime
    position: int
    verdict: Verdict
    score: int | None
