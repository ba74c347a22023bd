"""Runs cases on the engine's thread, from the queue to each run's final status."""

import asyncio
import threading
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AbstractAsyncContextManager, aclosing, asynccontextmanager, nullcontext
from dataclasses import dataclass
from typing import TYPE_CHECKING

from agenttester.clients.models.session import ModelSession
from agenttester.clients.session import AgentSession
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.run import Ceiling, Result, RunSpec, RunStatus
from agenttester.engine.calls.answer_cache import asking_again
from agenttester.engine.calls.budget import Budget, Reservation
from agenttester.engine.calls.gate import Gate
from agenttester.engine.calls.target import CallTarget
from agenttester.engine.errors import internal_error
from agenttester.engine.run.context import RunContext
from agenttester.engine.run.conversation import CaseConversation
from agenttester.engine.run.events import RunEvent, StatusChanged
from agenttester.engine.run.grading_sources import GradingSources
from agenttester.engine.run.recording import ResultSaver
from agenttester.engine.run.regrading import CaseRegrading
from agenttester.engine.run.requirements import model_calls
from agenttester.i18n import SOURCE_LANGUAGE, _, using_language
from agenttester.store.database import Database
from agenttester.store.run_writer import OwnedRun

if TYPE_CHECKING:
    from agenttester.engine.run.assessing import Assessing


@dataclass(frozen=True, slots=True, kw_only=True)
class Job:
    """Everything that the engine needs for one run."""

    database: Database
    run: OwnedRun
    spec: RunSpec
    secrets: Mapping[str, str]
    model_secrets: Mapping[str, str]
    secret_variables: Mapping[str, str]
    to_ask: deque[Result]
    ceiling: Ceiling
    sources: GradingSources
    ask_again: bool


