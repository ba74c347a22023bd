"""Checks the settings of the `websocket` kind, and starts its conversations."""

from typing import Any

from agenttester.clients.agents.generic.agent import HttpSettings
from agenttester.clients.agents.generic.fields import EVENT_FIELDS
from agenttester.clients.agents.generic.requests import with_fresh_values
from agenttester.clients.agents.websocket.conversation import SocketChat
from agenttester.clients.agents.websocket.fields import SocketFields
from agenttester.clients.agents.websocket.framing import is_json
from agenttester.clients.connector import Conversation
from agenttester.clients.placeholders import fill_json, names_in
from agenttester.clients.websocket.transport import SocketChannel
from agenttester.domain.agents.agent import Agent
from agenttester.domain.json_paths import check_path
from agenttester.i18n import N_, _


class WebSocketSettings(SocketFields):
    where_to_find = N_(
        "Open the chat with the browser's Network tab open, and choose the filter “WS” or "
        "“Socket”. It shows the address and the frames."
    )
    key_hint = N_("Sent as a bearer token, unless {{secret:key}} stands somewhere in the request.")
    test_marker = N_(
        "Every connection has the header X-AgentTester-Run. Conversation ids that are made here "
        "begin with “agenttester-”."
    )

    def check(self) -> None:
        self.check_url()
        self.require_at_least(quiet_seconds=0)
        # These mean what they mean for the `http` kind, which has the rules for them.
        shared = self.model_dump(include={"headers", "stream_text", *EVENT_FIELDS.values()})
        HttpSettings(url="http://host", body='"{{message}}"', reply="$", **shared).check()
        self._check_body()
        self._check_opening()
        self.json_object("auth", {})
        if self.heartbeat_answer:
            self.require("heartbeat")
        for field in ("reply", "conversation"):
            if path := getattr(self, field):
                check_path(path, self.title_of(field))
        for field in ("stream_end", "heartbeat"):
            self._check_marker(field, getattr(self, field))

    def start(self, channel: SocketChannel, agent: Agent) -> Conversation:
        return SocketChat(self, channel, agent)

    def _check_body(self) -> None:
        if self.body and "message" not in names_in(self.body):
            text = _("Put {placeholder} into “{field}” where the user's message belongs.")
            raise self.refusal("body", text, placeholder="{{message}}")
        if is_json(self.template):
            self._check_event("body", self._parsed("body", self.template))
        elif self.body:
            self._check_event("body", self.body)

    def _check_opening(self) -> None:
        steps = self._parsed("opening", self.opening or "[]")
        for step in steps if isinstance(steps, list) else [{}]:
            known = isinstance(step, dict) and step and step.keys() <= {"send", "wait"}
            if not known or not isinstance(step.get("wait", ""), str):
                text = _("“{field}” must be a JSON list such as {example}.")
                example = '[{"send": {"type": "start"}, "wait": "ready"}]'
                raise self.refusal("opening", text, example=example)
            if "send" in step:
                self._check_event("opening", step["send"])
            self._check_marker("opening", step.get("wait", ""))

    def _check_event(self, field: str, frame: Any) -> None:
        named = isinstance(frame, list) and frame and isinstance(frame[0], str)
        if self.uses_socketio and not named:
            text = _("With Socket.IO, a frame in “{field}” names its event first, as in {example}.")
            raise self.refusal(field, text, example='["message", {"text": "{{message}}"}]')

    def _check_marker(self, field: str, marker: str) -> None:
        if marker.startswith("$"):
            check_path(marker, self.title_of(field))

    def _parsed(self, field: str, template: str) -> Any:
        template = with_fresh_values(template)
        return self.parsed_json(field, fill_json(template, dict.fromkeys(names_in(template), "")))
