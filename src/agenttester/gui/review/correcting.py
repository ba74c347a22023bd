"""The dialog of “The test is wrong”: the case's editor, and what grading again will cost."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from agenttester.app.runs.corrections import (
    Correction,
    case_to_correct,
    correct,
    plan_correction,
)
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.run import Result, Run
from agenttester.domain.suites.case import Case
from agenttester.domain.suites.expansion import row_ids
from agenttester.domain.tone import Tone
from agenttester.gui.estimates import model_calls_note
from agenttester.gui.hub import Hub
from agenttester.gui.paid_calls import call_model
from agenttester.gui.suite.case_editor import CaseEditor
from agenttester.gui.suite.editing import Editing
from agenttester.gui.suite.reuse.data_rows import DataRows
from agenttester.gui.widgets.build import Pane, hint, is_present, named, shortcut
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.gui.widgets.text import Field
from agenttester.i18n import _
from agenttester.reports.labels.common import verdict_word


def correct_test(hub: Hub, parent: QWidget, run: Run, result: Result) -> None:
    def edit(case: Case) -> None:
        if is_present(parent):
            _CorrectionDialog(hub, parent, run, result, case).open()

    hub.in_background(partial(case_to_correct, hub.workspace, run, result), edit, "correction")


class _CorrectionDialog(Dialog):
    def __init__(self, hub: Hub, parent: QWidget, run: Run, result: Result, case: Case) -> None:
        editor = CaseEditor(editing := Editing(hub, run.spec.suite.id), case)
        cost = named(hint(tone=Tone.PLAIN), _("Estimate"))
        pane = Pane(_("Case"))
        pane.show_items(editor, margins=(0, 0, 8, 0))
        pane.setMinimumHeight(480)
        text = _(
            "Change what a good answer must have. The case is saved in its suite, and this answer "
            "is graded again in this run. The agent is not asked. Ctrl+Enter saves."
        )
        items = [hint(text), pane, cost]
        ids = row_ids(case, editing.suite)
        row = ids.index(result.case.id) if result.case.id in ids else None
        if row is not None:
            text = _(
                "This answer belongs to data row {number}. Change that row's values to correct "
                "only it. A change to the steps applies to all rows."
            )
            items.insert(1, hint(text.format(number=row + 1), Tone.PLAIN))
        verb = _("Save and grade")
        super().__init__(
            parent, _("The test is wrong"), *items, verb=verb, submit=self._check_cost, width=720
        )
        self._hub, self._run, self._result = hub, run, result
        self._editor, self._cost = editor, cost
        self._calls_shown = 0
        editor.show_last_result(result)
        editor.edited.connect(lambda: self._plan(self._show_cost, "correction cost"))
        shortcut(self, ["Ctrl+Return", "Ctrl+Enter"], self.confirm.click)
        self._plan(self._show_cost, "correction cost")
        # What counts is more often wrong than the question, which the editor would begin with.
        names = (_("Key point"), _("Expected answer"))
        fields = [field for field in editor.findChildren(Field) if field.accessibleName() in names]
        next((field for field in fields if field.text()), editor).setFocus()
        if row is not None and (rows := editor.findChild(DataRows)):
            grid = rows.go_to(row)
            # The editor finds its height over several turns of the event loop.
            pane.verticalScrollBar().rangeChanged.connect(
                lambda: pane.ensureWidgetVisible(grid) if self.focusWidget() is grid else None
            )

    def _plan(self, then: Callable[[Correction], object], key: str) -> None:
        hub = self._hub
        work = partial(plan_correction, hub.workspace, self._run, self._result, self._editor.case)
        hub.background.do(
            work,
            lambda plan: is_present(self) and self.isVisible() and then(plan),
            self.refuse,
            key,
        )

    def _show_cost(self, plan: Correction) -> None:
        self._calls_shown = plan.calls
        if not plan.positions:
            text = _("The case asks something else now, so this answer keeps its verdict.")
        elif plan.calls:
            text = _("At most {calls}. What the model has decided before is free.").format(
                calls=model_calls_note(self._hub.overview, plan.calls)
            )
        else:
            text = _("This costs nothing.")
        self._cost.setText(text)

    def _check_cost(self, _dialog: Dialog) -> None:
        self._editor.commit()
        if problem := self._editor.problem:
            raise RefusedError(problem)
        self._plan(partial(self._begin, self._calls_shown), "correction")

    def _begin(self, calls_seen: int, plan: Correction) -> None:
        if plan.calls > calls_seen:  # The button was pressed before the estimate had caught up.
            self._show_cost(plan)
            self.offer_again(self.confirm.text())
            return
        window = self.parentWidget()
        self.accept()
        if window:
            work = partial(correct, self._hub.workspace, plan)
            done = partial(_tell_outcome, self._hub, plan, self._result.position)
            call_model(self._hub, window, _("Grade again"), work, done)


def _tell_outcome(hub: Hub, plan: Correction, position: int, problems: list[str]) -> None:
    def tell(results: list[Result]) -> None:
        if not problems and results and results[0].case == plan.graded:
            text = _("The case is saved. Its checks now say: {verdict}.")
            hub.tell(text.format(verdict=verdict_word(results[0].outcome.verdict)), undoable=True)
        else:
            text = _("The case is saved, but this answer was not graded again.")
            hub.tell(" ".join([text, *problems[:1]]), Tone.WARN, undoable=True)

    hub.edit(lambda: list(hub.workspace.history.results(plan.run.id, position)), tell)
