"""The `http` kind: any JSON API, described by a request template and the path to its reply."""

import re
from collections.abc import Mapping
from typing import Any

from pydantic import Field, field_validator

from agenttester.clients.channel import Channel, is_event_stream
from agenttester.clients.connector import Conversation
from agenttester.clients.placeholders import (
    fill_header,
    fill_json,
    fill_url,
    json_without,
    names_in,
    url_without_conversation,
)
from agenttester.clients.reply_paths import ReplyReader, describe_fields
from agenttester.clients.settings import Settings
from agenttester.domain.agent import Agent
from agenttester.domain.errors import RefusedError
from agenttester.domain.json_paths import check_path, find
from agenttester.domain.reply import CallError, Cause, EventType, Failure, Reply
from agenttester.i18n import N_, _

_METHODS = ("POST", "GET", "PUT", "PATCH")
_HEADER = re.compile(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+ *:[^\x00-\x08\x0a-\x1f\x7f]*")
_EVENT_FIELDS = {
    EventType.INTENT: "intent",
    EventType.SLOT: "slots",
    EventType.TOOL_CALL: "tool_calls",
    EventType.EVENT: "events",
    EventType.SOURCE: "sources",
    EventType.BUTTON: "buttons",
}


def _path(title: str, example: str, description: str | None = None) -> Any:
    return Field(
        default="",
        title=title,
        description=description,
        examples=[example],
        json_schema_extra={"advanced": True},
    )


class HttpSettings(Settings):
    url: str = Field(default="", title=N_("Address"), examples=["https://example.com/api/chat"])
    method: str = Field(
        default="POST", title=N_("Method"), examples=["POST"], json_schema_extra={"advanced": True}
    )
    headers: tuple[str, ...] = Field(
        default=(),
        title=N_("Headers"),
        description=N_("One on each line, as Name: value."),
        examples=["X-Client: tests"],
        json_schema_extra={"multiline": True},
    )
    body: str = Field(
        default="",
        title=N_("Request body"),
        description=N_(
            "JSON in which {{message}} stands for what the user says and {{conversation}} for "
            "the id of the conversation."
        ),
        examples=['{"message": "{{message}}", "session": "{{conversation}}"}'],
        json_schema_extra={"multiline": True},
    )
    reply: str = Field(
        default="",
        title=N_("Reply path"),
        description=N_("Where the answer is in the response, such as answer or data.text."),
        examples=["$.reply"],
    )
    conversation: str = _path(
        N_("Conversation id path"),
        "$.conversation_id",
        N_("Only if the server makes the id. The first request then goes without one."),
    )
    buttons: str = _path(N_("Buttons path"), "$.buttons")
    intent: str = _path(N_("Intent path"), "$.intent")
    slots: str = _path(N_("Slots path"), "$.slots")
    tool_calls: str = _path(N_("Tool calls path"), "$.tool_calls")
    sources: str = _path(N_("Sources path"), "$.sources")
    events: str = _path(N_("Events path"), "$.events")
    omits_empty: bool = Field(
        default=False,
        title=N_("The agent leaves out empty fields"),
        description=N_(
            "A missing field then proves that there was nothing, such as no tool call. Turn this "
            "on only when you have seen the paths work."
        ),
        json_schema_extra={"advanced": True},
    )

    @field_validator("method")
    @classmethod
    def _in_capitals(cls, method: str) -> str:
        return method.upper() or "POST"

    @field_validator("headers")
    @classmethod
    def _without_blank_lines(cls, headers: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(filter(None, headers))

    @property
    def placeholders(self) -> set[str]:
        return names_in(self.url, self.body, *self.headers)

    @property
    def event_paths(self) -> dict[EventType, str]:
        return {kind: path for kind, name in _EVENT_FIELDS.items() if (path := getattr(self, name))}

    @property
    def shows(self) -> frozenset[EventType]:
        return frozenset(self.event_paths)

    def check(self) -> None:
        self.check_url()
        if self.method not in _METHODS:
            raise RefusedError(
                _("“{field}” must be one of {choices}.").format(
                    field=self.title_of("method"), choices=", ".join(_METHODS)
                )
            )
        for number, header in enumerate(self.headers, start=1):
            if not _HEADER.fullmatch(header):
                raise RefusedError(
                    _(
                        "Line {number} of “{field}” is not a header. Write it as Name: value."
                    ).format(number=number, field=self.title_of("headers"))
                )
        self.parsed_json("body", fill_json(self.body or "{}", dict.fromkeys(self.placeholders, "")))
        if "message" not in self.placeholders:
            raise RefusedError(
                _("Put {placeholder} into “{field}” where the user's message belongs.").format(
                    placeholder="{{message}}", field=self.title_of("body")
                )
            )
        self.require("reply")
        for field in ("reply", "conversation", *_EVENT_FIELDS.values()):
            if path := getattr(self, field):
                check_path(path, self.title_of(field))
        if self.conversation and "conversation" not in self.placeholders:
            raise RefusedError(
                _("Put {placeholder} into the request where the server's id belongs.").format(
                    placeholder="{{conversation}}"
                )
            )

    def start(self, channel: Channel, agent: Agent, secrets: Mapping[str, str]) -> Conversation:
        return _Chat(self, channel, secrets)


class _Chat(Conversation):
    """The server keeps the history, under the conversation's id or a cookie."""

    def __init__(self, settings: HttpSettings, channel: Channel, secrets: Mapping[str, str]):
        self._settings = settings
        self._channel = channel
        self._values = {**secrets, "conversation": channel.conversation_id}
        self._awaits_id = bool(settings.conversation)
        self._lost_id: Failure | None = None
        self._reader = ReplyReader(
            settings.reply, settings.event_paths, channel.quote, trusted=settings.omits_empty
        )

    async def send(self, text: str) -> Reply:
        if self._lost_id:  # The message would begin another conversation.
            raise CallError(self._lost_id)
        settings, channel = self._settings, self._channel
        values = {**self._values, "message": text}
        url, body = settings.url, fill_json(settings.body, values)
        if self._awaits_id:
            url = url_without_conversation(url)
            body = body and json_without(body, channel.conversation_id)
        async with channel.request(
            settings.method, fill_url(url, values), self._headers(values), body
        ) as response:
            if is_event_stream(response):
                raise CallError(
                    Failure(
                        cause=Cause.UNREADABLE,
                        summary=_("The response is a stream instead of JSON"),
                        advice=_(
                            "Turn streaming off in “Request body”, or connect the agent as "
                            "“OpenAI-compatible”."
                        ),
                    )
                )
            data = await channel.read_json(response)
        if settings.conversation:
            self._take_id(data)
        return self._reader.read(data)

    def _headers(self, values: Mapping[str, str]) -> dict[str, str]:
        headers: dict[str, str] = {}
        for line in self._settings.headers:
            name, _colon, value = line.partition(":")
            name = name.strip().lower()
            joint = ";" if name == "cookie" else ","
            if self._awaits_id and "conversation" in names_in(value):
                others = (part for part in value.split(";") if "conversation" not in names_in(part))
                if not (value := ";".join(others)):
                    continue
            headers[name] = headers[name] + joint + value if name in headers else value
        if values.get("secret:key", "").strip() and "secret:key" not in self._settings.placeholders:
            headers.setdefault("authorization", "Bearer {{secret:key}}")
        return {name: fill_header(value, values) for name, value in headers.items()}

    def _take_id(self, data: Any) -> None:
        """The latest one counts, since some servers issue a new id with every reply."""
        path = self._settings.conversation
        if ids := [id_ for id_ in find(path, data) if type(id_) in (str, int) and id_ != ""]:
            self._values["conversation"], self._awaits_id = str(ids[0]), False
        elif self._awaits_id:
            advice = _("Set “Conversation id path” to the field that holds it.")
            self._lost_id = Failure(
                cause=Cause.UNREADABLE,
                summary=_("The first response had no conversation id at {path}").format(path=path),
                advice=f"{advice} {describe_fields(data, self._channel.quote)}",
            )