class Engine:
    """Owns the engine's thread and event loop. Its public methods may be called from any thread."""

    def __init__(self, publish: Callable[[RunEvent], None]) -> None:
        self._publish = publish
        self._slots: dict[str, WorkerSlots] = defaultdict(WorkerSlots)
        self._live: dict[int, tuple[Execution, asyncio.Task[None]]] = {}
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="engine", daemon=True)
        self._thread.start()

    def submit(self, job: Job) -> None:
        self._loop.call_soon_threadsafe(self._begin, job)

    def stop(self, run_id: int, *, abandon: bool) -> None:
        self._loop.call_soon_threadsafe(self._stop, run_id, abandon)

    def close(self, grace_seconds: float) -> None:
        """Stop every run, and abandon the calls that take longer than `grace_seconds`."""
        asyncio.run_coroutine_threadsafe(self._stop_all(grace_seconds), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _begin(self, job: Job) -> None:
        execution = Execution(job, self._slots[job.spec.agent.id], self._publish)
        self._live[job.run.id] = (execution, asyncio.create_task(self._run(job.run.id, execution)))

    async def _run(self, run_id: int, execution: "Execution") -> None:
        try:
            with using_language(SOURCE_LANGUAGE):  # See domain/message.py.
                await execution.run()
        finally:
            del self._live[run_id]

    def _stop(self, run_id: int, abandon: bool) -> None:
        if run_id in self._live:
            execution = self._live[run_id][0]
            if abandon:
                execution.abandon()
            else:
                execution.stop()

    async def _stop_all(self, grace_seconds: float) -> None:
        for abandon, timeout in ((False, grace_seconds), (True, None)):
            for run_id in self._live:
                self._stop(run_id, abandon)
            if self._live:
                await asyncio.wait([task for __, task in self._live.values()], timeout=timeout)
        await self._loop.shutdown_asyncgens()


class Execution:
    """One run in progress. Its workers, up to the agent's concurrency, share the cases."""

    def __init__(self, job: Job, slots: "WorkerSlots", publish: Callable[[RunEvent], None]) -> None:
        agent = job.spec.agent
        self._job = job
        self._slots = slots
        self._publish = publish
        self._gate = Gate()
        self._budget = Budget(job.ceiling)
        model = job.spec.model
        self._context = RunContext(
            spec=job.spec,
            gate=self._gate,
            agent=CallTarget(agent, self._gate, self._budget, job.database),
            model=CallTarget(model, self._gate, self._budget) if model else None,
            saver=ResultSaver(job.run, publish),
            sources=job.sources,
            secret_variables=job.secret_variables,
        )
        self._admitting = asyncio.Lock()
        self._workers: list[asyncio.Task[None]] = []
        self._queued: set[asyncio.Task[object] | None] = set()
        self._assessing: Assessing | None = None
        self._announcing: asyncio.Task[None] | None = None

    def stop(self) -> None:
        """Send nothing more, and let calls in flight finish."""
        self._gate.stop()
        self._dismiss_queued()

    def abandon(self) -> None:
        """Send nothing more, and cancel calls in flight."""
        self._gate.stop()
        for worker in self._workers:
            worker.cancel()
        if self._assessing:
            self._assessing.abandon()

    async def run(self) -> None:
        """Run every case, then store and publish the run's final status."""
        job = self._job
        # A run that asks the agent gets new answers, so grading them repeats no earlier call.
        with asking_again(job.ask_again or not job.spec.regrade_of):
            try:
                async with self._assessments():
                    count = min(job.spec.agent.concurrency, len(job.to_ask))
                    if not self._gate.halted:
                        self._workers = [asyncio.create_task(self._work()) for __ in range(count)]
                    for ending in await asyncio.gather(*self._workers, return_exceptions=True):
                        if isinstance(ending, Exception):
                            self._gate.pause(internal_error(ending))
            except Exception as error:
                self._gate.pause(internal_error(error))
        await self._finish()

    async def _work(self) -> None:
        """Be one of the run's workers, and take cases one after another until none is left."""
        if self._gate.halted:
            return
        async with self._agent_session() as agent, self._model_session() as model:
            self._announcing = self._announcing or asyncio.create_task(self._announce_start())
            while admitted := await self._next_case():
                result, reservation = admitted
                try:
                    given = (self._context, result, reservation, model)
                    if agent:
                        async with aclosing(agent.start()) as conversation:
                            result = await CaseConversation(*given, conversation).run()
                    else:
                        result = await CaseRegrading(*given).run()
                except BaseException:
                    reservation.release()
                    raise
                if self._assessing:
                    self._assessing.begin(result, reservation)
                else:
                    reservation.release()
                await asyncio.sleep(0)  # A regrade may never wait, and Stop must get through.

    async def _next_case(self) -> tuple[Result, Reservation] | None:
        """Take the next case, if the ceiling has room for all its steps and their retries."""
        to_ask, context = self._job.to_ask, self._context
        async with self._admitting:
            if not to_ask or self._gate.halted:
                return None
            case = to_ask[0].case
            messages = sum(1 + step.retries for step in case.steps)
            calls = {context.agent.estimate: 0 if context.spec.regrade_of else messages}
            if context.model:
                calls[context.model.estimate] = model_calls(case, context.spec)
            if not await self._budget.reserve(calls):
                self._gate.pause(_("The next case would go over the run's ceiling."))
            elif self._gate.halted:
                self._budget.release(calls)
            else:
                return to_ask.popleft(), Reservation(self._budget, calls)
            return None

    @asynccontextmanager
    async def _agent_session(self) -> AsyncIterator[AgentSession | None]:
        """Wait for a worker slot and connect to the agent. A regrade needs neither."""
        job = self._job
        if job.spec.regrade_of:
            yield None
            return
        self._queued.add(asyncio.current_task())
        async with self._slots.take(job.spec.agent.concurrency):
            self._queued.discard(asyncio.current_task())
            run_id, masked = str(job.run.id), job.secret_variables.values()
            async with AgentSession(job.spec.agent, job.secrets, run_id, masked) as session:
                yield session
        self._dismiss_queued()

    @asynccontextmanager
    async def _assessments(self) -> AsyncIterator[None]:
        if not self._job.spec.agent.is_assessed:
            yield
            return
        from agenttester.engine.run.assessing import Assessing  # It loads the language data.

        async with self._model_session() as session:
            self._assessing = Assessing(self._context, session)
            yield
            await self._assessing.finish()

    def _model_session(self) -> AbstractAsyncContextManager[ModelSession | None]:
        model = self._job.spec.model
        return ModelSession(model, self._job.model_secrets) if model else nullcontext()

    def _dismiss_queued(self) -> None:
        """Cancel workers that still wait for a slot, so that they do not delay the run's end."""
        for worker in self._queued:
            if worker:
                worker.cancel()

    async def _announce_start(self) -> None:
        await asyncio.to_thread(self._job.run.set_status, RunStatus.RUNNING)
        self._publish(StatusChanged(self._job.run.id, RunStatus.RUNNING))

    async def _finish(self) -> None:
        status, reason = self._gate.halted or (RunStatus.FINISHED, None)
        if status is RunStatus.PAUSED and not (self._job.to_ask or self._gate.held_back):
            status, reason = RunStatus.FINISHED, None
        try:
            if self._announcing:
                await asyncio.gather(self._announcing, return_exceptions=True)
            await self._context.saver.flush()
            await asyncio.to_thread(self._job.run.set_status, status, reason)
        except RefusedError as error:
            status, reason = RunStatus.INTERRUPTED, str(error)
        finally:
            self._job.run.close()
            self._publish(StatusChanged(self._job.run.id, status, reason))


class WorkerSlots:
    """Limits the workers of all runs against one agent, first come, first served.

    It is not a semaphore, because the user can change the limit between two runs that overlap.
    """

    def __init__(self) -> None:
        self._taken = 0
        self._line: deque[asyncio.Event] = deque()

    @asynccontextmanager
    async def take(self, limit: int) -> AsyncIterator[None]:
        self._line.append(called := asyncio.Event())
        try:
            while self._line[0] is not called or self._taken >= limit:
                called.clear()
                await called.wait()
            self._taken += 1
        finally:
            self._line.remove(called)
            self._call_next()
        try:
            yield
        finally:
            self._taken -= 1
            self._call_next()

    def _call_next(self) -> None:
        if self._line:
            self._line[0].set()
