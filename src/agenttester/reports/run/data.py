"""What a report is about: one run, or a run against an earlier one."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from agenttester.analysis.causes.diagnosis import diagnosis_of
from agenttester.analysis.changes.reading import changes_in
from agenttester.analysis.changes.substance import AnswerChange
from agenttester.domain.findings.finding import Finding
from agenttester.domain.runs.assessment import Assessment, Diagnosis, FailureCause, Support
from agenttester.domain.runs.attempts import Attempts, by_case
from agenttester.domain.runs.comparison import Change, Comparison, Pair
from agenttester.domain.runs.result import FAILING, INCOMPLETE, Verdict
from agenttester.domain.runs.run import Result, Run
from agenttester.domain.runs.set_up import SetUpFailure, SetUpTally
from agenttester.domain.suites.case import Case
from agenttester.i18n import in_english

# An untrue answer does more harm than a missing one.
_WORST_CAUSES = (FailureCause.WRONG_INFORMATION, FailureCause.INVENTION)


class Standing(StrEnum):
    """The group that a report puts a case in."""

    NEEDS_WORK = "needs_work"
    NO_VERDICT = "no_verdict"
    UNCHECKED = "unchecked"  # Answered, with no check of its own to say how well.
    PASSED = "passed"


def standing_of(attempts: Attempts) -> Standing:
    verdict = attempts.worst.verdict
    if verdict in FAILING:
        return Standing.NEEDS_WORK
    if verdict in INCOMPLETE:
        return Standing.NO_VERDICT
    is_right = verdict is Verdict.PASSED and not passed_unchecked(attempts.worst)
    return Standing.PASSED if is_right else Standing.UNCHECKED


def passed_unchecked(result: Result) -> bool:
    return result.outcome.passed_unchecked and not result.review


def set_up_failures(entries: Iterable["ReportedCase"]) -> list[SetUpFailure]:
    present = (entry for entry in entries if not entry.pair or entry.pair.after)
    return SetUpTally(each for entry in present for each in entry.attempts.results).failures()


def contradiction_in(attempts: Attempts) -> Assessment | None:
    """Return the first assessment that contradicts the facts, unless the answer is marked good."""
    results = (r for r in attempts.results if not (r.review and r.verdict is Verdict.PASSED))
    found = (turn.assessment for result in results for turn in result.outcome.turns)
    return next((each for each in found if each and each.support is Support.CONTRADICTED), None)


@dataclass(frozen=True, slots=True, kw_only=True)
class ReportedCase:
    """One case of a report."""

    number: int
    attempts: Attempts  # For a removed case, the attempts of the earlier run.
    pair: Pair | None
    diagnosis: Diagnosis | None  # Set if the case needs work or contradicts the facts.
    change: AnswerChange | None = None  # Set by `with_changes`.

    @property
    def case(self) -> Case:
        return self.attempts.case

    @property
    def result(self) -> Result:
        return self.attempts.worst

    @property
    def standing(self) -> Standing:
        return standing_of(self.attempts)

    @property
    def anchor(self) -> str:
        return f"case-{self.number}"

    @property
    def contradiction(self) -> Assessment | None:
        return contradiction_in(self.attempts)

    @property
    def is_faulted_by_tester(self) -> bool:
        """Whether the tester's mark explains the failure better than the diagnosis does."""
        review, found = self.result.review, self.diagnosis
        if not (review and found and review.verdict in FAILING):
            return False
        checked = self.result.outcome.verdict
        guessed = checked not in FAILING and not (self.contradiction or found.by_model)
        known_better = bool(review.note) or checked is Verdict.PASSED
        return found.cause is FailureCause.UNCLEAR or (guessed and known_better)

    @property
    def urgency(self) -> tuple[bool, str, bool, bool, int]:
        """A sort key that puts the most urgent case first."""
        broke = self.pair is not None and self.pair.change is Change.REGRESSED
        grave = self.diagnosis is not None and self.diagnosis.cause in _WORST_CAUSES
        return not self.contradiction, self.case.priority, not broke, not grave, self.number


