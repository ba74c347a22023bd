"""Stored runs: finding, naming, comparing and deleting them."""

from contextlib import closing

from agenttester.app.workspace import Workspace
from agenttester.domain.comparison import Comparison, compare
from agenttester.domain.errors import RefusedError
from agenttester.domain.run import Run
from agenttester.domain.text import one_line
from agenttester.i18n import _
from agenttester.store.ownership import claim_run, release_crashed_runs

_MAX_ID_DIGITS = 18


def all_runs(workspace: Workspace) -> list[Run]:
    release_crashed_runs(workspace.database)
    return workspace.history.runs()


def find_run(workspace: Workspace, reference: str | int) -> Run:
    """By id, or `latest`."""
    release_crashed_runs(workspace.database)
    text = str(reference).strip()
    if text.lower() == "latest":
        if run := workspace.history.latest():
            return run
        raise RefusedError(_("This workspace has no runs yet."))
    is_id = text.isdecimal() and len(text) <= _MAX_ID_DIGITS
    if is_id and (run := workspace.history.run(int(text))):
        return run
    raise RefusedError(_("This workspace has no run “{run}”.").format(run=reference))


def name_run(workspace: Workspace, run_id: int, name: str) -> None:
    find_run(workspace, run_id)
    with workspace.edits.making(_("Name run")) as editor:
        editor.name_run(run_id, one_line(name, 200))


def delete_run(workspace: Workspace, run_id: int) -> None:
    """This cannot be undone."""
    with closing(claim_run(workspace.database, run_id)) as run:
        run.delete()


def compare_runs(workspace: Workspace, before: Run, after: Run) -> Comparison:
    results = workspace.history.results
    return compare(before, results(before.id), after, results(after.id))
