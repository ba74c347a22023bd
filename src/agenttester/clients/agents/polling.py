"""Requests made after a message was delivered. Their failure must never cause it to be resent."""

import asyncio
from collections.abc import Mapping
from typing import Any

import httpx

from agenttester.clients.failures import timed_out
from agenttester.clients.http import network_failures
from agenttester.clients.http.channel import HttpChannel
from agenttester.domain.agents.reply import CallError, Cause, Failure
from agenttester.i18n import _

_TRIES = 4
_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.25, 1.0
_TEMPORARY = {Cause.UNREACHABLE, Cause.RATE_LIMIT, Cause.SERVER, Cause.CUT_OFF}


def pause_after(seconds_waited: float) -> float:
    """Return the seconds until the next poll, by which the answer time can be overstated."""
    return min(max(seconds_waited / 20, _SHORTEST_PAUSE), _LONGEST_PAUSE)


async def poll(
    channel: HttpChannel, method: str, url: str, headers: Mapping[str, str], body: str = ""
) -> Any:
    """Fetch JSON, and retry after a temporary failure. That is safe, as a poll changes nothing."""
    for _try in range(_TRIES):
        found = await try_fetch(channel, method, url, headers, body)
        if not isinstance(found, Failure):
            return found
        if found.cause not in _TEMPORARY:
            break
        await asyncio.sleep(found.retry_after or _SHORTEST_PAUSE)
    raise CallError(
        Failure(
            cause=Cause.CUT_OFF,
            summary=_("The message was delivered, but the reply could not be fetched"),
            advice=found.message,
        )
    )


async def try_fetch(
    channel: HttpChannel, method: str, url: str, headers: Mapping[str, str], body: str = ""
) -> Any:
    """Return the JSON of a side request or its Failure, without recording the exchange."""
    with channel.unrecorded():
        try:
            return await channel.fetch_json(method, url, headers, body)
        except CallError as error:
            return error.failure
        except (httpx.HTTPError, OSError, RecursionError) as error:
            return network_failures.from_error(error)


async def try_get(
    channel: HttpChannel, url: str, headers: Mapping[str, str], deadline: float
) -> Any:
    """GET like `try_fetch`, but give up well before `deadline`, so that the reply is not lost."""
    seconds = (deadline - asyncio.get_running_loop().time()) / 2
    try:
        async with asyncio.timeout(seconds := min(seconds, 10)):
            return await try_fetch(channel, "GET", url, headers)
    except TimeoutError:
        return timed_out(seconds)


def no_answer_followed() -> Failure:
    return Failure(
        cause=Cause.TIMEOUT,
        summary=_("The agent asked the customer to wait, but no answer followed"),
        advice=_("Raise the agent's time-out, or check its log."),
    )
