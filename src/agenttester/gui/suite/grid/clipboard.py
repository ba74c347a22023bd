"""Copies the grid's cells, and pastes cells or lines over its cases and after them."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from agenttester.app.suites.cells import Column, cell_text, shown_step
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Case
from agenttester.formats.tables.clipboard import text_of, with_breaks_from
from agenttester.gui.hub import Hub
from agenttester.gui.suite.grid.view import LAST_RUNS, GridView
from agenttester.gui.widgets.build import Action, is_present
from agenttester.gui.widgets.chunked import ROWS_AT_ONCE
from agenttester.gui.widgets.dialogs import confirm
from agenttester.i18n import _, ngettext

if TYPE_CHECKING:
    from agenttester.app.importing.merging import ImportReport

# The numbers of the copied rows whose answers are key points, which plain text cannot say.
_KEY_POINT_ROWS = "application/x-agenttester-key-point-rows"


def copy(hub: Hub, grid: GridView) -> None:
    """Copy the selected columns of the selected rows, without the last runs."""
    cases = grid.selected()
    columns = [Column(number) for number in grid.selected_columns() if number < LAST_RUNS]

    def put(copied: tuple[str, list[int]]) -> None:
        data = QMimeData()
        data.setText(copied[0])
        data.setData(_KEY_POINT_ROWS, json.dumps(copied[1]).encode())
        QApplication.clipboard().setMimeData(data)

    if columns and len(cases) > ROWS_AT_ONCE:
        hub.in_background(partial(_copied, cases, columns), put, "copy")
    elif columns and cases:
        put(_copied(cases, columns))


def paste(hub: Hub, suite_id: str | None, grid: GridView) -> None:
    data = QApplication.clipboard().mimeData()
    if not data or not (text := data.text()):
        return
    text, points = with_breaks_from(data.html(), text), bytes(data.data(_KEY_POINT_ROWS).data())
    selected = [case.id for case in grid.selected()]
    ids = [case.id for case in grid.rows.items]
    top = grid.rows.row_of[selected[0]] if selected else len(ids)
    columns = grid.selected_columns() if selected else [0]

    def work(*, confirmed: bool = False) -> "ImportReport":
        # These take long enough to load to stall the window's thread.
        from agenttester.app.importing.importing import add_questions
        from agenttester.app.importing.pasting import Paste, has_the_grids_columns, paste_cells

        if not (selected or points or has_the_grids_columns(text)):
            return add_questions(hub.workspace, suite_id, text, confirmed=confirmed)
        rows = set(json.loads(points)) if points else None
        request = Paste(
            text=text,
            columns=columns,
            selected=selected,
            below=ids[top:],
            above=ids[:top],
            key_point_rows=rows,
        )
        return paste_cells(hub.workspace, suite_id, request, confirmed=confirmed)

    _add(hub, suite_id, grid, text, work, follow=not selected)


def add_lines(hub: Hub, suite_id: str | None, grid: GridView, text: str, give_back: Action) -> None:
    """Add typed text as an import would. `give_back` is called if nothing is added."""
    from agenttester.app.importing.importing import add_questions

    work = partial(add_questions, hub.workspace, suite_id, text)
    _add(hub, suite_id, grid, text, work, follow=False, give_back=give_back)


def _copied(cases: Sequence[Case], columns: Sequence[Column]) -> tuple[str, list[int]]:
    text = text_of([cell_text(case, column) for column in columns] for case in cases)
    return text, [number for number, case in enumerate(cases) if shown_step(case).key_points]


def _add(
    hub: Hub,
    suite_id: str | None,
    grid: GridView,
    text: str,
    work: Callable[..., "ImportReport"],
    *,
    follow: bool,
    give_back: Action | None = None,
) -> None:
    """Do a paste, asking first where it needs that. With `follow`, go to the cases that it adds."""

    def done(report: "ImportReport") -> None:
        from agenttester.gui.suite.importing import report_import  # Slow to load.

        if not (report.added or report.duplicates or report.warnings):
            text = ngettext("Changed {n} case.", "Changed {n} cases.", n := report.updated)
            hub.tell(text.format(n=n), undoable=n > 0)
        elif is_present(grid):
            if report.added:
                grid.expect_new_cases(follow=follow)
            report_import(hub, suite_id, report)
        else:  # The user has gone to another page, and is not to be led back.
            hub.tell(report.sentence(), undoable=report.added > 0)

    def refused(error: RefusedError) -> None:
        from agenttester.app.importing.importing import LongListError, PersonalDetailsError
        from agenttester.formats.tables.case_table import NoQuestionColumnError

        needs_preview = isinstance(error, NoQuestionColumnError | PersonalDetailsError)
        if isinstance(error, LongListError) and is_present(grid):
            add = partial(hub.edit, partial(work, confirmed=True), done)
            dialog = confirm(grid, _("Add all these questions?"), str(error), _("Add them"), add)
            if give_back:
                dialog.rejected.connect(give_back)
        elif needs_preview and is_present(grid):
            from agenttester.gui.suite.importing import ImportDialog

            ImportDialog(hub, suite_id, text, grid).open()
        else:
            hub.tell_error(error)
            if give_back:
                give_back()

    hub.edit(work, done, refused)
