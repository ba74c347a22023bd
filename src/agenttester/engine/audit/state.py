"""Holds an audit in progress, and saves it before every call, so that a crash loses nothing."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from agenttester.clients.models.session import ModelSession
from agenttester.domain.agents.agent import Agent, Model
from agenttester.domain.agents.reply import Reply
from agenttester.domain.audits.audit import Audit, Journey
from agenttester.domain.audits.ceiling import Ceilings, cost_to_reserve
from agenttester.domain.runs.run import Ceiling
from agenttester.engine.calls.budget import Budget
from agenttester.engine.calls.gate import Gate, NotSentError
from agenttester.engine.calls.model_access import PaidModel
from agenttester.engine.calls.paid_call import CallRecorder
from agenttester.engine.calls.target import CallTarget
from agenttester.i18n import _
from agenttester.store.audits import OwnedAudit
from agenttester.store.database import Database

_CONFIGURATION_KEYS = ("version", "configuration")  # A router may vary the "model" by itself.


class AuditState:
    def __init__(
        self,
        database: Database,
        owned: OwnedAudit,
        ceilings: Ceilings,
        has_changed: Callable[[], bool],
    ) -> None:
        self.audit = audit = owned.stored
        self.gate = Gate()
        self.stopped_because = ""
        self.wait_note = ""
        self.agent = self._target(database, audit.agent, ceilings.agent)
        self.model = self._target(database, audit.model, ceilings.model)
        self._owned = owned
        self._has_changed = has_changed

    def save(self, audit: Audit) -> None:
        self.audit = audit
        self._owned.save(audit)

    def change(self, position: int, **changes: Any) -> Journey:
        journey = replace(self.audit.journeys[position], **changes)
        self.save(self.audit.with_journey(position, journey))
        return journey

    def paid_model(
        self, session: ModelSession, position: int | None = None, **pending: Any
    ) -> PaidModel:
        return PaidModel(
            session, self.model, AuditCallRecorder(self, self.model, position, pending)
        )

    def require_same_agent(self, reply: Reply | None = None) -> None:
        """Stop the audit and raise NotSentError if the agent's configuration has changed.

        The change may be an edit in the workspace, or a new version that the reply reveals.
        """
        known = dict(self.audit.revealed)
        told = {k: v for k, v in reply.reveals.items() if k in _CONFIGURATION_KEYS} if reply else {}
        if self._has_changed() or any(known.setdefault(k, v) != v for k, v in told.items()):
            self.stopped_because = _(
                "The agent's settings, instructions or facts changed, and a report never mixes "
                "two configurations."
            )
            self.gate.stop()
            raise NotSentError
        self.audit = replace(self.audit, revealed=tuple(known.items()))

    def _target(self, database: Database, endpoint: Agent | Model, ceiling: Ceiling) -> CallTarget:
        target = CallTarget(endpoint, self.gate, Budget(ceiling), database)
        # As if measured already, so that a cheap first call never lowers what is set aside.
        target.estimate.per_call, target.estimate.answered = cost_to_reserve(endpoint), True
        return target


class AuditCallRecorder(CallRecorder):
    """Records an audit's call before it is sent. The caller saves the answer and the final cost."""

    def __init__(
        self, state: AuditState, target: CallTarget, position: int | None, pending: dict[str, Any]
    ) -> None:
        """`pending` has the fields to store during a request, in the journey or the audit."""
        self._state, self._position, self._pending = state, position, pending
        self._field = "agent_spent" if target.is_agent else "model_spent"
        self._before = state.audit

    def open_call(self) -> None:
        self._before = self._state.audit

    def charge(self, calls: int, cost: float) -> None:
        audit = self._state.audit
        spent = getattr(audit, self._field).plus(calls, cost)
        self._state.audit = replace(audit, **{self._field: spent})

    async def record(self) -> None:
        state = self._state
        state.require_same_agent()
        state.wait_note = ""
        if self._position is None:
            state.save(replace(state.audit, **self._pending))
        else:
            state.change(self._position, **self._pending)

    def close_call(self, *, taken: bool) -> None:
        if taken:
            return
        if self._position is None:
            before = {name: getattr(self._before, name) for name in self._pending}
            self._state.audit = replace(self._state.audit, **before)
        else:
            journey = self._before.journeys[self._position]
            self._state.audit = self._state.audit.with_journey(self._position, journey)

    def announce_wait(self, seconds: float, why: str) -> None:
        self._state.wait_note = _("{cause}. Trying again…").format(cause=why)

    def ceiling_reached(self) -> str:
        self._state.gate.hold_back(reason := ceiling_reason())
        return reason


def ceiling_reason() -> str:
    return _("The next call would go over the audit's ceiling.")
