"""The settings and the conversation that the kinds `vercel`, `ag-ui` and `langgraph` share."""

import json
import uuid
from abc import abstractmethod
from contextlib import suppress
from dataclasses import replace
from typing import Any, ClassVar, TypeVar

from pydantic import Field

from agenttester.clients.agents.generic.agent import check_headers
from agenttester.clients.agents.generic.conversation import last_value
from agenttester.clients.agents.generic.requests import (
    filled_address,
    filled_headers,
    new_id,
    with_fresh_values,
)
from agenttester.clients.agents.platform_chat import PlatformChat
from agenttester.clients.http.channel import HttpChannel
from agenttester.clients.http.streaming import ResponseParser
from agenttester.clients.http.transport import HttpAgentSettings
from agenttester.clients.placeholders import names_in
from agenttester.clients.reply_parts import non_empty
from agenttester.clients.settings import advanced_field
from agenttester.domain.agents.agent import Agent
from agenttester.domain.agents.reply import Reply
from agenttester.domain.json_paths import check_path
from agenttester.i18n import N_


class FrameworkSettings(HttpAgentSettings):
    key_header: ClassVar[str] = ""  # Without one, the key is a bearer token.
    key_hint = N_("Sent as a bearer token, unless {{secret:key}} stands somewhere in the request.")

    headers: tuple[str, ...] = Field(
        default=(),
        title=N_("Headers"),
        description=N_("One on each line, as Name: value."),
        examples=["X-Client: tests"],
        json_schema_extra={"advanced": True, "multiline": True},
    )
    model_path: str = advanced_field("", N_("Model path"), example="$.metadata.model")
    version_path: str = advanced_field("", N_("Version path"), example="$.metadata.version")

    def check(self) -> None:
        self.check_url()
        check_headers(self, self.headers)
        for field in ("model_path", "version_path"):
            if path := getattr(self, field):
                check_path(path, self.title_of(field))


S = TypeVar("S", bound=FrameworkSettings)


class FrameworkChat(PlatformChat[S]):
    def __init__(self, settings: S, channel: HttpChannel, agent: Agent, id_format: str) -> None:
        super().__init__(settings, channel, agent)
        self._id = new_id(id_format, channel.conversation_id)

    @abstractmethod
    async def send(self, text: str) -> Reply: ...

    def _values(self, message: str = "") -> dict[str, str]:
        return super()._values(message) | {"conversation": self._id}

    def _with_extras(self, body: dict[str, Any], message: str) -> dict[str, Any]:
        extras = with_fresh_values(self._settings.extra_fields)
        settings = self._settings.model_copy(update={"extra_fields": extras})
        return settings.with_extras(body, self._values(message))

    def _headers(self, message: str, *, stream: bool) -> dict[str, str]:
        settings = self._settings
        usual = self._channel.headers(stream=stream, key_in=settings.key_header)
        if "secret:key" in names_in(settings.url, settings.extra_fields, *settings.headers):
            usual = {name: value for name, value in usual.items() if name == "accept"}
        lines = [line for line in settings.headers if line]
        return usual | filled_headers(lines, self._values(message), set())

    async def _ask(
        self, answer: ResponseParser, url: str, body: dict[str, Any], message: str, *, stream: bool
    ) -> Reply:
        address = filled_address(url, self._values(message))
        await answer.receive(self._channel, address, self._headers(message, stream=stream), body)
        reply, settings = answer.reply(), self._settings
        named = non_empty(
            model=last_value(settings.model_path, reply.data),
            version=last_value(settings.version_path, reply.data),
        )
        return replace(reply, reveals=reply.reveals | named)


def message_id() -> str:
    return str(uuid.uuid4())


def as_value(text: str) -> Any:
    """Return the object, list, true or false that the text spells in JSON, or else the text."""
    with suppress(ValueError, RecursionError):
        if isinstance(value := json.loads(text), dict | list | bool):
            return value
    return text