@dataclass(frozen=True, slots=True)
class FixedFinding:
    """A finding of the earlier run, with those of its cases that are now right."""

    finding: Finding
    keys: tuple[str, ...]
    is_whole: bool  # All its cases are right, and no other case shows it now.


@dataclass(frozen=True, slots=True, kw_only=True)
class Subject:
    run: Run
    comparison: Comparison | None
    entries: list[ReportedCase]  # The cases of `run`, in its order.
    removed: list[ReportedCase]
    currency: str
    # By the id of a regraded run, the run that asked the agent.
    originals: Mapping[int, Run] = field(default_factory=dict)
    fixed: tuple[FixedFinding, ...] = ()
    back_again: frozenset[str] = frozenset()  # The cases whose finding had once been fixed.
    screenshots: Mapping[int, bytes] = field(default_factory=dict)  # By a failed case's number.

    def is_back(self, finding: Finding) -> bool:
        return bool(finding.keys) and self.back_again.issuperset(finding.keys)

    def as_asked(self, run: Run) -> Run:
        """Give a regraded run the time at which its answers were given, and that run's name."""
        first = self.originals.get(run.id, run)
        return replace(run, started_at=first.started_at, name=run.name or first.name)

    @property
    def changes(self) -> dict[str, AnswerChange]:
        return {entry.case.id: entry.change for entry in self.entries if entry.change}

    def with_standing(self, standing: Standing) -> list[ReportedCase]:
        """Return the cases of one standing, the most urgent first."""
        found = (entry for entry in self.entries if entry.standing is standing)
        return sorted(found, key=lambda entry: entry.urgency)

    @property
    def standings(self) -> Counter[Standing]:
        return Counter(entry.standing for entry in self.entries)

    @property
    def runs(self) -> tuple[Run, ...]:
        return (self.comparison.before, self.run) if self.comparison else (self.run,)

    def place_of(self, anchor: str) -> tuple[int, int] | None:
        """Return the run id and the position of the result that a link's anchor points to."""
        for run, entries in ((self.run, self.entries), (self.runs[0], self.removed)):
            if entry := next((entry for entry in entries if entry.anchor == anchor), None):
                return run.id, entry.result.position
        return None


def subject_of_run(run: Run, results: Iterable[Result], currency: str = "$") -> Subject:
    entries = [_entry(n, attempts, None) for n, attempts in enumerate(by_case(results).values(), 1)]
    return Subject(run=run, comparison=None, entries=entries, removed=[], currency=currency)


def subject_of_comparison(comparison: Comparison, currency: str = "$") -> Subject:
    entries, removed = [], []
    for number, pair in enumerate(comparison.pairs, 1):
        if pair.all_after:
            entries.append(_entry(number, pair.all_after, pair))
        elif pair.all_before:
            removed.append(
                ReportedCase(number=number, attempts=pair.all_before, pair=pair, diagnosis=None)
            )
    return Subject(
        run=comparison.after,
        comparison=comparison,
        entries=entries,
        removed=removed,
        currency=currency,
    )


def with_changes(subject: Subject) -> Subject:
    """Add how each answer changed. Call it after masking, since a change quotes parts of words."""
    if subject.comparison is None:
        return subject
    changes = changes_in(subject.comparison)
    entries = [replace(entry, change=changes.get(entry.case.id)) for entry in subject.entries]
    return replace(subject, entries=entries)


def _entry(number: int, attempts: Attempts, pair: Pair | None) -> ReportedCase:
    result, before = attempts.worst, pair.before if pair and not pair.edited else None
    diagnosis = diagnosis_of(result)
    lost_handoff = before and before.outcome.handed_off and not result.outcome.handed_off
    if diagnosis and lost_handoff and not diagnosis.by_model:
        # From one run alone, the rules take this for missing knowledge, which is the wrong advice.
        explanation = in_english("The agent no longer hands the customer over to a person.")
        diagnosis = Diagnosis(cause=FailureCause.OFF_TOPIC, explanation=explanation)
    if diagnosis is None and (found := contradiction_in(attempts)):
        diagnosis = Diagnosis(cause=FailureCause.WRONG_INFORMATION, explanation=found.explanation)
    return ReportedCase(number=number, attempts=attempts, pair=pair, diagnosis=diagnosis)
