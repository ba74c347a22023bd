"""The list of runs."""

from collections import Counter
from datetime import UTC, datetime
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from agenttester.app.runs.matrix import MAX_RUNS
from agenttester.app.runs.retention import KeepReason, expiries
from agenttester.app.runs.runs import all_runs
from agenttester.domain.runs.result import Verdict
from agenttester.domain.runs.run import LIVE, Run, RunStatus
from agenttester.domain.tone import Tone
from agenttester.gui.hub import Hub
from agenttester.gui.page import Page, back_button
from agenttester.gui.routes import CompareRoute, MatrixRoute, RunRoute, RunsRoute, SuiteRoute
from agenttester.gui.run.run_actions import fill_run_menu, stop
from agenttester.gui.run.run_files import ask_for_run_files
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, button, label, menu_button, row
from agenttester.gui.widgets.messages import Banner, empty_page
from agenttester.gui.widgets.pills import Pill
from agenttester.gui.widgets.rows import Cell, TableColumn
from agenttester.gui.widgets.search import SearchBox
from agenttester.gui.widgets.table import TableView
from agenttester.gui.wording import agent_name, day, moment, regrade_note, run_title
from agenttester.i18n import _, enumerated
from agenttester.reports.labels.common import (
    dotted,
    money,
    recheck_note,
    run_mark,
    status_word,
    tally,
)

_REFRESH_MS = 1000


