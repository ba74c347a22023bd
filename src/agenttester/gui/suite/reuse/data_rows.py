"""A case's data rows, in a small grid with a column for each name in braces."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QApplication,
    QHeaderView,
    QLineEdit,
    QMenu,
    QTableView,
    QWidget,
)

from agenttester.app.suites.data_rows import Rows, with_cells, with_column_renamed, with_pasted
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.run import PastVerdict
from agenttester.domain.suites.case import Case
from agenttester.domain.suites.expansion import names_in, names_used, row_ids
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.formats.tables.clipboard import rows_of, text_of
from agenttester.gui.suite.editing import Editing
from agenttester.gui.theme import colour, shown_tone
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, button, column, hint, named, offer, row, section
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.gui.widgets.rows import Index
from agenttester.i18n import _, ngettext
from agenttester.reports.labels.common import verdict_label

_Role = Qt.ItemDataRole
_Key = QKeySequence.StandardKey
_ROOT = QModelIndex()
_ROWS_IN_SIGHT = 10


class _Model(QAbstractTableModel):
    """The rows and an empty one after them. The last column has each row's last verdict."""

    typed = Signal(int, str, str)  # The row, the column's name and the text.

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.rows: Rows = ()
        self.names: list[str] = []
        self.fallbacks: Mapping[str, str] = {}  # The variables, which count for empty cells.
        self.verdicts: Sequence[PastVerdict | None] = ()

    def show_rows(self, rows: Rows, names: list[str]) -> None:
        if names != self.names or len(rows) < len(self.rows):
            self.beginResetModel()
            self.rows, self.names = rows, names
            self.endResetModel()
        elif len(rows) > len(self.rows):  # A reset would close the cell that Tab has just left.
            self.beginInsertRows(_ROOT, len(self.rows) + 1, len(rows))
            self.rows = rows
            self.endInsertRows()
        self.rows = rows

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows) + 1

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.names) + 1

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if index.column() < len(self.names) else flags

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        value, shown, tone = self._cell(index.row(), index.column())
        if role == _Role.EditRole:
            return value
        if role in (_Role.DisplayRole, _Role.AccessibleTextRole):
            return one_line(shown, 200)
        if role == _Role.ToolTipRole:
            return build.tooltip(shown)
        return colour(tone) if role == _Role.ForegroundRole else None

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        if value != self.data(index, _Role.EditRole):
            self.typed.emit(index.row(), self.names[index.column()], value)
        return True

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> str | None:
        if role != _Role.DisplayRole:
            return None
        if orientation is Qt.Orientation.Vertical:
            return str(section + 1) if section < len(self.rows) else "+"
        return [*self.names, _("Result")][section]

    def _cell(self, number: int, place: int) -> tuple[str, str, Tone]:
        if not 0 <= number < len(self.rows):
            return "", "", Tone.PLAIN
        if place < len(self.names):
            if value := self.rows[number].get(name := self.names[place]):
                return value, value, Tone.PLAIN
            return "", self.fallbacks.get(name, ""), Tone.MUTED
        if not (past := self.verdicts[number] if number < len(self.verdicts) else None):
            return "", "", Tone.PLAIN
        if past.outdated:
            word = _("{verdict} before an edit").format(verdict=verdict_label(past.verdict))
            return "", word, Tone.MUTED
        return "", verdict_label(past.verdict), shown_tone(past.verdict)


