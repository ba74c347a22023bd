"""The findings, and what a model wrote about them, as blocks of a report."""

from collections.abc import Iterator
from dataclasses import replace

from agenttester.domain.findings.finding import Finding, Severity, State, Status
from agenttester.domain.runs.summary import WrittenSummary
from agenttester.domain.tone import Tone
from agenttester.i18n import _, ngettext, quoted, translated
from agenttester.reports.document import (
    Block,
    Bullets,
    FindingCard,
    Heading,
    Paragraph,
    Rich,
    badge,
    muted,
    rich,
)
from agenttester.reports.labels.findings import severity_word, state_word, status_word
from agenttester.reports.run.data import Subject
from agenttester.reports.run.options import ReportOptions
from agenttester.reports.run.wording import Numbered

_TONES = {Severity.CRITICAL: Tone.BAD, Severity.MAJOR: Tone.WARN, Severity.MINOR: Tone.MUTED}


def finding_card(finding: Finding, number: int, where: Rich) -> FindingCard:
    """Return a finding in the current language. `where` names its cases or conversations."""
    status = None if finding.status is Status.NEW else status_word(finding.status)
    return FindingCard(
        id=finding.id,
        number=number,
        title=translated(finding.title),
        severity=badge(severity_word(finding.severity), _TONES[finding.severity]),
        text=translated(finding.text),
        cases=where,
        quote=quoted(finding.quote) if finding.quote else "",
        fix_label=_("Fix:"),
        fix=translated(finding.fix),
        aside=rich(muted(status or "")),
        blocks=[Paragraph(rich(muted(finding.ticket)))] if finding.ticket else [],
        anchor=f"finding-{number}",
    )


def finding_blocks(
    subject: Subject,
    options: ReportOptions,
    numbered: Numbered,
    most: int | None = None,
) -> Iterator[Block]:
    """Yield up to `most` findings. `numbered` writes the numbers of their cases."""
    entries, findings = {e.case.id: e for e in subject.entries}, options.shown_findings
    if findings:
        yield Heading(_("Findings"))
    for number, finding in enumerate(findings[:most], 1):
        own = [entries[key] for key in finding.keys if key in entries]
        card = finding_card(finding, number, numbered(own))
        if subject.is_back(finding):
            back = badge(state_word(State.BACK), Tone.BAD)
            card = replace(card, aside=rich(back, card.aside, between=" "))
        yield card
    if most is not None and (n := len(findings) - most) > 0:
        text = ngettext(
            "{n} more finding is in the exported report.",
            "{n} more findings are in the exported report.",
            n,
        )
        yield Paragraph(rich(muted(text.format(n=n))))


def summary_credit(summary: WrittenSummary) -> str:
    text = _("Written by a language model ({model}) from the results. It decided no verdict.")
    return text.format(model=summary.model)


def summary_blocks(
    subject: Subject, summary: WrittenSummary, numbered: Numbered
) -> Iterator[Block]:
    entries = {entry.number: entry for entry in subject.entries}
    yield Heading(_("Summary"))
    yield Paragraph(rich(muted(summary_credit(summary))))
    yield Bullets(
        [
            rich(claim.text, numbered([entries[n] for n in claim.cases]), between=" ")
            for claim in summary.claims
        ]
    )
