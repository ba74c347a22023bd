"""What the name of a field says about its value, in requests and in responses."""

import re
from typing import Any

from agenttester.domain.json_paths import Place

UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
ROLE_FIELDS = ("role", "sender", "author", "from", "speaker", "who", "type")
USER_ROLES = ("user", "human", "usermessage", "customer", "visitor", "client", "me")

_CHAT = "conversation|conv|convo|thread|dialog|dialogue|chat|session|chatsession"
_CONVERSATION = re.compile(rf".*(?:{_CHAT})(?:id|uuid|guid)|(?:{_CHAT})s?|sid|cid")
_VISITOR = re.compile(r"(?:x|anonymous)?(?:sender|user|visitor)(?:id|uuid)?")
_PER_MESSAGE = re.compile(
    r".*(?:message|msg|request|req|trace|correlation|event|turn|activity)(?:id|uuid)"
    r"|.*idempotency(?:key)?"
)


def name_at(place: Place) -> str:
    """In small letters without separators. `{"chat": {"id": 1}}` counts as "chatid"."""
    names = [re.sub(r"[\W_]", "", part).lower() for part in place if isinstance(part, str)]
    return "".join(names[-2:] if names[-1:] in (["id"], ["uuid"]) else names[-1:])


def names_conversation(place: Place) -> bool:
    return bool(_CONVERSATION.fullmatch(name_at(place)))


def names_visitor(place: Place) -> bool:
    return bool(_VISITOR.fullmatch(name_at(place)))


def names_message_id(place: Place) -> bool:
    return bool(_PER_MESSAGE.fullmatch(name_at(place)))


def looks_like_id(value: Any) -> bool:
    return type(value) in (str, int) and bool(
        re.fullmatch(r"(?=.*\d)[\w.:=-]{8,}", str(value), re.A)
    )


def role_of(item: Any) -> str:
    """Of a message in a history. Empty if it names none."""
    if not isinstance(item, dict):
        return ""
    for name, value in item.items():
        if isinstance(value, bool) and name_at((name,)) in ("isuser", "isbot"):
            return "user" if value == (name_at((name,)) == "isuser") else "bot"
    return next((item[name].lower() for name in ROLE_FIELDS if isinstance(item.get(name), str)), "")
