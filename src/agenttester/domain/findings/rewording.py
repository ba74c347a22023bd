"""Lays a model's wording over the findings that were proposed offline."""

from collections.abc import Sequence
from dataclasses import replace

from agenttester.domain.findings.editing import merged
from agenttester.domain.findings.finding import Finding, Status
from agenttester.domain.runs.summary import Wording, WrittenSummary
from agenttester.i18n import Message


def reworded(findings: Sequence[Finding], summary: WrittenSummary | None) -> tuple[Finding, ...]:
    """Return the findings in the model's words. Whatever the user wrote stays as it is.

    A wording is used only while its findings have exactly the cases that the model saw, and it
    merges only findings that the user has not worked on.
    """
    by_id = {finding.id: finding for finding in findings}
    for wording in summary.wordings if summary else ():
        parts = [by_id[each] for each in wording.findings if each in by_id]
        if {key for part in parts for key in part.keys} != set(wording.cases) or not parts:
            continue
        if len(parts) == 1:
            by_id[parts[0].id] = _in_other_words(parts[0], wording)
        elif all(map(_is_untouched, parts)):
            parts.sort(key=lambda part: part.severity.rank)
            (whole,) = merged(parts, [part.id for part in parts])
            by_id[whole.id] = _in_other_words(whole, wording)
            for part in parts[1:]:
                del by_id[part.id]
    return tuple(by_id.values())


def _in_other_words(finding: Finding, wording: Wording) -> Finding:
    def chosen(present: str, offered: str) -> str:
        # A message without an id is shown as it is, and still counts as proposed.
        is_open = offered and isinstance(present, Message)
        return Message(offered, (), {"0": offered}) if is_open else present

    is_proposed = any(finding.quote == each.quote for each in finding.occurrences)
    return replace(
        finding,
        quote=wording.quote if wording.quote and is_proposed else finding.quote,
        title=chosen(finding.title, wording.title),
        text=chosen(finding.text, wording.text),
        fix=chosen(finding.fix, wording.fix),
    )


def _is_untouched(finding: Finding) -> bool:
    is_proposed = all(isinstance(t, Message) for t in (finding.title, finding.text, finding.fix))
    return is_proposed and not (finding.ticket or finding.hidden) and finding.status is Status.NEW
