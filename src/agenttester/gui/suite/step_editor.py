"""One step of a case: what the customer says, and what a good answer is like."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from agenttester.domain.case import Step, key_point
from agenttester.gui.widgets.build import STRETCH, button, column, discard, panel, row, section
from agenttester.gui.widgets.text import Field
from agenttester.i18n import _


class StepEditor(QWidget):
    edited = Signal()

    def __init__(self, step: Step) -> None:
        super().__init__()
        self._step = step
        self.question = self._field(_("The customer asks"), step.text)
        self._expected = self._field(
            _("Expected answer"), step.expected, _("Optional; shown beside the real answer")
        )
        self._key_points: list[Field] = []
        self._list = column(spacing=6)
        for text in step.key_points or ("",):
            self._add_key_point(text)
        add = button(_("+ Key point"), lambda: self._add_key_point().setFocus(), "link")
        self.setLayout(
            column(
                section(_("The customer asks")),
                self.question,
                8,
                section(_("A good answer mentions")),
                self._list,
                row(add, STRETCH),
                4,
                section(_("Expected answer")),
                self._expected,
                spacing=6,
            )
        )

    def step(self) -> Step:
        texts = (field.text().strip() for field in self._key_points)
        return replace(
            self._step,
            text=self.question.text().strip(),
            expected=self._expected.text().strip(),
            checks=tuple(key_point(text) for text in texts if text),
        )

    def _field(self, name: str, text: str, example: str = "") -> Field:
        field = Field(name, text, example)
        field.textChanged.connect(self.edited)
        return field

    def _add_key_point(self, text: str = "") -> Field:
        field = self._field(_("Key point"), text, _("For example: 14 days | two weeks"))

        def remove() -> None:
            self._key_points.remove(field)
            discard(line, self)
            self.edited.emit()

        field.entered.connect(lambda: field.text().strip() and self._add_key_point().setFocus())
        line = panel(row(field, button("✕", remove, "quiet", _("Remove key point")), spacing=2))
        self._key_points.append(field)
        self._list.addWidget(line)
        return field
