"""The material of a report on one run, or on two runs compared."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from agenttester.app.findings.of_run import findings_of_run
from agenttester.app.importing.export_masking import ExportMasker
from agenttester.app.reports.history import cases_back_again, fixed_in, news_first
from agenttester.app.reports.material import Material
from agenttester.app.runs.report_summary import stored_summary
from agenttester.app.runs.reporting import save_report
from agenttester.app.runs.runs import first_graded
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.findings.finding import Finding
from agenttester.domain.findings.rewording import reworded
from agenttester.domain.report_draft import Section
from agenttester.domain.runs.comparison import is_one_run
from agenttester.domain.runs.run import Run
from agenttester.domain.runs.summary import WrittenSummary
from agenttester.i18n import LANGUAGES, ngettext
from agenttester.reports.document import Document
from agenttester.reports.run.client.document import is_checked_by_a_person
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
        return reworded(self.findings, self.summaries.get(language))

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

    def notes(self, options: ReportOptions) -> list[str]:
        failed = self.subject.with_standing(Standing.NEEDS_WORK) if options.for_client else ()
        n = sum(not is_checked_by_a_person(entry.attempts) for entry in failed)
        text = ngettext(
            "No person has checked {n} answer that this report calls wrong. Review it first.",
            "No person has checked {n} answers that this report calls wrong. Review them first.",
            n,
        )
        return [text.format(n=n)] if n else []

    def place_of(self, anchor: str) -> tuple[int, int] | None:
        return self.subject.place_of(anchor)


def run_material(workspace: Workspace, subject: Subject) -> RunMaterial:
    subject = replace(subject, originals=_originals(workspace, subject.runs))
    # Findings cut long texts short, and half a key could no longer be recognised.
    specs = [run.spec for run in subject.runs]
    subject = ExportMasker(each for s in specs for each in (s.agent, s.model)).shown(subject)
    results = [result for entry in subject.entries for result in entry.attempts.results]
    before = None
    if subject.comparison:
        earlier = (pair.all_before for pair in subject.comparison.pairs if pair.all_before)
        before = [result for attempts in earlier for result in attempts.results]
    written = {code: stored_summary(workspace, subject, code) for code in LANGUAGES}
    findings = findings_of_run(workspace, subject.run, results, before)
    subject = replace(subject, fixed=fixed_in(workspace, subject, before or [], findings))
    if (asked := subject.originals.get(subject.run.id)) and not asked.imported_at:
        subject = replace(subject, back_again=cases_back_again(workspace, asked, findings))
    failed = subject.with_standing(Standing.NEEDS_WORK)
    pictures = {e.number: jpeg for e in failed if (jpeg := workspace.history.screenshot(e.result))}
    return RunMaterial(
        replace(subject, screenshots=pictures),
        news_first(workspace, subject, findings),
        {code: summary for code, summary in written.items() if summary},
    )


def _originals(workspace: Workspace, runs: Sequence[Run]) -> dict[int, Run]:
    stored = {run.id: run for run in workspace.history.runs()}
    # A run file has the id of another workspace.
    own = (run for run in runs if run.id in stored and is_one_run(run, stored[run.id]))
    return {run.id: stored.get(first_graded(stored, run.id), run) for run in own}
