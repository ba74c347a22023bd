"""A run, the settings that it was started with, and its results."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from agenttester.domain.agents.agent import Agent, Model
from agenttester.domain.runs.result import CheckVerdict, Outcome, Turn, Verdict
from agenttester.domain.runs.review import REVIEWABLE, Review
from agenttester.domain.suites.case import Case, GraderName, Suite
from agenttester.domain.suites.expansion import names_used
from agenttester.domain.suites.helper import Helper
from agenttester.domain.variables import Variable, in_force


class RunStatus(StrEnum):
    QUEUED = "queued"
    RUNNING = "running"
    PAUSED = "paused"
    FINISHED = "finished"
    STOPPED = "stopped"
    INTERRUPTED = "interrupted"


LIVE = frozenset({RunStatus.QUEUED, RunStatus.RUNNING})
MAX_REPEAT = 100
MAX_RESULTS = 200_000


@dataclass(frozen=True, slots=True, kw_only=True)
class Ceiling:
    """What one start or resumption of a run may spend."""

    max_calls: int | None = None
    max_cost: float | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class RunSpec:
    """The suite, agent and options as they were when a run began. Results hold their own cases."""

    suite: Suite
    agent: Agent
    grader_version: int
    with_pack: bool = False  # The Meaning pack took part in grading.
    model: Model | None = None
    helpers: tuple[Helper, ...] = ()  # The helpers that the run's cases use.
    # The run whose stored answers this run grades again. They are in `Outcome.earlier`.
    regrade_of: int | None = None
    repeat: int = 1  # The attempts at a case have neighbouring positions.
    # Whether the cases were chosen by their earlier results, which would bias a comparison.
    picked: bool = False
    unselected: int = 0  # How many ready cases of the suite were left out.
    recheck_of: int | None = None  # The run whose changed cases it asks again.
    variables: tuple[Variable, ...] = ()  # The run's own, which go before the agent's and suite's.

    def __post_init__(self) -> None:
        # A stored suite leaves out its default grader, and under version 1 that was Words.
        if self.grader_version == 1 and self.suite.grader is GraderName.AUTO:
            object.__setattr__(self, "suite", replace(self.suite, grader=GraderName.WORDS))

    @property
    def all_variables(self) -> list[Variable]:
        """The variables that count in the run: the suite's, the agent's and its own."""
        return list(in_force(self.suite.variables, self.agent.variables, self.variables).values())

    @property
    def secret_variables(self) -> list[Variable]:
        return [variable for variable in self.all_variables if variable.secret]

    def secrets_used_by(self, case: Case) -> set[str]:
        """Return the names of the secret variables that one of the run's cases needs."""
        names = {variable.name for variable in self.secret_variables} - case.values.keys()
        return names and names.intersection(names_used(case, helpers=self.helpers))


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
    mean_seconds: float | None = None  # Over the results that have an answer time.
    pinned: bool = False
    baseline: bool = False  # Whether it is its suite's baseline.
    imported_at: datetime | None = None  # Set where it came from a run file.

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
    # Whether the case is under way. `outcome` then says what holds if the process dies now.
    asking: bool = False
    review: Review | None = None

    @property
    def verdict(self) -> Verdict:
        if self.asking:
            return Verdict.NOT_RUN
        return self.review.verdict if self.review else self.outcome.verdict

    @property
    def score(self) -> int | None:
        if self.overridden:
            return 100 if self.verdict is Verdict.PASSED else 0
        return None if self.asking else self.outcome.score

    @property
    def overridden(self) -> bool:
        return self.review is not None and self.review.verdict is not self.outcome.verdict

    @property
    def can_be_reviewed(self) -> bool:
        return not self.asking and self.outcome.verdict in REVIEWABLE

    @property
    def is_doubtful(self) -> bool:
        """Whether the result is failed or unsure, and so is offered for review."""
        unsure = any(check.verdict is CheckVerdict.UNSURE for check in self.outcome.checks)
        open_ = self.outcome.verdict in (Verdict.FAILED, Verdict.UNDECIDED)
        return self.can_be_reviewed and (open_ or unsure)

    @property
    def own_turns(self) -> tuple[Turn, ...]:
        """Its turns without those of shared steps, unless only those got a reply."""
        steps, turns = self.case.steps, self.outcome.turns
        shared = {number for number, step in enumerate(steps) if step.shared}
        own = tuple(turn for turn in turns if turn.step not in shared) if shared else ()
        return own if any(turn.reply for turn in own) else turns

    @property
    def own_answer(self) -> str:
        """Its answer without the replies to shared steps, such as a login."""
        return Outcome(turns=self.own_turns).answer

    @property
    def ran_to_the_end(self) -> bool:
        last_step = len(self.case.steps) - 1
        return self.outcome.verdict is not Verdict.FLOW_ABORTED and any(
            turn.step == last_step and turn.reply for turn in self.outcome.turns
        )


class PastVerdict(NamedTuple):
    verdict: Verdict
    outdated: bool  # The case's steps have been edited since.


@dataclass(frozen=True, slots=True, kw_only=True)
class PastResult:
    """A case's verdict in one earlier run."""

    run_id: int
    run_name: str
    agent_name: str
    started_at: datetime
    position: int
    verdict: Verdict
    score: int | None
