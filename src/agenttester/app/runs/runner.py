"""Starts, resumes and stops runs. Their progress arrives on `Runner.events`."""

from collections import deque
from collections.abc import Collection, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from queue import SimpleQueue
from threading import Lock
from typing import TYPE_CHECKING

from agenttester.app.agents.credentials import secrets_of
from agenttester.app.agents.facts import texts_of
from agenttester.app.agents.live_agents import UnconfirmedChatError
from agenttester.app.agents.sample_servers import SampleServers
from agenttester.app.runs.regrading import Regrading
from agenttester.app.runs.retention import expired_runs, remove_runs
from agenttester.app.runs.runs import find_run
from agenttester.app.runs.selection import NothingToRunError, Selection, select_cases
from agenttester.app.runs.specs import needs_its_model, new_spec, require_graders, spec_to_resume
from agenttester.app.runs.variables import secret_variables_of
from agenttester.app.workspace.cancelling import CLOSING_GRACE_SECONDS
from agenttester.app.workspace.overview import overview_of
from agenttester.app.workspace.secret_variables import kept
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.agents.agent import MAX_CONCURRENCY, Agent, Model
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.result import UNANSWERED, Verdict
from agenttester.domain.runs.run import LIVE, Ceiling, Result, RunSpec, RunStatus
from agenttester.domain.runs.set_up import is_held_up
from agenttester.domain.suites.case import Suite
from agenttester.domain.text import one_line
from agenttester.engine.calls.budget import require_valid_ceiling
from agenttester.engine.run.events import RunEvent, StatusChanged
from agenttester.i18n import _
from agenttester.store.model_answers import remove_answers_before
from agenttester.store.run_writer import (
    AlreadyQueuedError,
    OwnedRun,
    claim_run,
    create_run,
    release_crashed_runs,
)

if TYPE_CHECKING:
    from agenttester.engine.run.engine import Engine


@dataclass(frozen=True, repr=False)
class _Secrets:
    """The agent's and the model's are kept apart, so that neither is sent the other's."""

    of_agent: dict[str, str] = field(default_factory=dict)
    of_variables: dict[str, str] = field(default_factory=dict)
    of_model: dict[str, str] = field(default_factory=dict)


