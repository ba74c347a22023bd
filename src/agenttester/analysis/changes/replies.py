"""Decides whether two replies to one question say the same, by the rules and then by the pack."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from os.path import commonprefix

from agenttester.analysis.changes.by_pack import DIFFERENT_BELOW, SAME_ABOVE, read_by_pack
from agenttester.analysis.changes.by_rules import differences
from agenttester.analysis.changes.difference import Difference, Substance, from_to
from agenttester.analysis.changes.edits import have_the_same_words
from agenttester.analysis.changes.statements import (
    READ_CHARACTERS,
    Answer,
    Statement,
    likeness,
    read_both,
)
from agenttester.analysis.changes.values import replaced_within
from agenttester.domain.errors import RefusedError
from agenttester.i18n import _, quoted
from agenttester.text.answers.markdown import short_quote

_QUOTED_CHARACTERS = 70
_LEAST_KEPT = 0.5  # The likeness of a statement to its counterpart in the other answer.
_LEAD_IN = 20  # Characters of a common opening that are kept.


@dataclass(frozen=True, slots=True)
class ReplyChange:
    substance: Substance
    facts: tuple[Difference, ...] = ()
    sentences: Difference | None = None  # What each reply says, for when no fact can be named.
    by_pack: bool = False
    adds: bool = False  # One reply says all that the other does, and something on another subject.


def reply_change(question: str, before: str, after: str, *, with_pack: bool) -> ReplyChange:
    """Compare what a customer sees of two replies. A damaged pack leaves it to the rules."""
    if before.split() == after.split():
        return ReplyChange(Substance.SAME)
    found = _by_rules(question, before, after)
    if with_pack and found.substance is Substance.UNKNOWN:
        with suppress(RefusedError):
            return _by_pack(question, before, after)
    return found


@lru_cache(maxsize=20_000)
def _by_rules(question: str, before: str, after: str) -> ReplyChange:
    was, now = read_both(question, before, after)
    if before[READ_CHARACTERS:] == after[READ_CHARACTERS:] and have_the_same_words(was, now):
        return ReplyChange(Substance.SAME)
    found = differences(was, now)
    sure = [each for each in found if each.sure]
    added = _quoted(_added(was, now), _added(now, was))
    if added and not found:
        return ReplyChange(Substance.UNKNOWN, (replace(added, is_edit=True),), added, adds=True)
    return ReplyChange(
        Substance.DIFFERENT if sure else Substance.UNKNOWN,
        tuple(sure or found),
        _quoted(*(_first_of_its_own(*pair) for pair in ((was, now), (now, was)))),
    )


@lru_cache(maxsize=20_000)
def _by_pack(question: str, before: str, after: str) -> ReplyChange:
    found = replace(_by_rules(question, before, after), by_pack=True)
    was, now = read_both(question, before, after)
    reading = read_by_pack(question, was, now)
    if reading.score > SAME_ABOVE and reading.complete and not found.adds:
        return ReplyChange(Substance.SAME, by_pack=True)
    if reading.before and reading.after:
        value = replaced_within(was, reading.before, now, reading.after)
        found = replace(found, sentences=value or _quoted(reading.before, reading.after))
    if reading.score < DIFFERENT_BELOW:
        return replace(found, substance=Substance.DIFFERENT)
    return found


def _added(answer: Answer, other: Answer) -> Statement | None:
    """Return a statement on a new subject, if the answer also keeps all those of the other."""
    ours, theirs = ([s for s in each.statements if s.is_whole] for each in (answer, other))
    kept = (
        any(likeness(a.terms, b.terms) >= _LEAST_KEPT for b in ours) or not a.terms for a in theirs
    )
    if not theirs or not all(kept):
        return None
    known = frozenset[str]().union(*(each.terms for each in other.statements))
    return next((s for s in ours if len(s.terms - known) > max(1, len(s.terms & known))), None)


def _first_of_its_own(answer: Answer, other: Answer) -> Statement | None:
    """Return the answering statement, or else the first one that the other answer lacks."""
    known = {each.text for each in other.statements}
    return next(
        (s for s in (answer.answering, *answer.statements) if s and s.text not in known), None
    )


def _quoted(before: Statement | None, after: Statement | None) -> Difference | None:
    texts = _from_where_they_part(*(each.text if each else "" for each in (before, after)))
    was, now = (quoted(short_quote(text, _QUOTED_CHARACTERS)) for text in texts)
    if before and after:
        return Difference(from_to(was, now), (before.span,), (after.span,), sure=False)
    if before:
        return Difference(_("No longer says {text}").format(text=was), (before.span,), (), False)
    if after:
        return Difference(_("Now says {text}").format(text=now), (), (after.span,), False)
    return None


def _from_where_they_part(one: str, other: str) -> tuple[str, str]:
    """Drop most of a long common opening, so that the quotes are not cut before they differ."""
    common = len(commonprefix((one, other)))  # noqa: RUF071 - these are no paths
    if common <= 2 * _LEAD_IN:
        return one, other
    start = one.find(" ", common - _LEAD_IN, common) + 1 or common - _LEAD_IN
    return f"…{one[start:]}", f"…{other[start:]}"
