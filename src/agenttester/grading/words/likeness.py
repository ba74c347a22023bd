"""Which words of an answer can stand for a word of a key point."""

from enum import IntEnum
from os.path import commonprefix

from agenttester.grading.words.reading import Reading
from agenttester.grading.words.spelling import language_of
from agenttester.grading.words.word import Word


class Likeness(IntEnum):
    RELATED = 1  # Counts only beside other words of the key point.
    SYNONYM = 2
    SAME = 3


Matches = dict[Word, Likeness]


def matches(wanted: Word, answer: Reading, *, alone: bool) -> Matches:
    """`alone` tells that the key point has no other word to bear out a loose match."""
    if wanted.value:
        return {
            w: Likeness.SAME for w in answer.content if w.value and wanted.value.is_met_by(w.value)
        }
    found: Matches = {}
    language = language_of(wanted.text, answer.lexicon.latin)
    if language == "zh":
        found |= _in_chinese(wanted.text, answer, alone)
    for word in answer.content:
        if word.stem == wanted.stem or word.text == wanted.stem or word.stem == wanted.text:
            found[word] = Likeness.SAME
        elif not wanted.sense.asks.isdisjoint(word.sense.offers):
            found[word] = Likeness.SYNONYM
        elif language == "de" and _in_german(wanted, word, answer):
            found[word] = Likeness.SYNONYM
        elif not alone and word.stem[:3] == wanted.stem[:3] and _related(wanted.stem, word.stem):
            found[word] = Likeness.RELATED
        elif " " in word.stem and not word.sense.inverted and wanted.stem in word.stem.split():
            found[word] = Likeness.SYNONYM
    return found


def rivals(wanted: Word, word: Word) -> bool:
    """Whether the word fills the same place with something else: Friday for Monday."""
    if wanted.value:
        return word.value is not None and wanted.value.rivals(word.value)
    return bool(word.sense.offers and wanted.families & word.families) and (
        wanted.sense.offers.isdisjoint(word.sense.offers)
    )


def _related(one: str, other: str) -> bool:
    shared = len(commonprefix([one, other]))
    return (
        shared >= 4 + (shared < min(len(one), len(other)))
        and max(len(one), len(other)) - shared <= 3
    )


def _in_german(wanted: Word, word: Word, answer: Reading) -> bool:
    """As the last part of a compound, or as a verb whose particle stands apart."""
    if len(wanted.stem) >= 5 and word.stem.endswith(wanted.stem):
        return len(word.stem) - len(wanted.stem) >= 4 and not word.sense.offers
    if not (word.stem and wanted.stem.endswith(word.stem)):
        return False
    particle = wanted.stem.removesuffix(word.stem)
    return particle in answer.lexicon.particles and particle == answer.last_words[word.clause]


def _in_chinese(wanted: str, answer: Reading, alone: bool) -> Matches:
    """Inside a longer word, split as in 退了款, or shortened as 专票 is from 专用发票."""
    found: Matches = {}
    for at, word in enumerate(answer.words):
        if word.role or wanted[0] not in word.text:
            continue
        if wanted in word.text and (len(wanted) > 1 or not alone):
            found[word] = Likeness.SYNONYM
        elif word.text[0] == wanted[0] and len(wanted) > 1:
            rest = wanted.removeprefix(word.text) if wanted.startswith(word.text) else wanted[1:]
            following = [w for w in answer.words[at + 1 : at + 4] if w.clause == word.clause]
            if wanted.startswith(word.text) and any(w.text.endswith(rest) for w in following):
                found[word] = Likeness.SYNONYM
            elif not alone and any(rest in w.text for w in [word, *following[:1]]):
                found[word] = Likeness.RELATED
    return found
