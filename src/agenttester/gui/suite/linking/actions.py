"""Links a suite to a file, makes a linked suite of a file, and ends a link."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from agenttester.app.linking.links import LinkState, unlink
from agenttester.domain.suites.case import Suite
from agenttester.domain.tone import Tone
from agenttester.gui.hub import Hub
from agenttester.gui.routes import SuiteRoute
from agenttester.gui.suite.linking.service import Links
from agenttester.gui.ui_state import export_folder
from agenttester.gui.widgets.build import offer
from agenttester.gui.widgets.dialogs import Dialog, confirm
from agenttester.i18n import _, translated

LINK_SUFFIXES = (".yaml", ".yml")


def offer_linking(hub: Hub, suite: Suite, page: QWidget, menu: QMenu) -> None:
    if suite.id not in hub.service(Links).states:
        offer(menu, _("Link to a file…"), partial(_choose_file, hub, suite, page))
        return
    offer(menu, _("Show in folder"), partial(show_in_folder, hub, suite.id))
    offer(menu, _("Link to another file…"), partial(_choose_file, hub, suite, page))
    offer(menu, _("Unlink"), partial(_unlink, hub, suite.id))


def choose_file_for_new_suite(hub: Hub, parent: QWidget) -> None:
    title, start = _("New suite linked to a file"), str(export_folder())
    if name := QFileDialog.getOpenFileName(parent, title, start, _kinds())[0]:
        link_file(hub, None, Path(name), parent)


def link_file(hub: Hub, suite_id: str | None, path: Path, parent: QWidget, name: str = "") -> None:
    """Link a suite, or else a new one, to the file and show it. A dialog closes or says why not."""
    dialog = parent if isinstance(parent, Dialog) else None

    def work() -> LinkState:
        from agenttester.app.linking.syncing import link, link_new_suite  # It loads the readers.

        return (
            link(hub.workspace, suite_id, path)
            if suite_id
            else link_new_suite(hub.workspace, path, name)
        )

    def linked(state: LinkState) -> None:
        hub.service(Links).show_state(state)
        if dialog or not suite_id:
            hub.go(SuiteRoute(state.suite_id))
        text = _("Linked to {file}.").format(file=path.name) + " " + state.arrival.sentence()
        lines = [text.strip(), *map(translated, state.warnings)]
        hub.tell("\n".join(lines), Tone.WARN if state.warnings else Tone.PLAIN, undoable=True)

    done: Callable[[LinkState], object] = dialog.closing(linked) if dialog else linked
    go_on = partial(hub.edit, work, done, dialog.refuse if dialog else None)
    if hub.overview.case_counts.get(suite_id or "") and path.exists():
        text = _(
            "{file} exists already. The suite and the file each get the cases that only the other "
            "has. Where a case differs, you choose which version to keep."
        )
        confirm(
            parent, _("Link to a file"), text.format(file=path.name), _("Merge and link"), go_on
        )
    else:
        go_on()


def show_in_folder(hub: Hub, suite_id: str) -> None:
    folder = hub.service(Links).states[suite_id].path.parent
    if not (folder.is_dir() and QDesktopServices.openUrl(QUrl.fromLocalFile(folder))):
        hub.tell(_("The folder {folder} cannot be opened.").format(folder=folder), Tone.WARN)


def _kinds() -> str:
    return _("Suite files") + f" ({' '.join('*' + suffix for suffix in LINK_SUFFIXES)})"


def _choose_file(hub: Hub, suite: Suite, page: QWidget) -> None:
    stem = "-".join("".join(c if c.isalnum() else " " for c in suite.name.lower()).split())
    state = hub.service(Links).states.get(suite.id)
    proposal = str(state.path if state else export_folder() / f"{stem or 'suite'}.yaml")
    merges = QFileDialog.Option.DontConfirmOverwrite  # A file that exists is never replaced.
    name = QFileDialog.getSaveFileName(page, _("Link to a file"), proposal, _kinds(), "", merges)[0]
    if not name:
        return
    path = Path(name if name.lower().endswith(LINK_SUFFIXES) else name + LINK_SUFFIXES[0])
    link_file(hub, suite.id, path, page)


def _unlink(hub: Hub, suite_id: str) -> None:
    text = _("The suite is no longer linked. It and its file stay as they are.")
    hub.edit_and_tell(partial(unlink, hub.workspace, suite_id), text)
