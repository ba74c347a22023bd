"""One conversation with an `http` agent."""

import json
from dataclasses import replace
from typing import Any

import httpx

from agenttester.clients.agents.generic.errors import failure_in, is_deferred, no_answer
from agenttester.clients.agents.generic.field_names import UUID, is_ui_chat
from agenttester.clients.agents.generic.fields import HttpFields
from agenttester.clients.agents.generic.reply_paths import ReplyReader
from agenttester.clients.agents.generic.requests import (
    CONTENT_TYPES,
    encoded_form,
    filled_address,
    filled_fields,
    filled_headers,
    filled_json,
    new_id,
    with_fresh_values,
)
from agenttester.clients.agents.generic.responses import Received, end_of, receive
from agenttester.clients.agents.generic.stream_text import with_secrets_whole
from agenttester.clients.connector import Conversation, NoTextError
from agenttester.clients.failures import describe_fields
from agenttester.clients.http.channel import HttpChannel
from agenttester.clients.placeholders import (
    Values,
    fill_header,
    json_without,
    url_without_conversation,
)
from agenttester.clients.reply_parts import usage_of
from agenttester.domain.agents.reply import CallError, Cause, Failure, Reply
from agenttester.domain.json_paths import find
from agenttester.domain.variables import fill
from agenttester.i18n import _


