"""Recognises a hand-off to a person by the signs that the user named."""

from dataclasses import replace

from agenttester.domain.agent import HandoffRule
from agenttester.domain.json_paths import find
from agenttester.domain.reply import Event, EventType, Reply
from agenttester.domain.text import fold

# Workflow tools often send their flags as text.
_WORDS_FOR_NO = {"", "0", "false", "no", "none", "null"}


def with_handoff(reply: Reply, rule: HandoffRule, *, reads_tool_calls: bool) -> Reply:
    by_tool = rule.tools and reads_tool_calls
    by_path = rule.path and reply.data is not None
    if not (by_tool or by_path or rule.phrases):
        return reply
    sign = _first_sign(reply, rule)
    return replace(
        reply,
        events=(*reply.events, sign) if sign else reply.events,
        observed=reply.observed | {EventType.HANDOFF},
    )


def _first_sign(reply: Reply, rule: HandoffRule) -> Event | None:
    for call in reply.events_of(EventType.TOOL_CALL):
        if fold(call.name) in map(fold, rule.tools):
            return Event(type=EventType.HANDOFF, name=call.name, after_messages=call.after_messages)
    if rule.path and any(map(_says_yes, find(rule.path, reply.data))):
        return Event(type=EventType.HANDOFF, name=rule.path, after_messages=len(reply.messages))
    for count, message in enumerate(reply.messages if rule.phrases else (), start=1):
        said = fold(message)
        for phrase in rule.phrases:
            if (wanted := fold(phrase)) and wanted in said:
                return Event(type=EventType.HANDOFF, name=phrase, after_messages=count)
    return None


def _says_yes(value: object) -> bool:
    return fold(value) not in _WORDS_FOR_NO if isinstance(value, str) else bool(value)
