"""Shows an agent's answer as the customer saw it, with the evidence highlighted."""

from functools import partial

from PySide6.QtCore import QEvent, QRect, Qt, QUrl, Signal
from PySide6.QtGui import QColor, QDesktopServices, QMouseEvent
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy, QWidget

from agenttester.domain.tone import Tone
from agenttester.gui.theme import colour, tint
from agenttester.gui.widgets.answer_html import AnswerHtml, Marks, as_sent_html
from agenttester.gui.widgets.build import (
    STRETCH,
    button,
    column,
    menu_button,
    offer,
    row,
    styled,
)
from agenttester.gui.widgets.dialogs import Dialog, show_raw
from agenttester.gui.widgets.text import GrowingText, TextBlock
from agenttester.i18n import _
from agenttester.text.answers.displayed import DisplayedAnswer

# Laying out more would hold up the window; the rest is one click away.
SHOWN_CHARACTERS = 20_000
_LINKS_IN_THE_MENU = 20
_SHORT = 500


class AnswerView(QFrame):
    """An answer, as tall as its content. The marks are spans of the text as it was sent."""

    def __init__(self, name: str, text: str, marks: Marks = ()) -> None:
        super().__init__()
        self._as_sent = False
        self._ink: QColor | None = None  # Tells in which theme the answer was written.
        self._addresses: list[str] = []
        self.body = _Body(name)
        self.body.link_clicked.connect(self._ask_to_open)
        self._switch = button(_("As sent"), self._switch_form, "link")
        self._links = menu_button(_("Links"), self._offer_links, "link")
        self._whole = button(_("The whole answer"), self._show_whole, "link")
        self.footer = row(self._switch, self._links, self._whole, STRETCH)  # Pages may add to it.
        self._column = column(self.body, self.footer, spacing=4)
        self.setLayout(self._column)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.show_answer(text, marks)

    def show_answer(self, text: str, marks: Marks = ()) -> None:
        self.text, self._marks = text, marks
        self._displayed = DisplayedAnswer(text, SHOWN_CHARACTERS)
        self._write()
        is_as_sent = self.body.text().split() == text[:SHOWN_CHARACTERS].split()
        self._switch.setVisible(self._as_sent or not is_as_sent)
        self._links.setVisible(bool(self._addresses))
        self._whole.setVisible(self._displayed.is_cut or len(text) > SHOWN_CHARACTERS)

    def framed(self) -> "AnswerView":
        """Draw a border around the answer, and return it."""
        self._column.setContentsMargins(12, 8, 12, 8)
        return styled(self, role="card")

    def hug_text(self) -> None:
        """Limit the width of a short answer to that of its words, like a chat bubble."""
        if len(self.text) < _SHORT and self._switch.isHidden() and self._links.isHidden():
            self.body.ensurePolished()
            widths = map(self.body.fontMetrics().horizontalAdvance, self.text.split("\n"))
            self.setMaximumWidth(max(widths) + 32)

    def first_highlight(self, tone: Tone) -> QRect | None:
        """Return where in `body` the first words with this tone begin."""
        block, cursor = self.body.document().begin(), self.body.textCursor()
        while block.isValid():
            for part in block.textFormats():
                if part.format.background().color() == tint(tone):
                    cursor.setPosition(block.position() + part.start)
                    return self.body.cursorRect(cursor)
            block = block.next()
        return None

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.StyleChange and self._ink not in (None, colour("plain")):
            self._write()

    def _write(self) -> None:
        self._ink = colour("plain")
        if self._as_sent:
            self.body.setHtml(as_sent_html(self.text[:SHOWN_CHARACTERS], self._marks))
        else:
            written = AnswerHtml(self._displayed, self._marks)
            self._addresses = written.addresses
            self.body.setHtml(written.html)

    def _switch_form(self) -> None:
        self._as_sent = not self._as_sent
        self._switch.setText(_("As the customer sees it") if self._as_sent else _("As sent"))
        self._write()

    def _show_whole(self) -> None:
        show_raw(self, _("The whole answer"), self.text)

    def _offer_links(self, menu: QMenu) -> None:
        for number, address in enumerate(self._addresses[:_LINKS_IN_THE_MENU]):
            offer(menu, address, partial(self._ask_to_open, number))

    def _ask_to_open(self, number: int) -> None:
        ask_to_open(self, _("Open this link from the agent's answer?"), self._addresses[number])


def ask_to_open(parent: QWidget, title: str, address: str) -> None:
    """Show a link's address, and open it in the browser if the user agrees."""
    url = QUrl(address)
    # Encoded, so that letters which only look like those of a known site give themselves away.
    shown = bytes(url.toEncoded().data()).decode() or address
    dialog = Dialog(parent, title, TextBlock(_("Address"), shown), verb=_("Open"))
    dialog.accepted.connect(lambda: QDesktopServices.openUrl(url))
    dialog.open()


class _Body(GrowingText):
    link_clicked = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setMouseTracking(True)
        self.document().setIndentWidth(24)
        styled(self, role="bare")

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        shapes, is_link = Qt.CursorShape, self.anchorAt(event.position().toPoint())
        self.viewport().setCursor(shapes.PointingHandCursor if is_link else shapes.IBeamCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        is_click = (
            event.button() is Qt.MouseButton.LeftButton and not self.textCursor().hasSelection()
        )
        if is_click and (number := self.anchorAt(event.position().toPoint())):
            self.link_clicked.emit(int(number))
