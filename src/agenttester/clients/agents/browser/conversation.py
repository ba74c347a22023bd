"""One conversation with a chat widget, in a tab of its own."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from agenttester.clients.agents.browser import sign_in
from agenttester.clients.agents.browser.finding import PATIENCE, Chat, find_chat, send
from agenttester.clients.agents.browser.reading import greeting, watch
from agenttester.clients.browser.errors import BrowserClosedError
from agenttester.clients.browser.failures import refused
from agenttester.clients.browser.tab import Tab
from agenttester.clients.browser.transport import BrowserChannel
from agenttester.clients.connector import LEAST_OPENING_SECONDS, Conversation
from agenttester.clients.placeholders import fill_url
from agenttester.clients.stopwatch import untimed
from agenttester.domain.agents.agent import SIGN_IN_STATE
from agenttester.domain.agents.reply import CallError, Cause, Failure, Reply, Usage
from agenttester.i18n import _

_SHARE_FOR_OPENING = 0.95  # Of the time-out, at whose end a message would count as sent.


@dataclass(frozen=True, slots=True)
class _TextSoFar:
    text: str
    usage: Usage | None = None
    data: Any = None


class WidgetConversation(Conversation):
    def __init__(
        self, channel: BrowserChannel, url: str, confirmed: Mapping[str, Any], timeout: float
    ) -> None:
        self._channel, self._confirmed, self._timeout = channel, confirmed, timeout
        self._opening_seconds = max(timeout, LEAST_OPENING_SECONDS)
        self._url = fill_url(url, channel.values)
        self._tab: Tab | None = None
        self._chat: Chat | None = None

    @property
    def opens_slowly(self) -> bool:
        return True

    async def open(self) -> Reply | None:
        """Load the page and find its chat. Nothing is typed."""
        self._channel.done = f"GET {self._url}"
        try:
            with untimed():
                async with asyncio.timeout(self._opening_seconds * _SHARE_FOR_OPENING):
                    return await self._open()
        except BrowserClosedError as error:  # A retry gets a new browser.
            failure = replace(error.failure, cause=Cause.UNREACHABLE)
        except CallError as error:
            failure = error.failure
        except TimeoutError:
            failure = _too_slow(self._opening_seconds)
        except Exception as error:
            failure = self._channel.failure_from(error)
        raise CallError(replace(failure, unopened=True))

    async def send(self, text: str) -> Reply:
        tab, chat = self._tab, self._chat
        if tab is None or chat is None:
            raise TypeError("a session opens the conversation first")
        self._channel.done = f"{self._url}\n\n{text}"
        with untimed():
            watching = await watch(tab, chat, pointed=self._confirmed.get("reply", ""))
            if not await watching.press(text):
                await send(tab, chat, text)
        try:
            reply = await watching.reply(text, self._timeout, self._note)
        except CallError as error:
            raise CallError(replace(error.failure, delivered=True)) from None
        self._note(reply.text)
        return reply

    async def screenshot(self) -> bytes | None:
        return await self._tab.screenshot(small=True) if self._tab else None

    async def aclose(self) -> None:
        tab, self._tab, self._chat = self._tab, None, None
        if tab:
            await tab.close()

    async def _open(self) -> Reply | None:
        await self.aclose()  # An earlier attempt may have left a tab.
        tab = self._tab = await self._channel.new_tab()
        if state := self._channel.secrets.get(f"secret:{SIGN_IN_STATE}"):
            await sign_in.restore(tab, state)
            for credential in sign_in.credentials_in(state):
                self._channel.keep_secret(credential)
        await tab.go(self._url)
        try:
            patience = min(PATIENCE, self._opening_seconds / 2)
            chat = await find_chat(tab, self._confirmed or None, patience=patience)
        except CallError as error:
            # Some sites serve a working page with such a status, so it only explains a failure.
            if tab.status >= 400 and error.failure.cause is Cause.NOT_FOUND:
                raise CallError(refused(tab.status)) from None
            raise
        if not chat.sure:
            raise CallError(_not_sure())
        self._chat = chat
        return await greeting(tab, chat)

    def _note(self, text: str) -> None:
        self._channel.progress = _TextSoFar(text)


def _not_sure() -> Failure:
    return Failure(
        cause=Cause.NOT_FOUND,
        summary=_("The page has an input that may not be a chat"),
        advice=_(
            "Nothing was typed, since it could be a contact form. If it is the chat, open this "
            "agent in the window and confirm it there."
        ),
    )


def _too_slow(seconds: float) -> Failure:
    return Failure(
        cause=Cause.TIMEOUT,
        summary=_("The chat did not open within {seconds} s").format(seconds=f"{seconds:g}"),
        advice=_("Nothing was typed. Check the page, or give the agent a longer time-out."),
    )
