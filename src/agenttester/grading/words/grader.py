"""Decides whether an answer has a key point."""

from collections.abc import Sequence

from agenttester.domain.result import CheckVerdict
from agenttester.grading.finding import Claim, Finding
from agenttester.grading.phrases import find_phrase
from agenttester.grading.words.terms import index_terms


class WordsGrader:
    async def find(self, claims: Sequence[Claim]) -> list[Finding]:
        return [find_in_words(claim) for claim in claims]


def find_in_words(claim: Claim) -> Finding:
    for form in claim.forms:
        if span := find_phrase(form, claim.answer):
            return Finding(verdict=CheckVerdict.PASSED, spans=(span,))
    traced = set(index_terms(" ".join(claim.forms))) & set(index_terms(claim.answer))
    return Finding(verdict=CheckVerdict.UNSURE if traced else CheckVerdict.FAILED)
