"""Keeps reading an open WebSocket, so that heartbeats are answered between messages too."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from agenttester.clients.failures import Quote
from agenttester.clients.http import network_failures, server_failures
from agenttester.clients.http.channel import MAX_MEGABYTES
from agenttester.clients.websocket.connecting import MAX_BYTES
from agenttester.domain.agents.reply import CallError, Failure


class Inbox:
    """The frames that have arrived and wait to be read, and why no more will come."""

    def __init__(
        self, socket: ClientConnection, unpack: Callable[[str], Awaitable[list[Any]]], quote: Quote
    ) -> None:
        """`unpack` returns the frames in a text, which are none for a heartbeat."""
        self.socket, self._unpack, self._quote = socket, unpack, quote
        self.frames: deque[Any] = deque()
        self.failure: Failure | None = None
        self.size = 0  # The reader resets this for each reply.
        self._arrived = asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    @property
    def closed_in_order(self) -> bool:
        return self.socket.close_code in (CloseCode.NORMAL_CLOSURE, CloseCode.NO_STATUS_RCVD)

    async def wait(self, seconds: float | None) -> None:
        """Return when there is a frame, the connection has ended, or the time is up."""
        if not (self.frames or self.failure):
            self._arrived.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._arrived.wait()

    async def aclose(self) -> None:
        self._reading.cancel()
        try:
            await self.socket.close()
        finally:
            self.socket.transport.abort()

    async def _read(self) -> None:
        try:
            while self.size <= MAX_BYTES:
                raw = await self.socket.recv(decode=False)
                self.size += len(raw)
                if frames := await self._unpack(raw.decode(errors="replace")):
                    self.frames += frames
                    self._arrived.set()
            self.failure = server_failures.too_large(MAX_MEGABYTES)
        except ConnectionClosed as closed:
            self.failure = self._dropped(closed)
        except CallError as error:
            self.failure = error.failure
        except Exception as error:  # A malformed frame fails one case, never the run.
            self.failure = network_failures.from_error(error)
        self._arrived.set()

    def _dropped(self, closed: ConnectionClosed) -> Failure:
        if closed.sent and closed.sent.code == CloseCode.MESSAGE_TOO_BIG:
            return server_failures.too_large(MAX_MEGABYTES)
        return dropped(self._quote(closed.rcvd.reason) if closed.rcvd else "")


def dropped(words: str = "") -> Failure:
    failure = network_failures.from_error(ConnectionResetError())
    return replace(failure, advice=server_failures.with_server_words(failure.advice, words))