class _Grid(QTableView):
    def __init__(self, keys: Mapping[QKeySequence.StandardKey, build.Action]) -> None:
        super().__init__()
        self._keys = keys
        build.styled(named(self, _("Data rows")), role="cells")
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setCornerButtonEnabled(False)
        self.setSelectionMode(QTableView.SelectionMode.ContiguousSelection)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 12)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setMinimumSectionSize(64)
        self.horizontalHeader().setDefaultAlignment(
            Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        at = self.currentIndex()
        action = next((act for key, act in self._keys.items() if event.matches(key)), None)
        if action:
            action()
        elif event.key() == Qt.Key.Key_Backspace:
            self._keys[_Key.Delete]()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.state() is not QTableView.State.EditingState:
            self.activated.emit(at)
            if at.flags() & Qt.ItemFlag.ItemIsEditable:
                self.edit(at)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, hint)
        below = self.currentIndex().siblingAtRow(self.currentIndex().row() + 1)
        if hint is QAbstractItemDelegate.EndEditHint.SubmitModelCache and below.isValid():  # Enter.
            self.setCurrentIndex(below)

    def moveCursor(
        self, action: QTableView.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        """Let Tab pass over the verdict, so that one row can be typed after another."""
        to = super().moveCursor(action, modifiers)
        if (
            action is QTableView.CursorAction.MoveNext
            and to.column() == to.model().columnCount() - 1
        ):
            return to.sibling(min(to.row() + 1, to.model().rowCount() - 1), 0)
        return to


class DataRows(QWidget):
    edited = Signal()
    renamed = Signal(object)  # The case, with a column and its uses renamed.
    result_wanted = Signal(str)  # The id of a row whose verdict was opened.

    def __init__(self, editing: Editing, case: Case) -> None:
        super().__init__()
        self._editing, self._case = editing, case
        self._ids: list[str] = []
        self._asked_for = False
        self._model = _Model(self)
        self._model.rows = case.data
        self._model.typed.connect(self._type)
        keys = {_Key.Copy: self._copy, _Key.Paste: self._paste, _Key.Delete: self._clear}
        self._grid = _Grid(keys | {_Key.Cut: self._cut})
        self._grid.setModel(self._model)
        self._grid.activated.connect(self._open_result)
        self._grid.customContextMenuRequested.connect(self._pop_up)
        self._grid.horizontalHeader().sectionDoubleClicked.connect(self._ask_to_rename)
        self._heading, self._help = section(""), hint()
        paste = button(_("Paste rows"), lambda: self._paste(at_end=True), "link")
        head = row(self._heading, STRETCH, paste)
        self._content = build.panel(column(head, self._grid, self._help, spacing=6))
        self._offer = button(_("+ Data rows"), self._unfold, "link")
        self.setLayout(column(row(self._offer, STRETCH), self._content, spacing=0))
        self.follow(case)

    @property
    def rows(self) -> Rows:
        return self._model.rows

    def go_to(self, number: int) -> QWidget:
        """Put the focus on a row's first value that no message sends, and return the grid."""
        sent = names_in([step.text for step in self._case.steps])
        place = next((n for n, name in enumerate(self._model.names) if name not in sent), 0)
        self._grid.setCurrentIndex(self._model.index(number, place))
        self._grid.setFocus()
        return self._grid

    def commit(self) -> None:
        """Take over the cell that is being typed in."""
        for field in self._grid.viewport().findChildren(QLineEdit):
            if field.isVisible():
                field.setModified(False)  # Each cell is an edit of its own.
                self._grid.commitData(field)

    def follow(self, case: Case) -> None:
        """Show a column for each name that the case now uses, and the rows' verdicts."""
        self._case, editing, model = case, self._editing, self._model
        variables = editing.variables
        helpers = editing.hub.overview.helpers.values()
        used = names_used(case, editing.suite.shared_steps, helpers)
        present = list(dict.fromkeys(name for each in self.rows for name in each))
        own = [name for name in used if name not in variables]
        plain = [n for n in used if n in variables and (n in present or not variables[n].secret)]
        unused = [name for name in present if name not in used]
        model.fallbacks = {name: variable.value for name, variable in variables.items()}
        model.show_rows(self.rows, [*own, *plain, *unused])
        self._ids = row_ids(case, editing.suite)
        model.verdicts = [
            past[-1] if past else None for past in map(editing.verdicts.get, self._ids)
        ]
        shown = bool(self.rows or own or self._asked_for)
        self._content.setVisible(shown)
        self._offer.setVisible(not shown)
        self._show_size()
        self._show_help(unused)

    def _show_size(self) -> None:
        grid, n = self._grid, len(self.rows)
        title = ngettext("{n} data row", "{n} data rows", n).format(n=n) if n else _("Data rows")
        self._heading.setText(title.upper())
        header, last = grid.horizontalHeader(), len(self._model.names)
        words = {verdict_label(past.verdict) for past in self._model.verdicts if past}
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(last, QHeaderView.ResizeMode.Fixed)
        for place in range(last + 1):
            header.setSectionHidden(place, place == last and not words)
        widths = map(grid.fontMetrics().horizontalAdvance, (*words, _("Result")))
        header.resizeSection(last, max(widths) + 12)
        grid.setVisible(bool(self._model.names))
        grid.ensurePolished()
        lines = min(n + 1, _ROWS_IN_SIGHT) * grid.verticalHeader().defaultSectionSize()
        bar = grid.horizontalScrollBar().sizeHint().height()
        grid.setFixedHeight(lines + grid.horizontalHeader().sizeHint().height() + bar + 2)
        grid.viewport().update()

    def _show_help(self, unused: list[str]) -> None:
        text = ""
        if not self._model.names:
            text = _("Write {example} in the question. Each name gets a column here.")
            text = text.format(example="{{city}}")
        elif unused:
            text = _("The case does not use these columns: {names}.")
            text = text.format(names=one_line(", ".join(unused), 200))
        elif not self.rows:
            text = _("The case is asked once for each row. Type rows, or paste them from a sheet.")
        build.say(self._help, text)

    def _unfold(self) -> None:
        self._asked_for = True
        self.follow(self._case)
        self._grid.setFocus()

    def _change(self, changed: Callable[[], Rows]) -> None:
        try:
            rows = changed()
        except RefusedError as error:
            self._editing.hub.tell_error(error)
            return
        at = self._grid.currentIndex()
        place = (min(at.row(), len(rows)), at.column())
        self._model.show_rows(rows, self._model.names)
        self.edited.emit()
        if not self._grid.currentIndex().isValid():
            self._grid.setCurrentIndex(self._model.index(*place))

    def _type(self, number: int, name: str, text: str) -> None:
        if "\t" in text.strip():  # Cells that were pasted into the open cell.
            self._paste(text=text)
        else:
            self._change(partial(with_cells, self.rows, [name], number, [[text]]))

    def _selection(self) -> tuple[range, range]:
        ranges = self._grid.selectionModel().selection()
        at = self._grid.currentIndex()
        if ranges.isEmpty():
            top, left = at.row() if at.isValid() else len(self.rows), max(at.column(), 0)
            return range(top, top + 1), range(left, left + 1)
        box = ranges.at(0)
        return range(box.top(), box.bottom() + 1), range(box.left(), box.right() + 1)

    def _paste(self, *, at_end: bool = False, text: str = "") -> None:
        numbers, places = self._selection()
        top, left = (len(self.rows), 0) if at_end else (numbers.start, places.start)
        cells = rows_of(text or QApplication.clipboard().text())
        self._change(partial(with_pasted, self.rows, self._model.names, top, left, cells))

    def _copy(self) -> None:
        numbers, places = self._selection()
        names = self._model.names[places.start : places.stop]
        rows = self.rows[numbers.start : numbers.stop]
        QApplication.clipboard().setText(text_of([r.get(n, "") for n in names] for r in rows))

    def _cut(self) -> None:
        self._copy()
        self._clear()

    def _clear(self, *, whole_rows: bool = False, whole_columns: bool = False) -> None:
        numbers, places = self._selection()
        names = self._model.names[slice(None) if whole_rows else slice(places.start, places.stop)]
        numbers = range(len(self.rows)) if whole_columns else numbers
        blanks = [[""] * len(names)] * len(self.rows[numbers.start : numbers.stop])
        self._change(partial(with_cells, self.rows, names, numbers.start, blanks))

    def _open_result(self, at: QModelIndex) -> None:
        if at.column() == len(self._model.names) and at.row() < len(self._ids):
            self.result_wanted.emit(self._ids[at.row()])

    def _ask_to_rename(self, place: int) -> None:
        if place >= len(self._model.names):
            return
        old, editing = self._model.names[place], self._editing
        field = named(QLineEdit(old), _("Name"))

        def rename(dialog: Dialog) -> None:
            if build.is_present(self):
                new, helpers = field.text().strip("{} "), editing.hub.overview.helpers.values()
                case = with_column_renamed(self._case, editing.suite, old, new, helpers)
                self._model.show_rows(case.data, self._model.names)
                self.renamed.emit(case)
            dialog.accept()

        note = hint(_("If a message uses the column, the rows start a new history of results."))
        Dialog(self, _("Rename the column"), field, note, verb=_("Rename"), submit=rename).open()
        field.selectAll()
        field.setFocus()

    def _pop_up(self, at: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        offer(menu, _("Copy"), self._copy)
        offer(menu, _("Paste"), self._paste)
        offer(menu, _("Delete these rows"), partial(self._clear, whole_rows=True))
        offer(menu, _("Clear these columns"), partial(self._clear, whole_columns=True))
        place = self._selection()[1].start
        rename = partial(self._ask_to_rename, place)
        offer(menu, _("Rename the column…"), rename, enabled=place < len(self._model.names))
        menu.popup(self._grid.viewport().mapToGlobal(at))
