"""Decides whether two results say the same, from their actions, words, checks and meaning."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from agenttester.analysis.changes.actions import changed_actions
from agenttester.analysis.changes.difference import Difference, Substance
from agenttester.analysis.changes.replies import ReplyChange, reply_change
from agenttester.analysis.changes.verdicts import (
    are_judged_apart,
    changed_verdicts,
    meet_the_same_points,
)
from agenttester.domain.runs.result import reply_to, said_in
from agenttester.domain.runs.run import Result
from agenttester.domain.suites.expansion import repeated_values, with_values
from agenttester.domain.text import Span
from agenttester.i18n import joined_sentences, translated
from agenttester.text.answers.visible import visible_text

__all__ = ["AnswerChange", "Substance", "change_between"]

_MOST_NAMED = 3
_LONG_ENOUGH = 60  # Characters, after which no further difference is named.


@dataclass(frozen=True, slots=True)
class AnswerChange:
    substance: Substance
    what_changed: str | None = None
    before_spans: tuple[Span, ...] = ()  # The facts that differ, in `Outcome.answer`.
    after_spans: tuple[Span, ...] = ()
    awaits_pack: bool = False  # The Meaning pack has not read the pair, and could tell more.


def change_between(before: Result, after: Result, *, with_pack: bool) -> AnswerChange | None:
    """Return how the answer changed, or None if one side has no answer.

    The pack takes a fraction of a second for a new pair, and cannot be used in an event loop.
    """
    if not all(any(turn.reply for turn in each.outcome.turns) for each in (before, after)):
        return None
    if before.outcome.failed_set_up or after.outcome.failed_set_up:
        return None
    actions = list(changed_actions(reply_to(before.own_turns), reply_to(after.own_turns)))
    replies = list(_changed_replies(before, after, with_pack=False))
    unknown = [each for each in replies if each.substance is Substance.UNKNOWN]
    # Passed key points settle it, unless the rules have seen something that they do not cover.
    if meet_the_same_points(before, after) and not any(each.facts for each in unknown):
        replies, unknown = [each for each in replies if each not in unknown], []
    if with_pack and unknown:
        replies = list(_changed_replies(before, after, with_pack=True))
    substance = _substance(actions, replies, judged_apart=are_judged_apart(before, after))
    found = _shown(actions, replies, list(changed_verdicts(before, after)))
    return AnswerChange(
        substance,
        _named(found),
        tuple(sorted({span for each in found for span in each.before})),
        tuple(sorted({span for each in found for span in each.after})),
        awaits_pack=any(r.substance is Substance.UNKNOWN and not r.by_pack for r in replies),
    )


def _substance(
    actions: Sequence[Difference], replies: Sequence[ReplyChange], *, judged_apart: bool
) -> Substance:
    found = {each.substance for each in replies}
    if Substance.DIFFERENT in found or any(each.sure for each in actions):
        return Substance.DIFFERENT
    if Substance.UNKNOWN in found:
        return Substance.DIFFERENT if judged_apart else Substance.UNKNOWN
    is_disputed = judged_apart and any(each.by_pack for each in replies)
    return Substance.UNKNOWN if actions or is_disputed else Substance.SAME


def _shown(
    actions: list[Difference], replies: Sequence[ReplyChange], verdicts: list[Difference]
) -> list[Difference]:
    """Return the most concrete account of the change that there is."""
    facts = [fact for each in replies for fact in each.facts]
    if sure := [each for each in (*facts, *actions) if each.sure]:
        return sure
    checked = [span for each in verdicts for span in each.after]
    if borne_out := [fact for fact in facts if _lies_within(fact.after, checked)]:
        return borne_out
    sentences = [each.sentences for each in replies if each.sentences][:1]
    is_different = any(each.substance is Substance.DIFFERENT for each in replies)
    if named := [each for each in verdicts if each.sure]:
        # An answer that only leaves something out has no sentence to blame.
        return named + [replace(s, text="") for s in sentences if is_different and not checked]
    if is_different or verdicts:
        # One edit among several tells less than the sentences.
        clear = [fact for fact in facts if not fact.is_edit or len(facts) == 1]
        return clear[:1] or sentences or verdicts
    return actions + [fact for fact in facts if fact.is_edit]


def _lies_within(spans: Sequence[Span], others: Sequence[Span]) -> bool:
    return any(a < end and start < b for a, b in spans for start, end in others)


def _named(found: Sequence[Difference]) -> str | None:
    texts: list[str] = []
    for text in dict.fromkeys(translated(each.text) for each in found if each.text):
        if len(texts) < _MOST_NAMED and sum(map(len, texts)) < _LONG_ENOUGH:
            texts.append(text)
    return joined_sentences(*texts, separator="; ") or None


def _changed_replies(before: Result, after: Result, *, with_pack: bool) -> Iterator[ReplyChange]:
    """Compare reply by reply, or the whole conversations if their lengths differ."""
    earlier, later = list(_own_replies(before)), list(_own_replies(after))
    if len(earlier) != len(later):
        earlier, later = (
            [(said_in(r.outcome.turns), r.outcome.answer, 0)] for r in (before, after)
        )
    for (_asked, was, was_at), (question, now, now_at) in zip(earlier, later, strict=True):
        values = [] if was == now else repeated_values(was, now, before.case, after.case)
        texts, starts = (with_values(was, values), now), (was_at, now_at)
        found = reply_change(question, *(visible_text(t).text for t in texts), with_pack=with_pack)
        yield replace(
            found,
            facts=tuple(_as_sent(each, texts, starts, values) for each in found.facts),
            sentences=found.sentences and _as_sent(found.sentences, texts, starts, values),
        )


def _own_replies(result: Result) -> Iterator[tuple[str, str, int]]:
    """Yield each message of the case's own steps, its reply, and its place in the answer."""
    own, start = {turn.step for turn in result.own_turns}, 0
    for turn in result.outcome.turns:
        if turn.reply:
            if turn.step in own:
                yield turn.said, turn.reply.text, start
            start += len(turn.reply.text) + 2  # Past the empty line.


def _as_sent(
    found: Difference,
    replies: Sequence[str],
    starts: Sequence[int],
    values: Sequence[tuple[Span, str]],
) -> Difference:
    """Move the spans from what a customer sees of one reply to the whole answer as it was sent.

    The `values` had been put into the earlier reply.
    """

    def earlier(at: int) -> int:
        for (start, end), value in values:
            if at > start:
                at = max(end, at + end - start - len(value))
        return at + starts[0]

    was = visible_text(replies[0]).in_source(found.before)
    now = visible_text(replies[1]).in_source(found.after)
    return replace(
        found,
        before=tuple((earlier(a), earlier(b)) for a, b in was),
        after=tuple((a + starts[1], b + starts[1]) for a, b in now),
    )
