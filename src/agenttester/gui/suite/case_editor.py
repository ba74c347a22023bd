"""Edits the steps and details of one case. There is no Save: each valid change emits `edited`."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from agenttester.app.suites.preflight import warnings_for
from agenttester.app.suites.suites import validate_case
from agenttester.domain.agents.agent import Agent
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.result import reply_to
from agenttester.domain.runs.run import Result
from agenttester.domain.suites.case import Case, Origin, Priority, Step, StepKind
from agenttester.domain.text import fold
from agenttester.domain.tone import Tone
from agenttester.gui.suite.part_dialogs import Editing
from agenttester.gui.suite.step_editor import STEP_KINDS, StepEditor
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, column, named, offer, row, section
from agenttester.gui.widgets.choice import Choice
from agenttester.gui.widgets.edit_lock import EditLock
from agenttester.gui.widgets.text import TextBlock
from agenttester.i18n import _


class CaseEditor(QWidget):
    edited = Signal(object, object)  # The case before and after a change.

    def __init__(self, editing: Editing, saved: Case, case: Case | None = None) -> None:
        """`case` is what the editor shows. It differs from `saved` by input that is unfinished."""
        super().__init__()
        self.case, case = saved, case or saved
        self._editing = editing
        self._agent: Agent | None = None
        self._last: Result | None = None
        self._unfinished = EditLock(editing.hub, self)
        self._editors: list[StepEditor] = []
        self._steps = build.panel(column())
        self._problem = named(build.hint(tone=Tone.BAD), _("Problem"))
        self._duplicate = named(build.hint(tone=Tone.WARN), _("Warning"))
        self._name = named(QLineEdit(case.name, placeholderText=_("Name, optional")), _("Name"))
        self._priority = Choice(_("Priority"), ((p, p.value) for p in Priority), case.priority)
        self._state = Choice(_("State"), ((False, _("Ready")), (True, _("Draft"))), case.draft)
        self._tags = named(QLineEdit(", ".join(case.tags), placeholderText=_("Tags")), _("Tags"))
        for signal in (
            self._name.textEdited,
            self._priority.activated,
            self._state.activated,
            self._tags.textEdited,
        ):
            signal.connect(self._emit_if_valid)
        layout = column(
            self._steps,
            self._problem,
            self._duplicate,
            row(build.menu_button(_("+ Next step"), self._fill_add_menu, "link"), STRETCH),
            4,
            section(_("Details")),
            self._name,
            row(self._priority, self._state, self._tags, spacing=6),
            *_origin(case),
            spacing=6,
        )
        self.setLayout(layout)
        self._problem.hide()
        self._duplicate.hide()
        self._show_steps(list(case.steps))
        if case != saved:
            self._emit_if_valid()

    @property
    def problem(self) -> str:
        """The reason why the edited case cannot be saved, or "" if it is valid."""
        return self._problem.text()

    def warn_about(self, agent: Agent | None) -> None:
        """Show which checks cannot be graded with this agent, or without a model."""
        self._agent = agent
        found: dict[int, dict[int | None, str]] = defaultdict(dict)
        editing = self._editing
        for warning in warnings_for(
            self.case,
            agent,
            editing.hub.overview,
            editing.hub.overview.suites.get(editing.suite_id),
            editing.known,
        ):
            earlier = found[warning.step].get(warning.check, "")
            found[warning.step][warning.check] = f"{earlier} {warning.text}".strip()
        for number, editor in enumerate(e for e in self._editors if _has_content(e.step())):
            editor.warn(found[number])

    def show_last_result(self, result: Result | None) -> None:
        """Give each step its answer from the last run, unless the step was moved or reworded."""
        self._last = result
        steps = result.case.steps if result else ()
        attempts = result.outcome.last_attempts if result else []
        answers = {(t[0].step, steps[t[0].step].text): reply_to(t).text for t in attempts}
        for number, editor in enumerate(self._editors):
            editor.advisor.advise(answers.get((number, editor.step().text), ""))

    def say_if_duplicate(self, duplicate: bool) -> None:
        build.say(self._duplicate, _("Another case in this suite asks the same.") * duplicate)

    def _show_steps(self, steps: list[Step]) -> None:
        several = len(steps) > 1
        self._editors = [
            StepEditor(self._editing, step, n + 1 if several else None, partial(self._fill_menu, n))
            for n, step in enumerate(steps)
        ]
        items: list[build.Item] = []
        for editor in self._editors:
            editor.edited.connect(self._emit_if_valid)
            items += [editor, build.rule() if several else None]
        self._steps = build.replace_widget(self._steps, build.panel(column(*items, spacing=10)))
        self.setFocusProxy(self._editors[0])

    def _splice(self, start: int, stop: int, *new: Step) -> None:
        steps = [editor.step() for editor in self._editors]
        steps[start:stop] = new
        self._show_steps(steps)
        self._emit_if_valid()
        self.warn_about(self._agent)
        self.show_last_result(self._last)
        editor = self._editors[min(start, len(steps) - 1)]
        editor.setFocus()
        QTimer.singleShot(0, editor, lambda: build.scroll_to(editor))

    def _fill_add_menu(self, menu: QMenu) -> None:
        end = len(self._editors)
        for kind, (title, _example) in STEP_KINDS.items():
            offer(menu, _(title), partial(self._splice, end, end, Step(kind=kind, text="")))

    def _fill_menu(self, at: int, menu: QMenu) -> None:
        steps = [editor.step() for editor in self._editors]
        step, kinds = steps[at], menu.addMenu(_("Change to"))
        for kind, (title, _example) in STEP_KINDS.items():
            text = "" if StepKind.GENERATE in (kind, step.kind) else step.text
            retries = 0 if kind is StepKind.SIMULATE else step.retries
            changed = replace(step, kind=kind, text=text, retries=retries)
            change = partial(self._splice, at, at + 1, changed)
            offer(kinds, _(title), change, enabled=kind != step.kind)
        offer(menu, _("Insert a step before"), partial(self._splice, at, at, Step(text="")))
        for title, first in ((_("Move up"), at - 1), (_("Move down"), at)):
            swap = partial(self._splice, first, first + 2, *reversed(steps[first : first + 2]))
            offer(menu, title, swap, enabled=0 <= first < len(steps) - 1)
        offer(menu, _("Remove step"), partial(self._splice, at, at + 1), enabled=len(steps) > 1)

    def typed(self) -> Case:
        """Return the case as it stands in the editor, with empty steps, valid or not."""
        return replace(
            self.case,
            name=self._name.text().strip(),
            steps=tuple(editor.step() for editor in self._editors),
            priority=self._priority.value,
            draft=self._state.value,
            tags=parse_tags(self._tags.text()) if self._tags.isModified() else self.case.tags,
        )

    def _emit_if_valid(self) -> None:
        case = self.typed()
        case = replace(case, steps=tuple(filter(_has_content, case.steps)) or case.steps[:1])
        problem = ""
        try:
            validate_case(case)
        except RefusedError as error:
            problem = _("Not saved. {reason}").format(reason=error)
        build.say(self._problem, problem)
        self._unfinished.set(bool(problem))
        if not problem and case != self.case:
            before, self.case = self.case, case
            self.warn_about(self._agent)
            self.edited.emit(before, case)


def _origin(case: Case) -> list[build.Item]:
    if case.origin is Origin.WRITTEN:
        return []
    if case.origin is Origin.CONVERSATION:
        return [named(build.hint(_("Made from a real conversation.")), _("Origin"))]
    if not case.passage:
        return [named(build.hint(_("Generated.")), _("Origin"))]
    origin = named(build.hint(_("Generated from this passage of the business facts:")), _("Origin"))
    return [origin, TextBlock(_("Passage"), case.passage, "agent")]


def _has_content(step: Step) -> bool:
    """Return whether a step has any content. Empty steps are left out when the case is saved."""
    return any((step.text, step.checks, step.expected, step.captures, step.tool_results))


def parse_tags(text: str) -> tuple[str, ...]:
    tags = (tag.strip() for tag in re.split("[,;，、]", text))
    return tuple({fold(tag): tag for tag in tags if tag}.values())
