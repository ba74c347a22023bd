"""The WebSocket transport, which gives each conversation one connection and never a second."""

import json
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any

import httpx
from websockets.exceptions import ConnectionClosed

from agenttester.clients.http import network_failures
from agenttester.clients.http.auth import Authenticator, secrets_for_kind
from agenttester.clients.http.client import new_client
from agenttester.clients.placeholders import Values
from agenttester.clients.rate_limit import RateLimiter
from agenttester.clients.redaction import Redactor
from agenttester.clients.settings import AgentSettings
from agenttester.clients.transport import Channel
from agenttester.clients.urls import parsed_url, server_url
from agenttester.clients.websocket.connecting import SCHEMES, open_socket, web_url
from agenttester.clients.websocket.inbox import Inbox
from agenttester.domain.agents.agent import Endpoint
from agenttester.domain.agents.reply import CallError, Cause, Exchange, Failure

_CONNECT_SECONDS = 15.0


class SocketTransport:
    def __init__(self, endpoint: Endpoint, server: httpx.URL, values: Values) -> None:
        self.endpoint, self.values = endpoint, values
        self.client = new_client(endpoint.network, values, endpoint.timeout)  # For OAuth's token.
        self.auth = Authenticator(endpoint, web_url(server), values, self.client)
        self.pace = RateLimiter(endpoint)
        self.open_inboxes: set[Inbox] = set()
        self.cache: dict[str, Any] = {}

    def new_channel(self, run_id: str, redactor: Redactor) -> "SocketChannel":
        return SocketChannel(run_id, redactor, self)

    async def aclose(self) -> None:
        async with AsyncExitStack() as stack:
            stack.push_async_callback(self.client.aclose)
            for inbox in self.open_inboxes:
                stack.push_async_callback(inbox.aclose)


class SocketChannel(Channel):
    inbox: Inbox  # Set by `connect`.

    def __init__(self, run_id: str, redactor: Redactor, transport: SocketTransport) -> None:
        secrets = secrets_for_kind(transport.endpoint, transport.values)
        super().__init__(run_id, redactor, secrets, transport.cache)
        self._transport, self._handshake = transport, ""

    def begin_call(self) -> None:
        super().begin_call()
        self._sent: list[str] = []

    def failure_from(self, error: Exception) -> Failure:
        return network_failures.from_error(error)

    def exchange(self) -> Exchange:
        request = "\n".join([self._handshake, "", *self._sent])
        with suppress(RecursionError):
            if self.progress:
                lines = (json.dumps(frame, ensure_ascii=False) for frame in self.progress.data)
                return Exchange(request=request, response="\n".join(lines))
        return Exchange(request=request)

    async def connect(
        self,
        address: str,
        headers: Mapping[str, str],
        unpack: Callable[[str], Awaitable[list[Any]]],
    ) -> None:
        transport, url = self._transport, parsed_url(address, SCHEMES)
        endpoint, auth = transport.endpoint, transport.auth
        headers = {**headers, **({"X-AgentTester-Run": self.run_id} if self.run_id else {})}
        # Connecting gives up before the caller's deadline, which would look like a lost answer.
        seconds = min(_CONNECT_SECONDS, endpoint.timeout * 0.6)

        async def connect(sign_in: Mapping[str, str]) -> None:
            sent = {**headers, **sign_in}
            self._handshake = "\n".join([f"GET {address}", *map(": ".join, sent.items())])
            network, values = endpoint.network, transport.values
            socket = await open_socket(url, sent, network, values, seconds, self.quote)
            self.inbox = Inbox(socket, unpack, self.quote)
            transport.open_inboxes.add(self.inbox)

        if not auth.applies_to(str(web_url(url))):
            return await connect({})
        credential = await self._credential()
        try:
            return await connect(auth.header(credential))
        except CallError as error:
            if not (auth.renews and error.failure.cause is Cause.KEY):
                raise
        return await connect(auth.header(await self._credential(refused=credential)))

    async def send(self, frame: str) -> None:
        """Send a frame, and keep it for the raw exchange."""
        self._sent.append(frame)
        self._transport.pace.count_request()
        await self.send_unrecorded(frame)

    async def send_unrecorded(self, frame: str) -> None:
        with suppress(ConnectionClosed):  # The inbox reports it, after the frames that came before.
            await self.inbox.socket.send(frame.encode(errors="backslashreplace"), text=True)

    async def aclose(self) -> None:
        if inbox := getattr(self, "inbox", None):
            self._transport.open_inboxes.discard(inbox)
            await inbox.aclose()

    async def _credential(self, refused: str = "") -> str:
        auth = self._transport.auth
        self.keep_secret(credential := await auth.credential(self.quote, refused=refused))
        if auth.renews:  # The token stands for the key.
            self.redactor.add(credential, is_key=True)
        return credential


class SocketAgentSettings(AgentSettings):
    """The base for the settings of an agent whose `start` takes a `SocketChannel`."""

    url_schemes = SCHEMES

    @asynccontextmanager
    async def open_transport(
        self, endpoint: Endpoint, secrets: Values
    ) -> AsyncIterator[SocketTransport]:
        try:
            server = server_url(self.url, secrets, SCHEMES)
        except httpx.InvalidURL as error:
            raise CallError(network_failures.from_error(error)) from None
        transport = SocketTransport(endpoint, server, secrets)
        try:
            yield transport
        finally:
            await transport.aclose()
