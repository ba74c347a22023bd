"""Reads a chat widget's greeting and replies, and presses their buttons."""

import asyncio
import math
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from agenttester.clients.agents.browser.ending import REQUEST, Ending, Sight
from agenttester.clients.agents.browser.finding import Chat
from agenttester.clients.browser.errors import PageError
from agenttester.clients.browser.tab import Frame, Request, Tab
from agenttester.clients.failures import timed_out
from agenttester.clients.reply_parts import as_dict, question_buttons
from agenttester.clients.stopwatch import leave_out
from agenttester.domain.agents.reply import CallError, Cause, EventType, Failure, Reply
from agenttester.i18n import _

_PAUSE = 0.15  # Seconds between two looks at the page.
_LONGEST_TURN = 0.95  # A share of the time-out, which would discard what has been read.
_GREETING_QUIET, _LONGEST_GREETING = 1.2, 8.0
_ERROR_QUIET = 2.5  # Seconds for which an error must stand, since a widget may try again.
_SILENT_FAILURE = 10.0  # Seconds after which a failed request explains why nothing is shown.
_DATA_REQUESTS = {"Fetch", "XHR", "EventSource"}


async def greeting(tab: Tab, chat: Chat) -> Reply | None:
    """Return what the chat says before the first message, once it has stopped changing."""
    started = changed = time.monotonic()
    sight = Sight()
    with suppress(PageError):  # A greeting is not worth a failed case.
        while (now := time.monotonic()) < min(
            changed + _GREETING_QUIET, started + _LONGEST_GREETING
        ):
            last, sight = sight, _sight(await chat.frame.call("reading", "greeting"))
            if sight != last or (sight.busy and not sight.messages):
                changed = now
            await asyncio.sleep(_PAUSE)
    return _reply(sight) if sight.messages or sight.buttons else None


async def watch(tab: Tab, chat: Chat, pointed: Mapping[str, Any] | None = None) -> "Watch":
    """Note what the chat shows, just before a message is sent or a button is pressed.

    `pointed` describes a reply that the user has clicked in set-up.
    """
    stuck = await chat.frame.call("reading", "mark")
    around = as_dict(pointed).get("around")
    described = list(map(str, around)) if isinstance(around, list) else []
    return Watch(tab, chat.frame, described, set(stuck))


class Watch:
    """Waits for the reply to one message."""

    def __init__(self, tab: Tab, frame: Frame, pointed: list[str], stuck: set[str]) -> None:
        self._tab, self._frame, self._pointed = tab, frame, pointed
        self._ending = Ending(stuck=stuck)
        self._started = time.monotonic()
        # A widget that polls always has such a request open, so it says nothing of the reply.
        self._polls = set(map(_endpoint, tab.open_requests))

    async def press(self, title: str) -> bool:
        """Press the last reply's button with this title, or return False if it has none."""
        place = await self._frame.call("reading", "buttonAt", title)
        if place is None:
            return False
        if place.get("refused"):
            raise CallError(_not_pressed())
        await self._frame.click(place["x"], place["y"])
        return True

    async def reply(
        self, sent: str, seconds: float = 60, on_text: Callable[[str], None] | None = None
    ) -> Reply:
        """Return the whole reply within `seconds`, or raise CallError.

        `on_text` is given the text so far. The wait after the last change is not timed.
        """
        ending, calm = self._ending, 0.0
        while (now := time.monotonic() - self._started) < seconds * _LONGEST_TURN:
            last, sight = ending.sight, await self._look(sent)
            if on_text and sight.text != last.text:
                on_text(sight.text)
            ended = ending.has_ended(sight, now)
            calm = calm if sight == last else now
            if (ended or now - calm >= _ERROR_QUIET) and (fault := self._fault(ended, now - calm)):
                raise CallError(replace(fault, partial_text=sight.text, delivered=True))
            if ended:
                with suppress(PageError):
                    await self._frame.call("reading", "keepStuck", sorted(ending.stuck))
                leave_out(time.monotonic() - self._started - ending.changed)
                return _reply(sight)
            await asyncio.sleep(_PAUSE)
        failure = _unfinished(ending, seconds)
        raise CallError(replace(failure, partial_text=ending.sight.text, delivered=True))

    async def _look(self, sent: str) -> Sight:
        try:
            seen = await self._frame.call("reading", "read", sent, self._pointed)
        except PageError:
            seen = None
        if seen is None:
            raise CallError(replace(_page_left(), partial_text=self._ending.sight.text))
        sight = _sight(seen)
        # One that began after the text last changed is a poll or a report, which would never end.
        answered = self._ending.sight.messages and not self._ending.only_asks_to_wait
        latest = self._started + self._ending.changed if answered else math.inf
        if any(self._is_for_reply(r) and r.started <= latest for r in self._tab.open_requests):
            return replace(sight, busy=sight.busy | {REQUEST})
        return sight

    def _is_for_reply(self, request: Request) -> bool:
        return (
            request.started >= self._started
            and request.type in _DATA_REQUESTS
            and request.frame_id in ("", self._frame.id, self._tab.main.id)
            and _endpoint(request) not in self._polls
        )

    def _fault(self, ended: bool, calm: float) -> Failure | None:
        """Return the error that the widget shows or its requests tell of, if there is one."""
        sight = self._ending.sight
        failed = list(filter(self._is_for_reply, self._tab.failed_requests))
        refused = any(request.method == "POST" for request in failed)
        if sight.notice and (ended or REQUEST not in sight.busy):
            return _error_shown(sight.notice)
        if sight.tells_of_error and refused:
            return _error_shown(sight.messages[-1])
        if REQUEST in sight.busy and not ended:
            return None
        if any(request.error and 200 <= request.status < 300 for request in failed):
            return _cut_off()
        if refused and calm >= _SILENT_FAILURE and not (sight.messages or sight.busy):
            return _request_failed(failed[-1])
        return None


