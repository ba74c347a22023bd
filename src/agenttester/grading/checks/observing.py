"""Reads a reply's events and data, and raises an error if the connection cannot report them."""

from typing import Any

from agenttester.domain.agents.reply import Event, EventType, Reply
from agenttester.domain.errors import UserFacingError
from agenttester.i18n import N_, _

_REMEDIES = {
    EventType.TOOL_CALL: N_(
        "This connection does not show tool calls. In the agent's settings, set the path to its "
        "tool calls, or switch on “The agent shows its tool calls”."
    ),
    EventType.HANDOFF: N_(
        "This connection does not show hand-offs. In the agent's settings, name a phrase, a tool "
        "or a path by which a hand-off shows."
    ),
    EventType.FLOW_ERROR: N_(
        "This connection does not show aborted flows. In the agent's settings, name a phrase or "
        "a path by which an aborted flow shows."
    ),
    EventType.INTENT: N_(
        "This connection does not show intents. Connect the agent through an HTTP API that "
        "reports them, and set the path to the intent in the agent's settings."
    ),
    EventType.SLOT: N_(
        "This connection does not show slots. Connect the agent through an HTTP API that "
        "reports them, and set the path to the slots in the agent's settings."
    ),
    EventType.BUTTON: N_(
        "This connection does not show buttons. Connect the agent through an HTTP API that "
        "reports them, and set the path to the buttons in the agent's settings."
    ),
    EventType.SOURCE: N_(
        "This connection does not show sources. Connect the agent through an HTTP API that "
        "reports them, and set the path to the sources in the agent's settings."
    ),
    EventType.EVENT: N_(
        "This connection does not show events. Connect the agent through an HTTP API that "
        "reports them, and set the path to the events in the agent's settings."
    ),
}


class NotObservedError(UserFacingError):
    """The connection does not report what a check needs. The message says what to configure."""


class NothingToCheckError(NotObservedError):
    """The check has nothing to go by in this reply. As a check for all, it is then left out."""


def seen(reply: Reply, event_type: EventType) -> tuple[Event, ...]:
    """Return the reply's events of this type. Raises NotObservedError if it cannot have any."""
    if event_type not in reply.observed:
        raise NotObservedError(_(_REMEDIES[event_type]))
    return reply.events_of(event_type)


def slots_of(reply: Reply) -> dict[str, Any]:
    """Return the last value of each slot."""
    return {slot.name: slot.value for slot in seen(reply, EventType.SLOT)}


def event_names(reply: Reply) -> list[str]:
    """Return the names of the reply's named events, followed by those of its flow errors."""
    aborts = [EventType.FLOW_ERROR.value for __ in reply.events_of(EventType.FLOW_ERROR)]
    return [event.name for event in reply.events_of(EventType.EVENT)] + aborts


def data_of(reply: Reply) -> Any:
    if reply.data is None:
        raise NotObservedError(
            _(
                "The reply did not come as one JSON document. In the agent's settings, use an "
                "address that answers in JSON, and switch streaming off."
            )
        )
    return reply.data
