import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class Slots:
    """One agent's concurrency limit, shared by its runs in the order in which they asked.

    Not a semaphore, because the user can change the limit between two runs that overlap.
    """

    def __init__(self) -> None:
        self._taken = 0
        self._freed = asyncio.Event()

    @asynccontextmanager
    async def take(self, limit: int) -> AsyncIterator[None]:
        while self._taken >= limit:
            self._freed.clear()
            await self._freed.wait()
        self._taken += 1
        try:
            yield
        finally:
            self._taken -= 1
            self._freed.set()
