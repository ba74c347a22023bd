"""The table of a suite's cases, whose rows can be reordered by dragging."""

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import (
    QDrag,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QPainter,
    QPaintEvent,
)

from agenttester.domain.runs.run import PastVerdict
from agenttester.domain.suites.case import Case, Origin
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.gui.hub import Hub
from agenttester.gui.suite.dragging import holds_cases, packed
from agenttester.gui.theme import colour, shown_tone
from agenttester.gui.widgets.pills import Pill
from agenttester.gui.widgets.rows import Cell, TableColumn, natural_sort_key
from agenttester.gui.widgets.table import TableView
from agenttester.i18n import _, ngettext
from agenttester.reports.labels.common import verdict_sign, verdict_word


class CaseTableView(TableView[Case]):
    dropped_before = Signal(object)  # The id of the case below the drop, or None at the end.
    edited = Signal(list)  # Cases that the table has changed, and saves without a refresh.
    added = Signal()  # New cases are about to arrive with a refresh.

    def __init__(self, hub: Hub | None = None, suite_id: str | None = None) -> None:
        self.verdicts: dict[str, list[PastVerdict]] = {}
        columns: list[TableColumn[Case]] = [
            TableColumn(
                _("Question"), _question, order=lambda case: natural_sort_key(one_line(case.title))
            ),
            TableColumn(_("Priority"), lambda case: Cell(pill=Pill(case.priority)), 70),
            TableColumn(
                _("Checks"),
                lambda case: Cell(_checks(case), Tone.MUTED),
                124,
                fits=[Cell(_("expected answer"))],
            ),
            TableColumn(_("Last five runs"), self._last_runs, 120),
        ]
        super().__init__(_("Cases"), columns, lambda case: case.id, several=True)
        self._drop_row: int | None = None
        self.rows.draggable = True
        self.setDragDropMode(TableView.DragDropMode.DragDrop)

    def commit(self) -> bool:
        """Save the cell that is being typed in. Return False, and say why, if it is refused."""
        return True

    def start_adding(self) -> None:
        self.setFocus()

    def outdate_verdicts(self, case_id: str) -> None:
        past = self.verdicts.get(case_id, ())
        self.verdicts[case_id] = [each._replace(outdated=True) for each in past]

    def startDrag(self, actions: Qt.DropAction) -> None:
        drag = QDrag(self)
        drag.setMimeData(packed(self.selected_keys()))
        drag.exec(Qt.DropAction.MoveAction | Qt.DropAction.CopyAction, Qt.DropAction.MoveAction)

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
        below = self.rows.items[self._gap_at(event.position().toPoint()) :]
        event.accept()
        self.dropped_before.emit(below[0].id if below else None)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._drop_row is not None:
            top = self._drop_row * self.rowHeight(0) - self.verticalOffset()
            with QPainter(self.viewport()) as painter:
                painter.fillRect(0, max(0, top - 1), self.width(), 2, colour("accent"))

    def _gap_at(self, point: QPoint) -> int:
        gap = round((point.y() + self.verticalOffset()) / max(1, self.rowHeight(0)))
        return max(0, min(gap, len(self.rows.items)))

    def _show_drop_line(self, row: int | None) -> None:
        self._drop_row = row
        self.viewport().update()

    def _last_runs(self, case: Case) -> Cell:
        if case.draft:
            return Cell(pill=Pill(_("Draft")))
        verdicts = self.verdicts.get(case.id, ())
        return Cell(", ".join(map(_word, verdicts)), signs=list(map(_sign, verdicts)))


def _word(past: PastVerdict) -> str:
    word = verdict_word(past.verdict)
    return _("{verdict} before an edit").format(verdict=word) if past.outdated else word


def _sign(past: PastVerdict) -> Pill:
    return Pill(
        verdict_sign(past.verdict), Tone.MUTED if past.outdated else shown_tone(past.verdict)
    )


def origin_word(case: Case) -> str:
    return _("Generated") if case.origin is Origin.GENERATED else ""


def _question(case: Case) -> Cell:
    word = origin_word(case)
    return Cell(one_line(case.title), pill=Pill(word, Tone.ACCENT) if word else None)


def _checks(case: Case) -> str:
    checks = case.steps[0].checks
    if (n := len(case.steps)) > 1:
        return ngettext("{n} step", "{n} steps", n).format(n=n)
    if not (n := len(checks)):
        return _("expected answer") if case.has_checks else _("none yet")
    if n == len(case.steps[0].key_points):
        return ngettext("{n} key point", "{n} key points", n).format(n=n)
    return ngettext("{n} check", "{n} checks", n).format(n=n)
