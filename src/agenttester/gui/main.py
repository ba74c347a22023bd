"""Starts Qt and opens the window."""

import signal
import sys
from pathlib import Path

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from agenttester import __version__
from agenttester.app.preferences import Preferences, default_workspace, known_workspaces
from agenttester.gui.background import internal_error
from agenttester.gui.garbage import collect_on_this_thread
from agenttester.gui.theme import Tone, apply_theme
from agenttester.gui.window import Window
from agenttester.paths import resource

# The sample takes about as long as a quick real agent, so that a newcomer sees a live run.
_SAMPLE_PACE = 0.6


def open_window(folder: Path | None) -> int:
    application = QApplication(sys.argv[:1])
    application.setApplicationName("AgentTester")
    application.setApplicationVersion(__version__)
    application.setWindowIcon(QIcon(str(resource("icons", "agenttester.svg"))))
    application.setStyle("Fusion")
    collect_on_this_thread(application)
    apply_theme(Preferences.load().appearance)
    application.styleHints().colorSchemeChanged.connect(
        lambda: apply_theme(Preferences.load().appearance)
    )
    window = Window(folder or next(iter(known_workspaces()), default_workspace()), _SAMPLE_PACE)
    sys.excepthook = lambda _kind, error, _trace: window.tell(internal_error(error), Tone.BAD)
    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, lambda *_arguments: window.quit())
    # The window may be hidden while an audit finishes, so it says itself when to end.
    application.setQuitOnLastWindowClosed(False)
    window.closed.connect(application.exit)
    window.show()
    return application.exec()
