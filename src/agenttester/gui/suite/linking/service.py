"""Keeps the linked suites in step with their files, whichever page is open.

It looks at the files on a timer. A file system watcher would lose a file when git or an editor
replaces it or its folder, and is silent on network drives.
"""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from weakref import WeakMethod

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from agenttester.app.linking.links import (
    LinkState,
    file_stamp,
    is_due,
    is_edited_here,
    link_state,
    linked_files,
)
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Case, Suite
from agenttester.domain.suites.changes import Change
from agenttester.domain.tone import Tone
from agenttester.gui.hub import AskFirstError, Hub, RunRequest
from agenttester.gui.widgets.build import Action, timer
from agenttester.gui.widgets.dialogs import confirm
from agenttester.i18n import _, ngettext, translated

LOOK_EVERY_MS = 500  # A file or suite must stay the same for this long before it is synced.
_LOOKS_AFTER_A_CHANGE = 6  # A further change within seconds may leave a file's times as they are.
_FIRST_RETRY_SECONDS = 5  # Another program may hold the file for a while.
_LAST_RETRY_SECONDS = 300


@dataclass(slots=True)
class _Watch:
    """What the background thread remembers of one link between two looks."""

    seen: tuple[str, int] = ("", -1)  # The file's stamp, and the revision of the edits.
    looks_left: int = 0
    retry_at: float = 0
    retry_seconds: float = _FIRST_RETRY_SECONDS


@dataclass(frozen=True, slots=True)
class _Outcome:
    state: LinkState
    revision: int  # Of the edits just after the sync, to tell whether Undo still means its edit.


