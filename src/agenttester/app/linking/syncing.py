"""Links a suite to a file, and keeps the two in step.

A sync first stores what the file brings, with the file as the new base, and only then writes. A
crash in between leaves ordinary edits that wait to be written.
"""

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from filelock import FileLock

from agenttester.app.importing.exporting import exported_suites
from agenttester.app.linking.file_side import CutFileError, SuiteFile, read_suite_file, written
from agenttester.app.linking.links import (
    Arrival,
    LinkState,
    edit_count,
    file_stamp,
    is_due,
    is_same_file,
    link_state,
    linked_files,
    state_from,
    stored_path,
)
from agenttester.app.linking.sides import Sides, sides_of
from agenttester.app.linking.workspace_side import Held, held, store
from agenttester.app.workspace.atomic_write import write_atomically
from agenttester.app.workspace.kept_files import refuse_if_kept
from agenttester.app.workspace.names import new_id, usable_name, with_id
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Case, Suite
from agenttester.domain.suites.link import Agreement, Choice, Conflict, Subject, SyncRecord
from agenttester.domain.suites.merge import (
    NAME,
    Items,
    Merge,
    differ,
    items_of,
    merge,
    settled,
    state_of,
)
from agenttester.domain.text import digest_of
from agenttester.formats.readers import SUITE_SUFFIXES
from agenttester.formats.suite.writer import suite_file
from agenttester.i18n import _
from agenttester.paths import data_folder
from agenttester.store.database import StorageError
from agenttester.store.library import Editor

_ATTEMPTS = 5
_SECONDS_TO_WAIT = 120

Choices = Sequence[tuple[Conflict, Choice]]


class _OvertakenError(Exception):
    """The suite or the file was changed while they were being merged."""


class OutdatedConflictError(RefusedError):
    """Nothing was settled, because a version has changed since it was shown."""


def link(workspace: Workspace, suite_id: str, path: Path) -> LinkState:
    """Link a suite to a file. A missing file is written, and any other merged without loss."""
    path = _usable_path(workspace, suite_id, path)
    with _locked(path):
        if not os.path.lexists(path) or (path.is_file() and not path.stat().st_size):
            write_atomically(path, suite_file(exported_suites(workspace, [suite_id])[0]))
        return _Sync(workspace, suite_id, path, linking=True).until_done()


def link_new_suite(workspace: Workspace, path: Path, name: str = "") -> LinkState:
    """Make a suite of a file, and link the two. Without a name, it is called as the file says."""
    path = _usable_path(workspace, "", path)
    suite = Suite(id=new_id(), name=name or read_suite_file(path).parsed.name or path.stem)
    with workspace.reading() as library:
        suite = replace(suite, name=usable_name(suite, library.suites()))
    with _locked(path):
        return _Sync(workspace, suite.id, path, linking=True, new_suite=suite).until_done()


def sync(
    workspace: Workspace, suite_id: str, *, write: bool = True, accept_cut: bool = False
) -> LinkState | None:
    """Bring in the file's changes and write the suite's edits. Return None if there is no link."""
    state = link_state(workspace, suite_id)
    if state is None or not (state.problem or state.unwritten or is_due(workspace, suite_id)):
        return state
    with _locked(state.path):
        job = _Sync(workspace, suite_id, state.path, write=write, accept_cut=accept_cut)
        try:
            return job.until_done()
        except StorageError:
            raise
        except RefusedError as error:
            return job.note_unread(error)


def resolve(workspace: Workspace, suite_id: str, choices: Choices) -> LinkState:
    """Settle conflicts as one edit, whose undo gives the version that was not chosen."""
    if not (path := linked_files(workspace).get(suite_id)):
        raise RefusedError(_("The suite is not linked to a file."))
    with _locked(path):
        return _Sync(workspace, suite_id, path, choices=choices).until_done()


def rewind(editor: Editor, suite_id: str, seen: Case) -> None:
    """Note that a case is being saved from an older version, so that the next sync merges it."""
    if edit_count(editor, suite_id) is not None:
        agreement = editor.files.agreement(suite_id)
        items = items_of(agreement.state)
        key = Subject.CASE, seen.id
        if not any(case.id == seen.id for case in agreement.disputed):
            disputed = (*agreement.disputed, *([items[key]] if key in items else []))
            state = state_of(items | {key: seen})
            editor.files.put_agreement(suite_id, replace(agreement, state=state, disputed=disputed))
        editor.files.put_record(suite_id, replace(editor.files.record(suite_id), edits=-1))


