"""The values that every importer returns, and the wording of its warnings."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from agenttester.domain.suites.case import Case, Check, GraderName, SharedSteps
from agenttester.domain.suites.helper import Helper
from agenttester.domain.variables import Variable
from agenttester.i18n import _

_LINES_NAMED = 10


class Part(StrEnum):
    """A part of a case for which a table may have no column."""

    EXPECTED = "expected"
    KEY_POINTS = "key_points"
    STEP_SETTINGS = "step_settings"
    PRIORITY = "priority"
    TAGS = "tags"
    NAME = "name"
    DRAFT = "draft"
    ORIGIN = "origin"
    PASSAGE = "passage"


@dataclass(frozen=True, slots=True, kw_only=True)
class ImportedCase:
    case: Case  # Its id is empty unless the file gave one.
    line: int


@dataclass(frozen=True, slots=True, kw_only=True)
class ImportedSuite:
    source: str  # The file's name, for messages.
    name: str | None = None
    pass_mark: int | None = None
    grader: GraderName | None = None
    cases: tuple[ImportedCase, ...]
    helpers: tuple[Helper, ...] = ()
    # Each of these three is None if the file lacks its key.
    variables: tuple[Variable, ...] | None = None
    checks: tuple[Check, ...] | None = None
    shared_steps: tuple[SharedSteps, ...] | None = None
    # A plain list says nothing about checks, so it must not overwrite those of a known question.
    questions_only: bool = False
    is_suite_file: bool = False  # Unlike a table, it can hold all of a suite.
    silent_on: frozenset[Part] = frozenset()  # A case that exists already keeps these parts.
    warnings: tuple[str, ...] = ()


def in_file(file: str, problem: object) -> str:
    return _("{file}: {problem}").format(file=file, problem=problem)


def at_line(file: str, line: int, problem: str) -> str:
    return _("{file}, line {line}: {problem}").format(file=file, line=line, problem=problem)


def some_lines(numbers: Sequence[int]) -> str:
    return ", ".join([*map(str, numbers[:_LINES_NAMED]), *["…"] * (len(numbers) > _LINES_NAMED)])


def with_warnings(suites: list[ImportedSuite], warnings: Sequence[str]) -> list[ImportedSuite]:
    """Add warnings about the whole file to the first of its suites."""
    return [replace(s, warnings=(*warnings, *s.warnings)) for s in suites[:1]] + suites[1:]
