"""Up to five runs side by side."""

from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QMenu, QWidget

from agenttester.app.runs.matrix import MAX_RUNS, matrix_of
from agenttester.app.runs.runs import all_runs
from agenttester.domain.report_draft import ReportSubject, SubjectKind
from agenttester.domain.runs.attempts import pass_rate
from agenttester.domain.runs.matrix import Matrix, MatrixRow
from agenttester.domain.runs.run import LIVE, Run, RunStatus
from agenttester.domain.runs.statistics import PassRate
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.gui.compare.breakdown import show_breakdown
from agenttester.gui.compare.cells import attempts_cell
from agenttester.gui.hub import Hub
from agenttester.gui.page import Page, back_button
from agenttester.gui.routes import CompareRoute, MatrixRoute, ReportRoute, RunRoute
from agenttester.gui.run.run_actions import stop
from agenttester.gui.widgets import build
from agenttester.gui.widgets.answer import AnswerView
from agenttester.gui.widgets.build import STRETCH, Item, Pane, button, hint, label, named, row
from agenttester.gui.widgets.pills import Filters, Pill
from agenttester.gui.widgets.rows import Cell, TableColumn
from agenttester.gui.widgets.search import SearchBox
from agenttester.gui.widgets.table import TableView
from agenttester.gui.widgets.text import ElidedLabel
from agenttester.gui.wording import moment, run_label
from agenttester.i18n import _
from agenttester.reports.labels.common import dotted, duration, money, status_word, tally
from agenttester.reports.labels.comparison import MOODS, Summary, summarise
from agenttester.reports.labels.rates import rate_text

_REFRESH_MS = 1000
_RUNS_OFFERED = 25
Reading = tuple[Matrix, list[PassRate], list[Summary], list[Run]]


