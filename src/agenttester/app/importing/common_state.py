"""Finds what a suite and an arriving file last had in common: an import or an export."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from agenttester.app.suites.imported import state_of_file, without_local_secrets
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.suites.case import Suite
from agenttester.domain.suites.link import SuiteState
from agenttester.formats.imported import ImportedSuite
from agenttester.formats.suite.writer import ExportedSuite
from agenttester.store.database import StorageError
from agenttester.store.library import Editor, Library

# Exports are noted like imports, under names that no file can have. The oldest comes first.
_EXPORTS = ("/export/3", "/export/2", "/export/1")


def remember_export(workspace: Workspace, suites: Sequence[ExportedSuite]) -> None:
    """Note what has left the workspace. This is no edit, and a full disk does not undo it."""
    with suppress(StorageError), workspace.database.writing() as connection:
        editor = Editor(connection)
        for each in suites:
            new = SuiteState(suite=without_local_secrets(each.suite), cases=tuple(each.cases))
            states = [*(old for old in _exports(editor, each.suite.id) if old != new), new]
            for name, state in zip(reversed(_EXPORTS), reversed(states), strict=False):
                editor.put_imported(each.suite.id, name, state)


def exports_behind(library: Library, suite: Suite, file: ImportedSuite) -> list[SuiteState]:
    """Return the exports that the file may come from: it has at least half of their cases."""
    ids = {item.case.id for item in file.cases}
    wordings = {item.case.wording for item in file.cases}
    found = []
    for state in _exports(library, suite.id):
        shared = sum(case.id in ids or case.wording in wordings for case in state.cases)
        if shared and file.is_suite_file and file.name == state.suite.name:
            found.append(state)
        elif shared and 2 * shared >= len(state.cases):
            # A table says nothing of variables and the like, so it has not deleted them.
            bare = replace(state.suite, variables=(), checks=(), shared_steps=())
            found.append(state if file.is_suite_file else replace(state, suite=bare))
    return found


def nearest(states: Sequence[SuiteState], file: ImportedSuite) -> SuiteState | None:
    """Return the state that differs least from the file, and of equals the first."""
    if len(states) < 2:
        return next(iter(states), None)
    said = state_of_file(file)
    cases = {case.wording: case for case in said.cases}

    def distance(state: SuiteState) -> int:
        known = {case.wording: case for case in state.cases}
        both = known.keys() & cases.keys()
        changed = sum(replace(cases[key], id=known[key].id) != known[key] for key in both)
        parts = sum(
            getattr(state.suite, name) != getattr(said.suite, name)
            for name in ("variables", "checks", "shared_steps")
        )
        return len(known.keys() ^ cases.keys()) + changed + parts

    return min(states, key=distance)


def _exports(library: Library, suite_id: str) -> list[SuiteState]:
    return [state for name in _EXPORTS if (state := library.files.imported(suite_id, name))]
