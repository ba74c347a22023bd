"""The base classes for the settings of every kind of agent and model."""

import json
from abc import abstractmethod
from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager
from typing import Any, ClassVar

import httpx
from pydantic import BaseModel, ConfigDict, Field

from agenttester.clients.connector import Conversation
from agenttester.clients.placeholders import fill_json, names_in
from agenttester.clients.transport import Transport
from agenttester.clients.urls import WEB_SCHEMES, server_url
from agenttester.domain.agents.agent import Agent, Endpoint
from agenttester.domain.agents.reply import EventType
from agenttester.domain.errors import MissingSettingError, RefusedError
from agenttester.domain.variables import SETTING_PLACEHOLDER
from agenttester.i18n import N_, _


def advanced_field(
    default: Any, title: str, description: str | None = None, example: str = ""
) -> Any:
    """Declare a setting that the form shows only among the advanced ones."""
    return Field(
        default=default,
        title=title,
        description=description,
        examples=[example] if example else None,
        json_schema_extra={"advanced": True},
    )


def json_field(title: str, description: str, example: str) -> Any:
    """Declare an advanced setting that holds several lines of JSON."""
    return Field(
        default="",
        title=title,
        description=description,
        examples=[example],
        json_schema_extra={"advanced": True, "multiline": True},
    )


class EndpointSettings(BaseModel):
    """The window builds its form from the fields, so each needs a title and a default."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        str_strip_whitespace=True,
        allow_inf_nan=False,
        defer_build=True,
    )

    # The secure and the plain scheme with which `url` may begin.
    url_schemes: ClassVar[tuple[str, str]] = WEB_SCHEMES

    url: str = ""
    extra_fields: str = json_field(
        N_("Extra fields"),
        N_("JSON that is added to every request, such as your own mark of a test."),
        '{"metadata": {"test": true}}',
    )

    @abstractmethod
    def open_transport(
        self, endpoint: Endpoint, secrets: Mapping[str, str]
    ) -> AbstractAsyncContextManager[Transport]:
        """Open one worker's connection. If entering raises CallError, every call fails with it."""

    def check(self) -> None:
        """Raise RefusedError if the settings cannot work. Never quote a value: it may be a key."""
        self.check_url()

    @classmethod
    def title_of(cls, field: str) -> str:
        return _(cls.model_fields[field].title or field)

    def refusal(self, field: str, text: str, **values: object) -> RefusedError:
        """Return the error for a setting, with its title in place of `{field}` in the text."""
        return RefusedError(text.format(field=self.title_of(field), **values))

    def require(self, *fields: str) -> None:
        for field in fields:
            if not getattr(self, field):
                raise MissingSettingError(
                    _("Fill in “{field}”.").format(field=self.title_of(field)), field
                )

    def require_at_least(self, **limits: int) -> None:
        for field, least in limits.items():
            if (value := getattr(self, field)) is not None and value < least:
                text = _("“{field}” must be at least {least}, or empty.")
                raise self.refusal(field, text, least=least)

    def parsed_json(self, field: str, source: str) -> Any:
        try:
            return json.loads(source)
        except (ValueError, RecursionError) as error:
            text = _(
                "“{field}” is not valid JSON near line {line}. Check the brackets and commas, "
                "and use straight double quotes."
            )
            raise self.refusal(field, text, line=getattr(error, "lineno", 1)) from None

    def with_extras(self, body: dict[str, Any], values: Mapping[str, str]) -> dict[str, Any]:
        """Add the user's extra fields to a request body. They never replace the body's own."""
        return _merged(self.json_object("extra_fields", values), body)

    def json_object(self, field: str, values: Mapping[str, str]) -> dict[str, Any]:
        """Parse a setting that holds a JSON object, after filling its placeholders."""
        if not (template := getattr(self, field)):
            return {}
        known = dict.fromkeys(names_in(template), "") | dict(values)
        given = self.parsed_json(field, fill_json(template, known))
        if not isinstance(given, dict):
            raise self.refusal(field, _("“{field}” must be a JSON object, in braces."))
        return given

    def check_url(self) -> None:
        self.require("url")
        # A conversation stays with one server, whatever is said in it.
        server = "/".join(self.url.partition("?")[0].split("/")[:3])
        try:
            valid = not names_in(server) & {"message", "conversation"}
            server_url(SETTING_PLACEHOLDER.sub("1", self.url), {}, self.url_schemes)
        except httpx.InvalidURL:
            valid = False
        if not valid:
            secure, plain = (f"{scheme}://" for scheme in self.url_schemes)
            text = _(
                "“{field}” is not a valid web address. It begins with {secure} or {plain}, "
                "followed by the server's name."
            )
            raise self.refusal("url", text, secure=secure, plain=plain)


class AgentSettings(EndpointSettings):
    """The settings of a kind of agent. They also start its conversations."""

    # True if replies report tool calls, even where `shows` cannot prove that none was made.
    passes_on_tool_calls: ClassVar[bool] = False
    # True if a new agent of this kind counts as live, and holds one conversation at a time.
    faces_customers: ClassVar[bool] = False
    # Help in the form: where to find the address and the key, and how test messages are marked.
    where_to_find: ClassVar[str] = ""
    key_hint: ClassVar[str] = ""
    test_marker: ClassVar[str] = ""

    @property
    def shows(self) -> frozenset[EventType]:
        """The types of event whose presence and absence a reply can both prove."""
        return frozenset()

    @abstractmethod
    def start(self, channel: Any, agent: Agent) -> Conversation:
        """Start a new conversation on a channel of the transport that these settings opened."""


def _merged(extras: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    nested = {
        name: _merged(extras[name], value)
        for name, value in own.items()
        if isinstance(value, dict) and isinstance(extras.get(name), dict)
    }
    return extras | own | nested


def address_field(example: str) -> Any:
    return Field(
        default="",
        title=N_("Address"),
        description=N_("The base URL or the full address of the chat endpoint."),
        examples=[example],
    )
