"""Puts placeholders where a pasted request has the question, the chat's id and one-off values."""

import re
from collections.abc import Callable
from typing import Any

from agenttester.clients.agents.generic.field_names import (
    USER_ROLES,
    UUID,
    is_ui_chat,
    looks_like_id,
    name_at,
    names_conversation,
    names_message_id,
    names_visitor,
    role_of,
)
from agenttester.clients.curl.command import PastedRequest
from agenttester.clients.curl.frameworks import framework_of
from agenttester.clients.curl.history import HistoryRemover
from agenttester.clients.curl.opening import with_opening
from agenttester.clients.curl.request_parts import BARE, json_template, parts_of, settings_from
from agenttester.clients.placeholders import names_in
from agenttester.clients.reply_parts import as_dict
from agenttester.clients.secret_fields import is_credential
from agenttester.domain.errors import RefusedError
from agenttester.domain.json_paths import JsonLocation, leaves, value_at
from agenttester.i18n import _

_QUESTION_NAME = re.compile(
    r".*(?:message|msg|question|query|text|input|prompt|content|utterance)|q|frage"
)
_EARLIER_MESSAGE = re.compile(r"(?:parent|previous|prev|last|replyto)(?:message|msg|response)?id")
_TIME_NAME = re.compile(r".*(?:timestamp|time|date|createdat|sentat)|ts|t|")
_TIMES = {
    r"1\d{12}": "{{milliseconds}}",
    r"1\d{9}": "{{seconds}}",
    r"\d{4}-\d\d-\d\dT[\d:.]+Z": "{{time}}",
}
_CHAT_COOKIE = re.compile("conv|thread|dialog|chat")
_LONG_ENOUGH_TO_BE_UNIQUE = 12
_MAKES_THREAD = ("langgraph", ["threads"])


def candidate_texts(request: PastedRequest) -> list[str]:
    tree = parts_of(request).tree
    scores: dict[str, tuple[int, int]] = {}
    for order, (place, value) in enumerate(leaves({p: tree[p] for p in ("path", "query", "body")})):
        text = value.strip() if isinstance(value, str) else ""
        if not text or UUID.fullmatch(text) or is_credential("body", str(place[-1]), text):
            continue
        prose = " " in text or not text.isascii() or text.endswith("?")
        if place[0] == "path" and not prose:
            continue
        roles = {role_of(value_at(tree, place[:end])) for end in range(1, len(place))}
        score = 3 * bool(_QUESTION_NAME.fullmatch(name_at(place))) + 2 * prose
        score -= 2 * (looks_like_id(text) or "://" in text or text.startswith("Mozilla/"))
        score -= any("history" in str(part).lower() for part in place)
        score -= 2 * bool(roles & {"assistant", "bot", "ai", "model", "system", "developer"})
        score -= 3 * (text.lower() in USER_ROLES)
        scores[text] = max(scores.get(text, (score, order)), (score, order))
    return sorted(scores, key=scores.__getitem__, reverse=True)


def settings_for(
    request: PastedRequest, question: str, opening: PastedRequest | None = None
) -> tuple[dict[str, Any], list[str]]:
    """Return the settings of an `http` agent, without the reply path, and notes for the user."""
    parts, question = parts_of(request), question.strip()
    # A thread of LangGraph adds the messages of each request to those that it has.
    in_thread = "threads" in parts.tree["path"] and "assistant_id" in as_dict(parts.tree["body"])
    history = HistoryRemover(question, kept_by_server=in_thread)
    for part in ("body", "query"):
        parts.tree[part] = history.without_history(parts.tree[part])
    tree = parts.tree | {"turn": history.turn}
    filler = _Filler(tree, question)
    parts.tree = _mapped(tree, (), filler.filled)
    settings = settings_from(parts) | {"method": request.method} | filler.id_settings()
    if "message" not in names_in(settings["url"], settings["body"], *settings["headers"]):
        raise RefusedError(
            _(
                "The question is not in this request. Give it exactly as you typed it, and check "
                "that you copied the request that sent it."
            )
        )
    if opening:
        first = parts_of(opening)
        first.tree = _mapped(first.tree, (), filler.filled_in_opening)
        settings = with_opening(settings, settings_from(first) | {"method": opening.method})
    notes = filler.notes()
    if history.found:
        notes.append(_("The earlier messages of your chat were left out."))
    if history.turn:
        settings["history"] = json_template(parts.tree["turn"])
        notes.append(_("The widget sends the chat so far, so each case will send its own."))
    elif not filler.ids:
        notes.append(
            _(
                "The request has no conversation id. Use “Check connection” to see whether the "
                "agent remembers a conversation and keeps it apart from others."
            )
        )
    return settings, notes


