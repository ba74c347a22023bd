"""Text that reads like a document and is edited where it stands."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QSizePolicy

from agenttester.gui.widgets.build import styled
from agenttester.gui.widgets.text import Field

INSET = 3  # How far the letters stand from the widget's left edge.


class InPlaceText(Field):
    """Plain text without a frame. Leaving it or Enter saves a change, and Escape takes it back.

    `look` is "strong", "title", "quote" or another value that window.qss knows. A `required`
    text comes back when it is emptied.
    """

    edited = Signal(str)
    refused = Signal()  # `accepts` has turned the text down, and it stays to be corrected.

    def __init__(
        self, name: str, example: str = "", look: str = "", *, required: bool = False
    ) -> None:
        super().__init__(name, example=example)
        self._saved, self._required, self._hugs = "", required, False
        self.accepts: Callable[[str], bool] = lambda _text: True
        styled(self, role="in place", look=look)
        self.finished.connect(self.commit)

    @property
    def is_changed(self) -> bool:
        """Whether it holds typed text that is not saved yet."""
        return self.document().isModified() and self.text().strip() != self._saved.strip()

    def show_text(self, text: str) -> None:
        """Show the saved text, unless the user is typing another."""
        composing = self.textCursor().block().layout().preeditAreaText()
        typing, self._saved = self.is_changed or composing, text
        if not typing:
            self._take_back()

    def commit(self) -> None:
        """Emit `edited` if the text was changed."""
        if not self.is_changed:
            return
        if not (text := self.text().strip()) and self._required:
            self._take_back()
            return
        if not self.accepts(text):
            self.refused.emit()
            return
        self._saved = text
        self.document().clearUndoRedoStacks()
        self.document().setModified(False)
        self.edited.emit(text)

    def hug_text(self) -> None:
        """Be no wider than the text, so that a neighbour can follow it in the line."""
        self._hugs = True
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.textChanged.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        size = super().sizeHint()
        if self._hugs:
            longest = max((self.text()[:300] or self._example).split("\n"), key=len)
            size.setWidth(self.fontMetrics().horizontalAdvance(longest) + 4 * INSET)
        return size

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.ShortcutOverride:
            keys, document = QKeySequence.StandardKey, self.document()
            if (event.matches(keys.Undo) and not document.isUndoAvailable()) or (
                event.matches(keys.Redo) and not document.isRedoAvailable()
            ):
                event.ignore()  # With nothing typed, these keys are the workspace's.
                return True
            if event.key() == Qt.Key.Key_Escape and self.is_changed:
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.is_changed:
            self._take_back()
        else:
            super().keyPressEvent(event)

    def _take_back(self) -> None:
        if self.text().strip() != self._saved.strip():
            position = self.textCursor().position()
            self.setPlainText(self._saved.strip())
            cursor = self.textCursor()
            cursor.setPosition(min(position, self.document().characterCount() - 1))
            self.setTextCursor(cursor)
        self.document().setModified(False)
