"""The results that a report is made from. Reading them is slow, and composing from them quick."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from pathlib import Path

from agenttester.domain.findings.finding import Finding
from agenttester.domain.report_draft import Section
from agenttester.reports.document import Document
from agenttester.reports.run.options import ReportOptions


class Material(ABC):
    """Its methods word their texts in the current language."""

    suffixes: Collection[str]  # The formats that it can be saved in.

    @abstractmethod
    def sections(self, options: ReportOptions) -> list[Section]:
        """Return the sections that have something to show, in the report's order."""

    @abstractmethod
    def document(self, options: ReportOptions, most_cases: int | None = None) -> Document:
        """Return the report. `most_cases` shortens a long list of cases for the window."""

    @abstractmethod
    def save(self, options: ReportOptions, path: Path) -> list[str]:
        """Save the report in the format that the suffix names, and return any warnings."""

    def proposed(self, language: str) -> tuple[Finding, ...]:
        """Return the findings as they are before a draft's own edits."""
        return ()

    @property
    def basis(self) -> str:
        """A text that changes whenever the figures under a recommendation do."""
        return ""

    def notes(self, options: ReportOptions) -> list[str]:
        """Return what the user should know before sending the report."""
        return []

    def place_of(self, anchor: str) -> tuple[int, int] | None:
        """Return the id of the run or audit, and the position, that a link's anchor points to."""
        return None
