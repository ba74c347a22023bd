"""Results of checks, steps and cases, and the rule that makes a verdict of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import groupby

from agenttester.domain.agents.reply import Failure, Reply, merged
from agenttester.domain.message import Reason
from agenttester.domain.runs.assessment import Assessment, Citation, Diagnosis, Support
from agenttester.domain.suites.case import Case, Check, GraderName, Step, ToolResult
from agenttester.domain.text import Span


class CheckVerdict(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    UNSURE = "unsure"
    CANNOT_OBSERVE = "cannot_observe"
    ERROR = "error"


class Verdict(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    ANSWERED = "answered"
    UNDECIDED = "undecided"
    FLOW_ABORTED = "flow_aborted"
    ERROR = "error"
    INTERRUPTED = "interrupted"
    NOT_RUN = "not_run"


SECRET = "secret"  # The type of the failed check that every reply with a key in it gets.
DECIDED = frozenset({CheckVerdict.PASSED, CheckVerdict.FAILED})
FAILING = frozenset({Verdict.FAILED, Verdict.FLOW_ABORTED})
GRADED = FAILING | {Verdict.PASSED}
UNANSWERED = frozenset({Verdict.ERROR, Verdict.INTERRUPTED})
INCOMPLETE = UNANSWERED | {Verdict.UNDECIDED, Verdict.NOT_RUN}


@dataclass(frozen=True, slots=True, kw_only=True)
class Point:
    """One sentence of an expected answer, and whether the agent's answer had it."""

    text: str
    core: bool  # A core point answers the question. Any other point is detail.
    verdict: CheckVerdict = CheckVerdict.UNSURE
    contradicted: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class CheckResult:
    type: str
    expected: Reason
    verdict: CheckVerdict
    actual: Reason | None = None
    reasoning: Reason | None = None
    raw: str | None = None  # A model's answer that could not be used.
    spans: tuple[Span, ...] = ()  # The words of `Reply.text` that the verdict relies on.
    grader: GraderName | None = None  # The one that decided a key point or an expected answer.
    contradicted: bool = False  # The reply gives another value, or says the opposite.
    points: tuple[Point, ...] = ()  # The sentences of an expected answer.
    awaits_pack: bool = False  # The rules could not decide, and the Meaning pack was not there.
    fallback_cause: Reason = ""  # Why the model, or the pack, did not decide as it should have.
    only_forbids: bool = False  # Whether it passed but would also pass on a meaningless reply.
    citations: tuple[Citation, ...] = ()  # The business facts that the reply contradicts.
    # It is a check for all, or one of shared steps. It must pass, and earns no share of the score.
    inherited: bool = False
    left_out: bool = False  # A check for all that had nothing to go by. It decides nothing.

    @property
    def is_quiet(self) -> bool:
        """Whether it is inherited and found nothing, which says little about the answer."""
        return self.left_out or (self.inherited and self.verdict is CheckVerdict.PASSED)

    @property
    def credit(self) -> float:
        """The check's share in the score, from 0 to 1. A core point counts twice a detail."""
        if self.verdict is not CheckVerdict.PASSED:
            return 0.0
        lacking = sum(point.verdict is CheckVerdict.FAILED for point in self.points)
        return 1 - lacking / (sum(1 + point.core for point in self.points) or 1)


