"""A model for writing a report's summary: through the gate, and under the ceiling."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager

from agenttester.clients.model_session import ModelSession
from agenttester.domain.agent import Model
from agenttester.domain.asking import NoAnswerError
from agenttester.domain.cost import cost_of, likely_cost_of_call
from agenttester.domain.reply import Reply
from agenttester.domain.run import Ceiling
from agenttester.engine.budget import Allowance, Budget
from agenttester.engine.gate import Call, Gate
from agenttester.engine.ledger import Payee, Send
from agenttester.engine.model_access import GatedModel
from agenttester.i18n import _


@asynccontextmanager
async def model_for_summary(
    model: Model, secrets: Mapping[str, str], ceiling: Ceiling, stopped: Callable[[], bool]
) -> AsyncIterator[GatedModel]:
    gate, payee = Gate(), Payee.of_model(model)
    meter = payee.meter
    allowance = Allowance(Budget(ceiling, meter), {})

    async def pay(sent: str, send: Send) -> Call:
        if stopped():
            raise NoAnswerError(_("The summary was cancelled."))
        # Many cases make this question far longer than the usual one.
        meter.dearest = max(meter.dearest, likely_cost_of_call(meter.price, sent))
        if not await allowance.cover(meter):
            raise NoAnswerError(_("The call to the model would go over the ceiling."))
        call = await gate.call(send, payee.line)
        cost = cost_of(meter.price, sent, call.answer)
        allowance.spend(meter, cost, answered=isinstance(call.answer, Reply))
        return call

    async with ModelSession(model, secrets) as session:
        yield GatedModel(session, payee.line, pay)
