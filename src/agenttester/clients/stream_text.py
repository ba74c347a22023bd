"""The text that is spread over the events of a stream."""

from collections import defaultdict
from collections.abc import Callable
from copy import deepcopy
from itertools import pairwise
from typing import Any

from agenttester.domain.json_paths import Place, leaves, locate, value_at

DONE = "[DONE]"

Pieces = list[tuple[Place, str]]


def pieces_at(path: str, events: list[Any]) -> Pieces:
    return [
        (place, piece)
        for place, piece in locate(path, events)
        if isinstance(piece, str) and piece and piece != DONE
    ]


def joined(pieces: Pieces, how: str) -> list[str]:
    """The messages that the pieces make up."""
    texts = [text for _place, text in pieces]
    how = how or way_of_streaming(texts)
    messages = {"pieces": ["".join(texts)], "whole": texts[-1:], "messages": texts}[how]
    return [message for message in messages if message.strip()]


def way_of_streaming(texts: list[str]) -> str:
    """The last text is also the whole if it repeats all the pieces before it."""
    return "whole" if _grow(texts) or "".join(texts[:-1]) == texts[-1] else "pieces"


def with_secrets_whole(events: list[Any], masked: Callable[[str], str]) -> list[Any]:
    """A secret in pieces could not be masked, so a field that has one gets all its text at once."""
    fields: defaultdict[Place, Pieces] = defaultdict(list)
    try:
        for place, value in leaves(events):
            if isinstance(value, str) and value != DONE:
                fields[place[1:]].append((place, value))
    except RecursionError:
        return []
    for pieces in fields.values():
        texts = [text for _place, text in pieces if text]
        whole = "".join(texts[-1:] if way_of_streaming(texts) == "whole" else texts)
        if masked(whole) != whole:
            events = deepcopy(events)
            for place, _text in pieces:
                value_at(events, place[:-1])[place[-1]] = whole if place == pieces[-1][0] else ""
    return events


def _grow(texts: list[str]) -> bool:
    return all(later.startswith(earlier) for earlier, later in pairwise(texts))
