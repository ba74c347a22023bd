"""The parts of an audit's report that say what was found."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from agenttester.analysis.audits.progress import Progress
from agenttester.domain.findings.finding import Finding
from agenttester.domain.text import one_line
from agenttester.i18n import _, ngettext, quoted, translated
from agenttester.reports.audit.data import AuditSubject, LinkTarget
from agenttester.reports.document import (
    Answer,
    Block,
    Column,
    Paragraph,
    Rich,
    Table,
    badge,
    link,
    muted,
    rich,
    stacked,
    strong,
)
from agenttester.reports.labels import audit as labels
from agenttester.reports.run.findings import finding_card


def finding_blocks(
    subject: AuditSubject, findings: Sequence[Finding], progress: Mapping[str, Progress]
) -> Iterator[Block]:
    if not subject.audit.analysed:
        yield Paragraph(rich(muted(_("No conversation was analysed and reviewed."))))
    elif not subject.audit.findings(problems=True):
        yield Paragraph(rich(muted(_("No such finding passed the quote check and the review."))))
    for number, finding in enumerate(findings, 1):
        quoting = (each for each in finding.occurrences if each.quote == finding.quote)
        fact, said = next(((each.expected, each.question) for each in quoting), ("", ""))
        asked = _("The buyer had written: {quote}").format(quote=quoted(one_line(said, 200)))
        notes = (
            rich(labels.fact_line(fact)),
            rich(muted(asked if said else "")),
            _case_offer(subject, finding),
        )
        standing = progress.get(finding.id, Progress.NOT_CHECKED)
        known = standing is not Progress.NOT_CHECKED
        card = finding_card(finding, number, _where(subject, finding))
        aside = rich(
            card.aside, badge(*labels.progress_label(standing)) if known else None, between="  "
        )
        yield replace(card, aside=aside, anchor="", blocks=[Paragraph(n) for n in notes if n])


def success_blocks(subject: AuditSubject) -> Iterator[Block]:
    rows: list[list[Rich | Answer]] = [
        [
            stacked(strong(each.title), muted(quoted(each.quote))),
            _where(subject, each) if subject.linked else rich(labels.found_in(subject.audit, each)),
        ]
        for each in subject.successes
    ]
    yield Table([Column(_("Strength"), 7), Column(_("Conversations"), 3)], rows)


def earlier_blocks(subject: AuditSubject) -> Iterator[Block]:
    rows: list[list[Rich | Answer]] = [
        [
            stacked(strong(translated(each.title)), muted(each.quote and quoted(each.quote))),
            rich(finding_card(each, 0, ()).severity),
            rich(badge(*labels.progress_label(progress))),
        ]
        for each, progress in subject.earlier
    ]
    yield Table([Column(_("Finding"), 6), Column(_("Severity"), 1.7), Column(_("Now"), 2.5)], rows)
    note = _(
        "“Not found again” means that the same buyers talked to the agent again, and that the "
        "analysis did not find the problem. Buyers vary, so it does not prove a fix."
    )
    if any(progress is Progress.GONE for __, progress in subject.earlier):
        yield Paragraph(rich(muted(note)))


def _where(subject: AuditSubject, finding: Finding) -> Rich:
    """Count the conversations in which it was found, and link to the reply in each."""
    numbers = []
    for each in sorted(finding.occurrences, key=lambda each: each.position):
        target = LinkTarget(subject.audit.id, each.position, len(each.earlier_turns))
        number = str(each.position + 1)
        numbers.append(link(number, target.anchor) if subject.linked else number)
    text = ngettext("{count} (scenario {numbers}).", "{count} (scenarios {numbers}).", len(numbers))
    count = labels.found_in(subject.audit, finding)
    before, after = text.format(count=count, numbers="\0").split("\0")
    return rich(before, rich(*numbers, between=_(", ")), after)


def _case_offer(subject: AuditSubject, finding: Finding) -> Rich:
    if not (subject.offers_cases and finding.occurrences):
        return ()
    first = min(finding.occurrences, key=lambda each: each.quote != finding.quote)
    turn, observations = len(first.earlier_turns), subject.audit.journeys[first.position].findings
    cited = (
        n for n, each in enumerate(observations) if (each.turn, each.text) == (turn, first.reason)
    )
    if (index := next(cited, None)) is None:
        return ()
    target = LinkTarget(subject.audit.id, first.position, turn, index)
    return rich(link(_("Make a regression case"), target.anchor))
