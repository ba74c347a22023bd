"""The material of a report on one audit, or on two audits compared."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from agenttester.app.audits.audits import all_audits
from agenttester.app.findings.audits import findings_of_audit
from agenttester.app.importing.export_masking import ExportMasker
from agenttester.app.reports.drafts import open_draft
from agenttester.app.reports.material import Material
from agenttester.app.runs.reporting import save_document
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.audits.audit import Audit
from agenttester.domain.findings.finding import Finding
from agenttester.domain.findings.overlay import laid_over
from agenttester.domain.report_draft import ReportSubject, Section
from agenttester.i18n import using_language
from agenttester.reports.audit.data import AuditSubject, LinkTarget, subject_of_audits
from agenttester.reports.audit.document import (
    CONVERSATIONS,
    SUFFIXES,
    audit_document,
    audit_sections,
)
from agenttester.reports.document import Document
from agenttester.reports.run.options import ReportOptions


@dataclass(frozen=True)
class AuditMaterial(Material):
    subject: AuditSubject
    findings: tuple[Finding, ...]

    suffixes = SUFFIXES

    def proposed(self, language: str) -> tuple[Finding, ...]:
        return self.findings

    def sections(self, options: ReportOptions) -> list[Section]:
        return audit_sections(self.subject, options)

    def document(self, options: ReportOptions, most_cases: int | None = None) -> Document:
        return audit_document(self.subject, options)

    def save(self, options: ReportOptions, path: Path) -> list[str]:
        masker = ExportMasker(each for a in self.subject.audits for each in (a.agent, a.model))
        with using_language(options.language):
            document = masker.shown(self.document(options))
        return save_document(document, path)

    @property
    def basis(self) -> str:
        return str([(audit.completed, audit.analysed_count) for audit in self.subject.audits])

    def place_of(self, anchor: str) -> tuple[int, int] | None:
        target = LinkTarget.of(anchor)
        return (target.audit_id, target.position) if target else None


def audit_material(workspace: Workspace, audits: Sequence[Audit]) -> AuditMaterial:
    """Of two audits the earlier comes first. One alone is set against the audit that it repeats."""
    audit, repeated = audits[-1], None
    if audit.repeat_of and len(audits) == 1:
        stored = (each for each in all_audits(workspace) if each.id == audit.repeat_of)
        repeated = next((each for each in stored if each.analysed), None)
    before = audits[0] if audits[1:] else repeated
    with workspace.reading() as library:
        facts = [library.text(each.digest) for each in audit.agent.facts]
    earlier = findings_of_audit(workspace, before) if before else ()
    subject = subject_of_audits(audits, repeated, earlier, facts)
    return AuditMaterial(subject, findings_of_audit(workspace, audit))


def results_document(workspace: Workspace, audits: Sequence[Audit]) -> Document:
    """Return what an audit's page shows: the findings as in its report, with links for the rest."""
    material = audit_material(workspace, audits)
    draft = open_draft(workspace, ReportSubject.of_audit(*(a.id for a in reversed(audits))))
    options = ReportOptions(
        sections={CONVERSATIONS: False}, findings=laid_over(draft.findings, material.findings)
    )
    return audit_document(replace(material.subject, linked=True, offers_cases=True), options)