class Links(QObject):
    changed = Signal()

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self._hub = hub
        self.states: dict[str, LinkState] = {}  # By the suite's id.
        self._watches: dict[str, _Watch] = {}
        self._holds: dict[str, WeakMethod[Callable[[], bool]]] = {}
        self._run_anyway: set[str] = set()
        self._is_looking = False
        self._timer = timer(self, LOOK_EVERY_MS, self._look)
        hub.changed.connect(self._list)
        hub.edited.connect(self._list)
        hub.before_runs.append(self._require_fresh)
        hub.on_close.append(self._write_before_closing)
        self._list()

    def hold_while(self, suite_id: str, is_typing: Callable[[], bool]) -> None:
        """Hold the file's changes back while this method says that a page has unsaved text."""
        self._holds[suite_id] = WeakMethod(is_typing)

    def guard_typed(self, suite_id: str, changes: Sequence[Change[Case]]) -> None:
        """Call this in the background before saving typed text, which may be about an old case."""
        if suite_id in self.states:
            from agenttester.app.linking.typed_over import note_typed_over

            note_typed_over(self._hub.workspace, suite_id, changes)

    def guard_typed_in_suite(self, change: Change[Suite]) -> None:
        """Do the same before saving variables, checks for all or shared steps."""
        if change[0].id in self.states:
            from agenttester.app.linking.typed_over import note_suite_typed_over

            note_suite_typed_over(self._hub.workspace, change)

    def before_grading(self, suite_id: str, go_on: Action) -> None:
        """Read the suite's file, if it has one, and ask first if its checks may be out of date."""

        def read(outcome: _Outcome | None) -> None:
            self._take([outcome] if outcome else [])
            if outcome and outcome.state.may_be_stale:
                effect = _("The checks would be used as they are here, which may be out of date.")
                self._ask_if_stale(outcome.state, effect, _("Grade anyway"), go_on)
            else:
                go_on()

        if suite_id in self.states:
            self._hub.in_background(partial(_synced, self._hub.workspace, suite_id), read)
        else:
            go_on()

    def sync_now(self, suite_id: str, *, accept_cut: bool = False) -> None:
        work = partial(_synced, self._hub.workspace, suite_id, accept_cut=accept_cut)
        self._hub.in_background(work, lambda outcome: self._take([outcome] if outcome else []))

    def show_state(self, state: LinkState) -> None:
        self._show(self.states | {state.suite_id: state})

    def _list(self) -> None:
        self._hub.in_background(partial(_states, self._hub.workspace), self._show, self)

    def _show(self, states: dict[str, LinkState]) -> None:
        if states and not self._timer.isActive():
            self._timer.start()
        elif not states:
            self._timer.stop()
        if states != self.states:
            self.states = states
            self.changed.emit()

    def _look(self) -> None:
        def done(outcomes: list[_Outcome]) -> None:
            self._is_looking = False
            self._take(outcomes)

        def refused(error: RefusedError) -> None:
            self._is_looking = False
            self._hub.tell_error(error)

        held = {id_ for id_, method in self._holds.items() if (asks := method()) and asks()}
        if not self._is_looking:
            self._is_looking = True
            states = {id_: state for id_, state in self.states.items() if id_ not in held}
            self._hub.background.do(partial(self._sync_what_is_due, states), done, refused)

    def _sync_what_is_due(self, states: Mapping[str, LinkState]) -> list[_Outcome]:
        workspace, outcomes = self._hub.workspace, []
        for suite_id, state in states.items():
            watch = self._watches.setdefault(suite_id, _Watch())
            now = file_stamp(state.path), workspace.edits.revision
            if now != watch.seen:
                self._watches[suite_id] = _Watch(now, _LOOKS_AFTER_A_CHANGE)
                continue
            retries = bool(state.problem) and time.monotonic() >= watch.retry_at
            if not (watch.looks_left or retries):
                continue
            is_first = watch.looks_left == _LOOKS_AFTER_A_CHANGE
            looks_left, watch.looks_left = max(0, watch.looks_left - 1), 0  # Or an error repeats.
            if retries or is_due(workspace, suite_id) or (is_first and state.unwritten):
                watch.retry_at = time.monotonic() + watch.retry_seconds
                watch.retry_seconds = min(2 * watch.retry_seconds, _LAST_RETRY_SECONDS)
                outcomes.append(_synced(workspace, suite_id))
                watch.seen = watch.seen[0], workspace.edits.revision
            watch.looks_left = looks_left
        return [outcome for outcome in outcomes if outcome]

    def _take(self, outcomes: Sequence[_Outcome]) -> None:
        hub, news = self._hub, [self._news(outcome.state) for outcome in outcomes]
        for outcome in outcomes:
            self.show_state(outcome.state)
        arrivals = [outcome for outcome in outcomes if outcome.state.arrival]
        tone = Tone.WARN if any(outcome.state.warnings for outcome in arrivals) else Tone.PLAIN

        def tell(_nothing: None) -> None:
            # Undo takes back one edit, so it is offered only if that is the one in the message.
            undoable = [each.revision for each in arrivals] == [hub.workspace.edits.revision]
            hub.tell("\n".join(filter(None, news)), tone, undoable=undoable)

        if any(news):
            hub.edit(lambda: None, tell)

    def _news(self, state: LinkState) -> str:
        known = self.states.get(state.suite_id)
        is_disputed = len(state.conflicts) > len(known.conflicts if known else ())
        parts = [state.arrival.sentence(), conflict_sentence(state) if is_disputed else ""]
        if not (text := " ".join(filter(None, parts))):
            return ""
        line = _("From {file}: {news}").format(file=state.path.name, news=text)
        return "\n".join([line, *map(translated, state.warnings)])

    def _require_fresh(self, requests: Sequence[RunRequest]) -> None:
        """Sync before a run, and ask first if its cases are new or may be out of date."""
        workspace = self._hub.workspace
        # A run that confirms another asks that run's cases.
        asked = {suite_id for suite_id, __, chosen in requests if not chosen.recheck_of}
        for suite_id in asked & linked_files(workspace).keys() - self._run_anyway:
            outcome = _synced(workspace, suite_id)
            if outcome and (outcome.state.may_be_stale or outcome.state.arrival):
                raise AskFirstError(partial(self._ask_before_run, outcome))
        self._run_anyway.clear()

    def _ask_before_run(self, outcome: _Outcome, run: Action) -> None:
        state, window = outcome.state, self._hub.parent()
        assert isinstance(window, QWidget)
        self._take([outcome])
        if not state.may_be_stale:
            title = _("{file} has just changed").format(file=state.path.name)
            confirm(window, title, state.arrival.sentence(), _("Run"), run)
            return

        def run_anyway() -> None:
            self._run_anyway.add(state.suite_id)
            run()

        effect = _("The run would ask the cases as they are here, which may be out of date.")
        self._ask_if_stale(state, effect, _("Run anyway"), run_anyway)

    def _ask_if_stale(self, state: LinkState, effect: str, verb: str, go_on: Action) -> None:
        window = self._hub.parent()
        assert isinstance(window, QWidget)
        cause = translated(state.problem) if state.unread else conflict_sentence(state)
        title = _("The suite may differ from {file}.").format(file=state.path.name)
        confirm(window, title, f"{cause}\n\n{effect}", verb, go_on)

    def _write_before_closing(self) -> None:
        workspace = self._hub.workspace

        def write() -> None:
            for suite_id, state in _states(workspace).items():
                if state.unwritten:
                    _synced(workspace, suite_id)

        self._timer.stop()
        self._hub.in_background(write, None)


def conflict_sentence(state: LinkState) -> str:
    text = ngettext(
        "{n} edit here conflicts with the file. Both versions are kept until you choose.",
        "{n} edits here conflict with the file. Both versions are kept until you choose.",
        len(state.conflicts),
    )
    return text.format(n=len(state.conflicts))


def _states(workspace: Workspace) -> dict[str, LinkState]:
    states = filter(None, (link_state(workspace, id_) for id_ in linked_files(workspace)))
    return {
        state.suite_id: replace(
            state, unwritten=state.unwritten or is_edited_here(workspace, state.suite_id)
        )
        for state in states
    }


def _synced(workspace: Workspace, suite_id: str, *, accept_cut: bool = False) -> _Outcome | None:
    from agenttester.app.linking.syncing import sync  # It loads the readers of files.

    state = sync(workspace, suite_id, accept_cut=accept_cut)
    return _Outcome(state, workspace.edits.revision) if state else None
