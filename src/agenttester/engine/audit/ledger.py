"""An audit's state and paid calls. What is stored is true at every moment."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from agenttester.clients.model_session import ModelSession
from agenttester.domain.audit import Audit, Journey
from agenttester.domain.audit_ceiling import Ceilings, dear_call
from agenttester.domain.cost import cost_of
from agenttester.domain.reply import CallError, Reply
from agenttester.domain.run import Ceiling
from agenttester.engine.budget import Allowance, Budget, Meter
from agenttester.engine.gate import Call, Gate, Line, NotSentError
from agenttester.engine.ledger import Payee, Send
from agenttester.engine.model_access import GatedModel
from agenttester.i18n import _
from agenttester.store.audits import OwnedAudit

_OF_THE_CONFIGURATION = ("version", "configuration")  # A router may vary the "model" by itself.


@dataclass(frozen=True, slots=True)
class Account:
    """The agent's or the model's. Each has a ceiling of its own."""

    field: str  # Of the audit.
    line: Line
    meter: Meter
    budget: Budget


@dataclass(frozen=True, slots=True)
class Pending:
    """How a journey must read while a call for it is under way."""

    position: int
    changes: dict[str, Any]


class AuditLedger:
    def __init__(
        self, owned: OwnedAudit, ceilings: Ceilings, has_changed: Callable[[], bool]
    ) -> None:
        self.audit = audit = owned.stored
        self.gate = Gate()
        self.stopped_because = ""
        self.wait_note = ""
        self.agent = _account(
            "agent_spent", Payee.of_agent(audit.agent), dear_call(audit.agent), ceilings.agent
        )
        self.model = _account(
            "model_spent", Payee.of_model(audit.model), dear_call(audit.model), ceilings.model
        )
        self._owned = owned
        self._has_changed = has_changed

    def keep(self, audit: Audit) -> None:
        self.audit = audit
        self._owned.save(audit)

    def change(self, position: int, **changes: Any) -> Journey:
        journey = replace(self.audit.journeys[position], **changes)
        self.keep(self.audit.with_journey(position, journey))
        return journey

    def asker(self, session: ModelSession, pending: Pending | None = None) -> GatedModel:
        return GatedModel(session, self.model.line, partial(self._pay_model, pending))

    def require_same_agent(self, reply: Reply | None = None) -> None:
        """Raises NotSentError once the workspace, or the platform in a reply, tells of a change."""
        known = dict(self.audit.revealed)
        told = (
            {k: v for k, v in reply.reveals.items() if k in _OF_THE_CONFIGURATION} if reply else {}
        )
        if self._has_changed() or any(known.setdefault(k, v) != v for k, v in told.items()):
            self.stopped_because = _(
                "The agent's settings, instructions or facts changed, and a report never mixes "
                "two configurations."
            )
            self.gate.stop()
            raise NotSentError
        self.audit = replace(self.audit, revealed=tuple(known.items()))

    async def pay(
        self, account: Account, allowance: Allowance, sent: str, send: Send, pending: Pending | None
    ) -> Call:
        """Raises NotSentError. The caller stores the answer, and with it what the call cost."""
        meter, advance = account.meter, cost_of(account.meter.price, sent, None)
        before = self.audit.journeys[pending.position] if pending else None
        recorded = taken = False

        async def record_sending() -> None:
            nonlocal recorded
            recorded = True
            self._charge(account, 1, advance)
            if pending:
                self.change(pending.position, **pending.changes)
            else:
                self.keep(self.audit)

        async def watched_send() -> Reply:
            nonlocal taken
            self.require_same_agent()
            taken, self.wait_note = True, ""
            try:
                return await send()
            except CallError:
                taken = False  # The gate waits only after a message that was turned away.
                raise

        if not await allowance.cover(meter):
            self.gate.hold_back(over_the_ceiling())
            raise NotSentError
        try:
            call = await self.gate.call(
                watched_send, account.line, record_sending=record_sending, announce_wait=self._waits
            )
        except BaseException:
            if recorded and not taken:
                self._charge(account, -1, -advance)
                if pending and before:
                    self.audit = self.audit.with_journey(pending.position, before)
            raise
        cost = cost_of(meter.price, sent, call.answer)
        allowance.spend(meter, cost, answered=isinstance(call.answer, Reply))
        self._charge(account, 0, cost - advance)
        return call

    async def _pay_model(self, pending: Pending | None, sent: str, send: Send) -> Call:
        meter, allowance = self.model.meter, Allowance(self.model.budget, {})
        meter.dearest = max(meter.dearest, dear_call(self.audit.model, sent))
        try:
            return await self.pay(self.model, allowance, sent, send, pending)
        finally:
            allowance.release()

    def _charge(self, account: Account, calls: int, cost: float) -> None:
        spent = getattr(self.audit, account.field).plus(calls, cost)
        self.audit = replace(self.audit, **{account.field: spent})

    def _waits(self, _seconds: float, why: str) -> None:
        self.wait_note = _("{cause}. Trying again…").format(cause=why)


def over_the_ceiling() -> str:
    return _("The next call would go over the audit's ceiling.")


def _account(field: str, payee: Payee, set_aside: float, ceiling: Ceiling) -> Account:
    # As if measured already, so that a cheap first call never lowers what is set aside.
    meter = Meter(payee.meter.price, set_aside, answered=True)
    return Account(field, payee.line, meter, Budget(ceiling, meter))
