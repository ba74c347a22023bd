"""Finds the fields of a response that tell of a hand-off, or of the model and version.

A wrong hand-off path would turn verdicts, so a field counts only by its whole name, and only
where a response speaks of itself: not among settings, products or the arguments of a tool.
"""

import re
from dataclasses import dataclass, field
from typing import Any

from agenttester.clients.agents.generic.field_names import plain_name
from agenttester.clients.agents.generic.responses import Received
from agenttester.clients.curl.proposals import path_to
from agenttester.domain.json_paths import JsonLocation, leaves

_ABOUT_ITSELF = "data|meta|metadata|result|response|output|message|reply|answer|payload|custom"
_PERSON = "(?:a?human(?:agent)?|liveagent|operator|person)"
_HANDOFF = re.compile(
    rf"(?:(?:{_ABOUT_ITSELF}|state|status|flags|conversation|session|chat)\.)*"
    rf"(?:is|was|should|needs?|requires?)?"
    rf"(?:{_PERSON}?(?:hand(?:ed)?(?:off|over)|escalat(?:ed?|ion))(?:to{_PERSON})?"
    rf"|transfer(?:red)?to{_PERSON}|(?:needs?|requires?){_PERSON}|{_PERSON}(?:needed|requested))"
    r"(?:\.?(?:requested|required|needed|triggered))?"
)
_HOLDERS = rf"(?:(?:{_ABOUT_ITSELF}|messages|responsemetadata|usage|debug|info)\.)*"
_REVEALED = {
    "model": re.compile(rf"{_HOLDERS}(?:llm\.?)?model(?:name|id|version)?|state\.llmmodel"),
    # A bare "version" is as likely to be that of the API or of the conversation's record.
    "version": re.compile(
        rf"{_HOLDERS}(?:state\.)?(?:(?:chat)?bot|agent|assistant|prompt|(?:work)?flow)\.?version"
    ),
}


@dataclass(frozen=True)
class Signs:
    handoff: str = ""  # The path of the one flag that is false in this reply.
    doubtful: tuple[str, ...] = ()  # Paths that may tell of a hand-off, or of something else.
    reveals: dict[str, tuple[str, str]] = field(default_factory=dict)  # Each path and its value.


def signs_in(received: Received) -> Signs:
    flags: dict[str, list[Any]] = {}
    reveals: dict[str, tuple[str, str]] = {}
    for place, value in sorted(leaves(received.data), key=lambda pair: len(pair[0])):
        names = [plain_name(part) for part in place if isinstance(part, str)]
        dotted = ".".join(names)
        if _HANDOFF.fullmatch(dotted):
            # A field of the request comes back as a setting, and a list may hold earlier turns.
            plain = names[-1] not in received.asked.fields and not _in_a_list(place, received)
            flags.setdefault(path_to(received, place), []).append(value if plain else None)
        for name, pattern in _REVEALED.items():
            if type(value) in (str, int) and value != "" and pattern.fullmatch(dotted):
                reveals.setdefault(name, (path_to(received, place), str(value)))
    # A flag that is already true in reply to any question may only say that hand-offs are on.
    if len(flags) == 1 and all(value is False for value in next(iter(flags.values()))):
        return Signs(next(iter(flags)), (), reveals)
    return Signs("", tuple(flags), reveals)


def _in_a_list(place: JsonLocation, received: Received) -> bool:
    is_wrapped = received.streamed or (isinstance(received.data, list) and len(received.data) == 1)
    return any(isinstance(part, int) for part in place[is_wrapped:])