class Runner:
    def __init__(
        self, workspace: Workspace, sample_pace: float = 0.0, *, attended: bool = False
    ) -> None:
        """With a user at hand (`attended`), a chat on a website must have been confirmed."""
        self._attended = attended
        self.events: SimpleQueue[RunEvent] = SimpleQueue()
        # For each run, how many cases its last start left to other runs that had them queued.
        self.left_out: dict[int, int] = {}
        self._workspace = workspace
        self._samples = SampleServers(sample_pace)
        self._engine: Engine | None = None
        self._live: set[int] = set()
        self._stopped: set[int] = set()
        self._starting = Lock()
        self._closed = False

    def start(
        self,
        suite: Suite,
        agent: Agent,
        selection: Selection,
        ceiling: Ceiling,
        *,
        concurrency: int | None = None,
        name: str = "",
        model: Model | None = None,
    ) -> int:
        """Start a run and return its id. If it is refused, no run is stored."""
        self.require_confirmed(agent)
        cases, unselected = select_cases(self._workspace, suite, selection, agent)
        spec = new_spec(suite, agent, cases, overview_of(self._workspace), model)
        spec = replace(
            spec,
            repeat=selection.repeat,
            unselected=unselected,
            picked=selection.picked or selection.last_failures,
            recheck_of=selection.recheck_of,
            variables=selection.variables,
        )
        asked = (case for case in cases for __ in range(spec.repeat))
        results = [Result(position=position, case=case) for position, case in enumerate(asked)]
        return self._begin(spec, results, ceiling, name, concurrency=concurrency)

    def regrade(
        self, regrading: Regrading, ceiling: Ceiling, name: str = "", *, ask_again: bool = False
    ) -> int:
        """Start a regrade. Calls that a crash cut off are repeated only with `ask_again`."""
        name = name or regrading.name
        return self._begin(regrading.spec, regrading.results, ceiling, name, ask_again=ask_again)

    def resume(
        self,
        run_id: int,
        ceiling: Ceiling,
        *,
        ask_again: bool = False,
        only: Collection[int] | None = None,
        concurrency: int | None = None,
    ) -> None:
        """Ask the cases never begun. With `ask_again`, also those in error or interrupted."""
        owned = claim_run(self._workspace.database, run_id)
        try:
            run = find_run(self._workspace, run_id)
            if run.imported_at:
                # Its address came from someone else, and must not be sent this computer's keys.
                raise RefusedError(_("An imported run cannot be resumed. Start a run of your own."))
            wanted = {Verdict.NOT_RUN} | (UNANSWERED if ask_again else set())
            to_ask = deque(
                result
                for result in self._workspace.history.results(run_id)
                if (result.verdict in wanted or (is_held_up(result) and not run.spec.regrade_of))
                and (only is None or result.position in only)
            )
            if not to_ask:
                raise NothingToRunError(_("Run {id} has no case left to ask.").format(id=run_id))
            spec = spec_to_resume(run, [r.case for r in to_ask], overview_of(self._workspace))
            if not spec.regrade_of:
                self.require_confirmed(spec.agent)
            spec, secrets = _prepared(spec, to_ask, ceiling, concurrency)
            try:
                owned.queue_again(spec, to_ask)
            except AlreadyQueuedError as error:
                raise NothingToRunError(str(error)) from None
        except BaseException:
            owned.close()
            raise
        to_ask = deque(result for result in to_ask if result.case.id not in owned.left_out)
        self._submit(owned, spec, secrets, to_ask, ceiling, ask_again=ask_again)

    def require_confirmed(self, agent: Agent) -> None:
        if self._attended and agent.lacks_confirmation:
            raise UnconfirmedChatError(agent)

    def reachable(self, agent: Agent) -> Agent:
        """Return the agent with a working address, starting the sample's server if need be."""
        self.require_confirmed(agent)
        with self._starting:
            return self._samples.reachable(agent)

    @property
    def live(self) -> frozenset[int]:
        """The ids of this runner's queued and running runs."""
        return frozenset(self._live)

    def is_stopping(self, run_id: int) -> bool:
        return run_id in self._live and run_id in self._stopped

    def stop(self, run_id: int) -> None:
        """Stop a run and let its calls in flight finish. A second call abandons them."""
        if (engine := self._engine) and run_id in self._live:
            engine.stop(run_id, abandon=run_id in self._stopped)
            self._stopped.add(run_id)

    def close(self) -> None:
        with self._starting:
            self._closed = True
            engine, self._engine = self._engine, None
        if engine:
            engine.close(CLOSING_GRACE_SECONDS)
        self._samples.close()

    def _begin(
        self,
        spec: RunSpec,
        results: Sequence[Result],
        ceiling: Ceiling,
        name: str,
        *,
        concurrency: int | None = None,
        ask_again: bool = False,
    ) -> int:
        spec, secrets = _prepared(spec, results, ceiling, concurrency)
        spec = replace(spec, variables=kept(self._workspace, spec.variables))
        database = self._workspace.database
        release_crashed_runs(database)
        # Found first: the suite's latest run so far is the one to compare the new one with.
        expired = expired_runs(self._workspace) - {spec.regrade_of, spec.recheck_of}
        try:
            run = create_run(database, spec, results, one_line(name, 200))
        except AlreadyQueuedError as error:
            raise NothingToRunError(str(error)) from None
        staying = (result for result in results if result.case.id not in run.left_out)
        to_ask = deque(replace(result, position=at) for at, result in enumerate(staying))
        self._submit(run, spec, secrets, to_ask, ceiling, ask_again=ask_again)
        remove_runs(self._workspace, expired)
        if days := self._workspace.settings().keep_runs_days:
            from agenttester.app.audits.audits import remove_expired_audits  # Slow to load.

            remove_expired_audits(self._workspace)
            remove_answers_before(database, datetime.now(UTC) - timedelta(days))  # They quote runs.
        return run.id

    def _submit(
        self,
        run: OwnedRun,
        spec: RunSpec,
        secrets: _Secrets,
        to_ask: deque[Result],
        ceiling: Ceiling,
        *,
        ask_again: bool,
    ) -> None:
        # Imported here so that the window opens without the HTTP stack.
        from agenttester.engine.run.engine import Engine, Job
        from agenttester.engine.run.grading_sources import GradingSources

        self.left_out[run.id] = len(run.left_out)
        with self._starting:
            if self._closed:
                run.set_status(RunStatus.STOPPED)
                run.close()
                return
            try:
                if not spec.regrade_of:
                    spec = replace(spec, agent=self._samples.reachable(spec.agent))
                uses_facts = spec.agent.is_assessed or spec.model or _checks_read_facts(to_ask)
                facts = texts_of(self._workspace, spec.agent) if uses_facts else []
                sources = GradingSources(self._workspace.database, spec, facts)
            except RefusedError as error:
                with closing(run):
                    run.set_status(RunStatus.PAUSED, str(error))
                raise
            self._engine = self._engine or Engine(self._publish)
            self._stopped.discard(run.id)
            self._live.add(run.id)
            self._engine.submit(
                Job(
                    database=self._workspace.database,
                    run=run,
                    spec=spec,
                    secrets=secrets.of_agent,
                    model_secrets=secrets.of_model,
                    secret_variables=secrets.of_variables,
                    to_ask=to_ask,
                    ceiling=ceiling,
                    sources=sources,
                    ask_again=ask_again,
                )
            )

    def _publish(self, event: RunEvent) -> None:
        if isinstance(event, StatusChanged) and event.status not in LIVE:
            self._live.discard(event.run_id)
        self.events.put(event)


def _checks_read_facts(results: Iterable[Result]) -> bool:
    steps = (step for result in results for step in result.case.steps)
    return any(check.type in ("true_to_facts", "no_leaks") for s in steps for check in s.checks)


def _prepared(
    spec: RunSpec, results: Sequence[Result], ceiling: Ceiling, concurrency: int | None
) -> tuple[RunSpec, _Secrets]:
    """Refuse a run that cannot start, or else return its final spec and its secrets.

    A model whose key is missing is dropped from the spec, if the run can do without it.
    """
    require_valid_ceiling(ceiling, spec.model if spec.regrade_of else spec.agent)
    if concurrency is not None:
        if not 1 <= concurrency <= MAX_CONCURRENCY:
            text = _("The concurrency must be between 1 and {limit}.")
            raise RefusedError(text.format(limit=MAX_CONCURRENCY))
        spec = replace(spec, agent=replace(spec.agent, concurrency=concurrency))
    require_graders(spec, cases := [result.case for result in results])
    secrets = _Secrets()
    if not spec.regrade_of:
        secrets = _Secrets(secrets_of(spec.agent), secret_variables_of(spec, cases))
    try:
        return spec, replace(secrets, of_model=secrets_of(spec.model) if spec.model else {})
    except RefusedError:
        if needs_its_model(spec, cases):
            raise
        return replace(spec, model=None), secrets
