"""What the entailment model is asked and answers, apart from the libraries that run it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple


class Pair(NamedTuple):
    premise: str
    hypothesis: str


class Odds(NamedTuple):
    entailed: float
    neutral: float
    contradicted: float


Model = Callable[[Sequence[Pair]], list[Odds]]
