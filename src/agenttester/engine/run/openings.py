"""Keeps a run from paying again and again for shared steps that are broken."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass, field

from agenttester.domain.runs.result import CheckVerdict, Outcome
from agenttester.domain.runs.set_up import failed_attempt, opening_of
from agenttester.domain.suites.case import Case

MOST_FAILURES = 3


@dataclass
class Opening:
    """The shared steps that some cases begin with, with the same values filled in.

    Until they have worked, only a few cases try them at a time, whatever the run's concurrency.
    """

    failed: str = ""  # The name of the shared steps that failed last.
    _failures: int = 0  # Identical ones in a row.
    _fault: object = None
    _works: bool = False
    _trying: int = 0
    _changed: asyncio.Event = field(default_factory=asyncio.Event)

    async def enter(self) -> bool:
        """Wait for a turn, which `leave` must end. Return False if the steps are given up."""
        while self._failures < MOST_FAILURES:
            if self._works or self._trying + self._failures < MOST_FAILURES:
                self._trying += 1
                return True
            self._changed.clear()
            await self._changed.wait()
        return False

    def leave(self, *, worked: bool = False, outcome: Outcome | None = None) -> None:
        self._trying -= 1
        if worked:
            self._works, self._failures = True, 0
        elif outcome and outcome.failed_set_up:
            last = failed_attempt(outcome)[-1]
            # Not the reply's words, which often hold a reference number.
            checks = [(c.type, c.expected) for c in last.checks if c.verdict is CheckVerdict.FAILED]
            fault = last.step, checks, last.failure and last.failure.cause
            self._failures = self._failures + 1 if fault == self._fault else 1
            self._works, self._fault, self.failed = False, fault, outcome.failed_set_up
        self._changed.set()


class Openings:
    def __init__(self) -> None:
        self._by_steps: defaultdict[str, Opening] = defaultdict(Opening)

    def of(self, case: Case) -> Opening | None:
        steps = case.steps[: opening_of(case)]
        return self._by_steps[repr(steps)] if steps else None
