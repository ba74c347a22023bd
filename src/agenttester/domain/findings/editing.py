"""Merging, splitting and ordering a list of findings, and what an edited finding may hold."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import count
from urllib.parse import urlsplit

from agenttester.domain.errors import RefusedError
from agenttester.domain.findings.finding import Finding, Occurrence, Status, Words
from agenttester.domain.findings.proposed import TEXTS, words_for
from agenttester.domain.text import digest_of
from agenttester.i18n import Message, _

Findings = tuple[Finding, ...]


def named(findings: Sequence[Finding], finding_id: str) -> Finding:
    for finding in findings:
        if finding.id == finding_id:
            return finding
    raise RefusedError(_("That finding no longer exists."))


def merged(findings: Sequence[Finding], ids: Sequence[str]) -> Findings:
    """Merge findings into the first that is named, which keeps its id and place.

    It takes the worst severity, every ticket and all that the user wrote. The rest is proposed
    anew for all the cases.
    """
    parts = [named(findings, each) for each in dict.fromkeys(ids)]
    if len(parts) < 2:
        raise RefusedError(_("Choose at least two findings to merge."))
    occurrences: dict[str, Occurrence] = {}
    for part in parts:
        for occurrence in part.occurrences:
            first = occurrences.setdefault(occurrence.key, occurrence)
            # Without its causes, the merged finding would be proposed again.
            if more := [cause for cause in occurrence.causes if cause not in first.causes]:
                occurrences[occurrence.key] = replace(first, signs=(*first.signs, *more))
    words = words_for(list(occurrences.values()))
    quotes = [p.quote for p in parts if all(p.quote != each.quote for each in p.occurrences)]
    whole = replace(
        parts[0],
        severity=min((part.severity for part in parts), key=lambda each: each.rank),
        occurrences=tuple(occurrences.values()),
        title=_merged_text(parts, "title", words, " · "),
        text=_merged_text(parts, "text", words, "\n"),
        fix=_merged_text(parts, "fix", words, "\n"),
        quote=_together(quotes, "\n") or next((part.quote for part in parts if part.quote), ""),
        ticket=_together([ticket for part in parts for ticket in part.tickets], " "),
        status=next((part.status for part in parts if part.status is not Status.NEW), Status.NEW),
        hidden=all(part.hidden for part in parts),
    )
    kept = (each for each in findings if each.id == whole.id or each.id not in ids)
    return tuple(whole if each.id == whole.id else each for each in kept)


def _merged_text(parts: Sequence[Finding], name: str, words: Words | None, between: str) -> str:
    texts: list[str] = [getattr(part, name) for part in parts]
    own = _together([text for text in texts if not isinstance(text, Message)], between)
    proposed: str = getattr(words, name) if words else next(filter(None, texts), "")
    return own or proposed


def _together(texts: Sequence[str], between: str) -> str:
    return between.join(dict.fromkeys(filter(None, texts)))


def split(findings: Sequence[Finding], finding_id: str, keys: Collection[str]) -> Findings:
    """Move the occurrences with these keys into a new finding, which follows the old one.

    What the user wrote stays with the old finding, and the new one has its cases' proposed words.
    """
    old = named(findings, finding_id)
    leaving = [each for each in old.occurrences if each.key in keys]
    staying = [each for each in old.occurrences if each.key not in keys]
    if not leaving or not staying or not set(keys) <= set(old.keys):
        raise RefusedError(_("Choose some of the finding's cases, but not all of them."))
    taken = {each.id for each in findings}
    ids = (digest_of(f"{old.id}/{sorted(keys)}/{number}") for number in count())
    new_id = next(each for each in ids if each not in taken)
    new = replace(narrowed(old, leaving), id=new_id, ticket="", status=Status.NEW)
    if words := words_for(leaving):
        quote = next((each.quote for each in leaving if each.quote), "")
        quote = new.quote if _quoted_in(new.quote, leaving) else quote
        new = replace(new, title=words.title, text=words.text, fix=words.fix, quote=quote)
    place = findings.index(old)
    return (*findings[:place], narrowed(old, staying), new, *findings[place + 1 :])


def moved(findings: Sequence[Finding], finding_id: str, place: int) -> Findings:
    """Move a finding so that it has this index afterwards, or the nearest one that exists."""
    finding = named(findings, finding_id)
    others = [each for each in findings if each.id != finding_id]
    others.insert(max(place, 0), finding)
    return tuple(others)


def narrowed(finding: Finding, occurrences: Sequence[Occurrence]) -> Finding:
    """Give a finding other occurrences. Whatever the user did not write follows them.

    A quote from an answer that has left is replaced. A model's wording lasts as long as the
    finding has the same cases with the same faults.
    """

    def has_left(quote: str) -> bool:
        return _quoted_in(quote, finding.occurrences) and not _quoted_in(quote, occurrences)

    quote, lines = finding.quote, finding.quote.split("\n")
    if has_left(quote) or any(map(has_left, lines)):
        kept = [] if has_left(quote) else [line for line in lines if not has_left(line)]
        quote = "\n".join(kept) or next((each.quote for each in occurrences if each.quote), "")
    changed = replace(finding, occurrences=tuple(occurrences), quote=quote)
    if changed.occurrences == finding.occurrences or not (new := words_for(occurrences)):
        return changed
    old = words_for(finding.occurrences)
    if old == new and set(changed.keys) == set(finding.keys):
        return changed

    def is_proposed(name: str) -> bool:
        value = getattr(finding, name)
        if old and value == getattr(old, name):
            return True
        return isinstance(value, Message) or not finding.occurrences

    return replace(changed, **{n: getattr(new, n) for n in (*TEXTS, "severity") if is_proposed(n)})


def _quoted_in(quote: str, occurrences: Sequence[Occurrence]) -> bool:
    return bool(quote) and any(quote == each.quote or quote in each.answer for each in occurrences)


def with_ticket(finding: Finding, ticket: str) -> Finding:
    """Set the ticket. A finding that gets its first one has been reported."""
    is_first = ticket and not finding.ticket and finding.status is Status.NEW
    return replace(finding, ticket=ticket, status=Status.REPORTED if is_first else finding.status)


def check_finding(finding: Finding) -> None:
    """Refuse a finding without a title, or with a ticket that is no web link."""
    if not finding.title.strip():
        raise RefusedError(_("A finding needs a title."))
    if not are_web_links(finding.ticket):
        raise RefusedError(_("A ticket link must start with http:// or https://."))


def are_web_links(text: str) -> bool:
    return not text or all(map(is_web_link, text.split(" ")))


def is_web_link(text: str) -> bool:
    try:
        parts = urlsplit(text)
    except ValueError:
        return False
    whole = text.isprintable() and " " not in text
    return whole and parts.scheme in ("http", "https") and bool(parts.hostname)
