"""The grid's rows, its selection of cells, and the dragging of rows."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import groupby

from PySide6.QtCore import (
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPoint,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QDrag,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QAbstractItemView, QApplication

from agenttester.app.suites.cells import Column, cell_text
from agenttester.domain.runs.result import Verdict
from agenttester.domain.runs.run import PastVerdict
from agenttester.domain.suites.case import Case, Suite
from agenttester.domain.suites.expansion import row_ids
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.gui.suite.dragging import holds_cases, packed
from agenttester.gui.suite.grid.painting import (
    HANDLE_WIDTH,
    CellPainter,
    Look,
    look_of,
    origin_word,
)
from agenttester.gui.theme import colour, shown_tone
from agenttester.gui.widgets.build import tooltip
from agenttester.gui.widgets.pills import Pill
from agenttester.gui.widgets.rows import Cell, Index, Rows, TableColumn, natural_sort_key
from agenttester.gui.widgets.table import TableView
from agenttester.i18n import _
from agenttester.reports.labels.common import verdict_sign, verdict_word

_Flag = QItemSelectionModel.SelectionFlag
_Role, _Item = Qt.ItemDataRole, Qt.ItemFlag
_Move = QAbstractItemView.CursorAction
_EDGES = (_Move.MoveUp, _Move.MoveDown, _Move.MoveLeft, _Move.MoveRight)
_ROOT = QModelIndex()
_CELL = _Item.ItemIsEnabled | _Item.ItemIsSelectable | _Item.ItemIsEditable
_CELL_OF_A_CASE = _CELL | _Item.ItemIsDragEnabled
LAST_RUNS = len(Column)
Block = tuple[range, range]  # Rows and columns.


def _invitation() -> str:
    return _("Type a question, or paste lines or spreadsheet cells…")


class _CaseRows(Rows[Case]):
    """The cases, and after them an empty row in which cases are added."""

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.items) + 1

    def cell(self, index: Index) -> Cell:
        if index.row() < len(self.items):
            return super().cell(index)
        return Cell("" if index.column() else _invitation())

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return _Item.NoItemFlags
        return _CELL_OF_A_CASE if index.row() < len(self.items) else _CELL

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        if 0 <= index.row() < len(self.items) and index.column() < LAST_RUNS:
            case, column = self.items[index.row()], Column(index.column())
            if role == _Role.AccessibleTextRole:
                return look_of(case, column).words
            if role == _Role.ToolTipRole:
                notes = look_of(case, column).notes if column < Column.PRIORITY else ()
                lines = (cell_text(case, column), *(note.text for note in notes))
                return tooltip("\n".join(filter(None, lines)))
        return super().data(index, role)


class GridView(TableView[Case]):
    """Selected cells and the cursor stay with their cases when the rows change or move."""

    dropped_before = Signal(object)  # The id of the case below the drop, or None at the end.
    added = Signal()  # New cases are about to arrive, which no filter should hide.
    rows_type = _CaseRows

    def __init__(self) -> None:
        def text_of(column: Column) -> TableColumn[Case]:
            title, width = titles[column]
            return TableColumn(title, lambda case: Cell(one_line(cell_text(case, column))), width)

        self.verdicts: dict[str, list[PastVerdict]] = {}
        titles = {
            Column.ANSWER: (_("A good answer"), 0),
            Column.PRIORITY: (_("Priority"), 80),
            Column.TAGS: (_("Tags"), 128),
        }
        columns: list[TableColumn[Case]] = [
            TableColumn(_("Question"), _title, order=lambda case: natural_sort_key(case.title)),
            *map(text_of, titles),
            TableColumn(_("Last runs"), self._last_runs, 112),
        ]
        super().__init__(_("Cases"), columns, lambda case: case.id, several=True)
        self._drop_row: int | None = None
        self._grabbed_at: QPoint | None = None
        self._known_before: set[str] | None = None  # The ids before a paste that adds cases.
        self._row_ids: dict[str, tuple[object, list[str]]] = {}
        self._kept: list[tuple[list[Case], range]] = []
        self._cursor: tuple[Case | None, int, int] = (None, -1, 0)
        self.setItemDelegate(CellPainter(self, self._look, lambda: self.currentIndex().row()))
        self.setSelectionBehavior(TableView.SelectionBehavior.SelectItems)
        self.setEditTriggers(TableView.EditTrigger.NoEditTriggers)
        self.setDragDropMode(TableView.DragDropMode.DropOnly)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 18)
        self.rows.modelAboutToBeReset.connect(self._remember_selection)

    @property
    def suite(self) -> Suite | None:
        raise NotImplementedError

    def show_items(self, items: Sequence[Case]) -> None:
        super().show_items(items)
        if (known := self._known_before) is not None:
            new = next((n for n, case in enumerate(self.rows.items) if case.id not in known), None)
            if new is not None:
                self._known_before = None
                self.go_to(new, 0)

    def expect_new_cases(self, *, follow: bool) -> None:
        """Clear the filters. With `follow`, the cursor goes to the first case that is added."""
        self.added.emit()
        if follow:
            self._known_before = {case.id for case in self._given}

    def case_at(self, row: int) -> Case | None:
        return self.rows.items[row] if 0 <= row < len(self.rows.items) else None

    def blocks(self) -> list[Block]:
        """Return the selected ranges of cells."""
        ranges = self.selectionModel().selection()
        spans = (ranges.at(number) for number in range(ranges.count()))
        return [(range(s.top(), s.bottom() + 1), range(s.left(), s.right() + 1)) for s in spans]

    def selected_columns(self) -> list[int]:
        return sorted({column for __, columns in self.blocks() for column in self.visible(columns)})

    def visible(self, columns: Iterable[int]) -> list[int]:
        return [column for column in columns if not self.isColumnHidden(column)]

    def has_whole_rows(self) -> bool:
        return {columns for __, columns in self.blocks()} == {range(LAST_RUNS + 1)}

    def go_to(self, row: int, column: int) -> None:
        index = self.rows.index(max(0, min(row, len(self.rows.items))), column)
        self.selectionModel().setCurrentIndex(index, _Flag.ClearAndSelect)
        self.scrollTo(index)

    def select_group(self) -> None:
        """Extend the selection to whole rows."""
        self._select_cells([(self.selected(), range(LAST_RUNS + 1))])

    def outdate_verdicts(self, case_id: str) -> None:
        past = self.verdicts.get(case_id, ())
        self.verdicts[case_id] = [each._replace(outdated=True) for each in past]

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.viewport().update()  # The handle is drawn in another cell of the row.

    def moveCursor(
        self, action: QAbstractItemView.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        """With Ctrl, an arrow jumps to the edge of the cases."""
        if not (modifiers & Qt.KeyboardModifier.ControlModifier and action in _EDGES):
            return super().moveCursor(action, modifiers)
        row, column = self.currentIndex().row(), self.currentIndex().column()
        edges = (
            (0, column),
            (max(row, len(self.rows.items) - 1), column),
            (row, 0),
            (row, LAST_RUNS),
        )
        return self.rows.index(*edges[_EDGES.index(action)])

    def selectionCommand(self, index: Index, event: QEvent | None = None) -> _Flag:
        """With Ctrl and a key, Qt would move the cursor and leave the selection behind."""
        command = super().selectionCommand(index, event)
        if not isinstance(event, QKeyEvent) or command != _Flag.NoUpdate:
            return command
        extends = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        return _Flag.SelectCurrent if extends else _Flag.ClearAndSelect

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        index, left = self.indexAt(at), event.button() is Qt.MouseButton.LeftButton
        on_handle = left and at.x() < HANDLE_WIDTH and self.case_at(index.row()) is not None
        self._grabbed_at = at if on_handle else None
        if not on_handle:
            super().mousePressEvent(event)
        elif event.modifiers() or self.case_at(index.row()) not in self.selected():
            self.setSelectionBehavior(TableView.SelectionBehavior.SelectRows)
            super().mousePressEvent(event)
            self.setSelectionBehavior(TableView.SelectionBehavior.SelectItems)
        else:
            self.select_group()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grabbed_at is None:
            super().mouseMoveEvent(event)
            return
        distance = (event.position().toPoint() - self._grabbed_at).manhattanLength()
        if distance >= QApplication.startDragDistance():
            self._grabbed_at = None
            drag, actions = QDrag(self), Qt.DropAction
            drag.setMimeData(packed(self.selected_keys()))
            drag.exec(actions.MoveAction | actions.CopyAction, actions.MoveAction)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._grabbed_at is None:  # Otherwise Qt would select the single cell.
            super().mouseReleaseEvent(event)
        elif not event.modifiers():  # The other rows were kept only in case of a drag.
            self.go_to(self.indexAt(self._grabbed_at).row(), 0)
            self.select_group()
        self._grabbed_at = None

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(holds_cases(event.mimeData()))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        super().dragMoveEvent(event)  # Scrolls near the edges.
        self._show_drop_line(self._gap_at(event.position().toPoint()))
        event.accept()

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        super().dragLeaveEvent(event)
        self._show_drop_line(None)

    def dropEvent(self, event: QDropEvent) -> None:
        self._show_drop_line(None)
        below = self.case_at(self._gap_at(event.position().toPoint()))
        event.accept()
        self.dropped_before.emit(below.id if below else None)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            last = self.visualRect(self.rows.index(len(self.rows.items), 0))
            room = last.adjusted(HANDLE_WIDTH, 0, self.width(), -1)  # The text may be longer.
            painter.setPen(colour("muted"))
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, _invitation())
            if self._drop_row is not None:
                top = self._drop_row * self.rowHeight(0) - self.verticalOffset()
                painter.fillRect(0, max(0, top - 1), self.width(), 2, colour("accent"))

    def _remember_selection(self) -> None:
        items, at = self.rows.items, self.currentIndex()
        self._kept = [(items[rows.start : rows.stop], columns) for rows, columns in self.blocks()]
        # A cursor in the last row stays there.
        row = at.row() if at.row() < len(items) else len(self._given) + len(items)
        self._cursor = (self.case_at(at.row()), row, at.column())

    def _select(self, keys: Iterable[Hashable]) -> None:
        """Select the first cell of one case, or the whole rows of several."""
        rows = self.rows
        if self._restoring:
            self._restore_selection()
        elif numbers := sorted(rows.row_of[key] for key in keys if key in rows.row_of):
            self.go_to(numbers[0], 0)
            if len(numbers) > 1:
                self._select_cells([([rows.items[n] for n in numbers], range(LAST_RUNS + 1))])

    def _restore_selection(self) -> None:
        case, row, column = self._cursor
        if column >= 0:
            row = self.rows.row_of.get(case.id, row) if case else row
            last = len(self.rows.items)
            index = self.rows.index(min(row, max(0, last - 1) if case else last), column)
            self.selectionModel().setCurrentIndex(index, _Flag.ClearAndSelect)
            self._select_cells(self._kept)

    def _select_cells(self, cells: Iterable[tuple[Sequence[Case], range]]) -> None:
        rows, selection = self.rows, QItemSelection()
        by_columns: dict[range, set[int]] = {}
        for cases, columns in cells:
            numbers = (rows.row_of[case.id] for case in cases if case.id in rows.row_of)
            by_columns.setdefault(columns, set()).update(numbers)
        for columns, found in by_columns.items():
            for __, neighbours in groupby(enumerate(sorted(found)), lambda n: n[1] - n[0]):
                block = [number for __, number in neighbours]
                corner = rows.index(block[-1], columns[-1])
                selection.select(rows.index(block[0], columns[0]), corner)
        if not selection.isEmpty():
            self.selectionModel().select(selection, _Flag.ClearAndSelect)

    def _gap_at(self, point: QPoint) -> int:
        gap = round((point.y() + self.verticalOffset()) / max(1, self.rowHeight(0)))
        return max(0, min(gap, len(self.rows.items)))

    def _show_drop_line(self, row: int | None) -> None:
        self._drop_row = row
        self.viewport().update()

    def _look(self, index: Index) -> Look:
        if (case := self.case_at(index.row())) is None:
            return Look()
        if index.column() < LAST_RUNS:
            return look_of(case, Column(index.column()))
        cell = self._last_runs(case)
        signs = [Cell(f"{sign.text} ", sign.tone) for sign in cell.signs]
        return Look(signs, [cell.pill] if cell.pill else [])

    def _last_runs(self, case: Case) -> Cell:
        if case.draft:
            return Cell(pill=Pill(_("Draft")))
        verdicts = self.verdicts.get(case.id, ())
        if verdicts and case.data and (pill := self._rows_passed(case, verdicts[-1].outdated)):
            return Cell(pill=pill)
        return Cell(", ".join(map(_word, verdicts)), signs=list(map(_sign, verdicts)))

    def _rows_passed(self, case: Case, outdated: bool) -> Pill | None:
        """Return how many of a case's data rows passed when they were last asked."""
        known, ids = self._row_ids.get(case.id, (None, []))
        if known != (case, suite := self.suite) and suite:  # Too slow for each painting.
            __, ids = self._row_ids[case.id] = ((case, suite), row_ids(case, suite))
        last = [past[-1].verdict for id_ in ids if (past := self.verdicts.get(id_))]
        if not (passed := last.count(Verdict.PASSED)) and Verdict.FAILED not in last:
            return None
        tone = Tone.GOOD if passed == len(ids) else Tone.MUTED
        tone = Tone.MUTED if outdated else Tone.BAD if Verdict.FAILED in last else tone
        return Pill(_("{n} of {total}").format(n=passed, total=len(ids)), tone)


def _title(case: Case) -> Cell:
    word = origin_word(case)
    return Cell(one_line(case.title), pill=Pill(word) if word else None)


def _word(past: PastVerdict) -> str:
    word = verdict_word(past.verdict)
    return _("{verdict} before an edit").format(verdict=word) if past.outdated else word


def _sign(past: PastVerdict) -> Pill:
    return Pill(
        verdict_sign(past.verdict), Tone.MUTED if past.outdated else shown_tone(past.verdict)
    )
