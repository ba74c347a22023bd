"""The grid of a suite's cases, whose cells are edited in place with a spreadsheet's keys."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Any

from PySide6.QtCore import QEvent, QRect, Qt, Signal
from PySide6.QtGui import QFocusEvent, QInputMethodEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QTableView

from agenttester.app.suites.bulk_edits import Change, change_shown_case, checked_change
from agenttester.app.suites.cells import Column, cell_text, is_editable, reads_as, with_typed
from agenttester.app.suites.suites import add_question, validate_case
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Case, Suite
from agenttester.domain.tone import Tone
from agenttester.gui.hub import Hub
from agenttester.gui.suite.grid.clipboard import add_lines, copy, paste
from agenttester.gui.suite.grid.editor import ENTER, TAB, CellEditor
from agenttester.gui.suite.grid.painting import HANDLE_WIDTH, MARGIN
from agenttester.gui.suite.grid.view import LAST_RUNS, GridView
from agenttester.gui.suite.linking.service import Links
from agenttester.gui.suite.reuse.completion import NameCompleter
from agenttester.gui.widgets.build import is_present
from agenttester.i18n import _

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier
# Beside the details, these columns give their room to the questions.
_NARROW, _IN_DETAILS = 800, (Column.PRIORITY, Column.TAGS)
_BY_TAB = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


@dataclass(slots=True)
class _OpenCell:
    case: Case | None  # As it was when typing began. None is the last row.
    column: Column


class _FirstQuestion:
    """The default suite is made by its first question, and then gets a new page."""

    def __init__(self, _hub: Hub) -> None:
        self.cursor_after = (0, 0)


class CaseTableView(GridView):
    edited = Signal(list)  # Cases that the grid has changed and saved without a refresh.
    cut_wanted = Signal()

    def __init__(self, hub: Hub, suite_id: str | None) -> None:
        self._open: _OpenCell | None = None
        super().__init__()
        self._hub, self._suite_id = hub, suite_id
        self._unsaved: dict[str, Case] = {}
        self._tabbed_from: int | None = None
        self._passing_through = False  # Tab brought the focus, and no cell was used since.
        self._keeps_a_row = False  # Whether a case is shown only because it is being typed in.
        self._editor = editor = CellEditor(self.viewport())
        NameCompleter(editor, self._known_names)
        editor.moved.connect(self._commit_and_move)
        editor.cancelled.connect(self._close)
        editor.left.connect(self.commit)
        editor.pasted_cells.connect(self._paste_instead)
        # Queued, since resizing the editor while it lays out its text would wrap that wrongly.
        resized = editor.document().documentLayout().documentSizeChanged
        resized.connect(self._place_editor, Qt.ConnectionType.QueuedConnection)
        self.verticalScrollBar().valueChanged.connect(self._place_editor)
        self.horizontalHeader().sectionResized.connect(self._place_editor)
        self.rows.modelReset.connect(self._place_editor)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)

    @property
    def suite(self) -> Suite | None:
        return self._hub.overview.suites.get(self._suite_id or "")

    def show_items(self, items: Sequence[Case]) -> None:
        """Show these cases, with the edits that are not saved yet and the row being typed in."""
        typed_in = self._open and self._open.case
        if self._unsaved or typed_in:
            cases = {case.id: case for case in items} | self._unsaved
            if typed_in and typed_in.id not in cases:
                cases[typed_in.id], self._keeps_a_row = typed_in, True
            items = list(cases.values())
        super().show_items(items)
        self._place_editor()

    def start_adding(self) -> None:
        """Put the cursor in the last row."""
        if self.commit():
            self.go_to(len(self.rows.items), 0)
            self.setFocus()

    def begin(self) -> None:
        """Put the cursor on the first case, or where typing had got to before the suite existed."""
        first = self._hub.service(_FirstQuestion)
        if not self._open:
            self.go_to(*first.cursor_after)
        first.cursor_after = (0, 0)
        if not self.rows.items:
            self.setFocus()

    def commit(self) -> bool:
        """Save the cell that is being typed in. Return False, and say why, if it is refused."""
        if not (cell := self._open):
            return True
        QApplication.inputMethod().commit()
        text = self._editor.text()
        try:
            if cell.case is None:
                self._add(text.strip())
            elif not reads_as(cell.case, cell.column, text):
                self._save(cell.case, cell.column, text)
        except RefusedError as error:
            self._editor.show_problem(str(error))
            self._hub.tell(str(error), Tone.WARN)
            return False
        self._close()
        return True

    def edit_cell(self, *, replacing: bool = False) -> bool:
        """Open the current cell for typing. Return False if it holds no text to type."""
        row, column = self.currentIndex().row(), self.currentIndex().column()
        if self._open:
            return True
        if row < 0 or (case := self.case_at(row)) is None:
            self._open_cell(None, Column.QUESTION, "", replacing=replacing)
        elif column < LAST_RUNS and is_editable(case, Column(column)):
            text = "" if replacing else cell_text(case, Column(column))
            self._open_cell(case, Column(column), text, replacing=replacing)
        else:
            self.opened.emit()
        return self._open is not None

    # The window's Edit menu calls these three on the widget that has the focus.
    def cut(self) -> None:
        self.cut_wanted.emit()

    def copy(self) -> None:
        copy(self._hub, self)

    def paste(self) -> None:
        paste(self._hub, self._suite_id, self)

    def event(self, event: QEvent) -> bool:
        is_press = event.type() is QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and event.key() in TAB:
            if self._open:
                self._commit_and_move(event)
                return True
            if event.modifiers() & (_Modifier.ControlModifier | _Modifier.MetaModifier):
                return self.focusNextPrevChild(not event.modifiers() & _Modifier.ShiftModifier)
            if not self._passing_through and self._move(event):
                return True
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Someone who tabs through the page should not have to visit every cell."""
        self._passing_through = event.reason() in _BY_TAB
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, modifiers, text = event.key(), event.modifiers(), event.text()
        control = bool(modifiers & (_Modifier.ControlModifier | _Modifier.MetaModifier))
        # Windows reports AltGr, which types "@" and "{" in German, as Ctrl with Alt.
        types = text and text.isprintable() and (not control or modifiers & _Modifier.AltModifier)
        if key not in (*TAB, _Key.Key_Shift):
            self._passing_through = False
        if self._open:
            if not self._editor.hasFocus():  # Or it is a key that the editor has passed up.
                self._editor.setFocus()
                self._editor.keyPressEvent(event)
        elif key in ENTER and control:
            self.opened.emit()
        elif key in ENTER:
            self._move(event)
        elif key == _Key.Key_F2:
            if self.edit_cell():
                self._editor.setFocus()
        elif key == _Key.Key_Space and modifiers == _Modifier.ShiftModifier:
            self.select_group()
        elif types:
            if self.edit_cell(replacing=True):
                self._editor.setFocus()
                self._editor.insertPlainText(text)
        else:
            self._tabbed_from = None
            QTableView.keyPressEvent(self, event)  # Home and End move within the row.

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        """Show a composition in the editor. Moving the focus there would cut it short."""
        has_text = event.preeditString() or event.commitString()
        if self._open or (has_text and self.edit_cell(replacing=True)):
            self._editor.inputMethodEvent(event)
            if self._editor.text() and not event.preeditString():
                self._editor.setFocus()
            elif not has_text:  # The composition was given up, so the cell keeps its text.
                self._close()

    def inputMethodQuery(self, query: Qt.InputMethodQuery) -> Any:
        if self._open and query is Qt.InputMethodQuery.ImCursorRectangle:
            cursor = self._editor.cursorRect()
            return QRect(self._editor.viewport().mapTo(self, cursor.topLeft()), cursor.size())
        return query is Qt.InputMethodQuery.ImEnabled or super().inputMethodQuery(query)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._tabbed_from, self._passing_through = None, False
        if self.commit():
            super().mousePressEvent(event)
        else:
            self._editor.setFocus()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if not self._open:
            self.go_to(
                index.row() if index.isValid() else len(self.rows.items), max(0, index.column())
            )
        if self.edit_cell():
            self._editor.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        narrow = self.width() < _NARROW and not (self._open and self._open.column in _IN_DETAILS)
        for column in _IN_DETAILS:
            self.setColumnHidden(column, narrow and self.isVisible())
        if self.isColumnHidden((at := self.currentIndex()).column()) and at.isValid():
            self.go_to(at.row(), Column.ANSWER)
        self._place_editor()

    def _open_cell(self, case: Case | None, column: Column, text: str, *, replacing: bool) -> None:
        self._open, self._known_before = _OpenCell(case, column), None
        self.go_to(self._open_row(), column)
        name = self.rows.columns[column].title if case else _("New question")
        example = _("An answer, or “- ” and a key point") if column is Column.ANSWER else ""
        self._editor.setPlaceholderText(example)
        self._editor.takes_cells = case is None
        self._editor.open(name, text, replacing=replacing)
        self._place_editor()

    def _known_names(self) -> list[str]:
        case, suite = self._open and self._open.case, self.suite
        agents = self._hub.overview.agents.values()
        variables = chain(suite.variables if suite else (), *(each.variables for each in agents))
        columns = (name for row in (case.data if case else ()) for name in row)
        return [*columns, *(variable.name for variable in variables)]

    def _open_row(self) -> int:
        case, last = self._open and self._open.case, len(self.rows.items)
        return self.rows.row_of.get(case.id, last) if case else last

    def _place_editor(self) -> None:
        if not self._open:
            return
        box = self.visualRect(self.rows.index(self._open_row(), self._open.column))
        box.adjust(0 if self._open.column else HANDLE_WIDTH - MARGIN, 0, 0, -1)
        wider = 0 if self._open.case else self.columnWidth(Column.ANSWER)
        box.setWidth(box.width() + wider)
        room, top = self.viewport().height(), box.top()
        box.setHeight(max(box.height(), min(self._editor.sizeHint().height(), room)))
        if top < room:  # A tall editor grows upwards at the bottom of the grid.
            box.moveTop(min(top, room - box.height()))
        self._editor.setGeometry(box)

    def _close(self) -> None:
        self._open = None
        if self._editor.hasFocus():
            self.setFocus()
        self._editor.hide()
        if self._keeps_a_row:
            self._keeps_a_row = False
            self._hub.refresh()

    def _paste_instead(self) -> None:
        self._close()
        self.paste()

    def _commit_and_move(self, event: QKeyEvent) -> None:
        cell, count = self._open, len(self._given)
        if not self.commit():
            return
        is_new = cell is not None and cell.case is None
        if is_new and not self._suite_id and self._editor.text().strip():
            after = (0, Column.ANSWER) if event.key() in TAB else (1, Column.QUESTION)
            self._hub.service(_FirstQuestion).cursor_after = after
        if is_new and len(self._given) > count and event.key() in TAB:
            self.go_to(self.rows.row_of.get(self._given[-1].id, count), 0)
        if event.key() in ENTER and event.modifiers() & _Modifier.ControlModifier:
            return
        self._move(event)

    def _move(self, event: QKeyEvent) -> bool:
        """Move the cursor for Enter, Tab or an arrow. Return False if Tab leaves the grid."""
        row, column = self.currentIndex().row(), max(0, self.currentIndex().column())
        shift = event.modifiers() & _Modifier.ShiftModifier
        step = -1 if shift or event.key() in (_Key.Key_Backtab, _Key.Key_Up) else 1
        if event.key() in TAB:
            if self._tabbed_from is None:
                self._tabbed_from = column
            width = len(self.visible(Column))
            place = row * width + min(min(column, width) + step, width)
            if not 0 <= place <= len(self.rows.items) * width:
                return False
            self.go_to(*divmod(place, width))
        else:  # After Tab, Enter returns to the column in which the row was begun.
            self.go_to(row + step, column if self._tabbed_from is None else self._tabbed_from)
            self._tabbed_from = None
        return True

    def _save(self, shown: Case, column: Column, text: str) -> None:
        change: Change = partial(with_typed, column=column, text=text)
        old = self.case_at(self._open_row()) or shown
        case = change(old)
        if suite := self.suite:
            case = checked_change(old, case, suite)
        if case.steps != old.steps:
            self.outdate_verdicts(case.id)
        self._unsaved[case.id] = case
        self.show_item(case)
        hub, suite_id, stored = self._hub, self._suite_id or "", list[Case]()
        links, typed = hub.service(Links), (shown, change(shown))

        def save() -> None:
            links.guard_typed(suite_id, [typed])
            stored.append(change_shown_case(hub.workspace, suite_id, old, change))

        def saved() -> None:
            if self._is_settled(case):
                self.show_item(stored[0])
                self.edited.emit(stored)

        refused = partial(self._type_again, case, _OpenCell(old, column), text)
        hub.edit_without_refresh(save, saved, refused, None)

    def _add(self, text: str) -> None:
        hub = self._hub
        if not text:
            return
        validate_case(case := Case.asking(text))
        self.added.emit()
        if not self._suite_id or len(self._given) == hub.overview.settings.ask_above_questions:
            # These need a new suite or a confirmation.
            add_lines(hub, self._suite_id, self, text, partial(self._reopen, None, 0, text))
            return
        case = case.with_free_id({each.id for each in self._given})
        self._unsaved[case.id] = case
        self.show_items(self._given)
        hub.edit(
            partial(add_question, hub.workspace, self._suite_id, case),
            lambda stored: self.edited.emit([stored]) if self._is_settled(case) else None,
            partial(self._type_again, case, _OpenCell(None, Column.QUESTION), text),
        )

    def _is_settled(self, case: Case) -> bool:
        """Forget an unsaved case. Return False if it was edited again, or the page is closed."""
        if is_latest := self._unsaved.get(case.id) is case:
            del self._unsaved[case.id]
        return is_latest and is_present(self)

    def _type_again(self, case: Case, cell: _OpenCell, text: str, error: RefusedError) -> None:
        """Give back text that could not be saved."""
        self._hub.tell_error(error)
        self._hub.changed.emit()
        if self._is_settled(case):
            self._reopen(cell.case, cell.column, text)

    def _reopen(self, case: Case | None, column: int, text: str) -> None:
        if is_present(self) and not self._open:
            self._open_cell(case, Column(column), text, replacing=False)
            self._editor.setFocus()
