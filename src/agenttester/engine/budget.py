"""Keeps concurrent conversations under a run's ceiling."""

import asyncio
import math
from collections.abc import Mapping
from dataclasses import dataclass

from agenttester.domain.agent import Endpoint, Price
from agenttester.domain.errors import RefusedError
from agenttester.domain.run import Ceiling
from agenttester.i18n import _

_ROUNDING = 1e-9


@dataclass(eq=False, slots=True)
class Meter:
    """What a call to the agent, or to the model, is taken to cost.

    A call priced by the token costs an unknown amount until it is over. So under a ceiling on
    cost the first such call goes alone, and later ones are reserved at the dearest so far.
    """

    price: Price
    dearest: float
    answered: bool = False
    reserved: int = 0

    @property
    def measured(self) -> bool:
        return self.answered or not self.price.by_token


Calls = Mapping[Meter, int]


class Budget:
    """Calls are reserved before they are made, and released afterwards, whatever came of them."""

    def __init__(self, ceiling: Ceiling, *meters: Meter) -> None:
        self._ceiling = ceiling
        self._meters = meters
        self._calls = 0
        self._cost = 0.0
        self._waiting_under_way = 0
        self._freed = asyncio.Event()

    async def reserve(self, calls: Calls, *, under_way: bool = False) -> bool:
        """Waits while others may still leave room. For callers that hold nothing.

        A conversation that is under way goes before any that has not begun.
        """
        self._waiting_under_way += under_way
        try:
            while (behind := self._waiting_under_way and not under_way) or not self.hold(calls):
                if not behind and not any(meter.reserved for meter in self._meters):
                    return False
                self._freed.clear()
                await self._freed.wait()
            return True
        finally:
            if under_way:
                self._waiting_under_way -= 1
                self._freed.set()

    def hold(self, calls: Calls) -> bool:
        """Reserves the calls if they fit now."""
        max_calls, max_cost = self._ceiling.max_calls, self._ceiling.max_cost
        wanted = {meter: meter.reserved + calls.get(meter, 0) for meter in self._meters}
        if max_calls is not None and self._calls + sum(wanted.values()) > max_calls:
            return False
        if max_cost is not None:
            alone = not any(meter.reserved for meter in self._meters)
            if not alone and any(n and not meter.measured for meter, n in wanted.items()):
                return False
            ahead = sum(n * meter.dearest for meter, n in wanted.items())
            if self._cost + ahead > max_cost + _ROUNDING:
                return False
        for meter, n in wanted.items():
            meter.reserved = n
        return True

    def release(self, calls: Calls) -> None:
        for meter, n in calls.items():
            meter.reserved -= n
        self._freed.set()

    def spend(self, meter: Meter, cost: float, *, answered: bool) -> None:
        self._calls += 1
        self._cost += cost
        # The first answer replaces the guess. A failure can only raise it, as a cut-off reply does.
        meter.dearest = cost if answered and not meter.measured else max(meter.dearest, cost)
        meter.answered |= answered


class Allowance:
    """The calls that are reserved for one conversation."""

    def __init__(self, budget: Budget, reserved: Calls) -> None:
        self._budget = budget
        self._held = dict(reserved)

    async def cover(self, meter: Meter) -> bool:
        """Makes sure of the next call, which may be an extra one or have turned out dearer."""
        wanted = self._held | {meter: self._held.get(meter) or 1}
        self.release()
        if not self._budget.hold(wanted):
            wanted = {meter: 1}
            if not await self._budget.reserve(wanted, under_way=True):
                return False
        self._held = wanted
        return True

    def spend(self, meter: Meter, cost: float, *, answered: bool) -> None:
        self._budget.spend(meter, cost, answered=answered)
        self._held[meter] -= 1
        self._budget.release({meter: 1})

    def release(self) -> None:
        self._budget.release(self._held)
        self._held = {}


def require_keepable(ceiling: Ceiling, paid: Endpoint | None) -> None:
    if not all(0 <= (limit or 0) < math.inf for limit in (ceiling.max_calls, ceiling.max_cost)):
        raise RefusedError(_("A ceiling must be a number that is not negative."))
    if ceiling.max_cost is not None and paid and not paid.price.known:
        text = _(
            "{name} has no price, so a ceiling on cost cannot be kept. "
            "Give it a price, or set a ceiling on calls."
        )
        raise RefusedError(text.format(name=paid.name))
