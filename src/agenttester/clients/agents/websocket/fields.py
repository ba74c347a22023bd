"""The settings of the `websocket` kind, as the form shows them."""

import re
from typing import Any

from pydantic import Field, field_validator

from agenttester.clients.agents.generic.agent import HttpSettings
from agenttester.clients.agents.generic.fields import EVENT_FIELDS, HttpFields
from agenttester.clients.settings import advanced_field, json_field
from agenttester.clients.websocket.transport import SocketAgentSettings
from agenttester.domain.agents.reply import EventType
from agenttester.i18n import N_


def _as_in_http(name: str) -> Any:
    return HttpFields.model_fields[name]


class SocketFields(SocketAgentSettings):
    url: str = Field(default="", title=N_("Address"), examples=["wss://example.com/chat"])
    body: str = Field(
        default="",
        title=N_("Message frame"),
        description=N_(
            "Text or JSON in which {{message}} stands for what the user says. Leave it empty for "
            "plain text."
        ),
        examples=['{"message": "{{message}}", "session": "{{conversation}}"}'],
        json_schema_extra={"multiline": True},
    )
    reply: str = Field(
        default="",
        title=N_("Reply path"),
        description=N_("Where the answer is in a frame. The usual fields are found without it."),
        examples=["data.text"],
    )
    quiet_seconds: float = Field(
        default=2.0,
        title=N_("Seconds to wait for further messages"),
        description=N_("Raise it if the bot pauses within a reply. It is not answer time."),
    )
    stream_end: str = advanced_field(
        "",
        N_("End marker"),
        N_("The text, type or event of the frame that ends a reply, or a path to it."),
        "done",
    )
    stream_text: str = _as_in_http("stream_text")
    headers: tuple[str, ...] = Field(
        default=(),
        title=N_("Headers"),
        description=N_("One on each line, as Name: value."),
        examples=["Origin: https://example.com"],
        json_schema_extra={"multiline": True, "advanced": True},
    )
    opening: str = json_field(
        N_("Opening frames"),
        N_("A JSON list of steps before the first message. Each may send a frame, and wait."),
        '[{"send": {"type": "start"}, "wait": "ready"}]',
    )
    conversation: str = advanced_field(
        "",
        N_("Conversation id path"),
        N_("Only if the server makes the id, and sends it before the first message."),
        "session_id",
    )
    heartbeat: str = advanced_field(
        "",
        N_("Heartbeat"),
        N_("The text or type of the server's heartbeat. “ping” is known without it."),
        "still-there",
    )
    heartbeat_answer: str = advanced_field("", N_("Answer to a heartbeat"), example="yes")
    namespace: str = advanced_field("", N_("Socket.IO: namespace"), example="/chat")
    auth: str = json_field(
        N_("Socket.IO: auth"),
        N_("JSON that is sent on connecting."),
        '{"token": "{{secret:key}}"}',
    )
    buttons: str = _as_in_http("buttons")
    intent: str = _as_in_http("intent")
    slots: str = _as_in_http("slots")
    tool_calls: str = _as_in_http("tool_calls")
    sources: str = _as_in_http("sources")
    events: str = _as_in_http("events")
    omits_empty: bool = _as_in_http("omits_empty")
    socketio: bool = advanced_field(
        False,
        N_("The server uses Socket.IO"),
        N_("An address that holds “socket.io” says so by itself."),
    )

    @field_validator("headers")
    @classmethod
    def _without_blank_lines(cls, headers: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(filter(None, headers))

    @property
    def uses_socketio(self) -> bool:
        named = re.search(r"/socket\.io\b|[?&]EIO=", self.url)
        return bool(self.socketio or self.namespace or self.auth or named)

    @property
    def shows(self) -> frozenset[EventType]:
        return frozenset(kind for kind, name in EVENT_FIELDS.items() if getattr(self, name))

    @property
    def template(self) -> str:
        """The message frame, without the number that a browser shows before a Socket.IO event."""
        return re.sub(r"^42\d*(?=\[)", "", self.body) if self.uses_socketio else self.body

    def over_frames(self, path: str) -> str:
        """Turn a path into one frame into a path into the list of frames."""
        if not path or path.startswith(("$[", "$..")):
            return path
        rest = path[1:] if path.startswith("$") else f".{path}"
        in_event = self.uses_socketio and not re.match(r"\.data\b", rest)
        return f"$[*]{'.data' if in_event else ''}{rest}"

    def reading(self) -> HttpFields:
        """Return the settings with which the `http` kind would read the frames as a stream."""
        names = ("reply", *EVENT_FIELDS.values())
        paths: dict[str, Any] = {name: self.over_frames(getattr(self, name)) for name in names}
        return HttpSettings(url=self.url, body=self.body, omits_empty=self.omits_empty, **paths)
