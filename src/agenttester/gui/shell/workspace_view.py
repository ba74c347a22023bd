"""The view of one open workspace: the sidebar and the current page."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData, Qt, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMenu, QWidget

from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.runs.run import Run, RunStatus
from agenttester.gui import routes
from agenttester.gui.agent.connecting import confirm_chat
from agenttester.gui.hub import Hub
from agenttester.gui.page import Page
from agenttester.gui.run.variables import offer_to_define
from agenttester.gui.run.weekly import WeeklyRuns
from agenttester.gui.shell.navigation import page_class, preload
from agenttester.gui.shell.notifications import Notifier
from agenttester.gui.shell.sidebar import Sidebar
from agenttester.gui.shell.trail import BACK, Trail
from agenttester.gui.suite.linking.actions import choose_file_for_new_suite
from agenttester.gui.ui_state import remember_suite, remembered_suite
from agenttester.gui.widgets.build import Action, discard, row
from agenttester.gui.widgets.dialogs import confirm
from agenttester.gui.widgets.messages import Toast
from agenttester.gui.widgets.tab_order import move_focus
from agenttester.i18n import _

_PRELOAD_MS = 1500  # Once the first page has been read.


class WorkspaceView(QWidget):
    def __init__(
        self, workspace: Workspace, sample_pace: float, fill_workspace_menu: Callable[[QMenu], None]
    ) -> None:
        super().__init__()
        self.hub = hub = Hub(workspace, sample_pace, self)
        self._trail = Trail()
        self._new_sidebar = partial(Sidebar, hub, fill_workspace_menu, self.ask_where_to_go)
        self._sidebar = self._new_sidebar()
        self.page: Page[Any] = Page(hub, routes.Route())
        self._layout = row(self._sidebar, self.page, spacing=0, wide=1)
        self.setLayout(self._layout)
        self._toast = self._new_toast()
        self.addActions([hub.undo_action, hub.redo_action])
        self.setAcceptDrops(True)
        hub.route_requested.connect(self._go)
        hub.back_requested.connect(self._go_back)
        hub.changed.connect(self._refresh)
        hub.language_changed.connect(self._retranslate)
        hub.warning.connect(self._warn)
        hub.checks_idle.connect(self._tell_of_idle_checks)
        hub.graders_wanted.connect(self._offer_graders)
        hub.names_undefined.connect(partial(offer_to_define, hub, self))
        hub.chat_unconfirmed.connect(partial(confirm_chat, hub, self))
        hub.service(WeeklyRuns)
        Notifier(hub, self)
        self._go(self._first_route(workspace.history.latest()))
        QTimer.singleShot(_PRELOAD_MS, self, partial(preload, hub))

    @property
    def _open_suite_id(self) -> str | None:
        route = self.page.route
        return route.suite_id if isinstance(route, routes.SuiteRoute) else None

    def close_workspace(self) -> None:
        remember_suite(self.hub.workspace.folder, self._open_suite_id)
        self.hub.close()

    def choose_files(self) -> None:
        from agenttester.gui.suite.importing import choose_files

        choose_files(self.hub, self._open_suite_id, self)

    def choose_folder(self) -> None:
        from agenttester.gui.suite.importing import choose_folder

        choose_folder(self.hub, self._open_suite_id, self)

    def link_new_suite(self) -> None:
        choose_file_for_new_suite(self.hub, self)

    def ask_where_to_go(self) -> None:
        from agenttester.gui.shell.go_to import GoToDialog

        GoToDialog(self.hub, self).open()

    def step(self, direction: int) -> None:
        """Go back or forward by one page, if there is one."""
        overview = self.hub.overview
        self._trail.visit(self.page.way_back)
        leaving = self._trail.leads(direction, overview) and self.page.leave()
        if leaving and (route := self._trail.step(direction, overview)):
            self._toast.hide()
            self._show(route)

    def toggle_sidebar(self) -> None:
        self._sidebar.toggle()

    def focusNextPrevChild(self, forward: bool) -> bool:
        return move_focus(self, forward=forward)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(_files_in(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        from agenttester.formats.run_file import is_run_file
        from agenttester.gui.run.run_files import import_run_files
        from agenttester.gui.suite.importing import ImportDialog

        files = _files_in(event.mimeData())
        if all(map(is_run_file, files)):
            import_run_files(self.hub, files)
        elif not self.page.take_files(files):
            ImportDialog(self.hub, self._open_suite_id, files, self).open()
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def _first_route(self, last_run: Run | None) -> routes.Route:
        if last_run and last_run.status is RunStatus.INTERRUPTED:
            return routes.RunRoute(last_run.id)
        left_open = remembered_suite(self.hub.workspace.folder)
        for suite_id in (left_open, last_run.spec.suite.id if last_run else ""):
            if suite_id in self.hub.overview.suites:
                return routes.SuiteRoute(suite_id)
        return self._home()

    def _warn(self, text: str, go_ahead: Action) -> None:
        confirm(self, _("Test a live agent?"), text, _("Run"), go_ahead)

    def _tell_of_idle_checks(self, text: str, go_ahead: Action) -> None:
        confirm(self, _("Not everything can be checked"), text, _("Run"), go_ahead)

    def _offer_graders(self, run: Action) -> None:
        from agenttester.gui.graders.meaning_pack import offer_graders

        offer_graders(self.hub, self, run)

    def _home(self) -> routes.Route:
        overview = self.hub.overview
        if overview.empty:
            return routes.WelcomeRoute()
        return routes.SuiteRoute(next(iter(overview.suites), None))

    def _go_back(self) -> None:
        if self._trail.leads(BACK, self.hub.overview):
            self.step(BACK)
        else:
            self._go(routes.OverviewRoute())

    def _go(self, route: routes.Route) -> None:
        if self.page.leave():
            self._trail.visit(self.page.way_back)
            self._toast.hide()
            self._show(route)

    def _show(self, route: routes.Route) -> None:
        if route == routes.OverviewRoute() and self.hub.overview.empty:
            route = routes.WelcomeRoute()
        old, self.page = self.page, page_class(type(route))(self.hub, route)
        self._layout.replaceWidget(old, self.page)
        discard(old, self)
        self._trail.visit(route)
        self._sidebar.show_route(route)
        self._toast.raise_()
        self.page.refresh()
        self.page.setFocus()

    def _retranslate(self) -> None:
        sidebar, toast = self._sidebar, self._toast
        self._sidebar, self._toast = self._new_sidebar(), self._new_toast()
        self._layout.replaceWidget(sidebar, self._sidebar)
        for old in (sidebar, toast):
            discard(old, self)
        self._go(self.page.route)
        self.hub.refresh()

    def _new_toast(self) -> Toast:
        toast = Toast(self, self.hub.undo)
        self.hub.notice.connect(toast.say)
        self.hub.saved.connect(toast.offer_file)
        self.hub.edited.connect(toast.withdraw_undo)
        return toast

    def _refresh(self) -> None:
        if self.page.gone:
            self._show(self._home())
        else:
            self.page.refresh()
        self._sidebar.show_route(self.page.route)


def _files_in(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
