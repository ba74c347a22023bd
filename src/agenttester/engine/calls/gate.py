"""The switch that lets a run, an audit or a chat send requests, until Stop or a pause."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from agenttester.domain.errors import UserFacingError
from agenttester.domain.runs.run import RunStatus

T = TypeVar("T")


class NotSentError(UserFacingError):
    """A call was not made, because its work was halted. The message may give the reason."""


class Gate:
    """Every request checks its gate just before it is sent, and a shut gate lets none through."""

    def __init__(self) -> None:
        self.halted: tuple[RunStatus, str | None] | None = None
        self.held_back = False  # Whether a halt kept some message from being sent.
        self._shut = asyncio.Event()

    @property
    def reason(self) -> str:
        return (self.halted and self.halted[1]) or ""

    def pause(self, reason: str) -> None:
        """Begin no further case. Conversations under way go on, so that none is wasted."""
        self.halted = self.halted or (RunStatus.PAUSED, reason)

    def hold_back(self, reason: str) -> None:
        """Pause, and note that a message was left unsent."""
        self.pause(reason)
        self.held_back = True

    def shut(self, reason: str) -> None:
        """Pause, and also end the conversations that are under way."""
        self.hold_back(reason)
        self._shut.set()

    def stop(self) -> None:
        self.halted = (RunStatus.STOPPED, None)
        self._shut.set()

    async def wait(self, seconds: float) -> None:
        """Sleep, but raise NotSentError as soon as the gate is shut."""
        if seconds > 0:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._shut.wait(), seconds)
        self.require_open()

    async def unless_shut(self, work: Callable[[], Awaitable[T]]) -> T:
        """Do work that sends no message. Drop it and raise NotSentError once the gate is shut."""
        self.require_open()
        working, shut = asyncio.ensure_future(work()), asyncio.create_task(self._shut.wait())
        try:
            await asyncio.wait((working, shut), return_when=asyncio.FIRST_COMPLETED)
        finally:
            shut.cancel()
            working.cancel()
            await asyncio.wait((working,))
        self.require_open()
        return working.result()

    def require_open(self) -> None:
        if self._shut.is_set():
            self.held_back = True
            raise NotSentError
