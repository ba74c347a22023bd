"""Writes suites as a table with one row for each step, which reads back as the same cases."""

from collections.abc import Iterator, Sequence

from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import GraderName, Origin
from agenttester.domain.text import one_line
from agenttester.formats.suite.writer import ExportedSuite
from agenttester.formats.tables.cell_lists import cell_of, key_points_in, tags_in
from agenttester.formats.tables.step_settings import is_plain_key_point, settings_cell
from agenttester.formats.tables.vocabulary import ROLE_TITLES, ColumnRole, meaning_of
from agenttester.formats.tables.writing import LONGEST_CELL, csv_bytes, fits_a_cell, xlsx_bytes
from agenttester.i18n import _

_ALWAYS = (
    ColumnRole.QUESTION,
    ColumnRole.EXPECTED,
    ColumnRole.KEY_POINTS,
    ColumnRole.PRIORITY,
    ColumnRole.TAGS,
    ColumnRole.CONVERSATION,
    ColumnRole.DRAFT,
    ColumnRole.ID,
    ColumnRole.SUITE,
)


def suites_as_csv(suites: Sequence[ExportedSuite]) -> bytes:
    return csv_bytes(_table(suites))


def suites_as_xlsx(suites: Sequence[ExportedSuite]) -> bytes:
    sheets = {exported.suite.name: _table([exported]) for exported in suites if exported.cases}
    for row in (row for rows in sheets.values() for row in rows):
        if not all(map(fits_a_cell, row)):
            text = _(
                "“{question}” has a text of more than {limit} characters, which Excel would cut "
                "off. Export it as CSV or as a suite file."
            )
            raise RefusedError(text.format(question=one_line(row[0], 60), limit=LONGEST_CELL))
    return xlsx_bytes(sheets)


def _table(suites: Sequence[ExportedSuite]) -> list[list[str]]:
    rows = [row for exported in suites for row in _rows(exported)]
    used = {role for row in rows for role, cell in row.items() if cell}
    roles = [*_ALWAYS, *(role for role in ColumnRole if role in used and role not in _ALWAYS)]
    return [list(map(_header, roles)), *([row.get(role, "") for role in roles] for row in rows)]


def _header(role: ColumnRole) -> str:
    """Return a column's title: translated if the importer knows that word, or else in English."""
    meaning = meaning_of(title := _(ROLE_TITLES[role]))
    return title if meaning and meaning.role is role else ROLE_TITLES[role]


def _rows(exported: ExportedSuite) -> Iterator[dict[ColumnRole, str]]:
    suite = exported.suite
    for case in exported.cases:
        of_case = {
            ColumnRole.ID: case.id,
            ColumnRole.NAME: case.name,
            ColumnRole.PRIORITY: case.priority.value,
            ColumnRole.TAGS: cell_of(case.tags, ", ", tags_in),
            ColumnRole.DRAFT: "yes" if case.draft else "",
            ColumnRole.ORIGIN: "" if case.origin is Origin.WRITTEN else case.origin.value,
            ColumnRole.PASSAGE: case.passage,
            ColumnRole.SUITE: suite.name,
            ColumnRole.PASS_MARK: "" if suite.pass_mark == 100 else str(suite.pass_mark),
            ColumnRole.GRADER: "" if suite.grader is GraderName.AUTO else suite.grader.value,
        }
        for number, step in enumerate(case.steps, 1):
            key_points = [c.settings["text"] for c in step.checks if is_plain_key_point(c)]
            # The numbers keep a conversation in order when somebody sorts the sheet.
            of_conversation = {ColumnRole.CONVERSATION: case.id, ColumnRole.STEP: str(number)}
            yield {
                **of_case,
                **(of_conversation if len(case.steps) > 1 else {}),
                ColumnRole.QUESTION: step.text,
                ColumnRole.EXPECTED: step.expected,
                ColumnRole.KEY_POINTS: cell_of(key_points, "\n", key_points_in),
                ColumnRole.SETTINGS: settings_cell(step, case.data if number == 1 else ()),
            }
