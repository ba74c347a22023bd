"""The material of a report on one run, or on two runs compared."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from agenttester.app.reports.material import Material
from agenttester.app.runs.report_summary import stored_summary
from agenttester.app.runs.reporting import save_report
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.findings.finding import Finding
from agenttester.domain.report_draft import Section
from agenttester.domain.runs.summary import WrittenSummary
from agenttester.i18n import LANGUAGES
from agenttester.reports.document import Document
from agenttester.reports.run.data import Standing, Subject
from agenttester.reports.run.document import report_document, report_sections
from agenttester.reports.run.options import FORMATS, ReportOptions


@dataclass(frozen=True)
class RunMaterial(Material):
    subject: Subject
    findings: tuple[Finding, ...]
    summaries: Mapping[str, WrittenSummary]  # What a model has written, by language.

    suffixes = FORMATS

    def proposed(self, language: str) -> tuple[Finding, ...]:
        return self.findings

    def sections(self, options: ReportOptions) -> list[Section]:
        return report_sections(self.subject, options, self.summaries.get(options.language))

    def document(self, options: ReportOptions, most_cases: int | None = None) -> Document:
        summary = self.summaries.get(options.language)
        return report_document(self.subject, options, summary, most_cases)

    def save(self, options: ReportOptions, path: Path) -> list[str]:
        return save_report(self.subject, options, path, self.summaries.get(options.language))

    @property
    def basis(self) -> str:
        counts, comparison = self.subject.standings, self.subject.comparison
        broke = len(comparison.breaks) if comparison else 0
        return str([*(counts[standing] for standing in Standing), broke])

    def place_of(self, anchor: str) -> tuple[int, int] | None:
        return self.subject.place_of(anchor)


def run_material(workspace: Workspace, subject: Subject) -> RunMaterial:
    written = {code: stored_summary(workspace, subject, code) for code in LANGUAGES}
    return RunMaterial(
        subject,
        (),
        {code: summary for code, summary in written.items() if summary},
    )
