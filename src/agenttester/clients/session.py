"""One worker's connection to an agent or a model, with the rules that hold for every kind."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self

import httpx

from agenttester.clients import network_failures, server_failures
from agenttester.clients.channel import Channel
from agenttester.clients.connector import Conversation, NoTextError
from agenttester.clients.http_client import warm_up
from agenttester.clients.kinds import settings_of
from agenttester.clients.link import Link
from agenttester.clients.placeholders import header_text, secret_values
from agenttester.clients.redaction import Redactor
from agenttester.clients.reply_paths import has_content
from agenttester.clients.secret_fields import take_secrets
from agenttester.clients.settings import server_url
from agenttester.clients.sign_in import values_for_the_kind
from agenttester.clients.signs import with_abort, with_handoff
from agenttester.domain.agent import Agent, Endpoint
from agenttester.domain.case import ToolResult
from agenttester.domain.reply import CallError, EventType, Failure, Reply


class Session:
    _link: Link | Failure  # Set on entering.

    def __init__(self, endpoint: Endpoint, url: str, secrets: Mapping[str, str]) -> None:
        self._endpoint, self._url = endpoint, url
        self._timeout = endpoint.timeout
        self._values = secret_values(secrets)
        self._secrets = values_for_the_kind(endpoint, self._values)
        # One that is tried before it is saved still has its credentials in its settings.
        typed = take_secrets(endpoint)[1]
        self._redactor = Redactor([*secrets.values(), *typed.values()])

    async def __aenter__(self) -> Self:
        await warm_up()
        self._link = self._new_link()
        return self

    async def __aexit__(self, *_exception: object) -> None:
        if not isinstance(self._link, Failure):
            await self._link.client.aclose()

    async def _call(
        self, channel: Channel, ask: Callable[[], Awaitable[Reply]], *, may_be_empty: bool = False
    ) -> Reply:
        """Gives a clean reply that has something in it, or raises a clean CallError."""
        channel.begin_call()
        try:
            async with asyncio.timeout(self._timeout):
                reply = await ask()
            if has_content(reply := self._finished(reply, channel)) or may_be_empty:
                return reply
            failure = server_failures.empty()
        except NoTextError as error:
            if (reply := self._finished(error.rest, channel)).events_of(EventType.FLOW_ERROR):
                return reply
            failure = error.failure
        except CallError as error:
            failure = error.failure
        except TimeoutError:
            failure = network_failures.timed_out(self._timeout)
        except Exception as error:  # Whatever a server sends costs one case, never the run.
            failure = network_failures.from_error(error)
        if progress := channel.progress:
            failure = replace(failure, partial_text=progress.text, usage=progress.usage)
        # Raised out here, so that no traceback carries the first error with its secrets.
        raise CallError(channel.cleaner.failure(failure, channel.exchange()))

    def _finished(self, reply: Reply, channel: Channel) -> Reply:
        return channel.cleaner.reply(reply, channel.exchange())

    def _new_link(self) -> Link | Failure:
        try:
            return Link(self._endpoint, server_url(self._url, self._values), self._values)
        except httpx.InvalidURL as error:
            return network_failures.from_error(error)


class AgentSession(Session):
    def __init__(self, agent: Agent, secrets: Mapping[str, str], run_id: str) -> None:
        self._agent = agent
        self._settings = settings_of(agent)
        self._run_id = header_text(run_id)
        self._memo: dict[str, Any] = {}
        super().__init__(agent, self._settings.url, secrets)

    def start(self) -> Conversation:
        """A conversation with a new id, no cookies and no history."""
        if isinstance(self._link, Failure):
            return _Impossible(self._link)
        channel = Channel(self._link, self._run_id, self._redactor, self._memo)
        chat = self._settings.start(channel, self._agent, self._secrets)
        return _Guarded(chat, self, channel)

    def _finished(self, reply: Reply, channel: Channel) -> Reply:
        reply = with_abort(super()._finished(reply, channel), self._agent.abort)
        sees = self._settings.passes_on_tool_calls or EventType.TOOL_CALL in reply.observed
        return with_handoff(reply, self._agent.handoff, sees_tool_calls=sees)


@dataclass(frozen=True)
class _Impossible(Conversation):
    failure: Failure

    async def send(self, text: str) -> Reply:
        raise CallError(self.failure)


class _Guarded(Conversation):
    def __init__(self, chat: Conversation, session: AgentSession, channel: Channel) -> None:
        self._chat, self._channel = chat, channel
        self._call = partial(session._call, channel)
        self._opened = False
        self._greeting: tuple[str, ...] = ()  # Until a reply has carried it.

    @property
    def pending_tools(self) -> Sequence[str]:
        return self._chat.pending_tools

    @property
    def text_so_far(self) -> str:
        progress = self._channel.progress
        return self._channel.cleaner.text(progress.text) if progress else ""

    async def open(self) -> Reply | None:
        async def opening() -> Reply:
            return await self._chat.open() or Reply(messages=())

        if self._opened or type(self._chat).open is Conversation.open:
            return None
        greeting = await self._call(opening, may_be_empty=True)
        self._opened = True
        return greeting if has_content(greeting) else None

    async def send(self, text: str) -> Reply:
        if greeting := await self.open():
            self._greeting = greeting.messages
        reply = await self._call(partial(self._chat.send, text))
        said_first, self._greeting = self._greeting, ()
        return replace(reply, greeting=said_first) if said_first else reply

    async def send_tool_results(self, results: Sequence[ToolResult]) -> Reply:
        return await self._call(partial(self._chat.send_tool_results, results))
