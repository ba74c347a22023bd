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
from agenttester.domain.suites.case import Suite
from agenttester.domain.suites.link import Agreement, Choice, Conflict, Subject, SyncRecord
from agenttester.domain.suites.merge import (
    NAME,
    Items,
    Key,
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
        if is_new := not os.path.lexists(path) or (path.is_file() and not path.stat().st_size):
            write_atomically(path, suite_file(exported_suites(workspace, [suite_id])[0]))
        return _Sync(workspace, suite_id, path, linking=True, accept_cut=is_new).until_done()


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


def rewind(editor: Editor, suite_id: str, seen: Items) -> None:
    """Note that items are being saved from older versions, so that the next sync merges them.

    None stands for an item that was not there yet.
    """
    if edit_count(editor, suite_id) is not None:
        agreement = editor.files.agreement(suite_id)
        items = items_of(agreement.state)
        known = {(Subject.CASE, case.id) for case in agreement.disputed}
        if seen := {key: value for key, value in seen.items() if key not in known}:
            cases = (items[key] for key in seen if key[0] is Subject.CASE and key in items)
            disputed = (*agreement.disputed, *cases)
            state = state_of({k: v for k, v in (items | seen).items() if v is not None})
            editor.files.put_agreement(suite_id, replace(agreement, state=state, disputed=disputed))
        editor.files.put_record(suite_id, replace(editor.files.record(suite_id), edits=-1))


@dataclass(frozen=True, slots=True)
class _Plan:
    """What a sync has read, and the merge that it is about to store and write."""

    path: str
    file: SuiteFile
    before: Agreement
    suite: Suite
    own: Held
    in_file: set[Key]  # What is or was in the file.
    edits: int | None
    sides: Sides
    base: Items
    merged: Merge

    def agreement(self, file: SuiteFile, in_file: Items, name_here: str) -> Agreement:
        """Return what is agreed once the merge is stored, given the file and what it holds."""
        cases = (c for c in self.merged.conflicts if c.subject is Subject.CASE and c.theirs)
        state = state_of(self.merged.agreed(self.base, in_file))
        deleted = {case.id for case in state.cases if (Subject.CASE, case.id) not in in_file}
        given = (*file.state.given_ids, *sorted(deleted.intersection(self.before.state.given_ids)))
        return replace(
            self.before.of_text(self.file.text.text).of_text(file.text.text),
            state=replace(state, given_ids=given),
            path=self.path,
            name_here=name_here if self.merged.here[NAME] == in_file[NAME] else "",
            disputed=tuple(self.sides.theirs[each.subject, each.key] for each in cases),
        )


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
        file, before = self._read()
        plan = self._plan(file, before)
        name, record = self._store(plan)
        self.linking, self.new_suite, self.choices = False, None, ()
        if record.unwritten and self.write:
            record = self._write(plan, name, record)
        state = state_from(self.suite_id, self.path, record)
        warnings = () if before.is_of(file.text.text) else file.warnings
        return replace(state, arrival=self.arrival, warnings=warnings)

    def _read(self) -> tuple[SuiteFile, Agreement]:
        """Return the file, and what was last agreed with it."""
        with self.workspace.reading() as library:
            count = edit_count(library, self.suite_id)
            before = Agreement() if count is None else library.files.agreement(self.suite_id)
        self.seen = SyncRecord(edits=-1 if count is None else count, stamp=file_stamp(self.path))
        if not os.path.lexists(self.path):
            problem = _("{file} is missing. Bring it back, or link the suite to its new place.")
            raise RefusedError(problem.format(file=self.path))
        is_known = before.path == stored_path(self.workspace, self.path)
        file = read_suite_file(self.path, before if is_known and not self.accept_cut else None)
        has_moved = before.is_of(file.text.text)
        return file, before if is_known or has_moved else Agreement()

    def _plan(self, file: SuiteFile, before: Agreement) -> _Plan:
        in_file = {*items_of(before.state), *items_of(replace(file.state, cases=()))}
        with self.workspace.reading() as library:
            suite = self.new_suite or with_id(library.suites(), self.suite_id)
            own, count = held(library, suite, in_file), edit_count(library, self.suite_id)
            imported = None if before.path else library.files.imported(suite.id, self.path.name)
            if before.path and library.files.agreement(suite.id) != before:
                raise _OvertakenError  # The suite was replaced while the file was being read.
        sides = sides_of(self.workspace, own, file, imported or before.state, before.disputed)
        sides = _with_names_apart(sides if before.path else _without_deletions(sides), before)
        base, merged = sides.base, merge(sides.base, sides.mine, sides.theirs, own.used_by)
        if self.choices:
            base, merged = self._settled(sides, merged, own)
        path = stored_path(self.workspace, self.path)
        return _Plan(path, file, before, suite, own, in_file, count, sides, base, merged)

    def _settled(self, sides: Sides, merged: Merge, own: Held) -> tuple[Items, Merge]:
        """Return the base and the merge after the choices."""
        if any(conflict not in merged.conflicts for conflict, __ in self.choices):
            raise OutdatedConflictError(
                _("One of the versions has changed meanwhile. Look at them again.")
            )
        base, mine = settled(sides.base, sides.mine, sides.theirs, self.choices)
        chosen = {(conflict.subject, conflict.key) for conflict, __ in self.choices}
        used_by = {key: names for key, names in own.used_by.items() if key not in chosen}
        return base, merge(base, mine, sides.theirs, used_by)

    def _store(self, plan: _Plan) -> tuple[str, SyncRecord]:
        """Store what the file brings as one edit. Return the suite's name, and what was noted."""
        own, merged = plan.own, plan.merged
        new = plan.sides.for_workspace(self.workspace, merged.here)
        with self.workspace.edits.making(self._label()) as editor:
            self._require_unchanged(editor, plan)
            old = self._with_rejected(own.items)
            if old != own.items:  # Stored outside the edit, so that Undo goes to these versions.
                store(Editor(editor.changes.connection), plan.suite, own.items, old, own.used_by)
            arrival = store(editor, plan.suite, old, new, own.used_by)
            if self.linking:
                editor.put_link(self.suite_id, plan.path)
            name = with_id(editor.suites(), self.suite_id).name
            agreement = plan.agreement(plan.file, plan.sides.theirs, name)
            if agreement != plan.before:
                editor.files.put_agreement(self.suite_id, agreement)
            record = SyncRecord(
                edits=edit_count(editor, self.suite_id) or 0,
                stamp=plan.file.stamp,
                digest=plan.file.digest,
                unwritten=differ(merged.file, plan.sides.theirs),
                conflicts=merged.conflicts,
            )
            due_after_a_crash = replace(record, edits=-1)
            will_write = record.unwritten and self.write
            editor.files.put_record(self.suite_id, due_after_a_crash if will_write else record)
        self.arrival = self.arrival or arrival
        return name, record

    def _require_unchanged(self, editor: Editor, plan: _Plan) -> None:
        if edit_count(editor, self.suite_id) != plan.edits:
            raise _OvertakenError
        if plan.edits is None:  # Nothing counts the edits of a suite that is not linked.
            suite = self.new_suite or with_id(editor.suites(), self.suite_id)
            if not self.linking or held(editor, suite, plan.in_file) != plan.own:
                raise _OvertakenError

    def _with_rejected(self, items: Items) -> Items:
        """Return the items with the file's version of each case for which ours was chosen."""
        rejected: Items = {
            (each.subject, each.key): each.theirs
            for each, choice in self.choices
            if choice is Choice.MINE and each.subject is Subject.CASE
        }
        return {key: value for key, value in (items | rejected).items() if value is not None}

    def _write(self, plan: _Plan, name: str, record: SyncRecord) -> SyncRecord:
        try:
            after = written(plan.file, plan.sides.for_file(plan.merged.file))
        except RefusedError as error:
            after, record = plan.file, replace(record, problem=error.args[0])
        if after is None:
            raise _OvertakenError
        if not record.problem:
            record = replace(record, stamp=after.stamp, digest=after.digest, unwritten=False)
        agreement = plan.agreement(after, plan.merged.file, name)
        with self.workspace.database.writing() as connection:
            files = Editor(connection).files
            # Meanwhile the suite may have been replaced, or a case rewound.
            if (now := files.agreement(self.suite_id)).disputed == agreement.disputed and now.path:
                if not record.problem:
                    files.put_agreement(self.suite_id, agreement)
                files.put_record(self.suite_id, record)
        return record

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
