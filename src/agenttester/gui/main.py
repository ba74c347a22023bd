"""Starts Qt and opens the window."""

import signal
import sys
from contextlib import closing
from pathlib import Path

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from agenttester import __version__
from agenttester.app.workspace.preferences import Preferences, default_workspace, known_workspaces
from agenttester.gui.settings.language import apply_language
from agenttester.gui.shell.error_handler import ErrorHandler
from agenttester.gui.shell.garbage_collection import collect_on_this_thread
from agenttester.gui.shell.single_instance import SingleInstance
from agenttester.gui.shell.window import Window
from agenttester.gui.theme import apply_theme
from agenttester.paths import resource

# The sample takes about as long as a quick real agent, so that a newcomer sees a live run.
_SAMPLE_PACE = 0.6
# While another thread is busy, the window waits this long for Python's lock after each call
# into Qt. With the default of 5 ms, painting a table would stall for a fifth of a second.
_THREAD_SWITCH_SECONDS = 0.0002


def open_window(folder: Path | None) -> int:
    application = QApplication(sys.argv[:1])
    application.setApplicationName("AgentTester")
    application.setApplicationVersion(__version__)
    application.setWindowIcon(QIcon(str(resource("icons", "agenttester.svg"))))
    instance = SingleInstance()
    if instance.hands_over(folder):
        return 0
    apply_language(Preferences.load().language)
    application.setStyle("Fusion")
    collect_on_this_thread(application)
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    apply_theme(Preferences.load().appearance)
    application.styleHints().colorSchemeChanged.connect(
        lambda: apply_theme(Preferences.load().appearance)
    )
    window = Window(folder or next(iter(known_workspaces()), default_workspace()), _SAMPLE_PACE)
    instance.started_again.connect(window.come_forward)
    errors = ErrorHandler(window)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_arguments: window.quit())
    # The window may be hidden while an audit finishes, which must not end the program.
    application.setQuitOnLastWindowClosed(False)
    window.closed.connect(application.exit)
    window.show()
    with closing(instance), closing(errors):
        return application.exec()
