"""Works the real window as a person does: by what its widgets say, with mouse and keys."""

import time

from PySide6.QtCore import QEvent, QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDropEvent, QKeySequence, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QPushButton,
    QTabBar,
    QTableView,
    QTextEdit,
    QWidget,
)

from agenttester.gui.shell.window import Window

LEFT = Qt.MouseButton.LeftButton
_INSIDE = QPoint(8, 8)


def _names(widget):
    text = widget.text() if isinstance(widget, QAbstractButton) else ""
    return {widget.accessibleName(), text.replace("&&", "&").strip("▶■▾ ")} - {""}


def drop(widget, data, at):
    widget.dropEvent(
        QDropEvent(
            at, Qt.DropAction.MoveAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0)
        )
    )


class User:
    def __init__(self, folder, sample_pace=0.0):
        self._folder, self.sample_pace = folder, sample_pace
        self.opens_window()

    def opens_window(self, resized=True):
        self.window = Window(self._folder, self.sample_pace)
        if resized:
            self.window.resize(1280, 800)
        self.window.show()
        self.settles()

    def closes_window(self):
        for dialog in self.window.findChildren(QDialog):
            dialog.reject()
        # A second try drops an edit that was refused.
        if not (self.window.close() or self.all("Leave without them") or self.window.close()):
            assert self.all("Leave without them")
        if self.window.view:
            self.front.accept()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def reopens_window(self):
        self.closes_window()
        self.opens_window()

    @property
    def hub(self):
        return self.window.view.hub

    def waits_until(self, condition, seconds=20):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, f"It did not happen. Showing: {self.sees()}"
            self._breathe()

    def settles(self):
        for _ in range(3):
            self._breathe()
            self.waits_until(lambda: not self.window.view or self.hub.background.idle)

    def declines_graders(self):
        """Where the first run needs more than the rules."""
        self.clicks("Run with the rules alone")

    def waits_for_run(self, status="Finished"):
        self.waits_until(lambda: self.all("Run status") and status in self.reads("Run status"))
        self.settles()

    def _breathe(self):
        # QTest.qWait would keep the interpreter's lock from the other threads.
        time.sleep(0.001)
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def front(self):
        dialogs = [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]
        return dialogs[-1] if dialogs else self.window

    def all(self, name, kind=QWidget):
        """From top to bottom."""
        found = [w for w in self.front.findChildren(kind) if w.isVisible() and name in _names(w)]
        return sorted(found, key=lambda widget: widget.mapToGlobal(widget.rect().topLeft()).y())

    def finds(self, name, kind=QWidget, nth=0):
        found = self.all(name, kind)
        assert found, f"Nothing is called {name!r}. Showing: {self.sees()}"
        return found[nth]

    def sees(self):
        widgets = (w for w in self.front.findChildren(QWidget) if w.isVisible())
        kinds = QLabel | QAbstractButton | QTextEdit | QLineEdit
        texts = (w.text() or w.accessibleName() for w in widgets if isinstance(w, kinds))
        return "\n".join(texts)

    def unnamed_controls(self):
        kinds = QPushButton | QComboBox | QLineEdit | QTextEdit | QTableView
        widgets = (w for w in self.front.findChildren(QWidget) if w.isVisible())
        return [w for w in widgets if isinstance(w, kinds) and not _names(w)]

    def reads(self, name, nth=0):
        widget = self.finds(name, nth=nth)
        if isinstance(widget, QComboBox):
            return widget.currentText()
        return widget.toPlainText() if isinstance(widget, QTextEdit) else widget.text()

    def clicks(self, name, nth=0):
        button = self.finds(name, QAbstractButton, nth)
        self.waits_until(button.isEnabled)
        QTest.mouseClick(button, LEFT, pos=button.rect().topLeft() + _INSIDE)
        self.settles()

    def goes_to(self, name):
        """A page, suite, case, run, agent or model, by Ctrl+K."""
        self.presses("Ctrl+K", self.window)
        self.types("Name", name, leave=False)
        assert self.rows("Name"), f"Nothing is called {name!r}."
        self.presses("Return", self.finds("Name", QLineEdit))

    def opens_details(self):
        if not self.finds("Details", QAbstractButton).isChecked():
            self.clicks("Details")

    def opens_tab(self, title):
        tabs = self.finds("Tabs", QTabBar)
        index = [tabs.tabText(n) for n in range(tabs.count())].index(title)
        QTest.mouseClick(tabs, LEFT, pos=tabs.tabRect(index).center())
        self.settles()

    def picks(self, button_name, *path, nth=0):
        """From a button's menu."""
        menu = self.finds(button_name, QAbstractButton, nth).menu()
        menu.popup(self.window.pos())
        self._pick(menu, path)

    def picks_for_rows(self, *path):
        self.table().customContextMenuRequested.emit(self.table().rect().center())
        self._pick(next(m for m in self.table().findChildren(QMenu) if m.isVisible()), path)

    def _pick(self, menu, path):
        top = menu
        for title in path:
            entries = [entry for entry in menu.actions() if entry.text().startswith(title)]
            assert entries, f"No {title!r} among {[entry.text() for entry in menu.actions()]}"
            assert entries[0].isEnabled(), f"{title!r} is disabled"
            menu = entries[0].menu()
        top.hide()
        entries[0].trigger()
        self.settles()

    def types(self, name, text, nth=0, leave=True):
        """Replaces what the field holds, by pasting."""
        fields = [w for w in self.all(name) if isinstance(w, QLineEdit | QTextEdit)]
        assert fields, f"No field is called {name!r}. Showing: {self.sees()}"
        field = fields[nth]
        self._focus(field)
        field.selectAll()
        QApplication.clipboard().setText(text)
        QTest.keySequence(field, QKeySequence("Ctrl+V" if text else "Backspace"))
        if leave:
            field.clearFocus()
        self.settles()

    def chooses(self, name, text, nth=0):
        choice = self.finds(name, QComboBox, nth)
        index = choice.findText(text, Qt.MatchFlag.MatchContains)
        assert index >= 0, f"No {text!r} in {name!r}"
        choice.setCurrentIndex(index)
        choice.activated.emit(index)
        self.settles()

    def presses(self, keys, widget=None):
        self._focus(widget := widget or self.table())
        QTest.keySequence(widget, QKeySequence(keys))
        self.settles()

    def _focus(self, widget):
        if not widget.isActiveWindow():
            widget.activateWindow()
            self.settles()
        widget.setFocus()

    def table(self):
        return next(t for t in self.front.findChildren(QTableView) if t.isVisible())

    def rows(self, *titles):
        """The cells under these headings; plain text if there is only one."""
        model = self.table().model()
        columns = [[column.title for column in model.columns].index(title) for title in titles]
        rows = [tuple(model.index(r, c).data() for c in columns) for r in range(len(model.items))]
        return [row[0] for row in rows] if len(titles) == 1 else rows

    def selects(self, *texts, column="Question"):
        table, cells = self.table(), self.rows(column)
        for number, text in enumerate(texts):
            index = table.model().index(cells.index(text), 0)
            table.scrollTo(index)
            modifier = Qt.KeyboardModifier["ControlModifier" if number else "NoModifier"]
            QTest.mouseClick(table.viewport(), LEFT, modifier, table.visualRect(index).center())
        self.settles()

    def selects_words(self, name, words):
        passage = self.finds(name, QTextEdit)
        passage.moveCursor(QTextCursor.MoveOperation.Start)
        assert passage.find(words), f"No {words!r} in {passage.toPlainText()!r}"
        self.settles()

    def connects_model(self, url, check=False):
        """Without the check, it ends on the page where it began."""
        began = self.window.view.page.route
        self.goes_to("Models")
        self.clicks("Connect a model")
        self.types("Name", "Thinker")
        self.types("Address", url)
        self.types("Model", "m")
        self.clicks("Connect")
        self.clicks("Check model" if check else "Not now")
        if not check and self.window.view.page.route != began:
            self.clicks("Go back")

    def connects(self, url, name="Staging", key=""):
        self.clicks("+ Connect an agent")
        self.types("Name", name)
        self.types("Address", url)
        self.types("Model", "m")
        self.types("API key", key)
        self.clicks("Connect")

    def pastes(self, text):
        """Into the grid's last row."""
        self.table().start_adding()
        QApplication.clipboard().setText(text)
        self.presses("Ctrl+V")

    def drops_file(self, path):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path)])
        drop(self.window.view, data, QPoint())
        self.settles()
