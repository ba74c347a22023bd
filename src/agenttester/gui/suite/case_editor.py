"""The fields of one case. Every change is announced at once; there is no Save."""

import re
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from agenttester.app.suites import validate_case
from agenttester.domain.case import Case, Priority
from agenttester.domain.errors import RefusedError
from agenttester.domain.text import fold
from agenttester.gui.suite.step_editor import StepEditor
from agenttester.gui.theme import Tone
from agenttester.gui.widgets.build import column, hint, named, row, say, section
from agenttester.gui.widgets.choice import Choice
from agenttester.i18n import _


class CaseEditor(QWidget):
    edited = Signal(object)

    def __init__(self, case: Case) -> None:
        super().__init__()
        self.case = case
        self._step = StepEditor(case.steps[0])
        self._problem = named(hint(tone=Tone.BAD), _("Problem"))
        self._priority = Choice(_("Priority"), ((p, p.value) for p in Priority))
        self._priority.choose(case.priority)
        self._state = Choice(_("State"), ((False, _("Ready")), (True, _("Draft"))))
        self._state.choose(case.draft)
        self._tags = named(QLineEdit(", ".join(case.tags), placeholderText=_("Tags")), _("Tags"))
        for signal in (
            self._step.edited,
            self._priority.activated,
            self._state.activated,
            self._tags.textEdited,
        ):
            signal.connect(self._announce)
        self.setLayout(
            column(
                self._problem,
                self._step,
                8,
                section(_("Details")),
                row(self._priority, self._state, self._tags, spacing=6),
                spacing=6,
            )
        )
        self._problem.hide()
        self.setFocusProxy(self._step.question)

    def _announce(self) -> None:
        case = replace(
            self.case,
            steps=(self._step.step(),),
            priority=self._priority.value,
            draft=self._state.value,
            tags=parse_tags(self._tags.text()) if self._tags.isModified() else self.case.tags,
        )
        try:
            validate_case(case)
        except RefusedError as error:
            say(self._problem, _("Not saved. {reason}").format(reason=error))
            return
        say(self._problem, "")
        if case != self.case:
            self.case = case
            self.edited.emit(case)


def parse_tags(text: str) -> tuple[str, ...]:
    tags = (tag.strip() for tag in re.split("[,;，、]", text))
    return tuple({fold(tag): tag for tag in tags if tag}.values())
