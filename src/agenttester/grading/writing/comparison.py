"""Holds a statement against those of another text: the same thing, and the same about it?"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from agenttester.grading.words.likeness import Matches, matches
from agenttester.grading.words.reading import Reading
from agenttester.grading.words.word import Word
from agenttester.grading.writing.amounts import conflict, is_threshold, kind_of, lies_within
from agenttester.grading.writing.lists import listed
from agenttester.grading.writing.statements import Statement
from agenttester.grading.writing.weight import is_amount, is_free, is_specific

_BINDING = frozenset({"include", "need"})  # "Breakfast is included" says more than "there is".


def compare(own: Statement, others: Sequence[Statement], question: Reading) -> list["Comparison"]:
    """With each of the others, which are of one text."""
    if not others:
        return []
    words = [word for word in own.words + own.context + question.content if not word.role]
    found = {word: matches_of(word, others[0].reading) for word in words}
    return [Comparison(own, other, question, found) for other in others]


def matches_of(word: Word, reading: Reading) -> Matches:
    found = matches(word, reading, alone=False)
    return {w: how for w, how in found.items() if not is_free(word) or w.means("paying")}


@dataclass(frozen=True)
class Comparison:
    own: Statement
    other: Statement
    question: Reading
    found: dict[Word, Matches]  # Anywhere in the other text.

    @cached_property
    def pairs(self) -> dict[Word, Word]:
        pairs = {}
        for word in self.own.words:
            if here := [each for each in self.other.words if each in self.found.get(word, ())]:
                pairs[word] = max(
                    here,
                    key=lambda w: (
                        w.sense.inverted == word.sense.inverted,
                        self.found[word][w],
                        bool(w.negation) == bool(word.negation),
                    ),
                )
        return pairs

    @cached_property
    def needed(self) -> list[Word]:
        """The words that say what the own statement is about."""
        if self.own.amounts:
            return self.own.specifics
        binding = [w for w in self.own.words if not w.role and w.sense.offers & _BINDING]
        return [*self.own.specifics, *(word for word in binding if not word.negation)]

    @cached_property
    def missing(self) -> list[Word]:
        return [word for word in self.needed if not self._has(word)]

    @cached_property
    def missing_amounts(self) -> list[Word]:
        return [word for word in self.own.amounts if not self._has_amount(word)]

    @cached_property
    def spare(self) -> list[Word]:
        """The words of the other statement that neither the own one nor the question has."""
        taken = {w for word, its in self.found.items() if not is_amount(word) for w in its}
        taken |= {w for word in self.own.amounts for w in self.found[word] if is_amount(w)}
        return [word for word in self.other.words if not word.role and word not in taken]

    @cached_property
    def closeness(self) -> tuple[int, int, int]:
        inferred = sum(
            map(self._has, filter(is_specific, self.own.context + self.question.content))
        )
        return (
            sum(word in self.pairs for word in self.needed) - len(self.missing),
            inferred,
            -len(self.spare),
        )

    @cached_property
    def has_subject(self) -> bool:
        """Whether something besides one amount shows that both speak of one thing."""
        borrows = any(word not in self.pairs for word in self.needed if self._has(word))
        if borrows and self.other.specifics and self.other.specifics[0] in self.spare:
            return False
        if self.needed:
            return len(self.missing) < len(self.needed)
        if len(self.own.amounts) > max(len(self.missing_amounts), 1):
            return True
        sources = (list(filter(is_specific, s)) for s in (self.own.context, self.question.content))
        return any(words and 2 * sum(map(self._has, words)) >= len(words) for words in sources)

    @cached_property
    def rival(self) -> tuple[Word, Word] | None:
        """An own amount, and the one that the other statement gives in its place."""
        if len(set(map(kind_of, self.missing_amounts))) != 1:
            return None  # Another quantity has another price.
        spare = [word for word in self.spare if is_amount(word)]
        return next(
            (
                (own, other)
                for own in self.missing_amounts
                for other in spare
                if conflict(own, other)
                and is_threshold(own, self.own) == is_threshold(other, self.other)
                and not lies_within(own, self.other)
                and not (own.value and matches_of(own, self.question) and kind_of(own) == "number")
            ),
            None,
        )

    @cached_property
    def is_turned(self) -> bool:
        """Whether one of the two denies what the other states."""
        pairs = self.pairs.items()
        inverted = any(
            a.sense.inverted != b.sense.inverted
            for a, b in pairs
            if not is_free(a) and not is_free(b)
        )
        return inverted ^ _denies(self.pairs.keys()) ^ _denies(self.pairs.values())

    @property
    def is_opposite(self) -> bool:
        negated = [word for pair in self.pairs.items() for word in pair if word.negation]
        return self.is_turned and (not negated or any(word.firmly for word in negated))

    @property
    def is_in_doubt(self) -> bool:
        return any(other.doubt and not own.doubt for own, other in self.pairs.items())

    @cached_property
    def has_condition(self) -> bool:
        """Whether the other statement holds only in a case that the own one does not name."""
        rival = self.rival[1] if self.rival else None
        if any(is_amount(w) and w is not rival and is_threshold(w, self.other) for w in self.spare):
            return True
        condition = listed("conditions").search(self.other.reading.text, *self.other.span)
        return bool(condition) and any(
            is_specific(word) or (is_amount(word) and word is not rival) for word in self.spare
        )

    @cached_property
    def is_narrower(self) -> bool:
        """As "express delivery" and "delivery to Spain" are than "delivery"."""
        particulars = self.other.particulars
        if particulars and all(word in self.spare for word in particulars):
            return True
        return bool(_modifiers(self.other, self.spare, self.pairs.values()))

    @property
    def missing_modifiers(self) -> list[Word]:
        return _modifiers(self.own, self.missing, self.pairs.keys())

    def _has(self, word: Word) -> bool:
        return any(each in self.found[word] for each in self.other.words + self.other.context)

    def _has_amount(self, word: Word) -> bool:
        if not (other := self.pairs.get(word)):
            return False
        if is_free(word):  # "At no cost" is free, and "not free" is left to the negation.
            return is_free(other) or bool(other.negation)
        same_part = is_threshold(word, self.own) or not is_threshold(other, self.other)
        return same_part or kind_of(word) != "money" or len(self.other.amounts) == 1


def _denies(words: Iterable[Word]) -> bool:
    """ "No charge" denies nothing but the charge, as "free" does."""
    words = list(words)
    free = {w.negation for w in words if w.means("paying") and not w.sense.inverted and w.firmly}
    return any(word.negation and word.negation not in free for word in words)


def _modifiers(statement: Statement, unmatched: list[Word], matched: Iterable[Word]) -> list[Word]:
    heads = set(filter(is_specific, matched))
    return [
        word
        for word, head in pairwise(statement.words)
        if head in heads and word in unmatched and is_specific(word)
    ]
