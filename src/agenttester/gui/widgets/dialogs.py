"""Dialogs that do not block. Each reports the user's answer through a callback."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase, QShowEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from agenttester.domain.errors import RefusedError
from agenttester.domain.tone import Tone
from agenttester.gui.ui_state import export_folder, remember_export_folder
from agenttester.gui.widgets.build import (
    Action,
    Item,
    button,
    column,
    hint,
    is_present,
    label,
    named,
    say,
)
from agenttester.gui.widgets.tab_order import move_focus
from agenttester.i18n import _


class Dialog(QDialog):
    """A dialog that stays open until `submit` accepts it, so that an error loses no input.

    `verb` is the title of the confirming button. Without it there is only a closing button.
    """

    def __init__(
        self,
        parent: QWidget,
        title: str,
        *items: Item,
        verb: str = "",
        submit: Callable[["Dialog"], object] = QDialog.accept,
        width: int = 440,
        dismissal: str = "",
    ) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._submit, self._verb = submit, verb
        self._fitted = False
        self._problem = named(hint(tone=Tone.BAD), _("Problem"))
        self._problem.hide()
        buttons = QDialogButtonBox()
        roles = QDialogButtonBox.ButtonRole
        dismissal = dismissal or (_("Cancel") if verb else _("Close"))
        buttons.addButton(button(dismissal, self.reject), roles.RejectRole)
        self.confirm = button(verb, self._try, "primary")
        if verb:
            buttons.addButton(self.confirm, roles.AcceptRole)
            self.confirm.setDefault(True)
        heading = label(title, "subtitle", wrap=True)
        self.setLayout(column(heading, *items, self._problem, 8, buttons, margins=(24, 20, 24, 20)))
        self.setMinimumWidth(width)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        layout = self.layout()
        sized = self._fitted or self.testAttribute(Qt.WidgetAttribute.WA_Resized)
        if layout and layout.hasHeightForWidth() and not sized:
            self._fitted = True
            self.resize(self.width(), self._height_needed())

    def focusNextPrevChild(self, forward: bool) -> bool:
        return move_focus(self, forward=forward)

    def finish(self, _outcome: object = None) -> None:
        if is_present(self):
            self.accept()

    def closing(self, then: Callable[[Any], object]) -> Callable[[Any], None]:
        """Return a callback that closes the dialog and passes its argument to `then`."""

        def callback(outcome: object) -> None:
            self.finish()
            then(outcome)

        return callback

    def refuse(self, error: RefusedError) -> None:
        """Show an error in the dialog, and let the user try again."""
        if is_present(self):
            self.offer_again(self._verb)
            say(self._problem, str(error))
            self.make_room()

    def offer_again(self, verb: str) -> None:
        """Clear the error, and enable the confirming button again with this title."""
        say(self._problem, "")
        self.confirm.setText(verb)
        self.confirm.setEnabled(True)

    def attempt(self, action: Action) -> None:
        """Call `action`, and show a RefusedError from it in the dialog."""
        try:
            action()
        except RefusedError as error:
            self.refuse(error)

    def make_room(self) -> None:
        self.resize(self.width(), max(self.height(), self._height_needed()))

    def fit(self) -> None:
        """Grow or shrink to what the dialog holds now, and stay in the middle of the window."""
        if (layout := self.layout()) and (parent := self.parentWidget()):
            layout.activate()
            self.resize(max(self.width(), self.minimumWidth()), self._height_needed())
            self.move(parent.geometry().center() - self.rect().center())

    def _height_needed(self) -> int:
        """Return the height for wrapped text, which Qt ignores when it sizes a window."""
        layout = self.layout()
        height = layout.totalHeightForWidth(self.width()) if layout else 0
        return min(height, self.screen().availableSize().height() - 40)

    def _try(self) -> None:
        self.confirm.setEnabled(False)
        self.attempt(lambda: self._submit(self))


def confirm(parent: QWidget, title: str, text: str, verb: str, action: Action) -> Dialog:
    dialog = Dialog(parent, title, label(text, wrap=True), verb=verb)
    dialog.accepted.connect(action)
    dialog.open()
    return dialog


def ask_name(
    parent: QWidget, title: str, verb: str, name: str, submit: Callable[[Dialog, str], object]
) -> None:
    field = named(QLineEdit(name), _("Name"))
    field.selectAll()
    Dialog(parent, title, field, verb=verb, submit=lambda d: submit(d, field.text())).open()
    field.setFocus()


def ask_where_to_save(
    parent: QWidget, title: str, stem: str, suffix: str, others: Iterable[str] = ()
) -> Path | None:
    """Ask for a file name. `suffix` is added unless its last part or one of `others` ends it."""
    proposal = export_folder() / ("".join(" " if c in '<>:"/\\|?*' else c for c in stem) + suffix)
    ending = suffix[suffix.rindex(".") :]
    if not (name := QFileDialog.getSaveFileName(parent, title, str(proposal), f"*{ending}")[0]):
        if isinstance(parent, Dialog):  # It stays open, so that the user can try again.
            parent.confirm.setEnabled(True)
        return None
    remember_export_folder(Path(name).parent)
    return Path(name if name.lower().endswith((ending, *others)) else name + suffix)


def show_raw(parent: QWidget, title: str, text: str) -> None:
    view = named(QPlainTextEdit(readOnly=True), title)
    view.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
    view.setPlainText(text)
    view.setMinimumHeight(420)
    Dialog(parent, title, view, width=760).open()
