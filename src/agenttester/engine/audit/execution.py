"""Drafts or runs one audit on its own thread. The caller polls its state."""

import asyncio
import threading
from collections import deque
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import aclosing, asynccontextmanager, suppress
from contextvars import copy_context
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from agenttester.clients.models.session import ModelSession
from agenttester.clients.session import AgentSession
from agenttester.domain.agents.agent import Agent
from agenttester.domain.agents.asking import NoAnswerError
from agenttester.domain.audits.audit import Audit, Ending
from agenttester.domain.audits.ceiling import Ceilings
from agenttester.domain.audits.plan import MOST_MESSAGES, Brief
from agenttester.domain.errors import RefusedError
from agenttester.domain.findings.finding import Finding
from agenttester.domain.runs.run import RunStatus
from agenttester.engine.audit.conclusion import conclude
from agenttester.engine.audit.journey import JourneyWork
from agenttester.engine.audit.material import Material
from agenttester.engine.audit.planning import Planning
from agenttester.engine.audit.state import AuditState, ceiling_reason
from agenttester.engine.calls.budget import Reservation
from agenttester.engine.calls.gate import NotSentError
from agenttester.engine.calls.target import FAILURES_BEFORE_PAUSE
from agenttester.engine.errors import internal_error
from agenttester.i18n import _
from agenttester.store.audits import OwnedAudit
from agenttester.store.database import Database


@dataclass(frozen=True, slots=True, kw_only=True)
class AuditJob:
    database: Database
    owned: OwnedAudit
    ceilings: Ceilings
    agent: Agent  # With an address that can be reached.
    agent_secrets: Mapping[str, str]
    model_secrets: Mapping[str, str]
    brief: Brief | None  # Set to draft the plan, and None to run it.
    facts: Sequence[tuple[str, str]]  # The business facts with their titles, for the analysis.
    earlier_findings: Sequence[Finding]  # Those of the audit whose plan is repeated.
    language: str  # The language of the plan and the findings, such as "Deutsch".
    has_changed: Callable[[], bool]


