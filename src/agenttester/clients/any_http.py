"""The `http` kind: any API, described by a request template and the path to its reply."""

import re
from collections.abc import Mapping
from typing import Any

from pydantic import Field, field_validator

from agenttester.clients.channel import Channel
from agenttester.clients.connector import Conversation
from agenttester.clients.http_chat import HttpChat
from agenttester.clients.http_requests import CONTENT_TYPES, HISTORY, with_fresh_values
from agenttester.clients.placeholders import fill_json, names_in
from agenttester.clients.reply_paths import ReplyReader
from agenttester.clients.server_failures import Quote
from agenttester.clients.settings import Settings
from agenttester.domain.agent import Agent
from agenttester.domain.errors import RefusedError
from agenttester.domain.json_paths import check_path
from agenttester.domain.reply import EventType
from agenttester.i18n import N_, _

_METHODS = ("POST", "GET", "PUT", "PATCH")
_CHOICES = {
    "method": _METHODS,
    "open_method": _METHODS,
    "body_format": tuple(CONTENT_TYPES),
    "id_format": ("", "uuid", "number"),
    "first_id": ("", "null", "empty"),
    "stream_text": ("", "pieces", "whole", "messages"),
}
_OPENING_PATHS = ("open_conversation", "open_token", "greeting")
_PATHS = (
    "reply",
    "conversation",
    "stream_end",
    "model",
    "version",
    "input_tokens",
    "output_tokens",
)
_HEADER = re.compile(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+ *:[^\x00-\x08\x0a-\x1f\x7f]*")
_EVENT_FIELDS = {
    EventType.INTENT: "intent",
    EventType.SLOT: "slots",
    EventType.TOOL_CALL: "tool_calls",
    EventType.EVENT: "events",
    EventType.SOURCE: "sources",
    EventType.BUTTON: "buttons",
}


def _rare(title: str, example: str, description: str | None = None, default: str = "") -> Any:
    return Field(
        default=default,
        title=title,
        description=description,
        examples=[example],
        json_schema_extra={"advanced": True},
    )


class HttpSettings(Settings):
    where_to_find = N_(
        "Ask the agent's developer for a sample request, or copy one from your browser with "
        "“Copy as cURL”."
    )
    key_hint = N_("Sent as a bearer token, unless {{secret:key}} stands somewhere in the request.")
    test_marker = N_(
        "Every request has the header X-AgentTester-Run. Conversation ids that are made here "
        "begin with “agenttester-”, or with “a6e77e57” if they are UUIDs."
    )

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
    conversation: str = _rare(
        N_("Conversation id path"),
        "$.conversation_id",
        N_("Only if the server makes the id. The first request then goes without one."),
    )
    buttons: str = _rare(N_("Buttons path"), "$.buttons")
    intent: str = _rare(N_("Intent path"), "$.intent")
    slots: str = _rare(N_("Slots path"), "$.slots")
    tool_calls: str = _rare(N_("Tool calls path"), "$.tool_calls")
    sources: str = _rare(N_("Sources path"), "$.sources")
    events: str = _rare(N_("Events path"), "$.events")
    model: str = _rare(N_("Model path"), "$.model")
    version: str = _rare(N_("Version path"), "$.version")
    input_tokens: str = _rare(N_("Input tokens path"), "$.usage.input_tokens")
    output_tokens: str = _rare(N_("Output tokens path"), "$.usage.output_tokens")
    body_format: str = _rare(
        N_("Body format"), "form", N_("One of json, form, multipart and text."), default="json"
    )
    history: str = _rare(
        N_("One turn of the history"),
        '[{"role": "user", "text": "{{message}}"}, {"role": "bot", "text": "{{reply}}"}]',
        N_('What each turn adds to the list in the body that holds "{{history}}".'),
    )
    id_format: str = _rare(
        N_("Conversation id format"), "uuid", N_("If the server insists: uuid or number.")
    )
    first_id: str = _rare(
        N_("Id in the first request"),
        "null",
        N_("Until the server has made the id, the field is left out, or sent as null or empty."),
    )
    stream_text: str = _rare(
        N_("Text in a stream"),
        "pieces",
        N_("What the events hold: pieces, the whole text so far (whole), or messages."),
    )
    stream_end: str = _rare(
        N_("End of stream path"),
        "$[?@.event == 'done']",
        N_("A stream without this event counts as cut off."),
    )
    open_url: str = _rare(
        N_("Opening address"),
        "https://example.com/api/sessions",
        N_("Only if a request must open the conversation before the first message."),
    )
    open_method: str = _rare(N_("Opening method"), "POST", default="POST")
    open_body: str = _rare(N_("Opening body"), '{"language": "en"}')
    open_conversation: str = _rare(N_("Opening: conversation id path"), "$.id")
    open_token: str = _rare(
        N_("Opening: token path"), "$.token", N_("Put {{token}} where the messages need it.")
    )
    greeting: str = _rare(N_("Opening: greeting path"), "$.greeting")
    omits_empty: bool = Field(
        default=False,
        title=N_("The agent leaves out empty fields"),
        description=N_(
            "A missing field then proves that there was nothing, such as no tool call. Turn this "
            "on only when you have seen the paths work."
        ),
        json_schema_extra={"advanced": True},
    )

    @field_validator("method", "open_method")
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
        for field, choices in _CHOICES.items():
            if getattr(self, field) not in choices:
                raise RefusedError(
                    _("“{field}” must be one of {choices}.").format(
                        field=self.title_of(field), choices=", ".join(filter(None, choices))
                    )
                )
        for number, header in enumerate(self.headers, start=1):
            if not _HEADER.fullmatch(header):
                raise RefusedError(
                    _(
                        "Line {number} of “{field}” is not a header. Write it as Name: value."
                    ).format(number=number, field=self.title_of("headers"))
                )
        self._check_templates()
        self._check_opening()
        if "message" not in self.placeholders:
            raise RefusedError(
                _("Put {placeholder} into “{field}” where the user's message belongs.").format(
                    placeholder="{{message}}", field=self.title_of("body")
                )
            )
        self.require("reply")
        for field in (*_PATHS, *_OPENING_PATHS, *_EVENT_FIELDS.values()):
            if path := getattr(self, field):
                check_path(path, self.title_of(field))
        if (
            self.conversation or self.open_conversation
        ) and "conversation" not in self.placeholders:
            raise RefusedError(
                _("Put {placeholder} into the request where the server's id belongs.").format(
                    placeholder="{{conversation}}"
                )
            )

    def _check_templates(self) -> None:
        for field in ("body", "open_body") if self.body_format == "json" else ():
            self._parsed_template(field)
        if self.history and not (
            isinstance(self._parsed_template("history"), list) and HISTORY in self.body + self.url
        ):
            text = _("“{field}” must be a JSON list, and the body must hold {placeholder}.")
            raise RefusedError(text.format(field=self.title_of("history"), placeholder=HISTORY))

    def _parsed_template(self, field: str) -> Any:
        template = with_fresh_values(getattr(self, field) or "{}")
        return self.parsed_json(field, fill_json(template, dict.fromkeys(names_in(template), "")))

    def _check_opening(self) -> None:
        if self.open_body or any(getattr(self, field) for field in _OPENING_PATHS):
            self.require("open_url")
        # The headers, with their credentials, go with the opening request too.
        if self.open_url and _server_of(self.open_url) != _server_of(self.url):
            text = _("“{field}” must be on the same server as “{other}”.")
            raise RefusedError(
                text.format(field=self.title_of("open_url"), other=self.title_of("url"))
            )
        if self.open_token and "token" not in self.placeholders:
            text = _("Put {placeholder} into the request where the token belongs.")
            raise RefusedError(text.format(placeholder="{{token}}"))

    def reader(self, quote: Quote) -> ReplyReader:
        return ReplyReader(
            self.reply,
            self.event_paths,
            quote,
            trusted=self.omits_empty,
            stream_text=self.stream_text,
        )

    def start(self, channel: Channel, agent: Agent, secrets: Mapping[str, str]) -> Conversation:
        return HttpChat(self, channel, secrets)


def _server_of(url: str) -> list[str]:
    return url.lower().partition("?")[0].split("/")[:3]
