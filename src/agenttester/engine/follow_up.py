"""A model's second look at a finished case. Its verdict is stored already, and stays."""

from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, replace

from agenttester.clients.model_session import ModelSession
from agenttester.domain.cost import cost_of
from agenttester.domain.reply import Reply
from agenttester.domain.result import Outcome
from agenttester.domain.run import Result
from agenttester.engine.budget import Allowance
from agenttester.engine.gate import Call, Gate, NotSentError
from agenttester.engine.ledger import Payee, Send, over_the_ceiling
from agenttester.engine.model_access import GatedModel
from agenttester.engine.recorder import Recorder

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
