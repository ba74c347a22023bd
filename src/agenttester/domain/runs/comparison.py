"""Two runs, paired case by case."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from statistics import median

from agenttester.domain.agents.reply import EventType
from agenttester.domain.runs.attempts import Attempts, by_case, pass_rate
from agenttester.domain.runs.confirmation import Confirmation, confirmation_of
from agenttester.domain.runs.result import (
    FAILING,
    GRADED,
    UNANSWERED,
    CheckResult,
    CheckVerdict,
    Verdict,
    verdict_of,
)
from agenttester.domain.runs.run import Result, Run, RunSpec
from agenttester.domain.runs.statistics import PassRate, paired_p, steady_breaks_p
from agenttester.domain.suites.case import Case
from agenttester.domain.suites.expansion import repeated_values, with_values
from agenttester.domain.text import fold

SIGNIFICANCE = 0.05
# The two-sided test calls an unchanged agent worse half of that often, which leaves this half.
BREAKS_SIGNIFICANCE = SIGNIFICANCE / 2
# Below this, even the loss of half of all passes would go unnoticed by the test.
FEWEST_CASES_TO_TELL = 10
_NOT_ABOUT_WORDS = ("max_seconds", "json_path", "custom")


class Change(StrEnum):
    REGRESSED = "regressed"
    FIXED = "fixed"
    CHANGED = "changed"
    SAME = "same"
    ADDED = "added"
    REMOVED = "removed"
    NOT_COMPARABLE = "not_comparable"


@dataclass(frozen=True, slots=True, kw_only=True)
class Pair:
    case: Case
    all_before: Attempts | None
    all_after: Attempts | None
    change: Change
    edited: bool = False  # Whether the case, or a helper that it uses, changed between the runs.
    changed_helpers: tuple[str, ...] = ()
    owed_to_the_grader: bool = False  # The answer is the same, but another grader decided.
    confirmation: Confirmation | None = None  # Set if the case broke or was fixed.

    @property
    def confirmed(self) -> bool | None:
        return self.confirmation.confirmed if self.confirmation else None

    @property
    def flaky(self) -> bool:
        return any(side and side.flaky for side in (self.all_before, self.all_after))

    @property
    def before(self) -> Result | None:
        return self.all_before.worst if self.all_before else None

    @property
    def after(self) -> Result | None:
        return self.all_after.worst if self.all_after else None

    @property
    def graded(self) -> tuple[Attempts, Attempts] | None:
        """The attempts before and after, or None if the significance test cannot use them."""
        before, after = self.all_before, self.all_after
        if before and after and self.change is not Change.NOT_COMPARABLE and before.passes:
            return before, after
        return None

    @property
    def lost_its_pass(self) -> bool:
        """Whether the case had passed, and now has no verdict."""
        if self.before is None or self.after is None:
            return False
        return self.before.verdict is Verdict.PASSED and self.after.verdict not in GRADED

    @property
    def lost_its_pass_uncompared(self) -> bool:
        """Whether the case went from passed to failed, but an edit or a grader may be why."""
        return self.fails_uncompared and bool(self.before and self.before.verdict is Verdict.PASSED)

    @property
    def lost_its_answer(self) -> bool:
        if self.before is None or self.after is None:
            return False
        silent = UNANSWERED | {Verdict.NOT_RUN}
        return self.after.verdict in silent and self.before.verdict not in silent

    @property
    def fails_uncompared(self) -> bool:
        """Whether the case fails now and did not before, yet does not count as broken."""
        return (
            self.change is not Change.REGRESSED
            and (self.after is not None and self.after.verdict in FAILING)
            and (self.before is None or self.before.verdict not in FAILING)
        )

    @property
    def tools_gone(self) -> list[str]:
        """The tools that the agent called in the earlier run, but not in the later one."""
        if self.before is None or self.after is None:
            return []
        return sorted(_tools_called(self.before) - _tools_called(self.after))

    def checks_gone(self, was: CheckVerdict, now: CheckVerdict) -> list[CheckResult]:
        """Return the checks whose verdict changed from `was` to `now`."""
        if self.before is None or self.after is None:
            return []
        earlier = {(c.type, c.expected) for c in self.before.outcome.checks if c.verdict is was}
        return [
            check
            for check in self.after.outcome.checks
            if check.verdict is now and (check.type, check.expected) in earlier
        ]


@dataclass(frozen=True, slots=True, kw_only=True)
class Comparison:
    before: Run
    after: Run
    pairs: tuple[Pair, ...]
    counts: Counter[Change]
    p_value: float  # It is 1 if no significance test was made.
    gain: int  # Passes gained minus passes lost, as the significance test counts them.
    breaks_p_value: float  # Of the steady breaks on their own. It is 1 without repeats.

    @property
    def breaks(self) -> list[Pair]:
        return [pair for pair in self.pairs if pair.change is Change.REGRESSED]

    @property
    def breaks_are_significant(self) -> bool:
        return self.breaks_p_value < BREAKS_SIGNIFICANCE

    @property
    def tested(self) -> bool:
        return not (self.before.spec.picked or self.after.spec.picked)

    @property
    def significantly_worse(self) -> bool:
        return self.significant and self.gain < 0

    @property
    def significant(self) -> bool:
        return self.p_value < SIGNIFICANCE

    @property
    def of_one_run(self) -> bool:
        return is_one_run(self.before, self.after)

    @property
    def of_the_same_answers(self) -> bool:
        before, after = (
            {run.id, run.spec.regrade_of} - {None} for run in (self.before, self.after)
        )
        if self.before.imported_at or self.after.imported_at:
            return False
        return self.before.id != self.after.id and bool(before & after)

    @property
    def graders_differ(self) -> bool:
        return _grader_of(self.before.spec) != _grader_of(self.after.spec)

    @property
    def is_graded_unequally(self) -> bool:
        """Whether the runs have different graders, which could explain changed verdicts."""
        has_verdicts = self.before.count(GRADED) and self.after.count(GRADED)
        return bool(self.graders_differ and has_verdicts and not self.of_the_same_answers)

    @property
    def compares_any(self) -> bool:
        compared = (Change.REGRESSED, Change.FIXED, Change.CHANGED, Change.SAME)
        return any(self.counts[change] for change in compared)

    @property
    def too_few_to_tell(self) -> bool:
        return len(self.graded_cases()) < FEWEST_CASES_TO_TELL and not self.significant

    @property
    def is_inconclusive(self) -> bool:
        """Whether nothing was compared, or a pass was lost that does not count as broken."""
        lost = (pair.lost_its_pass or pair.lost_its_pass_uncompared for pair in self.pairs)
        return not self.compares_any or any(lost)

    @property
    def leaves_doubt(self) -> bool:
        """Whether something may have broken that does not count as broken."""
        return (
            self.of_one_run
            or self.is_inconclusive
            or bool(self.after.spec.unselected or self.after.counts[Verdict.NOT_RUN])
            or any(pair.lost_its_answer or pair.fails_uncompared for pair in self.pairs)
            or bool(self.counts[Change.REGRESSED] and (self.too_few_to_tell or not self.tested))
        )

    def graded_cases(self) -> list[tuple[Attempts, Attempts]]:
        """Return the cases that are comparable and have a verdict in both runs."""
        return [sides for pair in self.pairs if (sides := pair.graded)]

    def pass_rates(self) -> tuple[PassRate, PassRate]:
        graded = self.graded_cases()
        return pass_rate(before for before, _ in graded), pass_rate(after for _, after in graded)

    def median_seconds(self) -> tuple[float, float] | None:
        comparable = [
            (pair.all_before, pair.all_after)
            for pair in self.pairs
            if pair.all_before and pair.all_after and pair.change is not Change.NOT_COMPARABLE
        ]
        if not comparable:
            return None
        before, after = (
            median(result.outcome.seconds or 0.0 for case in side for result in case.results)
            for side in zip(*comparable, strict=True)
        )
        return before, after


def compare(
    before: Run,
    before_results: Iterable[Result],
    after: Run,
    after_results: Iterable[Result],
    asked_again: Iterable[Result] = (),
) -> Comparison:
    earlier = by_case(before_results)
    marks = {before.spec.suite.pass_mark, after.spec.suite.pass_mark}
    helpers = _changed_helpers(before.spec, after.spec)
    pairs = [
        _pair(earlier.pop(case_id, None), attempts, marks, helpers)
        for case_id, attempts in by_case(after_results).items()
    ]
    if _grader_changed_unasked(before, after):
        pairs = [_without_blame_for_the_grader(pair) for pair in pairs]
    pairs += [
        Pair(case=attempts.case, all_before=attempts, all_after=None, change=Change.REMOVED)
        for attempts in earlier.values()
    ]
    again = by_case(asked_again)
    pairs = [_with_confirmation(pair, again.get(pair.case.id)) for pair in pairs]
    passes = [(sides[0].passes, sides[1].passes) for pair in pairs if (sides := pair.graded)]
    gains = [gain_of(*sides) for sides in passes]
    picked = before.spec.picked or after.spec.picked
    return Comparison(
        before=before,
        after=after,
        pairs=tuple(pairs),
        counts=Counter(pair.change for pair in pairs),
        p_value=1.0 if picked else paired_p(gains),
        breaks_p_value=1.0 if picked else steady_breaks_p(passes),
        gain=sum(gains),
    )


def is_one_run(one: Run, other: Run) -> bool:
    """Whether both are the same run. Ids cannot tell, since a run file keeps a foreign id."""
    return len({(run.spec.agent.id, run.started_at, run.ended_at) for run in (one, other)}) == 1


def gain_of(before: Sequence[bool], after: Sequence[bool]) -> int:
    """Return passes gained minus passes lost, over equally many attempts on both sides."""
    return sum(now - was for was, now in zip(before, after, strict=False))


def _with_confirmation(pair: Pair, again: Attempts | None) -> Pair:
    if pair.change not in (Change.REGRESSED, Change.FIXED) or not (sides := pair.graded):
        return pair
    found = confirmation_of(*sides, again, passes_now=pair.change is Change.FIXED)
    return replace(pair, confirmation=found)


def _grader_of(spec: RunSpec) -> tuple[object, ...]:
    judge = spec.model and (spec.model.kind, spec.model.settings)
    return spec.grader_version, spec.with_pack, spec.suite.grader, judge


def _grader_changed_unasked(before: Run, after: Run) -> bool:
    """Whether an update or the Meaning pack changed the grader, and not the user's choice."""
    was, now = before.spec, after.spec
    if was.regrade_of or now.regrade_of or was.suite.grader is not now.suite.grader:
        return False
    return (was.grader_version, was.with_pack) != (now.grader_version, now.with_pack)


