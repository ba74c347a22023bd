"""An audit: its buyers' journeys, and what was found in them."""

from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from functools import lru_cache
from typing import Self

import regex

from agenttester.domain.agents.agent import Agent, Model
from agenttester.domain.audits.plan import SCENARIOS, CustomerWords, Plan
from agenttester.domain.findings.finding import Severity
from agenttester.domain.message import Reason
from agenttester.domain.runs.run import LIVE, RunStatus
from agenttester.domain.text import UNSPACED, Span, fold

_WORD = regex.compile(rf"[{UNSPACED}]|[[\p{{L}}\p{{M}}\p{{N}}]--[{UNSPACED}]]+", regex.V1)


class Ending(StrEnum):
    NEXT_STEP = "next_step"
    LEFT = "left"
    IGNORED = "ignored"
    TURN_LIMIT = "turn_limit"
    FLOW_ABORTED = "flow_aborted"
    ERROR = "error"  # A call to the agent did not complete.
    INVALID = "invalid"  # The model did not play the buyer.
    INTERRUPTED = "interrupted"
    UNDER_WAY = "under_way"
    NOT_RUN = "not_run"


COMPLETE = frozenset(
    {Ending.NEXT_STEP, Ending.LEFT, Ending.IGNORED, Ending.TURN_LIMIT, Ending.FLOW_ABORTED}
)


class Stage(StrEnum):
    """The stages of the sales funnel, in order."""

    NOT_ENGAGED = "not_engaged"
    EXPLORING = "exploring"
    COMPARING = "comparing"
    DECIDING = "deciding"
    NEXT_STEP = "next_step"


class Analysis(StrEnum):
    NOT_BEGUN = "not_begun"
    PROPOSING = "proposing"
    PROPOSED = "proposed"
    REVIEWING = "reviewing"
    REVIEWED = "reviewed"
    FAILED = "failed"


@dataclass(frozen=True, slots=True, kw_only=True)
class Memory:
    """What a virtual buyer remembers from one turn to the next."""

    claims: tuple[str, ...] = ()
    concerns: tuple[str, ...] = ()
    readiness: str = ""
    stage: Stage = Stage.EXPLORING


@dataclass(frozen=True, slots=True, kw_only=True)
class VisibleReply:
    """The part of a reply that a customer sees."""

    text: str
    buttons: tuple[str, ...] = ()
    handed_off: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class JourneyTurn:
    said: str
    pressed: bool = False  # Whether `said` is the title of a button that was pressed.
    reply: VisibleReply | None = None
    memory: Memory | None = None  # The buyer's memory after reading the reply.


@dataclass(frozen=True, slots=True, kw_only=True)
class Observation:
    """A problem or a success in one reply. A finding is the observations of one problem."""

    turn: int
    span: Span  # Where the quote stands in the reply. Storing a position keeps the quote exact.
    text: str
    is_problem: bool
    suggestion: str = ""
    severity: Severity = Severity.MAJOR
    fact: str = ""  # The words of the business facts that the quote contradicts, if it does.


class Met(StrEnum):
    YES = "met"
    NO = "not_met"
    CANNOT_TELL = "cannot_tell"


@dataclass(frozen=True, slots=True, kw_only=True)
class Evidence:
    """Where a quote stands in a conversation."""

    turn: int
    span: Span
    by_buyer: bool = False  # Whether it is in the buyer's message, and not in the reply.


@dataclass(frozen=True, slots=True, kw_only=True)
class Score:
    """Whether a journey met a criterion. One that was met always has its evidence."""

    met: Met = Met.CANNOT_TELL
    evidence: Evidence | None = None
    reason: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Group:
    """The observations that the model takes for one problem, or for one strength."""

    # Of each, the position of its journey and its index among that journey's `findings`.
    members: tuple[tuple[int, int], ...]
    title: str = ""
    text: str = ""
    fix: str = ""
    severity: Severity | None = None
    same_as: str = ""  # The id of this finding in the audit whose plan is repeated.


