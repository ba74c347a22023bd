"""Edits the steps and details of one case. There is no Save: each valid change emits `edited`."""

import re
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from agenttester.app.suites.suites import validate_case
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.result import reply_to
from agenttester.domain.runs.run import PastResult, Result
from agenttester.domain.suites.case import Case, Origin, Priority, Step
from agenttester.domain.suites.expansion import names_used
from agenttester.domain.suites.reuse import check_case
from agenttester.domain.text import fold, one_line
from agenttester.domain.tone import Tone
from agenttester.gui.routes import RunRoute, SuiteRoute, SuiteTab
from agenttester.gui.suite.editing import Editing
from agenttester.gui.suite.part_dialogs import summary_of
from agenttester.gui.suite.reuse.data_rows import DataRows
from agenttester.gui.suite.reuse.sharing import ask_to_share
from agenttester.gui.suite.reuse.step_list import StepList
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, column, named, row, section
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
        self._unfinished = EditLock(editing.hub, self)
        share = self._share if editing.on_page else None
        self.steps = StepList(editing, case.steps, self._own_names, share)
        self._data = DataRows(editing, case)
        self._data.result_wanted.connect(self._open_result)
        self._data.renamed.connect(self._show_renamed)
        self._problem = named(build.hint(tone=Tone.BAD), _("Problem"))
        self._duplicate = named(build.hint(tone=Tone.WARN), _("Warning"))
        self._for_all = named(build.hint(), _("Checks for all"))
        go = partial(editing.hub.go, SuiteRoute(editing.suite_id, tab=SuiteTab.CHECKS))
        link = build.button(_("Edit"), go, "link", _("Edit the checks for all"))
        heading = row(section(_("Checks for all")), STRETCH, link if editing.on_page else None)
        self._applying = build.panel(column(heading, self._for_all, spacing=2))
        self._name = named(QLineEdit(case.name, placeholderText=_("Name, optional")), _("Name"))
        self._priority = Choice(_("Priority"), ((p, p.value) for p in Priority), case.priority)
        self._state = Choice(_("State"), ((False, _("Ready")), (True, _("Draft"))), case.draft)
        self._tags = named(QLineEdit(", ".join(case.tags), placeholderText=_("Tags")), _("Tags"))
        for signal in (
            self.steps.edited,
            self._data.edited,
            self._name.textEdited,
            self._priority.activated,
            self._state.activated,
            self._tags.textEdited,
        ):
            signal.connect(self._emit_if_valid)
        layout = column(
            self.steps,
            self._problem,
            self._duplicate,
            self._data,
            self._applying,
            4,
            section(_("Details")),
            self._name,
            row(self._priority, self._state, self._tags, spacing=6),
            *_origin(case),
            spacing=6,
        )
        self.setLayout(layout)
        self.setFocusProxy(self.steps)
        self._problem.hide()
        self._duplicate.hide()
        self._show_checks_for_all()
        if case != saved:
            self._emit_if_valid()

    @property
    def problem(self) -> str:
        """The reason why the edited case cannot be saved, or "" if it is valid."""
        return self._problem.text()

    def commit(self) -> None:
        """Take over a data row's cell that is being typed in."""
        self._data.commit()

    def refresh(self) -> None:
        """Show what follows from the suite, the agent and the last runs as they are now."""
        case = replace(self.typed(), steps=self.steps.steps())
        self.steps.warn(self._editing.warnings_for(case))
        self._data.follow(case)
        self._show_checks_for_all()

    def show_last_result(self, result: Result | None) -> None:
        """Give each step its answer from the last run, unless the step was moved or reworded."""
        steps = result.case.steps if result else ()
        own = [number for number, step in enumerate(steps) if not step.shared]
        self.steps.show_answers(
            {
                (own.index(number), steps[number].unfilled.text): reply_to(turns).text
                for turns in (result.outcome.last_attempts if result else [])
                if (number := turns[0].step) in own
            }
        )

    def say_if_duplicate(self, duplicate: bool) -> None:
        build.say(self._duplicate, _("Another case in this suite asks the same.") * duplicate)

    def typed(self) -> Case:
        """Return the case as it stands in the editor, with empty steps, valid or not."""
        tags = self._tags.text()
        return replace(
            self.case,
            name=self._name.text().strip(),
            steps=self.steps.typed(),
            data=self._data.rows,
            priority=self._priority.value,
            draft=self._state.value,
            tags=self.case.tags if tags == ", ".join(self.case.tags) else parse_tags(tags),
        )

    def _own_names(self) -> list[str]:
        columns = (name for each in self._data.rows[:1] for name in each)
        return [*columns, *names_used(self.case)]

    def _show_checks_for_all(self) -> None:
        summaries = map(summary_of, self._editing.suite.checks)
        lines = [title if says == title else f"{title}: {says}" for title, says in summaries]
        self._for_all.setText("\n".join(f"• {one_line(line, 100)}" for line in lines))
        self._applying.setVisible(bool(lines))

    def _share(self, step: Step) -> None:
        if self.problem:
            self._editing.hub.tell(self.problem, Tone.WARN)
        else:
            ask_to_share(self._editing, self.case, self.case.steps.index(step), self)

    def _show_renamed(self, case: Case) -> None:
        self._name.setText(case.name)
        self.steps.splice(0, len(self.steps.typed()), *case.steps)

    def _open_result(self, row_id: str) -> None:
        hub = self._editing.hub

        def go(results: list[PastResult]) -> None:
            if results and build.is_present(self):
                hub.go(RunRoute(results[0].run_id, results[0].position))

        if self._editing.on_page:
            hub.in_background(
                partial(hub.workspace.history.of_case, self._editing.suite_id, row_id), go
            )

    def _emit_if_valid(self) -> None:
        case, problem = replace(self.typed(), steps=self.steps.steps()), ""
        try:
            validate_case(case)
            check_case(case, self._editing.suite)
        except RefusedError as error:
            problem = _("Not saved. {reason}").format(reason=error)
        build.say(self._problem, problem)
        self._unfinished.set(bool(problem))
        if not problem and case != self.case:
            before, self.case = self.case, case
            self.edited.emit(before, case)
        self.refresh()


def _origin(case: Case) -> list[build.Item]:
    if case.origin is Origin.WRITTEN:
        return []
    if case.origin is Origin.CONVERSATION:
        return [named(build.hint(_("Made from a real conversation.")), _("Origin"))]
    if not case.passage:
        return [named(build.hint(_("Generated.")), _("Origin"))]
    origin = named(build.hint(_("Generated from this passage of the business facts:")), _("Origin"))
    return [origin, TextBlock(_("Passage"), case.passage, "agent")]


def parse_tags(text: str) -> tuple[str, ...]:
    tags = (tag.strip() for tag in re.split("[,;，、]", text))
    return tuple({fold(tag): tag for tag in tags if tag}.values())
