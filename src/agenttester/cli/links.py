"""Keeps linked suites and their files in step around a command."""

import os
from collections.abc import Sequence
from pathlib import Path

from agenttester.app.linking.links import (
    Arrival,
    LinkState,
    is_due,
    is_edited_here,
    is_same_file,
    link_state,
    linked_files,
    state_sentence,
)
from agenttester.app.workspace.names import named, with_id
from agenttester.app.workspace.workspace import Workspace
from agenttester.cli.output import in_user_language, tell, tell_notes
from agenttester.i18n import _, joined_sentences


def read_linked_files(workspace: Workspace, to_run: str = "") -> None:
    """Sync the links that need it, and say what is wrong with any. A file `to_run` is only read."""
    for suite_id, path in linked_files(workspace).items():
        state = link_state(workspace, suite_id)
        if state and (state.problem or state.unwritten or is_due(workspace, suite_id)):
            only_read = names_only_a_file(workspace, to_run) and is_same_file(path, Path(to_run))
            state = _synced(workspace, suite_id, write=not only_read)
        tell_of(workspace, state)


def names_only_a_file(workspace: Workspace, name: str) -> bool:
    """Return whether a name stands for a file. A suite's name goes first."""
    with workspace.reading() as library:
        is_a_suite = named(library.suites(), name) is not None
    is_a_file = os.path.isfile(name)  # noqa: PTH113 (Path.is_file raises on a name too long)
    return not is_a_suite and (is_a_file or name.lower().endswith((".yaml", ".yml")))


def write_linked_files(workspace: Workspace) -> None:
    """Write what the command has edited."""
    for suite_id in linked_files(workspace) if workspace.edits.revision else ():
        if is_edited_here(workspace, suite_id):
            before = link_state(workspace, suite_id)
            if (state := _synced(workspace, suite_id, write=True)) != before:
                tell_of(workspace, state)


def tell_of(workspace: Workspace, state: LinkState | None) -> None:
    """Say what a sync has brought, and what keeps the link from being in step."""
    if state is None or not (state.arrival or state.warnings or state.problem or state.conflicts):
        return
    with workspace.reading() as library, in_user_language():
        name = with_id(library.suites(), state.suite_id).name
        tell_of_arrival(name, state.path, state.arrival, state.warnings)
        if state.problem or state.conflicts:
            tell(state_sentence(name, state))


def tell_of_arrival(suite_name: str, path: Path, arrival: Arrival, warnings: Sequence[str]) -> None:
    tell_notes(warnings)
    if arrival:
        updated = _("“{suite}” was updated from {file}.").format(suite=suite_name, file=path.name)
        tell(joined_sentences(updated, arrival.sentence()))


def _synced(workspace: Workspace, suite_id: str, *, write: bool) -> LinkState | None:
    from agenttester.app.linking.syncing import sync  # Loads every type of check.

    return sync(workspace, suite_id, write=write)