@dataclass(frozen=True, slots=True, kw_only=True)
class Conclusion:
    """What the model made of all the reviewed conversations together."""

    conversations: int = 0  # How many it read.
    summary: str = ""
    groups: tuple[Group, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Journey:
    ending: Ending = Ending.NOT_RUN
    reason: Reason = ""  # Why the conversation or its analysis is incomplete.
    greeting: VisibleReply | None = None
    first_memory: Memory | None = None  # Before the first message.
    turns: tuple[JourneyTurn, ...] = ()
    unsent: str = ""  # The buyer's last words, which the agent never got.
    analysis: Analysis = Analysis.NOT_BEGUN
    proposed: tuple[Observation, ...] = ()  # The analyst's findings before review; never shown.
    findings: tuple[Observation, ...] = ()  # Those that the review upheld.
    misquoted: int = 0
    # The analyst's scores. Read them through `score` and `next_step`, which wait for the review.
    criteria_scores: tuple[Score, ...] = ()
    step_score: Score = Score()

    @property
    def complete(self) -> bool:
        return self.ending in COMPLETE

    @property
    def reviewed(self) -> bool:
        return self.complete and (self.analysis is Analysis.REVIEWED or not self.turns)

    @property
    def awaits_analysis(self) -> bool:
        open_ = self.analysis in (Analysis.NOT_BEGUN, Analysis.PROPOSED)
        return self.complete and bool(self.turns) and open_

    @property
    def memories(self) -> list[Memory]:
        found = (self.first_memory, *(turn.memory for turn in self.turns))
        return [memory for memory in found if memory]

    @property
    def next_step(self) -> Score:
        """Whether the conversation shows that the buyer took a next step."""
        return self.step_score if self.reviewed else Score()

    @property
    def took_next_step(self) -> bool:
        return self.next_step.met is Met.YES

    @property
    def was_misled(self) -> bool:
        """Whether the buyer was told something that contradicts the business facts."""
        return any(problem.fact for problem in self.problems)

    @property
    def claimed_stage(self) -> Stage:
        """The stage by the buyer's own account."""
        return Stage.NEXT_STEP if self.ending is Ending.NEXT_STEP else self._remembered_stage

    @property
    def stage(self) -> Stage:
        """The stage reached. The last one takes evidence, whatever the buyer claimed."""
        return Stage.NEXT_STEP if self.took_next_step else self._remembered_stage

    @property
    def _remembered_stage(self) -> Stage:
        return self.memories[-1].stage if self.turns and self.memories else Stage.NOT_ENGAGED

    @property
    def problems(self) -> list[Observation]:
        return [finding for finding in self.findings if finding.is_problem]

    def reply_text(self, turn: int) -> str:
        reply = self.turns[turn].reply
        return reply.text if reply else ""

    def score(self, criterion: int) -> Score:
        """Return the score on the goal's criterion with this index."""
        scored = self.reviewed and criterion < len(self.criteria_scores)
        return self.criteria_scores[criterion] if scored else Score()

    def text_of(self, cited: Observation | Evidence) -> str:
        """Return the whole message in which a quote stands."""
        by_buyer = isinstance(cited, Evidence) and cited.by_buyer
        return self.turns[cited.turn].said if by_buyer else self.reply_text(cited.turn)

    def quote(self, cited: Observation | Evidence) -> str:
        """Return a quote as it was sent, with its markup."""
        return self.text_of(cited)[slice(*cited.span)]

    def settled(self) -> Self:
        """Return the journey as it stands once its process has stopped working on it.

        A call with an unknown outcome is marked so that it is never repeated.
        """
        if self.ending is Ending.UNDER_WAY:
            return replace(self, ending=Ending.INTERRUPTED)
        if self.analysis in (Analysis.PROPOSING, Analysis.REVIEWING):
            return replace(self, analysis=Analysis.FAILED)
        return self


@dataclass(frozen=True, slots=True, kw_only=True)
class Spent:
    calls: int = 0
    cost: float = 0.0

    def plus(self, calls: int, cost: float) -> "Spent":
        return Spent(calls=self.calls + calls, cost=max(0.0, self.cost + cost))


@dataclass(frozen=True, slots=True, kw_only=True)
class Audit:
    """An audit with its plan and journeys. Until launch it is a draft that can be edited."""

    id: int = 0
    agent: Agent
    model: Model
    started_at: datetime
    ended_at: datetime | None = None
    status: RunStatus = RunStatus.PAUSED
    reason: Reason = ""
    launched: bool = False
    pinned: bool = False
    repeat_of: int | None = None  # The audit whose plan it took over.
    # Given for this audit's goal, in place of the agent's own. They stay after launch, so that a
    # client's report can leave out whatever repeats them.
    instructions: str = ""
    # Customers' messages for drafting the plan. They are kept only until launch.
    words: CustomerWords = field(default_factory=CustomerWords)
    revealed: tuple[tuple[str, str], ...] = ()  # What the platform said of its configuration.
    plan: Plan = field(default_factory=Plan)
    unanswered: tuple[str, ...] = ()  # Parts of the plan whose call is under way, or was cut off.
    journeys: tuple[Journey, ...] = (Journey(),) * SCENARIOS
    conclusion: Conclusion = Conclusion()
    # How many conversations the last call for a conclusion covered, whether or not it was answered.
    conclusion_asked: int = 0
    agent_spent: Spent = Spent()
    model_spent: Spent = Spent()

    @property
    def live(self) -> bool:
        return self.status in LIVE

    @property
    def completed(self) -> int:
        return sum(journey.complete for journey in self.journeys)

    @property
    def unreviewed(self) -> int:
        return sum(journey.complete and not journey.reviewed for journey in self.journeys)

    @property
    def analysed(self) -> bool:
        """Whether the analysis has finished for at least one conversation with a reply."""
        return bool(self.analysed_count)

    @property
    def analysed_count(self) -> int:
        return sum(journey.reviewed and bool(journey.turns) for journey in self.journeys)

    @property
    def summary(self) -> str:
        """The model's summary. It is empty unless it covers every analysed conversation."""
        current = self.conclusion.conversations == self.analysed_count
        return self.conclusion.summary if current else ""

    @property
    def awaits_conclusion(self) -> bool:
        return self.status is not RunStatus.FINISHED and self.conclusion_asked < self.analysed_count

    @property
    def can_go_on(self) -> bool:
        return bool(self.work_left) or self.awaits_conclusion

    @property
    def misquoted(self) -> int:
        return sum(journey.misquoted for journey in self.journeys)

    @property
    def partial(self) -> bool:
        return not (self.analysed and all(journey.reviewed for journey in self.journeys))

    @property
    def work_left(self) -> list[int]:
        """The positions of the journeys that still need a call that was never made."""
        return [
            position
            for position, journey in enumerate(self.journeys)
            if journey.ending is Ending.NOT_RUN or journey.awaits_analysis
        ]

    @property
    def funnel(self) -> Counter[Stage]:
        return Counter(journey.stage for journey in self.journeys if journey.complete)

    def tally(self, criterion: int) -> Counter[Met]:
        """Count the completed journeys by their score on the criterion with this index."""
        return Counter(j.score(criterion).met for j in self.journeys if j.complete)

    def findings(self, *, problems: bool) -> list[tuple[int, Observation]]:
        """Return the problems or the successes, each with the position of its scenario."""
        return [
            (position, each)
            for position in range(len(self.journeys))
            for each in self.observations_in(position)
            if each.is_problem == problems
        ]

    def observations_in(self, position: int) -> list[Observation]:
        """Return a journey's observations, without praise for words criticised anywhere."""
        journey = self.journeys[position]
        criticised = [_words(j.quote(each)) for j in self.journeys for each in j.problems]

        def is_criticised(praise: Observation) -> bool:
            words = _words(journey.quote(praise))
            return any(words in other or other in words for other in criticised) or any(
                overlap(praise, problem) for problem in journey.problems
            )

        return [each for each in journey.findings if each.is_problem or not is_criticised(each)]

    def with_journey(self, position: int, journey: Journey) -> Self:
        journeys = (*self.journeys[:position], journey, *self.journeys[position + 1 :])
        return replace(self, journeys=journeys)

    def settled(self) -> Self:
        return replace(self, journeys=tuple(journey.settled() for journey in self.journeys))


def overlap(one: Observation | Evidence, other: Observation) -> bool:
    """Whether two quotes from one conversation's replies share any of their text."""
    start, end = max(one.span[0], other.span[0]), min(one.span[1], other.span[1])
    return one.turn == other.turn and start < end


@lru_cache(maxsize=512)
def _words(quote: str) -> str:
    """Return only the quote's words, each between spaces, so that a part is found as a whole."""
    return f" {' '.join(_WORD.findall(fold(quote)))} "
