"""What a model wrote about a run."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class SummaryClaim:
    text: str
    cases: tuple[int, ...]  # The report's numbers of the cases that it cites. Never empty.


@dataclass(frozen=True, slots=True, kw_only=True)
class Wording:
    """A model's words for one proposed finding, or for several that it puts down to one cause."""

    findings: tuple[str, ...]  # Their ids.
    cases: tuple[str, ...]  # The ids of the cases that they had.
    title: str
    text: str
    fix: str
    quote: str = ""  # Words that were verified to be in one of their answers.


@dataclass(frozen=True, slots=True, kw_only=True)
class WrittenSummary:
    model: str
    claims: tuple[SummaryClaim, ...]
    wordings: tuple[Wording, ...] = ()
