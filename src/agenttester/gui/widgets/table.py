"""The table that all pages use. Selected rows stay selected when the rows change or move."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import groupby
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QMenu,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from agenttester.domain.tone import Tone
from agenttester.gui.theme import colour, tint
from agenttester.gui.ui_state import remember_width, remembered_width
from agenttester.gui.widgets.build import named
from agenttester.gui.widgets.chunked import ROWS_AT_ONCE, ChunkedCache
from agenttester.gui.widgets.grouping import Group, Grouping
from agenttester.gui.widgets.rows import Cell, Index, Rows, TableColumn

T = TypeVar("T")
_Flag = QItemSelectionModel.SelectionFlag
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_MARGIN = 8
_HEADING_HEIGHT = 28  # A group's first row is taller by this, and its heading is drawn there.


class TableView(QTableView, Generic[T]):
    selection_changed = Signal()
    opened = Signal()  # By Enter or a double click.
    rows_type: type[Rows[T]] = Rows

    def __init__(
        self,
        name: str,
        columns: Sequence[TableColumn[T]],
        key: Callable[[T], Hashable],
        *,
        several: bool = False,
    ) -> None:
        super().__init__()
        named(self, name)
        self.rows = self.rows_type(columns, key, self)
        self.empty_text = ""
        self._given: Sequence[T] = ()
        self._sort_keys: ChunkedCache[T, Any] = ChunkedCache(
            self, lambda: self.show_items(self._given)
        )
        self._grouping: Grouping[T] | None = None
        self._restoring = False
        self.setModel(self.rows)
        self.setItemDelegate(_CellPainter(self))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        modes = QTableView.SelectionMode
        self.setSelectionMode(modes.ExtendedSelection if several else modes.SingleSelection)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 22)
        self._set_up_header()
        self.doubleClicked.connect(lambda: self.opened.emit())

    def show_items(self, items: Sequence[T]) -> None:
        """Show these rows. A long sorted table keeps its old rows until the new are sorted."""
        self._given = items
        if (ordered := self._in_order(items)) is None:
            return
        chosen, scrolled = self.selected_keys(), self.verticalScrollBar().value()
        self._restoring = True
        ordered, groups = self._grouping.arrange(ordered) if self._grouping else (ordered, [])
        headed = list(self.rows.groups)
        if self.rows.replace(ordered, groups):
            self._make_room_for_headings(headed)
            self._select(chosen)
            self.updateGeometries()
            self.verticalScrollBar().setValue(scrolled)
        self._restoring = False
        self.viewport().update()
        if set(chosen) != set(self.selected_keys()):
            self.selection_changed.emit()

    def group_by(self, grouping: Grouping[T] | None) -> None:
        """Show the rows in groups, or with None in one list. Sorting applies within each group."""
        self._grouping = grouping
        self.show_items(self._given)
        self.scrollToTop()

    def arrange_again(self) -> None:
        """Sort and group the same rows again, since what their cells say has changed."""
        self._sort_keys.forget()
        self.show_items(self._given)

    def show_and_select(self, items: Sequence[T], row: int = 0) -> None:
        """Show the items, and select the given row if no selected item is among them."""
        self.show_items(items)
        if not self.selected():
            self.select_row(row)

    def show_item(self, item: T) -> None:
        """Replace the row that has this item's key, without sorting again."""
        key = self.rows.key
        if (number := self.rows.row_of.get(key(item))) is not None:
            self.rows.items[number] = item
            self._given = [item if key(other) == key(item) else other for other in self._given]
            self.viewport().update()

    def selected(self) -> list[T]:
        ranges = self.selectionModel().selection()
        spans = (ranges.at(i) for i in range(ranges.count()))
        numbers = {number for span in spans for number in range(span.top(), span.bottom() + 1)}
        items = self.rows.items  # A grid has one more row, in which items are added.
        return [items[number] for number in sorted(numbers) if number < len(items)]

    def selected_keys(self) -> list[Hashable]:
        return list(map(self.rows.key, self.selected()))

    def current(self) -> T | None:
        """Return the selected row, or None unless exactly one is selected."""
        chosen = self.selected()
        return chosen[0] if len(chosen) == 1 else None

    def select(self, keys: Iterable[Hashable]) -> None:
        self._select(keys)
        self.scrollTo(self.currentIndex())

    def select_row(self, number: int) -> None:
        """Select the row with this number, or the nearest one that exists."""
        if items := self.rows.items:
            self.select([self.rows.key(items[max(0, min(number, len(items) - 1))])])

    def select_neighbour(self) -> None:
        """Select the row after the selection, or else the one before it."""
        if numbers := [self.rows.row_of[key] for key in self.selected_keys()]:
            after = numbers[-1] + 1
            self.select_row(after if after < len(self.rows.items) else numbers[0] - 1)

    def select_group(self) -> None:
        """Select all the rows of the group that the current row is in."""
        for group in self.rows.groups.values():
            if self.currentIndex().row() in group.rows:
                self._select_rows_of(group)

    def on_menu(self, fill: Callable[[QMenu], object]) -> None:
        def pop_up(at: QPoint) -> None:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            fill(menu)
            menu.popup(self.viewport().mapToGlobal(at))

        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(pop_up)

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        if not self._restoring:
            self.selection_changed.emit()

    def keyboardSearch(self, search: str) -> None:
        """Do nothing: Qt's search would call Python for every row, and letters are shortcuts."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        extends = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit()
        elif event.keyCombination() == Qt.KeyboardModifier.ShiftModifier | Qt.Key.Key_Space:
            self.select_group()
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End) and not extends:
            # With Ctrl, Qt would scroll away and leave a row selected that is out of sight.
            self.select_row(0 if event.key() == Qt.Key.Key_Home else len(self.rows.items))
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if group := self._heading_at(event.position().toPoint()):
            self._select_rows_of(group)
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        # Otherwise a slight move during a click on a heading would select a single row again.
        if not self._heading_at(event.position().toPoint()):
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._heading_at(event.position().toPoint()):
            self.setState(QTableView.State.NoState)
        else:
            super().mouseReleaseEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.rows.groups:
            self._paint_headings()
        if not self.rows.items:
            with QPainter(self.viewport()) as painter:
                painter.setPen(colour("muted"))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(
                    self.viewport().rect().adjusted(48, 0, -48, 0), flags, self.empty_text
                )

    def _make_room_for_headings(self, headed_before: Iterable[int]) -> None:
        usual = self.verticalHeader().defaultSectionSize()
        for number in {*headed_before, *self.rows.groups}:
            self.setRowHeight(number, usual + _HEADING_HEIGHT * (number in self.rows.groups))

    def _heading_box(self, group: Group) -> QRect:
        top = self.rowViewportPosition(group.rows.start)
        return QRect(0, top, self.viewport().width(), _HEADING_HEIGHT)

    def _heading_at(self, point: QPoint) -> Group | None:
        group = self.rows.groups.get(self.rowAt(point.y()))
        return group if group and self._heading_box(group).contains(point) else None

    def _paint_headings(self) -> None:
        first, last = self.rowAt(0), self.rowAt(self.viewport().height())
        font = self.font()
        font.setWeight(QFont.Weight.DemiBold)
        with QPainter(self.viewport()) as painter:
            painter.setFont(font)
            painter.setPen(colour(Tone.PLAIN))
            for number in range(first, len(self.rows.items) if last < 0 else last + 1):
                if group := self.rows.groups.get(number):
                    painter.fillRect(box := self._heading_box(group), tint(Tone.MUTED))
                    room = box.adjusted(_indent(0), 0, -_MARGIN, 0)
                    elide = Qt.TextElideMode.ElideMiddle
                    text = painter.fontMetrics().elidedText(group.heading, elide, room.width())
                    painter.drawText(room, _LEFT, text)

    def _select_rows_of(self, group: Group) -> None:
        several = self.selectionMode() is QTableView.SelectionMode.ExtendedSelection
        numbers = group.rows if several else group.rows[:1]
        self._select(self.rows.key(self.rows.items[number]) for number in numbers)

    def _in_order(self, items: Sequence[T]) -> list[T] | None:
        """Return the sorted rows, or None while sort keys are still being computed.

        Qt's sorting proxy is not used, since it would call Python for each comparison.
        """
        if not self.rows.sorting:
            return list(items)
        column, descending = self.rows.sorting
        if len(items) <= ROWS_AT_ONCE:
            self._sort_keys.forget()  # A cell can change while its row stays the same.
        keys: list[Any] = self._sort_keys.of(items, self.rows.columns[column].sort_key)
        if None in keys:
            return None
        numbers = sorted(range(len(items)), key=keys.__getitem__, reverse=descending)
        return [items[number] for number in numbers]

    def _select(self, keys: Iterable[Hashable]) -> None:
        rows = self.rows
        numbers = sorted(rows.row_of[key] for key in keys if key in rows.row_of)
        selection = QItemSelection()
        for __, neighbours in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
            block = [number for __, number in neighbours]
            selection.select(rows.index(block[0], 0), rows.index(block[-1], len(rows.columns) - 1))
        if numbers:
            self.selectionModel().setCurrentIndex(rows.index(numbers[0], 0), _Flag.NoUpdate)
        self.selectionModel().select(selection, _Flag.ClearAndSelect)

    def _set_up_header(self) -> None:
        header = self.horizontalHeader()
        header.setDefaultAlignment(_LEFT)
        header.setHighlightSections(False)
        # With the table's selection, the header would ask the model about every selected row.
        header.setSelectionModel(QItemSelectionModel(self.rows, header))
        header.sectionClicked.connect(self._sort_by)
        for number, column in enumerate(self.rows.columns):
            if column.width:
                title = self.fontMetrics().horizontalAdvance(column.title) + 28
                kept = remembered_width(self.accessibleName(), column.title)
                cells = (self._width_of(cell) + _indent(number) + _MARGIN for cell in column.fits)
                header.resizeSection(number, kept or max(column.width, title, *cells))
            else:
                header.setSectionResizeMode(number, QHeaderView.ResizeMode.Stretch)
        header.sectionResized.connect(self._remember_width)

    def _width_of(self, cell: Cell) -> int:
        pill = cell.pill.size(self.font()).width() if cell.pill else 0
        return pill + self.fontMetrics().horizontalAdvance(cell.text) + 2

    def _remember_width(self, number: int, old: int, new: int) -> None:
        column = self.rows.columns[number]
        if column.width and old and new:  # Not when it is hidden or shown.
            remember_width(self.accessibleName(), column.title, new)

    def _sort_by(self, column: int) -> None:
        """Cycle a column through ascending, descending and unsorted."""
        steps: dict[object, tuple[int, bool] | None] = {
            (column, False): (column, True),
            (column, True): None,
        }
        self.rows.sorting = steps.get(self.rows.sorting, (column, False))
        self.horizontalHeader().viewport().update()
        self.arrange_again()


def _indent(column: int) -> int:
    return _MARGIN if column else 24


class _CellPainter(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model = index.model()
        assert isinstance(model, Rows)
        cell, box, state = model.cell(index), option.rect, option.state
        if index.row() in model.groups:
            box = box.adjusted(0, _HEADING_HEIGHT, 0, 0)
        painter.save()
        painter.setClipRect(box)
        if state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, colour("accent_tint"))
        painter.fillRect(box.left(), box.bottom(), box.width(), 1, colour("line"))
        if state & QStyle.StateFlag.State_HasFocus and index.column() == 0:
            painter.fillRect(box.left(), box.top(), 2, box.height(), colour("accent"))
        room = box.adjusted(_indent(index.column()), 0, -_MARGIN, -1)
        painter.setFont(option.font)
        if cell.pill:
            whole = room.adjusted(0, 0, _MARGIN, 0)
            room.setLeft(room.left() + cell.pill.paint(painter, whole, option.font) + 6)
        for sign in cell.signs:
            painter.setPen(colour(sign.tone))
            painter.drawText(room, _LEFT, sign.text)
            room.setLeft(room.left() + option.fontMetrics.height())
        if not cell.signs:
            painter.setPen(colour(cell.tone))
            elide = Qt.TextElideMode.ElideRight
            painter.drawText(
                room, _LEFT, option.fontMetrics.elidedText(cell.text, elide, room.width())
            )
        painter.restore()
