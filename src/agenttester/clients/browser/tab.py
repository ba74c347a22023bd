"""A page in a browser context of its own, and the frames in it."""

import asyncio
import base64
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from agenttester.clients.browser.access import Access
from agenttester.clients.browser.devtools import Json, Target
from agenttester.clients.browser.errors import BrowserClosedError, PageError
from agenttester.clients.browser.failures import not_a_web_page, not_loaded
from agenttester.domain.agents.reply import CallError
from agenttester.paths import resource

WIDTH, HEIGHT = 1280, 900  # Of a headless page and its screenshot.
ATTACH = {"autoAttach": True, "waitForDebuggerOnStart": True, "flatten": True}

_WORLD = "agenttester"
_KEY_CODES = {"Backspace": 8, "Tab": 9, "Enter": 13, "Escape": 27, "End": 35, "Delete": 46}
_SHIFT = 8
_LOAD_SECONDS = 15
_CLOSE_SECONDS = 5
# A link such as mailto: or tel: would start another program.
_ONLY_THE_WEB = """globalThis.navigation?.addEventListener("navigate", (event) => {
    if (!/^(https?|about|blob):/.test(event.destination.url)) event.preventDefault();
});"""
_CALL = """async function (script, name, values) {
    const loaded = globalThis.scripts?.[script];
    return loaded ? {value: await loaded[name](...values)} : null;
}"""


@dataclass(frozen=True, slots=True, kw_only=True)
class Request:
    id: str
    url: str
    method: str
    type: str  # As DevTools names it, such as "Fetch", "XHR", "EventSource" or "Image".
    started: float  # By `time.monotonic()`.
    frame_id: str  # Empty for a worker's request.
    status: int = 0  # The HTTP status, once it has arrived.
    error: str = ""  # Why it broke off, such as "net::ERR_CONNECTION_RESET".


class Frame:
    """The page itself or an iframe. It stays the same object while it loads other documents."""

    def __init__(self, tab: "Tab", frame_id: str, target: Target) -> None:
        self.tab, self.id, self.target = tab, frame_id, target
        self.url = ""
        self.parent: Frame | None = None

    async def call(self, script: str, function: str, *arguments: Any) -> Any:
        """Run a function of `resources/browser/SCRIPT.js`, and return its result as JSON.

        The file is one expression, whose value is an object of functions, which may be async.
        It is evaluated once for each document, in a world that the page's own scripts cannot
        see. All our scripts share that world's `globalThis`. Raise PageError if the function
        throws, or if the frame has gone or is just loading another document.
        """
        world = await self._send("Page.createIsolatedWorld", frameId=self.id, worldName=_WORLD)
        call = (world["executionContextId"], _CALL, script, function, arguments)
        if (answer := await self._run(*call)) is None:
            await self._run(call[0], _loader(script), script)
            answer = await self._run(*call)
        return answer.get("value")

    async def offset(self) -> tuple[float, float]:
        """Return where the frame's top left corner is in the tab, and so on its screenshot."""
        if self.parent is None:
            return 0, 0
        owner = await self.parent._send("DOM.getFrameOwner", frameId=self.id)
        box = await self.parent._send("DOM.getBoxModel", backendNodeId=owner["backendNodeId"])
        # A box is measured from the outermost frame of its process.
        root = self.parent
        while root.parent and root.parent.target is root.target:
            root = root.parent
        left, top = await root.offset()
        return left + box["model"]["content"][0], top + box["model"]["content"][1]

    async def click(self, x: float, y: float) -> None:
        """Click as a person does, at a point that `getBoundingClientRect` gave in this frame."""
        left, top = await self.offset()
        await self.tab.click(left + x, top + y)

    async def _send(self, method: str, **params: Any) -> Json:
        return await self.tab.send(method, self.target, **params)

    async def _run(self, world: int, source: str, *arguments: Any) -> Any:
        answer = await self._send(
            "Runtime.callFunctionOn",
            functionDeclaration=source,
            executionContextId=world,
            arguments=[{"value": each} for each in arguments],
            returnByValue=True,
            awaitPromise=True,
        )
        if problem := answer.get("exceptionDetails"):
            raise PageError(problem.get("exception", {}).get("description", problem["text"]))
        return answer["result"].get("value")


