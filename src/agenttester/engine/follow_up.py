"""A second look at a finished case. What is stored stays whole until there is something new."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, nullcontext
from dataclasses import dataclass, replace
from itertools import count

from agenttester.clients.model_session import ModelSession
from agenttester.domain.agent import Model
from agenttester.domain.asking import NoAnswerError
from agenttester.domain.cost import cost_of
from agenttester.domain.reply import Reply
from agenttester.domain.result import Outcome
from agenttester.domain.run import Ceiling, Result
from agenttester.engine.budget import Allowance, Budget
from agenttester.engine.gate import Call, Gate, NotSentError
from agenttester.engine.ledger import Payee, Send, over_the_ceiling
from agenttester.engine.model_access import GatedModel
from agenttester.engine.recorder import Recorder
from agenttester.store.ownership import OwnedRun

CALLS_AT_ONCE = 4


@dataclass(frozen=True, slots=True, kw_only=True)
class ModelLine:
    """What the follow-ups of one run share."""

    gate: Gate
    payee: Payee
    session: ModelSession
    turn: AbstractAsyncContextManager[None]  # Keeps to CALLS_AT_ONCE.


class FollowUp:
    def __init__(self, result: Result, recorder: Recorder, allowance: Allowance) -> None:
        self._result = result
        self._recorder = recorder
        self._allowance = allowance

    @property
    def outcome(self) -> Outcome:
        return self._result.outcome

    def amend(self, outcome: Outcome) -> None:
        self._result = replace(self._result, outcome=outcome)
        self._recorder.note(self._result)

    def model(self, line: ModelLine) -> GatedModel:
        """Its calls count towards the result's calls and cost."""
        return GatedModel(line.session, line.payee.line, lambda *call: self._pay(line, *call))

    async def _pay(self, line: ModelLine, sent: str, send: Send) -> Call:
        meter, before = line.payee.meter, self.outcome

        def count(cost: float) -> None:
            self.amend(replace(before, calls=before.calls + 1, cost=before.cost + cost))

        async def record_sending() -> None:
            count(cost_of(meter.price, sent, None))
            await self._recorder.flush()

        if not await self._allowance.cover(meter):
            raise NotSentError(over_the_ceiling())
        try:
            async with line.turn:
                call = await line.gate.call(send, line.payee.line, record_sending=record_sending)
        except NotSentError:
            self.amend(before)
            raise
        cost = cost_of(meter.price, sent, call.answer)
        self._allowance.spend(meter, cost, answered=isinstance(call.answer, Reply))
        count(cost)
        return call


async def follow_up_each(
    run: OwnedRun,
    results: Sequence[Result],
    look: Callable[[Result, FollowUp, GatedModel | None], Awaitable[None]],
    *,
    model: Model | None,
    secrets: Mapping[str, str],
    ceiling: Ceiling,
    progress: Callable[[int, int], None],
    stopped: Callable[[], bool],
) -> list[str]:
    """For a run that has ended. Returns the reason for each result that `look` gave up on."""
    payee = model and Payee.of_model(model)
    recorder = Recorder(run, lambda _event: None)
    budget = Budget(ceiling, *([payee.meter] if payee else []))
    waiting, problems, done = deque(results), [], count(1)

    async def work(line: ModelLine | None) -> None:
        while waiting and not stopped():
            result, allowance = waiting.popleft(), Allowance(budget, {})
            follow_up = FollowUp(result, recorder, allowance)
            try:
                await look(result, follow_up, follow_up.model(line) if line else None)
            except (NoAnswerError, NotSentError) as error:
                problems.append(str(error))
            finally:
                allowance.release()
            progress(next(done), len(results))

    async with AsyncExitStack() as stack:
        line = None
        if model and payee:
            session = await stack.enter_async_context(ModelSession(model, secrets))
            line = ModelLine(gate=Gate(), payee=payee, session=session, turn=nullcontext())
        try:
            await asyncio.gather(*(work(line) for __ in range(CALLS_AT_ONCE)))
        finally:
            await recorder.flush()
    return problems
