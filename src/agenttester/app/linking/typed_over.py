"""Keeps text that was typed into an older version of a case from replacing what arrived since."""

from collections.abc import Sequence

from agenttester.app.linking.syncing import rewind
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.suites.case import Case
from agenttester.domain.suites.changes import Change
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
            rewind(Editor(connection), suite_id, seen)