class AuditExecution:
    def __init__(self, job: AuditJob) -> None:
        self.stops = 0
        self._job = job
        self._state = AuditState(job.database, job.owned, job.ceilings, job.has_changed)
        self._queue = deque(self.audit.work_left)
        self._facts = self._public = Material(())  # Until the work begins, on its own thread.
        self._invalid_in_a_row = 0
        self._last_calls = asyncio.Lock()
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._work(), context=copy_context())
        self._thread = threading.Thread(
            target=copy_context().run, args=(self._serve,), name="audit", daemon=True
        )
        self._thread.start()

    @property
    def audit(self) -> Audit:
        """The audit. While it is live, this is the saved state, so a crash loses nothing shown."""
        audit = self._state.audit
        return self._job.owned.stored if audit.live else audit

    @property
    def wait_note(self) -> str:
        return self._state.wait_note

    def has_ended(self, waiting: float | None = 0) -> bool:
        self._thread.join(waiting)
        return not self._thread.is_alive()

    def stop(self) -> None:
        """Send nothing more. A second call also abandons the calls in flight."""
        self.stops += 1
        with suppress(RuntimeError):  # It has ended by itself.
            self._loop.call_soon_threadsafe(self._state.gate.stop)
            if self.stops > 1:
                self._loop.call_soon_threadsafe(self._task.cancel)

    def _serve(self) -> None:
        state, failure = self._state, ""
        try:
            self._loop.run_until_complete(self._task)
        except* (asyncio.CancelledError, NotSentError):
            pass
        except* RefusedError as errors:
            failure = str(errors.exceptions[0])
        except* Exception as errors:
            failure = internal_error(errors.exceptions[0])
        status, reason = (RunStatus.INTERRUPTED, failure) if failure else self._outcome()
        ended = replace(state.audit.settled(), ended_at=datetime.now(UTC))
        try:
            state.save(replace(ended, status=status, reason=reason))
        except RefusedError as error:
            state.audit = replace(ended, status=RunStatus.INTERRUPTED, reason=str(error))
        finally:
            self._job.owned.close()
            self._loop.run_until_complete(self._loop.shutdown_asyncgens())
            self._loop.close()

    def _outcome(self) -> tuple[RunStatus, str]:
        audit, halted = self._state.audit, self._state.gate.halted
        if audit.launched:
            cut = any(journey.ending is Ending.UNDER_WAY for journey in audit.journeys)
            done = not (cut or audit.can_go_on)
        else:
            done = audit.plan.is_drafted
        if halted and (halted[0] is RunStatus.STOPPED or not done):
            return halted[0], self._state.stopped_because or halted[1] or ""
        return RunStatus.FINISHED if audit.launched else RunStatus.PAUSED, ""

    async def _work(self) -> None:
        job, state = self._job, self._state
        async with ModelSession(self.audit.model, job.model_secrets) as model:
            if job.brief:
                async with self._agent_session() as agent:
                    await Planning(state, state.paid_model(model), job.language).run(
                        job.brief, agent
                    )
                return
            self._facts = Material(job.facts)
            self._public = Material([("", self.audit.plan.storefront.text)])
            async with asyncio.TaskGroup() as workers:
                for __ in range(min(job.agent.concurrency, len(self._queue))):
                    workers.create_task(self._take_journeys(model))
            if state.audit.awaits_conclusion:
                await self._conclude(model)

    async def _conclude(self, session: ModelSession) -> None:
        job, state = self._job, self._state
        model = state.paid_model(session, conclusion_asked=state.audit.analysed_count)
        with suppress(NoAnswerError):  # The observations are then grouped by their wording.
            conclusion = await conclude(model, state.audit, job.earlier_findings, job.language)
            state.save(replace(state.audit, conclusion=conclusion))

    def _agent_session(self) -> AgentSession:
        return AgentSession(self._job.agent, self._job.agent_secrets, f"audit-{self.audit.id}")

    async def _take_journeys(self, model: ModelSession) -> None:
        gate = self._state.gate
        async with self._agent_session() as agent:
            while self._queue and not gate.halted:
                with suppress(NotSentError):
                    await self._take_journey(agent, model)
                if failure := self._state.model.skipped_after:
                    text = _("The model's last calls failed. {cause}")
                    gate.pause(text.format(cause=failure.message))

    async def _take_journey(self, agent: AgentSession, model: ModelSession) -> None:
        work = JourneyWork(self._state, model, self._queue.popleft())
        if not work.journey.complete:
            async with self._room_for_a_buyer() as reservation, aclosing(agent.start()) as chat:
                await work.talk(chat, reservation, self._public)
            invalid = work.journey.ending is Ending.INVALID
            self._invalid_in_a_row = self._invalid_in_a_row + 1 if invalid else 0
            if self._invalid_in_a_row >= FAILURES_BEFORE_PAUSE:
                text = _("The model failed to play several buyers in a row. {cause}")
                self._state.gate.pause(text.format(cause=work.journey.reason))
        if work.journey.awaits_analysis:
            await work.analyse(self._facts, self._job.language)

    @asynccontextmanager
    async def _room_for_a_buyer(self) -> AsyncIterator[Reservation]:
        """Reserve a buyer's calls. Near the ceiling buyers go singly, so only one is cut short."""
        gate, target = self._state.gate, self._state.agent
        await self._last_calls.acquire()
        calls = {target.estimate: MOST_MESSAGES}
        if roomy := await target.budget.reserve(calls):
            self._last_calls.release()
        elif not target.budget.try_reserve(calls := {target.estimate: 1}):
            gate.hold_back(ceiling_reason())
            calls = {}
        reservation = Reservation(target.budget, calls)
        try:
            if gate.halted or self._state.model.skipped_after:
                raise NotSentError
            yield reservation
        finally:
            reservation.release()
            if not roomy:
                self._last_calls.release()
