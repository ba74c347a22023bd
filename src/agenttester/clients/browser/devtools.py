"""A client of the DevTools protocol: commands with their answers, and events."""

import asyncio
import itertools
import json
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from agenttester.clients.browser.errors import BrowserClosedError, PageError

Json = dict[str, Any]
Listener = Callable[["Target", str, Json], None]  # Takes the target, the event and its values.


class Target:
    """What commands are sent to: the browser, a tab, a worker, or a frame in its own process."""

    def __init__(self, connection: "Connection", session_id: str = "") -> None:
        self.connection, self.session_id = connection, session_id
        self.listener: Listener | None = None
        self.has_ended = False
        self._waiting: dict[int, asyncio.Future[Json | None]] = {}

    async def send(self, method: str, **params: Any) -> Json:
        """Send a command and return its result. Raise PageError or BrowserClosedError."""
        message = None
        if not self.has_ended:
            number = next(self.connection.numbers)
            answer = self._waiting[number] = asyncio.get_running_loop().create_future()
            command = {"id": number, "method": method, "params": params}
            try:
                await self.connection.write(command, self.session_id)
                message = await answer
            finally:
                del self._waiting[number]
        if message is None:
            raise BrowserClosedError if self.connection.browser.has_ended else PageError(method)
        if "error" in message:
            raise PageError(f"{method}: {message['error'].get('message')}")
        result: Json = message["result"]
        return result

    def receive(self, message: Json) -> None:
        if "id" not in message:
            if self.listener:
                self.listener(self, message["method"], message.get("params", {}))
        elif (answer := self._waiting.get(message["id"])) and not answer.done():
            answer.set_result(message)

    def end(self) -> None:
        """Fail the commands that wait, since no answer will come."""
        self.has_ended = True
        for answer in self._waiting.values():
            if not answer.done():
                answer.set_result(None)


class Connection:
    """The one WebSocket that carries the messages of all targets."""

    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket
        self.numbers = itertools.count(1)
        self.browser = Target(self)
        self._targets = {"": self.browser}
        self._tasks: set[asyncio.Task[None]] = set()

    def target(self, session_id: str) -> Target:
        return self._targets[session_id]

    def in_background(self, work: Coroutine[Any, Any, object]) -> None:
        """Do what an event calls for. It does not matter if its target has gone meanwhile."""

        async def attempt() -> None:
            with suppress(PageError, BrowserClosedError):
                await work

        task = asyncio.create_task(attempt())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _task: work.close())  # In case it never began.

    async def write(self, command: Json, session_id: str) -> None:
        addressed = command | {"sessionId": session_id} if session_id else command
        try:
            await self._socket.send(json.dumps(addressed))
        except ConnectionClosed:
            raise BrowserClosedError from None

    async def read(self) -> None:
        try:
            with suppress(ConnectionClosed):
                async for text in self._socket:
                    self._dispatch(json.loads(text))
        finally:
            for target in self._targets.values():
                target.end()

    async def cancel_tasks(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _dispatch(self, message: Json) -> None:
        event, session_id = message.get("method"), message.get("params", {}).get("sessionId")
        if event == "Target.attachedToTarget":
            self._targets[session_id] = Target(self, session_id)
        elif event == "Target.detachedFromTarget" and session_id in self._targets:
            self._targets.pop(session_id).end()
        if target := self._targets.get(message.get("sessionId", "")):
            target.receive(message)
            if event == "Inspector.targetCrashed":
                target.end()


@asynccontextmanager
async def connected(address: str) -> AsyncIterator[Connection]:
    try:
        socket = await connect(
            address, proxy=None, compression=None, max_size=None, ping_interval=None
        )
    except (OSError, WebSocketException):
        raise BrowserClosedError from None
    connection = Connection(socket)
    connection.in_background(connection.read())
    try:
        yield connection
    finally:
        socket.transport.abort()  # A browser that hangs would never answer a polite close.
        await connection.cancel_tasks()
