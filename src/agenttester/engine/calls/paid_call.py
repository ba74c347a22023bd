"""Makes one call to an agent or a model in four steps: reserve, record, send, settle the cost.

Clients make one request at a time and never repeat it. Only this module sends anything again, and
each of its requests takes all four steps.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from agenttester.clients.stopwatch import answer_clock
from agenttester.domain.agents.cost import cost_of, worst_cost_of_call
from agenttester.domain.agents.reply import CallError, Cause, Failure, Reply
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.result import Turn
from agenttester.engine.calls.budget import Reservation
from agenttester.engine.calls.gate import NotSentError
from agenttester.engine.calls.target import CallTarget
from agenttester.i18n import _

MAX_WAIT_SECONDS = 300
MAX_AMENDMENTS = 5
_WORTH_ANNOUNCING_SECONDS = 10

Send = Callable[[], Awaitable[Reply]]


@dataclass(frozen=True, slots=True)
class Call:
    answer: Reply | Failure
    seconds: float
    waited: float

    def added_to(self, turn: Turn) -> Turn:
        turn = replace(turn, seconds=self.seconds, waited=self.waited)
        if isinstance(self.answer, Failure):
            return replace(turn, failure=self.answer)
        return replace(turn, reply=self.answer)


class CallRecorder:
    """Hears of each stage of a call, so that the caller can store it. It serves one call at a time.

    This base class only counts calls and cost. Work that must survive a crash overrides `record`.
    """

    calls = 0
    cost = 0.0

    def open_call(self) -> None:
        """Called when a call begins, before any wait."""

    def charge(self, calls: int, cost: float) -> None:
        """Add to the totals. Called before a request is sent, and afterwards with a correction."""
        self.calls += calls
        self.cost += cost

    async def record(self) -> None:
        """Store the work as it must read if the process dies during the request.

        Called just before each request. Raise RefusedError to keep the request from being sent.
        """

    def close_call(self, *, taken: bool) -> None:
        """Called when a call ends. One that was not `taken` had no effect, and can be repeated."""

    def announce_wait(self, seconds: float, why: str) -> None:
        """Called for each wait that the user should be told about."""

    def ceiling_reached(self) -> str:
        """Called when the ceiling prevents a call. Return the reason to show."""
        return _("The next call would go over the ceiling.")


async def pay(
    target: CallTarget,
    sent: str,
    send: Send,
    recorder: CallRecorder,
    reservation: Reservation | None = None,
) -> Call:
    """Make one call, with retries where they are safe. Raise NotSentError if the work is halted.

    `sent` is the text from which the cost is estimated. `reservation` holds the calls that were
    reserved for the conversation.
    """
    call = _PaidCall(target, sent, send, recorder, reservation or Reservation(target.budget, {}))
    recorder.open_call()
    try:
        return await call.make()
    except RefusedError as error:  # The workspace cannot be written, so nothing more may be sent.
        target.gate.shut(str(error))
        raise NotSentError from None
    finally:
        recorder.close_call(taken=call.taken)
        if reservation is None:
            call.reservation.release()


@dataclass(slots=True)
class _PaidCall:
    target: CallTarget
    sent: str
    send: Send
    recorder: CallRecorder
    reservation: Reservation
    taken: bool = False  # Whether the call is over, or was cut off with its request under way.
    seconds: float = 0.0
    waited: float = 0.0

    async def make(self) -> Call:
        target = self.target
        retries, delays, answers_seen = 0, 0.0, target.answers
        await target.gate.wait(target.rate_limited_until - time.monotonic())
        while True:
            await self._reserve()
            answer = await self._request()
            answer = await self._resend_if_amended(answer)
            if isinstance(answer, Reply):
                break
            # While other calls get through, the server is busy and not down, so keep trying.
            if target.answers > answers_seen:
                retries, answers_seen = 0, target.answers
            delay = target.delay_after(answer, retries)
            if delay is None or delays + delay > MAX_WAIT_SECONDS:
                target.note_failure(answer)
                break
            if answer.cause is Cause.RATE_LIMIT:
                target.rate_limited_until = max(target.rate_limited_until, time.monotonic() + delay)
            self.recorder.announce_wait(delay, answer.summary)
            await target.gate.wait(delay)
            retries, delays = retries + 1, delays + delay
        self.taken = True
        return Call(answer, self.seconds, self.waited + delays)

    async def _resend_if_amended(self, answer: Reply | Failure) -> Reply | Failure:
        """Send again at once if the server refused a field that the client has since changed."""
        for __ in range(MAX_AMENDMENTS):
            if not (isinstance(answer, Failure) and answer.request_amended):
                break
            await self._reserve()
            async with self.target.amending():
                if self.target.is_lasting_refusal(answer):
                    break
                answer = await self._request()
                if isinstance(answer, Failure) and not answer.request_amended:
                    self.target.note_lasting_refusal(answer)
        return answer

    async def _reserve(self) -> None:
        if not self.target.is_agent:
            # Other conversations may be waiting for this very answer, so it cannot wait for them.
            self.reservation.force(self.target.estimate)
        elif not await self.reservation.cover(self.target.estimate):
            raise NotSentError(self.recorder.ceiling_reached())

    async def _request(self) -> Reply | Failure:
        """Record one request, send it, and settle its cost."""
        target = self.target
        advance = cost_of(target.endpoint.price, self.sent, None)
        async with self._within_limits(advance):
            answer: Reply | Failure | None = None
            target.gate.require_open()
            self.recorder.charge(1, advance)
            try:
                await self.recorder.record()
                if target.spacing and (gap := target.spacing.take_place()):
                    await asyncio.sleep(gap)
                target.gate.require_open()
            except BaseException:
                self.recorder.charge(-1, -advance)
                raise
            self.taken, started = True, answer_clock()
            try:
                answer = await self.send()
            except CallError as error:
                answer = error.failure
            finally:  # A request that is cut off counts as made, and as paid for.
                self.seconds = answer_clock() - started
                unreached = isinstance(answer, Failure) and (
                    answer.unopened or answer.cause is Cause.UNREACHABLE
                )
                calls, answered = 0 if unreached else 1, isinstance(answer, Reply)
                cost = cost_of(target.endpoint.price, self.sent, answer)
                self.reservation.spend(target.estimate, calls, cost, answered=answered)
                self.recorder.charge(calls - 1, cost - advance)
            self.taken = False
            if isinstance(answer, Reply):
                target.note_answer(self.seconds)
            return answer

    @asynccontextmanager
    async def _within_limits(self, advance: float) -> AsyncIterator[None]:
        """Wait for room under the ceiling, the concurrency limit and the rate limit."""
        target = self.target
        worst = worst_cost_of_call(target.endpoint, self.sent)
        async with target.budget.in_flight(target.estimate, advance, worst) as fits:
            if not fits:
                raise NotSentError(self.recorder.ceiling_reached())
            async with target.concurrency_slot():
                await self._wait_for_rate_limit()
                yield

    async def _wait_for_rate_limit(self) -> None:
        pace = self.target.pace
        with pace.place_in_queue() as place:
            started, delay = time.perf_counter(), pace.take_turn(place)
            if delay >= _WORTH_ANNOUNCING_SECONDS:
                self.recorder.announce_wait(delay, _("Keeping to the limit on requests per minute"))
            if not delay:
                return
            while delay:  # In short waits, since calls ahead in the queue may be stopped.
                await self.target.gate.wait(min(delay, 1.0))
                delay = pace.take_turn(place)
            self.waited += time.perf_counter() - started
