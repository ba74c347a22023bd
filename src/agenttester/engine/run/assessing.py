"""Checks a run's answers against the business facts, while its conversations go on."""

import asyncio
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace

from agenttester.analysis.facts.offline import fact_against_the_test
from agenttester.clients.models.session import ModelSession
from agenttester.domain.agents.agent import Assessor
from agenttester.domain.agents.asking import ModelAccess
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.assessment import Assessment, Support
from agenttester.domain.runs.result import Turn, Verdict, reply_to, said_in
from agenttester.domain.runs.run import Result
from agenttester.domain.suites.case import GraderName
from agenttester.engine.calls.answer_cache import SentBeforeError
from agenttester.engine.calls.budget import Reservation
from agenttester.engine.calls.gate import NotSentError
from agenttester.engine.calls.model_access import PaidModel
from agenttester.engine.errors import internal_error
from agenttester.engine.run.context import RunContext
from agenttester.engine.run.follow_up import CALLS_AT_ONCE, FollowUp
from agenttester.grading.graders import uses_pack


class Assessing:
    def __init__(self, context: RunContext, session: ModelSession | None) -> None:
        self._context = context
        self._session = session if context.spec.agent.assessor is Assessor.MODEL else None
        self._call_limit = asyncio.Semaphore(CALLS_AT_ONCE)
        self._tasks: set[asyncio.Task[None]] = set()

    def begin(self, result: Result, reservation: Reservation) -> None:
        """Start assessing a result in a task, which releases the reservation when it ends."""
        context, model = self._context, None
        follow_up = FollowUp(result, context.saver)
        if self._session and context.model:
            model = PaidModel(self._session, context.model, follow_up, reservation)
        task = asyncio.create_task(self._assess(follow_up, context.sources.cached(model)))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda __: reservation.release())

    def abandon(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def finish(self) -> None:
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _assess(self, follow_up: FollowUp, model: ModelAccess | None) -> None:
        try:
            for attempt in follow_up.outcome.last_attempts:
                if not reply_to(attempt).text or attempt[-1].assessment:
                    continue
                found = await self._assessment(attempt, model)
                turns = tuple(
                    replace(turn, assessment=found) if turn is attempt[-1] else turn
                    for turn in follow_up.outcome.turns
                )
                follow_up.amend(replace(follow_up.outcome, turns=turns))
        except NotSentError:
            pass  # The answer then shows as not assessed.
        except SentBeforeError as error:
            cut_off = replace(follow_up.outcome, verdict=Verdict.INTERRUPTED, reason=str(error))
            follow_up.amend(cut_off)

    async def _assessment(self, attempt: Sequence[Turn], model: ModelAccess | None) -> Assessment:
        question, answer, sources = said_in(attempt), reply_to(attempt).text, self._context.sources
        try:
            index, has_pack = await sources.fact_index(), uses_pack(GraderName.AUTO)
            async with self._call_limit if model else nullcontext():
                found = await sources.assess(question, answer, model)
            if found.support in (Support.SUPPORTED, Support.UNSURE):
                fact = await fact_against_the_test(
                    question, attempt[-1].checks, index, has_pack=has_pack
                )
                found = replace(found, against_the_test=fact)
            return found
        except (NotSentError, SentBeforeError):
            raise
        except RefusedError as error:
            return Assessment(support=Support.ERROR, explanation=str(error))
        except Exception as error:
            return Assessment(support=Support.ERROR, explanation=internal_error(error))
