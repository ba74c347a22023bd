"""The `openai` kind: OpenAI's chat completions, and the many servers that imitate them."""

import json
import re
from collections.abc import Mapping
from contextlib import aclosing
from typing import Any

from pydantic import Field

from agenttester.clients.channel import Channel, is_event_stream
from agenttester.clients.connector import Conversation
from agenttester.clients.openai_reply import Completion
from agenttester.clients.placeholders import fill_url, header_text
from agenttester.clients.reply_paths import describe_fields
from agenttester.clients.settings import Settings
from agenttester.domain.agent import Agent
from agenttester.domain.errors import RefusedError
from agenttester.domain.reply import CallError, Cause, EventType, Failure, Reply
from agenttester.i18n import N_, _

_ENDPOINT = "/chat/completions"
# Their newer models refuse `max_tokens`, which is the only name that many other servers know.
_OPENAI_ITSELF = re.compile(r"https://([\w.-]+\.)?(api\.openai|openai\.azure)\.com[:/]")


class OpenAISettings(Settings):
    url: str = Field(
        default="",
        title=N_("Address"),
        description=N_("The base URL or the full address of the chat endpoint."),
        examples=["https://api.openai.com/v1"],
    )
    model: str = Field(default="", title=N_("Model"), examples=["gpt-4o-mini"])
    stream: bool = Field(default=False, title=N_("Stream the reply"))
    temperature: float | None = Field(
        default=None,
        title=N_("Temperature"),
        description=N_("Leave it empty to use the server's own setting."),
        json_schema_extra={"advanced": True},
    )
    max_tokens: int | None = Field(
        default=None,
        title=N_("Maximum tokens"),
        description=N_("Leave it empty to use the server's own setting."),
        json_schema_extra={"advanced": True},
    )
    user: bool = Field(
        default=True,
        title=N_("Mark messages as tests"),
        description=N_("Turn this off if the server rejects the field “user”."),
        json_schema_extra={"advanced": True},
    )
    stream_options: bool = Field(
        default=True,
        title=N_("Ask for token counts when streaming"),
        description=N_("Turn this off if the server rejects the field “stream_options”."),
        json_schema_extra={"advanced": True},
    )
    shows_tool_calls: bool = Field(
        default=False,
        title=N_("The agent shows its tool calls"),
        description=N_("A reply without tool calls then proves that no tool was called."),
        json_schema_extra={"advanced": True},
    )

    def check(self) -> None:
        self.check_url()
        self.require("model")
        for field, least in (("temperature", 0), ("max_tokens", 1)):
            if (value := getattr(self, field)) is not None and value < least:
                raise RefusedError(
                    _("“{field}” must be at least {least}, or empty.").format(
                        field=self.title_of(field), least=least
                    )
                )

    def start(self, channel: Channel, agent: Agent, secrets: Mapping[str, str]) -> Conversation:
        return _Chat(self, channel, agent.instructions, secrets)


class _Chat:
    def __init__(
        self,
        settings: OpenAISettings,
        channel: Channel,
        instructions: str,
        secrets: Mapping[str, str],
    ) -> None:
        self._settings = settings
        self._channel = channel
        self._values = {**secrets, "conversation": channel.conversation_id}
        self._url = _endpoint(settings.url)
        self._headers = {"accept": "text/event-stream, application/json"} if settings.stream else {}
        if key := header_text(secrets.get("secret:key", "")):
            self._headers["authorization"] = f"Bearer {key}"
        self._history: list[dict[str, Any]] = []
        if instructions.strip():
            self._history.append({"role": "system", "content": instructions})

    async def send(self, text: str) -> Reply:
        messages = [*self._history, {"role": "user", "content": text}]
        url = fill_url(self._url, {**self._values, "message": text})
        completion = await self._complete(url, self._body(messages))
        said = (completion.text,) if completion.text.strip() else ()
        calls = completion.tool_calls(after_messages=len(said))
        if said or calls:
            self._history = [*messages, *completion.as_history()]
        visible = calls or self._settings.shows_tool_calls
        return Reply(
            messages=said,
            events=calls,
            observed=frozenset({EventType.TOOL_CALL} if visible else ()),
            reasoning=completion.reasoning,
            usage=completion.usage,
            data=completion.data,
        )

    async def _complete(self, url: str, body: str) -> Completion:
        channel = self._channel
        completion = channel.progress = Completion()
        async with channel.request("POST", url, self._headers, body) as response:
            # Not every server streams when asked to, or only then.
            if streamed := is_event_stream(response):
                async with aclosing(channel.read_events(response)) as events:
                    await completion.read_stream(events)
            else:
                completion.read_whole(await channel.read_json(response))
            completion.check_ending(channel.quote)
            if not (streamed or completion.has_choice):
                advice = _("Check the address, or connect the agent as “Any HTTP API”.")
                raise CallError(
                    Failure(
                        cause=Cause.UNREADABLE,
                        summary=_("The response is not a chat completion"),
                        advice=f"{advice} {describe_fields(completion.data, channel.quote)}",
                    )
                )
        return completion

    def _body(self, messages: list[dict[str, Any]]) -> str:
        settings = self._settings
        body: dict[str, Any] = {"model": settings.model, "messages": messages}
        if settings.stream:
            body["stream"] = True
            if settings.stream_options:
                body["stream_options"] = {"include_usage": True}
        if settings.temperature is not None:
            body["temperature"] = settings.temperature
        if settings.max_tokens is not None:
            name = "max_completion_tokens" if _OPENAI_ITSELF.match(self._url) else "max_tokens"
            body[name] = settings.max_tokens
        if settings.user:
            body["user"] = self._channel.conversation_id
        return json.dumps(body, ensure_ascii=False)


def _endpoint(url: str) -> str:
    base, mark, query = url.partition("#")[0].partition("?")
    return base.rstrip("/").removesuffix(_ENDPOINT) + _ENDPOINT + mark + query
