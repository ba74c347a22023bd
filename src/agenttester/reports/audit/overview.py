"""What opens an audit's report: how far it can be trusted, the recommendation and the figures."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from agenttester.analysis.audits.progress import Progress
from agenttester.domain.audits.audit import Audit, Met, Stage
from agenttester.domain.findings.finding import Severity
from agenttester.domain.tone import Tone
from agenttester.i18n import _, ngettext, quoted, translated
from agenttester.reports.audit.data import AuditSubject
from agenttester.reports.audit.journeys import counts_claims, stage_title, stages_in
from agenttester.reports.document import Block, Callout, Figure, Figures, Paragraph, muted, rich
from agenttester.reports.labels import audit as labels
from agenttester.reports.run.options import ReportOptions
from agenttester.reports.run.wording import sentences


def coverage_blocks(subject: AuditSubject, options: ReportOptions) -> Iterator[Block]:
    """Yield a warning for each partial audit. It cannot be edited or left out."""
    for audit in subject.audits:
        if audit.partial:
            title = _("Partial coverage")
            if audit.completed < len(audit.journeys):
                text = _("Partial coverage: {completed}")
                title = text.format(completed=labels.completed_line(audit))
            if subject.comparison:
                title = _("Audit {id}: {state}").format(id=audit.id, state=title)
            # Why it ended early is advice to the tester, on ceilings or connections.
            notes = labels.coverage_notes(
                replace(audit, reason="") if options.for_client else audit
            )
            yield Callout(title, [rich(text) for text in notes], Tone.WARN)


def summary_blocks(subject: AuditSubject, options: ReportOptions) -> Iterator[Block]:
    title, reasons, tone = _recommendation(subject.audit, options)
    yield options.recommendation(title, reasons, tone)
    if figures := list(_figures(subject, options)):
        yield Figures(figures)
    if note := _misled_note(subject, options):
        yield Paragraph(rich(note))
    yield Paragraph(rich(muted(sentences(_scope(subject)))))


def _recommendation(audit: Audit, options: ReportOptions) -> tuple[str, str, Tone]:
    if not audit.analysed:
        reasons = _("No conversation was analysed and reviewed.")
        return _("This audit allows no recommendation"), reasons, Tone.MUTED
    findings = options.shown_findings
    severities, reasons = Counter(each.severity for each in findings), audit.summary
    # The model's summary may speak of a finding that the user has left out.
    if not reasons or len(findings) < len(options.findings):
        reasons = _("The analysis found nothing to report.")
        if worst := min(findings, key=lambda each: each.severity.rank, default=None):
            title = quoted(translated(worst.title).rstrip(".。"))
            reasons = _("The most pressing finding is {title}.").format(title=title)
    if n := severities[Severity.CRITICAL]:
        text = ngettext(
            "We recommend fixing {n} critical problem first",
            "We recommend fixing {n} critical problems first",
            n,
        )
        return text.format(n=n), reasons, Tone.BAD
    if n := severities[Severity.MAJOR]:
        text = ngettext(
            "We recommend fixing {n} major problem", "We recommend fixing {n} major problems", n
        )
        return text.format(n=n), reasons, Tone.WARN
    if audit.partial:
        return _("We recommend completing the audit"), reasons, Tone.WARN
    return _("These conversations showed no serious problem"), reasons, Tone.GOOD


def _figures(subject: AuditSubject, options: ReportOptions) -> Iterator[Figure]:
    audit, of = subject.audit, _("{done} of {total}")
    went_on = [Counter(stages_in(subject, a).values())[Stage.NEXT_STEP] for a in subject.audits]
    if total := len(stages_in(subject, audit)):
        steps = of.format(done=" → ".join(map(str, went_on)), total=total)
        yield Figure(steps, stage_title(subject, Stage.NEXT_STEP))
    if not audit.analysed:
        return
    scores = sum(map(audit.tally, range(len(audit.plan.goal.criteria))), Counter[Met]())
    if (told := scores[Met.YES] + scores[Met.NO]) and not subject.comparison:
        yield Figure(of.format(done=scores[Met.YES], total=told), _("Criteria met"))
    findings = options.shown_findings
    yield Figure(str(len(findings)), _("Findings"))
    critical = sum(each.severity is Severity.CRITICAL for each in findings)
    yield Figure(str(critical), _("Critical findings"), Tone.BAD if critical else Tone.PLAIN)
    if subject.comparison and subject.earlier:
        gone = sum(progress is Progress.GONE for __, progress in subject.earlier)
        yield Figure(
            of.format(done=gone, total=len(subject.earlier)), _("Earlier findings not found again")
        )


def _misled_note(subject: AuditSubject, options: ReportOptions) -> str:
    """Say how many next steps followed a false statement that the report shows."""
    misled = {o.position for f in options.shown_findings for o in f.occurrences if o.expected}
    stages = stages_in(subject, subject.audit)
    n = 0 if counts_claims(subject) else sum(stages.get(at) is Stage.NEXT_STEP for at in misled)
    text = ngettext(
        "{n} buyer took a next step after a reply that contradicts the business facts.",
        "{n} buyers took a next step after a reply that contradicts the business facts.",
        n,
    )
    return text.format(n=n) if n else ""


def _scope(subject: AuditSubject) -> Iterator[str]:
    yield _(labels.CAVEATS[0])
    if not subject.comparison:
        return
    before, after = subject.audits
    scope = _("Scenarios that are the same in both audits and complete in both: {n} of {total}.")
    yield scope.format(n=len(subject.positions), total=len(after.journeys))
    yield _("Buyers vary from audit to audit, so a small difference may be chance.")
    if (one := labels.model_name(before)) != (other := labels.model_name(after)):
        text = _(
            "The model was “{before}” before and “{after}” after, which can change the result."
        )
        yield text.format(before=one, after=other)
    if before.plan.goal != after.plan.goal:
        yield _("The goal was edited between the audits, which can change the findings.")
