"""Sends a run to a colleague, and takes in theirs."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from agenttester.app.names import named
from agenttester.app.report_choices import FORMATS
from agenttester.app.runs import find_run, names_a_file, require_ended
from agenttester.app.saving import write_atomically
from agenttester.app.workspace import Workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.run import Run
from agenttester.formats.run_file import is_run_file, read_run_file, run_file
from agenttester.i18n import _
from agenttester.store.library import Library
from agenttester.store.ownership import add_imported_run

SUFFIX = ".run.json"


def export_run(workspace: Workspace, run: Run, path: Path) -> None:
    require_ended(run)
    if path.suffix.lower() in FORMATS:
        text = _("A run file is JSON, so end its name in .json. For {file}, export a report.")
        raise RefusedError(text.format(file=path.name))
    write_atomically(path, run_file(run, list(workspace.history.results(run.id))))


def are_run_files(paths: Sequence[Path]) -> bool:
    kinds = set(map(is_run_file, paths))
    if len(kinds) > 1:
        raise RefusedError(_("Import run files apart from other files."))
    return kinds == {True}


def import_runs(
    workspace: Workspace, paths: Sequence[Path], *, preview: bool = False
) -> list[tuple[int, bool]]:
    """All or none. Returns the id of each in this workspace, and whether it is new here."""
    files = [read_run_file(path) for path in paths]
    with workspace.database.writing() as connection:
        suites, ids = Library(connection).suites(), []
        for run, results in files:
            # Suites of one name get different ids in different workspaces.
            if own := named(suites, run.spec.suite.name):
                spec = replace(run.spec, suite=replace(run.spec.suite, id=own.id))
                run = replace(run, spec=spec)
            ids.append(add_imported_run(connection, run, results))
        if preview:
            connection.rollback()
    return ids


def stored_run(workspace: Workspace, reference: str) -> Run:
    """A run file is imported, unless it has been."""
    if names_a_file(reference):
        return find_run(workspace, import_runs(workspace, [Path(reference)])[0][0])
    return find_run(workspace, reference)


def import_note(imported: Sequence[tuple[int, bool]]) -> str:
    new, known = _("Imported as run {id}."), _("That run is here already, as run {id}.")
    return " ".join((new if is_new else known).format(id=id_) for id_, is_new in imported)
