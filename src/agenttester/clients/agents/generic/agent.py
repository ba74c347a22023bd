"""The `http` kind: any API, described by a request template and the path to its reply."""

import re
from collections.abc import Sequence
from typing import Any

from agenttester.clients.agents.generic.conversation import HttpChat
from agenttester.clients.agents.generic.fields import EVENT_FIELDS, HttpFields
from agenttester.clients.agents.generic.requests import CONTENT_TYPES, HISTORY, with_fresh_values
from agenttester.clients.connector import Conversation
from agenttester.clients.http.channel import HttpChannel
from agenttester.clients.placeholders import fill_json, names_in
from agenttester.clients.settings import AgentSettings
from agenttester.domain.agents.agent import Agent
from agenttester.domain.errors import RefusedError
from agenttester.domain.json_paths import check_path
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


class HttpSettings(HttpFields):
    where_to_find = N_(
        "Ask the agent's developer for a sample request, or copy one from your browser with "
        "“Copy as cURL”."
    )
    key_hint = N_("Sent as a bearer token, unless {{secret:key}} stands somewhere in the request.")
    test_marker = N_(
        "Every request has the header X-AgentTester-Run. Conversation ids that are made here "
        "begin with “agenttester-”, or with “a6e77e57” if they are UUIDs."
    )

    def check(self) -> None:
        self.check_url()
        for field, choices in _CHOICES.items():
            if getattr(self, field) not in choices:
                text = _("“{field}” must be one of {choices}.")
                raise self.refusal(field, text, choices=", ".join(filter(None, choices)))
        check_headers(self, self.headers)
        self._check_templates()
        self._check_opening()
        if "message" not in self.placeholders:
            text = _("Put {placeholder} into “{field}” where the user's message belongs.")
            raise self.refusal("body", text, placeholder="{{message}}")
        self.require("reply")
        for field in (*_PATHS, *_OPENING_PATHS, *EVENT_FIELDS.values()):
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
            raise self.refusal("history", text, placeholder=HISTORY)

    def _parsed_template(self, field: str) -> Any:
        template = with_fresh_values(getattr(self, field) or "{}")
        return self.parsed_json(field, fill_json(template, dict.fromkeys(names_in(template), "")))

    def _check_opening(self) -> None:
        if self.open_body or any(getattr(self, field) for field in _OPENING_PATHS):
            self.require("open_url")
        # The headers, with their credentials, go with the opening request too.
        if self.open_url and server_of(self.open_url) != server_of(self.url):
            text = _("“{field}” must be on the same server as “{other}”.")
            raise self.refusal("open_url", text, other=self.title_of("url"))
        if self.open_token and "token" not in self.placeholders:
            text = _("Put {placeholder} into the request where the token belongs.")
            raise RefusedError(text.format(placeholder="{{token}}"))

    def start(self, channel: HttpChannel, agent: Agent) -> Conversation:
        return HttpChat(self, channel)


def check_headers(settings: AgentSettings, lines: Sequence[str]) -> None:
    for number, header in enumerate(lines, start=1):
        if header and not _HEADER.fullmatch(header):
            text = _("Line {number} of “{field}” is not a header. Write it as Name: value.")
            raise settings.refusal("headers", text, number=number)


def server_of(url: str) -> list[str]:
    return url.lower().partition("?")[0].split("/")[:3]
