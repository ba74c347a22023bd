"""Recognises a pasted request of the Vercel AI SDK, AG-UI or LangGraph by its body."""

from dataclasses import dataclass, field
from typing import Any

from agenttester.clients.agents.generic.field_names import role_of
from agenttester.clients.curl.history import INSTRUCTING
from agenttester.clients.curl.request_parts import Parts
from agenttester.clients.reply_parts import dicts_in

_OF_VERCEL = ("id", "messages", "message", "trigger", "messageId")
_OF_AG_UI = ("threadId", "runId", "parentRunId", "messages", "resume")
_OF_LANGGRAPH = (
    *("assistant_id", "input", "command", "checkpoint", "checkpoint_id", "if_not_exists"),
    *("stream_mode", "stream_subgraphs", "stream_resumable", "on_disconnect"),
)


@dataclass(frozen=True)
class Framework:
    kind: str
    extras: dict[str, Any]  # The fields of the body that the kind does not write itself.
    settings: dict[str, Any] = field(default_factory=dict)


def framework_of(parts: Parts) -> Framework | None:
    body, path = parts.tree["body"], parts.tree["path"]
    match body:
        case {"jsonrpc": _}:
            return None
        # Before version 5, the SDK's messages had a `content`, and its stream another format.
        case {"id": str(), "messages": [*_, {"parts": list()} as last]} if "content" not in last:
            return Framework("vercel", _without(body, _OF_VERCEL) | _instructions(body))
        case {"id": str(), "message": {"parts": list()} as last} if "content" not in last:
            return Framework("vercel", _without(body, _OF_VERCEL), {"sends_history": False})
        case {"threadId": str(), "runId": str(), "messages": list(messages)}:
            # After the first reply, the state is that of the pasted chat and not of a new one.
            begun = sum(role_of(each) == "user" for each in messages) > 1
            left_out = (*_OF_AG_UI, "state") if begun else _OF_AG_UI
            return Framework("ag-ui", _without(body, left_out) | _instructions(body))
        case {"assistant_id": str(name), "input": {"messages": list()} as given} if (
            "threads" in path and "runs" in path
        ):
            others = _without(given, ("messages",)) | _instructions(given)
            extras = _without(body, _OF_LANGGRAPH) | ({"input": others} if others else {})
            return Framework("langgraph", extras, {"assistant": name})
    return None


def _without(body: dict[str, Any], names: tuple[str, ...]) -> dict[str, Any]:
    return {name: value for name, value in body.items() if name not in names}


def _instructions(body: dict[str, Any]) -> dict[str, Any]:
    kept = [each for each in dicts_in(body["messages"]) if role_of(each) in INSTRUCTING]
    return {"messages": kept} if kept else {}
