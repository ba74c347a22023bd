"""The agent or model that calls go to, with its limits, retry rules and recent failures."""

import asyncio
import re
import time
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext

from agenttester.clients.rate_limit import RateLimiter
from agenttester.domain.agents.agent import Agent, Model
from agenttester.domain.agents.cost import (
    likely_cost_of_call,
    likely_cost_of_question,
    was_refused,
)
from agenttester.domain.agents.reply import Cause, Failure
from agenttester.domain.runs.run import Ceiling
from agenttester.engine.calls.budget import Budget
from agenttester.engine.calls.concurrency import ConcurrencyLimit
from agenttester.engine.calls.gate import Gate
from agenttester.engine.calls.spacing import Spacing
from agenttester.i18n import _
from agenttester.store.database import Database

FAILURES_BEFORE_PAUSE = 5  # Set-up failures: of the connection, key, address or reply path.
ANY_FAILURES_BEFORE_PAUSE = 20
REST_SECONDS = 60
ANSWERED_BADLY = frozenset({Cause.EMPTY, Cause.CUT_OFF})
_FIRST_WAIT = {Cause.UNREACHABLE: 0.1, Cause.RATE_LIMIT: 1.0}
_FIRST_WAIT_AFTER_A_FAULT = 0.5


class CallTarget:
    """An agent or a model, as one run, audit or chat calls it.

    An agent that keeps failing pauses the work. A model that keeps failing is skipped for a minute.
    """

    def __init__(
        self,
        endpoint: Agent | Model,
        gate: Gate | None = None,
        budget: Budget | None = None,
        database: Database | None = None,
    ) -> None:
        """With a `database`, an agent's concurrency limit covers all work in that workspace."""
        self.endpoint = endpoint
        self.gate = gate or Gate()
        self.budget = budget or Budget(Ceiling())
        self.pace = RateLimiter(endpoint)
        self.spacing: Spacing | None = None
        self.answers = 0
        self.rate_limited_until = 0.0
        self._limit: ConcurrencyLimit | None = None
        if isinstance(endpoint, Agent):
            likely = likely_cost_of_call(endpoint.price, endpoint.instructions)
            self.spacing = Spacing(endpoint.concurrency)
            self._limit = ConcurrencyLimit(database, endpoint, self.gate) if database else None
        else:
            likely = likely_cost_of_question(endpoint.price)
        self.estimate = self.budget.add_estimate(endpoint.price, likely)
        self._failures_in_a_row = 0
        self._set_up_failures_in_a_row = 0
        self._down: tuple[Failure, float] | None = None  # The failure, and when skipping ends.
        self._amending = asyncio.Lock()
        self._lasting_refusals: set[str] = set()

    @property
    def is_agent(self) -> bool:
        return isinstance(self.endpoint, Agent)

    @property
    def skipped_after(self) -> Failure | None:
        """The failure because of which this model is being skipped, or None."""
        return self._down[0] if self._down and time.monotonic() < self._down[1] else None

    def concurrency_slot(self) -> AbstractAsyncContextManager[None]:
        return self._limit.concurrency_slot() if self._limit else nullcontext()

    @asynccontextmanager
    async def amending(self) -> AsyncIterator[None]:
        """Until the first answer, let only one call at a time try an amended request."""
        async with self._amending:
            if not self.answers:
                yield
                return
        yield

    def is_lasting_refusal(self, failure: Failure) -> bool:
        """Return whether an amended request got this same refusal, with no answer since."""
        return _wording(failure) in self._lasting_refusals

    def delay_after(self, failure: Failure, retries_so_far: int) -> float | None:
        """Return the seconds to wait before a retry, or None if there must be no retry.

        A message that an agent may have acted on is never sent again.
        """
        may_retry = failure.cause in _FIRST_WAIT or (failure.transient and not self.is_agent)
        if not may_retry or failure.delivered or retries_so_far >= self.endpoint.retries:
            return None
        if failure.retry_after is not None:
            return max(failure.retry_after, _FIRST_WAIT[Cause.UNREACHABLE])
        return _FIRST_WAIT.get(failure.cause, _FIRST_WAIT_AFTER_A_FAULT) * 2.0**retries_so_far

    def note_answer(self, seconds: float) -> None:
        self.answers += 1
        self._failures_in_a_row, self._set_up_failures_in_a_row, self._down = 0, 0, None
        self._lasting_refusals.clear()
        if self.spacing:
            self.spacing.note_answer(seconds)

    def note_lasting_refusal(self, failure: Failure) -> None:
        self._lasting_refusals.add(_wording(failure))

    def note_failure(self, failure: Failure) -> None:
        """Count a call that was given up. After too many, pause the work or skip the model."""
        # An agent's server error is a finding of the test; a model's is only in the way.
        if self.is_agent:
            of_set_up = was_refused(failure) or failure.cause is Cause.UNREADABLE
        else:
            of_set_up = failure.cause not in ANSWERED_BADLY
        self._set_up_failures_in_a_row = self._set_up_failures_in_a_row + 1 if of_set_up else 0
        self._failures_in_a_row += 1
        # A chat that has opened before may fail to do so once.
        stays_shut = failure.unopened and (not self.answers or self._set_up_failures_in_a_row > 1)
        hopeless = stays_shut or failure.cause in (Cause.RATE_LIMIT, Cause.QUOTA)
        if not (
            hopeless
            or self._set_up_failures_in_a_row >= FAILURES_BEFORE_PAUSE
            or self._failures_in_a_row >= ANY_FAILURES_BEFORE_PAUSE
        ):
            return
        if not self.is_agent:
            self._down = (failure, time.monotonic() + REST_SECONDS)
        elif hopeless:
            self.gate.pause(failure.message)
        else:
            text = _("Several calls in a row failed. {cause}")
            self.gate.pause(text.format(cause=failure.message))


def _wording(failure: Failure) -> str:
    """Return the failure's message without counts and request ids, which differ each time."""
    return " ".join(word for word in failure.message.split() if not re.search(r"\d", word))
