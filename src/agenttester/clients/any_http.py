"""The `http` kind: any JSON API, described by a request template and the path to its reply."""

import json
import re
from collections.abc import Mapping

from pydantic import Field, field_validator

from agenttester.clients.channel import Channel, is_event_stream
from agenttester.clients.connector import Conversation
from agenttester.clients.placeholders import fill_header, fill_json, fill_url, names_in
from agenttester.clients.reply_paths import read_reply
from agenttester.clients.settings import Settings
from agenttester.domain.agent import Agent
from agenttester.domain.errors import RefusedError
from agenttester.domain.json_paths import check_path
from agenttester.domain.reply import CallError, Cause, Failure, Reply
from agenttester.i18n import N_, _

_METHODS = ("POST", "GET", "PUT", "PATCH")
_HEADER = re.compile(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+ *:[^\x00-\x08\x0a-\x1f\x7f]*")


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
        self._check_body()
        if "message" not in self.placeholders:
            raise RefusedError(
                _("Put {placeholder} into “{field}” where the user's message belongs.").format(
                    placeholder="{{message}}", field=self.title_of("body")
                )
            )
        self.require("reply")
        check_path(self.reply, self.title_of("reply"))

    def start(self, channel: Channel, agent: Agent, secrets: Mapping[str, str]) -> Conversation:
        return _Chat(self, channel, secrets)

    def _check_body(self) -> None:
        try:
            json.loads(fill_json(self.body or "{}", dict.fromkeys(self.placeholders, "")))
        except (ValueError, RecursionError) as error:
            raise RefusedError(
                _(
                    "“{field}” is not valid JSON near line {line}. Check the brackets and commas, "
                    "and use straight double quotes."
                ).format(field=self.title_of("body"), line=getattr(error, "lineno", 1))
            ) from None


class _Chat:
    """The server keeps the history, under the conversation's id or a cookie."""

    def __init__(self, settings: HttpSettings, channel: Channel, secrets: Mapping[str, str]):
        self._settings = settings
        self._channel = channel
        self._values = {**secrets, "conversation": channel.conversation_id}
        self._headers: dict[str, str] = {}
        for line in settings.headers:
            name, _colon, value = line.partition(":")
            name = name.strip().lower()
            if name in self._headers:
                value = self._headers[name] + (";" if name == "cookie" else ",") + value
            self._headers[name] = value
        if secrets.get("secret:key", "").strip() and "secret:key" not in settings.placeholders:
            self._headers.setdefault("authorization", "Bearer {{secret:key}}")

    async def send(self, text: str) -> Reply:
        settings, channel = self._settings, self._channel
        values = {**self._values, "message": text}
        async with channel.request(
            settings.method,
            fill_url(settings.url, values),
            {name: fill_header(value, values) for name, value in self._headers.items()},
            fill_json(settings.body, values),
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
            return read_reply(await channel.read_json(response), settings.reply, channel.quote)
