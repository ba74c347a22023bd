"""Works out what is proposed for a finding from the cases that it has now."""

from collections.abc import Sequence
from dataclasses import replace

from agenttester.domain.findings.finding import Occurrence, Words
from agenttester.i18n import (
    SOURCE_LANGUAGE,
    Message,
    _,
    joined_sentences,
    ngettext,
    using_language,
)

TEXTS = ("title", "text", "fix")
_MOST_TOLD = 5  # Of the different faults in one finding.


def as_proposed(text: str) -> str:
    """Mark a text as one that the user did not write. It is shown as it is in any language."""
    return text if not text or isinstance(text, Message) else Message(text, (), {"0": text})


def words_for(occurrences: Sequence[Occurrence]) -> Words | None:
    """Return a wording that holds for all these cases, or None if one of them has no wording."""
    groups: list[list[Words]] = []
    known: dict[str, list[Words]] = {}
    for each in sorted(occurrences, key=lambda each: (each.number, each.position, each.key)):
        if not (words := each.words):
            return None
        names = [name for name in (words.group, each.cause, words.title) if name]
        if not (group := next((known[name] for name in names if name in known), [])):
            groups.append(group)
        group.append(words)
        known |= {name: group for name in names if name not in known}
    with using_language(SOURCE_LANGUAGE):
        return _of_unlike([_of_alike(group) for group in groups]) if groups else None


def _of_alike(group: Sequence[Words]) -> Words:
    """Word cases with one cause. The first whose evidence names the fault is the example."""
    telling = [each for each in group if not each.is_vague] or group
    words = telling[0]
    if group[1:] and words.for_many:
        title, text, fix = words.for_many
        words = replace(words, title=title, text=text, fix=fix)
    elif n := sum(each.title != words.title for each in telling):
        title = ngettext("{title} (and {n} similar case)", "{title} (and {n} similar cases)", n)
        words = replace(words, title=title.format(title=words.title, n=n))
    note = next((each.note for each in group if each.note), "")
    return Words(
        title=words.title,
        text=joined_sentences(words.text, note),
        fix=words.fix,
        severity=min((each.severity for each in group), key=lambda each: each.rank),
    )


def _of_unlike(faults: Sequence[Words]) -> Words:
    if len(faults) == 1:
        return faults[0]
    faults = sorted(faults, key=lambda each: each.severity.rank)
    told = faults[:_MOST_TOLD]
    if len(faults) == 2:
        title = joined_sentences(*(each.title for each in faults), separator=" · ")
    else:
        n = len(faults)
        title = ngettext("{n} different problem", "{n} different problems", n).format(n=n)
    rest = _("The other cases have further problems.") if faults[_MOST_TOLD:] else ""
    return Words(
        title=title,
        text=joined_sentences(*dict.fromkeys(each.text or each.title for each in told), rest),
        fix=joined_sentences(*dict.fromkeys(each.fix for each in told)),
        severity=faults[0].severity,
    )
