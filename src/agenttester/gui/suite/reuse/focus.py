"""Lets an editor be built anew while the user is typing in it."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QApplication, QLineEdit, QTableView, QTextEdit, QWidget

from agenttester.gui.widgets.build import Action, Pane, timer

_RETRY_MS = 200


class Rebuilder:
    """Calls `rebuild` now, or once the menu, dialog or cell that depends on the editor closes."""

    def __init__(self, pane: Pane, rebuild: Action, retry: Action) -> None:
        self._pane, self._rebuild = pane, rebuild
        self._later = timer(pane, _RETRY_MS, retry, once=True)

    def rebuild(self) -> None:
        if self._pane.isVisible() and _is_in_use(self._pane):
            self._later.start()
        else:
            with _keeping_focus(self._pane):
                self._rebuild()


def _is_in_use(pane: Pane) -> bool:
    focused = pane.window().focusWidget()
    if QApplication.activePopupWidget() or QApplication.activeModalWidget():
        return True
    if not (focused and pane.isAncestorOf(focused)):
        return False
    if isinstance(focused, QTextEdit):  # A Chinese word may be half composed.
        return bool(focused.textCursor().block().layout().preeditAreaText())
    return any(t.state() is QTableView.State.EditingState for t in pane.findChildren(QTableView))


@contextmanager
def _keeping_focus(pane: Pane) -> Iterator[None]:
    old, scrolled = pane.window().focusWidget(), pane.verticalScrollBar().value()
    before = _alike(pane, old) if old and pane.isAncestorOf(old) else []
    yield
    if old and old in before and not old.isVisibleTo(pane) and (after := _alike(pane, old)):
        same = [each for each in after if _text(each).strip() == _text(old).strip()]
        new = after[min(before.index(old), len(after) - 1)]
        new = new if new in same or not same else same[0]
        _take_over(old, new)
    # The new content gets its height only when the layout has run.
    timer(
        pane.widget() or pane, 0, lambda: pane.verticalScrollBar().setValue(scrolled), once=True
    ).start()


def _alike(pane: Pane, widget: QWidget) -> list[QWidget]:
    return [
        each
        for each in pane.findChildren(type(widget))
        if each.isVisibleTo(pane) and each.accessibleName() == widget.accessibleName()
    ]


def _text(widget: QWidget) -> str:
    return str(widget.text()) if hasattr(widget, "text") else ""


def _take_over(old: QWidget, new: QWidget) -> None:
    """Move the focus and the cursor, and the space at the end of a text, which is not saved."""
    new.setFocus()
    text = _text(old) if _text(old).strip(" ,\n") == _text(new).strip(" ,\n") else _text(new)
    with QSignalBlocker(new):
        if isinstance(old, QTextEdit) and isinstance(new, QTextEdit):
            new.setPlainText(text)
            cursor = new.textCursor()
            cursor.setPosition(
                min(old.textCursor().position(), new.document().characterCount() - 1)
            )
            new.setTextCursor(cursor)
        elif isinstance(old, QLineEdit) and isinstance(new, QLineEdit):
            new.setText(text)
            new.setCursorPosition(old.cursorPosition())
        elif isinstance(old, QTableView) and isinstance(new, QTableView):
            at = old.currentIndex()
            new.setCurrentIndex(new.model().index(at.row(), at.column()))
