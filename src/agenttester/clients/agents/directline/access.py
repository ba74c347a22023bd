"""Starts a Direct Line conversation, with the channel's secret or through a token endpoint."""

import math
import re
import time
from typing import Any
from urllib.parse import quote, unquote

import httpx

from agenttester.clients.http import server_failures
from agenttester.clients.http.auth import bearer
from agenttester.clients.http.channel import HttpChannel
from agenttester.clients.reply_parts import as_dict, as_str, dict_at
from agenttester.domain.agents.reply import CallError, Cause, Failure
from agenttester.i18n import _

_API = "/v3/directline"
_USUAL_TOKEN_SECONDS = 1800


class Access:
    def __init__(self, channel: HttpChannel, url: str, service_url: str) -> None:
        self._channel, self._url, self._service = channel, url, service_url
        self._refresh_at = math.inf  # A secret does not expire.
        self.headers = channel.headers()
        self.conversation = self.stream_url = ""

    async def start_conversation(self) -> str:
        """Start the conversation, and return the URL of its activities."""
        if httpx.URL(self._url).path.rstrip("/").lower().endswith("token"):
            self._take_token(
                await self._channel.fetch_json("GET", self._url, self._channel.headers())
            )
            self._service = self._service or await self._regional_service()
        else:
            self._service = self._url
        started = await self._channel.fetch_json("POST", self._api("/conversations"), self.headers)
        self.stream_url = as_str(as_dict(started).get("streamUrl"))
        stream_tokens = map(unquote, re.findall(r"[?&]t=([^&#]+)", self.stream_url))
        for secret in filter(None, (as_str(as_dict(started).get("token")), *stream_tokens)):
            self._channel.keep_secret(secret)
        if self.stream_url:
            self._channel.redactor.add(self.stream_url)
        self.conversation = self._text_in(started, "conversationId")
        return self._api(f"/conversations/{quote(self.conversation, safe='')}/activities")

    async def keep_fresh(self) -> None:
        if time.monotonic() >= self._refresh_at:
            url = self._api("/tokens/refresh")
            self._take_token(await self._channel.fetch_json("POST", url, self.headers))

    def _take_token(self, data: Any) -> None:
        self._channel.keep_secret(token := self._text_in(data, "token"))
        self.headers = bearer(token)
        seconds = data.get("expires_in")
        lasts = seconds if isinstance(seconds, int) else _USUAL_TOKEN_SECONDS
        self._refresh_at = time.monotonic() + lasts / 2

    async def _regional_service(self) -> str:
        """Look up Direct Line's regional URL, since a Copilot Studio token works only there."""
        cache, url = self._channel.cache, httpx.URL(self._url)
        if "directline_service" not in cache:
            version = {"api-version": url.params.get("api-version", "2022-03-01-preview")}
            url = url.copy_with(path="/powervirtualagents/regionalchannelsettings", params=version)
            try:
                found = await self._channel.fetch_json("GET", str(url), {})
                cache["directline_service"] = self._text_in(
                    dict_at(found, "channelUrlsById"), "directline"
                )
            except CallError as error:
                if error.failure.cause in (Cause.RATE_LIMIT, Cause.SERVER):
                    raise
                raise CallError(_unknown_service()) from None
        return str(cache["directline_service"])

    def _api(self, path: str) -> str:
        url = httpx.URL(self._service)
        base = re.sub(r"/(conversations|tokens)(/.*)?$", "", url.path).rstrip("/")
        base = base if base.endswith("/directline") else base + _API
        return str(url.copy_with(path=base + path))

    def _text_in(self, data: Any, name: str) -> str:
        if isinstance(text := as_dict(data).get(name), str) and text:
            return text
        if as_dict(data).get("error"):
            raise CallError(server_failures.reported_in_body(data, self._channel.quote))
        raise CallError(
            Failure(
                cause=Cause.UNREADABLE,
                summary=_("The response has nothing at {path}").format(path=name),
                advice=_("Check that the address is that of Direct Line or of a token endpoint."),
            )
        )


def _unknown_service() -> Failure:
    return Failure(
        cause=Cause.NOT_FOUND,
        summary=_("The token endpoint does not say where Direct Line is"),
        advice=_(
            "Fill in “Direct Line address”. For most bots it is https://directline.botframework.com"
        ),
    )
