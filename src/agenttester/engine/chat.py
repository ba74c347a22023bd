"""Holds a free chat with an agent on its own thread. The caller polls its state."""

import asyncio
import re
import threading
import time
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import Future
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, replace
from functools import partial

from agenttester.clients.connector import Conversation
from agenttester.clients.session import AgentSession
from agenttester.domain.agents.agent import Agent
from agenttester.domain.agents.chat import Chat, Exchanged
from agenttester.domain.agents.reply import CallError
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.result import Turn, reply_to, said_in
from agenttester.domain.variables import PLACEHOLDER, fill
from agenttester.engine.calls.gate import NotSentError
from agenttester.engine.calls.paid_call import CallRecorder, pay
from agenttester.engine.calls.target import CallTarget
from agenttester.engine.errors import internal_error
from agenttester.i18n import _
from agenttester.store.database import Database

MARKER = "try-it"  # Marks the chat's requests as test traffic, as a run's id does.
_CLOSING_SECONDS = 5
_POLL_SECONDS = 0.03


@dataclass(frozen=True, repr=False)
class ChatVariables:
    plain: dict[str, str]
    secret: dict[str, str]

    def sent(self, text: str) -> str:
        return fill(text, self.plain | self.secret)

    def stored(self, text: str) -> str:
        """Name each secret that was typed, so that a case made from the chat can send it too."""
        names = {value: f"{{{{{name}}}}}" for name, value in self.secret.items()}
        # A placeholder that was typed is passed over, since a secret may be part of a name.
        longest_first = map(re.escape, sorted(names, key=len, reverse=True))
        pattern = "|".join([PLACEHOLDER.pattern, *longest_first])
        return fill(re.sub(pattern, lambda found: names.get(found[0], found[0]), text), self.plain)


class LiveChat:
    def __init__(
        self,
        database: Database,
        chat: Chat,
        agent: Agent,
        secrets: Mapping[str, str],
        keep: Callable[[Chat], None],
        variables: ChatVariables | None = None,
    ) -> None:
        """`keep` is called to store the chat, before each message is sent and after its reply."""
        self.chat = chat
        self.text_so_far = ""
        self.note = ""  # A wait, or a problem that belongs to no message.
        self._database, self._agent, self._keep = database, agent, keep
        self._variables = variables or ChatVariables({}, {})
        self._session = AgentSession(agent, secrets, MARKER, self._variables.secret.values())
        self._stack = AsyncExitStack()
        self._conversation: Conversation | None = None
        self._work: Future[None] | None = None
        self._task: asyncio.Task[object] | None = None
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._serve, name="chat", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        return self._work is not None and not self._work.done()

    def open(self) -> None:
        """Fetch the greeting of an agent that speaks first."""
        self._begin(self._open)

    def say(self, text: str) -> None:
        self._begin(partial(self._say, text=text))

    def abandon(self) -> None:
        self._loop.call_soon_threadsafe(lambda: self._task and self._task.cancel())

    def close(self, grace: float = 0.0) -> None:
        """End the chat, after waiting up to `grace` seconds for a reply that is on its way."""
        if self._work:
            with suppress(TimeoutError):
                self._work.result(grace)
        self.abandon()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()

    def store(self, exchange: Exchanged) -> None:
        """Add the latest exchange to the chat, or replace an earlier state of it, and save."""
        earlier = self.chat.exchanges[: exchange.turn.step]
        self.chat = replace(self.chat, exchanges=(*earlier, exchange))
        self._keep(self.chat)

    def _serve(self) -> None:
        loop = self._loop
        loop.run_forever()
        if self._work:
            loop.run_until_complete(asyncio.wrap_future(self._work, loop=loop))
        # A browser or a socket has tasks that end only when its connection is closed.
        loop.run_until_complete(self._stack.aclose())
        if tasks := asyncio.all_tasks(loop):
            loop.run_until_complete(asyncio.wait(tasks, timeout=_CLOSING_SECONDS))
        loop.close()

    def _begin(self, work: Callable[[Conversation], Awaitable[None]]) -> None:
        if not self.busy:
            self.note = ""
            self._work = asyncio.run_coroutine_threadsafe(self._do(work), self._loop)

    async def _do(self, work: Callable[[Conversation], Awaitable[None]]) -> None:
        self._task = asyncio.current_task()
        try:
            if self._conversation is None:
                session = await self._stack.enter_async_context(self._session)
                self._conversation = session.start()
                self._stack.push_async_callback(self._conversation.aclose)
            await work(self._conversation)
        except asyncio.CancelledError:
            self.note = ""
        except (CallError, RefusedError) as error:
            self.note = str(error)
        except Exception as error:
            self.note = internal_error(error)
        finally:
            self.text_so_far = ""

    async def _open(self, conversation: Conversation) -> None:
        async with self._target().concurrency_slot():
            greeting = await conversation.open()
        if greeting:
            self.chat = replace(self.chat, greeting=greeting.messages)
        else:
            self.note = _("This agent does not speak first.")

    async def _say(self, conversation: Conversation, text: str) -> None:
        earlier, target = self.chat.exchanges, self._target()
        so_far = said_in(self.chat.turns) + reply_to(self.chat.turns).text
        turn = Turn(step=len(earlier), said=self._variables.stored(text))
        text = self._variables.sent(text)
        sent = self._agent.instructions + so_far + text
        recorder = _MessageRecorder(self, turn)
        first_words: float | None = None
        if conversation.opens_slowly:  # Loading a page is no part of the time to the first words.
            await conversation.prepare()

        async def watch() -> None:
            nonlocal first_words
            while True:
                await asyncio.sleep(_POLL_SECONDS)
                self.text_so_far = conversation.text_so_far
                if self.text_so_far and first_words is None:
                    first_words = time.perf_counter() - recorder.sent_at

        watching = asyncio.create_task(watch())
        try:
            call = await pay(target, sent, partial(conversation.send, text), recorder)
        except NotSentError:  # The workspace could not be written.
            self.chat = replace(self.chat, exchanges=earlier)
            raise RefusedError(target.gate.reason) from None
        finally:
            watching.cancel()
        self.note = ""
        self.store(Exchanged(turn=call.added_to(turn), cost=recorder.cost, first_words=first_words))

    def _target(self) -> CallTarget:
        """Return a new target each time, so that a failure never blocks the next message."""
        return CallTarget(self._agent, database=self._database)


class _MessageRecorder(CallRecorder):
    def __init__(self, chatting: LiveChat, turn: Turn) -> None:
        self.sent_at = 0.0
        self._chatting, self._turn = chatting, turn

    async def record(self) -> None:
        self._chatting.store(Exchanged(turn=self._turn, cost=self.cost))
        self.sent_at = time.perf_counter()

    def announce_wait(self, seconds: float, why: str) -> None:
        self._chatting.note = _("{cause}. Trying again…").format(cause=why)
