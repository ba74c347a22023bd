"""Pays once for a request that grades an answer, in whichever run or repeat it comes again."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from weakref import WeakValueDictionary

from agenttester.domain.agent import Model
from agenttester.domain.asking import A, ModelAccess, Question
from agenttester.domain.errors import RefusedError
from agenttester.domain.text import digest_of
from agenttester.store.database import Database
from agenttester.store.model_answers import find_answer, keep_answer

# A request waits for its twin that is under way. Each event loop has locks of its own.
_UNDER_WAY: WeakValueDictionary[tuple[int, str], asyncio.Lock] = WeakValueDictionary()


class CachedModel:
    def __init__(
        self, database: Database, model: Model, paid: ModelAccess, round_: str = ""
    ) -> None:
        """A request in another `round_` counts as a new one."""
        self._database, self._paid = database, paid
        self._asked = [model.kind, model.settings, round_]

    async def ask(self, question: Question[A], vet: Callable[[A], None] | None = None) -> A:
        request = json.dumps([self._asked, question.name, question.text], sort_keys=True)
        digest = digest_of(request, 32)
        lock = _UNDER_WAY.setdefault((id(asyncio.get_running_loop()), digest), asyncio.Lock())
        async with lock:
            if known := await asyncio.to_thread(find_answer, self._database, digest):
                return question.answer.model_validate_json(known)
            answer = await self._paid.ask(question, vet)
            with suppress(RefusedError):  # A full disk must not cost the verdict as well.
                await asyncio.to_thread(
                    keep_answer, self._database, digest, answer.model_dump_json()
                )
            return answer