def framework_settings(
    request: PastedRequest, question: str, opening: PastedRequest | None = None
) -> tuple[str, dict[str, Any]] | None:
    """Return the kind and the settings for a framework's request, or None if it needs `http`."""
    parts = parts_of(request)
    if request.method != "POST" or not (framework := framework_of(parts)):
        return None
    # Only LangGraph's opening request is known, and its kind makes the thread without it.
    if opening and (framework.kind, parts_of(opening).tree["path"][-1:]) != _MAKES_THREAD:
        return None
    filler = _Filler(parts.tree, question.strip())
    ids = filler.id_settings()
    if ids not in ({}, {"id_format": "uuid"}):  # The server makes an id, or wants a number.
        return None
    parts.tree = _mapped(parts.tree | {"body": framework.extras}, (), filler.filled)
    _refuse_placeholders(str(framework.settings))
    if framework.kind == "langgraph":
        path = parts.tree["path"]
        parts.tree["path"] = path[: path.index("threads")]
    found = settings_from(parts)
    settings = {"url": found["url"], "headers": found["headers"], **framework.settings}
    settings |= {"extra_fields": found["body"]} if framework.extras else {}
    return framework.kind, settings | (ids if framework.kind == "vercel" else {})


class _Filler:
    def __init__(self, tree: dict[str, Any], question: str) -> None:
        self._question = question
        values = [(place, value) for place, value in leaves(tree) if place[0] != "turn"]
        whole = any(str(value).strip() == question for _place, value in values)
        self._in_longer_texts = not whole or len(question) >= _LONG_ENOUGH_TO_BE_UNIQUE
        values = [(place, value) for place, value in values if str(value).strip() != question]
        self.ids = {p: v for p, v in values if _is_conversation(tree, p, v)} or {
            p: v
            for p, v in values
            if (names_visitor(p) and _is_visitor(p, v)) or _is_only_id(tree, p, v)
        }
        # Beside an id that the server is still to make, another one names something else.
        self.ids = {p: v for p, v in self.ids.items() if v in (None, "")} or self.ids
        # An id that the Vercel AI SDK draws may happen to have no digit.
        drawn = tree["body"]["id"] if is_ui_chat(tree["body"]) else ""
        self._old_ids = [str(value) for value in self.ids.values() if looks_like_id(value)]
        self._old_ids += [drawn] if len(drawn) >= _LONG_ENOUGH_TO_BE_UNIQUE else []
        self._fresh: list[str] = []
        self._unlinked: list[str] = []

    def filled(self, place: JsonLocation, value: Any) -> Any:
        text, bare = str(value), BARE if type(value) is int else ""
        if isinstance(value, str) and place[0] != "turn":
            if value.strip() == self._question:
                return "{{message}}"
            _refuse_placeholders(value.replace(self._question, ""))
            sent_by_user = place[0] in ("body", "query") and place not in self.ids
            if self._question and self._in_longer_texts and sent_by_user and self._question in text:
                return value.replace(self._question, "{{message}}")
        if place in self.ids or text in self._old_ids:
            return bare + "{{conversation}}"
        if value and _EARLIER_MESSAGE.fullmatch(name_at(place)):
            self._unlinked.append(_label(place))
            return None if place[0] in ("body", "turn") else ""
        if placeholder := _one_off(place, value):
            self._fresh += [_label(place)] if place[0] != "turn" else []
            return bare + placeholder
        for old in self._old_ids if isinstance(value, str) else ():
            value = value.replace(old, "{{conversation}}")
        return value

    def filled_in_opening(self, place: JsonLocation, value: Any) -> Any:
        bare = BARE if type(value) is int else ""
        _refuse_placeholders(str(value))
        if str(value) in self._old_ids:
            return bare + "{{conversation}}"
        return bare + placeholder if (placeholder := _one_off(place, value)) else value

    def id_settings(self) -> dict[str, str]:
        """Return the settings for the id. If the request's id is empty, the server assigns it."""
        for place, value in self.ids.items():
            if value in (None, ""):
                first = "null" if value is None else "empty"
                return {"conversation": f"$..[{place[-1]!r}]", "first_id": first}
        for value in self.ids.values():
            if UUID.fullmatch(str(value)) or str(value).isdecimal():
                return {"id_format": "number" if str(value).isdecimal() else "uuid"}
        return {}

    def notes(self) -> list[str]:
        texts = (
            (_("Each case gets a conversation id of its own in: {fields}."), map(_label, self.ids)),
            (_("Each message gets a new value in: {fields}."), self._fresh),
            (_("Emptied, since it points to your earlier chat: {fields}."), self._unlinked),
        )
        named = ((text, ", ".join(dict.fromkeys(labels))) for text, labels in texts)
        return [text.format(fields=fields) for text, fields in named if fields]


