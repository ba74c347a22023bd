"""Reads a reply from any JSON response, using the JSON paths that the user set."""

import re
from bisect import bisect_right
from dataclasses import replace
from itertools import takewhile
from typing import Any

from agenttester.clients.agents.generic.authorship import TextRole
from agenttester.clients.agents.generic.errors import message_beside_code, no_answer, reported
from agenttester.clients.agents.generic.fields import HttpFields
from agenttester.clients.agents.generic.reply_text import items_at, select
from agenttester.clients.agents.generic.responses import Received
from agenttester.clients.agents.generic.stream_text import StreamFormat, proven_format
from agenttester.clients.connector import NoTextError
from agenttester.clients.event_shapes import named_values
from agenttester.clients.failures import Quote, describe_fields, empty_reply
from agenttester.clients.http.server_failures import with_server_words
from agenttester.clients.reply_parts import has_content
from agenttester.domain.agents.reply import Cause, Event, EventType, Failure, Reply
from agenttester.domain.json_paths import JsonLocation, find
from agenttester.i18n import _

# How servers pass on a failure as if it were the answer: RAGFlow, Python, and OpenAI's SDK.
ERROR_AS_ANSWER = re.compile(
    r"\s*(?:\*\*ERROR\*\*|Traceback \(most recent call last\)|Error code: [45]\d\d - )"
)
_BEFORE_THE_TEXT = {EventType.INTENT, EventType.SLOT, EventType.TOOL_CALL}
_FILTERED_FIELD = re.compile(r"@((?:\.\w+|\[[^\]]+\])+)")


class ReplyReader:
    """Reads one conversation's replies. Once a path has matched, it is trusted to be right."""

    def __init__(self, settings: HttpFields, quote: Quote, way: StreamFormat) -> None:
        self._text_path, self._paths = settings.reply, settings.event_paths
        self._stream_text, self._way = settings.stream_text, way
        self._quote = quote
        self._proven = {settings.reply, *self._paths.values()} if settings.omits_empty else set()

    def read(self, received: Received, text_path: str = "") -> Reply:
        path, data = text_path or self._text_path, received.data
        selected = select(path, received)
        texts = selected.messages(lambda texts: self._stream_text or self._way.of(texts))
        thoughts = selected.others.get(TextRole.REASONING, [])
        reply = Reply(
            messages=tuple(text for _place, text in texts or ()),
            reasoning="".join(thoughts[-1:] if proven_format(thoughts) == "whole" else thoughts),
            data=data,
        )
        reply = self.with_events(reply, [place for place, _said in texts or ()])
        if texts is None:
            raise NoTextError(way_in_doubt(), reply)
        if ERROR_AS_ANSWER.match(reply.text):
            raise NoTextError(reported(reply.text, self._quote), reply)
        if selected.others and not has_content(reply):
            own, receipt = (
                part in selected.others for part in (TextRole.OWN_MESSAGE, TextRole.RECEIPT)
            )
            raise NoTextError(
                no_answer(own_message=own) if own or receipt else empty_reply(), reply
            )
        if not (texts or selected.others) and any(
            isinstance(item, dict | list) for _place, item in items_at(path, data)
        ):
            summary = _("The response has no text at {path}")
        # An empty list is how bots that send several messages say nothing; the path is right.
        elif find(path, data) or data == [] or (self._shows(path, data) and has_content(reply)):
            self._proven.add(path)
            return reply
        else:
            summary = _("The response has nothing at {path}")
        raise NoTextError(_unreadable(summary.format(path=path), data, self._quote), reply)

    def text_so_far(self, events: list[Any]) -> str:
        """Return the text of an unfinished stream. It is shown, but never graded."""
        selected = select(self._text_path, Received(events, streamed=True))
        texts = selected.messages(
            lambda texts: self._stream_text or proven_format(texts) or "pieces"
        )
        return "\n\n".join(text for _place, text in texts or ())

    def with_events(self, reply: Reply, messages: list[JsonLocation]) -> Reply:
        """Add what the paths find in the reply's data. `messages` are the places of its texts."""
        events: list[Event] = []
        observed = {kind for kind, path in self._paths.items() if self._shows(path, reply.data)}
        for kind, path in self._paths.items():
            for place, item in items_at(path, reply.data):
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
        return path in self._proven or _ends_at_empty_container(path, data)


def _ends_at_empty_container(path: str, data: Any) -> bool:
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


def _messages_before(kind: EventType, place: JsonLocation, messages: list[JsonLocation]) -> int:
    """Count the messages before an event. Unless both are in one list, its type decides."""
    pairs = zip(place, messages[0] if messages else (), strict=False)
    depth = 1 + len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))

    def indexes(of: JsonLocation) -> list[int]:
        return [part for part in of[:depth] if isinstance(part, int)]

    if indexes(place):
        return bisect_right(messages, indexes(place), key=indexes)
    return 0 if kind in _BEFORE_THE_TEXT else len(messages)


def way_in_doubt() -> Failure:
    return Failure(
        cause=Cause.UNREADABLE,
        summary=_("The stream can be read in two ways"),
        advice=_(
            "Its events may hold pieces of the reply, or each the whole text so far. Use “Check "
            "connection”, or set “Text in a stream” to pieces or whole."
        ),
    )


def _unreadable(summary: str, data: Any, quote: Quote) -> Failure:
    advice = _("Set “Reply path” to the field that holds the answer.")
    error = message_beside_code(data)
    return Failure(
        cause=Cause.UNREADABLE,
        summary=summary,
        advice=with_server_words(f"{advice} {describe_fields(data, quote)}", quote(error)),
    )
