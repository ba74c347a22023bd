"""Assembles the report on one audit, or on two audits compared."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from agenttester.analysis.audits.progress import Progress
from agenttester.domain.audits.audit import Audit
from agenttester.domain.report_draft import Section
from agenttester.i18n import _
from agenttester.reports.audit import findings, journeys
from agenttester.reports.audit.data import AuditSubject
from agenttester.reports.audit.overview import coverage_blocks, summary_blocks
from agenttester.reports.document import (
    Block,
    Bullets,
    Column,
    Document,
    Heading,
    Paragraph,
    Table,
    muted,
    rich,
    strong,
)
from agenttester.reports.labels import audit as labels
from agenttester.reports.labels.common import dotted
from agenttester.reports.run.options import ReportOptions
from agenttester.reports.run.wording import day, sentences

SUFFIXES = (".pdf", ".docx", ".html", ".md")
SUMMARY, FINDINGS, CONVERSATIONS = "summary", "findings", "conversations"


def audit_sections(subject: AuditSubject, options: ReportOptions) -> list[Section]:
    """Return the sections that have something to show, in the report's order."""
    section, begun = options.section, len(journeys.begun(subject.audit))
    has_stages = bool(journeys.stages_in(subject, subject.audit))
    sections = (
        section(SUMMARY, _("Summary")),
        section(FINDINGS, _("Findings"), len(options.shown_findings)),
        section("earlier", _("Earlier findings"), len(subject.earlier)),
        section("worked", _("What worked"), len(subject.successes)),
        section("criteria", _("Success criteria")),
        section("funnel", _("Sales funnel")) if has_stages else None,
        section("compared", _("Before and after")) if subject.comparison else None,
        section("journeys", _("Scores by scenario"), begun),
        section("segments", _("The buyers")),
        section("method", _("How to read this report")),
        section(CONVERSATIONS, _("Conversations in full"), begun, usual=not options.for_client),
    )
    return [each for each in sections if each and (each.count != 0 or each.key == FINDINGS)]


def audit_document(subject: AuditSubject, options: ReportOptions) -> Document:
    shown = [each for each in audit_sections(subject, options) if each.shown]
    keys, repetition = [each.key for each in shown], subject.repetition
    subject = replace(subject, linked=subject.linked or CONVERSATIONS in keys)
    progress = {f.id: repetition.of_later(f) for f in options.findings} if repetition else {}
    if options.for_client:
        subject, found = subject.private.blanked((subject, options.findings))
        options = replace(options, findings=found)
    contents = _contents(subject, options, progress)
    blocks = [*coverage_blocks(subject, options)]
    blocks += [*(contents[SUMMARY] if SUMMARY in keys else ()), *options.remark_blocks()]
    for section in shown:
        if section.key != SUMMARY and (own := list(contents[section.key])):
            blocks += [Heading(section.title), *own]
    names = (dotted(a.agent.name, day(a.started_at)) for a in subject.audits)
    title = _("Two audits compared") if subject.comparison else _("Audit by virtual buyers")
    document = options.document(title, " → ".join(dict.fromkeys(names)), blocks)
    return subject.private.labelled(document) if options.for_client else document


def _contents(
    subject: AuditSubject, options: ReportOptions, progress: Mapping[str, Progress]
) -> dict[str, Iterator[Block]]:
    return {
        SUMMARY: summary_blocks(subject, options),
        FINDINGS: findings.finding_blocks(subject, options.shown_findings, progress),
        "earlier": findings.earlier_blocks(subject),
        "worked": findings.success_blocks(subject),
        "criteria": journeys.criteria_blocks(subject),
        "funnel": journeys.funnel_blocks(subject),
        "compared": journeys.side_by_side_blocks(subject),
        "journeys": journeys.journey_blocks(subject, for_client=options.for_client),
        "segments": _segments(subject.audit),
        "method": _method(subject.audit, options),
        CONVERSATIONS: _conversations(subject),
    }


def _conversations(subject: AuditSubject) -> Iterator[Block]:
    yield from journeys.conversation_blocks(subject.audit)
    for earlier in subject.audits[:-1]:
        yield Heading(_("Conversations of audit {id}").format(id=earlier.id))
        yield from journeys.conversation_blocks(earlier)


def _segments(audit: Audit) -> Iterator[Block]:
    plan = audit.plan
    yield Paragraph(rich(sentences([labels.basis_sentence(plan.basis), labels.repeats_note(plan)])))
    yield Table(
        [Column(_("Segment"), 2), Column(_("Assumption"), 5), Column(_("Rests on"), 2)],
        [
            [
                rich(strong(segment.name)),
                rich(segment.description, muted(segment.manner), between="\n"),
                rich(labels.support_word(segment)),
            ]
            for segment in plan.segments
            if segment.name
        ],
    )


def _method(audit: Audit, options: ReportOptions) -> Iterator[Block]:
    rejected = sum(len(j.proposed) - len(j.findings) for j in audit.journeys if j.reviewed)
    dropped = _(
        "Dropped because their quote is not in the reply: {misquoted}. Removed by the review: "
        "{rejected}."
    )
    with_facts = audit.agent.facts and any(map(labels.is_scored, audit.journeys))
    texts = (
        _(
            "The buyers and the analyst are a language model, “{model}”. Each buyer sent at most "
            "eight messages, and saw neither the agent's instructions nor its past answers."
        ).format(model=labels.model_name(audit)),
        _(
            "Every finding was reviewed in a separate step, and its quote was looked up in the "
            "reply. It is counted only in the conversations in which it was found, out of those "
            "that were analysed."
        ),
        "" if options.for_client else dropped.format(misquoted=audit.misquoted, rejected=rejected),
        _("The analyst read the replies against the business facts, and may have missed errors.")
        if with_facts
        else _("Whether the agent's statements are true was not checked."),
        _(labels.CAVEATS[1]),
    )
    yield Bullets([rich(text) for text in texts if text])
