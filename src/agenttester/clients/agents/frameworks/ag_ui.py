"""The `ag-ui` kind: an agent that speaks the Agent-User Interaction protocol over HTTP."""

from typing import Any

from pydantic import Field

from agenttester.clients.agents.frameworks.ag_ui_reply import AgUiAnswer, asks_for_approval
from agenttester.clients.agents.frameworks.answer import APPROVE, REJECT, Message
from agenttester.clients.agents.frameworks.chat import (
    FrameworkChat,
    FrameworkSettings,
    as_value,
    message_id,
)
from agenttester.clients.connector import Conversation
from agenttester.clients.http.channel import HttpChannel
from agenttester.clients.reply_parts import dict_at, dicts_in, has_content
from agenttester.domain.agents.agent import Agent
from agenttester.domain.agents.reply import EventType, Reply
from agenttester.i18n import N_

# Servers before version 1.0 require these.
_USUAL: dict[str, Any] = {"state": {}, "tools": [], "context": []}


class AgUiSettings(FrameworkSettings):
    where_to_find = N_(
        "The address to which the site's chat posts its runs. Ask the agent's developer, or "
        "paste a request from your browser."
    )
    test_marker = N_(
        "The threadId of every conversation begins with “a6e77e57”, and every message has "
        "forwardedProps.agenttester."
    )

    url: str = Field(default="", title=N_("Address"), examples=["https://example.com/agent"])

    @property
    def shows(self) -> frozenset[EventType]:
        return AgUiAnswer.SHOWS | {EventType.SLOT}

    def start(self, channel: HttpChannel, agent: Agent) -> Conversation:
        return _Chat(self, channel, agent)


class _Chat(FrameworkChat[AgUiSettings]):
    def __init__(self, settings: AgUiSettings, channel: HttpChannel, agent: Agent) -> None:
        super().__init__(settings, channel, agent, "uuid")
        self._last: AgUiAnswer | None = None

    async def send(self, text: str) -> Reply:
        mark = {"agenttester": self._channel.conversation_id}
        own = {"threadId": self._id, "runId": message_id(), "forwardedProps": mark}
        body, last = _USUAL | self._with_extras(own, text), self._last
        history = dicts_in(body.get("messages"))
        resume = [_answer_to(each, text) for each in last.interrupts] if last else []
        if last:
            history = last.messages if resume else _without_open_calls(last.messages)
            body["state"] = last.state
        if resume:
            body["resume"] = resume
        is_answer = resume and all(each["status"] == "resolved" for each in resume)
        sent = None if is_answer else {"id": message_id(), "role": "user", "content": text}
        body["messages"] = [*history, *([sent] if sent else [])]
        answer = AgUiAnswer(history, sent, body["state"], shows_state=bool(last and last.has_state))
        reply = await self._ask(answer, self._settings.url, body, text, stream=True)
        if has_content(reply):
            self._last = answer
        return reply


def _answer_to(interrupt: dict[str, Any], text: str) -> dict[str, Any]:
    """Answer an interrupt. Words where it wants an approval cancel it, and go as a message."""
    wants_text = dict_at(interrupt, "responseSchema").get("type") == "string"
    entry, value = {"interruptId": interrupt.get("id")}, text if wants_text else as_value(text)
    if asks_for_approval(interrupt) and isinstance(value, str):
        if text not in (APPROVE, REJECT):
            return entry | {"status": "cancelled"}
        value = {"approved": text == APPROVE}
    return entry | {"status": "resolved", "payload": value}


def _without_open_calls(messages: list[Message]) -> list[Message]:
    """Leave out calls to the page's own tools, since a model refuses a call without a result."""
    answered = [message.get("toolCallId") for message in messages]
    kept = []
    for message in messages:
        calls = [call for call in dicts_in(message.get("toolCalls")) if call.get("id") in answered]
        rest = {name: value for name, value in message.items() if name != "toolCalls"}
        if calls or rest.get("content") or rest.get("role") != "assistant":
            kept.append(rest | {"toolCalls": calls} if calls else rest)
    return kept
