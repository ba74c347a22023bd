"""What the desktop expects of any program."""

import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QFileDialog, QSystemTrayIcon

from agenttester import diagnostics
from agenttester.app.suites.suites import has_default_suite
from agenttester.app.workspace.preferences import default_workspace
from agenttester.gui.settings.language import apply_language
from agenttester.gui.shell.error_handler import ErrorHandler
from agenttester.gui.shell.single_instance import SingleInstance
from agenttester.gui.suite.grid.view import LAST_RUNS
from agenttester.gui.widgets.dialogs import ask_where_to_save

SECRET = "-".join(("FAKE", "key", "4711"))


def fail():
    raise ValueError(SECRET)


def menu_entry(user, title):
    return next(a for a in user.window.menuBar().findChildren(QAction) if a.text() == title)


def test_the_size_and_the_columns_are_remembered(connected):
    connected.pastes("Hello")
    connected.window.resize(1010, 610)
    connected.table().horizontalHeader().resizeSection(LAST_RUNS, 171)
    connected.closes_window()
    connected.opens_window(resized=False)
    assert (connected.window.height(), connected.table().columnWidth(LAST_RUNS)) == (610, 171)


def test_the_menus_have_the_usual_keys_and_roles(connected):
    connected.pastes("Hello")
    connected.presses("Ctrl+,")
    assert connected.all("Appearance")
    connected.presses("Ctrl+Z", connected.window)
    connected.presses("Ctrl+2", connected.window)
    assert "No runs yet" in connected.sees()
    assert connected.hub.overview.suites == {}
    roles = [
        menu_entry(connected, t).menuRole().name for t in ("Settings", "Quit", "About AgentTester")
    ]
    assert roles == ["PreferencesRole", "QuitRole", "AboutRole"]
    menu_entry(connected, "About AgentTester").trigger()
    connected.settles()
    connected.clicks("Third-party notices")
    assert "LESSER GENERAL PUBLIC" in connected.finds("Third-party notices").toPlainText()


def test_the_file_menu_imports_a_folder(user, tmp_path, monkeypatch):
    (folder := tmp_path / "Shop tests").mkdir()
    (folder / "ship.convo.txt").write_text("Shipping\n\n#me\nHow much?\n\n#bot\n$5\n")
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(folder))
    menu_entry(user, "Import a folder…").trigger()
    user.settles()
    user.clicks("Import")
    assert user.rows("Question") == ["Shipping"]


@pytest.mark.parametrize("where", ["window", "background", "thread"])
def test_an_unexpected_error_is_shown_and_logged_without_its_message(connected, where):
    connected.pastes("Hello")
    with closing(ErrorHandler(connected.window)):
        if where == "window":
            connected.hub.changed.connect(fail)
            connected.hub.changed.emit()
        elif where == "background":
            connected.hub.edit(fail)
        else:
            threading.Thread(target=fail).start()
        connected.waits_until(lambda: connected.all("Copy diagnostics"))
        connected.clicks("Copy diagnostics")
    copied = QApplication.clipboard().text()
    assert "ValueError" in copied
    assert "test_desktop.py" in copied
    assert copied in (log := diagnostics.log_file().read_text(encoding="utf-8"))
    assert SECRET not in log
    assert sys.prefix not in log
    connected.clicks("Close")
    assert connected.rows("Question") == ["Hello"]


def test_the_log_is_rotated(monkeypatch):
    monkeypatch.setattr(diagnostics, "_LOG_BYTES", 300)
    for _ in range(30):
        diagnostics.record(ValueError())
    assert len(list(diagnostics.log_file().parent.iterdir())) == 4


def test_a_second_start_hands_its_workspace_to_the_first(user, tmp_path):
    with closing(SingleInstance()) as first:
        assert not first.hands_over(None)
        first.started_again.connect(user.window.come_forward)
        command = [sys.executable, "-m", "agenttester", "--workspace", tmp_path / "Клиент 二"]
        with subprocess.Popen(command) as second:
            try:
                user.waits_until(lambda: second.poll() is not None, seconds=90)
            finally:
                second.kill()
    assert (second.returncode, user.hub.workspace.name) == (0, "Клиент 二")


def test_a_second_start_leaves_the_workspace_of_an_open_dialog(user, tmp_path):
    user.clicks("Connect my agent")
    user.window.come_forward(tmp_path / "Other")
    user.clicks("Cancel")
    assert user.hub.workspace.name == "Client"
    assert "“Other” was not opened" in user.sees()


def test_an_export_keeps_the_typed_name_and_the_next_starts_beside_it(user, tmp_path, monkeypatch):
    folder, proposals = tmp_path / "Отчёты, 二", []
    folder.mkdir()
    typed = iter(["baseline.json", "plain"])

    def choose(_parent, _title, proposal, _kinds):
        proposals.append(Path(proposal))
        return str(folder / next(typed)), ""

    monkeypatch.setattr(QFileDialog, "getSaveFileName", choose)
    saved = [ask_where_to_save(user.window, "Export", "A/B", ".run.json") for __ in range(2)]
    assert saved == [folder / "baseline.json", folder / "plain.run.json"]
    assert proposals[0].is_relative_to(Path.home())
    assert proposals[1] == folder / "A B.run.json"


def test_the_first_workspace_is_named_in_the_language_of_the_window(user):
    user.window.come_forward(default_workspace())
    user.settles()
    user.clicks("Settings")
    try:
        user.chooses("Language", "Deutsch")
        assert user.window.windowTitle() == "Mein Arbeitsbereich – AgentTester"
        assert user.finds("Arbeitsbereich").title == "Mein Arbeitsbereich"
    finally:
        apply_language("en")


def test_a_run_that_ends_in_the_background_notifies(connected, monkeypatch):
    shown = []
    monkeypatch.setattr(QSystemTrayIcon, "isSystemTrayAvailable", lambda: True)
    monkeypatch.setattr(QSystemTrayIcon, "show", lambda _: None)
    monkeypatch.setattr(QSystemTrayIcon, "showMessage", lambda _, *words, **__: shown.append(words))
    connected.pastes("Hello")
    for active in (True, False):
        monkeypatch.setattr(connected.window.view, "isActiveWindow", lambda active=active: active)
        connected.clicks("Quick questions")
        connected.clicks("Run 1 case")
        connected.waits_for_run()
    assert shown == [("Quick questions", "Finished · 1 answered")]


def test_the_language_changes_at_once_and_the_default_suite_stays(connected):
    connected.pastes("Hello")
    connected.clicks("Settings")
    try:
        connected.chooses("Language", "Deutsch")
        assert connected.all("Einstellungen")
        assert QLocale().dayName(1) == "Montag"
        assert QApplication.translate("QPlatformTheme", "Cancel") == "Abbrechen"
        assert has_default_suite(connected.hub.overview.suites.values())
    finally:
        apply_language("en")
