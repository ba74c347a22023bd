"""The bar at the foot of the Review page: the note, the marks, and the way back and on."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QFrame, QLineEdit, QPushButton

from agenttester.domain.runs.result import Verdict
from agenttester.domain.runs.review import MAX_NOTE_CHARACTERS
from agenttester.gui.widgets.build import Action, button, named, row
from agenttester.i18n import _


@dataclass(frozen=True, slots=True, kw_only=True)
class BarActions:
    move: Callable[[int], object]
    mark: Callable[[Verdict], object]
    correct_test: Action
    open_finding: Action


class ActionBar(QFrame):
    def __init__(self, actions: BarActions) -> None:
        super().__init__()
        self.note = QLineEdit(placeholderText=_("Note for the report (N)"))
        named(self.note, _("Your note")).setMaxLength(MAX_NOTE_CHARACTERS)
        self._previous = _arrow("← " + _("Previous"), _("Previous"), partial(actions.move, -1))
        good, bad = partial(actions.mark, Verdict.PASSED), partial(actions.mark, Verdict.FAILED)
        self._for_an_answer = (
            self.note,
            button(_("The test is wrong (T)"), actions.correct_test),
            button(_("Finding (F)"), actions.open_finding, name=_("Open or make its finding (F)")),
            button("✓ " + _("Good (G)"), good, "good", _("Good answer (G)")),
            button("✕ " + _("Bad (B)"), bad, "bad", _("Bad answer (B)")),
            _arrow(_("Skip") + " →", _("Skip"), partial(actions.move, 1)),
        )
        self.setLayout(row(self._previous, *self._for_an_answer, margins=(24, 12, 24, 12), wide=1))

    def offer(self, *, previous: bool, answer: bool) -> None:
        self._previous.setEnabled(previous)
        for widget in self._for_an_answer:
            widget.setEnabled(answer)


def _arrow(text: str, name: str, action: Action) -> QPushButton:
    return named(button(text, action), name)
