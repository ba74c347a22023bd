"""A model behind Anthropic's Messages API."""

import json
from collections.abc import Mapping
from typing import Any

from pydantic import Field

from agenttester.clients import server_failures
from agenttester.clients.channel import Channel
from agenttester.clients.model_settings import ModelSettings, Prompt
from agenttester.clients.openai_reply import usage_of
from agenttester.clients.placeholders import fill_url, header_text
from agenttester.clients.reply_paths import describe_fields
from agenttester.clients.settings import endpoint_url
from agenttester.domain.reply import CallError, Cause, Failure, Reply
from agenttester.i18n import N_, _

_USUAL_MAX_TOKENS = 4096  # The API has no default of its own.
_CACHE_COUNTS = ("cache_creation_input_tokens", "cache_read_input_tokens")


class AnthropicSettings(ModelSettings):
    url: str = Field(
        default="",
        title=N_("Address"),
        description=N_("The base URL or the full address of the chat endpoint."),
        examples=["https://api.anthropic.com"],
    )
    model: str = Field(default="", title=N_("Model"), examples=["claude-haiku-4-5"])
    temperature: float | None = Field(
        default=None,
        title=N_("Temperature"),
        description=N_("Leave it empty to use the server's own setting."),
        json_schema_extra={"advanced": True},
    )
    max_tokens: int | None = Field(
        default=_USUAL_MAX_TOKENS, title=N_("Maximum tokens"), json_schema_extra={"advanced": True}
    )
    # The later version refuses any temperature.
    version: str = Field(
        default="2023-06-01", title=N_("API version"), json_schema_extra={"advanced": True}
    )

    def check(self) -> None:
        self.check_url()
        self.require("model", "version")
        self.require_at_least(temperature=0, max_tokens=1)

    async def complete(self, channel: Channel, values: Mapping[str, str], prompt: Prompt) -> Reply:
        headers = {"anthropic-version": header_text(self.version)}
        if key := header_text(values.get("secret:key", "")):
            headers["x-api-key"] = key
        fields: dict[str, Any] = {
            "model": self.model,
            "max_tokens": self.max_tokens or _USUAL_MAX_TOKENS,
            "system": prompt.system,
            "messages": [{"role": "user", "content": prompt.user}],
        }
        if self.temperature is not None:
            fields["temperature"] = self.temperature
        url = fill_url(endpoint_url(self.url, "/messages", version="/v1"), values)
        body = json.dumps(fields, ensure_ascii=False)
        async with channel.request("POST", url, headers, body) as response:
            data = await channel.read_json(response)
        reply = channel.progress = _reply(data, channel.quote)
        if data.get("stop_reason") in ("max_tokens", "model_context_window_exceeded"):
            raise CallError(server_failures.token_limit())
        if data.get("stop_reason") == "refusal":
            raise CallError(server_failures.blocked())
        return reply


def _reply(data: Any, quote: server_failures.Quote) -> Reply:
    match data:
        case {"type": "error"}:
            raise CallError(server_failures.inside_success(data, quote))
        case {"content": list(blocks)}:
            text, thinking = (
                "".join(block[kind] for block in blocks if block["type"] == kind)
                for kind in ("text", "thinking")
            )
            usage = data.get("usage") or {}
            inputs = [usage.get("input_tokens"), *(usage.get(name) or 0 for name in _CACHE_COUNTS)]
            return Reply(
                messages=(text,) if text.strip() else (),
                reasoning=thinking,
                usage=usage_of(inputs, usage.get("output_tokens")),
                data=data,
            )
    advice = _("Check the model's address and kind.")
    raise CallError(
        Failure(
            cause=Cause.UNREADABLE,
            summary=_("The response is not in Anthropic's format"),
            advice=f"{advice} {describe_fields(data, quote)}",
        )
    )
