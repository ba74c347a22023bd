"""A suite's page: its cases, and on further tabs what they have in common."""

from collections.abc import Iterable
from dataclasses import asdict, replace
from functools import partial

from PySide6.QtGui import QKeySequence

from agenttester.app.agents.known_names import KnownNames, known_names
from agenttester.app.runs.suite_view import SuiteView, view_of_suite
from agenttester.app.suites.editing import change_case
from agenttester.app.suites.suites import create_suite, default_suite_name, has_default_suite
from agenttester.domain.runs.run import LIVE, Run
from agenttester.domain.suites.case import Case
from agenttester.domain.suites.changes import Change, with_changes
from agenttester.domain.suites.expansion import row_ids
from agenttester.domain.tone import Tone
from agenttester.gui.hub import Hub
from agenttester.gui.page import Page, back_button
from agenttester.gui.routes import RunRoute, SuiteRoute, SuiteTab
from agenttester.gui.suite.add_menu import fill_add_menu
from agenttester.gui.suite.case_actions import CaseActions
from agenttester.gui.suite.case_pane import CasePane
from agenttester.gui.suite.case_table import CaseTableView
from agenttester.gui.suite.editing import Editing
from agenttester.gui.suite.grading_line import GradingLine
from agenttester.gui.suite.grid.painting import origin_word
from agenttester.gui.suite.linking.service import Links
from agenttester.gui.suite.linking.status import LinkBanner, LinkStatus
from agenttester.gui.suite.reuse.pending import PendingChanges, typing_topic
from agenttester.gui.suite.reuse.tab import ReuseTab
from agenttester.gui.suite.run_bar import RunBar
from agenttester.gui.suite.suite_menu import fill_suite_menu
from agenttester.gui.ui_state import are_details_open, remember_details_open
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, button, column, menu_button, row
from agenttester.gui.widgets.messages import Banner
from agenttester.gui.widgets.pills import Filters
from agenttester.gui.widgets.search import SearchBox
from agenttester.gui.widgets.text import ElidedLabel
from agenttester.gui.wording import GUIDED_SAMPLE
from agenttester.i18n import _, ngettext

_DETAILS_KEY = "Ctrl+E"
_TITLE_KEPT = 160