class MatrixPage(Page[MatrixRoute]):
    def __init__(self, hub: Hub, route: MatrixRoute) -> None:
        super().__init__(hub, route)
        self._matrix: Matrix | None = None
        self._all_runs: list[Run] = []
        self._cards = build.panel(row())
        self._filters = Filters([_("All"), _("Results differ")], always_shown=2)
        self._search: SearchBox[MatrixRow] = SearchBox(
            self, lambda line: line.case.title, self._list
        )
        self._table = TableView(_("Cases"), self._columns(), lambda line: line.case.id)
        self._table.empty_text = _("No case is in this group.")
        self._answers = Pane(_("Answers"))
        self._answers.setFixedHeight(170)
        self._stop = button("■ " + _("Stop all"), partial(stop, hub, route.run_ids), "primary")
        self._refresh_timer = build.timer(self, _REFRESH_MS, self.refresh, once=True)
        self._filters.changed.connect(self._list)
        self._table.selection_changed.connect(self._show_answers)
        self.setFocusProxy(self._table)
        runs = build.menu_button(_("Runs to compare ▾"), self._offer_runs)
        groups = button(_("By priority and tag…"), self._show_breakdown)
        subject = ReportSubject(SubjectKind.MATRIX, tuple(route.run_ids))
        report = button(_("Report"), partial(hub.go, ReportRoute(subject)))
        head = build.column(
            row(back_button(hub), label(_("Compare"), "title"), STRETCH, runs, report, self._stop),
            self._cards,
            row(self._filters, STRETCH, groups, self._search.box),
            spacing=12,
        )
        body = build.column(self._table, build.rule(), self._answers, spacing=0)
        build.page_layout(self, head, build.panel(body))
        self._stop.hide()

    def refresh(self) -> None:
        workspace, run_ids = self.hub.workspace, self.route.run_ids

        def read() -> Reading:
            matrix = matrix_of(workspace, run_ids)
            rates = [pass_rate(matrix.column(number)) for number in range(len(run_ids))]
            return matrix, rates, list(map(summarise, matrix.with_the_first)), all_runs(workspace)

        self.read(read, self._show)

    def _columns(self) -> list[TableColumn[MatrixRow]]:
        def cell(number: int, line: MatrixRow) -> Cell:
            return attempts_cell(line.cells[number], _("edited") if line.edited[number] else "")

        run_ids = self.route.run_ids
        width = 680 // max(4, len(run_ids))
        return [
            TableColumn(_("Question"), lambda line: Cell(one_line(line.case.title))),
            TableColumn(_("Priority"), lambda line: Cell(pill=Pill(line.case.priority)), 80),
            *(TableColumn(_title(id_), partial(cell, n), width) for n, id_ in enumerate(run_ids)),
        ]

    def _show(self, reading: Reading) -> None:
        matrix, rates, summaries, self._all_runs = reading
        self._matrix = matrix
        live = any(run.status in LIVE for run in matrix.runs)
        findings = [None] * len(rates) if live else [None, *summaries]
        cards = _equal_columns(*map(self._card, matrix.runs, rates, findings))
        self._cards = build.replace_widget(self._cards, build.panel(cards))
        self._stop.setVisible(not self.hub.live_runs.isdisjoint(self.route.run_ids))
        self._filters.show_counts([len(matrix.rows), sum(line.differs for line in matrix.rows)])
        self._list()
        if live:
            self._refresh_timer.start()

    def _card(self, run: Run, rate: PassRate, summary: Summary | None) -> QWidget:
        hub, first = self.hub, self.route.run_ids[0]
        seconds = run.mean_seconds
        figures = dotted(
            "" if run.status is RunStatus.FINISHED else status_word(run.status),
            None if seconds is None else _("mean {time}").format(time=duration(seconds)),
            money(run.cost, hub.overview.settings.currency) if run.cost else "",
        )
        finding: list[Item] = []
        if summary:
            text = _("Against run {id}. {summary}").format(id=first, summary=summary.headline)
            details = build.link_row(_("Details"), partial(hub.go, CompareRoute(first, run.id)))
            finding = [named(hint(text, MOODS[summary.mood]), _("Summary")), details]
        return build.card(
            build.link_row(_title(run.id), partial(hub.go, RunRoute(run.id))),
            ElidedLabel(run_label(run), "strong"),
            named(hint(rate_text(rate, repeated=run.spec.repeat > 1), Tone.PLAIN), _("Passed")),
            hint(dotted(tally(run.counts), figures)),
            *finding,
            STRETCH,
            spacing=2,
        )

    def _list(self) -> None:
        if matrix := self._matrix:
            lines = (line for line in matrix.rows if line.differs or not self._filters.chosen)
            self._table.show_and_select(self._search.among(lines))
            self._show_answers()

    def _show_answers(self) -> None:
        if not (line := self._table.current()):
            self._answers.show_items()
            return
        sides = []
        for run_id, attempts in zip(self.route.run_ids, line.cells, strict=True):
            outcome = attempts.worst.outcome if attempts else None
            text = (outcome.answer or outcome.reason) if outcome else None
            answer = AnswerView(_("Answer: {side}").format(side=_title(run_id)), text or "–")
            side = build.column(build.section(_title(run_id)), answer, STRETCH, spacing=4)
            sides.append(build.panel(side))
        self._answers.show_items(_equal_columns(*sides), margins=(24, 12, 24, 12))

    def _offer_runs(self, menu: QMenu) -> None:
        chosen = self.route.run_ids
        for number, run in enumerate(self._all_runs):
            if (shown := run.id in chosen) or number < _RUNS_OFFERED:
                others = tuple(id_ for id_ in chosen if id_ != run.id)
                ids = others if shown else (*others, run.id)
                title = dotted(run_label(run), run.spec.suite.name, moment(run.started_at))
                go = partial(self.hub.go, MatrixRoute(ids))
                entry = build.offer(menu, title, go, enabled=2 <= len(ids) <= MAX_RUNS)
                entry.setCheckable(True)
                entry.setChecked(shown)

    def _show_breakdown(self) -> None:
        if matrix := self._matrix:
            columns = [matrix.column(number) for number in range(len(matrix.runs))]
            titles = list(map(_title, self.route.run_ids))
            note = _("Of each run's graded cases. A few cases prove little.")
            show_breakdown(self.hub, self, titles, columns, note)


def _title(run_id: int) -> str:
    return _("Run {id}").format(id=run_id)


def _equal_columns(*widgets: QWidget) -> QHBoxLayout:
    layout = row(spacing=12)
    for widget in widgets:
        layout.addWidget(widget, 1)
    return layout
