"""Sends a run to a colleague, and takes in theirs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from sqlalchemy import Connection

from agenttester.app.importing.export_masking import ExportMasker
from agenttester.app.runs.mark_merging import author_of, merge_marks
from agenttester.app.runs.runs import find_run, names_a_file, require_ended
from agenttester.app.workspace.atomic_write import write_atomically
from agenttester.app.workspace.names import named
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.marks import colleagues_opinions, is_disputed, marks_of
from agenttester.domain.runs.run import Run
from agenttester.domain.text import one_line
from agenttester.formats.run_file import RunFile, is_run_file, read_run_file, run_file
from agenttester.i18n import _, ngettext
from agenttester.reports.run.options import FORMATS
from agenttester.store.history import results_in
from agenttester.store.library import Library
from agenttester.store.marks import put_marks
from agenttester.store.run_writer import add_imported_run

SUFFIX = ".run.json"
_NAMED_CASES = 5


@dataclass(frozen=True, slots=True)
class ImportedRun:
    id: int  # In this workspace.
    is_new: bool
    remarked: int  # The results whose colleagues' marks or notes the file has changed.
    disputed: list[str]  # The titles of the cases that one person marked good and another bad.


def export_run(workspace: Workspace, run: Run, path: Path) -> None:
    require_ended(run)
    if path.suffix.lower() in FORMATS:
        text = _("A run file is JSON, so end its name in .json. For {file}, export a report.")
        raise RefusedError(text.format(file=path.name))
    write_atomically(path, exported_run(workspace, run))


def exported_run(workspace: Workspace, run: Run) -> bytes:
    with workspace.database.reading() as connection:
        author, results = author_of(workspace, connection, run.id), results_in(connection, run.id)
    masker = ExportMasker([run.spec.agent, run.spec.model])
    return run_file(masker.run(run), list(map(masker.result, results)), author)


def are_run_files(paths: Sequence[Path]) -> bool:
    kinds = set(map(is_run_file, paths))
    if len(kinds) > 1:
        raise RefusedError(_("Import run files apart from other files."))
    return kinds == {True}


def import_runs(
    workspace: Workspace, paths: Sequence[Path], *, preview: bool = False
) -> list[ImportedRun]:
    """Import all of the run files or none. For a run that is here already, merge only its marks."""
    files = [read_run_file(path) for path in paths]
    with workspace.database.writing() as connection:
        imported = [_import(workspace, connection, file) for file in files]
        if preview:
            connection.rollback()
    return imported


def _import(workspace: Workspace, connection: Connection, file: RunFile) -> ImportedRun:
    run = file.run
    # Suites of one name get different ids in different workspaces.
    if own := named(Library(connection).suites(), run.spec.suite.name):
        run = replace(run, spec=replace(run.spec, suite=replace(run.spec.suite, id=own.id)))
    run_id, is_new = add_imported_run(connection, run, file.results)
    before = results_in(connection, run_id)
    after = merge_marks(before, file, author_of(workspace, connection, run_id))
    pairs = [(a, b) for a, b in zip(before, after, strict=True) if marks_of(a) != marks_of(b)]
    put_marks(connection, run_id, {new.position: marks_of(new) for __, new in pairs})
    remarked = sum(colleagues_opinions(old) != colleagues_opinions(new) for old, new in pairs)
    disputed = {result.case.id: result.case.title for result in after if is_disputed(result)}
    return ImportedRun(run_id, is_new, remarked, list(disputed.values()))


def stored_run(workspace: Workspace, reference: str) -> Run:
    """Find a run. If the reference is a run file, import it first."""
    if names_a_file(reference):
        return find_run(workspace, import_runs(workspace, [Path(reference)])[0].id)
    return find_run(workspace, reference)


def import_note(imported: Sequence[ImportedRun]) -> str:
    return " ".join(filter(None, (text for run in imported for text in (_note(run), dispute(run)))))


def _note(run: ImportedRun) -> str:
    if run.is_new:
        return _("Imported as run {id}.").format(id=run.id)
    if not run.remarked:
        return _("That run is here already, as run {id}.").format(id=run.id)
    return ngettext(
        "Merged the marks and notes on {n} answer into run {id}.",
        "Merged the marks and notes on {n} answers into run {id}.",
        run.remarked,
    ).format(n=run.remarked, id=run.id)


def dispute(run: ImportedRun) -> str:
    """Return a sentence naming the cases on which marks disagree, or an empty string."""
    if not (n := len(run.disputed)):
        return ""
    titles = [one_line(title, 60) for title in run.disputed[:_NAMED_CASES]]
    return ngettext(
        "The marks disagree on {n} case: {cases}",
        "The marks disagree on {n} cases: {cases}",
        n,
    ).format(n=n, cases="; ".join(titles + ["…"] * (n > _NAMED_CASES)))
