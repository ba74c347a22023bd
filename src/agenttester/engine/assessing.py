"""Checks a run's answers against the business facts, while its conversations go on."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from agenttester.analysis.facts.by_model import assess_by_model
from agenttester.analysis.facts.by_rules import assess_by_rules
from agenttester.analysis.facts.index import FactIndex
from agenttester.domain.agent import Assessor
from agenttester.domain.assessment import Assessment, Support
from agenttester.domain.result import reply_to, said_in
from agenttester.domain.run import Result
from agenttester.engine.budget import Allowance
from agenttester.engine.case_work import internal_error
from agenttester.engine.follow_up import FollowUp, ModelLine
from agenttester.engine.gate import NotSentError
from agenttester.engine.ledger import RunContext


class Assessing:
    def __init__(
        self, context: RunContext, facts: Sequence[tuple[str, str]], line: ModelLine | None
    ) -> None:
        self._context = context
        self._line = line if context.spec.agent.assessor is Assessor.MODEL else None
        self._index = asyncio.create_task(asyncio.to_thread(FactIndex, facts))
        self._tasks: set[asyncio.Task[None]] = set()

    def begin(self, result: Result, allowance: Allowance) -> None:
        """Releases the allowance when it is done."""
        task = asyncio.create_task(
            self._assess(FollowUp(result, self._context.recorder, allowance))
        )
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda __: allowance.release())

    def abandon(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def finish(self) -> None:
        await asyncio.gather(self._index, *self._tasks, return_exceptions=True)

    async def _assess(self, follow_up: FollowUp) -> None:
        with suppress(NotSentError):  # The answer then shows as not assessed.
            for attempt in follow_up.outcome.last_attempts:
                if not (answer := reply_to(attempt).text) or attempt[-1].assessment:
                    continue
                found = await self._assessment(said_in(attempt), answer, follow_up)
                turns = tuple(
                    replace(turn, assessment=found) if turn is attempt[-1] else turn
                    for turn in follow_up.outcome.turns
                )
                follow_up.amend(replace(follow_up.outcome, turns=turns))

    async def _assessment(self, question: str, answer: str, follow_up: FollowUp) -> Assessment:
        try:
            index = await asyncio.shield(self._index)
            passages = await asyncio.to_thread(index.relevant, question, answer)
            if self._line:
                return await assess_by_model(
                    question, answer, passages, follow_up.model(self._line)
                )
            return await asyncio.to_thread(assess_by_rules, question, answer, passages)
        except NotSentError:
            raise
        except Exception as error:
            return Assessment(support=Support.ERROR, explanation=internal_error(error))
