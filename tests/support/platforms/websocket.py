"""A bot behind a WebSocket, plain or with Socket.IO, that knows a chat by its connection."""

import json
import re
from dataclasses import replace
from typing import ClassVar

from tests.support.platforms import ERROR_WORDS, Platform, halves, recital
from tests.support.sockets import HANG_UP, Socket

FIELDS = '{"text": "{{message}}", "chat": "{{conversation}}"}'


class Fake(Platform):
    """Each message is listed among the server's requests, with the headers of its handshake."""

    variants: ClassVar = {
        "plain": {"body": FIELDS, "stream_end": "done"},
        "Socket.IO": {"body": f'["ask", {FIELDS}]', "socketio": True, "stream_end": "done"},
    }

    def __init__(self):
        super().__init__()
        self.limited, self.said = False, {}

    def agent(self, server, settings=None, **fields):
        self.requests = server.requests
        return super().agent(server, settings, **fields)

    def settings(self, url):
        return {"url": url.replace("http", "ws"), "quiet_seconds": 0.01}

    def __call__(self, request):
        if not self.has_key(request):
            return self.wrong_key(request)
        if self.limited:
            self.limited = False
            return self.rate_limited(request)
        socket, socketio = Socket(request), "EIO=4" in request.path
        if socketio:
            socket.send('0{"sid": "a", "pingInterval": 25000}')
            assert next(iter(socket)) == "40"
            socket.send('40{"sid": "b"}')
        for text in socket:
            data = json.loads(re.sub(r"^\d+", "", text))
            message = replace(request, method="FRAME", json=data[1] if socketio else data)
            self.requests.append(message)
            if not isinstance(frames := (self.fault or self.answer)(message), list):
                break
            socket.send(*(f"42{json.dumps([f['type'], f])}" if socketio else f for f in frames))
            if self.fault:
                socket.close()
        return HANG_UP

    def answer(self, request):
        (said := self.said.setdefault(request.connection, [])).append(request.json["text"])
        pieces = [{"type": "token", "text": half} for half in halves(recital(said))]
        return [*pieces, {"type": "done"}]

    def is_message(self, request):
        return request.method == "FRAME"

    def limit_once(self):
        self.limited = True  # A WebSocket meets the limit in its handshake.

    def cut(self, request):
        return self.answer(request)[:1]

    def error_inside_success(self, request):
        return [{"type": "error", "message": ERROR_WORDS}]

    def marker(self, request):
        return request.json["chat"]