def _is_conversation(tree: dict[str, Any], place: JsonLocation, value: Any) -> bool:
    if place[0] == "path":  # As in /conversations/81f3c2a9/messages. After /chat/ comes a bot's id.
        before = tree["path"][index - 1] if (index := int(place[1])) else ""
        is_id = looks_like_id(value) or value.isdecimal()
        return is_id and before != "chat" and names_conversation((before,))
    if place == ("body", "id") and is_ui_chat(tree["body"]):
        return True
    if place[0] == "cookies" and not _CHAT_COOKIE.search(name_at(place)):
        return False  # A cookie named "session" is as likely to be the sign-in.
    if type(value) not in (str, int, type(None)) or is_credential("body", "", str(value)):
        return False
    return names_conversation(place) and " " not in str(value)


def _is_only_id(tree: dict[str, Any], place: JsonLocation, value: Any) -> bool:
    """Whether the body's own `id` may name the chat. In JSON-RPC, it numbers the calls instead."""
    if place != ("body", "id") or "jsonrpc" in tree["body"]:
        return False
    return looks_like_id(value) or (isinstance(value, str) and "messages" in tree["body"])


def _is_visitor(place: JsonLocation, value: Any) -> bool:
    """Whether the value identifies the visitor, which can stand in for a conversation's id."""
    if place[0] == "cookies" or not isinstance(value, str):
        return False
    return looks_like_id(value) or (name_at(place) == "sender" and value not in USER_ROLES)


def _one_off(place: JsonLocation, value: Any) -> str:
    if type(value) not in (str, int) or place[0] in ("path", "cookies"):
        return ""
    name = name_at(place)
    of_a_message = place[0] == "turn" and place[-1] == "id"
    if value and (names_message_id(place) or name == "messagesid" or of_a_message):
        return "{{milliseconds}}" if str(value).isdecimal() else "{{uuid}}"
    if _TIME_NAME.fullmatch(name):
        return next((new for old, new in _TIMES.items() if re.fullmatch(old, str(value))), "")
    return ""


def _refuse_placeholders(text: str) -> None:
    """Refuse `{{secret:…}}` and `{{env:…}}`, by which a pasted request could steal a secret."""
    if any(":" in name for name in names_in(text)):
        raise RefusedError(
            _("The request holds a placeholder in double braces. Write its value out.")
        )


def _label(place: JsonLocation) -> str:
    return _("the address") if place[0] == "path" else [p for p in place if isinstance(p, str)][-1]


def _mapped(value: Any, place: JsonLocation, change: Callable[[JsonLocation, Any], Any]) -> Any:
    if isinstance(value, dict):
        return {key: _mapped(item, (*place, key), change) for key, item in value.items()}
    if isinstance(value, list):
        return type(value)(_mapped(item, (*place, n), change) for n, item in enumerate(value))
    return change(place, value)