class HttpChat(Conversation):
    def __init__(self, settings: HttpFields, channel: HttpChannel) -> None:
        self._settings = settings
        self._channel = channel
        self._awaits_id = bool(settings.conversation or settings.open_conversation)
        self._own_id = new_id(
            "" if self._awaits_id else settings.id_format, channel.conversation_id
        )
        self._values = {**channel.secrets, "conversation": self._own_id}
        self._own_uuid = new_id("uuid", "")
        self._lost_id: Failure | None = None
        self._history: list[Any] = []
        # The cache holds a reference, so that it outlives this conversation.
        self._way = channel.cache["stream_way"] = settings.stream_format(channel.run_id)
        self._reader = ReplyReader(settings, channel.quote, self._way)

    async def open(self) -> Reply | None:
        if not self._settings.open_url:
            return None
        received = await self.opening_response()
        settings = self._settings
        if failure := failure_in(received, "", self._channel.quote):
            raise CallError(failure)
        if settings.open_token:
            self._values["token"] = self._opened_with("open_token", received.data)
            self._channel.keep_secret(self._values["token"])
        if settings.open_conversation:
            self._values["conversation"] = self._opened_with("open_conversation", received.data)
            self._awaits_id = False
        if not settings.greeting:
            return None
        try:
            return self._reader.read(received, settings.greeting)
        except NoTextError:  # A greeting is never graded, so a missing one costs no case.
            return None

    async def send(self, text: str) -> Reply:
        if self._lost_id:  # The message would begin another conversation.
            raise CallError(self._lost_id)
        settings = self._settings
        values = {**self._values, "message": text}
        received = await self._ask(settings.method, settings.url, settings.body, values)
        received = replace(received, asked=settings.asked(text))
        failure = failure_in(received, settings.stream_end or self._way.end, self._channel.quote)
        if not failure and is_deferred(self._channel.status, received):
            failure = no_answer(own_message=False)
        if settings.conversation:
            self._take_id(received.data)
        try:
            reply = self.reply_in(received)
        except NoTextError as error:
            reply, failure = error.rest, failure or error.failure
        if received.streamed:
            reply = replace(reply, data=with_secrets_whole(reply.data, self._channel.cleaner.text))
        if failure and failure.cause is Cause.CUT_OFF:
            raise CallError(failure)
        if failure:  # The user may have named this very error as the sign of an aborted flow.
            raise NoTextError(failure, reply)
        if received.streamed and not (settings.stream_end or self._way.end):
            self._way.end = end_of(received.data[-1])
        if settings.history:
            turn = filled_json(settings.history, values | {"reply": reply.text})
            self._history += json.loads(turn)
        return reply

    async def opening_response(self) -> Received:
        settings = self._settings
        return await self._ask(
            settings.open_method,
            settings.open_url,
            settings.open_body,
            self._values,
            # A response from which nothing is read may be a web page that sets a cookie.
            read=bool(settings.open_token or settings.open_conversation or settings.greeting),
        )

    async def received_from(self, response: httpx.Response) -> Received:
        settings = self._settings
        plain_text = "$" in (settings.reply, settings.greeting)
        return await receive(
            self._channel, response, self._reader.text_so_far, plain_text=plain_text
        )

    def reply_in(self, received: Received) -> Reply:
        settings, data = self._settings, received.data
        reveals = {
            name: value
            for name in ("model", "version")
            if (value := last_value(getattr(settings, name), data))
        }
        used = [last_value(path, data) for path in (settings.input_tokens, settings.output_tokens)]
        usage = usage_of([int(used[0])], int(used[1])) if all(map(str.isdecimal, used)) else None
        return replace(self._reader.read(received), reveals=reveals, usage=usage)

    async def _ask(
        self, method: str, url: str, template: str, values: Values, *, read: bool = True
    ) -> Received:
        settings, channel = self._settings, self._channel
        omits_id = self._awaits_id and not settings.first_id
        left_out = {"conversation"} if self._awaits_id else set()
        if "token" not in values:
            left_out.add("token")
        headers = filled_headers(settings.headers, values, left_out)
        if values.get("secret:key", "").strip() and "secret:key" not in settings.placeholders:
            headers.setdefault("authorization", fill_header("Bearer {{secret:key}}", values))
        body, content_type = self._body(template, values)
        if body and (settings.body_format == "multipart" or "content-type" not in headers):
            headers["content-type"] = content_type
        if omits_id:
            url = url_without_conversation(url)
        address = filled_address(url, {**values, "conversation": ""} if self._awaits_id else values)
        async with channel.request(method, address, headers, body) as response:
            if read:
                return await self.received_from(response)
            await channel.read_text(response)
            return Received(None)

    def _body(self, template: str, values: Values) -> tuple[str, str]:
        settings, unknown = self._settings, values["conversation"] if self._awaits_id else ""
        content_type = CONTENT_TYPES[settings.body_format]
        if not template:
            return "", content_type
        if settings.body_format == "text":
            return fill(with_fresh_values(template), values), content_type
        if settings.body_format == "json":
            body = filled_json(template, values, self._history)
            if unknown and settings.first_id:
                body = body.replace(f'"{unknown}"', "null" if settings.first_id == "null" else '""')
            if unknown:
                body = json_without(body, unknown)
            if '"id"' in template:
                body = self._in_own_chat(body, template)
            if settings.extra_fields and isinstance(data := json.loads(body), dict):
                body = json.dumps(settings.with_extras(data, values), ensure_ascii=False)
            return body, content_type
        fields = filled_fields(template, values, self._history)
        if unknown:
            kept = (pair for pair in fields if settings.first_id or pair[1] != unknown)
            fields = [(name, value.replace(unknown, "")) for name, value in kept]
        fields += [
            (name, value if isinstance(value, str) else json.dumps(value))
            for name, value in settings.with_extras({}, values).items()
            if name not in dict(fields)
        ]
        return encoded_form(fields, settings.body_format)

    def _in_own_chat(self, body: str, template: str) -> str:
        """Replace a chat id that is fixed in the template, or all cases would share one chat."""
        if not is_ui_chat(data := json.loads(body)) or json.dumps(data["id"]) not in template:
            return body
        own = self._own_uuid if UUID.fullmatch(data["id"]) else self._own_id
        return json.dumps(data | {"id": own}, ensure_ascii=False) if data["id"] else body

    def _take_id(self, data: Any) -> None:
        """Read the conversation's id from a response. Some servers issue a new one each time."""
        path = self._settings.conversation
        if ids := _values_at(path, data):
            self._values["conversation"], self._awaits_id = ids[0], False
        elif self._awaits_id:
            advice = _("Set “Conversation id path” to the field that holds it.")
            self._lost_id = Failure(
                cause=Cause.UNREADABLE,
                summary=_("The first response had no conversation id at {path}").format(path=path),
                advice=f"{advice} {describe_fields(data, self._channel.quote)}",
            )

    def _opened_with(self, setting: str, data: Any) -> str:
        path = getattr(self._settings, setting)
        if found := _values_at(path, data):
            return found[0]
        advice = _("Set “{field}” to the field that holds it.")
        advice = advice.format(field=self._settings.title_of(setting))
        raise CallError(
            Failure(
                cause=Cause.UNREADABLE,
                summary=_("The opening response has nothing at {path}").format(path=path),
                advice=f"{advice} {describe_fields(data, self._channel.quote)}",
            )
        )


def _values_at(path: str, data: Any) -> list[str]:
    return [str(value) for value in find(path, data) if type(value) in (str, int) and value != ""]


def last_value(path: str, data: Any) -> str:
    return "".join(_values_at(path, data)[-1:]) if path else ""
