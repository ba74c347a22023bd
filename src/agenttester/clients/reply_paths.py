"""Reads a reply out of any JSON response, along the paths that the user named."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice, takewhile
from typing import Any

from agenttester.clients.connector import NoTextError
from agenttester.clients.event_shapes import named_values
from agenttester.clients.http_responses import Received
from agenttester.clients.server_failures import Quote, message_in, with_server_words
from agenttester.clients.stream_text import joined, pieces_at
from agenttester.domain.json_paths import Place, find, locate, paths_in
from agenttester.domain.reply import Cause, Event, EventType, Failure, Reply
from agenttester.i18n import _

_MOST_FIELDS_NAMED = 20
_BEFORE_THE_TEXT = {EventType.INTENT, EventType.SLOT, EventType.TOOL_CALL}
_ONLY_STATE = {EventType.INTENT, EventType.SLOT, EventType.SOURCE}
_FILTERED_FIELD = re.compile(r"@((?:\.\w+|\[[^\]]+\])+)")


class ReplyReader:
    """Serves one conversation, in which a path that once led somewhere is known to be right."""

    def __init__(
        self,
        text_path: str,
        paths: Mapping[EventType, str],
        quote: Quote,
        *,
        trusted: bool,
        stream_text: str = "",
    ) -> None:
        self._text_path = text_path
        self._stream_text = stream_text
        self._paths = paths
        self._quote = quote
        self._proven = {text_path, *paths.values()} if trusted else set()

    def read(self, received: Received, text_path: str = "") -> Reply:
        path, data = text_path or self._text_path, received.data
        items = list(_items(path, data))
        texts = [(place, text) for place, item in items if (text := _text(place, item)).strip()]
        if received.streamed:
            pieces = pieces_at(path, data)
            messages = joined(pieces, self._stream_text)
            texts = [(place, text) for (place, _piece), text in zip(pieces, messages, strict=False)]
        reply = Reply(messages=tuple(text for _place, text in texts), data=data)
        reply = self._with_events(reply, [place for place, _said in texts])
        if not texts and any(isinstance(item, dict | list) for _place, item in items):
            summary = _("The response has no text at {path}")
        # An empty list is how bots that send several messages say nothing; the path is right.
        elif find(path, data) or data == [] or (self._shows(path, data) and has_content(reply)):
            self._proven.add(path)
            return reply
        else:
            summary = _("The response has nothing at {path}")
        raise NoTextError(_unreadable(summary.format(path=path), data, self._quote), reply)

    def _with_events(self, reply: Reply, messages: list[Place]) -> Reply:
        events: list[Event] = []
        observed = {kind for kind, path in self._paths.items() if self._shows(path, reply.data)}
        for kind, path in self._paths.items():
            for place, item in _items(path, reply.data):
                field = place[-1] if place and isinstance(place[-1], str) else ""
                found = named_values(kind, item, field)
                if found is None:  # It may be the very thing that a check says must not happen.
                    observed.discard(kind)
                after = _messages_before(kind, place, messages)
                events += (
                    Event(type=kind, name=name, value=value, after_messages=after)
                    for name, value in found or ()
                )
        events.sort(key=lambda event: event.after_messages)
        return replace(reply, events=tuple(events), observed=frozenset(observed))

    def _shows(self, path: str, data: Any) -> bool:
        if find(path, data):
            self._proven.add(path)
        return path in self._proven or _plainly_none(path, data)


def has_content(reply: Reply) -> bool:
    """Slots and an intent come with every response, so alone they make no reply."""
    return bool(reply.messages) or any(event.type not in _ONLY_STATE for event in reply.events)


def describe_fields(data: Any, quote: Quote) -> str:
    fields = ", ".join(islice(paths_in(data), _MOST_FIELDS_NAMED))
    if fields == "$":
        return _("The response has no fields.")
    return _("The response has these fields: {fields}.").format(fields=quote(fields))


def _plainly_none(path: str, data: Any) -> bool:
    """Whether a path that matches nothing ends at an empty container, not at a missing name."""
    for step in reversed(list(re.finditer(r"\[|\.+", path))):
        start, rest = path[: step.start()] or "$", path[step.start() :]
        if containers := find(start, data):
            if all(container in (None, [], {}) for container in containers):
                return True
            # A filter that lets nothing through counts if the items have what it asks about.
            fields = _FILTERED_FIELD.findall(rest) if rest.startswith("[?") else []
            return bool(fields) and bool(find(f"{start}[*]{fields[0]}", data))
    return False


def _items(path: str, data: Any) -> Iterator[tuple[Place, Any]]:
    for place, match in locate(path, data):
        if isinstance(match, list):
            yield from (((*place, index), item) for index, item in enumerate(match))
        else:
            yield place, match


def _text(place: Place, item: Any) -> str:
    if isinstance(item, dict) and place and isinstance(place[-1], int):
        item = item.get("text") or item.get("content")
    if item is None or isinstance(item, dict | list):
        return ""
    return item if isinstance(item, str) else json.dumps(item)


def _messages_before(kind: EventType, place: Place, messages: list[Place]) -> int:
    """The order is only known where the event and the messages are in one list."""
    pairs = zip(place, messages[0] if messages else (), strict=False)
    depth = 1 + len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))

    def indexes(of: Place) -> list[int]:
        return [part for part in of[:depth] if isinstance(part, int)]

    if indexes(place):
        return bisect_right(messages, indexes(place), key=indexes)
    return 0 if kind in _BEFORE_THE_TEXT else len(messages)


def _unreadable(summary: str, data: Any, quote: Quote) -> Failure:
    advice = _("Set “Reply path” to the field that holds the answer.")
    error = message_in(data) if isinstance(data, dict) and data.get("error") else ""
    return Failure(
        cause=Cause.UNREADABLE,
        summary=summary,
        advice=with_server_words(f"{advice} {describe_fields(data, quote)}", quote(error)),
    )
