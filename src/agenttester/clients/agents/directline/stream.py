"""Direct Line's stream, which brings activities at once, and is the only source of typing."""

import asyncio
import json
from contextlib import suppress
from typing import Any

import httpx

from agenttester.clients.http.channel import HttpChannel
from agenttester.clients.urls import parsed_url
from agenttester.clients.websocket.connecting import SCHEMES, open_socket
from agenttester.clients.websocket.inbox import Inbox
from agenttester.domain.agents.agent import Agent
from agenttester.domain.agents.reply import CallError

_CONNECT_SECONDS = 5.0
_UNAVAILABLE = "directline_stream_unavailable"


class Stream:
    """It never fails: without it, the conversation polls."""

    def __init__(self, channel: HttpChannel, agent: Agent) -> None:
        self._channel, self._agent = channel, agent
        self._inbox: Inbox | None = None

    @property
    def is_open(self) -> bool:
        return self._inbox is not None and not self._inbox.failure

    async def open(self, address: str, *, secure: bool) -> None:
        channel, agent = self._channel, self._agent
        # A network that blocks WebSockets would otherwise hold up every conversation.
        if not address or self._inbox or channel.cache.get(_UNAVAILABLE):
            return
        headers = {"X-AgentTester-Run": channel.run_id} if channel.run_id else {}
        seconds = min(_CONNECT_SECONDS, agent.timeout / 6)
        try:  # The address holds its own token, so the key is not sent.
            url = parsed_url(address, SCHEMES[:1] if secure else SCHEMES)
            socket = await open_socket(
                url, headers, agent.network, channel.secrets, seconds, channel.quote
            )
        except (CallError, httpx.InvalidURL):
            channel.cache[_UNAVAILABLE] = True
        else:
            self._inbox = Inbox(socket, _pages_in, channel.quote)

    def take(self) -> list[Any]:
        """Return the pages of activities that have arrived since the last call."""
        if not self._inbox:
            return []
        pages = list(self._inbox.frames)
        self._inbox.frames.clear()
        return pages

    async def wait(self, seconds: float) -> None:
        """Wait for this long, or until something arrives."""
        await (self._inbox.wait if self._inbox and self.is_open else asyncio.sleep)(seconds)

    async def aclose(self) -> None:
        if self._inbox:
            await self._inbox.aclose()


async def _pages_in(text: str) -> list[Any]:
    with suppress(ValueError):  # An empty frame is the service's heartbeat.
        return [json.loads(text, strict=False)]
    return []
