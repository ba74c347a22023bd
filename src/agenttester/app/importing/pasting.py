"""Pastes copied cells over the visible cases. Rows past the last case become new cases."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import partial

from agenttester.app.importing.importing import LongListError
from agenttester.app.importing.merging import ImportReport
from agenttester.app.importing.personal_details import check_personal_details
from agenttester.app.suites.bulk_edits import store_changes
from agenttester.app.suites.cells import (
    Column,
    cell_text,
    priority_in,
    reads_as,
    shown_step,
    with_cell,
    with_key_points,
    with_shown_step,
)
from agenttester.app.suites.suites import add_new_cases, suite_or_default, validate_case
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Case
from agenttester.domain.text import fold
from agenttester.formats.imported import ImportedCase, ImportedSuite, at_line
from agenttester.formats.progress import ImportProgress
from agenttester.formats.tables.cell_lists import key_points_in
from agenttester.formats.tables.clipboard import rows_of
from agenttester.formats.tables.vocabulary import ColumnRole, is_label, meaning_of
from agenttester.i18n import _, enumerated, quoted

# A header can name the expected answer or the key points, which share a column of the grid.
_Field = Column | ColumnRole
_Row = Mapping[_Field, str]
_FIELDS: dict[ColumnRole, _Field] = {
    ColumnRole.QUESTION: Column.QUESTION,
    ColumnRole.EXPECTED: ColumnRole.EXPECTED,
    ColumnRole.KEY_POINTS: ColumnRole.KEY_POINTS,
    ColumnRole.PRIORITY: Column.PRIORITY,
    ColumnRole.TAGS: Column.TAGS,
}
_MOST_REWORDED = 50  # Each of them is compared with each other.


@dataclass(frozen=True, slots=True, kw_only=True)
class Paste:
    text: str
    columns: Sequence[int]  # The selected ones.
    selected: Sequence[str]  # The ids of the selected cases.
    below: Sequence[str]  # The ids of the visible cases, from the first selected one on.
    above: Sequence[str] = ()  # Those of the other visible cases.
    # Only for cells that were copied from a grid: the rows whose answers are key points.
    key_point_rows: Collection[int] | None = None


def has_the_grids_columns(text: str) -> bool:
    """Whether cells are laid out as the grid is, so that their columns need not be guessed."""
    rows = rows_of(text)
    if any(map(_names_the_answer, rows[0])):
        return True
    try:
        return all(3 <= len(row) <= len(Column) and row[2] and priority_in(row[2]) for row in rows)
    except RefusedError:
        return False


def paste_cells(
    workspace: Workspace, suite_id: str | None, paste: Paste, *, confirmed: bool = False
) -> ImportReport:
    """Paste as one edit. A single row fills the selected rows, a single cell the selection."""
    report = ImportReport()
    with workspace.edits.making(_("Paste")) as editor:
        suite = suite_or_default(editor, suite_id)
        cases = {case.id: case for case in editor.cases_kept(suite.id)}
        rows = _rows(paste, cases.get(paste.below[0]) if paste.below else None, report)
        known = paste.key_point_rows
        changes = [
            partial(_with_row, row, None if known is None else number in known)
            for number, row in enumerate(rows)
        ]
        ids = paste.selected if len(rows) in (1, len(paste.selected)) else paste.below[: len(rows)]
        targets = dict(enumerate(ids))
        if len(rows) == 1 and ids:
            changes *= len(ids)
        elif ids:
            # Cells that were copied in the grid itself are meant to go over other cases.
            others = (*paste.below, *paste.above) if known is None else ()
            visible = [cases[id_] for id_ in dict.fromkeys((*ids, *others)) if id_ in cases]
            targets = _by_question(rows, targets, visible)
        present = ((cases[id_], changes[n]) for n, id_ in targets.items() if id_ in cases)
        report.updated = len(store_changes(editor, suite, present))
        new = []
        for number in (n for n in range(len(rows)) if n not in targets):
            try:
                if any(map(str.strip, rows[number].values())):
                    validate_case(case := changes[number](Case.asking("")))
                    new.append(ImportedCase(case=case, line=number + 1))
            except RefusedError as error:
                raise RefusedError(at_line(_("Pasted text"), number + 1, str(error))) from error
        if new:
            report.added = len(add_new_cases(editor, suite, [each.case for each in new]))
            report.duplicates = len(new) - report.added
        total = len(cases) + report.added
        if report.added > 1 and total > editor.settings().ask_above_questions and not confirmed:
            problem = _(
                "That would make {total} questions in this list, and each one is a paid call "
                "in every run."
            )
            raise LongListError(problem.format(total=total))
    if new and known is None:
        file = ImportedSuite(source="", cases=tuple(new))
        report.warnings += check_personal_details(file, ImportProgress(), remove=False)[0].warnings
    report.suites.append(suite)
    return report


def _by_question(
    rows: Sequence[_Row], places: dict[int, str], cases: Sequence[Case]
) -> dict[int, str]:
    """Return the id of each row's case. `places` has the one that it was pasted over.

    Once rows have moved, as by sorting, a place says nothing. A row whose question is like no
    case's then gets none, since it would take over another case's history and hidden checks.
    """
    asked = {n: q for n, row in enumerate(rows) if (q := fold(row.get(Column.QUESTION, "")))}
    if not asked:
        return places
    free = {case.id: case for case in cases}
    found: dict[int, str] = {}

    def take(number: int, id_: str) -> None:
        found[number] = free.pop(id_).id
        del asked[number]

    # Cases with the same question are told apart by their other cells.
    pasted = list({field for row in rows for field in row})
    for fields in (pasted, [Column.QUESTION]):
        wanted = {n: _key(rows[n].get(field, "") for field in fields) for n in asked}
        keys = {id_: _key(_text(case, field) for field in fields) for id_, case in free.items()}
        for number, key in wanted.items():
            if keys.get(places.get(number, "")) == key:
                take(number, places[number])
        waiting: dict[tuple[str, ...], deque[str]] = defaultdict(deque)
        for id_ in free:
            waiting[keys[id_]].append(id_)
        for number, key in wanted.items():
            if number in asked and waiting[key]:
                take(number, waiting[key].popleft())
    if all(places.get(number) == id_ for number, id_ in found.items()):
        return places
    left = {fold(shown_step(free[id_]).text)[:200]: id_ for id_ in places.values() if id_ in free}
    if max(len(left), len(asked)) <= _MOST_REWORDED:
        for number, text in list(asked.items()):
            if close := get_close_matches(text[:200], left, 1, 0.8):
                take(number, left.pop(close[0]))
    return found


def _key(cells: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(fold, cells))


def _text(case: Case, field: _Field) -> str:
    if isinstance(field, Column):
        return cell_text(case, field)
    step = shown_step(case)
    return step.expected if field is ColumnRole.EXPECTED else "\n".join(step.key_points)


def _rows(paste: Paste, first: Case | None, report: ImportReport) -> list[_Row]:
    rows, columns = rows_of(paste.text), paste.columns
    width = max(map(len, rows))
    if len(rows) == width == 1:
        columns = [column for column in columns if column < len(Column)] or columns
        rows = [rows[0] * len(columns)]
    elif width != len(columns):
        columns = range(columns[0], columns[0] + width)
    fields: list[_Field | None] = [Column(c) if c < len(Column) else None for c in columns]
    cells = zip(fields, rows[0], strict=False)
    is_pasted_back = first and all(
        isinstance(f, Column) and reads_as(first, f, c) for f, c in cells
    )
    may_have_header = len(rows) > 1 and paste.key_point_rows is None and not is_pasted_back
    if may_have_header and (header := _header(rows[0])):
        fields, titles = header, rows.pop(0)
        if unused := [quoted(t) for t, f in zip(titles, fields, strict=True) if t and f is None]:
            text = _("These columns were not used: {columns}.")
            report.warnings.append(text.format(columns=enumerated(unused)))
    elif any(cell.strip() for row in rows for cell in row[len(fields) - fields.count(None) :]):
        raise RefusedError(
            _("The cells reach past the column Tags. Paste further left, or copy their header too.")
        )
    return [{f: c for f, c in zip(fields, row, strict=False) if f is not None} for row in rows]


def _header(cells: Sequence[str]) -> list[_Field | None] | None:
    """Return the field that each cell names, or None if the row is not a header."""
    fields: list[_Field | None] = []
    ranks = {}
    for cell in cells:
        meaning = meaning_of(cell)
        field = _FIELDS.get(meaning.role) if meaning and meaning.is_certain else None
        fields.append(Column.ANSWER if _names_the_answer(cell) else field)
        ranks[len(fields) - 1] = meaning.rank if meaning else (0, False)
    for number in sorted(ranks, key=ranks.__getitem__, reverse=True):
        if fields.count(fields[number]) > 1:  # Of two claims to a field, the weaker gives way.
            fields[number] = None
    named = len(fields) - fields.count(None)
    others = [cell for cell, field in zip(cells, fields, strict=True) if cell and field is None]
    is_header = named > 1 or (named == 1 and len(others) < 2 and all(map(is_label, others)))
    return fields if is_header else None


def _names_the_answer(cell: str) -> bool:
    return fold(cell) in ("a good answer", fold(_("A good answer")))


def _with_row(row: _Row, as_key_points: bool | None, case: Case) -> Case:
    for field, text in row.items():
        if isinstance(field, Column):
            case = with_cell(case, field, text, as_key_points)
        elif field is ColumnRole.EXPECTED:
            case = with_shown_step(case, replace(shown_step(case), expected=text.strip()))
        else:
            step = with_key_points(shown_step(case), key_points_in(text.strip()))
            case = with_shown_step(case, step)
    return case
