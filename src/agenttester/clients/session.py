"""One worker's connection to an agent, with the rules that hold for every kind."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

import httpx

from agenttester.clients import network_failures, server_failures
from agenttester.clients.channel import Channel
from agenttester.clients.cleaning import Cleaner
from agenttester.clients.connector import Conversation
from agenttester.clients.handoff import with_handoff
from agenttester.clients.http_client import new_client
from agenttester.clients.kinds import KINDS, settings_of
from agenttester.clients.placeholders import header_text, secret_values
from agenttester.clients.redaction import Redactor
from agenttester.clients.secret_fields import take_secrets
from agenttester.clients.settings import server_url
from agenttester.domain.agent import Agent
from agenttester.domain.reply import CallError, Failure, Reply


class AgentSession:
    _client: httpx.AsyncClient | Failure  # Set on entering.

    def __init__(self, agent: Agent, secrets: Mapping[str, str], run_id: str) -> None:
        self._agent = agent
        self._settings = settings_of(agent)
        self._secrets = secret_values(secrets)
        self._run_id = header_text(run_id)
        # An agent that is tried before it is saved still has its credentials in its settings.
        typed = take_secrets(agent)[1]
        self._cleaner = Cleaner(Redactor([*secrets.values(), *typed.values()]))

    async def __aenter__(self) -> Self:
        self._client = self._new_client()
        return self

    async def __aexit__(self, *_exception: object) -> None:
        if not isinstance(self._client, Failure):
            await self._client.aclose()

    def start(self) -> Conversation:
        """A conversation with a new id, no cookies and no history."""
        if isinstance(self._client, Failure):
            return _Impossible(self._client)
        channel = Channel(self._client, self._run_id, self._cleaner.quote)
        chat = self._settings.start(channel, self._agent, self._secrets)
        return _Guarded(chat, channel, self._agent, self._cleaner)

    def _new_client(self) -> httpx.AsyncClient | Failure:
        try:
            url = server_url(self._settings.url, self._secrets)
        except httpx.InvalidURL as error:
            return network_failures.from_error(error)
        try:
            return new_client(url, self._agent.timeout)
        except (ImportError, ValueError, httpx.InvalidURL):  # A SOCKS or mistyped proxy.
            return network_failures.unusable_proxy()


@dataclass(frozen=True, slots=True)
class _Impossible:
    failure: Failure

    async def send(self, text: str) -> Reply:
        raise CallError(self.failure)


@dataclass(frozen=True, slots=True)
class _Guarded:
    chat: Conversation
    channel: Channel
    agent: Agent
    cleaner: Cleaner

    async def send(self, text: str) -> Reply:
        self.channel.begin_call()
        try:
            return await self._ask(text)
        except CallError as error:
            failure = error.failure
        except TimeoutError:
            failure = network_failures.timed_out(self.agent.timeout)
        except Exception as error:  # Whatever a server sends costs one case, never the run.
            failure = network_failures.from_error(error)
        if progress := self.channel.progress:
            failure = replace(failure, partial_text=progress.text, usage=progress.usage)
        # Raised out here, so that no traceback carries the first error with its secrets.
        raise CallError(self.cleaner.failure(failure, self.channel.exchange()))

    async def _ask(self, text: str) -> Reply:
        async with asyncio.timeout(self.agent.timeout):
            reply = await self.chat.send(text)
        reply = with_handoff(
            self.cleaner.reply(reply, self.channel.exchange()),
            self.agent.handoff,
            reads_tool_calls=KINDS[self.agent.kind].reads_tool_calls,
        )
        if not reply.messages and not reply.events:
            raise CallError(server_failures.empty())
        return reply
