"""Why an answer that has all the words of a key point may still not state it."""

from agenttester.grading.finding import Finding
from agenttester.grading.words.bounds import other_bound
from agenttester.grading.words.outdated import ended, superseded
from agenttester.grading.words.unasserted import unasserted
from agenttester.text.parse import Reading
from agenttester.text.word import Word


def caveat(
    pairs: dict[Word, Word], point: Reading, answer: Reading, question: str
) -> Finding | None:
    """`pairs` gives words of the key point their matches in one sentence."""
    if not pairs:
        return None
    if found := unasserted(pairs, point, answer):
        return found
    for wanted, word in pairs.items():
        if found := other_bound(wanted, word, point, answer, question):
            return found
    return superseded(pairs, point, answer) or ended(pairs, point, answer)