def _endpoint(request: Request) -> tuple[str, str]:
    return request.method, request.url.partition("?")[0]


def _sight(seen: dict[str, Any]) -> Sight:
    return Sight(
        messages=tuple(seen["messages"]),
        buttons=tuple(seen["buttons"]),
        notice=seen.get("notice", ""),
        tells_of_error=seen.get("tellsOfError", False),
        busy=frozenset(seen["busy"]),
    )


def _reply(sight: Sight) -> Reply:
    buttons = question_buttons(list(sight.buttons), len(sight.messages))
    return Reply(messages=sight.messages, events=buttons, observed=frozenset({EventType.BUTTON}))


def _unfinished(ending: Ending, timeout: float) -> Failure:
    if ending.only_asks_to_wait:
        return Failure(
            cause=Cause.TIMEOUT,
            summary=_("The agent asked the customer to wait, but no answer followed"),
            advice=_("Raise the agent's time-out, or check its log."),
        )
    if ending.sight.messages:
        return Failure(
            cause=Cause.TIMEOUT,
            summary=_("The reply had not ended when the time was up"),
            advice=_("Raise the agent's time-out, or check its log."),
        )
    advice = _(
        "If the screenshot shows a reply, point at one in the agent's set-up. "
        "Otherwise, raise the agent's time-out."
    )
    return replace(timed_out(timeout), advice=advice)


def _error_shown(notice: str) -> Failure:
    return Failure(
        cause=Cause.SERVER,
        summary=_("The chat showed an error"),
        # Not shortened, since half of a secret would not be masked.
        advice=_("It says: {notice}").format(notice=notice),
    )


def _request_failed(request: Request) -> Failure:
    error = request.error or f"HTTP {request.status}"
    return Failure(
        cause=Cause.SERVER,
        summary=_("The chat's request failed, and it showed no reply"),
        advice=_("The browser reports {error}.").format(error=error),
    )


def _cut_off() -> Failure:
    return Failure(
        cause=Cause.CUT_OFF,
        summary=_("The chat lost its connection before the reply had ended"),
        advice=_("Look at the screenshot, and run the case again."),
    )


def _page_left() -> Failure:
    return Failure(
        cause=Cause.CUT_OFF,
        summary=_("The chat was closed or loaded anew before the reply had ended"),
        advice=_("Look at the screenshot, and run the case again."),
        delivered=True,
    )


def _not_pressed() -> Failure:
    return Failure(
        cause=Cause.REJECTED,
        summary=_("The button was not pressed"),
        advice=_("It would submit a form or leave the page, or something covers it."),
    )
