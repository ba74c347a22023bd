"""The steps of a case or of shared steps, which can be added, changed, moved and removed."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QMenu, QWidget

from agenttester.app.suites.preflight import CaseWarning
from agenttester.domain.suites.case import Step, StepKind
from agenttester.gui.suite.editing import Editing
from agenttester.gui.suite.reuse.use_step import UseStepEditor
from agenttester.gui.suite.step_editor import STEP_KINDS, StepEditor
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, column, offer, row
from agenttester.i18n import _

_NAMING = (StepKind.GENERATE, StepKind.USE)  # Their text is a name, and no message.


class StepList(QWidget):
    edited = Signal()

    def __init__(
        self,
        editing: Editing,
        steps: Sequence[Step],
        names: Callable[[], Iterable[str]] = tuple,
        share: Callable[[Step], object] | None = None,
    ) -> None:
        """`names` adds to those offered after {{. `share` makes steps shared, from one on."""
        super().__init__()
        self._editing, self._own_names, self._share = editing, names, share
        self._editors: list[StepEditor | UseStepEditor] = []
        self._answers: Mapping[tuple[int, str], str] = {}
        self._steps = build.panel(column())
        add = build.menu_button(_("+ Next step"), self._fill_add_menu, "link")
        self.setLayout(column(self._steps, row(add, STRETCH), spacing=6))
        self._show_steps(list(steps))

    def typed(self) -> tuple[Step, ...]:
        return tuple(editor.step() for editor in self._editors)

    def steps(self) -> tuple[Step, ...]:
        """Return the steps to save, which leaves out the empty ones."""
        typed = self.typed()
        return tuple(filter(_has_content, typed)) or typed[:1]

    def warn(self, warnings: Iterable[CaseWarning]) -> None:
        found: dict[int, dict[int | None, str]] = defaultdict(dict)
        for warning in warnings:
            earlier = found[warning.step].get(warning.check, "")
            found[warning.step][warning.check] = f"{earlier} {warning.text}".strip()
        for number, editor in enumerate(e for e in self._editors if _has_content(e.step())):
            editor.warn(found[number])

    def show_answers(self, answers: Mapping[tuple[int, str], str]) -> None:
        """Give the steps their last answers, keyed by place among those not shared, and text."""
        self._answers = answers
        for number, editor in enumerate(e for e in self._editors if isinstance(e, StepEditor)):
            editor.advisor.advise(answers.get((number, editor.step().text), ""))

    def _names(self) -> list[str]:
        shared = (step for each in self._editing.suite.shared_steps for step in each.steps)
        captured = (capture.name for step in (*self.typed(), *shared) for capture in step.captures)
        agents = self._editing.hub.overview.agents.values()
        of_agents = (variable.name for agent in agents for variable in agent.variables)
        return [*self._editing.variables, *of_agents, *captured, *self._own_names()]

    def _show_steps(self, steps: list[Step]) -> None:
        several = len(steps) > 1
        self._editors, items = [], list[build.Item]()
        for at, step in enumerate(steps):
            given = (self._editing, step, at + 1 if several else None, partial(self._fill_menu, at))
            uses = step.kind is StepKind.USE
            editor = UseStepEditor(*given) if uses else StepEditor(*given, self._names)
            editor.edited.connect(self.edited)
            self._editors.append(editor)
            items += [editor, build.rule() if several else None]
        self._steps = build.replace_widget(self._steps, build.panel(column(*items, spacing=10)))
        self._steps.show()
        self.setFocusProxy(self._editors[0])

    def splice(self, start: int, stop: int, *new: Step) -> None:
        """Put new steps in the place of those from `start` to before `stop`, and go there."""
        steps = list(self.typed())
        steps[start:stop] = new
        self._show_steps(steps)
        self.edited.emit()
        self.show_answers(self._answers)
        editor = self._editors[min(start, len(steps) - 1)]
        editor.setFocus()
        QTimer.singleShot(0, editor, lambda: build.scroll_to(editor))

    def _fill_add_menu(self, menu: QMenu) -> None:
        end = len(self._editors)
        for kind, (title, _example) in STEP_KINDS.items():
            offer(menu, _(title), partial(self.splice, end, end, Step(kind=kind, text="")))

    def _fill_menu(self, at: int, menu: QMenu) -> None:
        steps = self.typed()
        step, kinds = steps[at], menu.addMenu(_("Change to"))
        for kind, (title, _example) in STEP_KINDS.items():
            text = "" if kind in _NAMING or step.kind in _NAMING else step.text
            retries = 0 if kind is StepKind.SIMULATE else step.retries
            changed = replace(step, kind=kind, text=text, retries=retries)
            change = partial(self.splice, at, at + 1, changed)
            offer(kinds, _(title), change, enabled=kind != step.kind)
        offer(menu, _("Insert a step before"), partial(self.splice, at, at, Step(text="")))
        shared = menu.addMenu(_("Insert shared steps before"))
        for each in self._editing.suite.shared_steps:
            use = Step(kind=StepKind.USE, text=each.name)
            offer(shared, each.name, partial(self.splice, at, at, use))
        shared.setEnabled(not shared.isEmpty())
        if self._share:
            share = partial(self._share, step)
            offer(menu, _("Make these steps shared…"), share, enabled=_has_content(step))
        for title, first in ((_("Move up"), at - 1), (_("Move down"), at)):
            swap = partial(self.splice, first, first + 2, *reversed(steps[first : first + 2]))
            offer(menu, title, swap, enabled=0 <= first < len(steps) - 1)
        offer(menu, _("Remove step"), partial(self.splice, at, at + 1), enabled=len(steps) > 1)


def _has_content(step: Step) -> bool:
    return any((step.text, step.checks, step.expected, step.captures, step.tool_results))
