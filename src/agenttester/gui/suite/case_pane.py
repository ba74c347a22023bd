"""The details of the selected case, or what can be done to several."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton

from agenttester.domain.runs.run import PastResult, Result
from agenttester.domain.suites.case import Case
from agenttester.domain.suites.changes import with_changes
from agenttester.domain.suites.expansion import expand_all, result_count
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.gui.estimates import estimate
from agenttester.gui.routes import TryItRoute
from agenttester.gui.suite.case_actions import CaseActions
from agenttester.gui.suite.case_editor import CaseEditor
from agenttester.gui.suite.case_history import CaseHistory
from agenttester.gui.suite.editing import Editing
from agenttester.gui.suite.reuse.combining import ask_to_combine
from agenttester.gui.suite.reuse.focus import Rebuilder
from agenttester.gui.suite.run_bar import RunBar
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, Pane, button, hint, menu_button, row
from agenttester.gui.widgets.wrapping import WrappingRow
from agenttester.i18n import _, ngettext


class CasePane(Pane):
    edited = Signal(object, object)  # The case before and after a change.

    def __init__(self, editing: Editing, run_bar: RunBar, actions: CaseActions) -> None:
        super().__init__(_("Case"))
        self._hub, self._editing = editing.hub, editing
        self._run_bar, self._actions = run_bar, actions
        self._cases: list[Case] = []
        self._summed_up: object = None  # What the pane shows in place of an editor.
        self.editor: CaseEditor | None = None
        self._history = CaseHistory(self._hub)
        self._run_button = QPushButton()
        self._rebuilder = Rebuilder(self, self._follow, lambda: self.show_cases(self._cases))

    @property
    def case_in_use(self) -> str | None:
        """The id of the open case while the focus is in the pane."""
        in_use = self.isAncestorOf(self.window().focusWidget() or self.window())
        return self.editor.case.id if self.editor and in_use else None

    def commit(self) -> str:
        """Save what is typed. Return the reason why that cannot be done, or ""."""
        if self.editor:
            self.editor.commit()
        return self.editor.problem if self.editor else ""

    def show_cases(self, cases: list[Case]) -> None:
        self._cases, editor = cases, self.editor
        summed_up, self._summed_up = (
            self._summed_up,
            None if len(cases) == 1 else (cases, self._editing.agent),
        )
        if editor and [case.id for case in cases] == [editor.case.id]:
            if editor.case != cases[0]:
                self._rebuilder.rebuild()
        else:
            if editor and editor.problem:
                text = _("Your last change to “{case}” was dropped. {problem}")
                title = one_line(editor.case.title, 60)
                self._hub.tell(text.format(case=title, problem=editor.problem), Tone.WARN)
            self.editor = None
            if len(cases) == 1:
                self._build(cases[0], cases[0])
            elif summed_up != self._summed_up:
                self._show_several(cases)
        self._show_context()

    def _follow(self) -> None:
        """Show a change from elsewhere, and keep what is typed here but cannot be saved yet."""
        if old := self.editor:
            self._build(self._cases[0], with_changes(self._cases[0], [(old.case, old.typed())]))

    def _build(self, case: Case, typed: Case) -> None:
        self.editor = CaseEditor(self._editing, case, typed)
        self.editor.edited.connect(self._pass_on)
        self._history = CaseHistory(self._hub)
        self._run_button = button(_("Run this case"), self._run)
        delete = button(_("Delete"), self._actions.delete)
        actions = WrappingRow(self._run_button, button(_("Try this case"), self._try), delete)
        more = menu_button(_("Generate ▾"), self._actions.fill_generate_menu, "link")
        self.show_items(self.editor, row(more, STRETCH), 8, actions, 8, self._history)

    def _pass_on(self, before: Case, after: Case) -> None:
        self._cases = [with_changes(self._cases[0], [(before, after)])]
        self._run_button.setEnabled(self._run_bar.can_run(self._cases))
        self.edited.emit(before, after)

    def _show_context(self) -> None:
        if not (editor := self.editor):
            return
        self._run_button.setEnabled(self._run_bar.can_run(self._cases))
        editor.refresh()
        history, past = self._history, self._hub.workspace.history

        def show(found: tuple[list[PastResult], Result | None]) -> None:
            if build.is_present(history) and editor is self.editor:
                history.show_results(found[0])
                # One row's answer would suggest key points that are wrong for the others.
                editor.show_last_result(None if editor.case.data else found[1])

        place = (self._editing.suite_id, editor.case.id)
        self._hub.in_background(
            lambda: (past.of_case(*place), past.last_result(*place)), show, ("page", "history")
        )

    def _show_several(self, cases: list[Case]) -> None:
        if not cases:
            self.show_items(hint(_("Select a case to say what a good answer mentions.")))
            return
        ready = [case for case in cases if not case.draft]
        title = ngettext("{n} case selected", "{n} cases selected", len(cases))
        n = result_count(ready)
        run = button(ngettext("Run {n} case", "Run {n} cases", n).format(n=n), self._run)
        run.setEnabled(self._run_bar.can_run(cases))
        cost, agent, suite_id = hint(), self._editing.agent, self._editing.suite_id

        def show_cost(text: str) -> None:
            if build.is_present(cost):
                cost.setText(text)

        work = partial(estimate, self._hub.overview, agent, {suite_id: ready})
        self._hub.in_background(work, show_cost, ("page", "cost"))
        combine = partial(ask_to_combine, self._hub, suite_id, cases, self)
        change = menu_button(_("Change ▾"), self._actions.fill_change_menu)
        self.show_items(
            build.label(title.format(n=len(cases)), "subtitle"),
            cost,
            WrappingRow(run, change, button(_("Delete"), self._actions.delete)),
            8,
            hint(_("Cases that differ only in a few words can be one case with data rows.")),
            build.link_row(_("Combine into one case…"), combine),
        )

    def _run(self) -> None:
        self._run_bar.run(self._cases)

    def _try(self) -> None:
        agent = self._run_bar.agent
        asked = expand_all(self._cases, self._editing.suite, agent.variables if agent else ())
        messages = asked[0].messages
        self._hub.go(TryItRoute(agent.id if agent else None, self._editing.suite_id, messages))
