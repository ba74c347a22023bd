"""Gets from a page to its chat's input, and sends a message there. Looking types nothing."""

import asyncio
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from agenttester.clients.browser.errors import PageError
from agenttester.clients.browser.tab import HEIGHT, Frame, Tab
from agenttester.domain.agents.reply import CallError, Cause, Failure
from agenttester.i18n import _

PATIENCE = 20.0  # Seconds for a chat to appear.

_GLANCE = 0.25  # Seconds between two looks at the page.
_OPENING = 2.5  # Seconds that a launcher is given, before the next one is tried.
_REACTION = 2.0  # Seconds without any effect, after which Enter has not sent the message.
_MOST_LAUNCHES = 6


@dataclass(frozen=True, slots=True, kw_only=True)
class Chat:
    """A chat's input. In its frame, our scripts get the element from `chatInput()`."""

    frame: Frame
    box: tuple[float, float, float, float]  # Left, top, width and height on the screenshot.
    sure: bool  # It is clearly a chat, or the one that the user has confirmed.
    description: dict[str, Any]  # JSON to remember it by, with "input" and perhaps "launcher".


async def find_chat(
    tab: Tab, remembered: Mapping[str, Any] | None = None, *, patience: float = PATIENCE
) -> Chat:
    """Get past banners, open the chat and return its input, or raise CallError.

    With the description of a chat that was confirmed, only that input is accepted.
    """
    remembered = remembered or {}
    description = dict(remembered)
    started = time.monotonic()
    launches, launched, pre_chat = 0, 0.0, False
    while True:
        if not launches:
            await _move_pointer(tab)
        await _dismiss_banner(tab)
        chat = await _best_input(tab, remembered.get("input"), description)
        # A panel that is still sliding in, or a form that is half drawn, looks different soon.
        if chat and chat.sure:
            await asyncio.sleep(_GLANCE)
            if chat == await _best_input(tab, remembered.get("input"), description):
                return chat
        elif (
            launches < _MOST_LAUNCHES
            and time.monotonic() - launched > _OPENING
            and not (chat and chat.description["input"]["floating"])  # A launcher would close it.
        ):
            # The next click may close the form that the last one has opened.
            pre_chat = pre_chat or (launches > 0 and await _obstacle(tab) == "pre-chat")
            if launcher := await _launch(tab, remembered.get("launcher")):
                description.setdefault("launcher", launcher)
                launches, launched = launches + 1, time.monotonic()
                continue
        now = time.monotonic()
        if now - started > patience / 2 and now - launched > _OPENING:
            obstacle = await _obstacle(tab) or ("pre-chat" if pre_chat else "")
            if chat and obstacle != "captcha":
                return chat
            if obstacle or now - started > patience:
                raise _no_chat(obstacle, was_confirmed=bool(remembered))
        await asyncio.sleep(_GLANCE)


async def send(tab: Tab, chat: Chat, text: str) -> None:
    """Send the text as one message. If CallError is raised for the page's sake, nothing was sent.

    An input of one line gets spaces for line breaks.
    """
    if not chat.sure:
        raise _failure(
            _("It is not certain that this is a chat"),
            _("Nothing was typed. Open the agent in the window, and confirm the chat’s input."),
        )
    try:
        await _type(tab, chat.frame, text)
        button = await _call(chat.frame, "sendButton", False)
        before = await _call(chat.frame, "state")
    except PageError:
        raise _input_lost() from None
    # A page may load anew on sending, which is for the reader of the reply to judge.
    with suppress(PageError):
        if button and await _is_exposed(chat.frame, button):
            await chat.frame.click(*button)
        elif before["focused"]:
            await _send_by_enter(tab, chat.frame, before)
        else:
            raise _input_lost()


async def pick(tab: Tab, what: Literal["launcher", "input", "reply"]) -> dict[str, Any]:
    """Wait until the user has clicked that part of the chat, and return its description."""
    try:
        while True:
            for _frame, picked in await _in_frames(tab, "pick", what):
                return dict(picked)
            await asyncio.sleep(_GLANCE / 2)
    finally:
        with suppress(CallError):
            await _in_frames(tab, "endPick")


async def _call(frame: Frame, function: str, *arguments: Any) -> Any:
    return await frame.call("finding", function, *arguments)


async def _in_frames(tab: Tab, function: str, *arguments: Any) -> list[tuple[Frame, Any]]:
    """Call a function in every frame that answers, and return the results that are not empty."""

    async def ask(frame: Frame) -> tuple[Frame, Any]:
        with suppress(PageError, TimeoutError):
            async with asyncio.timeout(5):
                return frame, await _call(frame, function, *arguments)
        return frame, None

    answers = await asyncio.gather(*map(ask, await tab.frames()))
    return [(frame, answer) for frame, answer in answers if answer]


async def _is_exposed(frame: Frame, point: list[float]) -> bool:
    """Whether a click there reaches the frame, which cannot tell that it is hidden or covered."""
    try:
        left, top = await frame.offset()
        while parent := frame.parent:
            x, y = await parent.offset()
            if not await _call(parent, "hasFrameAt", left + point[0] - x, top + point[1] - y):
                return False
            frame = parent
    except PageError:
        return False
    return True


async def _click(frame: Frame, point: list[float]) -> bool:
    with suppress(PageError):
        if await _is_exposed(frame, point):
            await frame.click(*point)
            return True
    return False


