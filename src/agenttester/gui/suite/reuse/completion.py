"""Offers the known names when {{ is typed."""

import re
from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QObject, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QAbstractItemView, QCompleter, QTextEdit

from agenttester.gui.widgets.build import named
from agenttester.i18n import _

_BEGUN = re.compile(r"\{\{ *(\w*)\Z")
_REST = re.compile(r"\w* *\}\}")
_ACCEPTING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab)


class NameCompleter(QObject):
    def __init__(self, field: QTextEdit, names: Callable[[], Iterable[str]]) -> None:
        super().__init__(field)
        self._field, self._names = field, names
        self._completer: QCompleter | None = None  # Most fields never need one.
        field.textChanged.connect(self._offer)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Take Enter and Tab from the field while names are offered, and Esc from the page."""
        popup = self._popup() if isinstance(event, QKeyEvent) else None
        if not (isinstance(event, QKeyEvent) and popup and popup.isVisible()):
            return False
        if event.type() is QEvent.Type.ShortcutOverride and event.key() == Qt.Key.Key_Escape:
            event.accept()
            return True
        if event.type() is QEvent.Type.KeyPress and event.key() in _ACCEPTING:
            popup.hide()
            self._insert(popup.currentIndex().data())
            return True
        return False

    def _popup(self) -> QAbstractItemView | None:
        return self._completer.popup() if self._completer else None

    def _beside_cursor(self, side: QTextCursor.MoveOperation) -> str:
        cursor = self._field.textCursor()
        cursor.movePosition(side, QTextCursor.MoveMode.KeepAnchor)
        return cursor.selectedText()

    def _begun(self) -> re.Match[str] | None:
        return _BEGUN.search(self._beside_cursor(QTextCursor.MoveOperation.StartOfBlock))

    def _offer(self) -> None:
        begun = self._field.hasFocus() and self._begun()
        typed = begun[1] if begun else ""
        known = dict.fromkeys(self._names()) if begun else {}
        names = [name for name in known if name.casefold().startswith(typed.casefold())]
        if not names or (names == [typed] and self._rest()):
            if popup := self._popup():
                popup.hide()
            return
        completer = self._completer = self._completer or self._new_completer()
        completer.setModel(QStringListModel(names, completer))
        box = self._field.cursorRect().translated(self._field.viewport().pos())
        box.setWidth(200)
        completer.complete(box)
        if popup := self._popup():
            popup.setCurrentIndex(completer.completionModel().index(0, 0))

    def _rest(self) -> str:
        rest = _REST.match(self._beside_cursor(QTextCursor.MoveOperation.EndOfBlock))
        return rest[0] if rest else ""

    def _new_completer(self) -> QCompleter:
        completer = QCompleter(self)
        completer.setWidget(self._field)
        self._field.installEventFilter(self)
        completer.activated.connect(self._insert)
        if popup := completer.popup():
            named(popup, _("Known names")).installEventFilter(self)
        return completer

    def _insert(self, name: str | None) -> None:
        if name and (begun := self._begun()):
            cursor, keep = self._field.textCursor(), QTextCursor.MoveMode.KeepAnchor
            length = len(begun[1]) + len(self._rest())
            cursor.movePosition(QTextCursor.MoveOperation.PreviousCharacter, n=len(begun[1]))
            cursor.movePosition(QTextCursor.MoveOperation.NextCharacter, keep, length)
            cursor.insertText(name + "}}")
            self._field.setTextCursor(cursor)
