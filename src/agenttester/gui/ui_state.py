"""Window state that is kept between starts, such as sizes and the last open suite."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings, QStandardPaths
from PySide6.QtWidgets import QWidget

from agenttester.domain.text import digest_of
from agenttester.paths import data_folder


def _settings() -> QSettings:
    return QSettings(str(data_folder() / "window.ini"), QSettings.Format.IniFormat)


def remember_geometry(window: QWidget) -> None:
    _settings().setValue("geometry", window.saveGeometry())


def restore_geometry(window: QWidget) -> None:
    """Restore the saved size and position. Qt corrects a position on a missing screen."""
    if isinstance(geometry := _settings().value("geometry"), QByteArray):
        window.restoreGeometry(geometry)


def remember_sidebar_collapsed(collapsed: bool) -> None:
    _settings().setValue("sidebar", "collapsed" if collapsed else "expanded")


def is_sidebar_collapsed() -> bool:
    return bool(_settings().value("sidebar") == "collapsed")


def remember_details_open(is_open: bool) -> None:
    _settings().setValue("details", "open" if is_open else "closed")


def are_details_open() -> bool:
    return bool(_settings().value("details") == "open")


def remember_width(table: str, column: str, width: int) -> None:
    _settings().setValue(_column_key(table, column), width)


def remembered_width(table: str, column: str) -> int:
    """Return a column's saved width, or 0. Widths are kept per translated title."""
    width = str(_settings().value(_column_key(table, column)))
    return min(int(width), 2000) if width.isdecimal() else 0


def remember_export_folder(folder: Path) -> None:
    _settings().setValue("export_folder", str(folder))


def export_folder() -> Path:
    """Return the folder to propose for an export: the last one used, Documents, or home.

    Qt would propose the working folder, which for an installed program is its own or the root.
    """
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (Path(str(name)) for name in (_settings().value("export_folder"), documents) if name)
    return next(filter(Path.is_dir, folders), Path.home())


def remember_suite(workspace: Path, suite_id: str | None) -> None:
    _settings().setValue(_suite_key(workspace), suite_id or "")


def remembered_suite(workspace: Path) -> str:
    return str(_settings().value(_suite_key(workspace), ""))


def remember_graders_offered(workspace: Path) -> None:
    _settings().setValue("graders_offered/" + digest_of(str(workspace)), "yes")


def were_graders_offered(workspace: Path) -> bool:
    return _settings().contains("graders_offered/" + digest_of(str(workspace)))


def remember_note(workspace: Path, answer_digest: str, note: str) -> None:
    """Keep a note on an answer that has no mark yet. An empty note is forgotten."""
    if note:
        _settings().setValue(_note_key(workspace, answer_digest), note)
    else:
        _settings().remove(_note_key(workspace, answer_digest))


def remembered_note(workspace: Path, answer_digest: str) -> str:
    return str(_settings().value(_note_key(workspace, answer_digest), ""))


def _note_key(workspace: Path, answer_digest: str) -> str:
    return "notes/" + digest_of(f"{workspace}/{answer_digest}")


def _suite_key(workspace: Path) -> str:
    return "suites/" + digest_of(str(workspace))


def _column_key(table: str, column: str) -> str:
    return "columns/" + digest_of(f"{table}/{column}")
