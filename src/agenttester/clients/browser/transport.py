"""One worker's browser, which gives each conversation a tab of its own."""

import asyncio
from collections.abc import Mapping
from contextlib import AsyncExitStack

import httpx

from agenttester.clients.browser.access import access_to
from agenttester.clients.browser.browser import Browser
from agenttester.clients.browser.failures import not_a_web_page
from agenttester.clients.browser.tab import Tab
from agenttester.clients.redaction import Redactor
from agenttester.clients.transport import Channel
from agenttester.clients.urls import server_url
from agenttester.domain.agents.agent import Endpoint
from agenttester.domain.agents.reply import CallError, Cause, Exchange, Failure
from agenttester.i18n import _


def open_browser(agent: Endpoint, secrets: Mapping[str, str], *, visible: bool = False) -> Browser:
    """Return a browser with the agent's proxy, for `async with`. `secrets` are by placeholder."""
    try:
        page = server_url(agent.settings["url"], secrets)
    except httpx.InvalidURL:
        raise CallError(not_a_web_page()) from None
    return Browser(access_to(page, agent, secrets), visible=visible)


class BrowserTransport:
    def __init__(self, agent: Endpoint, secrets: Mapping[str, str]) -> None:
        self._agent, self.secrets = agent, secrets
        self._browser: Browser | None = None
        self._running = AsyncExitStack()
        self._starting = asyncio.Lock()

    def new_channel(self, run_id: str, redactor: Redactor) -> "BrowserChannel":
        return BrowserChannel(run_id, redactor, self)

    async def new_tab(self) -> Tab:
        """Open a tab. The browser is started on first use, and again if it has ended."""
        async with self._starting:
            if self._browser is None or self._browser.has_ended:
                await self.aclose()
                browser = open_browser(self._agent, self.secrets)
                self._browser = await self._running.enter_async_context(browser)
            try:
                return await self._browser.new_tab()
            except asyncio.CancelledError:
                await self.aclose()  # It may hang, and then the next case needs another.
                raise

    async def aclose(self) -> None:
        self._browser = None
        await self._running.aclose()


class BrowserChannel(Channel):
    def __init__(self, run_id: str, redactor: Redactor, transport: BrowserTransport) -> None:
        super().__init__(run_id, redactor, transport.secrets, {})
        self.new_tab = transport.new_tab

    def begin_call(self) -> None:
        super().begin_call()
        self.done = ""  # What the call did in the page.

    def exchange(self) -> Exchange:
        return Exchange(request=self.done, response=self.progress.text if self.progress else "")

    def failure_from(self, error: Exception) -> Failure:
        return Failure(
            cause=Cause.UNREADABLE,
            summary=_("The page could not be read"),
            advice=_("It may have reloaded, or closed its chat ({error}). Try again.").format(
                error=type(error).__name__
            ),
        )
