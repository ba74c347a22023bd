"""Builds the messages and the state of an AG-UI agent from the events of one run."""

from copy import deepcopy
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
from agenttester.clients.agents.frameworks.chat import message_id
from agenttester.clients.agents.transcript import Transcript
from agenttester.clients.reply_parts import (
    as_str,
    dict_at,
    dicts_in,
    non_empty,
    parsed_arguments,
)
from agenttester.domain.agents.reply import EventType, Reply, Usage


class AgUiAnswer(FrameworkAnswer):
    protocol = "AG-UI"
    SHOWS = frozenset({EventType.TOOL_CALL, EventType.EVENT, EventType.BUTTON})

    def __init__(
        self, history: list[Message], sent: Message | None, state: Any, *, shows_state: bool
    ) -> None:
        super().__init__()
        self._history, self._sent = history, sent
        self.messages = deepcopy([*history, *([sent] if sent else [])])
        self.state, self.has_state = deepcopy(state), shows_state
        self.interrupts: list[dict[str, Any]] = []
        self._latest: dict[str, Message] = {}  # By the subject of the events that add to it.
        self._streamed: dict[tuple[str, str], Message] = {}  # By subject and the server's id.
        self._calls: list[dict[str, Any]] = []
        self._thought = ""
        self._named: list[tuple[str, Any, int]] = []  # With how many messages came before.
        self._end: dict[str, Any] = {}

    def add_event(self, name: str, piece: dict[str, Any]) -> None:
        match kind := as_str(piece.get("type")):
            case "TEXT_MESSAGE_START" | "TEXT_MESSAGE_CONTENT" | "TEXT_MESSAGE_CHUNK":
                self._add_text("assistant", piece)
            case "REASONING_MESSAGE_CONTENT" | "REASONING_MESSAGE_CHUNK":
                self._add_text("reasoning", piece)
            case "THINKING_TEXT_MESSAGE_CONTENT":  # Before version 1.0, and not sent back.
                self._thought += as_str(piece.get("delta"))
            case "REASONING_ENCRYPTED_VALUE":
                for each in (*self.messages, *self._calls):
                    if each.get("id") == piece.get("entityId"):
                        each["encryptedValue"] = piece.get("encryptedValue")
            case "TOOL_CALL_START" | "TOOL_CALL_ARGS" | "TOOL_CALL_CHUNK":
                self._add_call(kind, piece)
            case "TOOL_CALL_RESULT":
                result = {field: piece.get(field) for field in ("toolCallId", "content")}
                self._begin("tool", piece.get("messageId")).update(result)
            case "MESSAGES_SNAPSHOT":
                self.messages = dicts_in(piece.get("messages"))
            case "STATE_SNAPSHOT":
                self.state, self.has_state = piece.get("snapshot"), True
            case "STATE_DELTA":
                self._change_state(dicts_in(piece.get("delta")))
            case "CUSTOM" | "STEP_STARTED":
                label = as_str(piece.get("name") or piece.get("stepName"))
                self._named.append((label, piece.get("value"), len(self._texts())))
            case "RUN_ERROR":
                self._end, self.error = piece, piece
            case "RUN_FINISHED":
                outcome = dict_at(piece, "outcome")
                self._end, self.interrupts = piece, dicts_in(outcome.get("interrupts"))
                self.ended, self.complete = True, outcome.get("type") != "cancelled"
            case _ if kind != "RUN_STARTED":
                return
        self.understood = True

    def _begin(self, role: str, wanted_id: Any) -> Message:
        """Add a message. Some servers use one id for each reply, which a chat must not repeat."""
        is_free = as_str(wanted_id) and all(m.get("id") != wanted_id for m in self.messages)
        self.messages.append({"id": wanted_id if is_free else message_id(), "role": role})
        return self.messages[-1]

    def _message(self, subject: str, own_id: str, role: str = "") -> Message:
        message = self._streamed.get((subject, own_id)) if own_id else self._latest.get(subject)
        if message is None:
            message = self._streamed[subject, own_id] = self._begin(role or subject, own_id)
        elif not any(each is message for each in self.messages):  # A snapshot came in between.
            self.messages = [m for m in self.messages if m.get("id") != message["id"]] + [message]
        self._latest[subject] = message
        return message

    def _add_text(self, subject: str, piece: dict[str, Any]) -> None:
        own_id = as_str(piece.get("messageId"))
        if piece["type"] == "TEXT_MESSAGE_START" and self._streamed.get((subject, own_id), {}).get(
            "content"
        ):
            del self._streamed[subject, own_id]
        message = self._message(subject, own_id, as_str(piece.get("role")))
        message["content"] = message.get("content", "") + as_str(piece.get("delta"))

    def _add_call(self, kind: str, piece: dict[str, Any]) -> None:
        call_id, name = piece.get("toolCallId"), as_str(piece.get("toolCallName"))
        known = [call for call in self._calls if call_id in (None, call["id"])]
        if name and (kind == "TOOL_CALL_START" or not known):
            function = {"name": name, "arguments": ""}
            known = [{"id": call_id, "type": "function", "function": function}]
            self._calls += known
            parent = self._message(
                "assistant", as_str(piece.get("parentMessageId")) or message_id()
            )
            parent.setdefault("toolCalls", []).extend(known)
        for call in known[-1:]:
            call["function"]["arguments"] += as_str(piece.get("delta"))

    def _change_state(self, changes: list[dict[str, Any]]) -> None:
        from jsonpath import JSONPatchError, patch

        try:
            self.state = patch.apply(changes, deepcopy(self.state or {}), unicode_escape=False)
        except JSONPatchError:
            self.has_state = False  # What the state is now cannot be known.
        else:
            self.has_state = True

    def _new(self) -> list[Message]:
        return new_messages(self.messages, self._history, self._sent)

    def _texts(self) -> list[str]:
        texts = (text_of(each) for each in self._new() if each.get("role") == "assistant")
        return list(filter(str.strip, texts))

    @property
    def usage(self) -> Usage | None:
        return total_usage(dicts_in(self._end.get("usage")), "inputTokens", "outputTokens")

    def assembled(self) -> dict[str, Any]:
        return {
            "messages": self._new(),
            "state": self.state if self.has_state else None,
            "custom": {name: value for name, value, _before in self._named if value is not None},
            "result": self._end.get("result"),
        }

    def reply(self) -> Reply:
        said = Transcript(self.data, self.SHOWS | ({EventType.SLOT} if self.has_state else set()))
        messages = self._new()
        listed = [call.get("id") for m in self.messages for call in dicts_in(m.get("toolCalls"))]
        # A snapshot may leave out calls that were streamed, and they were made all the same.
        _note_calls(said, [call for call in self._calls if call["id"] not in listed])
        for message in (each for each in messages if each.get("role") == "assistant"):
            said.say(text_of(message))
            _note_calls(said, dicts_in(message.get("toolCalls")))
        for name, value, before in self._named:
            said.note(EventType.EVENT, name, value, before)
        for interrupt in self.interrupts:
            said.say(interrupt.get("message"))
            said.attach("interrupt", interrupt.get("reason"))
        if any(map(asks_for_approval, self.interrupts)):
            said.note(EventType.BUTTON, APPROVE)
            said.note(EventType.BUTTON, REJECT)
        note_slots(said, self.state if self.has_state else None)
        thoughts = [text_of(each) for each in messages if each.get("role") == "reasoning"]
        models = [each.get("model") for each in dicts_in(self._end.get("usage"))]
        reveals = non_empty(model=models[-1] if models else None)
        return self.finished(said, [self._thought, *thoughts], reveals)


def asks_for_approval(interrupt: dict[str, Any]) -> bool:
    return "approved" in dict_at(interrupt, "responseSchema", "properties")


def _note_calls(said: Transcript, calls: list[dict[str, Any]]) -> None:
    for function in (dict_at(call, "function") for call in calls):
        arguments = parsed_arguments(as_str(function.get("arguments")))
        said.note(EventType.TOOL_CALL, function.get("name"), arguments)
