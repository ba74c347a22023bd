"""The state and services that all pages of one open workspace share."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Any, TypeVar, cast

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QAction, QKeySequence

from agenttester.app.agents.live_agents import UnconfirmedChatError, first_run_warning
from agenttester.app.runs.runner import Runner
from agenttester.app.runs.selection import Selection
from agenttester.app.runs.variables import UndefinedName, undefined_names
from agenttester.app.suites.suites import cases_of
from agenttester.app.workspace.cancelling import CLOSING_GRACE_SECONDS
from agenttester.app.workspace.names import with_id
from agenttester.app.workspace.overview import Overview, overview_of
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.run import LIVE
from agenttester.domain.suites.case import Suite
from agenttester.domain.tone import Tone
from agenttester.engine.run.events import RunEvent, StatusChanged
from agenttester.gui.background import BackgroundWorker
from agenttester.gui.routes import Route, RunRoute
from agenttester.gui.ui_state import remember_graders_offered, were_graders_offered
from agenttester.i18n import _, ngettext

if TYPE_CHECKING:
    from agenttester.engine.chat import LiveChat

T = TypeVar("T")
Refused = Callable[[RefusedError], object]
RunRequest = tuple[str, str, Selection]  # A suite's id, an agent's id, and which cases to run.
_DRAIN_MS = 40


class LiveAgentWarningError(RefusedError):
    """Delays the first run on a live agent until the user has confirmed a warning."""

    def __init__(self, warning: str, agent_id: str) -> None:
        super().__init__(warning)
        self.agent_id = agent_id


class GradersNotOfferedError(RefusedError):
    """Delays the first run that needs the Meaning pack or a model until both have been offered."""


class UndefinedNamesError(RefusedError):
    """Delays a run until the user has defined these names of a suite, or chosen to go on."""

    def __init__(self, suite: Suite, names: Sequence[UndefinedName]) -> None:
        super().__init__()
        self.suite, self.names = suite, names


class IdleChecksError(RefusedError):
    """Delays a run until the user has read which checks for all cannot do their job."""

    def __init__(self, warnings: Sequence[str]) -> None:
        super().__init__("\n\n".join(warnings))
        self.warnings = warnings


class AskFirstError(RefusedError):
    """Delays a run until the user has answered. `ask` is given the action that tries again."""

    def __init__(self, ask: Callable[[Callable[[], object]], object]) -> None:
        super().__init__()
        self.ask = ask


class Hub(QObject):
    """A page's access to the workspace, the runner, the background threads and navigation.

    Methods that take `work` call it on another thread. They then call `done` with its result, or
    `refused` with its error, on the window's thread.
    """

    changed = Signal()  # Anything in the workspace may have changed.
    edited = Signal()  # The edit that Undo would take back has changed.
    run_events = Signal(list)
    route_requested = Signal(Route)
    back_requested = Signal()
    language_changed = Signal()
    warning = Signal(str, object)  # A live-agent warning, and the action that goes ahead.
    graders_wanted = Signal(object)  # Asks for the offer of graders; carries the run's start.
    names_undefined = Signal(object, object, object)  # A suite, its names, and the way to go on.
    checks_idle = Signal(str, object)  # What will not be checked, and the action that goes ahead.
    chat_unconfirmed = Signal(str, object)  # An agent's id, and the action that goes ahead.
    notice = Signal(str, Tone, bool)  # The text, its tone, and whether to offer Undo.
    saved = Signal(object)  # The path of the file that the last notice is about.

    def __init__(self, workspace: Workspace, sample_pace: float, parent: QObject) -> None:
        super().__init__(parent)
        self.workspace = workspace
        self.runner = Runner(workspace, sample_pace, attended=True)
        self.background = BackgroundWorker(self)
        self.slow_background = BackgroundWorker(self)  # So that model calls delay no edit.
        self._own_threads: dict[BackgroundWorker, Event] = {}
        self.overview = overview_of(workspace)
        self.chosen_agents: dict[str | None, str] = {}  # The agent's id for each suite's id.
        self.chats: list[LiveChat] = []  # The chats of Try it, which outlive its page.
        self.on_close: list[Callable[[], object]] = []  # Called when the workspace closes.
        # Called in the background just before new runs. One may raise AskFirstError.
        self.before_runs: list[Callable[[Sequence[RunRequest]], object]] = []
        self.preloaded = False  # Whether the grader and the HTTP stack have been imported.
        self._services: dict[object, object] = {}
        self.undo_action = QAction(self)
        self.undo_action.setShortcuts(QKeySequence.StandardKey.Undo)
        self.undo_action.triggered.connect(self.undo)
        self.redo_action = QAction(self)
        self.redo_action.setShortcuts(QKeySequence.StandardKey.Redo)
        self.redo_action.triggered.connect(self.redo)
        self._revision = 0
        self._update_undo_actions()
        self._starting = False
        self._pointed_out: set[tuple[str, str]] = set()  # A suite's id and an undefined name.
        self._known_idle: set[str] = set()
        self._warned: set[str] = set()
        self._graders_offered = were_graders_offered(workspace.folder)
        self._drain_timer = QTimer(self, interval=_DRAIN_MS)
        self._drain_timer.timeout.connect(self._drain)
        self._drain_timer.start()

    @property
    def live_runs(self) -> frozenset[int]:
        return self.runner.live

    @property
    def idle(self) -> bool:
        return self.background.idle and self.slow_background.idle and not self._own_threads

    def service(self, kind: Callable[["Hub"], T]) -> T:
        """Return the workspace's single instance of `kind`, for work that outlives a page."""
        if kind not in self._services:
            self._services[kind] = kind(self)
        return cast(T, self._services[kind])

    def go(self, route: Route) -> None:
        self.route_requested.emit(route)

    def tell(self, text: str, tone: Tone = Tone.PLAIN, *, undoable: bool = False) -> None:
        """Show a message over the current page."""
        self.notice.emit(text, tone, undoable)

    def tell_saved(self, text: str, file: Path, warnings: Sequence[str] = ()) -> None:
        """Show a message that a file was saved, with buttons to open it."""
        self.tell("\n".join([text, *warnings]), Tone.WARN if warnings else Tone.PLAIN)
        self.saved.emit(file)

    def tell_error(self, error: RefusedError) -> None:
        self.tell(str(error), Tone.BAD)

    def in_background(
        self, work: Callable[[], T], done: Callable[[T], object] | None, key: Hashable = None
    ) -> None:
        """Do work that is no edit, and show its error. It replaces pending work with this `key`."""
        self.background.do(work, done, self.tell_error, key)

    def edit(
        self,
        work: Callable[[], T],
        done: Callable[[T], object] | None = None,
        refused: Refused | None = None,
    ) -> None:
        """Change the workspace in the background, call `done`, and then emit `changed`."""

        def finish(outcome: tuple[T, Overview]) -> None:
            value, self.overview = outcome
            self._update_undo_actions()
            if done:
                done(value)
            self.changed.emit()

        def fail(error: RefusedError) -> None:
            self._update_undo_actions()
            (refused or self.tell_error)(error)

        self.background.do(lambda: (work(), overview_of(self.workspace)), finish, fail)

    def edit_and_tell(self, work: Callable[[], object], text: str) -> None:
        self.edit(work, lambda _value: self.tell(text, undoable=True))

    def edit_without_refresh(
        self,
        work: Callable[[], object],
        done: Callable[[], object] | None,
        refused: Refused,
        key: Hashable,
    ) -> None:
        """Save an edit that its page shows already. It replaces a pending edit with this `key`."""

        def finish(_value: object) -> None:
            self._update_undo_actions()
            if done:
                done()

        self.background.do(work, finish, refused, key)

    def free_later(self, values: Iterable[object]) -> None:
        """Free many objects in the background, so the window does not stall. Never pass widgets."""
        held = list(values)

        def free() -> None:
            while held:
                held.pop()

        QTimer.singleShot(0, self, lambda: self.slow_background.do(free, None, self.tell_error))

    def refresh(self) -> None:
        """Read the workspace again, to show changes by the command line or another window."""
        self.edit(lambda: None)

    def undo(self) -> None:
        self.edit(self.workspace.edits.undo, lambda edit: self._tell_of(edit, _("Undone: {edit}")))

    def redo(self) -> None:
        self.edit(self.workspace.edits.redo, lambda edit: self._tell_of(edit, _("Redone: {edit}")))

    def start_run(self, suite_id: str, agent_id: str, selection: Selection, name: str = "") -> None:
        """Start a run and open its page."""

        def started(run_id: int) -> None:
            self.go(RunRoute(run_id))
            if n := self.runner.left_out.get(run_id):
                text = ngettext(
                    "{n} case is queued or running already, and was left out.",
                    "{n} cases are queued or running already, and were left out.",
                    n,
                )
                self.tell(text.format(n=n))

        self.chosen_agents[suite_id] = agent_id
        self.start_run_in_place((suite_id, agent_id, selection), started, name)

    def start_run_in_place(
        self, request: RunRequest, done: Callable[[int], object], name: str = ""
    ) -> None:
        """Start a run without leaving the current page, and pass its id to `done`."""
        self.launch(partial(self._start, *request, name), done, [request])

    def start_runs(
        self, requests: Sequence[RunRequest], done: Callable[[list[int]], object], name: str = ""
    ) -> None:
        """Start several runs and pass their ids to `done`. A refused one does not stop the rest."""

        def work() -> tuple[list[int], list[str]]:
            run_ids, refusals = [], []
            for request in requests:
                try:
                    run_ids.append(self._start(*request, name))
                except RefusedError as error:
                    refusals.append(str(error))
            return run_ids, refusals

        def started(outcome: tuple[list[int], list[str]]) -> None:
            done(outcome[0])
            if outcome[1]:
                self.tell("\n".join(dict.fromkeys(outcome[1])), Tone.WARN)

        self.launch(work, started, requests)

    def launch(
        self,
        work: Callable[[], T],
        done: Callable[[T], object] | None = None,
        requests: Sequence[RunRequest] = (),
    ) -> None:
        """Do `work`, which starts or resumes runs, once pending edits are saved.

        Before new runs (`requests`), the user may be shown undefined names, offered graders and
        warned of a live agent.

        A second call while one is pending is ignored, so that a double click does not pay twice.
        """
        retry = partial(self.launch, work, done, requests)

        def checked_work() -> T:
            self._require_confirmed(requests)
            self._require_defined(requests)
            self._require_graders_offered(requests)
            self._require_told_of_idle_checks(requests)
            self._require_warned(requests)
            for check in self.before_runs:
                check(requests)
            return work()

        def started(value: T) -> None:
            self._starting = False
            if done:
                done(value)

        def refused(error: RefusedError) -> None:
            self._starting = False
            if isinstance(error, LiveAgentWarningError):
                self.warning.emit(str(error), partial(go_ahead, error.agent_id))
            elif isinstance(error, UnconfirmedChatError):
                self.chat_unconfirmed.emit(error.agent_id, retry)
            elif isinstance(error, UndefinedNamesError):
                self.names_undefined.emit(error.suite, error.names, partial(go_on, error))
            elif isinstance(error, IdleChecksError):
                self.checks_idle.emit(str(error), partial(go_without, error.warnings))
            elif isinstance(error, AskFirstError):
                error.ask(retry)
            elif isinstance(error, GradersNotOfferedError):
                remember_graders_offered(self.workspace.folder)
                self._graders_offered = True
                self.graders_wanted.emit(retry)
            else:
                self.tell_error(error)

        def go_on(error: UndefinedNamesError) -> None:
            self._pointed_out.update((error.suite.id, each.name) for each in error.names)
            retry()

        def go_without(warnings: Sequence[str]) -> None:
            self._known_idle.update(warnings)
            retry()

        def go_ahead(agent_id: str) -> None:
            self._warned.add(agent_id)
            retry()

        if not self._starting:
            self._starting = True
            self.edit(checked_work, started, refused)

    def in_own_thread(
        self, work: Callable[[Event], T], done: Callable[[T], object], refused: Refused
    ) -> Event:
        """Do long work on a new thread. Return the event that asks `work` to stop early."""
        cancelled, thread = Event(), BackgroundWorker(self)

        def ending(tell: Callable[[Any], object], outcome: object) -> None:
            del self._own_threads[thread]
            thread.close()
            thread.deleteLater()
            tell(outcome)

        self._own_threads[thread] = cancelled
        thread.do(lambda: work(cancelled), partial(ending, done), partial(ending, refused))
        return cancelled

    def close(self) -> None:
        self._drain_timer.stop()
        for end in self.on_close:
            end()
        for thread, cancelled in self._own_threads.items():
            cancelled.set()
            thread.close(wait=False)
        self.slow_background.close(wait=False)
        self.background.close()
        for chat in self.chats:
            chat.close(CLOSING_GRACE_SECONDS)
        self.runner.close()
        self.workspace.close()

    def _start(self, suite_id: str, agent_id: str, selection: Selection, name: str) -> int:
        now = overview_of(self.workspace)
        suite = with_id(now.suites.values(), suite_id)
        agent = with_id(now.agents.values(), agent_id)
        return self.runner.start(
            suite, agent, selection, now.settings.ceiling_for(agent), name=name
        )

    def _require_confirmed(self, requests: Sequence[RunRequest]) -> None:
        agents = overview_of(self.workspace).agents
        for __, agent_id, _selection in requests:
            if agent_id in agents:
                self.runner.require_confirmed(agents[agent_id])

    def _require_defined(self, requests: Sequence[RunRequest]) -> None:
        now = overview_of(self.workspace)
        for suite_id, agent_id, selection in requests:
            suite, agent = now.suites.get(suite_id), now.agents.get(agent_id)
            # Cases that are asked again must be asked as they were.
            if suite and agent and not selection.picked:
                found = undefined_names(self.workspace, suite, agent, selection)
                if new := [
                    each for each in found if (suite_id, each.name) not in self._pointed_out
                ]:
                    raise UndefinedNamesError(suite, new)

    def _require_told_of_idle_checks(self, requests: Sequence[RunRequest]) -> None:
        now, found = overview_of(self.workspace), []
        for suite_id, agent_id, selection in requests:
            suite, agent = now.suites.get(suite_id), now.agents.get(agent_id)
            if suite and suite.checks and agent and not selection.picked:
                from agenttester.app.suites.preflight import idle_checks  # It loads the checks.

                found += idle_checks(suite, agent, now)
        if not self._known_idle.issuperset(found):
            raise IdleChecksError(list(dict.fromkeys(found)))

    def _require_warned(self, requests: Sequence[RunRequest]) -> None:
        unwarned = {agent_id for __, agent_id, _selection in requests} - self._warned
        for agent in overview_of(self.workspace).agents.values():
            if agent.id in unwarned and (warning := first_run_warning(self.workspace, agent)):
                raise LiveAgentWarningError(warning, agent.id)

    def _require_graders_offered(self, requests: Sequence[RunRequest]) -> None:
        if self._graders_offered or not requests:
            return
        from agenttester.app.suites.preflight import needs_more_than_rules  # It loads the checks.

        now = overview_of(self.workspace)
        # A run that confirms another must be graded as that one was.
        asked = {suite_id for suite_id, __, chosen in requests if not chosen.recheck_of}
        for suite_id in now.suites.keys() & asked:
            if needs_more_than_rules(now.suites[suite_id], cases_of(self.workspace, suite_id), now):
                raise GradersNotOfferedError

    def _drain(self) -> None:
        """Pass queued engine events and workspace notices on to the pages."""
        queue = self.runner.events
        if notices := self.workspace.take_notices():
            self.tell("\n".join(notices), Tone.WARN)
        events: list[RunEvent] = [queue.get() for __ in range(queue.qsize())]
        if events:
            self.run_events.emit(events)
        if any(isinstance(e, StatusChanged) and e.status not in LIVE for e in events):
            self.refresh()

    def _tell_of(self, edit: str | None, message: str) -> None:
        if edit:
            self.tell(message.format(edit=edit))

    def _update_undo_actions(self) -> None:
        edits = self.workspace.edits
        if edits.revision != self._revision:
            self._revision = edits.revision
            self.edited.emit()
        for action, edit, idle, named in (
            (self.undo_action, edits.undo_label, _("Undo"), _("Undo: {edit}")),
            (self.redo_action, edits.redo_label, _("Redo"), _("Redo: {edit}")),
        ):
            action.setEnabled(edit is not None)
            action.setText(named.format(edit=edit) if edit else idle)
