"""The Findings page: what is to be fixed, by suite and agent."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton

from agenttester.app.findings.bug_report import bug_report
from agenttester.app.findings.listing import ListedFinding, list_findings
from agenttester.domain.errors import RefusedError
from agenttester.domain.findings.finding import Severity, State, Status
from agenttester.domain.tone import Tone
from agenttester.gui.findings.actions import ListActions
from agenttester.gui.findings.board import BoardView, Wanted, board_title
from agenttester.gui.findings.case_pane import CasePane
from agenttester.gui.findings.count import OpenFindings
from agenttester.gui.findings.saving import Saver
from agenttester.gui.hub import Hub
from agenttester.gui.page import Page, back_button
from agenttester.gui.routes import FindingsRoute, RunsRoute
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, Pane, button, column, label, row
from agenttester.gui.widgets.choice import Choice
from agenttester.gui.widgets.in_place import InPlaceText
from agenttester.gui.widgets.messages import Banner, empty_page
from agenttester.gui.widgets.pills import Filters
from agenttester.gui.widgets.tab_order import move_focus
from agenttester.gui.widgets.text import ElidedLabel
from agenttester.i18n import N_, _, ngettext
from agenttester.reports.labels.common import dotted

_FILTERS: dict[str, Wanted] = {
    N_("To fix"): lambda each: each.needs_work,
    N_("Fixed"): lambda each: each.state is State.FIXED and not each.finding.hidden,
    N_("Back again"): lambda each: each.state is State.BACK and not each.finding.hidden,
    N_("Will not be fixed"): lambda each: each.finding.status is Status.WONT_FIX,
    N_("Left out"): lambda each: each.finding.hidden,
}
_MOST_BOARDS = 3  # The others are one click away, since their cards would take long to make.
_PANE_WIDTH = 420


class FindingsPage(Page[FindingsRoute]):
    def __init__(self, hub: Hub, route: FindingsRoute) -> None:
        super().__init__(hub, route)
        self._listed: list[ListedFinding] | None = None
        self._boards: dict[str, BoardView] = {}
        self._current = (route.finding_id, route.case_id)
        self._warned: object = None  # The unsaved changes that last kept the user from leaving.
        self._saver = Saver(hub, self._show_error)
        self._actions = ListActions(hub, self._commit)
        self._summary = build.named(ElidedLabel(tone=Tone.MUTED), _("Summary"))
        self._unsaved = Banner(_("Problem"))
        self._filters = Filters([_(title) for title in _FILTERS], always_shown=2)
        self._board = Choice(_("Suite and agent"), max_width=360)
        self._list, self._case = Pane(_("Findings")), CasePane(hub)
        self._column = column(spacing=24)
        self._others = build.panel(column())
        self._nothing = build.hint()
        self._filters.changed.connect(self._choose)
        self._board.activated.connect(self._choose)
        build.shortcut(self._case, ["Esc"], self._return_to_the_card)
        self._arrange()

    def _arrange(self) -> None:
        self._list.show_items(self._nothing, self._column, self._others, margins=(24, 16, 16, 16))
        self._list.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # A click beside a text saves it.
        self.setFocusProxy(self._list)
        text = _(
            "When cases fail, those that share a cause are listed here as one finding. "
            "To add any other answer, select it in a run and press F."
        )
        to_runs = button(_("Go to the runs"), partial(self.hub.go, RunsRoute()), "primary")
        panes = build.with_pane(self._list, self._case)
        panes.setSizes([1, _PANE_WIDTH])
        waiting = empty_page("", _("Looking for what the failures have in common…"))
        self._body = build.stack(waiting, empty_page(_("No findings"), text, to_runs), panes)
        self._tools = build.panel(row(self._filters, STRETCH, self._board))
        title = label(_("Findings"), "title")
        top = row(back_button(self.hub), title, self._summary, STRETCH, self._actions)
        head = column(top, self._actions.note, self._unsaved, self._tools)
        build.page_layout(self, head, self._body)
        for widget in (self._actions, self._tools):
            widget.hide()

    @property
    def way_back(self) -> FindingsRoute:
        return FindingsRoute(*self._current)

    def refresh(self) -> None:
        self.read(partial(list_findings, self.hub.workspace), self._show_loaded)

    def leave(self) -> bool:
        # A right answer that the store refused is tried again, and would look saved meanwhile.
        retried = self._case.refused_text
        self._commit()
        refused = [each for each in self.findChildren(InPlaceText) if each.is_changed]
        texts = {retried, *(each.text() for each in refused)} - {""}
        unsaved = self._unsaved.isVisible(), texts
        if any(unsaved) and unsaved != self._warned:
            self._warned = unsaved
            self.hub.tell(_("A change is not saved. If you leave again, it is lost."), Tone.WARN)
            if refused:
                refused[0].setFocus()
                self._list.ensureWidgetVisible(refused[0])
            return False
        return True

    def _commit(self) -> None:
        self._case.commit()
        for board in self._boards.values():
            board.cards.commit()

    def _show_loaded(self, listed: list[ListedFinding]) -> None:
        first, self._listed = self._listed is None, listed
        counts = Counter(each.suite_id for each in listed if each.needs_work)
        self.hub.service(OpenFindings).show(counts)
        boards = {each.board_id: each for each in listed}
        titles = {key: board_title(self.hub.overview, each) for key, each in boards.items()}
        self._board.offer([("", _("All suites and agents")), *titles.items()])
        self._board.setVisible(len(boards) > 1)
        asked = next((each for each in listed if first and each.id == self.route.finding_id), None)
        if asked:
            self._filters.choose([wanted(asked) for wanted in _FILTERS.values()].index(True))
            self._board.choose(asked.board_id if len(boards) > _MOST_BOARDS else "")
        self._show()
        if asked:
            self._boards[asked.board_id].cards.go_to(asked.finding.id)

    def _choose(self) -> None:
        self._commit()
        if self._list.isAncestorOf(self.focusWidget()):  # Or its card would stay listed.
            self._list.setFocus()
        self._show()
        self._list.verticalScrollBar().setValue(0)

    def _show(self) -> None:
        chosen = [each for each in self._listed or () if self._board.value in ("", each.board_id)]
        filters = list(_FILTERS.values())
        wanted = filters[self._filters.chosen]
        shown = list(filter(wanted, chosen))
        self._filters.show_counts([sum(map(each, chosen)) for each in filters])
        self._summary.setText(_summary(chosen))
        self._show_boards(chosen, wanted)
        self._actions.offer_for(shown, self._listed or ())
        has_any = bool(self._listed or self._boards)
        self._body.setCurrentIndex(2 if has_any else 1)
        for widget in (self._actions, self._tools):
            widget.setVisible(has_any)
        nothing = _(
            "No finding is open. An answer without a verdict makes none until you review it."
        )
        nothing = _("No finding is in this group.") if self._filters.chosen else nothing
        build.say(self._nothing, "" if self._boards else nothing)
        self._show_current_case()

    def _show_boards(self, listed: Sequence[ListedFinding], wanted: Wanted) -> None:
        by_board = defaultdict(list)
        for each in listed:
            by_board[each.board_id].append(each)
        filled = [key for key, own in by_board.items() if any(map(wanted, own))]
        in_use = [key for key, board in self._boards.items() if board.cards.in_use]
        opened = list(dict.fromkeys([*filled[:_MOST_BOARDS], *in_use]))
        for key in self._boards.keys() - opened:
            self._column.removeWidget(self._boards[key])
            build.discard(self._boards.pop(key), self)
        for place, key in enumerate(opened):
            own = by_board[key]
            if key not in self._boards:
                self._boards[key] = board = BoardView(self.hub, own[0], self._saver, self._list)
                board.case_chosen.connect(self._choose_case)
                board.bug_report_wanted.connect(self._copy_bug_report)
                self._column.insertWidget(place, board)
                board.show()
            self._boards[key].show_board(own, wanted)
        links = (self._link_to(by_board[key], wanted) for key in filled if key not in opened)
        self._others = build.replace_widget(self._others, build.panel(column(*links)))

    def _link_to(self, listed: Sequence[ListedFinding], wanted: Wanted) -> QPushButton:
        def choose() -> None:
            self._board.choose(listed[0].board_id)
            self._choose()

        title = board_title(self.hub.overview, listed[0])
        return button(f"{title} ({sum(map(wanted, listed))})", choose, "link")

    def _shown(self) -> list[ListedFinding]:
        boards = sorted(self._boards.values(), key=self._column.indexOf)
        return [board.listed(finding) for board in boards for finding in board.cards.shown]

    def _show_current_case(self) -> None:
        if self._case.is_typing:
            return
        shown, (finding_id, key) = self._shown(), self._current
        self._case.setVisible(bool(shown))
        if shown:
            self._show_case(next((each for each in shown if each.id == finding_id), shown[0]), key)

    def _choose_case(self, listed: ListedFinding, key: str, by_link: bool) -> None:
        if by_link or listed.id != self._current[0]:
            self._show_case(listed, key)
        if by_link:
            move_focus(self._case, forward=True)

    def _show_case(self, listed: ListedFinding, key: str) -> None:
        cases = listed.finding.occurrences
        if case := next((each for each in cases if each.key == key), cases[0] if cases else None):
            self._current = (listed.id, case.key)
            self._case.show_case(listed, case)

    def _return_to_the_card(self) -> None:
        for listed in self._shown():
            if listed.id == self._current[0]:
                self._boards[listed.board_id].cards.go_to(listed.finding.id)

    def _copy_bug_report(self, listed: ListedFinding) -> None:
        hub = self.hub

        def copy(text: str) -> None:
            QApplication.clipboard().setText(text)
            hub.tell(_("The bug report is on the clipboard."))

        hub.in_background(partial(bug_report, hub.workspace, listed), copy)

    def _show_error(self, error: RefusedError | None) -> None:
        if build.is_present(self):
            self._unsaved.say(str(error or ""), Tone.BAD, (_("Try again"), self._saver.try_again))
        elif error:
            self.hub.tell_error(error)


def _summary(listed: Sequence[ListedFinding]) -> str:
    n = sum(each.needs_work and each.finding.severity is Severity.CRITICAL for each in listed)
    critical = ngettext("{n} critical finding", "{n} critical findings", n).format(n=n)
    return dotted(critical if n else "", _("Click any text to change it") if listed else "")
