"""Findings as the cards of a report."""

from collections.abc import Callable, Iterator, Sequence

from agenttester.domain.findings.finding import Finding, Severity
from agenttester.domain.tone import Tone
from agenttester.i18n import N_, _, ngettext, quoted, translated
from agenttester.reports.document import (
    Block,
    FindingCard,
    Heading,
    Paragraph,
    Rich,
    badge,
    muted,
    rich,
)
from agenttester.reports.run.data import ReportedCase, Subject
from agenttester.reports.run.options import ReportOptions

_SEVERITIES = {
    Severity.CRITICAL: (N_("Critical"), Tone.BAD),
    Severity.MAJOR: (N_("Major"), Tone.WARN),
    Severity.MINOR: (N_("Minor"), Tone.MUTED),
}


def finding_card(finding: Finding, number: int, where: Rich) -> FindingCard:
    """Return a finding in the current language. `where` names its cases or conversations."""
    word, tone = _SEVERITIES[finding.severity]
    return FindingCard(
        id=finding.id,
        number=number,
        title=translated(finding.title),
        severity=badge(_(word), tone),
        text=translated(finding.text),
        cases=where,
        quote=quoted(finding.quote) if finding.quote else "",
        fix_label=_("Fix:"),
        fix=translated(finding.fix),
        aside=rich(muted(finding.ticket)),
        anchor=f"finding-{number}",
    )


def finding_blocks(
    subject: Subject,
    options: ReportOptions,
    numbered: Callable[[Sequence[ReportedCase]], Rich],
    most: int | None = None,
) -> Iterator[Block]:
    """Yield up to `most` findings. `numbered` writes the numbers of their cases."""
    entries, findings = {e.case.id: e for e in subject.entries}, options.shown_findings
    if findings:
        yield Heading(_("Findings"))
    for number, finding in enumerate(findings[:most], 1):
        own = [entries[key] for key in finding.keys if key in entries]
        label = _("Case") if len(own) == 1 else _("Cases")
        yield finding_card(finding, number, rich(muted(label), numbered(own), between="\xa0"))
    if most is not None and (n := len(findings) - most) > 0:
        text = ngettext(
            "{n} more finding is in the exported report.",
            "{n} more findings are in the exported report.",
            n,
        )
        yield Paragraph(rich(muted(text.format(n=n))))