async def _move_pointer(tab: Tab) -> None:
    """Many sites load their chat only once the visitor stirs."""
    with suppress(PageError):
        await tab.send("Input.dispatchMouseEvent", type="mouseMoved", x=2, y=HEIGHT // 2)


async def _dismiss_banner(tab: Tab) -> None:
    for frame, point in await _in_frames(tab, "banner"):
        if await _click(frame, point):
            await asyncio.sleep(_GLANCE)


async def _best_input(tab: Tab, wanted: Any, description: dict[str, Any]) -> Chat | None:
    found = await _in_frames(tab, "field", wanted)
    for frame, field in sorted(found, key=lambda each: not each[1]["sure"]):
        with suppress(PageError):
            if await _is_exposed(frame, field["point"]):
                (x, y), (left, top, width, height) = await frame.offset(), field["box"]
                return Chat(
                    frame=frame,
                    box=(round(x + left), round(y + top), round(width), round(height)),
                    sure=field["sure"],
                    description=description | {"input": field["description"]},
                )
    return None


async def _launch(tab: Tab, wanted: Any) -> Any:
    """Press the launcher that is described, or else the likeliest, and return its description."""
    found = await _in_frames(tab, "launcher", wanted, False)
    for frame, launcher in sorted(found, key=lambda each: -each[1]["score"]):
        with suppress(PageError):
            if await _is_exposed(frame, launcher["point"]):
                pressed = await _call(frame, "launcher", wanted, True)
                if pressed and await _click(frame, pressed["point"]):
                    return pressed["description"]
    return await _launch(tab, None) if wanted else None


async def _obstacle(tab: Tab) -> str:
    found = {obstacle for _frame, obstacle in await _in_frames(tab, "obstacle")}
    return next((each for each in ("captcha", "block", "sign-in", "pre-chat") if each in found), "")


async def _type(tab: Tab, frame: Frame, text: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while True:
        await _dismiss_banner(tab)
        if await _call(frame, "becameForm"):
            raise _no_chat("pre-chat")
        ready = await _call(frame, "ready")
        # It is focused by script, since a click could land on something that has just moved.
        if ready and await _is_exposed(frame, ready["point"]) and await _call(frame, "select"):
            break
        if time.monotonic() > deadline:
            obstacle = await _obstacle(tab)
            raise _no_chat(obstacle) if obstacle else _input_lost()
        await asyncio.sleep(_GLANCE)
    await tab.insert_text(" ".join(text.splitlines()) if ready["oneLine"] else text)
    await asyncio.sleep(_GLANCE)  # Until the page has enabled its send button.
    await _dismiss_banner(tab)
    if _squeezed((await _call(frame, "state"))["value"]) != _squeezed(text):
        if await _call(frame, "select"):
            await tab.press("Backspace")
        raise _failure(
            _("The chat’s input did not take the whole message"),
            _("Nothing was sent. The chat may limit the length of a message."),
            Cause.REJECTED,
        )
    await _call(frame, "focus")


async def _send_by_enter(tab: Tab, frame: Frame, before: Mapping[str, Any]) -> None:
    """Press Enter. Only if that has no effect at all, click the button beside the input."""
    pressed = time.monotonic()
    await tab.press("Enter")
    while time.monotonic() - pressed < _REACTION:
        now = await _call(frame, "state")
        if (
            _squeezed(now["value"]) != _squeezed(before["value"])
            or now["tookEnter"]
            or (now["around"], now["requests"]) != (before["around"], before["requests"])
            or tab.socket_heard > pressed
            or any(request.started > pressed for request in tab.open_requests)
        ):
            return
        await asyncio.sleep(_GLANCE / 5)
    if now["value"] != before["value"]:
        await tab.press("Backspace")  # Enter has added a line.
    button = await _call(frame, "sendButton", True)
    if button:
        await _click(frame, button)


def _squeezed(text: str) -> str:
    return "".join(text.replace("\N{ZERO WIDTH SPACE}", "").split())


def _failure(summary: str, advice: str, cause: Cause = Cause.NOT_FOUND) -> CallError:
    return CallError(Failure(cause=cause, summary=summary, advice=advice))


def _input_lost() -> CallError:
    return _failure(
        _("The chat’s input is gone, covered or disabled"),
        _("Nothing was sent. The chat may have ended, or may be waiting for one of its buttons."),
    )


def _no_chat(obstacle: str, *, was_confirmed: bool = False) -> CallError:
    match obstacle:
        case "captcha":
            return _failure(
                _("The page shows a CAPTCHA"),
                _("AgentTester does not solve it. Ask the site’s owner to let the tests through."),
                Cause.LOGIN_PAGE,
            )
        case "block":
            return _failure(
                _("The site has blocked the browser"),
                _("Ask the site’s owner to let the tests through."),
                Cause.LOGIN_PAGE,
            )
        case "sign-in":
            return _failure(
                _("The page asks for a sign-in"),
                _("Open the agent in the window, and sign in there."),
                Cause.LOGIN_PAGE,
            )
        case "pre-chat":
            return _failure(
                _("The page has a form that asks for personal details, and no open chat"),
                _(
                    "AgentTester does not fill in forms. If a chat follows this one, ask the "
                    "site’s owner for a page on which it starts without it."
                ),
            )
    if was_confirmed:
        return _failure(
            _("The page no longer has the chat that was confirmed"),
            _("Nothing was typed. Open the agent in the window, and confirm the chat’s input."),
        )
    return _failure(
        _("No chat was found on the page"),
        _("Nothing was typed. Check the address, or point out the chat in the window."),
    )
