"""What every grader of key points is asked, and what it answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from agenttester.domain.result import CheckVerdict
from agenttester.domain.text import Span


@dataclass(frozen=True, slots=True, kw_only=True)
class Claim:
    """That an answer has a key point, in any one of its accepted forms."""

    forms: tuple[str, ...]
    answer: str
    question: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Finding:
    verdict: CheckVerdict
    spans: tuple[Span, ...] = ()  # The words of the answer that the verdict relies on.
    reasoning: str | None = None
    settled: bool = False  # By a number or a literal, which no model may overrule.
    contradicted: bool = False  # The answer gives another value, or says the opposite.


class Grader(Protocol):
    async def find(self, claims: Sequence[Claim]) -> list[Finding]:
        """One finding for each claim, in order."""
