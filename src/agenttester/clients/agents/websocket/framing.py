"""Packs and unpacks the frames of a plain WebSocket or of Socket.IO, and answers heartbeats."""

import asyncio
import json
import re
from typing import Any

import httpx

from agenttester.clients.agents.websocket.fields import SocketFields
from agenttester.clients.agents.websocket.frames import KIND_FIELDS, is_marked
from agenttester.clients.http import server_failures
from agenttester.clients.reply_parts import as_dict
from agenttester.clients.websocket.inbox import dropped
from agenttester.clients.websocket.transport import SocketChannel
from agenttester.domain.agents.reply import CallError, Cause, Failure
from agenttester.domain.variables import fill
from agenttester.i18n import _

_PONGS = {"ping": "pong", "PING": "PONG", "Ping": "Pong", "__ping__": "__pong__"}
_HEARTBEATS = ("heartbeat", "keepalive", "keep-alive", "keep_alive")
# Engine.IO's "message", then Socket.IO's type, namespace, acknowledgement's id and data.
_PACKET = re.compile(r"4(\d)(?:\d+-)?(?:(/[^,]*),?)?\d*(.*)", re.DOTALL)


def is_json(template: str) -> bool:
    return bool(re.match(r'\{\s*["\'\w]|\[\s*["\'{\[\d]', template))


class PlainFraming:
    def __init__(self, settings: SocketFields, channel: SocketChannel) -> None:
        self._settings, self._channel = settings, channel

    def address(self, given: str) -> str:
        return given

    async def join(self, auth: dict[str, Any]) -> None:
        """Do what the protocol needs before the first frame."""

    def stop(self) -> None:
        """End what `join` has started."""

    def packed(self, frame: str) -> str:
        return frame

    async def unpack(self, text: str) -> list[Any]:
        try:  # A text such as "42" or "[1]" stays text.
            data = json.loads(text, strict=False) if re.match(r"\s*\[?\s*\{", text) else text
        except ValueError:
            if text.lstrip().startswith('{"') and self._settings.stream_text != "pieces":
                raise CallError(server_failures.not_json(text)) from None
            data = text
        return await self._without_heartbeats(data if isinstance(data, list) else [data])

    async def _without_heartbeats(self, frames: list[Any]) -> list[Any]:
        kept = []
        for frame in frames:
            if (answer := self._answer_to(frame)) is None:
                kept.append(frame)
            elif answer:
                await self._channel.send_unrecorded(self.packed(answer))
        return [frame for frame in kept if frame != ""]

    def _answer_to(self, frame: Any) -> str | None:
        """Return the answer to a heartbeat, "" if it needs none, or None for any other frame."""
        settings = self._settings
        if settings.heartbeat:
            answer = fill(settings.heartbeat_answer, self._channel.values)
            return answer if is_marked(frame, settings.heartbeat, settings) else None
        if isinstance(frame, str):
            return "" if frame.lower() in _HEARTBEATS else _PONGS.get(frame)
        for field in KIND_FIELDS:
            if pong := _PONGS.get(kind := str(as_dict(frame).get(field))):
                return json.dumps([pong] if settings.uses_socketio else frame | {field: pong})
            if kind.lower() in _HEARTBEATS:
                return ""
        return None


class SocketIOFraming(PlainFraming):
    """Speaks Socket.IO 3 and later, or 2 if the address says `EIO=3`.

    An event becomes the frame `{"event": NAME, "data": ...}`, as in a stream of the `http` kind.
    """

    def __init__(self, settings: SocketFields, channel: SocketChannel) -> None:
        super().__init__(settings, channel)
        self._namespace = "/" + settings.namespace.strip("/")
        self._prefix = "" if self._namespace == "/" else f"{self._namespace},"
        self._is_old = "EIO=3" in settings.url
        self._pinging: asyncio.Task[None] | None = None
        self._sent = 0

    def address(self, given: str) -> str:
        url = httpx.URL(given)
        path = url.raw_path.decode().partition("?")[0].rstrip("/") or "/socket.io"
        # A copied address names the session of the browser that it was copied from.
        params = url.params.remove("sid").set("transport", "websocket")
        params = params.set("EIO", "3" if self._is_old else "4")
        return str(url.copy_with(raw_path=f"{path}/?{params}".encode()))

    async def join(self, auth: dict[str, Any]) -> None:
        greeting = await self._next("engine.open")
        if self._is_old:  # The client pings, and the main namespace needs no joining.
            self._pinging = asyncio.create_task(self._ping(greeting["pingInterval"] / 1000))
        if self._prefix or not self._is_old:
            data = json.dumps(auth, ensure_ascii=False) if auth and not self._is_old else ""
            await self._channel.send(f"40{self._prefix}{data}")
        await self._next("engine.joined")

    def stop(self) -> None:
        if self._pinging:
            self._pinging.cancel()

    def packed(self, frame: str) -> str:
        self._sent += 1  # It asks for an acknowledgement, in which some servers put their answer.
        return f"42{self._prefix}{self._sent}{frame}"

    async def unpack(self, text: str) -> list[Any]:
        if text.startswith("0{"):
            return [{"engine.open": json.loads(text[1:])}]
        if text == "2":
            await self._channel.send_unrecorded("3")
        packet = _PACKET.fullmatch(text)
        if not packet or (packet[2] or "/") != self._namespace:
            return []
        match packet[1], json.loads(packet[3] or "null", strict=False):
            case "0", _:
                return [{"engine.joined": {}}]
            case "1", _:
                raise CallError(dropped())
            case "4", refusal:
                raise CallError(_refused(self._channel.quote(server_failures.message_in(refusal))))
            case "2" | "5", [str(event), *values]:
                data = values[0] if len(values) == 1 else values or None
                return await self._without_heartbeats([{"event": event, "data": data}])
            case "3", [*_, data] if data:
                return [{"event": "callback", "data": data}]
        return []

    async def _next(self, name: str) -> Any:
        """Take the protocol's own frame. Events that the server sends before it are kept."""
        inbox = self._channel.inbox
        events: list[Any] = []
        while True:
            await inbox.wait(None)
            if not inbox.frames and inbox.failure:
                raise CallError(inbox.failure)
            if name in (frame := inbox.frames.popleft()):
                inbox.frames.extendleft(reversed(events))
                return frame[name]
            events.append(frame)

    async def _ping(self, seconds: float) -> None:
        while not self._channel.inbox.failure:
            await asyncio.sleep(max(seconds, 0.1))
            await self._channel.send_unrecorded("2")


def _refused(words: str) -> Failure:
    advice = _("Check the key, “Socket.IO: auth” and “Socket.IO: namespace”.")
    return Failure(
        cause=Cause.KEY,
        summary=_("The Socket.IO server refused the connection"),
        advice=server_failures.with_server_words(advice, words),
    )
