"""Proposes JSON paths for the reply, the conversation's id and the events, from one response."""

import re
from collections import defaultdict
from typing import Any

from agenttester.clients.agents.generic.authorship import REPLY_NAME, Authorship, TextRole
from agenttester.clients.agents.generic.field_names import (
    looks_like_id,
    name_at,
    names_conversation,
)
from agenttester.clients.agents.generic.responses import Received, end_of, path_literal
from agenttester.clients.event_shapes import named_values
from agenttester.clients.http.streaming import DONE
from agenttester.clients.reply_parts import as_dict
from agenttester.domain.agents.reply import EventType
from agenttester.domain.json_paths import JsonLocation, leaves

_KIND_FIELDS = ("event", "type", "role", "sender", "author", "from")
_TEXT_NAME = re.compile(r".*(?:text|content|messages?|delta|token|chunk|result|speech)|data|msg|")
_NOT_THE_ANSWER = re.compile(
    "source|document|citation|reference|button|suggest|quick|reason|think|thought|debug|tool"
    "|status|error|usage|meta|history|question|prompt|title|follow"
)
# These describe a message or its sender, and a text in them is never what was said.
_LABEL = re.compile(
    r".*(?:type|role|name|email|url|status|timestamp|createdat|updatedat|version|model|lang|language|locale)"
    "|event|kind|object|sender|author|from|source|direction|state|time|date|channel"
)
_LISTS = {
    "buttons": (EventType.BUTTON, "buttons|quickreplies|suggestions|suggestedreplies|chips"),
    "sources": (EventType.SOURCE, "sources|sourcedocuments|citations|references"),
    "tool_calls": (EventType.TOOL_CALL, "toolcalls|usedtools"),
    "intent": (EventType.INTENT, "intent"),
    "slots": (EventType.SLOT, "slots"),
    "events": (EventType.EVENT, "events"),
}
_COUNTS = {"input_tokens": "(?:input|prompt)tokens", "output_tokens": "(?:output|completion)tokens"}


def path_to(received: Received, place: JsonLocation) -> str:
    """Return a JSON path to the place that also matches it in other list items and events."""
    return _path_to(received, place, _authorship(received))


def _path_to(received: Received, place: JsonLocation, authorship: Authorship) -> str:
    path, value = "$", received.data
    for depth, part in enumerate(place):
        if isinstance(part, str):
            plain = re.fullmatch(r"[A-Za-z_]\w*", part, re.ASCII)
            path += f".{part}" if plain else f"[{path_literal(part)}]"
        elif received.streamed and depth == 0:
            path += _items_like(value[part], _KIND_FIELDS[:2])
        elif turn := authorship.turn_in(place[:depth], value):
            # The whole chat comes back. In LangChain's, only the last message is the answer.
            item = as_dict(value[part])
            if turn.stop < len(value):
                path += f"[{part}]"
            elif item and item.get("type") != "ai":
                path += _items_like(item, _KIND_FIELDS[1:3])
            else:
                path += f"[{part - len(value)}]"
        elif any(map(received.asked.is_message, value[:part])):
            path += f"[{part - len(value)}]"
        else:
            path += _items_like(value[part], _KIND_FIELDS[1:3])
        value = value[part]
    return path


def reply_path(received: Received) -> str:
    """Return the path to the most likely answer, or "" if no text looks like one."""
    authorship, asked = _authorship(received), received.asked
    texts: defaultdict[str, list[str]] = defaultdict(list)
    places: dict[str, JsonLocation] = {}
    for place, value in _texts(received):
        if authorship.role_at(place, value) is not TextRole.ANSWER or _LABEL.fullmatch(
            name_at(place)
        ):
            continue
        turns = authorship.turns_to(place)
        if any(turn.start and index != turn[-1] for index, turn in turns):
            continue  # What an agent says on its way to the answer comes before it.
        is_setting = name_at(place) in asked.fields and f'"{value}"' in asked.template
        if not (is_setting or re.fullmatch(r"(?:https?|wss?)://\S+", value)):
            path = _path_to(received, place, authorship)
            texts[path].append(value)
            places[path] = place

    def likelihood(path: str) -> tuple[int, int]:
        text, name = "".join(texts[path]), name_at(places[path])
        score = 4 if REPLY_NAME.fullmatch(name) else 3 * bool(_TEXT_NAME.fullmatch(name))
        score += 2 * (" " in text or not text.isascii()) - 3 * looks_like_id(texts[path][-1])
        score -= 4 * bool(_NOT_THE_ANSWER.search(path.lower())) + 3 * asked.is_message(text)
        score -= 4 * (text.lower() in ("ok", "success"))
        score += bool(authorship.turns_to(places[path]))
        return score, len(text)

    best = max(texts, key=likelihood, default="")
    return best if best and likelihood(best)[0] >= 0 else ""


def roles_in(received: Received) -> set[TextRole]:
    """Return the roles of the texts in the response."""
    authorship = _authorship(received)
    return {authorship.role_at(place, text) for place, text in _texts(received)}


def conversation_place(received: Received) -> JsonLocation | None:
    found = [
        place
        for place, value in leaves(received.data)
        if type(value) in (str, int) and re.fullmatch(r"\S+", str(value))
        if names_conversation(place) and not isinstance(place[-1], int)
    ]
    return min(found, key=lambda place: "session" in name_at(place), default=None)


def other_paths(received: Received) -> dict[str, str]:
    paths: dict[str, str] = {}
    for place, value in sorted(_fields(received.data, ()), key=lambda pair: len(pair[0])):
        name = name_at(place)
        for setting, (kind, names) in _LISTS.items():
            items = value if isinstance(value, list) else [value]
            if re.fullmatch(names, name) and all(
                named_values(kind, item, "") is not None for item in items
            ):
                paths.setdefault(setting, path_to(received, place))
        for setting, names in _COUNTS.items():
            if re.fullmatch(names, name) and type(value) is int:
                paths.setdefault(setting, path_to(received, place))
    if received.streamed and (end := end_of(received.data[-1])):
        paths["stream_end"] = end
    return paths


def _authorship(received: Received) -> Authorship:
    return Authorship(received.data, received.asked, streamed=received.streamed)


def _texts(received: Received) -> list[tuple[JsonLocation, str]]:
    found = leaves(received.data)
    return [(place, v) for place, v in found if isinstance(v, str) and v.strip() and v != DONE]


def _items_like(item: Any, fields: tuple[str, ...]) -> str:
    for name in fields if isinstance(item, dict) else ():
        if isinstance(item.get(name), str):
            return f"[?@.{name} == {path_literal(item[name])}]"
    return "[*]"


def _fields(data: Any, place: JsonLocation) -> list[tuple[JsonLocation, Any]]:
    if isinstance(data, list):
        return [pair for n, item in enumerate(data) for pair in _fields(item, (*place, n))]
    return [
        pair
        for name, value in (data.items() if isinstance(data, dict) else ())
        for pair in [((*place, name), value), *_fields(value, (*place, name))]
    ]
