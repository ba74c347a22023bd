"""Keeps concurrent calls under a run's ceiling."""

import asyncio

from agenttester.domain.run import Ceiling

_ROUNDING = 1e-9


class Budget:
    """Calls are reserved before they are made, and released afterwards, whatever came of them.

    A call priced by the token costs an unknown amount until it is over. So under a ceiling on
    cost the first such call goes alone, and later ones are reserved at the dearest so far.
    """

    def __init__(self, ceiling: Ceiling, likely_cost: float, *, cost_is_exact: bool) -> None:
        self._ceiling = ceiling
        self._dearest = likely_cost
        self._measured = cost_is_exact
        self._calls = 0
        self._cost = 0.0
        self._reserved = 0
        self._freed = asyncio.Event()

    async def reserve(self, calls: int) -> bool:
        """Waits while calls under way may still leave room. For callers that hold nothing."""
        while not self.reserve_now(calls):
            if not self._reserved:
                return False
            self._freed.clear()
            await self._freed.wait()
        return True

    def reserve_now(self, calls: int) -> bool:
        max_calls, max_cost = self._ceiling.max_calls, self._ceiling.max_cost
        wanted = self._reserved + calls
        if max_calls is not None and self._calls + wanted > max_calls:
            return False
        if max_cost is not None:
            if self._reserved and not self._measured:
                return False
            if self._cost + wanted * self._dearest > max_cost + _ROUNDING:
                return False
        self._reserved = wanted
        return True

    def spend(self, cost: float, *, answered: bool) -> None:
        self._calls += 1
        self._cost += cost
        # The first answer replaces the guess. A failure can only raise it, as a cut-off reply does.
        self._dearest = cost if answered and not self._measured else max(self._dearest, cost)
        self._measured |= answered

    def release(self, calls: int) -> None:
        self._reserved -= calls
        self._freed.set()
