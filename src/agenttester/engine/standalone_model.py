"""A model that is asked outside any run. Each call passes the ceiling and the paid-call gate."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from functools import partial

from agenttester.clients.model_session import ModelSession
from agenttester.domain.agent import Model
from agenttester.domain.asking import NoAnswerError
from agenttester.domain.cost import cost_of
from agenttester.domain.reply import Failure, Reply
from agenttester.domain.run import Ceiling
from agenttester.engine.budget import Allowance, Budget, require_keepable
from agenttester.engine.gate import Call, Gate, NotSentError
from agenttester.engine.ledger import Payee, Send
from agenttester.engine.model_access import GatedModel
from agenttester.i18n import _

Record = Callable[[], Awaitable[None]]


class StandaloneModel:
    def __init__(self, model: Model, secrets: Mapping[str, str], ceiling: Ceiling) -> None:
        require_keepable(ceiling, model)
        self.model, self.session, self.gate = model, ModelSession(model, secrets), Gate()
        self.calls = 0
        self.cost = 0.0
        self._payee = Payee.of_model(model)
        self._budget = Budget(ceiling, self._payee.meter)

    def access(self, record_sending: Record | None = None) -> GatedModel:
        """For use while `session` is open."""
        return GatedModel(self.session, self._payee.line, partial(self._pay, record_sending))

    async def _pay(self, record: Record | None, sent: str, send: Send) -> Call:
        allowance = Allowance(self._budget, {})
        if not self.gate.halted and not await allowance.cover(self._payee.meter):
            self.gate.pause(_("The next call would go over the ceiling."))
        try:
            if self.gate.halted:
                raise NotSentError
            call = await self.gate.call(send, self._payee.line, record_sending=record)
            self._count(allowance, sent, call.answer)
            return call
        except NotSentError:
            cause = (self.gate.halted and self.gate.halted[1]) or _("Grading was stopped.")
            raise NoAnswerError(cause) from None
        except asyncio.CancelledError:
            self._count(allowance, sent, None)  # An abandoned call counts as paid for.
            raise
        finally:
            allowance.release()

    def _count(self, allowance: Allowance, sent: str, answer: Reply | Failure | None) -> None:
        cost = cost_of(self.model.price, sent, answer)
        allowance.spend(self._payee.meter, cost, answered=isinstance(answer, Reply))
        self.calls += 1
        self.cost += cost
