"""A run's page, live or from the history."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer

from agenttester.app.runs import find_run, mark_result
from agenttester.app.suite_view import run_before
from agenttester.domain.errors import RefusedError
from agenttester.domain.result import FAILING, INCOMPLETE, Verdict
from agenttester.domain.run import Result, Run
from agenttester.engine.events import ResultsSaved, RunEvent
from agenttester.gui.hub import Hub
from agenttester.gui.page import Page
from agenttester.gui.places import AtRun, AtSuite
from agenttester.gui.run.detail import ResultActions, result_items
from agenttester.gui.run.header import RunHeader
from agenttester.gui.run.result_table import ResultTable
from agenttester.gui.run.run_actions import ask_again, stop
from agenttester.gui.run.watch import Watch
from agenttester.gui.searching import Search
from agenttester.gui.theme import Tone
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, Pane, column, hint, row, shortcut
from agenttester.gui.widgets.pills import Filters
from agenttester.i18n import _

_GROUPS = (
    frozenset(Verdict),
    FAILING,
    INCOMPLETE - {Verdict.NOT_RUN},
    frozenset({Verdict.PASSED}),
    frozenset({Verdict.ANSWERED}),
)
_TICK_MS = 250
_TICKS_PER_READING = 6  # Of a run that another process is doing.


class RunPage(Page[AtRun]):
    def __init__(self, hub: Hub, place: AtRun) -> None:
        super().__init__(hub, place)
        self._watch: Watch | None = None
        self._previous: Run | None = None
        self._missed: list[RunEvent] | None = None  # What happened while the run was being read.
        self._shown: object = None
        self._ticks = 0
        self._header = RunHeader(hub)
        titles = [_("All"), _("Failed"), _("Need a look"), _("Passed"), _("Answered")]
        self._filters = Filters(titles, always_shown=4)
        self._search: Search[Result] = Search(self, _searchable, self._show)
        self._table = ResultTable()
        self._pane = Pane(_("Result"))
        self._filters.changed.connect(self._show)
        self._table.selection_changed.connect(self._show_result)
        hub.run_events.connect(self._follow)
        shortcut(self._table, ["G", "+"], partial(self._mark, Verdict.PASSED))
        shortcut(self._table, ["B", "-"], partial(self._mark, Verdict.FAILED))
        shortcut(self, ["Ctrl+."], partial(stop, hub, [place.run_id]))
        clock = QTimer(self, interval=_TICK_MS)
        clock.timeout.connect(self._tick)
        clock.start()
        self.setFocusProxy(self._table)
        head = column(self._header, row(self._filters, STRETCH, self._search.box), spacing=10)
        build.page_layout(self, head, build.with_pane(self._table, self._pane))

    def refresh(self) -> None:
        workspace, run_id = self.hub.workspace, self.place.run_id

        def read() -> tuple[Watch, Run | None]:
            run = find_run(workspace, run_id)
            watch = Watch(run, list(workspace.history.results(run_id)))
            return watch, run_before(workspace, run)

        self._missed = self._missed or []
        self.read(read, self._take)

    def _take(self, reading: tuple[Watch, Run | None]) -> None:
        watch, self._previous = reading
        first_time, old = self._watch is None, self._watch
        watch.apply(self._missed or ())
        if old and old.live:
            watch.go_on_from(old)
        self._watch = self._table.watch = watch
        self._missed = None
        self._show()
        if first_time:
            self._table.select([self.place.position or 0])

    def _follow(self, events: list[RunEvent]) -> None:
        if not (mine := [event for event in events if event.run_id == self.place.run_id]):
            return
        if self._missed is not None:
            self._missed += mine
        if self._watch:
            self._watch.apply(mine)
            self._show()

    def _tick(self) -> None:
        if not (self._watch and self._watch.live and self.isVisible()):
            return
        self._ticks += 1
        self._header.show_run(self._watch, self._previous)
        self._table.viewport().update()
        elsewhere = self.place.run_id not in self.hub.live_runs
        if elsewhere and self._missed is None and self._ticks % _TICKS_PER_READING == 0:
            self.refresh()

    def _show(self) -> None:
        if not (watch := self._watch):
            return
        self._header.show_run(watch, self._previous)
        self._filters.show_counts([watch.run.count(group) for group in _GROUPS])
        results = self._search.among(watch.results)
        if chosen := self._filters.chosen:
            results = [result for result in results if result.verdict in _GROUPS[chosen]]
        self._table.empty_text = _("No result matches.")
        self._table.show_items(results)
        self._show_result()

    def _show_result(self) -> None:
        result, watch = self._table.current(), self._watch
        if not watch or self._shown == (shown := (result, watch.live)):
            return
        self._shown = shown
        if result is None:
            self._pane.show_items(
                hint(_("Select a row to see the answer beside what was expected."))
            )
            return
        again = partial(ask_again, self.hub, watch.run, self, result.position)
        actions = ResultActions(
            mark=self._mark,
            edit_case=partial(self._edit_case, watch.run, result),
            ask_again=None if watch.live else again,
        )
        self._pane.show_items(*result_items(result, actions, self))

    def _edit_case(self, run: Run, result: Result) -> None:
        if run.spec.suite.id in self.hub.overview.suites:
            self.hub.go(AtSuite(run.spec.suite.id, result.case.id))
        else:
            self.hub.tell(_("The suite of this run has been deleted."), Tone.WARN)

    def _mark(self, verdict: Verdict) -> None:
        hub, result, run_id = self.hub, self._table.current(), self.place.run_id
        if result is None:
            return
        if not result.can_be_marked:
            hub.tell(_("Only an answer without checks can be marked good or bad."))
            return
        mark = None if result.mark is verdict else verdict

        def refused(error: RefusedError) -> None:
            hub.complain(error)
            hub.refresh()

        if mark:
            self._table.select_row(self._table.currentIndex().row() + 1)
        self._follow([ResultsSaved(run_id, (replace(result, mark=mark),))])
        hub.save_shown(
            lambda: mark_result(hub.workspace, run_id, result.position, mark), None, refused, None
        )


def _searchable(result: Result) -> str:
    case, outcome = result.case, result.outcome
    return "\n".join((case.title, case.priority, *case.tags, outcome.answer, outcome.reason or ""))
