"""Receives a response in any of its forms: JSON, plain text, server-sent events or JSON Lines."""

import json
import re
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING, Any

import httpx

from agenttester.clients import server_failures
from agenttester.clients.channel import Channel, is_event_stream
from agenttester.domain.json_paths import Place, find, locate
from agenttester.domain.reply import CallError, Cause, Failure, Usage
from agenttester.i18n import _

if TYPE_CHECKING:
    from agenttester.clients.any_http import HttpSettings

DONE = "[DONE]"
_JSON_LINES = re.compile("ndjson|jsonl|json-lines|stream\\+json")
_WEB_PAGE = re.compile(r"<(?:!doctype html|html|head|body|form)\b", re.IGNORECASE)
_NO_ERROR = ("", "0", "false", "none", "null", "ok", "success")


@dataclass(frozen=True)
class Received:
    data: Any  # Of a stream, the list of its events.
    streamed: bool = False


class _Arriving:
    usage: Usage | None = None

    def __init__(self, settings: "HttpSettings") -> None:
        self._settings = settings
        self.data: list[Any] = []

    @property
    def text(self) -> str:
        pieces = pieces_at(self._settings.reply, list(self.data))
        return "\n\n".join(joined(pieces, self._settings.stream_text))


async def receive(channel: Channel, response: httpx.Response, settings: "HttpSettings") -> Received:
    content_type = response.headers.get("content-type", "").lower()
    if is_event_stream(response):
        events = _named_events(channel, response)
    elif _JSON_LINES.search(content_type):
        events = _lines(channel, response)
    else:
        text = await channel.read_text(response)
        whole = _whole(text, content_type, plain_text=settings.reply == "$")
        if whole is not None:
            return whole
        events = _lines_of(text)
    channel.progress = arriving = _Arriving(settings)
    async with aclosing(events):
        async for event in events:
            arriving.data.append(event)
            # Some servers keep the connection open after the reply.
            if event == DONE or (settings.stream_end and find(settings.stream_end, [event])):
                break
    if not arriving.data:
        raise CallError(server_failures.empty())
    return Received(arriving.data, streamed=True)


def failure_in(received: Received, settings: "HttpSettings", channel: Channel) -> Failure | None:
    """What keeps a response with a successful status from being an answer."""
    data = received.data
    for event in data if received.streamed else [data]:
        if _is_error(event):
            words = server_failures.message_in(event) or _words_in(event)
            return server_failures.inside_success({"message": words, "in": event}, channel.quote)
    if received.streamed:
        half_an_event = isinstance(data[-1], str) and data[-1].startswith('{"')
        if half_an_event or (settings.stream_end and not find(settings.stream_end, data)):
            return cut_off()
    return None


def cut_off() -> Failure:
    return Failure(
        cause=Cause.CUT_OFF,
        summary=_("The reply was cut off"),
        advice=_("The stream ended before the reply was complete. Check the agent's log."),
    )


def pieces_at(path: str, events: list[Any]) -> list[tuple[Place, str]]:
    return [
        (place, piece)
        for place, piece in locate(path, events)
        if isinstance(piece, str) and piece and piece != DONE
    ]


def joined(pieces: list[tuple[Place, str]], how: str) -> list[str]:
    """The messages that the texts of a stream's events make up."""
    texts = [text for _place, text in pieces]
    how = how or way_of_streaming(texts)
    messages = {"pieces": ["".join(texts)], "whole": texts[-1:], "messages": texts}[how]
    return [message for message in messages if message.strip()]


def way_of_streaming(texts: list[str]) -> str:
    growing = all(later.startswith(earlier) for earlier, later in pairwise(texts))
    return "whole" if growing or "".join(texts[:-1]) == texts[-1] else "pieces"


def _whole(text: str, content_type: str, *, plain_text: bool) -> Received | None:
    """None for JSON Lines, which some servers label as JSON or as text."""
    try:
        data = json.loads(text, strict=False)
    except ValueError:
        first = text.lstrip().partition("\n")[0]
        if isinstance(_parsed(first), dict):
            return None
        broken = text.lstrip().startswith(('{"', "data:")) or _WEB_PAGE.search(text[:2000])
        if not plain_text or broken or not text.strip():
            raise CallError(server_failures.not_json(text)) from None
        return Received(text)
    is_text = plain_text and "json" not in content_type and not isinstance(data, dict | list)
    return Received(text if is_text else data)


async def _named_events(channel: Channel, response: httpx.Response) -> AsyncGenerator[Any]:
    async with aclosing(channel.read_events(response)) as events:
        async for event in events:
            if event.event != "message":
                yield {"event": event.event, "data": _parsed(event.data)}
            elif event.data:
                yield _parsed(event.data)


async def _lines(channel: Channel, response: httpx.Response) -> AsyncGenerator[Any]:
    async with aclosing(channel.read_lines(response)) as lines:
        async for line in lines:
            yield _line(line)


async def _lines_of(text: str) -> AsyncGenerator[Any]:
    for line in filter(str.strip, text.split("\n")):
        yield _line(line)


def _line(line: str) -> Any:
    event = _parsed(line.strip())
    if isinstance(event, str) and line.lstrip().startswith("{"):
        raise CallError(cut_off())
    return event


def _parsed(text: str) -> Any:
    """A piece of text such as "42" or "[1]" stays text, with its spaces."""
    if re.match(r'\s*(?:[{"]|\[\s*[{"])', text):
        try:
            return json.loads(text, strict=False)
        except ValueError:
            pass
    return text


def _is_error(event: Any) -> bool:
    if not isinstance(event, dict):
        return False
    kinds = (str(event.get(name)).lower() for name in ("event", "type", "status"))
    return (
        any(kind in ("error", "failed") for kind in kinds)
        or event.get("success") is False
        or any(
            event.get(name) and str(event[name]).lower() not in _NO_ERROR
            for name in ("error", "errors")
        )
    )


def _words_in(event: dict[str, Any]) -> str:
    return server_failures.message_in(event.get("data") or event.get("content"))
