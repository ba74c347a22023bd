"""Compares two runs."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from agenttester.app.comparison_text import Summary, change_word, pair_note, summarise
from agenttester.app.reviews import save_review, toggled
from agenttester.app.runs import all_runs, compare_runs
from agenttester.app.suite_view import run_before
from agenttester.domain.comparison import Change, Comparison, Pair
from agenttester.domain.result import Verdict
from agenttester.domain.run import Result, Run
from agenttester.domain.text import one_line
from agenttester.gui.compare.sides import Sides
from agenttester.gui.hub import Hub
from agenttester.gui.page import Page
from agenttester.gui.places import AtCompare, AtRun
from agenttester.gui.run.history import no_runs_page
from agenttester.gui.searching import Search
from agenttester.gui.theme import Tone
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, button, column, hint, label, named, row
from agenttester.gui.widgets.choice import Choice
from agenttester.gui.widgets.pills import Filters, Pill
from agenttester.gui.widgets.rows import Cell, Column
from agenttester.gui.widgets.table import Table
from agenttester.gui.wording import agent_name, dotted, moment, regrade_note
from agenttester.i18n import _

_CHANGES = tuple(Change)
_MOODS = {"good": Tone.GOOD, "bad": Tone.BAD, "unclear": Tone.WARN, "neutral": Tone.PLAIN}
# Where to look first.
_URGENCY = (Change.REGRESSED, Change.NOT_COMPARABLE, Change.FIXED, Change.CHANGED, *Change)


class ComparePage(Page[AtCompare]):
    def __init__(self, hub: Hub, place: AtCompare) -> None:
        super().__init__(hub, place)
        self._runs: dict[int, Run] = {}
        self._comparison: Comparison | None = None
        self._choices = (Choice(_("Run before")), Choice(_("Run after")))
        self._headline = named(label(role="subtitle", wrap=True), _("Summary"))
        self._figures = named(label(wrap=True), _("Figures"))
        self._differences = named(hint(), _("Differences"))
        self._filters = Filters([change_word(change) for change in _CHANGES], always_shown=4)
        self._search: Search[Pair] = Search(self, lambda pair: pair.case.title, self._list)
        self._table = Table(_("Cases"), _columns(), lambda pair: pair.case.id)
        self._table.empty_text = _("No case is in this group.")
        self._sides = Sides(self._mark)
        self._stack = QStackedWidget()
        for choice in self._choices:
            choice.setMaximumWidth(400)
            choice.activated.connect(self._compare)
        self._filters.changed.connect(self._list)
        self._table.selection_changed.connect(self._show_pair)
        self._table.opened.connect(self._open_result)
        build.shortcut(self._table, ["G", "+"], partial(self._mark, Verdict.PASSED))
        build.shortcut(self._table, ["B", "-"], partial(self._mark, Verdict.FAILED))
        self.setFocusProxy(self._table)
        self._arrange()

    def refresh(self) -> None:
        workspace = self.hub.workspace

        def read() -> tuple[list[Run], Run | None]:
            runs = all_runs(workspace)
            return runs, run_before(workspace, runs[0]) if runs else None

        self.read(read, lambda both: self._offer_runs(*both))

    def _arrange(self) -> None:
        before, after = self._choices
        swap = button("→", self._swap, "quiet", _("Swap the runs"))
        summary = column(
            self._headline, self._figures, self._differences, spacing=2, margins=(16, 12, 16, 12)
        )
        head = column(
            row(label(_("Compare"), "title"), before, swap, after, STRETCH),
            build.panel(summary, "card"),
            row(self._filters, STRETCH, self._search.box),
            spacing=14,
        )
        body = QSplitter(Qt.Orientation.Vertical, handleWidth=1, childrenCollapsible=False)
        body.addWidget(self._table)
        body.addWidget(self._sides)
        body.setSizes([1000, 1000])
        build.page_layout(comparison := QWidget(), head, body)
        self._stack.addWidget(comparison)
        text = _("Run a suite, change your agent and run it again. You then see here what broke.")
        self._stack.addWidget(no_runs_page(self.hub, _("It takes two runs"), text))
        self._stack.setCurrentIndex(self.hub.overview.run_count < 2)
        self.setLayout(column(self._stack))

    def _offer_runs(self, runs: list[Run], previous: Run | None) -> None:
        self._stack.setCurrentIndex(len(runs) < 2)
        if len(runs) < 2:
            return
        first_time, self._runs = not self._runs, {run.id: run for run in runs}
        wanted = (self.place.before or (previous or runs[1]).id, self.place.after or runs[0].id)
        for choice, run_id in zip(self._choices, wanted, strict=True):
            choice.offer((run.id, _caption(run, runs[0])) for run in runs)
            if first_time:
                choice.choose(run_id)
        self._compare()

    def _swap(self) -> None:
        chosen = [choice.value for choice in self._choices]
        for choice, run_id in zip(self._choices, reversed(chosen), strict=True):
            choice.choose(run_id)
        self._compare()

    def _compare(self) -> None:
        before, after = (self._runs[choice.value] for choice in self._choices)

        def work() -> tuple[Comparison, Summary]:
            comparison = compare_runs(self.hub.workspace, before, after)
            return comparison, summarise(comparison)

        self.read(work, lambda both: self._show(*both), "comparison")

    def _show(self, comparison: Comparison, summary: Summary) -> None:
        old, self._comparison = self._comparison, comparison
        same_run = comparison.before.id == comparison.after.id
        self._headline.setText(
            _("This is one run twice. Choose another.") if same_run else summary.headline
        )
        build.styled(self._headline, tone=Tone.WARN if same_run else _MOODS[summary.mood])
        self._figures.setText(summary.figures)
        self._differences.setText(summary.differences)
        if not old or (old.before.id, old.after.id) != (comparison.before.id, comparison.after.id):
            first = next((change for change in _URGENCY if comparison.counts[change]), Change.SAME)
            self._filters.choose(_CHANGES.index(first))
        self._filters.show_counts([comparison.counts[change] for change in _CHANGES])
        self._list()

    def _list(self) -> None:
        if self._comparison:
            wanted = _CHANGES[self._filters.chosen]
            pairs = self._search.among(p for p in self._comparison.pairs if p.change is wanted)
            self._table.show_items(sorted(pairs, key=lambda pair: pair.case.priority))
            if not self._table.selected():
                self._table.select_row(0)
            self._show_pair()

    def _show_pair(self) -> None:
        self._sides.show_pair(self._table.current())

    def _mark(self, verdict: Verdict) -> None:
        """The later answer."""
        if (pair := self._table.current()) and pair.after and self._comparison:
            review = toggled(pair.after, verdict, self._comparison.after.id)
            self.hub.edit(partial(save_review, self.hub.workspace, pair.after, review))

    def _open_result(self) -> None:
        if (pair := self._table.current()) and (comparison := self._comparison):
            if pair.after:
                self.hub.go(AtRun(comparison.after.id, pair.after.position))
            elif pair.before:
                self.hub.go(AtRun(comparison.before.id, pair.before.position))


def _caption(run: Run, newest: Run) -> str:
    suite = "" if run.spec.suite.id == newest.spec.suite.id else run.spec.suite.name
    return dotted(
        str(run.id),
        moment(run.started_at),
        suite,
        run.name or regrade_note(run) or agent_name(run.spec.agent),
    )


def _columns() -> list[Column[Pair]]:
    def verdict(result: Result | None) -> Cell:
        return Cell(pill=Pill.of(result.verdict)) if result else Cell("–", Tone.MUTED)

    return [
        Column(_("Question"), lambda pair: Cell(one_line(pair.case.title))),
        Column(_("Priority"), lambda pair: Cell(pill=Pill(pair.case.priority)), 80),
        Column(_("Before"), lambda pair: verdict(pair.before), 130),
        Column(_("After"), lambda pair: verdict(pair.after), 130),
        Column(_("What changed"), lambda pair: Cell(one_line(pair_note(pair)), Tone.MUTED)),
    ]
