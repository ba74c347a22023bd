"""Lays a draft over the results, for the window and for a file."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from agenttester.app.audits.audits import find_audit
from agenttester.app.reports.audits import audit_material
from agenttester.app.reports.material import Material
from agenttester.app.reports.matrix import MatrixMaterial
from agenttester.app.reports.runs import run_material
from agenttester.app.runs.matrix import matrix_of
from agenttester.app.runs.reporting import load_subject
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.findings.editing import Findings
from agenttester.domain.findings.finding import Finding
from agenttester.domain.findings.overlay import edited, laid_over, lapsed
from agenttester.domain.report_draft import ReportDraft, ReportSubject, Section, SubjectKind
from agenttester.i18n import _, current_language, ngettext, using_language
from agenttester.reports.document import Document
from agenttester.reports.run.options import Letterhead, ReportOptions, format_of


@dataclass(frozen=True, slots=True, kw_only=True)
class Report:
    document: Document
    sections: list[Section]  # Their titles are in the user's language.
    findings: Findings  # With those that are left out, which are `hidden`.
    lapsed: Findings  # What the user wrote about findings whose cases no longer fail.
    notes: list[str]  # For the user, and never for the report's reader.


def load_material(workspace: Workspace, subject: ReportSubject) -> Material:
    """Read the results that a report is made from. This is slow."""
    if subject.kind is SubjectKind.RUNS:
        return run_material(workspace, load_subject(workspace, *map(str, reversed(subject.ids))))
    if subject.kind is SubjectKind.MATRIX:
        return MatrixMaterial(matrix_of(workspace, subject.ids))
    return audit_material(workspace, [find_audit(workspace, id_) for id_ in subject.ids])


def compose(
    material: Material, draft: ReportDraft, letterhead: Letterhead, most_cases: int | None = None
) -> Report:
    options = _options(material, draft, letterhead)
    with using_language(options.language):
        document = material.document(options, most_cases)
    return Report(
        document=document,
        sections=material.sections(options),
        findings=options.findings,
        lapsed=lapsed(draft.findings, material.proposed(options.language)),
        notes=_notes(material, draft, options),
    )


def with_findings(
    draft: ReportDraft, material: Material, change: Callable[[Findings], Sequence[Finding]]
) -> ReportDraft:
    """Edit, hide, merge, split or move findings, in this report alone."""
    proposed = material.proposed(_language(draft))
    return replace(draft, findings=edited(draft.findings, proposed, change))


def export(material: Material, draft: ReportDraft, letterhead: Letterhead, path: Path) -> list[str]:
    """Save the report in the format that the suffix of `path` names, and return any warnings."""
    format_of(path, material.suffixes)
    options = _options(material, draft, letterhead)
    return [*_notes(material, draft, options), *material.save(options, path)]


def _language(draft: ReportDraft) -> str:
    return draft.language or current_language()


def _options(material: Material, draft: ReportDraft, letterhead: Letterhead) -> ReportOptions:
    return ReportOptions(
        client=letterhead.client,
        logo=letterhead.logo,
        colour=letterhead.colour,
        author=letterhead.author,
        language=_language(draft),
        audience=draft.audience,
        texts=draft.texts,
        tone=draft.tone,
        sections=draft.sections.get(draft.audience, {}),
        findings=laid_over(draft.findings, material.proposed(_language(draft))),
    )


def _notes(material: Material, draft: ReportDraft, options: ReportOptions) -> list[str]:
    notes = material.notes(options)
    if draft.is_overtaken(material.basis):
        notes.append(_("The figures have changed since you wrote the recommendation. Check it."))
    if n := len(lapsed(draft.findings, material.proposed(_language(draft)))):
        text = ngettext(
            "{n} finding that you edited is left out, since its cases no longer fail. Your text "
            "is kept.",
            "{n} findings that you edited are left out, since their cases no longer fail. Your "
            "text is kept.",
            n,
        )
        notes.append(text.format(n=n))
    return notes