@dataclass(slots=True)
class _Sync:
    workspace: Workspace
    suite_id: str
    path: Path
    linking: bool = False
    new_suite: Suite | None = None
    choices: Choices = ()
    write: bool = True
    accept_cut: bool = False
    arrival: Arrival = field(default_factory=Arrival)
    # The count of edits and the stamp, from before the attempt.
    seen: SyncRecord = field(default_factory=SyncRecord)

    def until_done(self) -> LinkState:
        for __ in range(_ATTEMPTS):
            with suppress(_OvertakenError):
                return self._attempt()
        self.seen = SyncRecord()
        problem = _("{file} or its suite keeps changing. Try again in a moment.")
        raise RefusedError(problem.format(file=self.path.name))

    def note_unread(self, error: RefusedError) -> LinkState | None:
        with self.workspace.database.writing() as connection:
            editor = Editor(connection)
            if edit_count(editor, self.suite_id) is None:
                return None
            before = editor.files.record(self.suite_id)
            record = replace(
                self.seen,
                problem=error.args[0],
                looks_cut=isinstance(error, CutFileError),
                unread=True,
                unwritten=before.unwritten or before.edits != self.seen.edits,
                conflicts=before.conflicts,
            )
            if record != before:
                editor.files.put_record(self.suite_id, record)
        return replace(state_from(self.suite_id, self.path, record), arrival=self.arrival)

    def _attempt(self) -> LinkState:
        workspace, suite_id = self.workspace, self.suite_id
        with workspace.reading() as library:
            before, count = library.files.agreement(suite_id), edit_count(library, suite_id)
        self.seen = SyncRecord(edits=-1 if count is None else count, stamp=file_stamp(self.path))
        is_known = before.path == stored_path(workspace, self.path) and count is not None
        file = self._read(before if is_known and not self.accept_cut else None)
        if not is_known and not before.is_of(file.text.text):
            before = Agreement()
        in_file = {*items_of(before.state), *items_of(replace(file.state, cases=()))}
        with workspace.reading() as library:
            suite = self.new_suite or with_id(library.suites(), suite_id)
            own, count = held(library, suite, in_file), edit_count(library, suite_id)
            imported = None if before.path else library.files.imported(suite_id, self.path.name)
        sides = sides_of(workspace, own, file, imported or before.state, before.disputed)
        sides = _with_names_apart(sides if before.path else _without_deletions(sides), before)
        merged = merge(sides.base, sides.mine, sides.theirs, own.used_by)
        base, rejected = sides.base, Items()
        if self.choices:
            base, merged, rejected = self._settled(sides, merged, own)
        new = sides.for_workspace(workspace, merged.here)
        needs_writing = differ(merged.file, sides.theirs)

        with workspace.edits.making(self._label()) as editor:
            now = self.new_suite or with_id(editor.suites(), suite_id)
            if edit_count(editor, suite_id) != count or (
                count is None and (not self.linking or held(editor, now, in_file) != own)
            ):
                raise _OvertakenError
            old = own.items
            if rejected:  # Stored outside the edit, so that Undo goes back to these versions.
                old = {key: value for key, value in (old | rejected).items() if value is not None}
                store(Editor(editor.changes.connection), suite, own.items, old, own.used_by)
            arrival = store(editor, suite, old, new, own.used_by)
            if self.linking:
                editor.put_link(suite_id, stored_path(workspace, self.path))
            name_here = with_id(editor.suites(), suite_id).name
            record = SyncRecord(
                edits=edit_count(editor, suite_id) or 0,
                stamp=file.stamp,
                digest=file.digest,
                conflicts=merged.conflicts,
            )
            agreement = Agreement(
                state=state_of(merged.agreed(base, sides.theirs)),
                path=stored_path(workspace, self.path),
                digests=before.digests,
                name_here=name_here if merged.here[NAME] == sides.theirs[NAME] else "",
                disputed=tuple(
                    sides.theirs[each.subject, each.key]
                    for each in merged.conflicts
                    if each.subject is Subject.CASE and each.theirs
                ),
            ).of_text(file.text.text)
            if agreement != before:
                editor.files.put_agreement(suite_id, agreement)
            waiting = replace(record, unwritten=needs_writing)
            if needs_writing and self.write:
                waiting = replace(waiting, edits=-1)  # So that it is due again after a crash.
            editor.files.put_record(suite_id, waiting)
        self.arrival = self.arrival or arrival
        self.linking, self.new_suite, self.choices = False, None, ()

        if needs_writing and self.write:
            state = state_of(merged.agreed(base, merged.file))
            name_here = name_here if merged.here[NAME] == merged.file[NAME] else ""
            agreement = replace(agreement, state=state, name_here=name_here)
            waiting = self._write(file, sides, merged, agreement, record)
        warnings = () if before.is_of(file.text.text) else file.warnings
        state_now = state_from(suite_id, self.path, waiting)
        return replace(state_now, arrival=self.arrival, warnings=warnings)

    def _read(self, before: Agreement | None) -> SuiteFile:
        if not os.path.lexists(self.path):
            problem = _("{file} is missing. Bring it back, or link the suite to its new place.")
            raise RefusedError(problem.format(file=self.path))
        return read_suite_file(self.path, before)

    def _write(
        self, file: SuiteFile, sides: Sides, merged: Merge, agreement: Agreement, record: SyncRecord
    ) -> SyncRecord:
        try:
            after = written(file, sides.for_file(merged.file))
        except RefusedError as error:
            record = replace(record, problem=error.args[0], unwritten=True)
        else:
            if after is None:
                raise _OvertakenError
            record = replace(record, stamp=after.stamp, digest=after.digest)
            agreement = agreement.of_text(after.text)
        with self.workspace.database.writing() as connection:
            files = Editor(connection).files
            # Meanwhile the suite may have been replaced, or a case rewound.
            if (now := files.agreement(self.suite_id)).disputed == agreement.disputed and now.path:
                if not record.problem:
                    files.put_agreement(self.suite_id, agreement)
                files.put_record(self.suite_id, record)
        return record

    def _settled(self, sides: Sides, merged: Merge, own: Held) -> tuple[Items, Merge, Items]:
        """Return the base and the merge after the choices, and the file's versions that lost."""
        if any(conflict not in merged.conflicts for conflict, __ in self.choices):
            raise OutdatedConflictError(
                _("One of the versions has changed meanwhile. Look at them again.")
            )
        base, mine = settled(sides.base, sides.mine, sides.theirs, self.choices)
        chosen = {(conflict.subject, conflict.key) for conflict, __ in self.choices}
        used_by = {key: names for key, names in own.used_by.items() if key not in chosen}
        rejected = {
            (each.subject, each.key): each.theirs
            for each, choice in self.choices
            if choice is Choice.MINE and each.subject is Subject.CASE
        }
        return base, merge(base, mine, sides.theirs, used_by), rejected

    def _label(self) -> str:
        if self.linking:
            return _("Link to a file")
        if self.choices:
            return _("Settle conflict")
        return _("Changes from {file}").format(file=self.path.name)


