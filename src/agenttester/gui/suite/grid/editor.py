"""The text box that lies over the cell being edited."""

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QApplication, QWidget

from agenttester.domain.tone import Tone
from agenttester.formats.tables.clipboard import rows_of
from agenttester.gui.widgets.build import styled
from agenttester.gui.widgets.text import GrowingText

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier
ENTER = (_Key.Key_Return, _Key.Key_Enter)
TAB = (_Key.Key_Tab, _Key.Key_Backtab)
_MOST_LINES = 12


class CellEditor(GrowingText):
    """It is not a delegate's editor, because Qt closes those whenever the rows are replaced."""

    moved = Signal(QKeyEvent)  # By a key that saves the text and then moves the cursor.
    cancelled = Signal()
    left = Signal()
    pasted_cells = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__("", most_lines=_MOST_LINES)
        self.setParent(parent)
        self.setAcceptDrops(False)
        self.show_problem("")
        self.hide()
        self.takes_cells = False  # Whether several pasted lines are meant as several cases.
        self._arrows_move = False

    def open(self, name: str, text: str, *, replacing: bool) -> None:
        """Show the text. As in a spreadsheet, arrows leave a cell whose text is being replaced."""
        self._arrows_move = replacing
        self.setAccessibleName(name)
        self.show_problem("")
        self.setPlainText(text)
        self.moveCursor(QTextCursor.MoveOperation.End)
        self.show()

    def show_problem(self, problem: str) -> None:
        styled(self, role="cell", tone=Tone.BAD if problem else Tone.PLAIN)
        self.setAccessibleDescription(problem)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() in (_Key.Key_Escape, *ENTER, *TAB):
            if event.type() is QEvent.Type.ShortcutOverride:
                event.accept()
                return True
            if event.type() is QEvent.Type.KeyPress:  # Or Tab would move the focus.
                self.keyPressEvent(event)
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, modifiers = event.key(), event.modifiers() & ~_Modifier.KeypadModifier
        is_arrow = key in (_Key.Key_Up, _Key.Key_Down) and not modifiers
        if key == _Key.Key_Escape and QApplication.activePopupWidget():
            event.ignore()  # It closes the list of known names.
        elif key == _Key.Key_Escape:
            self.cancelled.emit()
        elif key == _Key.Key_F2:
            self._arrows_move = False
        elif key in ENTER and modifiers & _Modifier.AltModifier:
            self._arrows_move = False
            self.insertPlainText("\n")
        elif key in (*ENTER, *TAB) or (is_arrow and self._arrows_move):
            self.moved.emit(event)
        else:
            super().keyPressEvent(event)

    def insertFromMimeData(self, source: QMimeData) -> None:
        cells = [cell for row in rows_of(source.text()) for cell in row]
        if len(cells) == 1:  # Without the quotes and the line break that a spreadsheet adds.
            self.insertPlainText(cells[0])
        elif self.takes_cells and not self.text():
            self.pasted_cells.emit()
        else:
            self.insertPlainText(source.text())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        reasons = Qt.FocusReason
        if event.reason() not in (reasons.PopupFocusReason, reasons.ActiveWindowFocusReason):
            self.left.emit()
