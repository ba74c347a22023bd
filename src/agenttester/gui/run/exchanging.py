"""Run files, to and from a colleague."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from agenttester.domain.run import Run
from agenttester.gui.hub import Hub
from agenttester.gui.places import AtRun
from agenttester.gui.widgets.dialogs import ask_where_to_save
from agenttester.gui.wording import run_title
from agenttester.i18n import _


def send_run(hub: Hub, parent: QWidget, run: Run) -> None:
    from agenttester.app.run_files import SUFFIX, export_run

    if path := ask_where_to_save(parent, _("Export run"), f"{run_title(run)} {run.id}", SUFFIX):
        text = _("Exported to {file}. It holds the agent's settings and instructions, but no key.")
        work = partial(export_run, hub.workspace, run, path)
        hub.background.do(work, lambda __: hub.tell(text.format(file=path)), hub.complain)


def ask_for_run_files(hub: Hub, parent: QWidget) -> None:
    if names := QFileDialog.getOpenFileNames(parent, _("Import a run"), "", "*.json")[0]:
        take_runs(hub, list(map(Path, names)))


def take_runs(hub: Hub, paths: Sequence[Path]) -> None:
    from agenttester.app.run_files import import_note, import_runs

    def imported(runs: list[tuple[int, bool]]) -> None:
        hub.go(AtRun(runs[-1][0]))
        hub.tell(import_note(runs))

    hub.edit(partial(import_runs, hub.workspace, paths), imported)
