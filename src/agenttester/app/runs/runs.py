"""Stored runs: finding, naming, comparing and deleting them."""

import os
from collections.abc import Iterable, Mapping
from contextlib import closing
from pathlib import Path

from agenttester.app.runs.trails import boards_with_trails
from agenttester.app.workspace.secret_variables import release
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.findings.board import board_of
from agenttester.domain.runs.comparison import Comparison, compare, is_one_run
from agenttester.domain.runs.result import INCOMPLETE
from agenttester.domain.runs.run import LIVE, Result, Run
from agenttester.domain.text import fold, one_line
from agenttester.i18n import _, ngettext
from agenttester.store.run_writer import claim_run, release_crashed_runs

_MAX_ID_DIGITS = 18
_BASELINE = "baseline"

Loaded = tuple[Run, Iterable[Result]]


def all_runs(workspace: Workspace) -> list[Run]:
    release_crashed_runs(workspace.database)
    return workspace.history.runs()


def find_run(workspace: Workspace, reference: str | int, beside: Run | None = None) -> Run:
    """Find a run by id, `latest` or `baseline`. With `beside`, the baseline is its suite's."""
    release_crashed_runs(workspace.database)
    text = str(reference).strip()
    if text.lower() == "latest":
        if run := workspace.history.latest():
            return run
        raise RefusedError(_("This workspace has no runs yet."))
    if text.lower() == _BASELINE:
        return _baseline(workspace, beside)
    is_id = text.isdecimal() and len(text) <= _MAX_ID_DIGITS
    if is_id and (run := workspace.history.run(int(text))):
        return run
    if names_a_file(text):
        raise RefusedError(_("This takes a run of this workspace, and not a run file."))
    raise RefusedError(_("This workspace has no run “{run}”.").format(run=reference))


def names_a_file(reference: str) -> bool:
    text = reference.strip().lower()
    if text.isdecimal() or text in ("latest", _BASELINE):
        return False
    return os.path.isfile(reference)  # noqa: PTH113 (Path.is_file raises on a name too long)


def load_run(workspace: Workspace, reference: str, beside: Run | None = None) -> Loaded:
    """Return a run and its results. The reference is as for `find_run`, or a run file's path."""
    if names_a_file(reference):
        from agenttester.formats.run_file import read_run_file

        file = read_run_file(Path(reference))
        return file.run, file.results
    run = find_run(workspace, reference, beside)
    return run, workspace.history.results(run.id)


def load_comparison(workspace: Workspace, before: str, after: str) -> Comparison:
    if after.strip().lower() == _BASELINE:
        earlier = load_run(workspace, before)
        return compare_loaded(workspace, earlier, load_run(workspace, after, earlier[0]))
    later = load_run(workspace, after)
    earlier = load_run(workspace, before, later[0])
    newest = later[0]
    # Marking a run file as the baseline imports it, which makes it the latest run too.
    if after.strip().lower() == "latest" and newest.imported_at and is_one_run(earlier[0], newest):
        own = workspace.history.latest(newest.spec.suite.id) or newest
        later = own, workspace.history.results(own.id)
    return compare_loaded(workspace, earlier, later)


def first_graded(runs: Mapping[int, Run], run_id: int) -> int:
    """Return the id of the run that asked the agent, which differs for a regraded run."""
    # An imported run names a run of the workspace that it came from.
    while (run := runs.get(run_id)) and run.spec.regrade_of and not run.imported_at:
        run_id = run.spec.regrade_of
    return run_id


def require_ended(run: Run) -> None:
    if run.status in LIVE:
        raise RefusedError(_("Run {id} is still going. Wait for it to end.").format(id=run.id))


def mark_baseline(workspace: Workspace, run: Run, marked: bool = True) -> None:
    if marked:
        require_ended(run)
    if marked and run.spec.picked:
        text = _("Run {id} asked only cases picked for their results. Choose a full run.")
        raise RefusedError(text.format(id=run.id))
    find_run(workspace, run.id)
    with workspace.edits.making(_("Mark baseline")) as editor:
        editor.set_baseline(run.spec.suite.id, run.id if marked else None)


def baseline_warning(run: Run) -> str:
    """Return a warning if some results have no verdict, or an empty string."""
    if not (n := run.count(INCOMPLETE)):
        return ""
    return ngettext(
        "{n} result of this run has no verdict, so no later run can be held against it.",
        "{n} results of this run have no verdict, so no later run can be held against them.",
        n,
    ).format(n=n)


def against_baseline(workspace: Workspace, run: Run) -> Comparison | None:
    baseline = workspace.history.baseline(run.spec.suite.id)
    if baseline is None or baseline.id == run.id or run.status in LIVE or run.spec.picked:
        return None
    return compare_runs(workspace, baseline, run)


def pin_run(workspace: Workspace, run_id: int, pinned: bool) -> None:
    find_run(workspace, run_id)
    with workspace.edits.making(_("Pin run")) as editor:
        editor.pin_run(run_id, pinned)


def name_run(workspace: Workspace, run_id: int, name: str) -> None:
    find_run(workspace, run_id)
    with workspace.edits.making(_("Name run")) as editor:
        editor.name_run(run_id, one_line(name, 200))


def delete_run(workspace: Workspace, run_id: int) -> None:
    """Delete a run. This cannot be undone, but the findings that it showed stay."""
    if run_to_go := workspace.history.run(run_id):
        boards_with_trails(workspace, board_of(run_to_go).id)
    with closing(claim_run(workspace.database, run_id)) as run:
        run.delete()
    release(workspace, run_to_go.spec.variables if run_to_go else ())


def compare_runs(workspace: Workspace, before: Run, after: Run) -> Comparison:
    results = workspace.history.results
    return compare_loaded(workspace, (before, results(before.id)), (after, results(after.id)))


def asked_again(workspace: Workspace, run: Run) -> list[Result]:
    """Return the results of asking the run's broken cases again."""
    history = workspace.history
    stored = history.run(run.id)
    if not (stored and is_one_run(stored, run)):  # A run file has the id of another workspace.
        return []
    return [result for other in history.rechecks(run.id) for result in history.results(other.id)]


def compare_loaded(workspace: Workspace, earlier: Loaded, later: Loaded) -> Comparison:
    """Compare two runs whose results have been read, with what asking again has shown since."""
    return compare(*earlier, *later, asked_again(workspace, later[0]))


def _baseline(workspace: Workspace, beside: Run | None) -> Run:
    if beside is None:
        if run := workspace.history.baseline():
            return run
        raise RefusedError(_("No run is marked as a baseline yet."))
    suite = beside.spec.suite
    # By name too, since a run file holds the suite's id in another workspace.
    with workspace.reading() as library:
        namesakes = [s.id for s in library.suites() if fold(s.name) == fold(suite.name)]
    for suite_id in (suite.id, *namesakes):
        if run := workspace.history.baseline(suite_id):
            return run
    raise RefusedError(
        _("No run of “{suite}” is marked as a baseline yet.").format(suite=suite.name)
    )
