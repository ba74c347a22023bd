"""Backs up a whole workspace, and restores one."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from agenttester.app.workspace_backup import SUFFIX, back_up, restore_as
from agenttester.gui.background import Background
from agenttester.gui.hub import Hub
from agenttester.gui.widgets.build import hint, is_present, named
from agenttester.gui.widgets.dialogs import Dialog, ask_where_to_save
from agenttester.i18n import _


def back_up_workspace(hub: Hub, parent: QWidget) -> None:
    stem = f"{hub.workspace.name} {datetime.now(UTC).astimezone():%Y-%m-%d}"
    if path := ask_where_to_save(parent, _("Back up this workspace"), stem, SUFFIX):
        done = _("Backed up to {file}. Keys are not in it.").format(file=path)
        hub.aside(lambda __: back_up(hub.workspace, path), lambda __: hub.tell(done), hub.complain)


def restore_workspace(parent: QWidget, open_folder: Callable[[Path], object]) -> None:
    """It needs no open workspace, since the one to restore may be damaged."""
    title = _("Restore a workspace")
    if not (chosen := QFileDialog.getOpenFileName(parent, title, "", f"*{SUFFIX}")[0]):
        return
    path = Path(chosen)
    name = named(QLineEdit(path.stem), _("Name"))
    thread = Background(parent)

    def restored(folder: Path) -> None:
        if is_present(dialog):
            dialog.accept()
            QTimer.singleShot(0, parent, partial(open_folder, folder))

    def submit(dialog: Dialog) -> None:
        thread.do(partial(restore_as, path, name.text()), restored, dialog.refuse)

    note = _(
        "It becomes a new workspace with this name, so nothing is overwritten. Weekly runs are "
        "switched off in it. On another computer, keys must be entered again."
    )
    dialog = Dialog(parent, title, hint(note), name, verb=_("Restore"), submit=submit)
    dialog.finished.connect(lambda: thread.close(wait=False))
    dialog.open()
