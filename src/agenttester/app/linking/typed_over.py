"""Keeps text typed into an older version of a case or suite from replacing what arrived since."""

from collections.abc import Sequence

from agenttester.app.linking.syncing import rewind
from agenttester.app.linking.workspace_side import comparable
from agenttester.app.workspace.names import with_id
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.suites.case import Case, Suite
from agenttester.domain.suites.changes import Change, with_changes
from agenttester.domain.suites.link import Subject, SuiteState
from agenttester.domain.suites.merge import items_of
from agenttester.domain.suites.merge_values import joined
from agenttester.store.library import Editor


def note_typed_over(workspace: Workspace, suite_id: str, changes: Sequence[Change[Case]]) -> None:
    """Before saving these changes, have the next sync ask if they contradict the stored case."""
    seen, typed = changes[0][0], changes[-1][1]
    with workspace.reading() as library:
        stored = library.case(suite_id, seen.id)
    # The first changes may be stored already.
    if all(joined(before, typed, stored)[1] for before, __ in changes):
        with workspace.database.writing() as connection:
            rewind(Editor(connection), suite_id, {(Subject.CASE, seen.id): seen})


def note_suite_typed_over(workspace: Workspace, change: Change[Suite]) -> None:
    """Do the same for a change to variables, checks for all or shared steps."""
    with workspace.reading() as library:
        suite = with_id(library.suites(), change[0].id)
    seen, typed, stored, saved = (
        comparable(items_of(SuiteState(suite=each)))
        for each in (*change, suite, with_changes(suite, [change]))
    )
    overtaken = {
        key: seen.get(key)
        for key in seen | typed | stored
        if joined(seen.get(key), typed.get(key), stored.get(key)) != (saved.get(key), False)
    }
    if overtaken:
        with workspace.database.writing() as connection:
            rewind(Editor(connection), suite.id, overtaken)
