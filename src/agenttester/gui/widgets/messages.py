"""Messages that do not interrupt the user: banners, toasts and empty pages."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, QUrl
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QDesktopServices
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QFrame,
    QLineEdit,
    QPushButton,
    QTabBar,
    QTextEdit,
    QWidget,
)

from agenttester.domain.tone import Tone
from agenttester.gui.widgets.build import (
    STRETCH,
    Action,
    button,
    column,
    label,
    literal,
    named,
    panel,
    row,
    styled,
    timer,
)
from agenttester.i18n import _

_TOAST_MS = 8000
_TOAST_WIDTH = 560
_TOAST_LINES = 12
_TOAST_MARGIN = 16
_DODGE_MS = 200
_CONTROLS = (QAbstractButton, QComboBox, QLineEdit, QTabBar)


class Banner(QFrame):
    """A message at the top of a page, with an optional button. It is hidden while empty."""

    def __init__(self, name: str) -> None:
        super().__init__()
        styled(self, role="banner")
        self._text = named(label(wrap=True), name)
        self._action: Action | None = None
        self._button = button("", lambda: self._action and self._action())
        self.setLayout(row(self._text, self._button, margins=(12, 8, 8, 8), wide=0))
        self.hide()

    def say(
        self, text: str, tone: Tone = Tone.ACCENT, offer: tuple[str, Action] | None = None
    ) -> None:
        self._text.setText(text)
        title, self._action = offer or ("", None)
        self._button.setText(literal(title))
        self._button.setVisible(offer is not None)
        styled(self, tone=tone).setVisible(bool(text))


class Toast(QFrame):
    """A message that floats clear of the page's controls. Plain ones time out; problems stay."""

    def __init__(self, parent: QWidget, undo: Action) -> None:
        super().__init__(parent)
        styled(self, role="toast")
        self._over = parent
        self._text = named(label(wrap=True), _("Message"))
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._undo = button(_("Undo"), undo, "link")
        close = button("✕", self.hide, "quiet", _("Close the message"))
        self._file = Path()
        opening = button(_("Open"), lambda: self._open(self._file), "link")
        showing = button(_("Show in folder"), lambda: self._open(self._file.parent), "link")
        self._file_offers = panel(row(opening, showing, STRETCH))
        said = column(self._text, self._file_offers, spacing=4)
        self.setLayout(row(said, self._undo, close, margins=(16, 10, 8, 10), wide=0))
        self._timer = timer(self, _TOAST_MS, self.hide, once=True)
        # Controls come, go and scroll while a message shows, and no single event tells of that.
        self._dodging = timer(self, _DODGE_MS, self._dodge)
        parent.installEventFilter(self)
        self.hide()

    def say(self, text: str, tone: Tone, undoable: bool) -> None:
        lines = text.splitlines()
        self._text.setText(
            "\n".join([*lines[:_TOAST_LINES], "…"]) if lines[_TOAST_LINES:] else text
        )
        self._undo.setVisible(undoable)
        self._file_offers.hide()
        styled(self, tone=tone).show()
        self._reposition()
        self._dodging.start()
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))
        if tone is Tone.PLAIN:
            self._timer.start()
        else:
            self._timer.stop()

    def offer_file(self, file: Path) -> None:
        """Add buttons that open the file or its folder, and keep the message from timing out."""
        self._file = file
        self._file_offers.show()
        self._timer.stop()
        self._reposition()

    def withdraw_undo(self) -> None:
        """Hide Undo, which after another edit would no longer undo the edit in the message."""
        self._undo.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize and not self.isHidden():
            self._reposition()
        return False

    def _open(self, path: Path) -> None:
        if not path.exists():
            text = _("There is no file {file}. Check its name and folder.")
            self.say(text.format(file=path), Tone.BAD, False)
        elif not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
            text = _("No program on this computer opens {file}.")
            self.say(text.format(file=path), Tone.WARN, False)
            self.offer_file(self._file)

    def _reposition(self) -> None:
        text_width = self._text.fontMetrics().size(0, self._text.text()).width()
        width = min(_TOAST_WIDTH, text_width + 80 + self._undo.sizeHint().width())
        self.resize(width, self.heightForWidth(width))
        self._move_clear_of(self._controls())
        self.raise_()

    def _dodge(self) -> None:
        if self.isHidden():
            self._dodging.stop()
        elif not self.underMouse():
            self._move_clear_of(self._controls())

    def _controls(self) -> list[QRect]:
        """Return where the controls and banners are that can be seen around the message."""
        found: list[QWidget] = [c for kind in _CONTROLS for c in self._over.findChildren(kind)]
        found += self._over.findChildren(Banner)
        found += [field for field in self._over.findChildren(QTextEdit) if not field.isReadOnly()]
        return [
            control.visibleRegion().boundingRect().translated(control.mapTo(self._over, QPoint()))
            for control in found
            if control.isVisible()
            and control.window() is self.window()
            and not self.isAncestorOf(control)
        ]

    def _move_clear_of(self, controls: list[QRect]) -> None:
        """Move to the lowest free place, as far right as possible, or else cover the least."""
        right = self._over.width() - self.width() - _TOAST_MARGIN
        bottom = self._over.height() - self.height() - _TOAST_MARGIN
        tops = {bottom, *(control.top() - self.height() - _TOAST_MARGIN for control in controls)}
        places = (
            QRect(QPoint(left, top), self.size())
            for top in sorted(tops, reverse=True)
            if top == bottom or 0 <= top < bottom
            for left in (right, right * 2 // 3, right // 3)
        )
        self.setGeometry(min(places, key=lambda place: sum(map(place.intersects, controls))))


def empty_page(title: str, text: str, *buttons: QPushButton) -> QFrame:
    """Return a centred placeholder that says what to do next and has buttons for it."""
    heading, explanation = label(title, "title", wrap=True), label(text, "", Tone.MUTED, wrap=True)
    for line in (heading, explanation):
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    middle = panel(column(heading, explanation, 12, row(STRETCH, *buttons, STRETCH)))
    middle.setFixedWidth(max(520, sum(each.sizeHint().width() + 40 for each in buttons)))
    return panel(column(STRETCH, row(STRETCH, middle, STRETCH), STRETCH, 80))
