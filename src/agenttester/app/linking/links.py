"""Lists the linked suites, and tells whether one needs a sync. It loads no reader of files."""

import os
import zlib
from dataclasses import dataclass
from pathlib import Path

from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.link import Conflict, Subject, SyncRecord
from agenttester.i18n import _, joined_sentences, ngettext
from agenttester.store.library import Library


@dataclass(frozen=True, slots=True, kw_only=True)
class Arrival:
    """What a sync has brought from the file, as one undoable edit."""

    added: int = 0
    changed: int = 0
    removed: int = 0
    other: bool = False  # Settings, variables, checks for all, shared steps, helpers or the order.

    def __bool__(self) -> bool:
        return bool(self.added or self.changed or self.removed or self.other)

    def sentence(self) -> str:
        counted = (
            (self.added, ngettext("{n} case was added.", "{n} cases were added.", self.added)),
            (
                self.changed,
                ngettext("{n} case was changed.", "{n} cases were changed.", self.changed),
            ),
            (
                self.removed,
                ngettext("{n} case was deleted.", "{n} cases were deleted.", self.removed),
            ),
            (self.other, _("The suite's settings, helpers or order changed.")),
        )
        return joined_sentences(*(text.format(n=n) for n, text in counted if n))


@dataclass(frozen=True, slots=True, kw_only=True)
class LinkState:
    suite_id: str
    path: Path
    problem: str = ""  # Why the file could not be read or written.
    looks_cut: bool = False  # The problem is a guess, which `sync(accept_cut=True)` overrules.
    unread: bool = False  # The file may hold changes that have not arrived.
    unwritten: bool = False  # The suite has edits that wait to be written.
    conflicts: tuple[Conflict, ...] = ()
    arrival: Arrival = Arrival()  # Of the sync that returned this state, as are the warnings.
    warnings: tuple[str, ...] = ()

    @property
    def is_saved(self) -> bool:
        return not (self.problem or self.conflicts or self.unwritten)

    @property
    def may_be_stale(self) -> bool:
        """Whether a run might ask other cases than the file holds."""
        return self.unread or any(each.subject is not Subject.ORDER for each in self.conflicts)


def linked_files(workspace: Workspace) -> dict[str, Path]:
    """Return the file of each linked suite, by the suite's id."""
    with workspace.reading() as library:
        return {id_: _located(workspace, path) for id_, (path, __) in library.files.links().items()}


def link_state(workspace: Workspace, suite_id: str) -> LinkState | None:
    """Return how the suite's last sync ended, without looking at the file."""
    if path := linked_files(workspace).get(suite_id):
        with workspace.reading() as library:
            return state_from(suite_id, path, library.files.record(suite_id))
    return None


def state_from(suite_id: str, path: Path, record: SyncRecord) -> LinkState:
    return LinkState(
        suite_id=suite_id,
        path=path,
        problem=record.problem,
        looks_cut=record.looks_cut,
        unread=record.unread,
        unwritten=record.unwritten,
        conflicts=record.conflicts,
    )


def state_sentence(suite_name: str, state: LinkState) -> str:
    """Say on the command line what keeps a suite and its file apart."""
    if state.problem:
        text = _("“{suite}” is not in step with its file.").format(suite=suite_name)
        return joined_sentences(text, state.problem)
    text = ngettext(
        "“{suite}” has {n} conflict with {file}. See it with: {command}",
        "“{suite}” has {n} conflicts with {file}. See them with: {command}",
        len(state.conflicts),
    )
    command = f'agenttester link "{suite_name}"'
    return text.format(
        suite=suite_name, n=len(state.conflicts), file=state.path.name, command=command
    )


def require_current(workspace: Workspace, suite_id: str) -> None:
    """Refuse a run on a suite that may lack changes from its file, as of its last sync."""
    if (state := link_state(workspace, suite_id)) and state.may_be_stale:
        problem = _(
            "Nothing was run, since the cases may differ from those in {file}. "
            "Put that right first, or end the link with “agenttester link SUITE --remove”."
        )
        raise RefusedError(problem.format(file=state.path.name))


def is_due(workspace: Workspace, suite_id: str) -> bool:
    return is_edited_here(workspace, suite_id) or has_file_changed(workspace, suite_id)


def is_edited_here(workspace: Workspace, suite_id: str) -> bool:
    """Return whether any process has edited the linked suite since its last sync."""
    with workspace.reading() as library:
        return edit_count(library, suite_id) not in (None, library.files.record(suite_id).edits)


def has_file_changed(workspace: Workspace, suite_id: str) -> bool:
    if not (path := linked_files(workspace).get(suite_id)):
        return False
    with workspace.reading() as library:
        record = library.files.record(suite_id)
    try:
        return file_stamp(path) != record.stamp or bool(
            record.digest and record.digest != checksum(path.read_bytes())
        )
    except OSError:
        return True


def edit_count(library: Library, suite_id: str) -> int | None:
    link = library.files.links().get(suite_id)
    return link[1] if link else None


def file_stamp(path: Path) -> str:
    """Return a text that changes when the file is written, replaced, removed or protected."""
    try:
        stat = path.stat()
    except OSError:
        return "missing"
    return f"{stat.st_mtime_ns} {stat.st_ctime_ns} {stat.st_size} {stat.st_ino} {stat.st_mode}"


def is_same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return os.path.realpath(one) == os.path.realpath(other)


def checksum(content: bytes) -> str:
    return f"{zlib.crc32(content):08x}"


def unlink(workspace: Workspace, suite_id: str) -> None:
    """End a link. The suite and the file both stay as they are."""
    with workspace.edits.making(_("End link")) as editor:
        # From now on the file is like one that was imported.
        if (agreement := editor.files.agreement(suite_id)).path:
            editor.put_imported(suite_id, Path(agreement.path).name, agreement.state)
        editor.remove_link(suite_id)
        editor.files.forget(suite_id)


def stored_path(workspace: Workspace, path: Path) -> str:
    """Return the way from the workspace to the file, which holds when both are moved together."""
    try:
        return Path(os.path.relpath(path, workspace.folder)).as_posix()
    except ValueError:  # On another drive.
        return path.as_posix()


def _located(workspace: Workspace, stored: str) -> Path:
    return Path(os.path.normpath(workspace.folder / stored))