def _without_blame_for_the_grader(pair: Pair) -> Pair:
    if pair.change not in (Change.REGRESSED, Change.FIXED):
        return pair
    was, now = (
        {_behaviour(result) for result in side.results} if side else set()
        for side in (pair.all_before, pair.all_after)
    )
    if was != now:
        return pair
    return replace(pair, change=Change.NOT_COMPARABLE, owed_to_the_grader=True)


def _behaviour(result: Result) -> str:
    """Describe what the agent did, in a form that is equal whichever grader judged it."""
    replies = [
        (turn.reply.text.split(), turn.reply.events) for turn in result.outcome.turns if turn.reply
    ]
    measured = [c.verdict for c in result.outcome.checks if c.type in _NOT_ABOUT_WORDS]
    return repr((replies, measured, result.review and result.review.verdict))


def _tools_called(result: Result) -> set[str]:
    replies = (turn.reply for turn in result.outcome.turns if turn.reply)
    return {event.name for reply in replies for event in reply.events_of(EventType.TOOL_CALL)}


def _changed_helpers(before: RunSpec, after: RunSpec) -> set[str]:
    """Return the case-folded names of the helpers that differ between the runs."""
    was, now = ({fold(h.name): (h.kind, h.settings) for h in s.helpers} for s in (before, after))
    return {name for name in was | now if was.get(name) != now.get(name)}