class RunsPage(Page[RunsRoute]):
    def __init__(self, hub: Hub, route: RunsRoute) -> None:
        super().__init__(hub, route)
        self._runs: list[Run] = []
        self._expiries: dict[int, datetime | KeepReason] = {}
        self._search: SearchBox[Run] = SearchBox(self, _searchable, self._list)
        self._table = TableView(_("Runs"), self._columns(), lambda run: run.id, several=True)
        self._table.empty_text = _("No run matches.")
        self._table.opened.connect(self._open)
        self._table.selection_changed.connect(self._update_buttons)
        self._table.on_menu(self._fill_menu)
        self._open_button = button(_("Open"), self._open, "primary")
        self._compare_button = button(_("Compare selected"), self._compare)
        self._compare_button.setToolTip(
            build.tooltip(_("Select two to five runs to compare them."))
        )
        self._more = menu_button("⋯", self._fill_menu, name=_("More actions"))
        self._refresh_timer = build.timer(self, _REFRESH_MS, self.refresh, once=True)
        empty = no_runs_page(hub, _("No runs yet"), _("Every run is kept here."))
        self._body = build.stack(self._table, empty)
        self.setFocusProxy(self._table)
        import_run = button(_("Import a run…"), partial(ask_for_run_files, hub, self))
        tools = (self._search.box, import_run, self._compare_button, self._open_button, self._more)
        self._queue = Banner(_("Queue"))
        head = build.column(
            row(back_button(hub), label(_("Runs"), "title"), STRETCH, *tools),
            self._queue,
            spacing=12,
        )
        build.page_layout(self, head, self._body)
        self._update_buttons()

    def refresh(self) -> None:
        workspace = self.hub.workspace
        self.read(lambda: (runs := all_runs(workspace), expiries(workspace, runs)), self._show)

    def _columns(self) -> list[TableColumn[Run]]:
        def cost(run: Run) -> Cell:
            known = run.cost or run.spec.agent.price.known
            return Cell(money(run.cost, self.hub.overview.settings.currency) if known else "")

        statuses = [Cell(pill=Pill(status_word(status))) for status in RunStatus]
        return [
            TableColumn(
                _("No."), lambda run: Cell(str(run.id), Tone.MUTED), 72, lambda run: run.id
            ),
            TableColumn(_("Name"), _name),
            TableColumn(_("Agent"), lambda run: Cell(agent_name(run.spec.agent), Tone.MUTED), 180),
            TableColumn(
                _("Started"), lambda run: Cell(moment(run.started_at)), 130, lambda run: run.id
            ),
            TableColumn(_("Status"), _status, 112, fits=statuses),
            TableColumn(_("Results"), _results),
            TableColumn(_("Cost"), cost, 88, lambda run: run.cost),
            TableColumn(_("Kept"), self._expiry, 140),
        ]

    def _expiry(self, run: Run) -> Cell:
        reasons = {
            KeepReason.BASELINE: _("as the baseline"),
            KeepReason.PINNED: _("while pinned"),
            KeepReason.REVIEWED: _("as reviewed"),
            KeepReason.REPORTED: _("for its report"),
            KeepReason.LATEST: _("as the latest"),
        }
        match self._expiries.get(run.id):
            case KeepReason() as why:
                return Cell(reasons[why], Tone.MUTED)
            case datetime() as end if end > datetime.now(UTC):
                return Cell(_("until {date}").format(date=day(end)))
            case datetime():
                return Cell(_("until the next run"), Tone.WARN)
        return Cell()

    def _show(self, reading: tuple[list[Run], dict[int, datetime | KeepReason]]) -> None:
        runs, self._expiries = reading
        self._runs = runs
        self._table.setColumnHidden(len(self._table.rows.columns) - 1, not self._expiries)
        self._body.setCurrentIndex(0 if runs else 1)
        self._table.show_and_select(self._search.among(runs))
        running, queued = (
            ", ".join(run_title(run) for run in reversed(runs) if run.status is status)
            for status in (RunStatus.RUNNING, RunStatus.QUEUED)
        )
        lines = (
            _("Running: {runs}.").format(runs=running) if running else "",
            _("Waiting, in this order: {runs}.").format(runs=queued) if queued else "",
        )
        stop_all = (_("Stop all"), lambda: stop(self.hub, self.hub.live_runs))
        self._queue.say(" ".join(lines).strip(), offer=stop_all if self.hub.live_runs else None)
        if running or queued:
            self._refresh_timer.start()

    def _list(self) -> None:
        self._table.show_items(self._search.among(self._runs))

    def _update_buttons(self) -> None:
        selected = len(self._table.selected())
        self._open_button.setEnabled(selected == 1)
        self._more.setEnabled(selected == 1)
        self._compare_button.setEnabled(2 <= selected <= MAX_RUNS)

    def _open(self) -> None:
        if run := self._table.current():
            self.hub.go(RunRoute(run.id))

    def _compare(self) -> None:
        ids = [run.id for run in sorted(self._table.selected(), key=lambda run: run.started_at)]
        self.hub.go(CompareRoute(*ids) if len(ids) == 2 else MatrixRoute(tuple(ids)))

    def _fill_menu(self, menu: QMenu) -> None:
        if run := self._table.current():
            fill_run_menu(self.hub, run, self, menu)
        else:
            build.offer(menu, _("Compare"), self._compare, enabled=self._compare_button.isEnabled())


def no_runs_page(hub: Hub, title: str, text: str) -> QWidget:
    def to_suite() -> None:
        hub.go(SuiteRoute(next(iter(hub.overview.suites), None)))

    return empty_page(title, text, button(_("Go to the questions"), to_suite, "primary"))


def _name(run: Run) -> Cell:
    text = dotted(run.name, run.spec.suite.name, regrade_note(run), recheck_note(run))
    return Cell(text, pill=Pill(mark, Tone.ACCENT) if (mark := run_mark(run)) else None)


def _status(run: Run) -> Cell:
    if run.status is RunStatus.FINISHED:
        return Cell(status_word(run.status), Tone.MUTED)
    return Cell(
        pill=Pill(status_word(run.status), Tone.ACCENT if run.status in LIVE else Tone.WARN)
    )


def _results(run: Run) -> Cell:
    """Return the counts, with cases not run first, since the end of the column may be cut off."""
    not_run = Counter({Verdict.NOT_RUN: run.counts[Verdict.NOT_RUN]})
    return Cell(enumerated(filter(None, (tally(not_run), tally(run.counts - not_run)))))


def _searchable(run: Run) -> str:
    return "\n".join((str(run.id), run.name, run.spec.suite.name, run.spec.agent.name))
