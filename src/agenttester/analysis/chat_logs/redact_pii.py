"""Takes the personal details out of a conversation."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cache

from agenttester.analysis.chat_logs.names import declared_names, greeted_name, mentions
from agenttester.analysis.chat_logs.numbers import Kind, Number, numbers_in
from agenttester.domain.conversation import Conversation, Detail, Role
from agenttester.domain.text import Span
from agenttester.text.chat_log_lists import HAN, levelled, phrases

_IN_ADDRESS = rf"(?:[^\W{HAN}]|[.%+'-])"
_LABEL = rf"(?:[^\W_{HAN}]|-){{1,63}}"
_AT = r"(?:@ ?|%40| @ | ?[(\[]at[)\]] ?)"
_DOT = r"(?:\.| ?[(\[](?:dot|punkt)[)\]] ?)"
_HAS_AT = re.compile(_AT)
_EMAIL = re.compile(
    rf"[^\W{HAN}]{_IN_ADDRESS}{{0,63}}+{_AT}(?:{_LABEL}{_DOT}){{1,6}}[^\W\d_{HAN}]{{2,24}}"
)
_SPELLED_EMAIL = re.compile(
    rf"\b\w{_IN_ADDRESS}{{0,63}}+ at (?:{_LABEL} dot ){{1,3}}[a-z]{{2,6}}\b"
)
_DETAILS = {Kind.PHONE: Detail.PHONE, Kind.CARD: Detail.CARD}


@dataclass(frozen=True, slots=True)
class Removal:
    """To be shown, and never stored."""

    detail: Detail
    text: str


def scrubbed(
    conversation: Conversation, known_names: Collection[str] = ()
) -> tuple[Conversation, list[Removal]]:
    """What one message shows about a name or a number holds in all the others."""
    texts = [message.text for message in conversation.messages]
    levels = list(map(levelled, texts))
    names, numbers, before = set(known_names), [], ""
    for message, level in zip(conversation.messages, levels, strict=True):
        answering = before if message.role is Role.CUSTOMER else ""
        numbers.append(list(numbers_in(level, answering)))
        if message.role is not Role.CUSTOMER and (name := greeted_name(message.text)):
            names.add(name)
        if message.role is not Role.AGENT and not message.tapped:
            asked_for = bool(phrases("asking_name").search(answering))
            names.update(declared_names(message.text, asked_for=asked_for))
        before = "" if message.role is Role.CUSTOMER else level
    kinds = {n.digits: n.kind for found in reversed(numbers) for n in found if n.kind}
    removals: list[Removal] = []
    everyone = frozenset(names)
    messages = []
    for message, level, found in zip(conversation.messages, levels, numbers, strict=True):
        details = [*_addresses(level), *_private(found, kinds), *_security_codes(level)]
        details += (
            [(span, Detail.NAME) for span in mentions(message.text, everyone)] if names else []
        )
        text = _without(message.text, details, removals)
        messages.append(replace(message, text=text) if details else message)
    counts = Counter(conversation.removed) + Counter(removal.detail for removal in removals)
    return replace(conversation, messages=tuple(messages), removed=dict(counts)), removals


def without_contacts(text: str) -> str:
    """For a text that stands alone, such as a file's name."""
    level = levelled(text).replace("_", " ")
    return _without(text, [*_addresses(level), *_private(list(numbers_in(level)), {})], [])


def _addresses(level: str) -> Iterator[tuple[Span, Detail]]:
    if _HAS_AT.search(level):
        yield from ((found.span(), Detail.EMAIL) for found in _EMAIL.finditer(level))
    if " dot " in level:
        yield from ((found.span(), Detail.EMAIL) for found in _SPELLED_EMAIL.finditer(level))


def _security_codes(level: str) -> Iterator[tuple[Span, Detail]]:
    return ((found.span(1), Detail.CARD) for found in _security_code().finditer(level))


@cache
def _security_code() -> re.Pattern[str]:
    cue, filler = phrases("security_code_cues").pattern, phrases("cue_fillers").pattern
    return re.compile(rf"{cue}(?:[ :=.-]|{filler}){{0,6}}(\d{{3,4}})(?!\d)")


def _private(numbers: list[Number], kinds: dict[str, Kind]) -> Iterator[tuple[Span, Detail]]:
    """The first mention that tells a number's kind decides."""
    for number in numbers:
        if (kind := kinds.get(number.digits, number.kind)) in _DETAILS:
            yield number.span, _DETAILS[kind]


def _without(text: str, details: list[tuple[Span, Detail]], removals: list[Removal]) -> str:
    joined: list[tuple[int, int, Detail]] = []
    for (start, end), detail in sorted(details, key=lambda found: (found[0][0], -found[0][1])):
        if text[start - 1 : end + 1] == detail.mark:  # A customer may be called Card.
            continue
        if joined:
            first, last, kind = joined[-1]
            if start < last or (kind is detail is Detail.NAME and text[last:start] == " "):
                joined[-1] = (first, max(last, end), kind)
                continue
        joined.append((start, end, detail))
    parts, position = [], 0
    for start, end, detail in joined:
        parts += [text[position:start], detail.mark]
        removals.append(Removal(detail, text[start:end]))
        position = end
    return "".join([*parts, text[position:]])
