"""The window's part of `selftest`: draws several pages off screen and reports errors."""

import sys
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QLibraryInfo, Qt, QTranslator, QUrl
from PySide6.QtGui import QImage, QImageReader
from PySide6.QtNetwork import QNetworkInterface
from PySide6.QtWidgets import QApplication

from agenttester.app.installation.selftest import RUN_IDS, require
from agenttester.domain.report_draft import ReportSubject
from agenttester.domain.tone import Tone
from agenttester.gui import routes
from agenttester.gui.shell.garbage_collection import collect_on_this_thread
from agenttester.gui.shell.manual import Manual
from agenttester.gui.shell.window import Window
from agenttester.gui.shell.workspace_view import WorkspaceView
from agenttester.gui.theme import apply_theme
from agenttester.i18n import LANGUAGES, SOURCE_LANGUAGE
from agenttester.paths import resource

_ROUTES = (
    routes.RunRoute(RUN_IDS[1]),
    routes.ReportRoute(ReportSubject.of_run(RUN_IDS[1], RUN_IDS[0])),
    routes.GradersRoute(),
    routes.SettingsRoute(),
    routes.CompareRoute(*RUN_IDS),
)
_TIMEOUT_SECONDS = 60


def draw_window(folder: Path) -> None:
    # On Windows the offscreen platform has no fonts, and the usual one needs no display.
    platform = [] if sys.platform == "win32" else ["-platform", "offscreen"]
    application = QApplication.instance() or QApplication(["agenttester", *platform])
    assert isinstance(application, QApplication)
    _check_qt()
    application.setStyle("Fusion")
    collect_on_this_thread(application)
    apply_theme("light")
    faults: list[str] = []
    # Qt hands an error in a slot to this hook, and carries on.
    hook, sys.excepthook = sys.excepthook, lambda _kind, error, _trace: faults.append(repr(error))
    window = Window(folder)
    try:
        window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        window.show()
        _visit_pages(window, faults)
        Manual(window).follow(QUrl("docs/importing.md"))  # Fails if the pages did not ship.
    finally:
        window.quit()  # Without a display, Qt on Windows may send no close event.
        window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        sys.excepthook = hook
    require(not faults, "; ".join(faults))


def _check_qt() -> None:
    for icon in resource("icons").glob("*.svg"):
        require(not QImage(str(icon)).isNull(), f"Qt cannot draw {icon.name}.")
    formats = {bytes(name.data()) for name in QImageReader.supportedImageFormats()}
    require(b"jpeg" in formats, "Qt cannot read JPEG pictures.")
    require(QNetworkInterface.allAddresses(), "Qt finds no network interface.")
    translations = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for language in LANGUAGES.keys() - {SOURCE_LANGUAGE}:
        loaded = QTranslator().load(f"qtbase_{language}", translations)
        require(loaded, f"Qt has no translation for {language}.")


def _visit_pages(window: Window, faults: list[str]) -> None:
    view = window.view
    require(view, "The window could not open the workspace.")
    assert view

    def note(text: str, tone: Tone, _undoable: bool) -> None:
        if tone == Tone.BAD:
            faults.append(text)

    view.hub.notice.connect(note)
    pictures: list[QImage] = []
    for route in _ROUTES:
        view.hub.go(route)
        _wait_until_idle(view)
        picture = view.page.grab().toImage()
        require(view.page.route == route and picture not in pictures, f"{route} was not drawn.")
        pictures.append(picture)


def _wait_until_idle(view: WorkspaceView) -> None:
    deadline = time.monotonic() + _TIMEOUT_SECONDS
    quiet_turns = 0
    while quiet_turns < 3:  # A finished read may start another.
        require(time.monotonic() < deadline, "The window does not come to rest.")
        time.sleep(0.01)
        QApplication.processEvents()
        quiet_turns = quiet_turns + 1 if view.hub.idle else 0
