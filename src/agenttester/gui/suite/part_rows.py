"""The lines under a step's message: one for each key point, check, capture or tool result."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu, QWidget

from agenttester.app.suites.writing_help import Advice
from agenttester.domain.runs.result import CheckVerdict
from agenttester.domain.suites.case import GRADER, Check, GraderName, key_point
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.grading.graders import GRADER_TITLES
from agenttester.gui.suite.editing import Editing
from agenttester.gui.suite.part_dialogs import Part, edit_part, summary_of
from agenttester.gui.theme import shown_tone
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, Item, button, hint, label, named, offer, row, say
from agenttester.gui.widgets.text import ElidedLabel, Field
from agenttester.i18n import N_, _
from agenttester.reports.labels.common import verdict_sign


class PartRow(QWidget):
    edited = Signal()
    removed = Signal()

    @property
    def part(self) -> Part | None:
        """The row's part, or None while the row is empty."""
        raise NotImplementedError

    def warn(self, text: str) -> None:
        say(self._warning, text)

    def _arrange(
        self, content: QWidget, removal: str, beside: Item = None, below: Item = None
    ) -> None:
        self._warning = named(hint(tone=Tone.WARN), _("Warning"))
        remove = button("✕", self.removed.emit, "quiet", removal)
        line = row(content, beside, remove, spacing=2)
        self.setLayout(build.column(line, below, self._warning, spacing=2))
        self.setFocusProxy(content)
        self._warning.hide()


class KeyPointRow(PartRow):
    def __init__(self, check: Check | None) -> None:
        super().__init__()
        self._check = check or key_point("")
        example = _("For example: 14 days | two weeks")
        self.field = Field(_("Key point"), self._check.settings["text"], example)
        self.field.textChanged.connect(self.edited)
        self._grader = build.menu_button(
            "", self._fill_menu, "quiet", _("Grader of this key point")
        )
        self._advice = named(hint(), _("Advice"))
        self._arrange(self.field, _("Remove key point"), self._grader, self._advice)
        self._advice.hide()
        self._name_grader()

    @property
    def part(self) -> Check | None:
        text = self.field.text().strip()
        return Check(self._check.type, self._check.settings | {"text": text}) if text else None

    def show_advice(self, advice: Advice) -> None:
        text, words, tone = self.field.text().strip(), "", Tone.WARN
        if text in advice.vague:
            words = _("Too vague to check. Name a fact, or ask a judge.")
        elif match := advice.matches.get(text):
            found = match.verdict is CheckVerdict.PASSED
            seen = _("The last answer has it: “{words}”").format(
                words=one_line(match.actual or "", 60)
            )
            words = f"{verdict_sign(match.verdict)} {seen if found else match.reasoning or ''}"
            tone = shown_tone(match.verdict)
        say(build.styled(self._advice, tone=tone), words)

    def _fill_menu(self, menu: QMenu) -> None:
        for name, title in (("", N_("Like the suite")), *GRADER_TITLES.items()):
            entry = offer(menu, _(title), partial(self._choose_grader, str(name)))
            entry.setCheckable(True)
            entry.setChecked(name == self._check.settings.get(GRADER, ""))

    def _choose_grader(self, name: str) -> None:
        self._check = Check(self._check.type, {"text": ""} | ({GRADER: name} if name else {}))
        self._name_grader()
        self.edited.emit()

    def _name_grader(self) -> None:
        name = self._check.settings.get(GRADER)
        self._grader.setText(f"{_(GRADER_TITLES[GraderName(name)])} ▾" if name else "▾")


class SummaryRow(PartRow):
    """A row that summarises a check, capture or tool result, and opens its form on a click."""

    def __init__(self, editing: Editing, part: Part) -> None:
        super().__init__()
        self._part = part
        self._title, self._says = label(tone=Tone.MUTED), ElidedLabel()
        self._button = button(
            "", lambda: edit_part(editing, self._part, self, self._set_part), "card"
        )
        for each in (self._title, self._says):
            each.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._button.setLayout(row(self._title, self._says, STRETCH, margins=(12, 0, 12, 0)))
        self._arrange(self._button, _("Remove"))
        self._show()

    @property
    def part(self) -> Part:
        return self._part

    def _set_part(self, part: Part) -> None:
        self._part = part
        self._show()
        self.edited.emit()

    def _show(self) -> None:
        title, says = summary_of(self._part)
        self._title.setText(title)
        self._says.setText(says)
        self._button.setToolTip(self._says.toolTip())
        named(self._button, title).setAccessibleDescription(says)
