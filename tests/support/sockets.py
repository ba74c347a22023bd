"""Lets a handler of FakeAgent accept a WebSocket, with the protocol of the `websockets` library."""

import json
from contextlib import suppress

from websockets.frames import Opcode
from websockets.protocol import OPEN
from websockets.server import ServerProtocol

from tests.support.fake_agent import Response

HANG_UP = Response(drop=True)  # What the handler returns when it is done with the socket.


class Socket:
    """Iterating gives the texts that arrive, until the client closes."""

    def __init__(self, request, *greeting):
        self._connection, self._protocol = request.connection, ServerProtocol(max_size=None)
        lines = [f"GET {request.path} HTTP/1.1", *map(": ".join, request.headers.items()), "", ""]
        self._protocol.receive_data("\r\n".join(lines).encode())
        self._protocol.send_response(self._protocol.accept(*self._protocol.events_received()))
        self.send(*greeting)
        self._texts = self._read()

    def __iter__(self):
        return self._texts

    def send(self, *frames):
        for frame in frames:
            if self._protocol.state is OPEN:
                text = frame if isinstance(frame, str) else json.dumps(frame)
                self._protocol.send_text(text.encode())
        self._flush()

    def close(self, code=1000, reason=""):
        self._protocol.send_close(code, reason)
        self._flush()
        list(self)

    def _read(self):
        while data := self._connection.recv(65536):
            self._protocol.receive_data(data)
            self._flush()
            for frame in self._protocol.events_received():
                if frame.opcode is Opcode.CLOSE:
                    return
                if frame.opcode is Opcode.TEXT:
                    yield bytes(frame.data).decode()

    def _flush(self):
        with suppress(OSError):
            self._connection.sendall(b"".join(self._protocol.data_to_send()))
