"""Tells a failure in shared steps, such as a login, from a failure of the case that uses them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from agenttester.domain.agents.reply import EventType
from agenttester.domain.runs.result import FAILING, Outcome, Turn, Verdict, reply_to
from agenttester.domain.runs.run import Result
from agenttester.domain.suites.case import Case
from agenttester.i18n import _, joined_sentences


def opening_of(case: Case) -> int:
    """Count the shared steps that come before the case's first own step."""
    return next((n for n, step in enumerate(case.steps) if not step.shared), 0)


def failed_attempt(outcome: Outcome) -> list[Turn]:
    """Return the turns of the first step that failed, or else of the last that was reached."""
    attempts = outcome.last_attempts
    return next((turns for turns in attempts if turns[-1].failed), attempts[-1] if attempts else [])


def blaming_the_set_up(case: Case, outcome: Outcome) -> Outcome:
    """Take the verdict from a case that failed in shared steps, unless it has no other steps."""
    outcome = replace(outcome, failed_set_up="")
    if outcome.verdict not in FAILING | {Verdict.ERROR} or all(s.shared for s in case.steps):
        return outcome
    if not (turns := failed_attempt(outcome)) or not (name := case.steps[turns[0].step].shared):
        return outcome
    last = turns[-1]
    if not (last.failed or last.failure or reply_to(turns).events_of(EventType.FLOW_ERROR)):
        return outcome
    text = _("The shared steps “{name}” failed, so this case has no verdict.").format(name=name)
    reason = joined_sentences(text, last.failure.message) if last.failure else text
    return replace(outcome, verdict=Verdict.ERROR, score=None, reason=reason, failed_set_up=name)


def is_held_up(result: Result) -> bool:
    """Whether a resumed run asks the case again: it got a wrong reply before its own steps."""
    outcome = result.outcome
    if result.asking or not (outcome.failed_set_up and outcome.turns):
        return False
    last = outcome.turns[-1]
    return last.step < opening_of(result.case) and not last.failure


@dataclass(frozen=True, slots=True)
class SetUpFailure:
    name: str
    example: Result | None  # The first case in which the shared steps were seen to fail.
    cases: int  # How many are left without a verdict.
    unasked: int  # How many of those were not even begun.


class SetUpTally:
    """Sums up, for each name of shared steps, the results that their failure left undecided."""

    def __init__(self, results: Iterable[Result] = ()) -> None:
        self._results: dict[int, Result] = {}  # By position.
        for result in results:
            self.add(result)

    def add(self, result: Result) -> None:
        """Count a result, in place of any earlier result at the same position."""
        if result.outcome.failed_set_up and not result.asking:
            self._results[result.position] = result
        else:
            self._results.pop(result.position, None)

    @property
    def held_up(self) -> int:
        return sum(map(is_held_up, self._results.values()))

    def failures(self) -> list[SetUpFailure]:
        by_name: dict[str, list[Result]] = {}
        for __, result in sorted(self._results.items()):
            by_name.setdefault(result.outcome.failed_set_up, []).append(result)
        found = []
        for name, results in by_name.items():
            asked = [result for result in results if result.outcome.turns]
            cases = {result.case.id for result in results}
            unasked = cases - {result.case.id for result in asked}
            found.append(SetUpFailure(name, next(iter(asked), None), len(cases), len(unasked)))
        return found
