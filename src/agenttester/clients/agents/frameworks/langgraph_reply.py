"""Reads one turn from the state with which a run of a LangGraph graph ends."""

import json
from typing import Any

from agenttester.clients.agents.frameworks.answer import (
    APPROVE,
    REJECT,
    FrameworkAnswer,
    Message,
    new_messages,
    note_slots,
    text_of,
    total_usage,
)
from agenttester.clients.agents.generic.errors import by_finish_reason
from agenttester.clients.agents.transcript import Transcript
from agenttester.clients.event_shapes import named_values
from agenttester.clients.failures import Quote
from agenttester.clients.reply_parts import as_dict, as_str, dict_at, dicts_in, non_empty, sources
from agenttester.domain.agents.reply import EventType, Failure, Reply, Usage

_QUESTION_FIELDS = ("question", "message", "prompt", "text", "query", "description")


class LangGraphAnswer(FrameworkAnswer):
    protocol = "LangGraph"
    SHOWS = frozenset({EventType.TOOL_CALL, EventType.SLOT, EventType.EVENT, EventType.BUTTON})

    def __init__(self, before: list[Message], sent: Message | None) -> None:
        super().__init__()
        self._before, self._sent = before, sent
        self.messages: list[Message] = []
        self.interrupts: list[dict[str, Any]] = []
        self._state: dict[str, Any] = {}
        self._new: list[Message] = []
        self._said: list[Message] = []  # Those of the new messages that the agent wrote.

    def add_event(self, name: str, piece: dict[str, Any]) -> None:
        """Ignore it, since the server never streams the response to this request."""

    def add_whole(self, data: Any) -> None:
        body = as_dict(data)
        if not body.keys() & {"messages", "__interrupt__", "__error__"}:
            super().add_whole(data)
            return
        self.understood = self.complete = True
        self.messages = dicts_in(body.get("messages"))
        self.interrupts = dicts_in(body.get("__interrupt__"))
        self._state = {n: v for n, v in body.items() if n not in ("messages", "__interrupt__")}
        self._new = new_messages(self.messages, self._before, self._sent)
        self._said = [
            m for m in self._new if (m.get("type") or m.get("role")) in ("ai", "assistant")
        ]
        ending = [dict_at(message, "response_metadata") for message in self._said[-1:]]
        if "__error__" in body:
            self.error = body["__error__"] or True
        elif by_finish_reason(ending, str):
            self.error = ending

    def failure(self, quote: Quote) -> Failure:
        return by_finish_reason(self.error, quote) or super().failure(quote)

    @property
    def usage(self) -> Usage | None:
        counts = [message.get("usage_metadata") for message in self._said]
        return total_usage(counts, "input_tokens", "output_tokens")

    def assembled(self) -> dict[str, Any]:
        return {"messages": self._new, "state": self._state, "interrupts": self.interrupts}

    def reply(self) -> Reply:
        said, thoughts, model = Transcript(self.data, self.SHOWS), [], None
        for message in self._said:
            said.say(text_of(message))
            for field in ("tool_calls", "invalid_tool_calls"):
                for call in dicts_in(message.get(field)):
                    said.note(EventType.TOOL_CALL, call.get("name"), call.get("args"))
            blocks = dicts_in(message.get("content"))
            cited = [
                c for b in blocks for c in dicts_in(b.get("annotations") or b.get("citations"))
            ]
            titles = ((c.get("title") or c.get("document_title"), c.get("url")) for c in cited)
            said.events += sources(titles, len(said.messages))
            thoughts.append(dict_at(message, "additional_kwargs").get("reasoning_content"))
            thoughts += (block.get("thinking") or block.get("reasoning") for block in blocks)
            model = dict_at(message, "response_metadata").get("model_name") or model
        for interrupt in self.interrupts[:1]:
            _ask(said, interrupt.get("value"))
        note_slots(said, self._state)
        return self.finished(said, thoughts, non_empty(model=model))


def actions_in(value: Any) -> list[dict[str, Any]]:
    """Return the tool calls for which LangChain's human-in-the-loop middleware wants approval."""
    return dicts_in(as_dict(value).get("action_requests"))


def _ask(said: Transcript, value: Any) -> None:
    """Add an interrupt's question, unless the agent has just put it in a message."""
    fields, actions = as_dict(value), actions_in(value)
    texts = [value, *map(fields.get, _QUESTION_FIELDS)]
    texts.append("\n\n".join(as_str(action.get("description")) for action in actions))
    question = next(filter(str.strip, map(as_str, texts)), "")
    if not (question or said.messages) and value:
        question = json.dumps(value, ensure_ascii=False)
    if [question] != said.messages[-1:]:
        said.say(question)
    said.note(EventType.EVENT, "interrupt", value)
    options = [APPROVE, REJECT] if actions else fields.get("options") or fields.get("choices")
    for option in options if isinstance(options, list) else ():
        for title, payload in named_values(EventType.BUTTON, option, "") or ():
            said.note(EventType.BUTTON, title, payload)
