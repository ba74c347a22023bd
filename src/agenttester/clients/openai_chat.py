"""The `openai` kind: OpenAI's chat completions, and the many servers that imitate them."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import aclosing
from typing import Any

from pydantic import Field

from agenttester.clients.channel import Channel, is_event_stream
from agenttester.clients.connector import Conversation, NoTextError
from agenttester.clients.openai_reply import Completion
from agenttester.clients.placeholders import fill_url, header_text
from agenttester.clients.reply_paths import describe_fields
from agenttester.clients.settings import EndpointSettings, Settings, endpoint_url
from agenttester.domain.agent import Agent
from agenttester.domain.case import ToolResult
from agenttester.domain.errors import RefusedError
from agenttester.domain.reply import Cause, EventType, Failure, Reply
from agenttester.domain.text import fold
from agenttester.i18n import N_, _

_ENDPOINT = "/chat/completions"
# Their newer models refuse `max_tokens`, which is the only name that many other servers know.
_OPENAI_ITSELF = re.compile(r"https://([\w.-]+\.)?(api\.openai|openai\.azure)\.com[:/]")


class CompletionSettings(EndpointSettings):
    """What agents and models of this kind share."""

    url: str = Field(
        default="",
        title=N_("Address"),
        description=N_("The base URL or the full address of the chat endpoint."),
        examples=["https://api.openai.com/v1"],
    )
    model: str = Field(default="", title=N_("Model"), examples=["gpt-4o-mini"])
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

    def check(self) -> None:
        self.check_url()
        self.require("model")
        self.require_at_least(temperature=0, max_tokens=1)

    async def post(
        self, channel: Channel, values: Mapping[str, str], fields: Mapping[str, Any]
    ) -> Completion:
        url = endpoint_url(self.url, _ENDPOINT)
        headers = {"accept": "text/event-stream, application/json"} if "stream" in fields else {}
        if key := header_text(values.get("secret:key", "")):
            headers["authorization"] = f"Bearer {key}"
        limit = "max_completion_tokens" if _OPENAI_ITSELF.match(url) else "max_tokens"
        own = {"model": self.model, "temperature": self.temperature, limit: self.max_tokens}
        given = {name: value for name, value in own.items() if value is not None}
        body = json.dumps({**given, **fields}, ensure_ascii=False)
        completion = channel.progress = Completion()
        async with channel.request("POST", fill_url(url, values), headers, body) as response:
            # Not every server streams when asked to, or only then.
            if streamed := is_event_stream(response):
                async with aclosing(channel.read_events(response)) as events:
                    await completion.read_stream(events)
            else:
                completion.read_whole(await channel.read_json(response))
            completion.check_ending(channel.quote)
            if not (streamed or completion.has_choice):
                advice = _("Check the address and the kind. An agent may need “Any HTTP API”.")
                failure = Failure(
                    cause=Cause.UNREADABLE,
                    summary=_("The response is not a chat completion"),
                    advice=f"{advice} {describe_fields(completion.data, channel.quote)}",
                )
                raise NoTextError(failure, completion.without_text())
        return completion


class OpenAISettings(CompletionSettings, Settings):
    passes_on_tool_calls = True

    stream: bool = Field(default=False, title=N_("Stream the reply"))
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
    tools: str = Field(
        default="",
        title=N_("Tool definitions"),
        description=N_("A JSON list of the tools on offer. A step can say what each gives back."),
        examples=['[{"name": "find_order", "parameters": {"type": "object"}}]'],
        json_schema_extra={"advanced": True, "multiline": True},
    )

    @property
    def shows(self) -> frozenset[EventType]:
        return frozenset({EventType.TOOL_CALL} if self.shows_tool_calls or self.tools else ())

    def check(self) -> None:
        super().check()
        self.tool_definitions()

    def tool_definitions(self) -> list[dict[str, Any]]:
        """A function on its own gets the wrapper that the API wants."""
        given = self.parsed_json("tools", self.tools or "[]")
        tools = []
        for number, tool in enumerate(given if isinstance(given, list) else [given], start=1):
            match tool:
                case {"function": {"name": str(name)}} if name:
                    tools.append({"type": "function", **tool})
                case {"name": str(name), **rest} if name:
                    rest.pop("type", None)
                    tools.append({"type": "function", "function": {"name": name, **rest}})
                case _:
                    raise RefusedError(
                        _("Tool {number} in “{field}” needs a “name”.").format(
                            number=number, field=self.title_of("tools")
                        )
                    )
        return tools

    def start(self, channel: Channel, agent: Agent, secrets: Mapping[str, str]) -> Conversation:
        return _Chat(self, channel, agent.instructions, secrets)


class _Chat(Conversation):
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
        self._pending: tuple[str, ...] = ()  # Their answers are the last entries of the history.
        self._history: list[dict[str, Any]] = []
        if instructions.strip():
            self._history.append({"role": "system", "content": instructions})

    @property
    def pending_tools(self) -> Sequence[str]:
        return self._pending

    async def send(self, text: str) -> Reply:
        self._values["message"] = text
        return await self._continue([*self._history, {"role": "user", "content": text}])

    async def send_tool_results(self, results: Sequence[ToolResult]) -> Reply:
        """Results of one name answer its calls in order, and the last of them any further ones."""
        messages = self._history.copy()
        names = [fold(name) for name in self._pending]
        for position, name in enumerate(names):
            if given := [result.result for result in results if fold(result.name) == name]:
                turn = min(names[:position].count(name), len(given) - 1)
                entry = position - len(names)
                messages[entry] = messages[entry] | {"content": given[turn]}
        return await self._continue(messages)

    async def _continue(self, messages: list[dict[str, Any]]) -> Reply:
        completion = await self._settings.post(self._channel, self._values, self._fields(messages))
        said = (completion.text,) if completion.text.strip() else ()
        calls = completion.tool_calls(after_messages=len(said))
        if said or calls:
            self._history = [*messages, *completion.as_history()]
            self._pending = tuple(call.name for call in calls)
        return Reply(
            messages=said,
            events=calls,
            observed=self._settings.shows | {call.type for call in calls},
            reasoning=completion.reasoning,
            usage=completion.usage,
            data=completion.data,
        )

    def _fields(self, messages: list[dict[str, Any]]) -> dict[str, Any]:
        settings = self._settings
        fields: dict[str, Any] = {"messages": messages}
        if settings.stream:
            fields["stream"] = True
            if settings.stream_options:
                fields["stream_options"] = {"include_usage": True}
        if tools := settings.tool_definitions():
            fields["tools"] = tools
        if settings.user:
            fields["user"] = self._channel.conversation_id
        return fields
