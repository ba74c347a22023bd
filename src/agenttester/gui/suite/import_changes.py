"""Lists what an import would change, with a tick for each change and both of its versions."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QCheckBox,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionButton,
    QStyleOptionViewItem,
    QWidget,
)

from agenttester.app.importing.changes import (
    KIND_TITLES,
    Change,
    ChangeKey,
    ChangeKind,
    Edited,
    Picks,
)
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.gui.suite.linking.versions import VersionsView
from agenttester.gui.theme import colour
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, Pane, button, column, hint, named, row, rule
from agenttester.gui.widgets.pills import Filters, Pill
from agenttester.gui.widgets.rows import Cell, Index, TableColumn
from agenttester.gui.widgets.table import TableView
from agenttester.i18n import _
from agenttester.reports.labels.versions import side_by_side, title_of

_TONES = {ChangeKind.NEW: Tone.GOOD, ChangeKind.CHANGED: Tone.ACCENT}
_TICK_SIZE = 18


class ChangesView(QWidget):
    ticked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._ticks: dict[ChangeKey, bool] = {}
        self.picks = Picks(keeps_edits=True)
        self._groups: list[list[Change]] = [[]]
        self._several_suites = False
        self._filters = Filters([_("All changes"), *map(_, KIND_TITLES.values())], always_shown=1)
        widest = (_("Changed on both sides"), _("Changed only here"), _("Not in the file"))
        columns: list[TableColumn[Change]] = [
            TableColumn(_("Take"), self._tick_cell, 72),
            TableColumn(_("Case"), self._title_cell),
            TableColumn(_("Change"), _kind_cell, 96, fits=[Cell(pill=Pill(t)) for t in widest]),
        ]
        self._table = _TickTable(columns)
        self._table.empty_text = _("The suite already has all that is in the file.")
        self._pane = Pane(_("Change"))
        all_ = button(_("Tick all"), lambda: self._tick(self._table.rows.items, True), "link")
        none = button(_("Untick all"), lambda: self._tick(self._table.rows.items, False), "link")
        layout = column(row(self._filters, STRETCH, all_, none), 8, rule(), spacing=0)
        layout.addWidget(build.halves(self._table, self._pane), 1)
        layout.addWidget(rule())
        self.setLayout(layout)
        self.setFocusProxy(self._table)
        self._filters.changed.connect(self._list)
        self._table.selection_changed.connect(self._show_current)
        self._table.toggled.connect(self._toggle)

    def show_changes(self, changes: Sequence[Change]) -> None:
        by_kind = [[change for change in changes if change.kind is kind] for kind in KIND_TITLES]
        new, changed, gone, _unchanged = by_kind
        # What needs a decision comes first, or thousands of new cases would hide it.
        listed = sorted([*changed, *gone, *new], key=lambda change: not change.undoes_an_edit)
        self._groups = [listed, *by_kind]
        self._several_suites = len({change.suite for change in changes}) > 1
        self._filters.show_counts([len(group) for group in self._groups])
        self._list()

    def _list(self) -> None:
        self._table.show_and_select(self._groups[self._filters.chosen])
        self._show_current()

    def _title_cell(self, change: Change) -> Cell:
        title = one_line(title_of(change.piece))
        return Cell(f"{change.suite} · {title}" if self._several_suites else title)

    def _tick_cell(self, change: Change) -> Cell:
        if change.kind is ChangeKind.UNCHANGED:
            return Cell()
        return Cell(_("Yes"), Tone.GOOD) if self.picks.takes(change) else Cell(_("No"))

    def _toggle(self, changes: list[Change]) -> None:
        self._tick(changes, not all(map(self.picks.takes, changes)))

    def _tick(self, changes: Sequence[Change], ticked: bool) -> None:
        self._ticks |= {c.key: ticked for c in changes if c.kind is not ChangeKind.UNCHANGED}
        self.picks = Picks(ticks=dict(self._ticks), keeps_edits=True)  # Another thread reads it.
        self._table.viewport().update()
        self.ticked.emit()

    def _show_current(self) -> None:
        if (change := self._table.current()) is None:
            self._pane.show_items()
            return
        removal = _("Tick it to remove it here too.") if change.new is None else ""
        marks = (Tone.BAD, Tone.GOOD) if change.old and change.new else None
        reason = f"{change.reason} {removal}".strip()
        self._pane.show_items(
            named(hint(reason, Tone.WARN), _("Note")) if reason else None,
            VersionsView(
                side_by_side(change.old, change.new), (_("Here"), _("In the file")), marks
            ),
            margins=(16, 8, 0, 8),
        )


def _kind_cell(change: Change) -> Cell:
    if change.new is not None and change.edited is Edited.BOTH:
        return Cell(pill=Pill(_("Changed on both sides"), Tone.BAD))
    if change.edited is Edited.HERE:
        text = _("Changed only here") if change.old else _("Deleted here")
        return Cell(pill=Pill(text, Tone.WARN))
    return Cell(pill=Pill(_(KIND_TITLES[change.kind]), _TONES.get(change.kind, Tone.MUTED)))


class _TickTable(TableView[Change]):
    """A table whose first column is ticked by a click, or by Space for all selected rows."""

    toggled = Signal(object)

    def __init__(self, columns: Sequence[TableColumn[Change]]) -> None:
        super().__init__(_("Changes"), columns, lambda change: change.key, several=True)
        self.setItemDelegateForColumn(0, _TickPainter(self))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self.toggled.emit(self.selected())
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        index = self.indexAt(event.position().toPoint())
        if index.column() == 0 and event.button() is Qt.MouseButton.LeftButton:
            self.toggled.emit([self.rows.items[index.row()]])


class _TickPainter(QStyledItemDelegate):
    def __init__(self, table: _TickTable) -> None:
        super().__init__(table)
        self._rows = table.rows
        self._model = QCheckBox(table)  # Lends its look from the style sheet.
        self._model.hide()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell, box, flag = self._rows.cell(index), option.rect, QStyle.StateFlag
        if option.state & flag.State_Selected:
            painter.fillRect(box, colour("accent_tint"))
        painter.fillRect(box.left(), box.bottom(), box.width(), 1, colour("line"))
        if option.state & flag.State_HasFocus:
            painter.fillRect(box.left(), box.top(), 2, box.height(), colour("accent"))
        if cell.text:
            tick = QStyleOptionButton()
            tick.rect = QRect(box.left() + 24, box.center().y() - 8, _TICK_SIZE, _TICK_SIZE)
            is_on = cell.tone is Tone.GOOD
            tick.state = flag.State_Enabled | (flag.State_On if is_on else flag.State_Off)
            indicator = QStyle.PrimitiveElement.PE_IndicatorCheckBox
            self._model.style().drawPrimitive(indicator, tick, painter, self._model)
