"""A report as the user has changed it. All else is read from the results each time."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from typing import Self

from agenttester.domain.errors import RefusedError
from agenttester.domain.findings.overlay import FindingEdits
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.i18n import _

MAX_LINE_CHARACTERS = 300
MAX_TEXT_CHARACTERS = 20_000


class SubjectKind(StrEnum):
    RUNS = "runs"  # One run, or two compared.
    MATRIX = "matrix"
    AUDITS = "audits"  # One audit, or two compared.


@dataclass(frozen=True, slots=True)
class ReportSubject:
    """What a report is about. Of two that are compared, the earlier comes first."""

    kind: SubjectKind
    ids: tuple[int, ...]

    @classmethod
    def of_run(cls, run_id: int, against: int | None = None) -> Self:
        return cls(SubjectKind.RUNS, (run_id,) if against is None else (against, run_id))

    @classmethod
    def of_audit(cls, audit_id: int, against: int | None = None) -> Self:
        return cls(SubjectKind.AUDITS, (audit_id,) if against is None else (against, audit_id))

    @property
    def key(self) -> str:
        return "-".join(map(str, (self.kind, *self.ids)))

    @property
    def run_ids(self) -> tuple[int, ...]:
        return () if self.kind is SubjectKind.AUDITS else self.ids

    @property
    def audit_ids(self) -> tuple[int, ...]:
        return self.ids if self.kind is SubjectKind.AUDITS else ()


class Audience(StrEnum):
    CLIENT = "client"
    ENGINEERS = "engineers"


class TextKey(StrEnum):
    """The texts of a report that the user may write, besides those of its findings."""

    TITLE = "title"
    SUBTITLE = "subtitle"
    RECOMMENDATION = "recommendation"
    REASONS = "reasons"  # The sentences under the recommendation.
    REMARKS = "remarks"


_ON_THE_RESULTS = frozenset({TextKey.RECOMMENDATION, TextKey.REASONS})


@dataclass(frozen=True, slots=True, kw_only=True)
class ReportDraft:
    subject: ReportSubject
    audience: Audience = Audience.CLIENT
    language: str = ""  # Empty means the user's language.
    texts: Mapping[str, str] = field(default_factory=dict)  # By `TextKey`.
    tone: Tone | None = None  # Of the recommendation.
    basis: str = ""  # The figures as they were when the user wrote the recommendation.
    # For each audience, the sections that the user switched on or off.
    sections: Mapping[Audience, Mapping[str, bool]] = field(default_factory=dict)
    findings: FindingEdits = field(default_factory=FindingEdits)
    changed_at: datetime | None = None  # None until it is stored.

    def with_text(self, key: str, text: str | None, basis: str = "") -> Self:
        """Put the user's words in place of a proposed text. An empty text brings that back."""
        text = (text or "").strip()
        if len(text) > MAX_TEXT_CHARACTERS:
            refusal = _("The text is longer than {limit} characters. Shorten it.")
            raise RefusedError(refusal.format(limit=MAX_TEXT_CHARACTERS))
        if key not in (TextKey.REASONS, TextKey.REMARKS):
            text = one_line(text, MAX_LINE_CHARACTERS)
        texts = {name: own for name, own in {**self.texts, key: text}.items() if own}
        return replace(self, texts=texts, basis=basis if key in _ON_THE_RESULTS else self.basis)

    def with_section(self, key: str, shown: bool) -> Self:
        chosen = {**self.sections.get(self.audience, {}), key: shown}
        return replace(self, sections={**self.sections, self.audience: chosen})

    def is_overtaken(self, basis: str) -> bool:
        """Whether the figures have changed since the user wrote the recommendation."""
        return self.basis not in ("", basis) and not _ON_THE_RESULTS.isdisjoint(self.texts)


@dataclass(frozen=True, slots=True)
class Section:
    """A part of a report that can be left out."""

    key: str
    title: str
    count: int | None = None
    shown: bool = True
