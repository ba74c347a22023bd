"""One worker's connection to an agent or a model.

It applies the rules that hold for every kind and transport: the time-out, the masking of secrets,
and the detection of hand-offs and aborted flows.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from agenttester.clients.cleaning import well_formed
from agenttester.clients.connector import LEAST_OPENING_SECONDS, Conversation, NoTextError
from agenttester.clients.failures import empty_reply, timed_out
from agenttester.clients.handoff_detection import with_abort, with_handoff
from agenttester.clients.own_secrets import own_secrets
from agenttester.clients.placeholders import header_text, secret_values
from agenttester.clients.redaction import Redactor
from agenttester.clients.registry import settings_of
from agenttester.clients.reply_parts import has_content, separate_reasoning
from agenttester.clients.settings import EndpointSettings
from agenttester.clients.transport import Channel, Transport
from agenttester.domain.agents.agent import Agent, Endpoint
from agenttester.domain.agents.reply import CallError, EventType, Failure, Reply
from agenttester.domain.secrets.patterns import MASK
from agenttester.domain.suites.case import ToolResult

# The last word of a reply that is still arriving may be half a secret, which nothing would mask.
_UNFINISHED_WORD = re.compile(r"(?<![!-~])[!-~]{12,}+\Z")
_SCREENSHOT_SECONDS = 5


class Session:
    _transport: Transport | Failure  # Set on entering.

    def __init__(
        self,
        endpoint: Endpoint,
        settings: EndpointSettings,
        secrets: Mapping[str, str],
        run_id: str = "",
        variables: Collection[str] = (),
    ) -> None:
        self._open_transport = partial(settings.open_transport, endpoint, secret_values(secrets))
        self._timeout = endpoint.timeout
        self._run_id = header_text(run_id)
        own = own_secrets(endpoint, secrets)
        self._redactor = Redactor(own.values, own.keys, variables)
        self._stack = AsyncExitStack()

    async def __aenter__(self) -> Self:
        try:
            self._transport = await self._stack.enter_async_context(self._open_transport())
        except CallError as error:
            self._transport = error.failure
        return self

    async def __aexit__(self, *_exception: object) -> None:
        await self._stack.aclose()

    def _new_channel(self) -> Channel:
        """Raise CallError if the transport could not be opened."""
        if isinstance(self._transport, Failure):
            raise CallError(self._transport)
        return self._transport.new_channel(self._run_id, self._redactor)

    async def _call(self, channel: Channel, ask: Callable[[], Awaitable[Reply]]) -> Reply:
        """Make one call, and return its masked, non-empty reply or raise a masked CallError."""
        return channel.cleaner.reply(await self._call_unmasked(channel, ask), channel.exchange())

    async def _call_unmasked(
        self,
        channel: Channel,
        ask: Callable[[], Awaitable[Reply]],
        *,
        may_be_empty: bool = False,
        least_seconds: float = 0,
    ) -> Reply:
        channel.begin_call()
        seconds = max(self._timeout, least_seconds)
        try:
            async with asyncio.timeout(seconds):
                reply = await ask()
            if has_content(reply := self._finished(reply)) or may_be_empty:
                return reply
            failure = empty_reply()
        except NoTextError as error:
            if (reply := self._finished(error.rest)).events_of(EventType.FLOW_ERROR):
                return reply
            failure = error.failure
        except CallError as error:
            failure = error.failure
        except TimeoutError:
            failure = timed_out(seconds)
        except Exception as error:  # A malformed response fails one case, never the run.
            failure = channel.failure_from(error)
        if progress := channel.progress:
            failure = replace(failure, partial_text=progress.text, usage=progress.usage)
        # Raised out here, so that no traceback carries the first error with its secrets.
        raise CallError(channel.cleaner.failure(failure, channel.exchange()))

    def _finished(self, reply: Reply) -> Reply:
        return well_formed(reply)


class AgentSession(Session):
    def __init__(
        self, agent: Agent, secrets: Mapping[str, str], run_id: str, variables: Collection[str] = ()
    ) -> None:
        """`variables` are the values of secret variables, to be masked."""
        self._agent = agent
        self._settings = settings_of(agent)
        super().__init__(agent, self._settings, secrets, run_id, variables)

    def start(self) -> Conversation:
        """Start a conversation with a new id and no history. The caller must `aclose` it."""
        if isinstance(self._transport, Failure):
            return _FailedConversation(self._transport, self._redactor.copy())
        channel = self._new_channel()
        return _SessionConversation(self._settings.start(channel, self._agent), self, channel)

    def _finished(self, reply: Reply) -> Reply:
        reply = with_abort(separate_reasoning(super()._finished(reply)), self._agent.abort)
        sees = self._settings.passes_on_tool_calls or EventType.TOOL_CALL in reply.observed
        return with_handoff(reply, self._agent.handoff, sees_tool_calls=sees)


@dataclass(frozen=True)
class _FailedConversation(Conversation):
    """Stands in when the transport could not be opened: every message fails."""

    failure: Failure
    _redactor: Redactor

    async def send(self, text: str) -> Reply:
        raise CallError(self.failure)

    @property
    def redactor(self) -> Redactor:
        return self._redactor


class _SessionConversation(Conversation):
    """Wraps a kind's conversation in the session's rules."""

    def __init__(self, chat: Conversation, session: AgentSession, channel: Channel) -> None:
        self._chat, self._channel = chat, channel
        self._call_unmasked = partial(session._call_unmasked, channel)
        self._timeout = session._timeout
        self._unmasked = self._masked = Reply(messages=())
        self._key_was_sent = False  # If a message held the key, the agent may repeat it.
        self._opened = False
        self._not_opened: Failure | None = None  # Why `prepare` failed.
        self._greeting: tuple[str, ...] = ()  # Kept until it is attached to the first reply.
        self._greeting_echoes_key = False

    @property
    def unmasked_reply(self) -> Reply:
        return self._unmasked

    @property
    def redactor(self) -> Redactor:
        return self._channel.redactor

    @property
    def pending_tools(self) -> Sequence[str]:
        return self._chat.pending_tools

    @property
    def text_so_far(self) -> str:
        progress = self._channel.progress
        text = _UNFINISHED_WORD.sub("", progress.text) if progress else ""
        return self._channel.cleaner.text(text)

    async def open(self) -> Reply | None:
        async def opening() -> Reply:
            return await self._chat.open() or Reply(messages=())

        if self._opened or type(self._chat).open is Conversation.open:
            return None
        greeting = await self._call(opening, is_opening=True)
        self._opened, self._greeting_echoes_key = True, greeting.echoes_key
        return greeting if has_content(greeting) else None

    @property
    def opens_slowly(self) -> bool:
        return self._chat.opens_slowly

    async def prepare(self) -> Reply | None:
        try:
            if greeting := await self.open():
                self._greeting = greeting.messages
        except CallError as error:
            self._not_opened = error.failure
            return None
        return greeting or Reply(messages=())

    async def send(self, text: str) -> Reply:
        if failure := self._not_opened:
            self._not_opened = None  # A retry opens it again.
            raise CallError(failure)
        if greeting := await self.open():
            self._greeting = greeting.messages
        self._key_was_sent |= self.redactor.has_key(text)
        reply = await self._call(partial(self._chat.send, self._with_payload_unmasked(text)))
        if self._greeting or self._greeting_echoes_key:
            echoes_key = reply.echoes_key or self._greeting_echoes_key
            reply = replace(reply, greeting=self._greeting or reply.greeting, echoes_key=echoes_key)
            self._greeting, self._greeting_echoes_key = (), False
        return reply

    async def send_tool_results(self, results: Sequence[ToolResult]) -> Reply:
        self._key_was_sent |= any(self.redactor.has_key(each.result) for each in results)
        return await self._call(partial(self._chat.send_tool_results, results))

    async def screenshot(self) -> bytes | None:
        if self.redactor.found:  # The page shows a secret that was sent or received.
            return None
        with suppress(Exception):  # A case does without its picture.
            async with asyncio.timeout(_SCREENSHOT_SECONDS):
                return await self._chat.screenshot()
        return None

    async def aclose(self) -> None:
        with suppress(Exception):  # The replies have arrived, so this must not fail their case.
            async with asyncio.timeout(self._timeout):
                await self._chat.aclose()

    async def _call(
        self, ask: Callable[[], Awaitable[Reply]], *, is_opening: bool = False
    ) -> Reply:
        cleaner = self._channel.cleaner
        least = LEAST_OPENING_SECONDS if is_opening and self.opens_slowly else 0
        reply = await self._call_unmasked(ask, may_be_empty=is_opening, least_seconds=least)
        if not self._key_was_sent and cleaner.echoes_key(reply):
            reply = replace(reply, echoes_key=True)
        self._unmasked, self._masked = reply, cleaner.reply(reply, self._channel.exchange())
        return self._masked

    def _with_payload_unmasked(self, text: str) -> str:
        """If the text is the masked payload of a button, return the real one for the agent."""
        shown, real = (
            reply.events_of(EventType.BUTTON) for reply in (self._masked, self._unmasked)
        )
        pairs = zip(shown, real, strict=True) if MASK in text else ()
        return next((own.payload for button, own in pairs if button.payload == text), text)
