"""Two runs, paired case by case."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from statistics import median

from agenttester.domain.case import Case
from agenttester.domain.result import (
    FAILING,
    GRADED,
    INCOMPLETE,
    UNANSWERED,
    CheckVerdict,
    Verdict,
    verdict_of,
)
from agenttester.domain.run import Result, Run, RunSpec
from agenttester.domain.statistics import mcnemar_p
from agenttester.domain.text import fold

SIGNIFICANCE = 0.05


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
    before: Result | None
    after: Result | None
    change: Change
    edited: bool = False  # The case itself, or a helper that it uses.
    changed_helpers: tuple[str, ...] = ()

    @property
    def lost_its_pass(self) -> bool:
        """It had passed, and now has no verdict."""
        if self.before is None or self.after is None:
            return False
        return self.before.verdict is Verdict.PASSED and self.after.verdict not in GRADED

    @property
    def lost_its_answer(self) -> bool:
        if self.before is None or self.after is None:
            return False
        silent = UNANSWERED | {Verdict.NOT_RUN}
        return self.after.verdict in silent and self.before.verdict not in silent

    @property
    def fails_uncompared(self) -> bool:
        """It fails now and did not before, yet does not count as broken."""
        return (
            self.change is not Change.REGRESSED
            and (self.after is not None and self.after.verdict in FAILING)
            and (self.before is None or self.before.verdict not in FAILING)
        )

    def checks_gone(self, was: CheckVerdict, now: CheckVerdict) -> list[str]:
        """What the checks expected that went from one verdict to another."""
        if self.before is None or self.after is None:
            return []
        earlier = {(c.type, c.expected) for c in self.before.outcome.checks if c.verdict is was}
        return [
            check.expected
            for check in self.after.outcome.checks
            if check.verdict is now and (check.type, check.expected) in earlier
        ]


@dataclass(frozen=True, slots=True, kw_only=True)
class Comparison:
    before: Run
    after: Run
    pairs: tuple[Pair, ...]
    counts: Counter[Change]
    p_value: float

    @property
    def significant(self) -> bool:
        return self.p_value < SIGNIFICANCE

    @property
    def of_the_same_answers(self) -> bool:
        before, after = (
            {run.id, run.spec.regrade_of} - {None} for run in (self.before, self.after)
        )
        return self.before.id != self.after.id and bool(before & after)

    def graded_results(self) -> list[tuple[Result, Result]]:
        """The pairs that the test rests on: comparable, with a verdict on both sides."""
        return [
            (pair.before, pair.after)
            for pair in self.pairs
            if pair.before and pair.after and pair.change is not Change.NOT_COMPARABLE
            if pair.before.verdict in GRADED and pair.after.verdict in GRADED
        ]

    def median_seconds(self) -> tuple[float, float] | None:
        times = [
            (pair.before.outcome.seconds or 0.0, pair.after.outcome.seconds or 0.0)
            for pair in self.pairs
            if pair.before and pair.after and pair.change is not Change.NOT_COMPARABLE
        ]
        if not times:
            return None
        return median(before for before, _ in times), median(after for _, after in times)


def compare(
    before: Run, before_results: Iterable[Result], after: Run, after_results: Iterable[Result]
) -> Comparison:
    earlier = {result.case.id: result for result in before_results}
    marks = {before.spec.suite.pass_mark, after.spec.suite.pass_mark}
    helpers = _changed_helpers(before.spec, after.spec)
    pairs = [
        _pair(earlier.pop(result.case.id, None), result, marks, helpers) for result in after_results
    ]
    pairs += [
        Pair(case=result.case, before=result, after=None, change=Change.REMOVED)
        for result in earlier.values()
    ]
    counts = Counter(pair.change for pair in pairs)
    p_value = mcnemar_p(counts[Change.REGRESSED], counts[Change.FIXED])
    return Comparison(
        before=before, after=after, pairs=tuple(pairs), counts=counts, p_value=p_value
    )


def _changed_helpers(before: RunSpec, after: RunSpec) -> set[str]:
    """The folded names of helpers that the runs do not hold alike."""
    was, now = ({fold(h.name): (h.kind, h.settings) for h in s.helpers} for s in (before, after))
    return {name for name in was | now if was.get(name) != now.get(name)}


def _pair(
    before: Result | None, after: Result, pass_marks: set[int], changed_helpers: set[str]
) -> Pair:
    if before is None:
        return Pair(case=after.case, before=None, after=after, change=Change.ADDED)
    rewritten = (
        before.case.steps != after.case.steps and before.case.test_digest != after.case.test_digest
    )
    helpers = () if rewritten or not changed_helpers else after.case.helper_names
    differing = tuple(sorted(name for name in helpers if fold(name) in changed_helpers))
    edited = rewritten or bool(differing)
    change = Change.NOT_COMPARABLE if edited else _change(before, after)
    if change is Change.FIXED and _owed_to_a_pass_mark(before, after, pass_marks):
        change = Change.NOT_COMPARABLE
    return Pair(
        case=after.case,
        before=before,
        after=after,
        change=change,
        edited=edited,
        changed_helpers=differing,
    )


def _owed_to_a_pass_mark(before: Result, after: Result, pass_marks: set[int]) -> bool:
    """The mark has no say over a case that stopped early, or that a person decided."""

    def graded(result: Result) -> set[Verdict]:
        if result.overridden or not result.ran_to_the_end:
            return set()
        return {verdict_of(result.outcome.checks, mark) for mark in pass_marks}

    return Verdict.PASSED in graded(before) or Verdict.FAILED in graded(after)


def _change(before: Result, after: Result) -> Change:
    was, now = before.verdict, after.verdict
    if was in INCOMPLETE or now in INCOMPLETE or (was in GRADED) != (now in GRADED):
        return Change.NOT_COMPARABLE
    if was is Verdict.PASSED and now in FAILING:
        return Change.REGRESSED
    if was in FAILING and now is Verdict.PASSED:
        return Change.FIXED
    same_words = before.outcome.answer.split() == after.outcome.answer.split()
    same_route = before.outcome.handed_off == after.outcome.handed_off
    return Change.SAME if same_words and same_route and was is now else Change.CHANGED
