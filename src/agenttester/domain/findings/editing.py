"""Merging, splitting and ordering a list of findings, and what an edited finding may hold."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import count
from urllib.parse import urlsplit

from agenttester.domain.errors import RefusedError
from agenttester.domain.findings.finding import Finding, Occurrence, Status
from agenttester.domain.text import digest_of
from agenttester.i18n import _

Findings = tuple[Finding, ...]


def named(findings: Sequence[Finding], finding_id: str) -> Finding:
    for finding in findings:
        if finding.id == finding_id:
            return finding
    raise RefusedError(_("That finding no longer exists."))


def merged(findings: Sequence[Finding], ids: Sequence[str]) -> Findings:
    """Merge findings into the first that is named, which keeps its id, place and wording.

    It takes the worst severity, and from the others whatever it lacks.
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
    whole = replace(
        parts[0],
        severity=min((part.severity for part in parts), key=lambda each: each.rank),
        occurrences=tuple(occurrences.values()),
        text=next((part.text for part in parts if part.text), ""),
        quote=next((part.quote for part in parts if part.quote), ""),
        fix=next((part.fix for part in parts if part.fix), ""),
        ticket=next((part.ticket for part in parts if part.ticket), ""),
        status=next((part.status for part in parts if part.status is not Status.NEW), Status.NEW),
        hidden=all(part.hidden for part in parts),
    )
    kept = (each for each in findings if each.id == whole.id or each.id not in ids)
    return tuple(whole if each.id == whole.id else each for each in kept)


def split(findings: Sequence[Finding], finding_id: str, keys: Collection[str]) -> Findings:
    """Move the occurrences with these keys into a new finding, which follows the old one."""
    old = named(findings, finding_id)
    leaving = [each for each in old.occurrences if each.key in keys]
    staying = [each for each in old.occurrences if each.key not in keys]
    if not leaving or not staying or not set(keys) <= set(old.keys):
        raise RefusedError(_("Choose some of the finding's cases, but not all of them."))
    taken = {each.id for each in findings}
    ids = (digest_of(f"{old.id}/{sorted(keys)}/{number}") for number in count())
    new_id = next(each for each in ids if each not in taken)
    new = replace(narrowed(old, leaving), id=new_id, ticket="", status=Status.NEW)
    place = findings.index(old)
    return (*findings[:place], narrowed(old, staying), new, *findings[place + 1 :])


def moved(findings: Sequence[Finding], finding_id: str, place: int) -> Findings:
    """Move a finding so that it has this index afterwards, or the nearest one that exists."""
    finding = named(findings, finding_id)
    others = [each for each in findings if each.id != finding_id]
    others.insert(max(place, 0), finding)
    return tuple(others)


def narrowed(finding: Finding, occurrences: Sequence[Occurrence]) -> Finding:
    """Give a finding other occurrences. A quote from an answer that has left is replaced."""

    def quoted_in(those: Sequence[Occurrence]) -> bool:
        return any(finding.quote == each.quote or finding.quote in each.answer for each in those)

    quote = finding.quote
    if quote and quoted_in(finding.occurrences) and not quoted_in(occurrences):
        quote = next((each.quote for each in occurrences if each.quote), "")
    return replace(finding, occurrences=tuple(occurrences), quote=quote)


def check_finding(finding: Finding) -> None:
    """Refuse a finding without a title, or with a ticket that is no web link."""
    if not finding.title.strip():
        raise RefusedError(_("A finding needs a title."))
    if finding.ticket and not is_web_link(finding.ticket):
        raise RefusedError(_("A ticket link must start with http:// or https://."))


def is_web_link(text: str) -> bool:
    try:
        parts = urlsplit(text)
    except ValueError:
        return False
    whole = text.isprintable() and " " not in text
    return whole and parts.scheme in ("http", "https") and bool(parts.hostname)
