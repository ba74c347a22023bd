"""What the runs of one suite and agent say about one case, in a form that outlives them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from agenttester.domain.findings.finding import Finding
from agenttester.domain.runs.result import FAILING, GRADED, Verdict
from agenttester.domain.runs.review import ANSWER_PART

# Failed, passed, failed and passed again is the longest story that a finding tells.
_KEPT_STRETCHES = 4

Values = tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Ask:
    """One time that the case was asked, with its worst attempt."""

    asked_in: int
    run_id: int  # The run that graded it last, which may be a regrade of `asked_in`.
    position: int
    verdict: Verdict
    digest: str = ""  # The key of a mark on the answer.
    marked: bool = False  # A person gave the verdict.
    in_set_up: bool = False  # It failed in shared steps, which says nothing of the case itself.
    overturned: bool = False  # It passes, although this very answer was first failed.
    values: Values = ()  # As in `Occurrence`.
    given: tuple[str, ...] = ()  # The names among them that were given for that run alone.
    test: str | None = None  # As in `Occurrence`, once the result has been read.
    proposal: Finding | None = None  # The finding that was proposed for it, with this case alone.

    @property
    def failed(self) -> bool:
        return self.verdict in FAILING


@dataclass(frozen=True, slots=True, kw_only=True)
class Trail:
    asks: tuple[Ask, ...] = ()  # Those at which the verdict turned, and the last. Oldest first.
    failed_in: frozenset[int] = frozenset()  # Every run in which it was asked and failed.
    number: int = 0  # The case's number in the last run that asked the whole suite.


def stretches(asks: Iterable[Ask]) -> list[list[Ask]]:
    """Group the graded asks into stretches of passes, of failures, and of failed set-ups."""
    graded = (ask for ask in asks if ask.verdict in GRADED)
    return [list(own) for __, own in groupby(graded, lambda ask: (ask.failed, ask.in_set_up))]


def last_failures(asks: Iterable[Ask]) -> list[Ask]:
    """Return the last ask of each stretch of failures, which stands for the stretch."""
    return [stretch[-1] for stretch in stretches(asks) if stretch[0].failed]


def is_same_answer(digest: str, other: str) -> bool:
    return bool(digest) and digest[:ANSWER_PART] == other[:ANSWER_PART]


def differing_names(one: Values, other: Values) -> set[str]:
    """Return the names that both have, but with different values."""
    own = dict(one)
    return {name for name, value in other if own.get(name, value) != value}


def is_asked_otherwise(ask: Ask, values: Values, given: Iterable[str]) -> bool:
    """Whether the ask had other values than these, because one of the two runs had its own."""
    return not differing_names(ask.values, values).isdisjoint((*ask.given, *given))


def trail_of(asks: Sequence[Ask], failed_before: Iterable[int] = ()) -> Trail:
    """Keep the ends of the last few stretches, each pass that shows a fix, and the last ask.

    Where an answer that was failed now passes, the grader's failures that led up to it are taken
    to be false too. Otherwise a false finding would show as fixed.
    """
    trusted: list[Ask] = []
    failed_in = {*failed_before, *(ask.asked_in for ask in asks if ask.failed)}
    for ask in (ask for ask in asks if ask.verdict in GRADED):
        overturns = ask.overturned
        while not ask.failed and trusted and trusted[-1].failed and not trusted[-1].marked:
            if is_asked_otherwise(ask, trusted[-1].values, trusted[-1].given):
                break
            if is_same_answer(ask.digest, trusted[-1].digest):
                failed_in.remove(trusted[-1].asked_in)
                overturns = True
            if not overturns:
                break
            trusted.pop()
        trusted.append(ask)
    ends: list[Ask] = []
    for own in stretches(trusted)[-_KEPT_STRETCHES:]:
        before = ends[-1].values if ends else ()
        alike = (ask for ask in own if not differing_names(ask.values, before))
        ends += own[0], next(alike, own[0]), own[-1]
    kept = {ask.asked_in: ask for ask in (*ends, *asks[-1:])}
    return Trail(asks=tuple(kept.values()), failed_in=frozenset(failed_in))
