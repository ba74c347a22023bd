"""Tells from its names what one frame is: text, a piece of text, an end, typing or a notice."""

import json
import re
from enum import Enum, auto
from typing import Any

from agenttester.clients.agents.generic.authorship import REPLY_NAME
from agenttester.clients.agents.generic.field_names import name_at, plain_name
from agenttester.clients.agents.generic.stream_text import Pieces
from agenttester.clients.agents.websocket.fields import SocketFields
from agenttester.clients.reply_parts import as_dict
from agenttester.domain.json_paths import JsonLocation, find
from agenttester.domain.secrets.patterns import words_of

KIND_FIELDS = ("type", "event", "action", "kind", "op")

_END_TEXT = re.compile(r"(?:\[|<\|?|__)(?:done|end|eos|eof|eot)(?:\]|\|?>|__)", re.IGNORECASE)
_TYPING_TEXT = re.compile(r"[\[(]?(?:(?:bot )?is )?typing(?:\.\.\.|…)?[\])]?", re.IGNORECASE)
_ENDS = {"done", "end", "ended", "finish", "finished", "complete", "completed", "stop", "final"}
_PIECES = {"token", "delta", "chunk", "partial", "stream", "streaming", "piece", "fragment"}
_BUSY = {"typing", "progress", "status", "processing", "loading"}
_NOTICES = {
    *("ack", "acknowledged", "receipt", "received", "delivered", "read", "seen", "sent", "echo"),
    *("presence", "joined", "connected", "connection", "ready", "welcome", "greeting", "hello"),
    *("session", "auth", "pong", "info", "log", "debug", "usage", "meta", "metadata", "delete"),
    *("sources", "citations", "suggestions", "title", "toast"),
}
# The end of one of these is not the end of the reply.
_PARTS = {"message", "text", "block", "content", "tool", "step", "node", "item"}
# In the order in which they are tried, after names such as "answer".
_TEXT_FIELDS = (
    *("delta", "chunk", "text", "content", "message", "messages", "msg", "body", "token"),
    *("choices", "parts", "data", "payload", "result"),
)
_OFFER = re.compile("quick|suggest|smart|tool", re.IGNORECASE)  # As in "quick_replies".
_DEEPEST = 8


class Sign(Enum):
    NONE = auto()
    BUSY = auto()  # The agent is typing or at work.
    NOTICE = auto()  # Not for the customer, or no part of an answer.
    START = auto()
    PART_END = auto()
    END = auto()


def is_marked(frame: Any, marker: str, settings: SocketFields) -> bool:
    """Whether the marker is the frame's text or kind, or a path that leads to something in it."""
    if isinstance(frame, str) and frame.strip() == marker:
        return True
    if marker.startswith("{"):
        return json.dumps(frame).replace(" ", "") == marker.replace(" ", "")
    is_path = re.fullmatch(r"\$.*|\w+(?:\.\w+)*", marker)
    return marker in _kinds(frame) or bool(
        is_path and any(find(settings.over_frames(marker), [frame]))
    )


def sign_of(frame: Any) -> Sign:
    if isinstance(frame, str):
        if _END_TEXT.fullmatch(frame.strip()):
            return Sign.END
        return Sign.BUSY if _TYPING_TEXT.fullmatch(frame) else Sign.NONE
    words, fields = kind_words(frame), fields_of(frame)
    state = {str(fields.get(name)).lower() for name in ("status", "state")}
    flags = {plain_name(name).removeprefix("is"): value for name, value in fields.items()}
    if "typing" in words | state or flags.get("typing") is True:
        said = words | {str(value).lower() for value in fields.values()}
        return Sign.NOTICE if said & {"false", "off", "stop", "stopped", "end"} else Sign.BUSY
    if words & _BUSY:
        return Sign.NOTICE if state & {"idle", *_ENDS} else Sign.BUSY
    if words & _ENDS or any(flags.get(name) is True for name in _ENDS):
        return Sign.PART_END if words & _PARTS else Sign.END
    if words & _NOTICES and not ({"message", "received"} <= words and "event" in frame):
        return Sign.NOTICE
    if words & {"start", "started", "begin"}:
        return Sign.START
    return Sign.PART_END if state & _ENDS else Sign.NONE


def is_piece(frame: Any, place: JsonLocation) -> bool:
    """Whether the frame or the field of its text is named as a piece of a stream."""
    names = {word for step in place if isinstance(step, str) for word in words_of(step)}
    unfinished = any(fields_of(frame).get(name) is False for name in ("done", "final", "is_final"))
    return unfinished or bool((kind_words(frame) | names) & _PIECES)


def kind_words(frame: Any) -> set[str]:
    return {word for kind in _kinds(frame) for word in words_of(kind)}


def fields_of(frame: Any) -> dict[str, Any]:
    """Return the frame's fields, together with those of the data that it wraps."""
    fields = as_dict(frame)
    return fields | as_dict(fields.get("payload")) | as_dict(fields.get("data"))


def message_id(frame: Any) -> str:
    fields = fields_of(frame)
    names = ("message_id", "messageId", "id")
    return next((str(fields[name]) for name in names if fields.get(name) is not None), "")


def usual_texts(value: Any, place: JsonLocation = (0,)) -> Pieces:
    """Return the texts of a frame that stand in the fields where answers usually are."""
    if isinstance(value, str):
        return [(place, value)] if value else []
    if len(place) > _DEEPEST:
        return []
    if isinstance(value, list):
        return [text for n, item in enumerate(value) for text in usual_texts(item, (*place, n))]
    fields = as_dict(value)
    replies = [n for n in fields if REPLY_NAME.fullmatch(name_at((n,))) and not _OFFER.search(n)]
    names = [name for name in (*replies, *_TEXT_FIELDS) if name in fields]
    return next(filter(None, (usual_texts(fields[n], (*place, n)) for n in names)), [])


def _kinds(frame: Any) -> list[str]:
    holders = (as_dict(frame), as_dict(as_dict(frame).get("data")))
    kinds = (holder.get(name) for holder in holders for name in KIND_FIELDS)
    return [kind for kind in kinds if isinstance(kind, str)]
