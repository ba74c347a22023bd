"""A run's page, live or from the history."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, QTimer

from agenttester.analysis.causes.diagnosis import diagnosis_of
from agenttester.app.runs.review_queue import review_queue
from agenttester.app.runs.reviews import (
    add_key_point,
    choose_core,
    mark_together,
    refuse_unless_reviewable,
    save_review,
    toggled_review,
)
from agenttester.app.runs.runs import find_run
from agenttester.app.runs.suite_view import run_before
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.assessment import Diagnosis
from agenttester.domain.runs.result import FAILING, INCOMPLETE, Verdict
from agenttester.domain.runs.review import Review, answer_digest
from agenttester.domain.runs.run import Result, Run
from agenttester.domain.tone import Tone
from agenttester.engine.run.events import ResultsSaved, RunEvent
from agenttester.gui.estimates import model_calls_note
from agenttester.gui.findings.of_an_answer import FindingLine, open_finding
from agenttester.gui.hub import Hub
from agenttester.gui.page import Page
from agenttester.gui.routes import ReviewRoute, RunRoute, SuiteRoute, TryItRoute
from agenttester.gui.run.assessment import CausePanel
from agenttester.gui.run.detail import ResultActions, ResultDetail
from agenttester.gui.run.header import RunHeader, baseline_note
from agenttester.gui.run.regrading import explain_failures
from agenttester.gui.run.result_table import ResultTable
from agenttester.gui.run.reviewing import ReviewActions, ask_for_note, ask_for_wording, mark_buttons
from agenttester.gui.run.run_actions import ask_again, stop
from agenttester.gui.run.screenshot import screenshot_panel
from agenttester.gui.run.state import RunState
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, Pane, button, column, hint, row, shortcut
from agenttester.gui.widgets.chunked import ROWS_AT_ONCE
from agenttester.gui.widgets.grouping import group_choice
from agenttester.gui.widgets.pills import Filters
from agenttester.gui.widgets.search import SearchBox
from agenttester.i18n import _, ngettext
from agenttester.reports.labels.common import colleagues_line

_GROUPS = (
    frozenset(Verdict),
    FAILING,
    INCOMPLETE - {Verdict.NOT_RUN},
    frozenset({Verdict.PASSED}),
    frozenset({Verdict.ANSWERED}),
)
_NO_VERDICT = 2  # The group that also has the cases that a failed set-up kept from being asked.
_TICK_MS = 250
_PAINT_MS = 50
_RECOUNT_MS = 1000  # Counting what waits for review goes through the whole run.
_TICKS_PER_RELOAD = 6  # A run in another process sends no events, so it is polled.


class RunPage(Page[RunRoute]):
    def __init__(self, hub: Hub, route: RunRoute) -> None:
        super().__init__(hub, route)
        self._state: RunState | None = None
        self._previous: Run | None = None
        self._missed: list[RunEvent] | None = None  # Events that arrive while the run is loaded.
        self._shown: object = None
        self._marked: list[int] = []  # The positions that were marked on this page, in order.
        self._attempt: int | None = None  # The position of the attempt that the user chose.
        self._way_back = route
        self._ticks = 0
        self._needs_redraw = False
        self._review = button("", self._begin_review)
        self._header = RunHeader(hub, self._review)
        titles = [_("All"), _("Failed"), _("No verdict"), _("Passed"), _("Answered")]
        self._filters = Filters([*titles, _("Against the facts"), _("Flaky")], always_shown=4)
        self._search: SearchBox[Result] = SearchBox(self, _searchable, self._show)
        self._table = ResultTable(self)
        self._table.empty_text = _("No result matches.")
        self._conversation = Pane(_("Conversation"))
        self._pane = Pane(_("Result"))
        self._filters.changed.connect(self._show)
        self._table.selection_changed.connect(self._show_result)
        self._table.opened.connect(self._open_in_review)
        hub.run_events.connect(self._apply_events)
        shortcut(self._table, ["G", "+"], partial(self._mark, Verdict.PASSED))
        shortcut(self._table, ["B", "-"], partial(self._mark, Verdict.FAILED))
        shortcut(self._table, ["N"], self._write_note)
        shortcut(self._table, ["A"], self._accept_wording)
        shortcut(self._table, ["F"], self._open_finding)
        shortcut(self._table, ["Left"], partial(self._step_through_attempts, -1))
        shortcut(self._table, ["Right"], partial(self._step_through_attempts, 1))
        shortcut(self._table, ["R"], self._begin_review)
        shortcut(self, ["Ctrl+."], partial(stop, hub, [route.run_id]))
        self._recount = build.timer(self, _RECOUNT_MS, self._count_reviews, once=True)
        build.timer(self, _TICK_MS, self._tick).start()
        self.setFocusProxy(self._table)
        self._review.hide()
        self._arrange()

    def _arrange(self) -> None:
        grouping = group_choice(self._table.groupings, self._table.group_by)
        tools = row(self._filters, STRETCH, grouping, self._search.box)
        panes = build.halves(self._conversation, self._pane)
        panes.setSizes([3000, 2000])
        body = build.halves(self._table, panes, Qt.Orientation.Vertical)
        body.setSizes([2000, 3000])
        build.page_layout(self, column(self._header, tools), body)

    @property
    def way_back(self) -> RunRoute:
        return self._way_back

    def refresh(self) -> None:
        workspace, run_id = self.hub.workspace, self.route.run_id
        self._missed = missed = self._missed or []

        def read() -> tuple[RunState, int, Run | None]:
            run = find_run(workspace, run_id)
            state = RunState(run, list(workspace.history.results(run_id)))
            state.apply(so_far := missed.copy())  # Loading a long run takes a while.
            return state, len(so_far), run_before(workspace, run)

        self.read(read, self._show_loaded)

    def _show_loaded(self, reading: tuple[RunState, int, Run | None]) -> None:
        state, applied, self._previous = reading
        old = self._state
        state.apply((self._missed or [])[applied:])
        if old and old.live:
            state.keep_timing_of(old)
        self._state = state
        self._table.show_state(state)
        run, workspace = state.run, self.hub.workspace
        self.read(partial(baseline_note, workspace, run), self._header.show_baseline, "baseline")
        self._missed = None
        self._show()
        self._count_reviews()
        if old is None:
            select = partial(self._select, self.route.position)
            if len(state.results) > ROWS_AT_ONCE:  # Paint the rows first, to avoid a stall.
                QTimer.singleShot(_PAINT_MS, self, select)
            else:
                select()
        else:
            self._return_to_changed_mark(old, state)
            self.hub.free_later(old.results)

    def _select(self, position: int | None) -> None:
        """Show the attempt at this position, or with None the first case."""
        if self._state:
            self._attempt = position
            self._table.select([self._state.case_number(position or 0)])
            self._show_result()

    def _current(self) -> Result | None:
        """Return the attempt that is showing, or None unless exactly one row is selected."""
        row, state, chosen = self._table.current(), self._state, self._attempt
        if not (row and state):
            return None
        attempts = state.attempts_at(row.position)
        return next((each for each in attempts.results if each.position == chosen), attempts.worst)

    def _show_attempt(self, position: int) -> None:
        self._table.setFocus()  # The button that has the focus is about to be replaced.
        self._select(position)

    def _step_through_attempts(self, step: int) -> None:
        if (result := self._current()) and self._state:
            repeat = self._state.run.spec.repeat
            first = result.position - result.position % repeat
            self._select(first + (result.position + step) % repeat)

    def _return_to_changed_mark(self, old: RunState, new: RunState) -> None:
        """Select the result whose mark Undo changed, so that the next key press corrects it."""
        for position in () if self._table.selected()[1:] else reversed(self._marked):
            if old.results[position].review != new.results[position].review:
                self._select(position)
                break

    def _apply_events(self, events: list[RunEvent]) -> None:
        if not (mine := [event for event in events if event.run_id == self.route.run_id]):
            return
        if self._missed is not None:
            self._missed += mine
        if self._state:
            self._state.apply(mine)
            # Going through a long run for every answer would slow both the window and the run.
            self._needs_redraw = len(self._state.results) > ROWS_AT_ONCE and self._state.live
            if not self._needs_redraw:
                self._show()
            if not self._recount.isActive():
                self._recount.start()

    def _tick(self) -> None:
        if not (self._state and self._state.live and self.isVisible()):
            return
        self._ticks += 1
        if self._needs_redraw:
            self._show()
        else:
            self._header.show_run(self._state, self._previous)
        self._table.viewport().update()
        elsewhere = self.route.run_id not in self.hub.live_runs
        if elsewhere and self._missed is None and self._ticks % _TICKS_PER_RELOAD == 0:
            self.refresh()

    def _show(self) -> None:
        if not (state := self._state):
            return
        self._needs_redraw = False
        self._header.show_run(state, self._previous)
        chosen = self._filters.chosen
        counts = [sum(state.row_counts[verdict] for verdict in group) for group in _GROUPS]
        counts[_NO_VERDICT] += state.unasked_after_set_up
        contradicting = set(map(state.case_number, state.against_the_facts))
        self._filters.show_counts([*counts, len(contradicting), len(state.flaky)])
        results = state.rows
        if self._search.box.text():
            found = (state.case_number(r.position) for r in self._search.among(state.results))
            results = [results[number] for number in dict.fromkeys(found)]
        if chosen >= len(_GROUPS):
            wanted = (contradicting, state.flaky)[chosen - len(_GROUPS)]
            results = [r for r in results if state.case_number(r.position) in wanted]
        elif chosen == _NO_VERDICT:
            results = [
                r for r in results if r.verdict in _GROUPS[chosen] or r.outcome.failed_set_up
            ]
        elif chosen:
            results = [result for result in results if result.verdict in _GROUPS[chosen]]
        self._table.show_items(list(results))
        self._show_result()

    def _show_result(self) -> None:
        if not (state := self._state):
            return
        result, n = self._current(), len(self._table.selected())
        attempts = state.attempts_at(result.position).results if result else ()
        if self._shown == (shown := (result, [a.verdict for a in attempts], n, state.live)):
            return
        self._shown = shown
        self._pane.setVisible(result is not None)
        if result is None:
            self._show_selection(n)
            return
        again = partial(ask_again, self.hub, state.run, self, result.position)
        spec = state.run.spec
        said = tuple(turn.said for turn in result.outcome.turns if turn.said and not turn.attempt)
        if spec.secrets_used_by(result.case):
            said = ()  # What was said has masks, where the case's messages name the secrets.
        actions = ResultActions(
            review=ReviewActions(
                mark=self._mark, write_note=self._write_note, accept_wording=self._accept_wording
            ),
            make_key_point=partial(self._make_key_point, state.run, result),
            choose_core=partial(self._choose_core, state.run, result),
            edit_case=partial(self._edit_case, state.run, result),
            try_it=partial(
                self.hub.go, TryItRoute(spec.agent.id, spec.suite.id, said or result.case.messages)
            ),
            ask_again=None if state.live or state.run.imported_at else again,
            show_attempt=self._show_attempt,
        )
        cause = self._cause_panel(state, result) if result.verdict in FAILING else None
        finding = FindingLine(self.hub, self._open_finding, stacked=True).show_for(
            state.run, result
        )
        detail = ResultDetail(state.run, result, actions, self)
        self._conversation.show_items(
            *detail.conversation_items(attempts), screenshot_panel(self.hub, result)
        )
        self._pane.show_items(*detail.verdict_items(cause, finding))

    def _show_selection(self, n: int) -> None:
        if not n:
            text = _("Select a row to see the answer beside what was expected.")
            self._conversation.show_items(hint(text))
            return
        title = ngettext("{n} case selected", "{n} cases selected", n).format(n=n)
        repeated = self._state and self._state.run.spec.repeat > 1
        self._conversation.show_items(
            build.label(title, "subtitle"),
            hint(_("The mark goes to the worst attempt at each case.")) if repeated else None,
            mark_buttons(self._mark),
        )

    def _cause_panel(self, state: RunState, result: Result) -> CausePanel:
        cost = model_calls_note(self.hub.overview, 1)
        ask = partial(explain_failures, self.hub, state.run, self, result.position)
        panel = CausePanel((ask, cost) if self.hub.overview.model and not state.live else None)

        def show(found: Diagnosis | None) -> None:
            if found and build.is_present(panel):
                panel.show_diagnosis(found)

        self.read(partial(diagnosis_of, result), show, "cause")
        return panel

    def _edit_case(self, run: Run, result: Result) -> None:
        if run.spec.suite.id in self.hub.overview.suites:
            self.hub.go(SuiteRoute(run.spec.suite.id, result.case.id_in_suite))
        else:
            self.hub.tell(_("The suite of this run has been deleted."), Tone.WARN)

    def _make_key_point(self, run: Run, result: Result, step: int, words: str) -> None:
        hub = self.hub
        text = _("The case now has the key point “{text}”. “Grade again” applies it to this run.")
        if result.case.steps[step].expected and not result.case.steps[step].key_points:
            text += " " + _("Its expected answer is no longer checked: add each fact that matters.")
        hub.edit(
            partial(add_key_point, hub.workspace, run.spec.suite.id, result.case.id, step, words),
            lambda point: hub.tell(text.format(text=point), undoable=True),
        )

    def _choose_core(self, run: Run, result: Result, step: int, core: list[str]) -> None:
        work = partial(
            choose_core, self.hub.workspace, run.spec.suite.id, result.case.id, step, core
        )
        text = _("The core of this case is changed. “Grade again” applies it to this run.")
        self.hub.edit_and_tell(work, text)

    def _open_finding(self) -> None:
        if (result := self._current()) and self._state:
            self._way_back = RunRoute(self.route.run_id, result.position)
            open_finding(self.hub, self, self._state.run, result)

    def _count_reviews(self) -> None:
        def show(queue: list[int]) -> None:
            self._review.setText(_("Review {n} (R)").format(n=len(queue)))
            self._review.setVisible(bool(queue))

        if state := self._state:
            self.read(partial(review_queue, state.run, list(state.results)), show, "review")

    def _begin_review(self) -> None:
        self.hub.go(ReviewRoute(self.route.run_id))

    def _open_in_review(self) -> None:
        if (result := self._current()) and result.can_be_reviewed:
            self.hub.go(ReviewRoute(self.route.run_id, result.position))

    def _mark(self, verdict: Verdict) -> None:
        if result := self._current():
            try:
                self._save_review(result, toggled_review(result, verdict, self.route.run_id))
            except RefusedError as error:
                self.hub.tell(str(error), Tone.WARN)
        elif results := self._table.selected():
            self._mark_together(results, verdict)

    def _mark_together(self, results: list[Result], verdict: Verdict) -> None:
        def tell(n: int) -> None:
            text = ngettext("{n} answer is marked.", "{n} answers are marked.", n).format(n=n)
            if left := len(results) - n:
                unmarked = ngettext(
                    "{n} case was not answered to its end, and is left as it was.",
                    "{n} cases were not answered to their end, and are left as they were.",
                    left,
                )
                text = f"{text} {unmarked.format(n=left)}"
            self.hub.tell(text, undoable=True)

        work = partial(mark_together, self.hub.workspace, results, verdict, self.route.run_id)
        self.hub.edit(work, tell)

    def _write_note(self) -> None:
        if result := self._current():
            ask_for_note(self, result, self.route.run_id, partial(self._save_review, result))

    def _accept_wording(self) -> None:
        if (result := self._current()) and self._state:
            ask_for_wording(self.hub, self, self._state.run, result)

    def _save_review(self, result: Result, review: Review | None) -> None:
        """Show the review at once, move to the next row, and save in the background."""
        hub = self.hub
        refuse_unless_reviewable(result, review)

        def refused(error: RefusedError) -> None:
            hub.tell_error(error)
            hub.refresh()

        self._marked.append(result.position)
        if state := self._state:
            # A mark holds for every attempt that gave the same answer.
            digest, attempts = _digest(result), state.attempts_at(result.position).results
            same = tuple(replace(a, review=review) for a in attempts if _digest(a) == digest)
            if review and not (result.review and result.review.verdict is review.verdict):
                self._move_on(a for a in attempts if _digest(a) != digest)
            self._apply_events([ResultsSaved(self.route.run_id, same)])
            if self._needs_redraw:
                self._show()
            self._count_reviews()
        removed = partial(hub.tell, _("Your mark is taken away."), undoable=True)
        work = partial(save_review, hub.workspace, result, review)
        hub.edit_without_refresh(work, None if review else removed, refused, None)

    def _move_on(self, other_attempts: Iterable[Result]) -> None:
        """Show another attempt at this case that waits for a mark, or else the next row."""
        if waiting := [a for a in other_attempts if a.is_doubtful and not a.review]:
            self._select(waiting[0].position)
        else:
            self._attempt = None
            self._table.select_row(self._table.currentIndex().row() + 1)


def _digest(result: Result) -> str | None:
    return answer_digest(result.case, result.outcome) if result.can_be_reviewed else None


def _searchable(result: Result) -> str:
    case, outcome = result.case, result.outcome
    notes = (result.review.note if result.review else "", colleagues_line(result))
    texts = (case.title, case.priority, *case.tags, outcome.answer, outcome.reason or "", *notes)
    return "\n".join(texts)
