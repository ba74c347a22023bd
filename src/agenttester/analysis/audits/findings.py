"""Turns an audit's observations into findings, each of which is one problem or one strength.

The model's groups come first. Whatever they do not cover is grouped by its wording, cautiously,
since two cards for one fault do less harm than a count that is too high.
"""

from collections.abc import Iterator, Sequence

from agenttester.analysis.audits.quotes import plain_quote
from agenttester.domain.audits.audit import Audit, Group, Observation
from agenttester.domain.findings.finding import Finding, Occurrence
from agenttester.domain.text import digest_of, fold
from agenttester.text.terms import content_terms

Cited = tuple[int, Observation]  # With the position of its journey.

_ALIKE = 0.5  # The share of the shorter text's words that the other has too.


def audit_findings(audit: Audit) -> tuple[Finding, ...]:
    """Return the problems: the worst first, and then those that most buyers met."""
    return tuple(finding for finding, __ in cited_findings(audit, problems=True))


def audit_successes(audit: Audit) -> tuple[Finding, ...]:
    """Return what worked, the commonest first. Its severity means nothing."""
    return tuple(finding for finding, __ in cited_findings(audit, problems=False))


def cited_findings(audit: Audit, *, problems: bool) -> list[tuple[Finding, list[Cited]]]:
    """Return each finding with its observations, of which one conversation may have several."""
    found = [(_finding(audit, *each), each[1]) for each in _groups(audit, problems)]
    return sorted(found, key=lambda each: (each[0].severity.rank, -len(each[0].occurrences)))


def _groups(audit: Audit, problems: bool) -> Iterator[tuple[Group, list[Cited]]]:
    left = audit.findings(problems=problems)
    for group in audit.conclusion.groups:
        members = [(at, audit.journeys[at].findings[index]) for at, index in group.members]
        if members := [each for each in members if each in left]:
            left = [each for each in left if each not in members]
            yield group, members
    while left:
        members = [left[0], *(each for each in left[1:] if _are_alike(audit, left[0], each))]
        left = [each for each in left if each not in members]
        yield Group(members=()), members


def _are_alike(audit: Audit, one: Cited, other: Cited) -> bool:
    """Whether two observations have the same words, or find one fault with much the same quote."""
    texts = one[1].text, other[1].text
    quotes = (plain_quote(audit.journeys[position], each) for position, each in (one, other))
    one_fault = _share_words(*texts) or _share_words(one[1].fact, other[1].fact)
    return fold(texts[0]) == fold(texts[1]) or (one_fault and _share_words(*quotes))


def _share_words(*texts: str) -> bool:
    one, other = map(content_terms, texts)
    return len(one & other) > _ALIKE * min(len(one), len(other))


def _finding(audit: Audit, group: Group, members: Sequence[Cited]) -> Finding:
    position, first = members[0]
    once = dict(reversed(members))
    worst = min((each.severity for __, each in members), key=lambda severity: severity.rank)
    earliest = min((at, each.turn, each.span, each.text) for at, each in members)
    return Finding(
        id=group.same_as or digest_of(f"audit {audit.id} {earliest}"),
        title=group.title or first.text,
        text=group.text,
        severity=group.severity or worst,
        occurrences=tuple(_occurrence(audit, at, once[at]) for at in sorted(once)),
        quote=plain_quote(audit.journeys[position], first),
        fix=group.fix or first.suggestion,
    )


def _occurrence(audit: Audit, position: int, observation: Observation) -> Occurrence:
    journey, turn = audit.journeys[position], observation.turn
    return Occurrence(
        key=str(position),
        position=position,
        question=journey.turns[turn].said,
        answer=journey.reply_text(turn),
        quote=plain_quote(journey, observation),
        expected=observation.fact,
        reason=observation.text,
        earlier_turns=tuple((journey.turns[n].said, journey.reply_text(n)) for n in range(turn)),
    )
