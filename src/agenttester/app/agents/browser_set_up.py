"""Sets up a chat on a website: finds it, lets the user point at it or sign in, and remembers it.

Nothing here sends a message. Each function that opens a browser returns None if it is cancelled.
"""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import count
from threading import Event
from typing import Any, TypeVar
from urllib.parse import urlsplit

from agenttester.app.agents.agents import all_agents, save_agent
from agenttester.app.agents.credentials import secrets_of
from agenttester.app.workspace.cancelling import run_unless_cancelled
from agenttester.app.workspace.names import named, with_id
from agenttester.app.workspace.workspace import Workspace
from agenttester.clients.agents.browser import sign_in
from agenttester.clients.agents.browser.finding import Chat, find_chat, pick
from agenttester.clients.browser.errors import BrowserClosedError, PageError
from agenttester.clients.browser.failures import refused
from agenttester.clients.browser.tab import Tab
from agenttester.clients.browser.transport import open_browser
from agenttester.clients.placeholders import fill_url, secret_values
from agenttester.clients.registry import validate_agent, with_kind_defaults
from agenttester.domain.agents.agent import BROWSER, CONFIRMED_CHAT, SIGN_IN_STATE, Agent
from agenttester.domain.agents.reply import CallError, Cause
from agenttester.domain.errors import RefusedError
from agenttester.i18n import _

T = TypeVar("T")
Description = dict[str, Any]
_POLL_SECONDS = 0.1
_LONGEST_NAME = 60


class Piece(StrEnum):
    """What the user points at, in this order."""

    LAUNCHER = "launcher"
    INPUT = "input"
    REPLY = "reply"


@dataclass(frozen=True, slots=True)
class FoundChat:
    picture: bytes
    box: tuple[float, float, float, float]  # Of the input, on the picture.
    sure: bool
    description: Description


@dataclass(slots=True)
class Guidance:
    """What the window and a visible browser tell each other, across threads."""

    is_open: bool = False
    wanted: Piece | None = None
    go_on: Event = field(default_factory=Event)  # The user has signed in, or skips a piece.


@dataclass(frozen=True, slots=True)
class Visit:
    """A page to open, with the sign-in that was just made, if any."""

    agent: Agent
    signed_in: str = field(default="", repr=False)

    def find(self, cancelled: Event, pointed: Description | None = None) -> FoundChat | None:
        async def work() -> FoundChat:
            async with self._page() as tab, asyncio.timeout(self.agent.timeout):
                chat = await _chat_in(tab, pointed)
                description = chat.description | (pointed or {})
                return FoundChat(await tab.screenshot(), chat.box, chat.sure, description)

        return _run(work(), cancelled)

    def point(self, guidance: Guidance, cancelled: Event) -> Description | None:
        """Wait for the user's click on each piece, in a visible browser."""

        async def work() -> Description:
            pointed = {}
            async with self._page(visible=True) as tab:
                for piece in Piece:
                    guidance.go_on.clear()
                    guidance.is_open, guidance.wanted = True, piece
                    if picked := await _picked(tab, piece, guidance.go_on):
                        pointed[piece.value] = picked
            return pointed

        return _run(work(), cancelled)

    def sign_in(self, guidance: Guidance, cancelled: Event) -> str | None:
        """Wait while the user signs in, in a visible browser. The result is a secret."""
        others = {name: e for name, e in self.agent.secrets.items() if name != SIGN_IN_STATE}
        afresh = Visit(replace(self.agent, secrets=others))

        async def work() -> str:
            async with afresh._page(visible=True) as tab:
                guidance.is_open = True
                await _until(guidance.go_on.is_set, tab)
                return await sign_in.capture(tab, self.agent.settings["url"])

        return _run(work(), cancelled)

    @asynccontextmanager
    async def _page(self, *, visible: bool = False) -> AsyncIterator[Tab]:
        agent = validate_agent(self.agent)
        values = secret_values(secrets_of(agent))
        async with open_browser(agent, values, visible=visible) as browser:
            tab = await browser.new_tab()
            if state := self.signed_in or values.get(f"secret:{SIGN_IN_STATE}"):
                await sign_in.restore(tab, state)
            async with asyncio.timeout(agent.timeout):
                await tab.go(fill_url(agent.settings["url"], values))
            yield tab


def website_agent(address: str, others: Iterable[Agent], like: Agent | None = None) -> Agent:
    """Return an unsaved agent for the chat at a typed address. It is named after the site."""
    address, like, others = address.strip(), like or Agent(name="", kind=BROWSER), list(others)
    if not address:
        raise RefusedError(_("Enter the address of a public website, such as www.example.com."))
    url = address if "://" in address else f"https://{address}"
    agent = replace(like, name=like.name.strip() or "?", settings=like.settings | {"url": url})
    agent = with_kind_defaults(validate_agent(agent), BROWSER)
    if like.name.strip():
        return agent
    site = (urlsplit(url).hostname or "").removeprefix("www.")[:_LONGEST_NAME]
    names = (site if n == 1 else f"{site} {n}" for n in count(1))
    return replace(agent, name=next(name for name in names if not named(others, name)))


def keep_chat(workspace: Workspace, visit: Visit, found: FoundChat) -> Agent:
    """Remember the chat that the user has confirmed. A new agent is saved with it."""
    chat = {CONFIRMED_CHAT: json.dumps(found.description, ensure_ascii=False)}
    agent = with_id(all_agents(workspace), visit.agent.id) if visit.agent.id else visit.agent
    if agent.settings["url"] != visit.agent.settings["url"]:
        raise RefusedError(_("The address has changed meanwhile. Find the chat again."))
    agent = replace(agent, settings=agent.settings | chat)
    return save_agent(workspace, agent, sign_in=visit.signed_in or None)


def keep_sign_in(workspace: Workspace, agent_id: str, state: str) -> Agent:
    """Put a sign-in into the keyring. An empty one removes it."""
    return save_agent(workspace, with_id(all_agents(workspace), agent_id), sign_in=state)


async def _chat_in(tab: Tab, pointed: Description | None) -> Chat:
    try:
        return await find_chat(tab, pointed)
    except CallError as error:
        if tab.status >= 400 and error.failure.cause is Cause.NOT_FOUND:
            raise CallError(refused(tab.status)) from None
        if error.failure.summary == _("No chat was found on the page"):  # Its advice leads here.
            raise RefusedError(_("No chat was found on this page.")) from None
        raise


async def _picked(tab: Tab, piece: Piece, skipped: Event) -> object:
    picking = asyncio.create_task(pick(tab, piece.value))
    try:
        await _until(lambda: picking.done() or skipped.is_set(), tab)
        return picking.result() if picking.done() else None
    finally:
        picking.cancel()
        await asyncio.gather(picking, return_exceptions=True)


async def _until(condition: Callable[[], bool], tab: Tab) -> None:
    while not condition():
        if tab.is_closed:
            raise BrowserClosedError
        await asyncio.sleep(_POLL_SECONDS)


def _run(work: Coroutine[Any, Any, T], cancelled: Event) -> T | None:
    try:
        return run_unless_cancelled(work, cancelled.is_set)
    except CallError as error:
        raise RefusedError(error.failure.message) from None
    except (TimeoutError, PageError):
        text = _("The page did not finish loading. Check the address, and try again.")
        raise RefusedError(text) from None