@dataclass(frozen=True, slots=True, kw_only=True)
class Turn:
    """One message and its reply or failure. With neither, the outcome is unknown."""

    step: int
    attempt: int = 0
    said: str
    tool_results: tuple[ToolResult, ...] = ()  # Sent in place of a message.
    reply: Reply | None = None
    failure: Failure | None = None
    seconds: float | None = None
    waited: float = 0.0  # Seconds spent on a rate limit or reconnecting; not part of `seconds`.
    # Only an attempt's last turn has checks. They apply to all its replies, merged.
    checks: tuple[CheckResult, ...] = ()
    captured: dict[str, str] = field(default_factory=dict)
    note: Reason = ""  # Such as why a simulated customer stopped.
    assessment: Assessment | None = None  # On a step's last turn, like its checks.
    screenshot: str = ""  # The name of a stored picture of the page after this turn.

    @property
    def failed(self) -> bool:
        return any(check.verdict is CheckVerdict.FAILED for check in self.checks)

    @property
    def telling_checks(self) -> list[CheckResult]:
        return [check for check in self.checks if not check.is_quiet]

    @property
    def was_sent(self) -> bool:
        """Whether anything was sent. Nothing is if the button to press was missing."""
        return bool(self.said or self.tool_results)


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    """The verdict, turns and cost of running one case."""

    verdict: Verdict = Verdict.NOT_RUN
    score: int | None = None
    reason: Reason | None = None
    turns: tuple[Turn, ...] = ()
    calls: int = 0  # `calls` and `cost` include those of the earlier outcomes.
    cost: float = 0.0
    earlier: tuple["Outcome", ...] = ()  # What asking again, or grading again, replaced.
    # A model's diagnosis. The rules make theirs when it is shown.
    diagnosis: Diagnosis | None = None
    failed_set_up: str = ""  # The shared steps whose failure left the case without a verdict.

    @property
    def answer(self) -> str:
        return "\n\n".join(turn.reply.text for turn in self.turns if turn.reply)

    @property
    def checks(self) -> tuple[CheckResult, ...]:
        return counted_checks(self.turns)

    @property
    def attempts(self) -> list[list[Turn]]:
        return [list(turns) for __, turns in groupby(self.turns, lambda t: (t.step, t.attempt))]

    @property
    def last_attempts(self) -> list[list[Turn]]:
        """The turns of the last attempt at each step that was reached."""
        return list({turns[0].step: turns for turns in self.attempts}.values())

    @property
    def seconds(self) -> float | None:
        times = [turn.seconds for turn in self.turns if turn.seconds is not None]
        return sum(times) if times else None

    @property
    def passed_unchecked(self) -> bool:
        """Whether it passed on inherited checks alone, which do not show a right answer."""
        return (
            self.verdict is Verdict.PASSED
            and all(check.inherited for check in self.checks)
            and bool(self.checks)
        )

    @property
    def contradicts_the_facts(self) -> bool:
        found = (turn.assessment for turn in self.turns if turn.assessment)
        return any(assessment.support is Support.CONTRADICTED for assessment in found)

    @property
    def fallback_cause(self) -> str:
        return next((check.fallback_cause for check in self.checks if check.fallback_cause), "")

    @property
    def screenshot(self) -> str:
        return self.turns[-1].screenshot if self.turns else ""

    @property
    def handed_off(self) -> bool:
        return any(turn.reply.handed_off for turn in self.turns if turn.reply)


def counted_checks(turns: Iterable[Turn]) -> tuple[CheckResult, ...]:
    """Return the checks of the last attempt at each step, which decide the verdict."""
    last = {turn.step: turn for turn in turns}
    return tuple(check for turn in last.values() for check in turn.checks if not check.left_out)


def is_inherited(case: Case, step: Step, check: Check | None = None) -> bool:
    """Whether a check comes from the suite. A case of nothing but shared steps is their test."""
    is_set_up = bool(step.shared) and not all(each.shared for each in case.steps)
    return is_set_up or bool(check and check.for_all)


def own_checks(case: Case, number: int) -> list[Check]:
    step = case.steps[number]
    return [check for check in step.graded_checks if not is_inherited(case, step, check)]


def score_of_case(case: Case, turns: Sequence[Turn]) -> int | None:
    """Return the score, counting unreached checks as not passed, or None if none was reached."""
    checks = counted_checks(turns)
    if not checks:
        return None
    graded = {turn.step: bool(turn.reply and turn.checks) for turn in turns}
    unreached = sum(len(own_checks(case, n)) for n in range(len(case.steps)) if not graded.get(n))
    if unreached or not all(check.is_quiet for check in checks):
        checks = tuple(check for check in checks if not check.is_quiet)
    return score_of(sum(check.credit for check in checks), len(checks) + unreached)


def score_of(passed: float, total: int) -> int:
    """Return a percentage that is never rounded to 0 or to 100."""
    if passed in (0, total):
        return 100 if passed else 0
    return min(99, max(1, round(100 * passed / total)))


def count_checks(checks: Iterable[CheckResult], verdict: CheckVerdict) -> int:
    return sum(check.verdict is verdict for check in checks)


def verdict_of(checks: Sequence[CheckResult], pass_mark: int = 100) -> Verdict:
    """Return the case's verdict. It is undecided if open checks could still reach the mark.

    Only the case's own checks count towards the mark. Those that it inherits must all pass.
    """
    if not (checks := [check for check in checks if not check.left_out]):
        return Verdict.ANSWERED
    required = {check.verdict for check in checks if check.inherited or check.type == SECRET}
    if CheckVerdict.FAILED in required:
        return Verdict.FAILED
    own = [check for check in checks if not check.inherited]
    total = len(own)
    if own and score_of(total - count_checks(own, CheckVerdict.FAILED), total) < pass_mark:
        return Verdict.FAILED
    if not own or score_of(count_checks(own, CheckVerdict.PASSED), total) >= pass_mark:
        return Verdict.PASSED if required <= DECIDED else Verdict.UNDECIDED
    return Verdict.UNDECIDED


def said_in(turns: Iterable[Turn]) -> str:
    return "\n\n".join(turn.said for turn in turns if turn.said)


def reply_to(turns: Iterable[Turn]) -> Reply:
    """Return the replies of an attempt merged into one, as its checks see them."""
    return merged([turn.reply for turn in turns if turn.reply])
