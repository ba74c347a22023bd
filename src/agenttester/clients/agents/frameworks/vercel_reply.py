"""Builds the agent's message from a UI message stream, as the Vercel AI SDK's own client does."""

from copy import deepcopy
from typing import Any

from agenttester.clients.agents.frameworks.answer import (
    APPROVE,
    REJECT,
    FrameworkAnswer,
    Message,
    total_usage,
)
from agenttester.clients.agents.frameworks.chat import message_id
from agenttester.clients.agents.generic.errors import by_finish_reason
from agenttester.clients.agents.transcript import Transcript
from agenttester.clients.failures import Quote
from agenttester.clients.http.streaming import DONE
from agenttester.clients.reply_parts import as_dict, as_str, non_empty, parsed_arguments
from agenttester.domain.agents.reply import EventType, Failure, Reply, Usage

AWAITS_APPROVAL = "approval-requested"
_TOOL_STATES = {
    "tool-input-start": "input-streaming",
    "tool-input-delta": "input-streaming",
    "tool-input-available": "input-available",
    "tool-input-error": "output-error",
    "tool-approval-request": AWAITS_APPROVAL,
    "tool-output-available": "output-available",
    "tool-output-error": "output-error",
    "tool-output-denied": "output-denied",
}
_TOOL_FIELDS = ("input", "output", "errorText", "providerExecuted")
_FAILED = ("length", "content-filter", "error")


