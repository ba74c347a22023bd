"""The lines under a step's message: one for each key point, check, capture or tool result."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from agenttester.domain.case import Check, key_point
from agenttester.gui.suite.part_dialogs import Editing, Part, edit_part, summary_of
from agenttester.gui.theme import Tone
from agenttester.gui.widgets.build import STRETCH, button, column, hint, label, named, row, say
from agenttester.gui.widgets.text import Field, Line
from agenttester.i18n import _


class PartRow(QWidget):
    edited = Signal()
    removed = Signal()

    @property
    def part(self) -> Part | None:
        """None while it is empty."""
        raise NotImplementedError

    def warn(self, text: str) -> None:
        say(self._warning, text)

    def _arrange(self, content: QWidget, removal: str) -> None:
        self._warning = named(hint(tone=Tone.WARN), _("Warning"))
        remove = button("✕", self.removed.emit, "quiet", removal)
        self.setLayout(column(row(content, remove, spacing=2), self._warning, spacing=2))
        self.setFocusProxy(content)
        self._warning.hide()


class KeyPointRow(PartRow):
    def __init__(self, check: Check | None) -> None:
        super().__init__()
        self._check = check or key_point("")
        example = _("For example: 14 days | two weeks")
        self.field = Field(_("Key point"), self._check.settings["text"], example)
        self.field.textChanged.connect(self.edited)
        self._arrange(self.field, _("Remove key point"))

    @property
    def part(self) -> Check | None:
        text = self.field.text().strip()
        return Check(self._check.type, self._check.settings | {"text": text}) if text else None


class SummaryRow(PartRow):
    """Opens its form when it is clicked."""

    def __init__(self, editing: Editing, part: Part) -> None:
        super().__init__()
        self._part = part
        self._title, self._says = label(tone=Tone.MUTED), Line()
        self._button = button("", lambda: edit_part(editing, self._part, self, self._take), "card")
        for each in (self._title, self._says):
            each.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._button.setLayout(row(self._title, self._says, STRETCH, margins=(12, 0, 12, 0)))
        self._arrange(self._button, _("Remove"))
        self._show()

    @property
    def part(self) -> Part:
        return self._part

    def _take(self, part: Part) -> None:
        self._part = part
        self._show()
        self.edited.emit()

    def _show(self) -> None:
        title, says = summary_of(self._part)
        self._title.setText(title)
        self._says.setText(says)
        self._button.setToolTip(self._says.toolTip())
        named(self._button, title).setAccessibleDescription(says)
