"""What one call to an agent brings back: a reply, or the failure that took its place."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from agenttester.domain.errors import UserFacingError
from agenttester.domain.message import Reason
from agenttester.i18n import _, joined_sentences


class EventType(StrEnum):
    TOOL_CALL = "tool_call"
    HANDOFF = "handoff"
    INTENT = "intent"
    SLOT = "slot"
    BUTTON = "button"
    SOURCE = "source"
    EVENT = "event"  # Any other event that the agent reports by name.
    FLOW_ERROR = "flow_execution_error"


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    """Something the agent did besides talking.

    `value` holds a tool call's arguments, a slot's value or a button's payload.
    """

    type: EventType
    name: str = ""
    value: Any = None
    after_messages: int = 0  # How many of the reply's messages came before it.

    @property
    def payload(self) -> str:
        """The text that is sent when this button is pressed."""
        if self.value in (None, ""):
            return self.name
        return (
            self.value
            if isinstance(self.value, str)
            else json.dumps(self.value, ensure_ascii=False)
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class Usage:
    input_tokens: int
    output_tokens: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Exchange:
    """The raw request and response, for a person to read. Free of secrets."""

    request: str
    response: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Reply:
    messages: tuple[str, ...]
    events: tuple[Event, ...] = ()
    # The types of event that the connection can show. Others may have happened unseen.
    observed: frozenset[EventType] = frozenset()
    reasoning: str = ""
    greeting: tuple[str, ...] = ()  # What the agent said before the first message. Never graded.
    # What the platform tells of the agent, such as its "model" or "version".
    reveals: dict[str, str] = field(default_factory=dict)
    usage: Usage | None = None  # None means that the agent reported none, not that it was free.
    data: Any = None  # The response as parsed JSON, for JSON paths.
    exchange: Exchange | None = None
    echoes_key: bool = False  # Whether the reply repeats a key with which the agent is called.
    # The digests of the step's checks, in order, if they saw this reply before it was masked.
    checked_unmasked: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return "\n\n".join(self.messages)

    def events_of(self, event_type: EventType) -> tuple[Event, ...]:
        return tuple(event for event in self.events if event.type is event_type)

    @property
    def handed_off(self) -> bool:
        return bool(self.events_of(EventType.HANDOFF))


def merged(replies: Sequence[Reply]) -> Reply:
    """Combine several replies into one, for checks that apply to a whole exchange."""
    if len(replies) == 1:
        return replies[0]
    messages: list[str] = []
    events: list[Event] = []
    for reply in replies:
        events += (
            replace(e, after_messages=e.after_messages + len(messages)) for e in reply.events
        )
        messages += reply.messages
    observed = frozenset().union(*(reply.observed for reply in replies))
    return Reply(
        messages=tuple(messages),
        events=tuple(events),
        observed=observed,
        data=replies[-1].data if replies else None,
        echoes_key=any(reply.echoes_key for reply in replies),
    )


class Cause(StrEnum):
    UNREACHABLE = "unreachable"  # No connection was made, so nothing was delivered.
    CERTIFICATE = "certificate"
    KEY = "key"
    NOT_FOUND = "not_found"
    LOGIN_PAGE = "login_page"
    RATE_LIMIT = "rate_limit"
    QUOTA = "quota"  # The credit is used up, so waiting does not help.
    TIMEOUT = "timeout"
    REJECTED = "rejected"
    SERVER = "server"
    CUT_OFF = "cut_off"
    EMPTY = "empty"
    UNREADABLE = "unreadable"


@dataclass(frozen=True, slots=True, kw_only=True)
class Failure:
    """Why a call gave no usable reply."""

    cause: Cause
    summary: Reason  # What happened, short enough for a table cell; no full stop.
    advice: Reason = ""  # The likely cause and the remedy, in whole sentences.
    partial_text: str = ""  # Shown, never graded.
    retry_after: float | None = None
    # The server is busy or faulty for now (408, 409 or 5xx). Only a model is then asked again,
    # since an agent may already have acted on the message.
    transient: bool = False
    # The server refused a field, and the connection now leaves it out or sends its replacement.
    # Nothing was acted on, so the call is made again at once.
    request_amended: bool = False
    # The agent took the message before it failed, so the call is paid for and never repeated.
    delivered: bool = False
    # The chat could not be opened, so nothing was sent, and the next case would fare no better.
    unopened: bool = False
    usage: Usage | None = None  # A cut-off or empty reply is still paid for.
    exchange: Exchange | None = None

    @property
    def message(self) -> str:
        return joined_sentences(_("{summary}.").format(summary=self.summary), self.advice)


class CallError(UserFacingError):
    def __init__(self, failure: Failure) -> None:
        super().__init__(failure.message)
        self.failure = failure
