"""What every reader of a file hands back."""

from dataclasses import dataclass

from agenttester.domain.case import Case


@dataclass(frozen=True, slots=True, kw_only=True)
class ImportedCase:
    case: Case  # Its id is empty unless the file gave one.
    line: int


@dataclass(frozen=True, slots=True, kw_only=True)
class ImportedSuite:
    source: str  # The file's name, for messages.
    name: str | None = None
    pass_mark: int | None = None
    cases: tuple[ImportedCase, ...]
    # A plain list says nothing about checks, so it must not overwrite those of a known question.
    questions_only: bool = False
    warnings: tuple[str, ...] = ()
