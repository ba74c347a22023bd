"""Sends one message to an agent that is being connected, and is not saved yet."""

import json
import time
from collections.abc import Mapping
from contextlib import aclosing
from dataclasses import dataclass, replace

from agenttester.clients.agents.generic.agent import HttpSettings
from agenttester.clients.agents.generic.conversation import HttpChat
from agenttester.clients.agents.generic.responses import Received
from agenttester.clients.connector import Conversation
from agenttester.clients.curl.opening import opening_paths
from agenttester.clients.http.channel import HttpChannel
from agenttester.clients.session import AgentSession
from agenttester.domain.agents.agent import AbortRule, Agent
from agenttester.domain.agents.reply import CallError, Cause, Exchange, Reply

_NOT_DATA = (Cause.EMPTY, Cause.LOGIN_PAGE, Cause.UNREADABLE)


@dataclass(frozen=True)
class Sampled:
    received: Received
    exchange: Exchange | None
    seconds: float
    sent_id: str
    opening_paths: dict[str, str]
    greeting: str


class _AnyResponse(HttpChat):
    """Accepts any response. Its reply's messages carry findings back to `sample_response`."""

    _proposed = "{}"

    async def opening_response(self) -> Received:
        settings = self._settings
        try:
            received = await self._ask(
                settings.open_method, settings.open_url, settings.open_body, self._values
            )
        except CallError as error:
            if error.failure.cause not in _NOT_DATA:
                raise
            received = Received(None)  # It may only set a cookie.
        paths = opening_paths(settings, received)
        self._settings, self._proposed = settings.model_copy(update=paths), json.dumps(paths)
        return received

    def reply_in(self, received: Received) -> Reply:
        form = "stream" if received.streamed else "whole"
        return Reply(messages=(form, self._own_id, self._proposed), data=received.data)


class _SamplingSettings(HttpSettings):
    def start(self, channel: HttpChannel, agent: Agent) -> Conversation:
        return _AnyResponse(self, channel)


class _SamplingSession(AgentSession):
    def __init__(self, agent: Agent, secrets: Mapping[str, str]) -> None:
        super().__init__(agent, secrets, "connect")
        self._settings = _SamplingSettings.model_validate(agent.settings)


async def sample_reply(agent: Agent, secrets: Mapping[str, str], question: str) -> Reply:
    """Send the question once to a kind that finds its own reply. Raise CallError on failure."""
    async with (
        AgentSession(replace(agent, abort=AbortRule()), secrets, "connect") as session,
        aclosing(session.start()) as conversation,
    ):
        return await conversation.send(question)


async def sample_response(agent: Agent, secrets: Mapping[str, str], question: str) -> Sampled:
    """Send the question once, and return the raw response. Raise CallError on failure."""
    agent = replace(agent, settings=agent.settings | {"reply": "$"}, abort=AbortRule())
    async with (
        _SamplingSession(agent, secrets) as session,
        aclosing(session.start()) as conversation,
    ):
        greeting = await conversation.open()
        began = time.perf_counter()
        reply = await conversation.send(question)
        seconds = time.perf_counter() - began
    form, sent_id, paths = reply.messages
    received = Received(reply.data, form == "stream")
    said_first = greeting.text if greeting else ""
    return Sampled(received, reply.exchange, seconds, sent_id, json.loads(paths), said_first)
