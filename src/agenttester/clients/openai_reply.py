"""Reads a chat completion, which comes whole or as a stream of pieces."""

import asyncio
import json
import re
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

import httpx
from httpx_sse import ServerSentEvent

from agenttester.clients import server_failures
from agenttester.clients.connector import NoTextError
from agenttester.domain.reply import CallError, Cause, Event, EventType, Failure, Reply, Usage
from agenttester.i18n import _

_THINKING = re.compile(r"\s*<think>(.*?)(?:</think>|\Z)", re.DOTALL)
_TEXT_FIELDS = ("content", "refusal", "reasoning_content", "reasoning")
_MOST_TOKENS = 10**10
# Reading on to the close lets the connection be used again, but some servers never close.
_CLOSE_SECONDS = 0.05


class Completion:
    """A whole response is read as a stream of one piece."""

    def __init__(self) -> None:
        self._whole: Any = None
        self._envelope: dict[str, Any] = {}
        self._message: dict[str, Any] = {"role": "assistant"}
        self._texts: dict[str, list[str]] = {name: [] for name in _TEXT_FIELDS}
        self._calls: dict[object, dict[str, Any]] = {}
        self._finish_reason: object = None
        self.has_choice = False

    def read_whole(self, data: Any) -> None:
        self._whole = data
        self._add(_mapping(data), "message")

    async def read_stream(self, events: AsyncIterator[ServerSentEvent]) -> None:
        try:
            async for event in events:
                if event.data.strip() == "[DONE]":
                    await _read_to_close(events)
                    return
                self._add_event(event)
                if self.failed:
                    return
        except httpx.TransportError:
            if not self._finish_reason:
                raise
        if not self._finish_reason:
            raise CallError(_broken_stream())

    @property
    def failed(self) -> bool:
        envelope = self._envelope
        return bool(envelope.get("error")) or "error" in (
            envelope.get("object"),
            self._finish_reason,
        )

    @property
    def text(self) -> str:
        content = self._joined("content")
        if thinking := _THINKING.match(content):
            content = content[thinking.end() :].lstrip()
        return content if content.strip() else self._joined("refusal")

    @property
    def reasoning(self) -> str:
        thinking = _THINKING.match(self._joined("content"))
        given = self._joined("reasoning_content") or self._joined("reasoning")
        return (given or (thinking[1] if thinking else "")).strip()

    @property
    def usage(self) -> Usage | None:
        usage = _mapping(self._envelope.get("usage"))
        return usage_of([usage.get("prompt_tokens")], usage.get("completion_tokens"))

    @property
    def data(self) -> Any:
        """The response as it is, or as it would have been without streaming."""
        if self._whole is not None:
            return self._whole
        texts = {name: self._joined(name) for name, pieces in self._texts.items() if pieces}
        message = {**self._message, "content": None, **texts}
        if self._calls:
            message["tool_calls"] = list(self._calls.values())
        choice = {"index": 0, "message": message, "finish_reason": self._finish_reason}
        return {**self._envelope, "object": "chat.completion", "choices": [choice]}

    def tool_calls(self, after_messages: int) -> tuple[Event, ...]:
        return tuple(
            Event(
                type=EventType.TOOL_CALL,
                name=call["function"]["name"],
                value=parsed_arguments(call["function"]["arguments"]),
                after_messages=after_messages,
            )
            for call in self._calls.values()
        )

    def as_history(self) -> list[dict[str, Any]]:
        if not self._calls:
            return [{"role": "assistant", "content": self.text}]
        calls = [
            {**call, "id": call["id"] or f"call_{number}"}
            for number, call in enumerate(self._calls.values())
        ]
        message = {"role": "assistant", "content": self.text or None, "tool_calls": calls}
        if reasoning := self._joined("reasoning_content"):  # DeepSeek wants it back with tools.
            message["reasoning_content"] = reasoning
        # Servers refuse a history with an unanswered tool call, and the tester runs no tools.
        answer = {"role": "tool", "content": "No result is available."}
        return [message, *({**answer, "tool_call_id": call["id"]} for call in calls)]

    def without_text(self) -> Reply:
        return Reply(messages=(), usage=self.usage, data=self.data)

    def check_ending(self, quote: server_failures.Quote) -> None:
        if self.failed:
            failure = server_failures.inside_success(self._envelope, quote)
            raise NoTextError(failure, self.without_text())
        if self._finish_reason == "content_filter":
            raise CallError(server_failures.blocked())
        if self._finish_reason == "length":
            raise CallError(server_failures.token_limit())

    def _add_event(self, event: ServerSentEvent) -> None:
        try:
            piece = json.loads(event.data, strict=False)
        except ValueError:
            piece = event.data
            if piece.lstrip().startswith("{") and not self._finish_reason:
                raise CallError(_broken_stream()) from None
        if event.event == "error":
            piece = {"error": _mapping(piece).get("error") or piece or True}
        self._add(_mapping(piece), "delta")

    def _add(self, piece: dict[str, Any], part: str) -> None:
        self._envelope |= {
            name: value for name, value in piece.items() if value or name not in self._envelope
        }
        choices = piece.get("choices")
        if not isinstance(choices, list) or not choices:
            return
        choice = _mapping(choices[0])
        change = _mapping(choice.get(part))
        self.has_choice |= part in choice
        self._finish_reason = choice.get("finish_reason") or self._finish_reason
        for name, value in change.items():
            if name in self._texts:
                if text := _text_of(value):
                    self._texts[name].append(text)
            elif name == "tool_calls" and isinstance(value, list):
                for position, call in enumerate(value):
                    self._add_call(_mapping(call), position if part == "message" else None)
            elif value is not None:
                self._message[name] = value

    def _add_call(self, piece: dict[str, Any], position: int | None) -> None:
        key: object = piece.get("index") if position is None else position
        if key is None:  # Some servers number nothing: a new id then begins a new call.
            key = piece.get("id") or next(reversed(self._calls), 0)
        call = self._calls.setdefault(
            key, {"id": "", "type": "function", "function": {"name": "", "arguments": ""}}
        )
        call["id"] = call["id"] or _text_of(piece.get("id"))
        function, given = call["function"], _mapping(piece.get("function"))
        if (name := _text_of(given.get("name"))) != function["name"]:  # Some repeat the name.
            function["name"] += name
        arguments = given.get("arguments") or ""
        function["arguments"] += arguments if isinstance(arguments, str) else json.dumps(arguments)

    def _joined(self, field: str) -> str:
        return "".join(self._texts[field])


def usage_of(inputs: list[Any], output: Any) -> Usage | None:
    if all(type(n) in (int, float) and 0 <= n < _MOST_TOKENS for n in (*inputs, output)):
        return Usage(input_tokens=int(sum(inputs)), output_tokens=int(output))
    return None


async def _read_to_close(events: AsyncIterator[ServerSentEvent]) -> None:
    with suppress(TimeoutError, httpx.TransportError):
        async with asyncio.timeout(_CLOSE_SECONDS):
            async for _event in events:
                pass


def _broken_stream() -> Failure:
    return Failure(
        cause=Cause.CUT_OFF,
        summary=_("The reply broke off part-way"),
        advice=_("The stream stopped before its end. Check the agent's log, or try it unstreamed."),
    )


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _text_of(content: Any) -> str:
    if isinstance(content, list):
        parts = (
            part.get("text") or part.get("refusal") if isinstance(part, dict) else part
            for part in content
        )
        return "".join(part for part in parts if isinstance(part, str))
    return content if isinstance(content, str) else ""


def parsed_arguments(text: str) -> Any:
    """Models do write invalid JSON; it is then kept as text."""
    try:
        return json.loads(text or "{}")
    except (ValueError, RecursionError):
        return text
