"""The one gate that every paid call passes: stop, record "sending", send."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from agenttester.domain.cost import was_turned_away
from agenttester.domain.errors import RefusedError
from agenttester.domain.reply import CallError, Cause, Failure, Reply
from agenttester.domain.run import RunStatus
from agenttester.i18n import _

FAILURES_BEFORE_PAUSE = 5
MAX_WAIT_SECONDS = 300
_FIRST_WAIT = {Cause.UNREACHABLE: 0.1, Cause.RATE_LIMIT: 1.0}


class NotSentError(Exception):
    """The run was halted before the agent took the message."""


@dataclass(frozen=True, slots=True)
class Call:
    answer: Reply | Failure
    seconds: float
    waited: float


class Gate:
    def __init__(self) -> None:
        self.halted: tuple[RunStatus, str | None] | None = None
        self.held_back = False  # Whether a halt kept some message from being sent.
        self._shut = asyncio.Event()
        self._failures_in_a_row = 0
        self._answers = 0
        self._rest_until = 0.0

    def pause(self, reason: str) -> None:
        """No further case begins. Conversations under way go on, so that none is wasted."""
        self.halted = self.halted or (RunStatus.PAUSED, reason)

    def stop(self) -> None:
        self.halted = (RunStatus.STOPPED, None)
        self._shut.set()

    async def call(
        self,
        send: Callable[[], Awaitable[Reply]],
        *,
        record_sending: Callable[[], Awaitable[None]],
        retries: int,
        announce_wait: Callable[[float, str], None],
    ) -> Call:
        await self._wait(self._rest_until - time.monotonic())
        try:
            await record_sending()
        except RefusedError as error:
            self.pause(str(error))
            self._shut.set()
        waited, fruitless, answers_seen = 0.0, 0, self._answers
        while True:
            self._refuse_if_shut()
            started = time.perf_counter()
            try:
                reply = await send()
            except CallError as error:
                failure, seconds = error.failure, time.perf_counter() - started
            else:
                self._answers += 1
                self._failures_in_a_row = 0
                return Call(reply, time.perf_counter() - started, waited)
            # While other calls get through, the agent is busy and not down, so patience pays.
            if self._answers > answers_seen and retries:
                fruitless, answers_seen = 0, self._answers
            delay = _delay(failure, fruitless) if fruitless < retries else None
            if delay is None or waited + delay > MAX_WAIT_SECONDS:
                self._count(failure)
                return Call(failure, seconds, waited)
            if failure.cause is Cause.RATE_LIMIT:
                self._rest_until = max(self._rest_until, time.monotonic() + delay)
            announce_wait(delay, failure.summary)
            await self._wait(delay)
            waited += delay
            fruitless += 1

    async def _wait(self, seconds: float) -> None:
        if seconds > 0:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._shut.wait(), seconds)
        self._refuse_if_shut()

    def _refuse_if_shut(self) -> None:
        if self._shut.is_set():
            self.held_back = True
            raise NotSentError

    def _count(self, failure: Failure) -> None:
        self._failures_in_a_row = self._failures_in_a_row + 1 if was_turned_away(failure) else 0
        if failure.cause in (Cause.RATE_LIMIT, Cause.QUOTA):
            self.pause(failure.message)
        elif self._failures_in_a_row >= FAILURES_BEFORE_PAUSE:
            self.pause(_("Several calls in a row failed. {cause}").format(cause=failure.message))


def _delay(failure: Failure, retries_so_far: int) -> float | None:
    """None for any message that the agent may have acted on: that is never sent again."""
    if failure.cause not in _FIRST_WAIT:
        return None
    if failure.retry_after is not None:
        return max(failure.retry_after, _FIRST_WAIT[Cause.UNREACHABLE])
    return _FIRST_WAIT[failure.cause] * 2.0**retries_so_far
