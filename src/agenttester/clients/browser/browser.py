"""A running browser, which opens each tab in a fresh context."""

import asyncio
from contextlib import AsyncExitStack
from typing import Self

from agenttester import __version__
from agenttester.clients.browser.devtools import Json, Target, connected
from agenttester.clients.browser.process import running_browser
from agenttester.clients.browser.tab import ATTACH, HEIGHT, WIDTH, Tab


class Browser:
    """Use it with `async with`, which raises CallError if no browser can be started."""

    def __init__(self, *, visible: bool = False) -> None:
        self._visible = visible
        self._stack = AsyncExitStack()
        self._first_pages: dict[str, asyncio.Future[Target]] = {}  # By the context's id.

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as stack:
            switches = [] if self._visible else ["--headless", "--hide-scrollbars"]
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

    async def new_tab(self) -> Tab:
        """Open an empty tab that shares no cookies or storage with any other."""
        send = self._browser.send
        context = await send("Target.createBrowserContext", disposeOnDetach=True)
        await send("Browser.setDownloadBehavior", behavior="deny", **context)
        context_id = context["browserContextId"]
        attached = self._first_pages[context_id] = asyncio.get_running_loop().create_future()
        made = await send(
            "Target.createTarget", url="about:blank", width=WIDTH, height=HEIGHT, **context
        )
        page = await attached
        tab = Tab(page, made["targetId"], context_id, self._user_agent)
        await tab.prepare(page)
        if not self._visible:
            size = {"width": WIDTH, "height": HEIGHT, "deviceScaleFactor": 1, "mobile": False}
            await tab.send("Emulation.setDeviceMetricsOverride", **size)
        return tab

    def _on_event(self, _browser: Target, event: str, values: Json) -> None:
        if event != "Target.attachedToTarget":
            return
        target, about = self._connection.target(values["sessionId"]), values["targetInfo"]
        is_page = about["type"] == "page"
        if is_page and (first := self._first_pages.pop(about["browserContextId"], None)):
            if not first.done():
                first.set_result(target)
        else:
            self._connection.in_background(target.send("Runtime.runIfWaitingForDebugger"))
