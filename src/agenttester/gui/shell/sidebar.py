"""The sidebar. It lists as many suites and agents as fit, and has them all in two menus."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu

from agenttester.app.suites.suites import create_suite
from agenttester.domain.tone import Tone
from agenttester.gui import routes
from agenttester.gui.agent.connecting import connect_agent
from agenttester.gui.audit.service import Audits
from agenttester.gui.findings.count import OpenFindings
from agenttester.gui.hub import Hub
from agenttester.gui.routes import Route
from agenttester.gui.share.service import Sharing
from agenttester.gui.shell.places import MAIN_PAGES, agent_titles, suite_titles
from agenttester.gui.shell.sidebar_links import ICON_ROOM, SidebarLink, SuiteLink, WorkspaceLink
from agenttester.gui.suite.linking.actions import choose_file_for_new_suite
from agenttester.gui.suite.linking.service import Links
from agenttester.gui.suite.linking.status import trouble_word
from agenttester.gui.ui_state import is_sidebar_collapsed, remember_sidebar_collapsed
from agenttester.gui.widgets.build import Action, Pane, attach_menu, column, named, offer, row
from agenttester.gui.widgets.dialogs import Dialog, ask_name
from agenttester.gui.widgets.icons import IconButton
from agenttester.gui.wording import workspace_title
from agenttester.i18n import _

_WIDTH = 208
_MARGIN = 8
_ICONS: dict[Route, str] = {
    routes.OverviewRoute(): "layout-dashboard",
    routes.RunsRoute(): "play",
    routes.CompareRoute(): "git-compare",
    routes.FindingsRoute(): "flag",
    routes.ReportsRoute(): "file-text",
    routes.TryItRoute(): "message-circle",
    routes.AuditsRoute(): "users",
    routes.KnowledgeRoute(): "book-open",
    routes.SettingsRoute(): "settings",
}
# Keys for the two entries that open a menu. No page has these routes.
_SUITES, _AGENTS = routes.SuiteRoute("*"), routes.AgentRoute("*")
# The entry that is highlighted for a page whose own entry is missing or has no room.
_SHOWN_UNDER: dict[type[Route], Route] = {
    routes.WelcomeRoute: routes.OverviewRoute(),
    routes.SuiteRoute: _SUITES,
    routes.HelpersRoute: _SUITES,
    routes.AgentRoute: _AGENTS,
    routes.ShareRoute: _AGENTS,
    routes.RunRoute: routes.RunsRoute(),
    routes.ReviewRoute: routes.RunsRoute(),
    routes.ReportRoute: routes.ReportsRoute(),
    routes.TrendRoute: routes.RunsRoute(),
    routes.MatrixRoute: routes.CompareRoute(),
    routes.ChatLogsRoute: routes.KnowledgeRoute(),
    routes.SuggestionsRoute: routes.KnowledgeRoute(),
    routes.ModelsRoute: routes.SettingsRoute(),
    routes.ModelRoute: routes.SettingsRoute(),
    routes.GradersRoute: routes.SettingsRoute(),
}


class Sidebar(QFrame):
    def __init__(
        self, hub: Hub, fill_workspace_menu: Callable[[QMenu], None], ask_where_to_go: Action
    ) -> None:
        super().__init__()
        self.setObjectName("sidebar")
        self._hub = hub
        self._links: dict[Route, SidebarLink] = {}
        self._listed: object = None
        self._route = Route()
        self._collapsed = is_sidebar_collapsed()
        title = workspace_title(hub.workspace.folder)
        self._workspace = named(WorkspaceLink(title), _("Workspace"))
        attach_menu(self._workspace, fill_workspace_menu)
        toggle = IconButton("panel-left", _("Collapse or expand the sidebar"), self.toggle)
        toggle.setFixedWidth(ICON_ROOM)
        self._pane = Pane(_("Pages"))
        share = partial(hub.go, routes.ShareRoute())
        self._sharing = SidebarLink(_("Sharing is on"), share, "share-2", Tone.WARN)
        go_to = SidebarLink(_("Go to…"), ask_where_to_go, "search")
        go_to.note = QKeySequence("Ctrl+K").toString(QKeySequence.SequenceFormat.NativeText)
        self._settings = self._link(routes.SettingsRoute(), _("Settings"))
        head = row(self._workspace, toggle, spacing=0, wide=0)
        foot = (self._sharing, go_to, self._settings)
        layout = column(head, 4, self._pane, *foot, spacing=0, margins=(_MARGIN,) * 4)
        self.setLayout(layout)
        hub.service(OpenFindings).counted.connect(self._show_again)
        hub.service(Links).changed.connect(self._show_again)
        hub.service(Sharing).changed.connect(self._show_sharing)
        self._sharing.setVisible(hub.service(Sharing).active)
        self._show_width()

    def toggle(self) -> None:
        """Collapse the sidebar to its icons, or expand it again."""
        self._collapsed = not self._collapsed
        remember_sidebar_collapsed(self._collapsed)
        self._show_width()
        self.show_route(self._route)

    def show_route(self, route: Route) -> None:
        self._route, overview = route, self._hub.overview
        self._list_what_fits()
        notes: dict[Route, str] = {
            routes.SuiteRoute(id_): str(n) for id_, n in overview.case_counts.items()
        }
        notes[routes.RunsRoute()] = (
            _("running") if self._hub.live_runs else str(overview.run_count or "")
        )
        notes[routes.FindingsRoute()] = str(self._hub.service(OpenFindings).by_suite.total() or "")
        notes[routes.ReportsRoute()] = str(overview.report_count or "")
        notes[routes.AuditsRoute()] = _("running") if self._hub.service(Audits).going else ""
        for menu, titles in ((_SUITES, suite_titles(overview)), (_AGENTS, agent_titles(overview))):
            notes[menu] = "" if titles.keys() <= self._links.keys() else str(len(titles))
        troubles: dict[Route, str] = {}
        for suite_id, state in self._hub.service(Links).states.items():
            if word := trouble_word(state):
                own = routes.SuiteRoute(suite_id)
                troubles[own if own in self._links else _SUITES] = word
        notes |= troubles
        current = route if route in self._links else _SHOWN_UNDER.get(type(route))
        for target, link in self._links.items():
            link.note, link.current = notes.get(target, ""), target == current
            link.note_tone = Tone.WARN if target in troubles else Tone.MUTED
            link.setAccessibleDescription(link.note)
            link.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_route(self._route)

    def _show_again(self) -> None:
        self.show_route(self._route)

    def _show_width(self) -> None:
        self._workspace.setVisible(not self._collapsed)
        self.setFixedWidth((ICON_ROOM + 2 * _MARGIN if self._collapsed else _WIDTH) + 1)

    def _show_sharing(self) -> None:
        self._sharing.setVisible(self._hub.service(Sharing).active)
        self.show_route(self._route)

    def _spare_rows(self) -> int:
        """Return how many entries fit beside the permanent ones, if all move close together."""
        if self._collapsed:
            return 0
        head_and_foot = (3 if self._sharing.isHidden() else 4) * self._settings.sizeHint().height()
        room = self.height() - head_and_foot - 2 * _MARGIN - 4
        return max(0, room // (self.fontMetrics().height() + 10) - len(MAIN_PAGES) - 2)

    def _list_what_fits(self) -> None:
        """Give the spare rows to the suites, then to the agents, and then to the links that add."""
        suites, agents = suite_titles(self._hub.overview), agent_titles(self._hub.overview)
        spare = self._spare_rows()
        with_adding = len(suites) + len(agents) + 2 <= spare
        if len(suites) + len(agents) > spare:
            agents = {}
        kept = sorted(suites, key=lambda route: route != self._route)[:spare]
        suites = {route: title for route, title in suites.items() if route in kept}
        if self._listed != (listed := ([*suites.items()], [*agents.items()], with_adding)):
            self._listed = listed
            self._rebuild(suites, agents, with_adding=with_adding)

    def _rebuild(
        self, suites: dict[Route, str], agents: dict[Route, str], *, with_adding: bool
    ) -> None:
        self._links = {routes.SettingsRoute(): self._settings}
        overview, *pages = (self._link(route, _(title)) for route, title in MAIN_PAGES.items())

        def adding(title: str, action: Action) -> SidebarLink | None:
            return SidebarLink(title, action, tone=Tone.MUTED) if with_adding else None

        self._pane.show_items(
            overview,
            self._menu_link(_SUITES, _("Suites"), "list-checks", self._fill_suites_menu),
            *(self._link(route, title) for route, title in suites.items()),
            adding(_("+ New suite"), self._ask_for_suite),
            *pages,
            self._menu_link(_AGENTS, _("Agents"), "bot", self._fill_agents_menu),
            *(self._link(route, title) for route, title in agents.items()),
            adding(_("+ Connect an agent"), partial(connect_agent, self._hub, self)),
            margins=(0, 0, 0, 0),
            spacing=0,
        )

    def _link(self, route: Route, title: str) -> SidebarLink:
        link: SidebarLink
        if isinstance(route, routes.SuiteRoute):
            target = route.suite_id
            link = SuiteLink(title, lambda: self._hub.go(route))
            link.setAcceptDrops(True)
            link.dropped.connect(lambda ids, copy: self._take_cases(target, ids, copy))
        else:
            link = SidebarLink(title, lambda: self._hub.go(route), _ICONS.get(route, ""))
        if isinstance(route, routes.AgentRoute):  # Versions of one bot differ at the name's end.
            link.eliding = Qt.TextElideMode.ElideMiddle
        self._links[route] = link
        return link

    def _menu_link(
        self, key: Route, title: str, icon: str, fill: Callable[[QMenu], None]
    ) -> SidebarLink:
        self._links[key] = link = SidebarLink(title, icon=icon)
        attach_menu(link, fill)
        return link

    def _fill_suites_menu(self, menu: QMenu) -> None:
        self._offer_places(menu, suite_titles(self._hub.overview))
        offer(menu, _("+ New suite"), self._ask_for_suite)
        linking = partial(choose_file_for_new_suite, self._hub, self)
        offer(menu, _("New suite linked to a file…"), linking)
        offer(menu, _("Helpers"), partial(self._hub.go, routes.HelpersRoute()))

    def _fill_agents_menu(self, menu: QMenu) -> None:
        self._offer_places(menu, agent_titles(self._hub.overview))
        offer(menu, _("+ Connect an agent"), partial(connect_agent, self._hub, self))
        offer(menu, _("Share"), partial(self._hub.go, routes.ShareRoute()))

    def _offer_places(self, menu: QMenu, titles: dict[Route, str]) -> None:
        for route, title in titles.items():
            offer(menu, title, partial(self._hub.go, route))
        menu.addSeparator()

    def _take_cases(self, target: str | None, case_ids: list[str], copy: bool) -> None:
        from agenttester.gui.suite.case_actions import transfer

        if isinstance(self._route, routes.SuiteRoute) and self._route.suite_id:
            transfer(self._hub, self._route.suite_id, target, case_ids, copy=copy)

    def _ask_for_suite(self) -> None:
        hub = self._hub

        def create(dialog: Dialog, name: str) -> None:
            created = dialog.closing(lambda suite: hub.go(routes.SuiteRoute(suite.id)))
            hub.edit(lambda: create_suite(hub.workspace, name), created, dialog.refuse)

        ask_name(self, _("New suite"), _("Create"), "", create)
