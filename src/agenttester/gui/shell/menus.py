"""The menu bar, with each system's standard shortcuts and the macOS menu roles."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QMainWindow, QMenu

from agenttester.gui import routes
from agenttester.gui.settings.about import show_about
from agenttester.gui.shell.places import MAIN_PAGES
from agenttester.gui.shell.trail import BACK, FORWARD
from agenttester.gui.shell.workspace_view import WorkspaceView
from agenttester.gui.widgets.build import Action, offer, refill_when_shown
from agenttester.gui.widgets.search import SEARCH_BOX
from agenttester.i18n import _

_Key = QKeySequence.StandardKey
_Role = QAction.MenuRole


def fill_menu_bar(
    window: QMainWindow,
    view: WorkspaceView | None,
    *,
    new_workspace: Action,
    open_workspace: Action,
    fill_workspace_menu: Callable[[QMenu], None],
) -> None:
    bar = window.menuBar()
    for old in bar.findChildren(QMenu):
        old.deleteLater()
    bar.clear()
    file = bar.addMenu(_("&File"))
    _add(file, _("New workspace…"), new_workspace, _Key.New)
    _add(file, _("Open a workspace folder…"), open_workspace, _Key.Open)
    workspaces = file.addMenu(_("Workspaces"))
    refill_when_shown(workspaces, fill_workspace_menu)
    if view:
        _add(file, _("Import…"), view.choose_files, "Ctrl+I")
        _add(file, _("Import a folder…"), view.choose_folder)
        _add(file, _("New suite linked to a file…"), view.link_new_suite)
        file.addSeparator()
        settings = partial(view.hub.go, routes.SettingsRoute())
        _add(file, _("Settings"), settings, "Ctrl+,", _Role.PreferencesRole)
        _fill_edit_menu(bar.addMenu(_("&Edit")), view)
        _fill_go_menu(bar.addMenu(_("&Go")), view)
    file.addSeparator()
    _add(file, _("Close the window"), window.close, "Ctrl+W")
    _add(file, _("Quit"), window.close, "Ctrl+Q", _Role.QuitRole)
    help_ = bar.addMenu(_("&Help"))
    _add(help_, _("Manual"), partial(_show_manual, window), _Key.HelpContents)
    _add(help_, _("About AgentTester"), partial(show_about, window), role=_Role.AboutRole)


def _show_manual(window: QMainWindow) -> None:
    from agenttester.gui.shell.manual import show_manual

    show_manual(window)


def _fill_edit_menu(menu: QMenu, view: WorkspaceView) -> None:
    menu.addActions([view.hub.undo_action, view.hub.redo_action])
    menu.addSeparator()
    for title, action, key in (
        (_("Cut"), partial(_call_focused_widget, "cut"), _Key.Cut),
        (_("Copy"), partial(_call_focused_widget, "copy"), _Key.Copy),
        (_("Paste"), partial(_call_focused_widget, "paste"), _Key.Paste),
        (_("Select all"), partial(_call_focused_widget, "selectAll"), _Key.SelectAll),
        (_("Search"), partial(_focus_search_box, view), _Key.Find),
    ):
        # The menu only shows these keys: fields and pages handle them.
        _add(menu, title, action, key).setShortcutContext(Qt.ShortcutContext.WidgetShortcut)


def _fill_go_menu(menu: QMenu, view: WorkspaceView) -> None:
    _add(menu, _("Go back"), partial(view.step, BACK), _Key.Back)
    _add(menu, _("Go forward"), partial(view.step, FORWARD), _Key.Forward)
    _add(menu, _("Go to…"), view.ask_where_to_go, "Ctrl+K")
    menu.addSeparator()
    for number, (route, title) in enumerate(MAIN_PAGES.items(), 1):
        _add(menu, _(title), partial(view.hub.go, route), f"Ctrl+{number}")
    _add(menu, _("Helpers"), partial(view.hub.go, routes.HelpersRoute()))
    _add(menu, _("Share"), partial(view.hub.go, routes.ShareRoute()))
    menu.addSeparator()
    _add(menu, _("Collapse or expand the sidebar"), view.toggle_sidebar, "Ctrl+B")


def _add(
    menu: QMenu, title: str, action: Action, key: _Key | str = "", role: _Role = _Role.NoRole
) -> QAction:
    entry = offer(menu, title, action)
    entry.setMenuRole(role)  # Otherwise macOS guesses the role from English titles.
    entry.setShortcuts(key if isinstance(key, _Key) else [QKeySequence(key)])
    return entry


def _call_focused_widget(method: str) -> None:
    if act := getattr(QApplication.focusWidget(), method, None):
        act()


def _focus_search_box(view: WorkspaceView) -> None:
    if boxes := [box for box in view.page.findChildren(QLineEdit, SEARCH_BOX) if box.isVisible()]:
        boxes[0].setFocus()