class SuitePage(Page[SuiteRoute]):
    def __init__(self, hub: Hub, route: SuiteRoute) -> None:
        super().__init__(hub, route)
        self._suite_id = route.suite_id or ""
        self._cases: dict[str, Case] = {}
        self._pending: PendingChanges[Case] = PendingChanges(hub)
        self._loaded = self._warned = False
        self._other_wordings: set[str] | None = None
        self._editing = Editing(hub, self._suite_id, on_page=True)
        self._title = ElidedLabel(role="title")
        self._guide = Banner(_("Note"))
        titles = [_("Cases"), _("Drafts"), _("Checks for all"), _("Variables"), _("Shared steps")]
        self._tabs = Filters(titles, always_shown=len(titles), wraps=True)
        self._reuse_tabs: dict[int, ReuseTab] = {}  # Each is built when it is first opened.
        self._search: SearchBox[Case] = SearchBox(self, _searchable, self._search_cases)
        self._table = CaseTableView(hub, route.suite_id)
        self._run_bar = RunBar(hub, route.suite_id, self._table.selected, self._is_saved)
        self._actions = CaseActions(hub, self._suite_id, self._table, self._run_bar)
        self._pane = CasePane(self._editing, self._run_bar, self._actions)
        self._details = button(_("Details"), self._toggle_details)
        self._grading = GradingLine(self._editing)
        self._splitter = build.with_pane(self._table, self._pane)
        self._body = build.stack(self._splitter)
        self._tabs.changed.connect(self._show_tab)
        self._table.selection_changed.connect(self._show_selection)
        self._table.opened.connect(self._open_details)
        self._table.edited.connect(self._take_from_table)
        self._table.added.connect(self._show_all)
        self._pane.edited.connect(self._save)
        self._links = hub.service(Links)
        self._links.hold_while(self._suite_id, self._has_refused_text)
        self.setFocusProxy(self._table)
        build.shortcut(self, ["Ctrl+R"], self._run_bar.run)
        build.shortcut(self, [_DETAILS_KEY], self._details.click)
        build.shortcut(self, ["Esc"], self.setFocus)
        self._arrange()
        self._show_details(bool(route.case_id) or are_details_open())
        self._tabs.choose(route.tab)

    @property
    def gone(self) -> bool:
        overview = self.hub.overview
        return (
            self._suite_id not in overview.suites
            if self._suite_id
            else has_default_suite(overview.suites.values())
        )

    @property
    def way_back(self) -> SuiteRoute:
        return replace(self.route, tab=SuiteTab(self._tabs.chosen))

    def refresh(self) -> None:
        suite = self.hub.overview.suites.get(self._suite_id)
        self._title.setText(suite.name if suite else default_suite_name())
        # The estimate gives way before the name does.
        self._title.ensurePolished()
        self._title.setMinimumWidth(min(self._title.sizeHint().width(), _TITLE_KEPT))
        self.read(partial(view_of_suite, self.hub.workspace, self._suite_id), self._show)
        self._grading.refresh()

    def leave(self) -> bool:
        if (self._table.commit() and not self._commit()) or self._warned:
            return True
        self._warned = True
        text = _("Your change is not saved. Correct it, or leave again to drop it.")
        self.hub.tell(text, Tone.WARN)
        return False

    def _commit(self) -> str:
        """Save what is typed in the pane and the tabs. Return why that cannot be done, or ""."""
        problems = [self._pane.commit(), *(tab.commit() for tab in self._reuse_tabs.values())]
        return next(filter(None, problems), "")

    def _has_refused_text(self) -> bool:
        editors = (self._pane.editor, *self._reuse_tabs.values()) if build.is_present(self) else ()
        return any(editor and editor.problem for editor in editors)

    def _is_saved(self) -> bool:
        """Return whether all that is typed is saved, or say why not. A run needs it saved."""
        if problem := self._commit():
            self.hub.tell(problem, Tone.WARN)
        return not problem and self._table.commit()

    def _arrange(self) -> None:
        hub, search = self.hub, self._search.box
        search.setPlaceholderText(_("Search or replace"))
        self._replace = button(_("Replace…"), lambda: self._actions.replace(search.text()), "link")
        self._replace.hide()
        search.textChanged.connect(lambda text: self._replace.setVisible(bool(text)))
        build.shortcut(search, ["Ctrl+H", "Ctrl+Shift+H"], self._replace.click)
        self._details.setCheckable(True)
        key = QKeySequence(_DETAILS_KEY).toString(QKeySequence.SequenceFormat.NativeText)
        self._details.setToolTip(build.tooltip(key))
        fill_add = partial(fill_add_menu, self._editing, self, self._start_adding)
        add = menu_button(_("Add cases") + " ▾", fill_add)
        fill_menu = partial(fill_suite_menu, hub, self.route.suite_id, self)
        more = menu_button("⋯", fill_menu, name=_("More actions"))
        head = column(
            row(
                back_button(hub),
                column(self._title, LinkStatus(hub, self._suite_id, self), spacing=0),
                STRETCH,
                self._run_bar,
            ),
            LinkBanner(hub, self._suite_id, self),
            self._guide,
            row(
                column(2, self._tabs, spacing=0),
                self._replace,
                search,
                add,
                self._details,
                more,
                wide=0,
            ),
            spacing=12,
        )
        body = column(self._body, build.rule(), self._grading, spacing=0)
        body.setStretch(0, 1)
        build.page_layout(self, head, build.panel(body))

    def _show_tab(self) -> None:
        hub, chosen = self.hub, SuiteTab(self._tabs.chosen)
        if chosen > SuiteTab.DRAFTS and not self._suite_id:  # The default suite is not there yet.
            create = partial(create_suite, hub.workspace, default_suite_name())
            hub.edit(create, lambda suite: hub.go(SuiteRoute(suite.id, tab=chosen)))
            return
        self._commit()
        if self._pane.case_in_use:
            self._table.setFocus()
        if chosen > SuiteTab.DRAFTS and chosen not in self._reuse_tabs:
            self._reuse_tabs[chosen] = tab = _new_tab(chosen, self._editing, self.route.shared)
            tab.edited.connect(lambda: self._take(()))
            self._body.addWidget(tab)
        tab_shown = self._reuse_tabs.get(chosen)
        if not tab_shown and self._body.currentIndex():
            self.refresh()  # What the cases share may have changed, which outdates their verdicts.
        self._body.setCurrentWidget(tab_shown or self._splitter)
        self.setFocusProxy(tab_shown or self._table)
        self._details.setEnabled(not tab_shown)
        self._list()
        self._show_selection()

    def _start_adding(self) -> None:
        self._show_all()
        self._table.start_adding()

    def _show_all(self) -> None:
        self._tabs.choose(SuiteTab.CASES)
        self._search.box.clear()
        self._show_tab()

    def _search_cases(self) -> None:
        if self._search.box.hasFocus() and self._tabs.chosen > SuiteTab.DRAFTS:
            self._tabs.choose(SuiteTab.CASES)
            self._show_tab()
        else:
            self._list()

    def _toggle_details(self) -> None:
        opening = self._pane.isHidden()
        if opening or self._is_saved():
            remember_details_open(opening)
            self._show_details(opening)
            (self._pane.editor if opening and self._pane.editor else self._table).setFocus()
        self._details.setChecked(not self._pane.isHidden())

    def _open_details(self) -> None:
        self._show_details(True)
        if self._pane.editor:
            self._pane.editor.setFocus()

    def _show_details(self, shown: bool) -> None:
        self._pane.setVisible(shown)
        self._details.setChecked(shown)
        self._show_selection()

    def _show(self, view: SuiteView) -> None:
        first_time = not self._loaded
        self._loaded = True
        self._cases = {case.id: case for case in view.cases}
        for id_ in self._cases.keys() & self._pending.ids:
            self._cases[id_] = self._pending.shown(self._cases[id_])
        self._table.verdicts = self._editing.verdicts = view.recent_verdicts
        self._run_bar.show_suite(
            view.last_failures, view.last_run.spec.agent.id if view.last_run else None
        )
        self._run_bar.show_cases(self._cases.values())
        self._editing.agent = agent = self._run_bar.agent
        self._list()
        wanted = self.route.case_id if first_time else None
        if wanted and wanted not in self._cases:  # Another case must not be edited in its place.
            self.hub.tell(_("That case is no longer in this suite."), Tone.WARN)
        elif wanted:
            self._table.select([wanted])
        elif first_time:
            self._table.begin()
        if first_time and self._tabs.chosen:
            self._show_tab()
            self.setFocus()
        else:
            self._show_selection()
        if agent:
            self.read(
                partial(known_names, self.hub.workspace, agent), self._set_known_names, "names"
            )
        self._show_note(view.last_run, view.left_in_last_run, view.staleness)

    def _show_note(self, last_run: Run | None, n: int, staleness: str) -> None:
        suite = self.hub.overview.suites.get(self._suite_id)
        if last_run and n:
            unfinished = ngettext(
                "The last run has {n} case left. Resuming it does not pay for the others again.",
                "The last run has {n} cases left. Resuming it does not pay for the others again.",
                n,
            )
            live = last_run.status in LIVE
            text = _("A run of this suite is under way.") if live else unfinished.format(n=n)
            show = (_("Show the run"), partial(self.hub.go, RunRoute(last_run.id)))
            self._guide.say(text, Tone.ACCENT if live else Tone.WARN, show)
        elif suite and suite.sample_for == GUIDED_SAMPLE and not last_run:
            self._guide.say(
                _(
                    "This is a sample: a small shop agent that runs on this computer. Run the "
                    "cases on version 1, then on version 2, and see what broke."
                )
            )
        else:
            self._guide.say(staleness)

    def _set_known_names(self, names: KnownNames) -> None:
        self._editing.known = {kind: sorted(each) for kind, each in asdict(names).items()}
        if self._pane.editor:
            self._pane.editor.refresh()

    def _list(self) -> None:
        found = self._search.among(self._cases.values())
        drafts = self._count(found)
        if self._tabs.chosen == SuiteTab.DRAFTS and not self._search.box.text():
            empty = _("No drafts. A case that you mark as a draft is left out of runs.")
        elif self._cases:
            empty = _("No case matches.")
        else:
            empty = _("No questions yet. Type or paste some in the row above, or drop a file here.")
        self._table.empty_text = empty
        listed = drafts if self._tabs.chosen == SuiteTab.DRAFTS else found
        if len(listed) < len(self._cases) and (typed_in := self._pane.case_in_use):
            kept = {typed_in, *(case.id for case in listed)}
            listed = [case for case in self._cases.values() if case.id in kept]
        self._table.show_items(listed)

    def _count(self, found: list[Case]) -> list[Case]:
        """Show the numbers on the tabs, and return the drafts among the cases found."""
        drafts = [case for case in found if case.draft]
        suite = self._editing.suite
        listed = (found, drafts, suite.checks, suite.variables, suite.shared_steps)
        self._tabs.show_counts([len(each) for each in listed])
        return drafts

    def _show_selection(self) -> None:
        self._other_wordings = None
        self._pane.show_cases([] if self._pane.isHidden() else self._table.selected())
        if tab := self._reuse_tabs.get(self._tabs.chosen):
            tab.refresh(self._cases.values())

    def _take(self, cases: Iterable[Case]) -> None:
        self._cases |= {case.id: case for case in cases}
        self._run_bar.show_cases(self._cases.values())
        self._count(self._search.among(self._cases.values()))

    def _take_from_table(self, cases: list[Case]) -> None:
        self._take(cases)
        self._show_selection()

    def _save(self, before: Case, after: Case) -> None:
        old = self._cases.get(after.id, before)
        case = with_changes(old, [(before, after)])
        if (old.steps, old.data) != (case.steps, case.data):
            self._table.outdate_verdicts(case.id)
            same = {tuple(each.items()) for each in old.data} if old.steps == case.steps else ()
            for id_, each in zip(row_ids(case, self._editing.suite), case.data, strict=True):
                if tuple(each.items()) not in same:
                    self._table.outdate_verdicts(id_)
        # The row stays, even if it no longer matches the search, while it is being edited.
        self._table.show_item(case)
        self._take([case])
        self._say_if_duplicate(case)
        topic = typing_topic(self, f"{self._suite_id}/{case.id}")

        def store(change: Change[Case]) -> None:
            self._links.guard_typed(self._suite_id, [change])
            change_case(self.hub.workspace, self._suite_id, change, topic)

        self._pending.save((before, after), store)

    def _say_if_duplicate(self, case: Case) -> None:
        editor = self._pane.editor

        def say(wordings: set[str]) -> None:
            if editor and editor is self._pane.editor:
                self._other_wordings = wordings
                editor.say_if_duplicate(editor.case.wording in wordings)

        if self._other_wordings is None:
            others = list(self._cases.values())
            self.read(lambda: {c.wording for c in others if c.id != case.id}, say, "wordings")
        else:
            say(self._other_wordings)


def _new_tab(tab: SuiteTab, editing: Editing, shared: str) -> ReuseTab:
    from agenttester.gui.suite.reuse.checks_tab import ChecksTab
    from agenttester.gui.suite.reuse.shared_tab import SharedTab
    from agenttester.gui.suite.reuse.variables_tab import VariablesTab

    if tab is SuiteTab.SHARED:
        return SharedTab(editing, shared)
    return ChecksTab(editing) if tab is SuiteTab.CHECKS else VariablesTab(editing)


def _searchable(case: Case) -> str:
    steps = (text for step in case.steps for text in (step.text, step.expected))
    checks = (check.settings for step in case.steps for check in step.checks)
    checked = (str(value) for settings in checks for value in settings.values())
    values = (value for each in case.data for value in each.values())
    return "\n".join(
        (case.name, case.priority, origin_word(case), *case.tags, *steps, *checked, *values)
    )