class Tab:
    """Every method raises BrowserClosedError once the tab or the browser has ended."""

    def __init__(
        self, page: Target, page_id: str, context_id: str, user_agent: str, access: Access
    ) -> None:
        self._access = access
        self._page, self._context_id, self._user_agent = page, context_id, user_agent
        self._connection = page.connection
        self._targets = [page]  # With those of the frames that have a process of their own.
        self.main = Frame(self, page_id, page)
        self._frames = {page_id: self.main}
        self._requests: dict[str, tuple[Target, Request]] = {}
        self._loaded = asyncio.Event()
        # Those that ended with HTTP 400 or more, or broke off without the page cancelling them.
        self.failed_requests: list[Request] = []
        self.status = 0  # The HTTP status of the page.
        self.socket_heard = 0.0  # When a WebSocket last received anything, by `time.monotonic()`.

    @property
    def is_closed(self) -> bool:
        return self._page.has_ended

    @property
    def open_requests(self) -> list[Request]:
        """The requests of all frames and workers that have not ended. WebSockets are not in it."""
        return [request for target, request in self._requests.values() if not target.has_ended]

    async def go(self, url: str) -> None:
        """Open an http or https page, and wait for its HTML. Raise CallError if it fails."""
        if not url.lower().startswith(("http://", "https://")):
            raise CallError(not_a_web_page())
        self._loaded.clear()
        self.status = 0
        try:
            result = await self.send("Page.navigate", url=url)
        except PageError:
            raise CallError(not_a_web_page()) from None
        if error := result.get("errorText"):
            raise CallError(not_loaded(error, self.status))
        # A page that is held up by one slow script may show its chat all the same.
        patience = time.monotonic() + _LOAD_SECONDS
        while "loaderId" in result and not self._loaded.is_set() and time.monotonic() < patience:
            if self.is_closed:
                raise BrowserClosedError
            await asyncio.sleep(0.05)

    async def frames(self) -> list[Frame]:
        """Return all frames as they are now, the page itself first."""
        found: dict[str, tuple[Json, Target]] = {}
        self._targets = [t for t in self._targets if t is self._page or not t.has_ended]
        for target in list(self._targets):
            with suppress(PageError):
                trees = [(await self.send("Page.getFrameTree", target))["frameTree"]]
                for tree in trees:
                    found[tree["frame"]["id"]] = tree["frame"], target
                    trees += tree.get("childFrames", [])
        frames = []
        for frame_id, (described, target) in found.items():
            parent_id = described.get("parentId")
            if parent_id is None or parent_id in self._frames:
                frame = self._frames.setdefault(frame_id, Frame(self, frame_id, target))
                frame.target, frame.url = target, described["url"]
                frame.parent = self._frames[parent_id] if parent_id else None
                frames.append(frame)
        return frames

    async def click(self, x: float, y: float) -> None:
        await self.send("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y)
        for step in ("mousePressed", "mouseReleased"):
            await self.send(
                "Input.dispatchMouseEvent", type=step, x=x, y=y, button="left", clickCount=1
            )

    async def insert_text(self, text: str) -> None:
        """Put the text where the focus is, in whichever frame, without pressing a key."""
        await self.send("Input.insertText", text=text)

    async def press(self, key: str, *, shift: bool = False) -> None:
        """Press Enter, Escape, Tab, End, Backspace or Delete."""
        described = {
            "key": key,
            "code": key,
            "windowsVirtualKeyCode": _KEY_CODES[key],
            "modifiers": _SHIFT if shift else 0,
        }
        text = "\r" if key == "Enter" else ""
        await self.send("Input.dispatchKeyEvent", type="keyDown", text=text, **described)
        await self.send("Input.dispatchKeyEvent", type="keyUp", **described)

    async def screenshot(self, *, small: bool = False) -> bytes:
        """Return a PNG of what the tab shows, or a small JPEG. A headless tab's is to scale."""
        options = {"format": "jpeg", "quality": 60} if small else {}
        return base64.b64decode((await self.send("Page.captureScreenshot", **options))["data"])

    async def close(self) -> None:
        """Close the tab, and forget its cookies and storage."""
        with suppress(PageError, BrowserClosedError, TimeoutError):
            async with asyncio.timeout(_CLOSE_SECONDS):
                await self._connection.browser.send(
                    "Target.disposeBrowserContext", browserContextId=self._context_id
                )

    async def send(self, method: str, target: Target | None = None, /, **params: Any) -> Json:
        """Send a command of the DevTools protocol to the page, or to a frame's target."""
        try:
            return await (target or self._page).send(method, **params)
        except PageError:
            if self.is_closed:
                raise BrowserClosedError from None
            raise

    async def prepare(self, target: Target, *, has_frames: bool = True) -> None:
        """Set up the page, or a frame or a worker in it, which waits for this before it starts."""
        target.listener = self._on_event
        commands = [
            target.send("Network.enable", maxTotalBufferSize=0),
            target.send("Network.setUserAgentOverride", userAgent=self._user_agent),
            target.send("Target.setAutoAttach", **ATTACH),
        ]
        if has_frames:
            commands += [
                target.send("Page.enable"),
                target.send("Emulation.setFocusEmulationEnabled", enabled=True),
                target.send("Page.setInterceptFileChooserDialog", enabled=True),
                target.send(
                    "Page.addScriptToEvaluateOnNewDocument", source=_ONLY_THE_WEB, worldName=_WORLD
                ),
            ]
        if self._access.answers_challenges:
            commands.append(target.send("Fetch.enable", handleAuthRequests=True))
        # Sent together, since a target that waits may answer nothing before the last one.
        commands.append(target.send("Runtime.runIfWaitingForDebugger"))
        await asyncio.gather(*commands, return_exceptions=True)

    def _on_event(self, target: Target, event: str, values: Json) -> None:
        match event:
            case "Target.attachedToTarget":
                child = self._connection.target(values["sessionId"])
                if is_frame := values["targetInfo"]["type"] == "iframe":
                    self._targets.append(child)
                self._connection.in_background(self.prepare(child, has_frames=is_frame))
            case "Page.domContentEventFired" if target is self._page:
                self._loaded.set()
            case "Page.javascriptDialogOpening":
                leaves = values["type"] == "beforeunload"
                answer = target.send("Page.handleJavaScriptDialog", accept=leaves)
                self._connection.in_background(answer)
            case "Fetch.requestPaused":
                answer = target.send("Fetch.continueRequest", requestId=values["requestId"])
                self._connection.in_background(answer)
            case "Fetch.authRequired":
                answer = target.send("Fetch.continueWithAuth", **self._access.answer_to(values))
                self._connection.in_background(answer)
            case "Network.requestWillBeSent":
                request = Request(
                    id=values["requestId"],
                    url=values["request"]["url"],
                    method=values["request"]["method"],
                    type=values.get("type", ""),
                    started=time.monotonic(),
                    frame_id=values.get("frameId", ""),
                )
                self._requests[values["requestId"]] = target, request
            case "Network.responseReceived":
                if values["type"] == "Document" and values.get("frameId") == self.main.id:
                    self.status = values["response"]["status"]
                if known := self._requests.get(values["requestId"]):
                    request = replace(known[1], status=values["response"]["status"])
                    self._requests[request.id] = target, request
            case "Network.loadingFinished" | "Network.loadingFailed":
                if known := self._requests.pop(values["requestId"], None):
                    error = "" if values.get("canceled") else values.get("errorText", "")
                    if error or known[1].status >= 400:
                        self.failed_requests.append(replace(known[1], error=error))
            case "Network.webSocketFrameReceived":
                self.socket_heard = time.monotonic()


@cache
def _loader(script: str) -> str:
    """Return the source of a function that evaluates one of our scripts and keeps its value."""
    source = resource("browser", f"{script}.js").read_text(encoding="utf-8").rstrip().rstrip(";")
    return f"function (script) {{ (globalThis.scripts ??= {{}})[script] ??= (\n{source}\n); }}"