def _pair(
    before: Attempts | None, after: Attempts, pass_marks: set[int], changed_helpers: set[str]
) -> Pair:
    if before is None:
        return Pair(case=after.case, all_before=None, all_after=after, change=Change.ADDED)
    was, now = before.case, after.case
    rewritten = (
        (was.steps, was.values) != (now.steps, now.values)
        and was.test_digest != now.test_digest
        and was.edit_digest != now.edit_digest  # Another agent's or run's variables are no edit.
    )
    helpers = () if rewritten or not changed_helpers else after.case.helper_names
    differing = tuple(sorted(name for name in helpers if fold(name) in changed_helpers))
    edited = rewritten or bool(differing)
    change = Change.NOT_COMPARABLE if edited else _change(before, after)
    if change is Change.FIXED and _owed_to_a_pass_mark(before.worst, after.worst, pass_marks):
        change = Change.NOT_COMPARABLE
    return Pair(
        case=after.case,
        all_before=before,
        all_after=after,
        change=change,
        edited=edited,
        changed_helpers=differing,
    )


def _owed_to_a_pass_mark(before: Result, after: Result, pass_marks: set[int]) -> bool:
    """Whether a case that seems fixed passes only because the pass mark was lowered."""

    def graded(result: Result) -> set[Verdict]:
        if result.overridden or not result.ran_to_the_end:
            return set()
        return {verdict_of(result.outcome.checks, mark) for mark in pass_marks}

    return Verdict.PASSED in graded(before) or Verdict.FAILED in graded(after)


def _change(all_before: Attempts, all_after: Attempts) -> Change:
    before, after = all_before.worst, all_after.worst
    was, now = all_before.share, all_after.share
    if was is None or now is None:
        if {before.verdict, after.verdict} != {Verdict.ANSWERED}:
            return Change.NOT_COMPARABLE
    elif now < was and (was == 1 or now == 0 or was - now >= 0.5):
        return Change.REGRESSED
    elif now > was and after.verdict is Verdict.PASSED:
        return Change.FIXED
    said = before.own_answer, after.own_answer
    as_now = with_values(said[0], repeated_values(*said, before.case, after.case))
    same_words = said[1].split() in (said[0].split(), as_now.split())
    same_route = before.outcome.handed_off == after.outcome.handed_off
    same_verdicts = before.verdict is after.verdict and was == now
    return Change.SAME if same_words and same_route and same_verdicts else Change.CHANGED
