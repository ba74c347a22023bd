"""A real HTTP server on loopback that plays an agent, or any fault of one.

    with FakeAgent(lambda request: f"You said {request.message}") as server:
        ...  # Talk to server.url, then look at server.requests.

Each connection has its own thread, so a handler may block. To hang until the test ends, it calls
`server.closing.wait()`.
"""

import json
import socket
import sys
import threading
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

USAGE = {"prompt_tokens": 10, "completion_tokens": 5}


@dataclass(frozen=True)
class Request:
    method: str
    path: str  # With the query string.
    headers: Message  # Looked up in any letter case.
    body: bytes
    json: Any  # None unless the body is JSON.
    connection: socket.socket  # For faults below HTTP.

    @property
    def message(self):
        """The last thing that the user said."""
        body = self.json if isinstance(self.json, dict) else {}
        said = [turn["content"] for turn in body.get("messages", []) if turn["role"] == "user"]
        return said[-1] if said else body.get("message", "")


@dataclass(frozen=True)
class Response:
    status: int = 200
    body: Any = b""  # Bytes and text go as they are, anything else as JSON.
    headers: dict[str, str] = field(default_factory=dict)
    chunks: Iterable[str | bytes] | None = None  # A stream; a generator can pause in between.
    drop: bool = False  # Hang up after the chunks, half-way through the body, or with no answer.


def completion(text, finish_reason="stop", **message):
    """The body of a plain OpenAI response."""
    message = {"role": "assistant", "content": text, **message}
    return {
        "choices": [{"index": 0, "message": message, "finish_reason": finish_reason}],
        "usage": USAGE,
    }


def event(data):
    return f"data: {data if isinstance(data, str) else json.dumps(data, ensure_ascii=False)}\n\n"


def delta(text=None, finish_reason=None, **fields):
    """One event of an OpenAI stream."""
    change = {"content": text, **fields}
    return event({"choices": [{"index": 0, "delta": change, "finish_reason": finish_reason}]})


def echo(request):
    return request.message


def _in_shape(request, text):
    if not request.path.partition("?")[0].endswith("/chat/completions"):
        return Response(body={"reply": text})
    if not request.json.get("stream"):
        return Response(body=completion(text))
    middle = len(text) // 2
    ending = [delta(None, "stop"), event({"choices": [], "usage": USAGE}), event("[DONE]")]
    return Response(chunks=[delta(text[:middle]), delta(text[middle:]), *ending])


def _as_bytes(body):
    if isinstance(body, bytes):
        return body
    return (body if isinstance(body, str) else json.dumps(body)).encode()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def answer(self):
        length = int(self.headers.get("Content-Length", 0))
        body = self.rfile.read(length)
        if len(body) < length:
            raise ConnectionResetError  # The client went away before its message had arrived.
        try:
            parsed = json.loads(body)
        except ValueError:
            parsed = None
        request = Request(self.command, self.path, self.headers, body, parsed, self.connection)
        self.server.agent.requests.append(request)
        answer = self.server.agent.handler(request)
        self.write(_in_shape(request, answer) if isinstance(answer, str) else answer)

    do_GET = do_POST = do_PUT = do_PATCH = answer

    def write(self, response):
        self.close_connection |= response.drop
        body = _as_bytes(response.body)
        if response.chunks is not None:
            self.write_head(response, "text/event-stream", {"Transfer-Encoding": "chunked"})
            for chunk in filter(None, map(_as_bytes, response.chunks)):
                self.wfile.write(b"%x\r\n%b\r\n" % (len(chunk), chunk))
            if not response.drop:
                self.wfile.write(b"0\r\n\r\n")
        elif body or not response.drop:
            self.write_head(response, "application/json", {"Content-Length": str(len(body))})
            self.wfile.write(body[: len(body) // 2] if response.drop else body)

    def write_head(self, response, content_type, framing):
        self.send_response_only(response.status)
        given = {name.title(): value for name, value in response.headers.items()}
        for name, value in {"Content-Type": content_type, **framing, **given}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 1024

    def __init__(self, agent):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.agent = agent
        self.connections = set()

    def server_bind(self):
        # The inherited method also looks up the host's name, which can take seconds.
        self.socket.bind(self.server_address)

    def process_request(self, request, client_address):
        self.connections.add(request)
        super().process_request(request, client_address)

    def shutdown_request(self, request):
        self.connections.discard(request)
        super().shutdown_request(request)

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), OSError) and not self.agent.closing.is_set():
            super().handle_error(request, client_address)


class FakeAgent:
    def __init__(self, handler=echo, *, ssl_context=None):
        self.handler = handler
        self.requests = []
        self.closing = threading.Event()
        self._server = _Server(self)
        if ssl_context:
            self._server.socket = ssl_context.wrap_socket(self._server.socket, server_side=True)
        scheme = "https" if ssl_context else "http"
        self.url = f"{scheme}://127.0.0.1:{self._server.socket.getsockname()[1]}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
        for connection in self._server.connections.copy():
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        self.closing.set()
