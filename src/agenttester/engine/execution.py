"""One run, from the queue to its final status."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass

from agenttester.clients.model_session import ModelSession
from agenttester.clients.session import AgentSession
from agenttester.domain.agent import Endpoint
from agenttester.domain.cost import likely_cost_of_call, likely_cost_of_question
from agenttester.domain.errors import RefusedError
from agenttester.domain.run import Ceiling, Result, RunSpec, RunStatus
from agenttester.engine.budget import Allowance, Budget, Meter
from agenttester.engine.conversation import CaseConversation
from agenttester.engine.events import RunEvent, StatusChanged, Waiting
from agenttester.engine.gate import Gate, Line
from agenttester.engine.ledger import Payee, RunContext
from agenttester.engine.needs import least_model_calls
from agenttester.engine.recorder import Recorder
from agenttester.engine.slots import Slots
from agenttester.i18n import _
from agenttester.store.ownership import OwnedRun

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True, kw_only=True)
class Job:
    run: OwnedRun
    spec: RunSpec
    secrets: Mapping[str, str]
    model_secrets: Mapping[str, str]
    to_ask: deque[Result]
    ceiling: Ceiling


def _payee(endpoint: Endpoint, likely_cost: float, *, vital: bool = False) -> Payee:
    return Payee(Line(retries=endpoint.retries, vital=vital), Meter(endpoint.price, likely_cost))


class Execution:
    def __init__(self, job: Job, slots: Slots, publish: Callable[[RunEvent], None]) -> None:
        agent = job.spec.agent
        self._job = job
        self._slots = slots
        self._publish = publish
        self._gate = Gate()
        model = job.spec.model
        self._context = context = RunContext(
            spec=job.spec,
            gate=self._gate,
            agent=_payee(agent, likely_cost_of_call(agent.price, agent.instructions), vital=True),
            model=_payee(model, likely_cost_of_question(model.price)) if model else None,
            recorder=Recorder(job.run, publish),
            announce_wait=lambda *wait: publish(Waiting(job.run.id, *wait)),
        )
        self._budget = Budget(job.ceiling, *(p.meter for p in (context.agent, context.model) if p))
        self._admitting = asyncio.Lock()
        self._workers: list[asyncio.Task[None]] = []
        self._queued: set[asyncio.Task[object] | None] = set()
        self._announcing: asyncio.Task[None] | None = None

    def stop(self) -> None:
        """Sends nothing more, and lets calls in flight finish."""
        self._gate.stop()
        self._dismiss_queued()

    def abandon(self) -> None:
        self._gate.stop()
        for worker in self._workers:
            worker.cancel()

    async def run(self) -> None:
        if not self._gate.halted:
            count = min(self._job.spec.agent.concurrency, len(self._job.to_ask))
            self._workers = [asyncio.create_task(self._work()) for __ in range(count)]
        for ending in await asyncio.gather(*self._workers, return_exceptions=True):
            if isinstance(ending, Exception):
                logger.error("A worker ended with %s", type(ending).__name__)
                reason = _("AgentTester met an internal error ({error}).")
                self._gate.pause(reason.format(error=type(ending).__name__))
        await self._finish()

    async def _work(self) -> None:
        job, gate, model = self._job, self._gate, self._job.spec.model
        if gate.halted:
            return
        self._queued.add(asyncio.current_task())
        async with self._slots.take(job.spec.agent.concurrency):
            self._queued.discard(asyncio.current_task())
            self._announcing = self._announcing or asyncio.create_task(self._announce_start())
            async with (
                AgentSession(job.spec.agent, job.secrets, str(job.run.id)) as session,
                ModelSession(model, job.model_secrets) if model else nullcontext() as model_session,
            ):
                while admitted := await self._next_case():
                    result, allowance = admitted
                    try:
                        await CaseConversation(
                            self._context, result, allowance, session.start(), model_session
                        ).hold()
                    finally:
                        allowance.release()
        self._dismiss_queued()

    async def _next_case(self) -> tuple[Result, Allowance] | None:
        """A case begins only if the ceiling has room for all its steps."""
        to_ask, context = self._job.to_ask, self._context
        async with self._admitting:
            if not to_ask or self._gate.halted:
                return None
            case = to_ask[0].case
            calls = {context.agent.meter: len(case.steps)}
            if context.model:
                calls[context.model.meter] = least_model_calls(case, context.spec.helpers)
            if not await self._budget.reserve(calls):
                self._gate.pause(_("The next case would go over the run's ceiling."))
            elif self._gate.halted:
                self._budget.release(calls)
            else:
                return to_ask.popleft(), Allowance(self._budget, calls)
            return None

    def _dismiss_queued(self) -> None:
        """Workers still waiting for a slot have nothing left to do, and must not delay the end."""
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
            await self._context.recorder.flush()
            await asyncio.to_thread(self._job.run.set_status, status, reason)
        except RefusedError as error:
            status, reason = RunStatus.INTERRUPTED, str(error)
        finally:
            self._job.run.close()
            self._publish(StatusChanged(self._job.run.id, status, reason))
