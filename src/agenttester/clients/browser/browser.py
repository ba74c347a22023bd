"""A running browser, which opens each tab in a fresh context."""

import asyncio
from contextlib import AsyncExitStack
from typing import Self

from agenttester import __version__
from agenttester.clients.browser.access import Access
from agenttester.clients.browser.devtools import Json, Target, connected
from agenttester.clients.browser.errors import BrowserClosedError
from agenttester.clients.browser.process import running_browser
from agenttester.clients.browser.tab import ATTACH, HEIGHT, WIDTH, Tab


class Browser:
    """Use it with `async with`, which raises CallError if no browser can be started."""

    def __init__(self, access: Access | None = None, *, visible: bool = False) -> None:
        self._access, self._visible = access or Access(), visible
        self._stack = AsyncExitStack()
        self._first_pages: dict[str, Target | None] = {}  # By the context's id.

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as stack:
            switches = [] if self._visible else ["--headless", "--hide-scrollbars"]
            switches += self._access.switches
            address = await stack.enter_async_context(running_browser(switches))
            self._connection = await stack.enter_async_context(connected(address))
            self._browser = self._connection.browser
            self._browser.listener = self._on_event
            version = await self._browser.send("Browser.getVersion")
            self._user_agent = f"{version['userAgent']} AgentTester/{__version__}"
            await self._browser.send("Target.setAutoAttach", **ATTACH)
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_exception: object) -> None:
        await self._stack.aclose()

    @property
    def has_ended(self) -> bool:
        return self._browser.has_ended

    async def new_tab(self) -> Tab:
        """Open an empty tab that shares no cookies or storage with any other."""
        send = self._browser.send
        context = await send("Target.createBrowserContext", disposeOnDetach=True)
        await send("Browser.setDownloadBehavior", behavior="deny", **context)
        context_id = context["browserContextId"]
        self._first_pages[context_id] = None
        made = await send(
            "Target.createTarget", url="about:blank", width=WIDTH, height=HEIGHT, **context
        )
        # The browser attaches to a new page before it answers.
        if (page := self._first_pages.pop(context_id)) is None:
            raise BrowserClosedError
        tab = Tab(page, made["targetId"], context_id, self._user_agent, self._access)
        await tab.prepare(page)
        if not self._visible:
            size = {"width": WIDTH, "height": HEIGHT, "deviceScaleFactor": 1, "mobile": False}
            await tab.send("Emulation.setDeviceMetricsOverride", **size)
        return tab

    def _on_event(self, _browser: Target, event: str, values: Json) -> None:
        if event != "Target.attachedToTarget":
            return
        target, about = self._connection.target(values["sessionId"]), values["targetInfo"]
        context_id, is_page = about.get("browserContextId", ""), about["type"] == "page"
        if is_page and self._first_pages.get(context_id, target) is None:
            self._first_pages[context_id] = target
        elif is_page and not self._visible:  # A person may need a pop-up in order to sign in.
            self._connection.in_background(self._close_pop_up(target, about["targetId"]))
        else:
            self._connection.in_background(self._let_start(target))

    async def _let_start(self, target: Target) -> None:
        """Start a shared worker or a person's pop-up, whose requests carry the test marker too."""
        await asyncio.gather(
            target.send("Network.setUserAgentOverride", userAgent=self._user_agent),
            target.send("Runtime.runIfWaitingForDebugger"),
            return_exceptions=True,
        )

    async def _close_pop_up(self, pop_up: Target, target_id: str) -> None:
        """Close it before it fetches anything. Its opener would hang if it were left waiting."""
        await asyncio.gather(
            pop_up.send("Fetch.enable"),
            pop_up.send("Runtime.runIfWaitingForDebugger"),
            self._browser.send("Target.closeTarget", targetId=target_id),
            return_exceptions=True,
        )
