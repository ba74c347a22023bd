"""The material of a report on several runs side by side."""

from dataclasses import dataclass
from pathlib import Path

from agenttester.app.importing.export_masking import ExportMasker
from agenttester.app.reports.material import Material
from agenttester.app.runs.reporting import save_document
from agenttester.app.workspace.atomic_write import write_atomically
from agenttester.domain.report_draft import Section
from agenttester.domain.runs.matrix import Matrix
from agenttester.i18n import using_language
from agenttester.reports.document import Document
from agenttester.reports.run.matrix import (
    SUFFIXES,
    matrix_csv,
    matrix_document,
    matrix_sections,
    matrix_xlsx,
)
from agenttester.reports.run.options import ReportOptions

_TABLES = {".csv": matrix_csv, ".xlsx": matrix_xlsx}


@dataclass(frozen=True)
class MatrixMaterial(Material):
    matrix: Matrix

    suffixes = SUFFIXES

    def sections(self, options: ReportOptions) -> list[Section]:
        return matrix_sections(self.matrix, options)

    def document(self, options: ReportOptions, most_cases: int | None = None) -> Document:
        return matrix_document(self.matrix, options, most_cases)

    def save(self, options: ReportOptions, path: Path) -> list[str]:
        specs = [run.spec for run in self.matrix.runs]
        masker = ExportMasker(each for spec in specs for each in (spec.agent, spec.model))
        matrix, options = masker.shown((self.matrix, options))
        with using_language(options.language):
            if table := _TABLES.get(path.suffix.lower()):
                write_atomically(path, table(matrix, options))
                return []
            document = matrix_document(matrix, options)
        return save_document(document, path)

    @property
    def basis(self) -> str:
        return str([sorted((v.value, n) for v, n in r.counts.items()) for r in self.matrix.runs])
