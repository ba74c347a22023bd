"""The line at the foot of a suite's page, which says what will grade its answers."""

from functools import partial

from PySide6.QtWidgets import QWidget

from agenttester.domain.agents.agent import Model
from agenttester.domain.suites.case import GraderName
from agenttester.domain.tone import Tone
from agenttester.grading.graders import GRADER_TITLES, asks_model, uses_pack
from agenttester.gui.routes import GradersRoute
from agenttester.gui.suite.editing import Editing
from agenttester.gui.suite.suite_menu import edit_suite
from agenttester.gui.widgets.build import STRETCH, button, is_present, named, row
from agenttester.gui.widgets.text import ElidedLabel
from agenttester.i18n import _


class GradingLine(QWidget):
    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self._editing = editing
        self._text = named(ElidedLabel(tone=Tone.MUTED), _("Grading"))
        change = button(_("Change the grader"), self._change, "link")
        self.setLayout(row(self._text, change, STRETCH, margins=(24, 4, 24, 4)))

    def refresh(self) -> None:
        hub = self._editing.hub
        work = partial(_sentence, self._editing.grader, hub.overview.model)  # It reads the disk.
        hub.in_background(work, self._show, "grading")

    def _show(self, sentence: str) -> None:
        if is_present(self):
            self._text.setText(sentence)

    def _change(self) -> None:
        hub = self._editing.hub
        if suite := hub.overview.suites.get(self._editing.suite_id):
            edit_suite(hub, suite, self)
        else:
            hub.go(GradersRoute())


def _sentence(grader: GraderName, model: Model | None) -> str:
    if grader is not GraderName.AUTO:
        return _("Graded by the grader “{name}”.").format(name=_(GRADER_TITLES[grader]))
    if asks_model(grader, model):
        return _("Graded automatically: rules first, then the connected model.")
    if uses_pack(grader):
        return _("Graded automatically: rules first, then the Meaning pack.")
    return _("Graded by the rules alone. The Meaning pack or a model would decide more.")
