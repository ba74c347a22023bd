"""The step that stands for shared steps."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from agenttester.domain.suites.case import Step, StepKind
from agenttester.domain.suites.expansion import shared_named
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.gui.routes import SuiteRoute, SuiteTab
from agenttester.gui.suite.editing import Editing
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, button, column, hint, menu_button, row, section
from agenttester.gui.widgets.choice import Choice
from agenttester.i18n import _

_STEPS_SHOWN = 5


class UseStepEditor(QWidget):
    edited = Signal()

    def __init__(
        self, editing: Editing, step: Step, number: int | None, fill_menu: Callable[[QMenu], object]
    ) -> None:
        super().__init__()
        self._editing = editing
        title = _("Use shared steps")
        self._choice = Choice(_("Shared steps"))
        self._choice.activated.connect(lambda: self.edited.emit())
        self._steps = hint()
        self._warning = build.named(hint(tone=Tone.WARN), _("Warning"))
        self._link = button("", self._open, "link")
        heading = section(title if number is None else f"{number} · {title}")
        menu = menu_button("⋯", fill_menu, "quiet", _("Step actions"))
        choice = row(self._choice, self._link if editing.on_page else None, wide=0)
        parts = (row(heading, STRETCH, menu), choice, self._steps, self._warning)
        self.setLayout(column(*parts, spacing=6))
        self.setFocusProxy(self._choice)
        self._warning.hide()
        self._offer(step.text)

    def step(self) -> Step:
        return Step(kind=StepKind.USE, text=self._choice.value or "")

    def warn(self, warnings: Mapping[int | None, str]) -> None:
        self._offer(self._choice.value)
        build.say(self._warning, " ".join(dict.fromkeys(warnings.values())))

    def _offer(self, chosen: str) -> None:
        shared = self._editing.suite.shared_steps
        names = [*(each.name for each in shared), *filter(None, [chosen])]
        self._choice.offer([("", _("Choose shared steps")), *((name, name) for name in names)])
        self._choice.choose(chosen)
        steps = found.steps if (found := shared_named(shared, chosen)) else ()
        lines = [f"• {one_line(step.text, 80)}" for step in steps[:_STEPS_SHOWN]]
        build.say(self._steps, "\n".join(lines + ["…"] * (len(steps) > _STEPS_SHOWN)))
        self._link.setText(_("Edit") if found else _("New…"))

    def _open(self) -> None:
        route = SuiteRoute(self._editing.suite_id, tab=SuiteTab.SHARED, shared=self.step().text)
        self._editing.hub.go(route)
