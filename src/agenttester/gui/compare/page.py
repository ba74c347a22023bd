"""Compares two runs."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from agenttester.analysis.changes.reading import ChangeReader
from agenttester.analysis.changes.substance import AnswerChange
from agenttester.app.runs.reviews import save_review, toggled_review
from agenttester.app.runs.runs import all_runs, compare_runs
from agenttester.app.runs.suite_view import run_before
from agenttester.domain.report_draft import ReportSubject
from agenttester.domain.runs.comparison import Comparison, Pair
from agenttester.domain.runs.result import Verdict
from agenttester.domain.runs.run import Run
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.grading.meaning.pack import current_pack
from agenttester.gui.compare.breakdown import show_breakdown
from agenttester.gui.compare.headline import HeadlineBox, Offer, confirming_offer
from agenttester.gui.compare.sides import Sides
from agenttester.gui.findings.of_an_answer import FindingLine, open_finding
from agenttester.gui.hub import Hub
from agenttester.gui.page import Page, back_button
from agenttester.gui.routes import (
    CompareRoute,
    GradersRoute,
    MatrixRoute,
    ReportRoute,
    RunRoute,
    TrendRoute,
)
from agenttester.gui.run.history import no_runs_page
from agenttester.gui.run.regrading import grade_again
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, button, column, label, menu_button, offer, row
from agenttester.gui.widgets.choice import Choice
from agenttester.gui.widgets.grouping import Grouping, by_tag, group_choice
from agenttester.gui.widgets.messages import Banner
from agenttester.gui.widgets.pills import Filters, Pill
from agenttester.gui.widgets.rows import Cell, TableColumn
from agenttester.gui.widgets.search import SearchBox
from agenttester.gui.widgets.table import TableView
from agenttester.gui.wording import moment, run_label
from agenttester.i18n import _
from agenttester.reports.labels.common import dotted
from agenttester.reports.labels.comparison import (
    Headline,
    Summary,
    confirmation_label,
    headline_of,
    identical_replies_in,
    set_ups_in,
    summarise,
    unequal_grading_note,
)
from agenttester.reports.labels.comparison_groups import (
    Group,
    change_note,
    changed_answers,
    groups_of,
)

_GROUPS = tuple(Group)
# The page opens on the first of these groups that has cases.
_FIRST_SHOWN = (Group.BROKE, Group.DIFFERENT, Group.NOT_COMPARABLE, Group.UNDECIDED, *Group)
_ALWAYS_SHOWN = _GROUPS.index(Group.FLAKY) + 1
# The rules read this long before the page shows anything; the rest follows in slices.
_FIRST_SECONDS = 0.5
_SLICE_SECONDS = 1.0
_SEARCH_WIDTH = 136
_FEWEST_ROWS, _MOST_ROWS = 4, 6


@dataclass(frozen=True, slots=True)
class _Reading:
    """What is known so far of how the answers changed."""

    changes: dict[str, AnswerChange]
    groups: dict[Group, list[Pair]]
    headline: Headline

    @classmethod
    def of(
        cls, comparison: Comparison, known: dict[str, AnswerChange], new: dict[str, AnswerChange]
    ) -> Self:
        # What the pack has said stays while it reads again, or cases would jump between groups.
        changes = known | {
            case_id: change
            for case_id, change in new.items()
            if not change.awaits_pack or case_id not in known or known[case_id].awaits_pack
        }
        groups = groups_of(comparison, changes)
        return cls(changes, groups, headline_of(comparison, changed_answers(groups)))


@dataclass(frozen=True, slots=True)
class _Compared:
    comparison: Comparison
    summary: Summary
    offer: Offer
    warnings: list[str]
    reading: _Reading
    has_pack: bool


class ComparePage(Page[CompareRoute]):
    def __init__(self, hub: Hub, route: CompareRoute) -> None:
        super().__init__(hub, route)
        self._runs: dict[int, Run] = {}
        self._compared: _Compared | None = None
        self._follows_the_reading = False  # Until the user chooses, the page picks the group.
        self._wanted_case = route.case_id
        self._choices = [Choice(name, max_width=320) for name in (_("Run before"), _("Run after"))]
        self._headline = HeadlineBox(hub)
        self._identical = Banner(_("Identical replies"))
        self._unequal = Banner(_("Note"))
        self._no_pack = Banner(_("The Meaning pack"))
        self._filters = Filters([group.word for group in _GROUPS], _ALWAYS_SHOWN, wraps=True)
        self._search: SearchBox[Pair] = SearchBox(self, lambda pair: pair.case.title, self._list)
        self._table = TableView(_("Cases"), self._columns(), lambda pair: pair.case.id)
        self._table.empty_text = _("No case is in this group.")
        self._finding = FindingLine(hub, self._open_finding)
        self._sides = Sides(self._mark, self._finding)
        self._stack = QStackedWidget()
        for choice in self._choices:
            choice.activated.connect(self._compare)
        self._filters.show_counts([0] * len(_GROUPS))  # Hides the rare groups, which take room.
        self._filters.changed.connect(self._choose_group)
        self._table.selection_changed.connect(self._choose_pair)
        self._table.opened.connect(self._open_result)
        for part in (self._filters, self._table, self._sides):
            build.shortcut(part, ["G", "+"], partial(self._mark, Verdict.PASSED))
            build.shortcut(part, ["B", "-"], partial(self._mark, Verdict.FAILED))
            build.shortcut(part, ["F"], self._open_finding)
        self.setFocusProxy(self._table)
        self._arrange()

    @property
    def way_back(self) -> CompareRoute:
        if not self._comparison:
            return self.route
        pair = self._table.current()
        return CompareRoute(*_ids(self._comparison), case_id=pair.case.id if pair else None)

    @property
    def _comparison(self) -> Comparison | None:
        return self._compared.comparison if self._compared else None

    @property
    def _changes(self) -> dict[str, AnswerChange]:
        return self._compared.reading.changes if self._compared else {}

    def refresh(self) -> None:
        workspace = self.hub.workspace

        def read() -> tuple[list[Run], Run | None, Run | None]:
            runs = all_runs(workspace)
            latest = next((run for run in runs if not run.spec.recheck_of), None)
            return runs, latest, latest and run_before(workspace, latest)

        self.read(read, lambda found: self._offer_runs(*found))

    def _arrange(self) -> None:
        before, after = self._choices
        swap = button("→", self._swap, "quiet", _("Swap the runs"))
        report = button(_("Report"), self._open_report, "primary")
        more = menu_button("⋯", self._fill_menu, name=_("More actions"))
        by_priority: Grouping[Pair] = Grouping(
            _("Group by: priority"), lambda p: p.case.priority, ""
        )
        grouping = group_choice([by_tag(lambda pair: pair.case), by_priority], self._table.group_by)
        self._search.box.setFixedWidth(_SEARCH_WIDTH)
        title = label(_("Compare"), "title")
        head = column(
            row(back_button(self.hub), title, before, swap, after, STRETCH, report, more),
            self._headline,
            self._identical,
            self._unequal,
            row(self._filters, *map(build.at_top, (grouping, self._search.box)), wide=0),
            self._no_pack,
            margins=(24, 16, 24, 0),
        )
        body = column(head, self._table, spacing=0)
        body.addWidget(self._sides, 1)
        (comparison := QWidget()).setLayout(body)
        self._stack.addWidget(comparison)
        text = _("Run a suite, change your agent and run it again. You then see here what broke.")
        self._stack.addWidget(no_runs_page(self.hub, _("It takes two runs"), text))
        self._stack.setCurrentIndex(self.hub.overview.run_count < 2)
        self.setLayout(column(self._stack))

    def _offer_runs(self, runs: list[Run], latest: Run | None, previous: Run | None) -> None:
        self._stack.setCurrentIndex(len(runs) < 2)
        if len(runs) < 2:
            return
        first_time, self._runs = not self._runs, {run.id: run for run in runs}
        after = self.route.after or (latest or runs[0]).id
        other = previous or next(run for run in runs if run.id != after)
        wanted = (self.route.before or other.id, after)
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
        workspace, overview, old = self.hub.workspace, self.hub.overview, self._compared
        known = old.reading.changes if old and _ids(old.comparison) == (before.id, after.id) else {}

        def work() -> _Compared:
            comparison = compare_runs(workspace, before, after)
            by_rules = ChangeReader(comparison, most_by_pack=0).read(_FIRST_SECONDS)
            return _Compared(
                comparison,
                summarise(comparison, overview.settings.currency),
                confirming_offer(workspace, overview, comparison),
                [*set_ups_in(comparison), *identical_replies_in(comparison)],
                _Reading.of(comparison, known, by_rules),
                current_pack().is_installed(),
            )

        self.read(work, self._show, "comparison")

    def _read_on(self, compared: _Compared, reader: ChangeReader | None = None) -> None:
        """Read more of the changed answers, where that holds up no edit."""
        comparison, known = compared.comparison, compared.reading.changes

        def work() -> tuple[ChangeReader, _Reading]:
            own = reader or ChangeReader(comparison)
            return own, _Reading.of(comparison, known, own.read(_SLICE_SECONDS))

        def done(found: tuple[ChangeReader, _Reading]) -> None:
            if build.is_present(self) and self._compared is compared:
                self._compared = more = replace(compared, reading=found[1])
                self._show_reading(more.reading)
                if found[0].left:
                    self._read_on(more, found[0])

        self.hub.slow_background.do(work, done, self.hub.tell_error, "changed answers")

    def _show(self, compared: _Compared) -> None:
        old, self._compared = self._comparison, compared
        comparison = compared.comparison
        self._headline.show_details(compared.summary, compared.offer)
        self._identical.say("\n".join(compared.warnings), Tone.WARN)
        alike = partial(grade_again, self.hub, comparison.after, self, comparison.before)
        note = unequal_grading_note() if comparison.is_graded_unequally else ""
        self._unequal.say(note, Tone.WARN, (_("Grade both alike…"), alike))
        if not old or _ids(old) != _ids(comparison):
            self._follows_the_reading = True
        self._show_reading(compared.reading)
        if old:
            self.hub.free_later(old.pairs)
        self._read_on(compared)

    def _show_reading(self, reading: _Reading) -> None:
        self._headline.show_headline(reading.headline)
        if self._follows_the_reading:
            self._filters.choose(_GROUPS.index(_opening_group(reading, self._wanted_case)))
        self._filters.show_counts([len(reading.groups[group]) for group in _GROUPS])
        self._list()

    def _choose_group(self) -> None:
        self._follows_the_reading = False
        self._list()

    def _choose_pair(self) -> None:
        self._follows_the_reading = False
        self._show_pair()

    def _list(self) -> None:
        if not (compared := self._compared):
            return
        table, group = self._table, _GROUPS[self._filters.chosen]
        pairs = compared.reading.groups[group]
        lacks_pack = group is Group.UNDECIDED and not compared.has_pack
        self._no_pack.say(
            _("The Meaning pack can tell which of these are only reworded.") if lacks_pack else "",
            offer=(_("Get the Meaning pack"), partial(self.hub.go, GradersRoute())),
        )
        table.setColumnHidden(len(table.rows.columns) - 1, group not in (Group.BROKE, Group.FIXED))
        # The answers get the room that the table does not need.
        rows = max(_FEWEST_ROWS, min(len(pairs), _MOST_ROWS))
        header = table.horizontalHeader().sizeHint().height()
        table.setFixedHeight(header + rows * table.verticalHeader().defaultSectionSize())
        with QSignalBlocker(table):  # Or the sides would be built twice.
            table.show_and_select(self._search.among(pairs))
            if self._follows_the_reading and self._wanted_case in table.rows.row_of:
                table.select([self._wanted_case])
        self._show_pair()

    def _show_pair(self) -> None:
        pair = self._table.current()
        self._sides.show_pair(pair, self._changes.get(pair.case.id) if pair else None)
        if self._comparison:
            self._finding.show_for(self._comparison.after, pair.after if pair else None)

    def _open_finding(self) -> None:
        pair, comparison = self._table.current(), self._comparison
        if pair and pair.after and comparison:
            open_finding(self.hub, self, comparison.after, pair.after)

    def _mark(self, verdict: Verdict) -> None:
        """Mark the selected case's answer in the later run."""
        if (pair := self._table.current()) and pair.after and self._comparison:
            self._follows_the_reading = False
            review = toggled_review(pair.after, verdict, self._comparison.after.id)
            self.hub.edit(partial(save_review, self.hub.workspace, pair.after, review))

    def _open_result(self) -> None:
        if (pair := self._table.current()) and (comparison := self._comparison):
            if pair.after:
                self.hub.go(RunRoute(comparison.after.id, pair.after.position))
            elif pair.before:
                self.hub.go(RunRoute(comparison.before.id, pair.before.position))

    def _open_report(self) -> None:
        if comparison := self._comparison:
            subject = ReportSubject.of_run(comparison.after.id, comparison.before.id)
            self.hub.go(ReportRoute(subject))

    def _fill_menu(self, menu: QMenu) -> None:
        if not (comparison := self._comparison):
            return
        go, before, after = self.hub.go, comparison.before, comparison.after
        offer(menu, _("By priority and tag…"), lambda: self._show_breakdown(comparison))
        offer(menu, _("Compare more runs"), lambda: go(MatrixRoute((before.id, after.id))))
        offer(menu, _("History of this suite"), lambda: go(TrendRoute(after.spec.suite.id)))

    def _show_breakdown(self, comparison: Comparison) -> None:
        graded = comparison.graded_cases()
        sides = [[before for before, __ in graded], [after for __, after in graded]]
        note = _("Of the cases with a verdict in both runs. A few cases prove little.")
        show_breakdown(self.hub, self, (_("Before"), _("After")), sides, note)

    def _columns(self) -> list[TableColumn[Pair]]:
        def confirmed(pair: Pair) -> Cell:
            return Cell(pill=Pill(*found)) if (found := confirmation_label(pair)) else Cell()

        widest = [Cell(pill=Pill(_("Asked again, undecided")))]
        return [
            TableColumn(_("Question"), lambda pair: Cell(one_line(pair.case.title))),
            TableColumn(_("Priority"), lambda pair: Cell(pill=Pill(pair.case.priority)), 80),
            TableColumn(_("What changed"), lambda p: Cell(one_line(change_note(p, self._changes)))),
            TableColumn(_("Confirmed"), confirmed, 160, fits=widest),
        ]


def _opening_group(reading: _Reading, case_id: str | None) -> Group:
    """Return the group that holds the case, or else the most urgent one that has any."""
    filled = [group for group in _FIRST_SHOWN if reading.groups[group]]
    holding = (g for g in filled if any(pair.case.id == case_id for pair in reading.groups[g]))
    return next(holding, filled[0] if filled else Group.BROKE)


def _ids(comparison: Comparison) -> tuple[int, int]:
    return comparison.before.id, comparison.after.id


def _caption(run: Run, newest: Run) -> str:
    suite = "" if run.spec.suite.id == newest.spec.suite.id else run.spec.suite.name
    return dotted(run_label(run), suite, None if run.name else moment(run.started_at))
