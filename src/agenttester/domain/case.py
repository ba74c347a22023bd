"""Cases, their steps and checks, and the suites that hold them."""

import hashlib
import json
from collections.abc import Container, Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Self

from agenttester.domain.text import fold

KEY_POINT = "key_point"
MAX_CASES_IN_SUITE = 50_000
MAX_MESSAGE_CHARACTERS = 100_000


class Priority(StrEnum):
    P0 = "P0"
    P1 = "P1"
    P2 = "P2"


@dataclass(frozen=True, slots=True)
class Check:
    """One condition on one reply. The grading layer knows what each type's settings mean."""

    type: str
    settings: dict[str, Any] = field(default_factory=dict)


def key_point(text: str) -> Check:
    return Check(KEY_POINT, {"text": text})


@dataclass(frozen=True, slots=True, kw_only=True)
class Step:
    """One thing the customer says, and what the reply must be like."""

    text: str
    checks: tuple[Check, ...] = ()
    expected: str = ""

    @property
    def key_points(self) -> tuple[str, ...]:
        return tuple(check.settings["text"] for check in self.checks if check.type == KEY_POINT)


@dataclass(frozen=True, slots=True, kw_only=True)
class Case:
    """One conversation to hold with an agent. Its id is empty until a suite takes it in."""

    id: str = ""
    name: str = ""
    steps: tuple[Step, ...]
    priority: Priority = Priority.P1
    tags: tuple[str, ...] = ()
    draft: bool = False

    @classmethod
    def asking(cls, question: str, key_points: Iterable[str] = ()) -> Self:
        return cls(steps=(Step(text=question, checks=tuple(map(key_point, key_points))),))

    @property
    def title(self) -> str:
        return self.name or self.steps[0].text

    @property
    def has_checks(self) -> bool:
        return any(step.checks for step in self.steps)

    @property
    def wording(self) -> str:
        """Equal for duplicates: cases with the same name and messages."""
        return "\n".join(map(fold, (self.title, *(step.text for step in self.steps))))

    @property
    def test_digest(self) -> str:
        """Changes with any edit that can change a verdict, and with no other."""
        return _digest(
            json.dumps(
                [
                    [
                        step.text,
                        sorted(
                            json.dumps([c.type, c.settings], sort_keys=True) for c in step.checks
                        ),
                    ]
                    for step in self.steps
                ]
            )
        )

    def with_free_id(self, taken: Container[str]) -> Self:
        """Derives the id from the wording, so that one file gives the same ids everywhere."""
        base = candidate = self.id or _digest(self.wording)
        number = 1
        while candidate in taken:
            number += 1
            candidate = f"{base}-{number}"
        return replace(self, id=candidate)


@dataclass(frozen=True, slots=True, kw_only=True)
class Suite:
    id: str
    name: str
    pass_mark: int = 100


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()[:12]
