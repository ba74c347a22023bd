"""The settings of the `browser` kind."""

from collections.abc import AsyncIterator, Mapping
from contextlib import aclosing, asynccontextmanager
from typing import Any

from pydantic import Field

from agenttester.clients.agents.browser.conversation import WidgetConversation
from agenttester.clients.browser.transport import BrowserChannel, BrowserTransport
from agenttester.clients.connector import Conversation
from agenttester.clients.settings import AgentSettings
from agenttester.domain.agents.agent import Agent, Endpoint
from agenttester.domain.agents.reply import EventType
from agenttester.i18n import N_, _


class BrowserSettings(AgentSettings):
    faces_customers = True
    where_to_find = N_(
        "Enter the address of the page on which customers see the chat. AgentTester opens it in "
        "the Chrome or Edge on this computer, apart from your own tabs and passwords."
    )
    test_marker = N_("The browser's user agent ends with “AgentTester” and its version.")

    url: str = Field(
        default="", title=N_("Address of the page"), examples=["https://www.example.com"]
    )
    # How to find the chat that the user has confirmed, as JSON.
    chat: str = Field(default="", title=N_("Confirmed chat"), json_schema_extra={"hidden": True})
    extra_fields: str = Field(
        default="", title=N_("Extra fields"), json_schema_extra={"hidden": True}
    )

    @property
    def shows(self) -> frozenset[EventType]:
        return frozenset({EventType.BUTTON})

    @property
    def confirmed(self) -> dict[str, Any]:
        described = self.parsed_json("chat", self.chat or "{}")
        if not isinstance(described, dict):
            raise self.refusal("chat", _("“{field}” must be a JSON object, in braces."))
        return described

    def check(self) -> None:
        super().check()
        _described = self.confirmed
        if self.extra_fields:
            text = _("“{field}” cannot be sent through a web page. Leave it out.")
            raise self.refusal("extra_fields", text)

    @asynccontextmanager
    async def open_transport(
        self, endpoint: Endpoint, secrets: Mapping[str, str]
    ) -> AsyncIterator[BrowserTransport]:
        async with aclosing(BrowserTransport(endpoint, secrets)) as transport:
            yield transport

    def start(self, channel: BrowserChannel, agent: Agent) -> Conversation:
        return WidgetConversation(channel, self.url, self.confirmed, agent.timeout)
