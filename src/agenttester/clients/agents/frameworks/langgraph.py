"""The `langgraph` kind: a graph on a LangGraph server, with a thread for each conversation.

It waits for each run instead of streaming it. LangGraph's streams have no event that ends them,
so one that stopped early would look like an answer.
"""

import json
import re
from typing import Any

from pydantic import Field

from agenttester.clients.agents.frameworks.answer import APPROVE, REJECT, Message
from agenttester.clients.agents.frameworks.chat import (
    FrameworkChat,
    FrameworkSettings,
    as_value,
    message_id,
)
from agenttester.clients.agents.frameworks.langgraph_reply import LangGraphAnswer, actions_in
from agenttester.clients.agents.generic.requests import filled_address
from agenttester.clients.connector import Conversation
from agenttester.clients.http.channel import HttpChannel
from agenttester.clients.reply_parts import as_str, dict_at, dicts_in
from agenttester.domain.agents.agent import Agent
from agenttester.domain.agents.reply import CallError, Cause, EventType, Failure, Reply
from agenttester.i18n import N_, _

_ENDPOINT = re.compile(r"(?<!/)(?:/threads(?:/[^/]+/runs(?:/\w+)?)?|/runs/\w+|/docs)?/*$")


class LangGraphSettings(FrameworkSettings):
    key_header = "x-api-key"
    where_to_find = N_(
        "The deployment's API URL in LangSmith, or the address that “langgraph dev” prints."
    )
    key_hint = N_("A LangSmith API key, for a hosted deployment. A local server needs none.")
    test_marker = N_(
        "The id of every thread begins with “a6e77e57”, and every run has metadata.agenttester."
    )

    url: str = Field(default="", title=N_("Address"), examples=["http://127.0.0.1:2024"])
    assistant: str = Field(
        default="",
        title=N_("Graph or assistant"),
        description=N_("A graph's name or an assistant's id. Only if the server has several."),
        examples=["agent"],
    )

    @property
    def shows(self) -> frozenset[EventType]:
        return LangGraphAnswer.SHOWS | {EventType.SOURCE}

    def address_of(self, path: str) -> str:
        base, mark, query = self.url.partition("#")[0].partition("?")
        return _ENDPOINT.sub("", base, count=1) + path + mark + query

    def start(self, channel: HttpChannel, agent: Agent) -> Conversation:
        return _Chat(self, channel, agent)


class _Chat(FrameworkChat[LangGraphSettings]):
    def __init__(self, settings: LangGraphSettings, channel: HttpChannel, agent: Agent) -> None:
        super().__init__(settings, channel, agent, "uuid")
        self._messages: list[Message] = []
        self._interrupts: list[dict[str, Any]] = []

    async def open(self) -> None:
        channel, settings = self._channel, self._settings
        if settings.assistant or "assistant" in channel.cache:
            return
        url = filled_address(settings.address_of("/assistants/search"), self._values())
        headers, search = self._headers("", stream=False), json.dumps({"limit": 100})
        found = dicts_in(await channel.fetch_json("POST", url, headers, search))
        # The server makes one assistant for each graph, which goes by the graph's name.
        names = {
            as_str(each.get("graph_id" if _is_default(each) else "assistant_id")) for each in found
        }
        if len(names) != 1:
            raise CallError(_no_single_assistant(channel.quote(", ".join(sorted(names)))))
        channel.cache["assistant"] = names.pop()

    async def send(self, text: str) -> Reply:
        own = {
            "assistant_id": self._settings.assistant or self._channel.cache["assistant"],
            "if_not_exists": "create",
            "on_disconnect": "cancel",  # Or a run that was stopped would go on costing money.
            "metadata": {"agenttester": self._channel.conversation_id},
        }
        body, sent = self._with_extras(own, text), None
        given = dict_at(body, "input")
        if self._interrupts:
            body.pop("input", None)
            body["command"] = {"resume": _resumption(self._interrupts, text)}
        else:
            sent = {"id": message_id(), "type": "human", "content": text}
            first = [] if self._messages else dicts_in(given.get("messages"))
            body["input"] = given | {"messages": [*first, sent]}
        answer = LangGraphAnswer(self._messages, sent)
        url = self._settings.address_of(f"/threads/{self._id}/runs/wait")
        try:
            return await self._ask(answer, url, body, text, stream=False)
        finally:
            if answer.understood:
                self._messages = answer.messages or self._messages
                self._interrupts = answer.interrupts


def _is_default(assistant: dict[str, Any]) -> bool:
    return dict_at(assistant, "metadata").get("created_by") == "system"


def _resumption(interrupts: list[dict[str, Any]], text: str) -> Any:
    """Return the answer to the first interrupt. The server then raises the others again."""
    asked, value = interrupts[0].get("value"), as_value(text)
    if (actions := actions_in(asked)) and isinstance(value, str):
        words = {} if text in (APPROVE, REJECT) else {"message": text}
        decision = {"type": APPROVE if text == APPROVE else REJECT, **words}
        value = {"decisions": [decision] * len(actions)}
    # By its id, since the server takes a bare `false` for no answer.
    own_id = as_str(interrupts[0].get("id"))
    return {own_id: value} if own_id else value


def _no_single_assistant(names: str) -> Failure:
    if not names:
        summary = _("The server lists no graph")
        advice = _("Check the address, or fill in “Graph or assistant”.")
    else:
        summary = _("The server has several graphs or assistants")
        advice = _("Enter one of these under “Graph or assistant”: {names}.").format(names=names)
    return Failure(cause=Cause.NOT_FOUND, summary=summary, advice=advice)
