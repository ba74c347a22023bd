"""Removes the earlier chat from a pasted request, and derives a template for one turn from it."""

import re
from typing import Any

from agenttester.clients.agents.generic.field_names import (
    BOT_ROLES,
    ROLE_FIELDS,
    USER_ROLES,
    name_at,
    role_of,
)
from agenttester.clients.agents.generic.requests import HISTORY
from agenttester.clients.curl.request_parts import Embedded
from agenttester.domain.json_paths import JsonLocation, leaves

_HISTORY_NAME = re.compile(
    r".*(?:history|messages|transcript|turns)|conversation|dialog(?:ue)?|chatlog|past\w+"
)
_TEXT_NAME = re.compile(r"content|text|message|value|body|parts")
_QUESTION_NAME = re.compile(r"question|query|user|human|inputs?|prompt|q")
_ANSWER_NAME = re.compile(r"answer|response|reply|assistant|bot|ai|outputs?|a")
INSTRUCTING = ("system", "developer")
_OTHER_SIDE = {"user": "assistant", "human": "ai", "userMessage": "apiMessage"}


class HistoryRemover:
    def __init__(self, question: str, *, kept_by_server: bool) -> None:
        self._question, self._kept_by_server = question, kept_by_server
        self.found = False
        self.turn: list[Any] = []  # What one message and its reply add to the history.

    def without_history(self, value: Any, place: JsonLocation = ()) -> Any:
        if isinstance(value, dict):
            return {key: self.without_history(item, (*place, key)) for key, item in value.items()}
        named = bool(_HISTORY_NAME.fullmatch(name_at(place)))
        if isinstance(value, Embedded):
            return Embedded([self.without_history(value[0], place)])
        if isinstance(value, list):
            if named or any(role_of(item) in USER_ROLES + BOT_ROLES for item in value):
                return self._emptied(value)
            return [self.without_history(item, (*place, n)) for n, item in enumerate(value)]
        if isinstance(value, str) and value and re.search("history|transcript", name_at(place)):
            self.found = True
            return self._question if self._question in value else ""
        return value

    def _emptied(self, items: list[Any]) -> list[Any]:
        kept = [item for item in items if role_of(item) in INSTRUCTING]
        current = [item for item in _chat_messages(items)[-1:] if self._asks(item)]
        self.found |= len(kept) + len(current) < len(items)
        turn = [] if self._kept_by_server else _turn_like(items)
        self.turn = self.turn or turn
        return [*kept, *([HISTORY] if turn and turn == self.turn else []), *current]

    def _asks(self, item: Any) -> bool:
        """Whether the item is the current question, and not an earlier turn with the same words."""
        said = re.compile(rf"(?<![a-zA-Z]){re.escape(self._question)}(?![a-zA-Z])")
        texts = [(place, text) for place, text in leaves(item) if isinstance(text, str) and text]
        answered = any(
            place == (1,) or _ANSWER_NAME.fullmatch(name_at(place)) for place, _ in texts
        )
        from_user = not answered and role_of(item) not in BOT_ROLES
        return from_user and any(said.search(text) for _place, text in texts)


def _chat_messages(items: list[Any]) -> list[Any]:
    """Return the items without system messages and without a blank awaiting the agent's reply."""

    def is_blank(item: Any) -> bool:
        return not any(text and _TEXT_NAME.fullmatch(name_at(at)) for at, text in leaves(item))

    return [
        item
        for item in items
        if role_of(item) not in INSTRUCTING and not (role_of(item) in BOT_ROLES and is_blank(item))
    ]


def _turn_like(items: list[Any]) -> list[Any]:
    users = [item for item in items if role_of(item) in USER_ROLES]
    bots = [item for item in items if role_of(item) in BOT_ROLES]
    if users:
        bot = bots[-1] if bots else _with_agent_role(users[-1])
        turn = [_message_template(users[-1], "{{message}}"), _message_template(bot, "{{reply}}")]
        return turn if all(turn) else []
    last = items[-1] if items else None
    if isinstance(last, list) and [type(text) for text in last] == [str, str]:
        return [["{{message}}", "{{reply}}"]]
    if isinstance(last, dict):
        asked = [name for name in last if _QUESTION_NAME.fullmatch(name_at((name,)))]
        answered = [name for name in last if _ANSWER_NAME.fullmatch(name_at((name,)))]
        if asked and answered:
            return [{asked[0]: "{{message}}", answered[0]: "{{reply}}"}]
    return []


def _with_agent_role(user: dict[str, Any]) -> Any:
    for name in ROLE_FIELDS:
        if isinstance(user.get(name), str) and user[name] in _OTHER_SIDE:
            return user | {name: _OTHER_SIDE[user[name]]}
    return None


def _message_template(item: Any, placeholder: str) -> Any:
    """Make a template of a message. Keep its role and ids, and drop old content such as sources."""
    places = [
        place
        for place, value in leaves(item)
        if isinstance(value, str) and _TEXT_NAME.fullmatch(name_at(place))
    ]
    if not places:
        return None
    holders = {place[0] for place in places}
    return {
        name: _one_text(value, name, placeholder) if name in holders else value
        for name, value in item.items()
        if name in holders or name in ROLE_FIELDS or not _is_content(value)
    }


def _one_text(value: Any, name: str, placeholder: str) -> Any:
    if isinstance(value, list):
        parts = [_one_text(item, name, placeholder) for item in value]
        return [part for part in parts if (placeholder in (v for _place, v in leaves(part)))][:1]
    if isinstance(value, dict):
        return {key: _one_text(item, key, placeholder) for key, item in value.items()}
    if isinstance(value, str) and _TEXT_NAME.fullmatch(name_at((name,))):
        return placeholder
    return "" if _is_content(value) else value


def _is_content(value: Any) -> bool:
    is_prose = isinstance(value, str) and (" " in value or not value.isascii())
    return is_prose or isinstance(value, dict | list)
