"""A finding: one problem of an agent, with the places in which it was found."""

from dataclasses import dataclass
from enum import StrEnum

from agenttester.domain.message import Reason


class Severity(StrEnum):
    CRITICAL = "critical"
    MAJOR = "major"
    MINOR = "minor"

    @property
    def rank(self) -> int:
        """The place in a list that starts with the worst."""
        return list(Severity).index(self)


class Status(StrEnum):
    """What the user says has been done about a finding. Only a run can show it fixed."""

    NEW = "new"
    REPORTED = "reported"
    IN_PROGRESS = "in_progress"
    WONT_FIX = "wont_fix"


class State(StrEnum):
    """What the runs say of a finding."""

    OPEN = "open"
    FIXED = "fixed"
    BACK = "back"


@dataclass(frozen=True, slots=True, kw_only=True)
class Words:
    """What is proposed for a finding that has just one case, and how to word it among others."""

    title: Reason
    text: Reason = ""
    fix: Reason = ""
    severity: Severity = Severity.MAJOR
    note: Reason = ""  # What the tester noted, as a sentence.
    group: str = ""  # The same for the cases that were proposed together.
    # The title, the text and the fix, if several cases have the cause.
    for_many: tuple[Reason, Reason, Reason] | None = None
    is_vague: bool = False  # Its evidence does not name the fault that its group shares.


@dataclass(frozen=True, slots=True, kw_only=True)
class Occurrence:
    """One case, or one conversation of an audit, in which the problem was found."""

    key: str  # The case's id, or the conversation's position as text.
    question: str = ""
    answer: str = ""
    quote: str = ""  # The words of the answer that show the problem.
    expected: Reason = ""
    reason: Reason = ""  # What is wrong with this answer.
    words: Words | None = None
    # The same for failures that share a cause, in any run. It is never shown.
    cause: str = ""
    # Further names of the cause, which do not depend on what else failed in the run.
    signs: tuple[str, ...] = ()
    position: int = 0  # The place of the result in its run, or of the conversation in its audit.
    number: int = 0  # The number by which a reader knows the case in that run, from 1.
    run_id: int = 0  # The run that the answer is from, if that is known.
    earlier_turns: tuple[tuple[str, str], ...] = ()  # The messages and answers that came before.
    right_answer: str = ""  # For the fix list. A wrong tool call has none.
    answer_is_own: bool = False  # The user has set the right answer, so no run replaces it.
    after_run: int = 0  # Only a run that was asked after this one can show the case fixed.
    test: str = ""  # The case's `test_digest`, unless it had no checks.
    values: tuple[tuple[str, str], ...] = ()  # Of the data row and plain variables that it used.
    digest: str = ""  # The same for an identical answer in any run.
    by_hand: bool = False  # It rests on the user's word, and not on a failure in a run.

    @property
    def causes(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.cause, *self.signs)))


@dataclass(frozen=True, slots=True, kw_only=True)
class Finding:
    """A proposed title, text or fix is a `Message`, and the user's own is a plain string."""

    id: str
    title: Reason
    text: Reason = ""
    severity: Severity = Severity.MAJOR
    occurrences: tuple[Occurrence, ...] = ()
    quote: str = ""
    fix: Reason = ""
    ticket: str = ""  # An http or https link, or after a merge several with spaces between.
    status: Status = Status.NEW
    hidden: bool = False

    @property
    def tickets(self) -> list[str]:
        return self.ticket.split()

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(occurrence.key for occurrence in self.occurrences)