class VercelAnswer(FrameworkAnswer):
    protocol = "Vercel AI SDK"
    # A server sends sources only if it is told to, so their absence proves nothing.
    SHOWS = frozenset({EventType.TOOL_CALL, EventType.EVENT, EventType.BUTTON})

    def __init__(self, continued: Message | None = None) -> None:
        """After an approval, the stream adds to the message that asked for it."""
        super().__init__()
        empty: Message = {"id": message_id(), "role": "assistant", "parts": []}
        self.message = deepcopy(continued or empty)
        self._parts: list[dict[str, Any]] = self.message["parts"]
        self._first = len(self._parts)
        self._open: dict[tuple[str, str], dict[str, Any]] = {}
        self._in_step = False
        self._named: list[tuple[str, Any, int]] = []  # Data, and how many parts came before it.

    def add_event(self, name: str, piece: dict[str, Any]) -> None:
        kind = as_str(piece.get("type"))
        subject, __, stage = kind.partition("-")
        if name == DONE:  # A stream that is written by hand need not have a `finish`.
            self.ended = True
            self.complete |= not (self._open or self._in_step)
            return
        if subject in ("text", "reasoning") and stage in ("start", "delta", "end"):
            self._add_text(subject, stage, piece)
        elif kind in _TOOL_STATES:
            self._add_tool(kind, piece)
        elif subject == "data":
            self._add_data(stage, piece)
        elif subject in ("source", "file"):
            self._parts.append(piece)
        elif kind in ("start-step", "finish-step"):
            self._in_step, self.complete = subject == "start", False
            self._parts += [{"type": "step-start"}] if self._in_step else []
        elif kind in ("start", "finish", "message-metadata"):
            self._add_frame(kind, piece)
        elif kind == "error":
            self.error = {"error": piece.get("errorText") or True}
        elif kind == "abort":
            self.ended, self.complete = True, False
        else:
            return
        self.understood = True

    def _add_frame(self, kind: str, piece: dict[str, Any]) -> None:
        if metadata := as_dict(piece.get("messageMetadata")):
            self.message["metadata"] = self.message.get("metadata", {}) | metadata
        if kind == "start":
            self.message["id"] = as_str(piece.get("messageId")) or self.message["id"]
            self.complete = False
        elif kind == "finish":
            reason = piece.get("finishReason")
            # The SDK finishes in good order, for no known reason, when the model's stream breaks.
            self.complete = not (self._open and reason in ("other", "unknown"))
            self.error = piece if reason in _FAILED else None

    def _add_text(self, subject: str, stage: str, piece: dict[str, Any]) -> None:
        key = (subject, str(piece.get("id")))
        if stage == "start" or key not in self._open:
            self._open[key] = {"type": subject, "text": "", "state": "done"}
            self._parts.append(self._open[key])
            self.complete = False
        part = self._open.pop(key) if stage == "end" else self._open[key]
        part["text"] += as_str(piece.get("delta"))
        if "providerMetadata" in piece:  # Providers want their signatures of reasoning back.
            part["providerMetadata"] = piece["providerMetadata"]

    def _add_tool(self, kind: str, piece: dict[str, Any]) -> None:
        call, name = piece.get("toolCallId"), as_str(piece.get("toolName"))
        # Some models number their calls anew in each step.
        known = [
            part
            for part in self._parts
            if "toolCallId" in part and part["toolCallId"] == call
            if not name or part["state"] == "input-streaming"
        ]
        if not known and name:
            dynamic = {"type": "dynamic-tool", "toolName": name} if piece.get("dynamic") else {}
            known = [{"type": f"tool-{name}", "toolCallId": call} | dynamic]
            self._parts += known
        for part in known[-1:]:
            part["state"] = _TOOL_STATES[kind]
            part |= {field: piece[field] for field in _TOOL_FIELDS if field in piece}
            if kind == "tool-input-delta":
                part["input"] = as_str(part.get("input")) + as_str(piece.get("inputTextDelta"))
            elif kind == "tool-input-available" and "providerMetadata" in piece:
                part["callProviderMetadata"] = piece["providerMetadata"]
            elif kind == "tool-approval-request":
                signed = non_empty(signature=piece.get("signature"))
                part["approval"] = {"id": piece.get("approvalId"), **signed}

    def _add_data(self, name: str, piece: dict[str, Any]) -> None:
        self._named.append((name, piece.get("data"), len(self._parts)))
        if piece.get("transient"):
            return
        for part in self._parts if piece.get("id") else ():
            if (part["type"], part.get("id")) == (piece["type"], piece["id"]):
                part["data"] = piece.get("data")
                return
        self._parts.append(piece)

    def failure(self, quote: Quote) -> Failure:
        return by_finish_reason(self.error, quote) or super().failure(quote)

    @property
    def usage(self) -> Usage | None:
        metadata = self.message.get("metadata", {})
        counts = metadata.get("totalUsage") or metadata.get("usage")
        return total_usage([counts], "inputTokens", "outputTokens")

    def assembled(self) -> dict[str, Any]:
        return {
            "parts": self._parts[self._first :],
            "metadata": self.message.get("metadata", {}),
            "data": {name: value for name, value, _before in self._named},
        }

    def reply(self) -> Reply:
        said, parts = Transcript(self.data, self.SHOWS), self._parts[self._first :]
        messages_before = [0]
        for part in parts:
            kind = part["type"]
            if kind == "text":
                said.say(part["text"])
            elif "toolCallId" in part:
                given = part.get("input")
                arguments = parsed_arguments(given) if isinstance(given, str) else given
                name = part.get("toolName") or kind.removeprefix("tool-")
                said.note(EventType.TOOL_CALL, name, arguments)
            elif kind.startswith("source-"):
                title = part.get("title") or part.get("filename") or part.get("url")
                said.note(EventType.SOURCE, title, part.get("url"))
            elif kind == "file":
                said.attach("file", part.get("mediaType"))
            messages_before.append(len(said.messages))
        for name, value, before in self._named:
            said.note(EventType.EVENT, name, value, messages_before[before - self._first])
        if any(part.get("state") == AWAITS_APPROVAL for part in parts):
            said.note(EventType.BUTTON, APPROVE)
            said.note(EventType.BUTTON, REJECT)
        thoughts = (part["text"] for part in parts if part["type"] == "reasoning")
        return self.finished(said, thoughts, {})