def _without_deletions(sides: Sides) -> Sides:
    """Return the sides of a new link, in which whatever one of them lacks counts as added."""
    both = sides.mine.keys() & sides.theirs.keys()
    return replace(sides, base={key: value for key, value in sides.base.items() if key in both})


def _with_names_apart(sides: Sides, before: Agreement) -> Sides:
    """Return the sides so that a name crosses over only when one of them has been renamed."""
    here, in_file = sides.mine[NAME], sides.theirs[NAME]
    was = (before.state.suite.name if before.path else in_file) or in_file or here
    is_renamed_here = bool(before.path and in_file) and here != before.name_here
    return replace(
        sides,
        base=sides.base | {NAME: was},
        mine=sides.mine | {NAME: here if is_renamed_here else was},
        theirs=sides.theirs | {NAME: in_file or was},
    )


def _usable_path(workspace: Workspace, suite_id: str, path: Path) -> Path:
    path = path.expanduser()
    path = Path(os.path.realpath(path.parent), path.name)
    if path.suffix.lower() not in SUITE_SUFFIXES:
        problem = _("A suite can only be linked to a suite file. End its name in .yaml or .yml.")
        raise RefusedError(problem)
    refuse_if_kept(path)
    for other, taken in linked_files(workspace).items():
        if other != suite_id and is_same_file(path, taken):
            with workspace.reading() as library:
                name = with_id(library.suites(), other).name
            problem = _("{file} is linked to “{suite}” already. End that link first.")
            raise RefusedError(problem.format(file=path.name, suite=name))
    return path


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Keep other syncs off the file, whichever workspace they are for. The lock lies elsewhere."""
    name = digest_of(os.path.normcase(os.path.realpath(path)))
    with ExitStack() as stack:
        # Without the lock, a sync still checks that nothing has changed before each write.
        with suppress(OSError):
            lock = FileLock(data_folder() / "locks" / f"link-{name}.lock", _SECONDS_TO_WAIT)
            stack.enter_context(lock)
        yield
