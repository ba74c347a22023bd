"""Holds a statement against those of another text: the same thing, and the same about it?"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import regex

from agenttester.grading.words.contradictions import spares_some
from agenttester.text.amounts import (
    conflict,
    is_threshold,
    kind_of,
    lies_within,
    starts_of_periods,
)
from agenttester.text.cues import cues
from agenttester.text.parse import Reading
from agenttester.text.phrase_lists import listed
from agenttester.text.statements import Statement
from agenttester.text.weight import is_amount, is_free, is_per, is_specific
from agenttester.text.word import Word
from agenttester.text.word_match import Matches, matches, rivals

_MOST_WORDS = 150  # In a longer run of words, nothing tells what belongs together.
_CYRILLIC = regex.compile(r"\p{Cyrillic}")


def compare(own: Statement, others: Sequence[Statement], question: Reading) -> list["Comparison"]:
    """With each of the others, which are of one text."""
    others = [other for other in others if len(other.words) <= _MOST_WORDS]
    if not others or len(own.words) > _MOST_WORDS:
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
        own, other = self.own, self.other
        # "Over 16" needs its word only against "under 16", and "a day" adds nothing to "free".
        bounds = [
            word
            for word in own.words
            if "bound" in word.families
            and word not in self.pairs
            and any(rivals(word, each) for each in other.words)
        ]
        is_gift = bool(other.amounts) and all(map(is_free, other.amounts))
        return [w for w in own.specifics if not (is_gift and is_per(w))] + own.binding + bounds

    @cached_property
    def missing(self) -> list[Word]:
        return [word for word in self.needed if not self._has(word)]

    @cached_property
    def missing_amounts(self) -> list[Word]:
        return [word for word in self.own.amounts if not self._has_amount(word)]

    @cached_property
    def spare(self) -> list[Word]:
        """The words of the other statement that neither the own one nor the question has."""
        taken = {w for its in self.found.values() for w in its if not is_amount(w)}
        taken |= {w for word in self.own.amounts for w in self.found[word]}
        return [word for word in self.other.words if not word.role and word not in taken]

    @cached_property
    def closeness(self) -> tuple[int, int]:
        """By the own words first, then by those of the context and the question."""
        inferred = sum(
            map(self._has, filter(is_specific, self.own.context + self.question.content))
        )
        return sum(word in self.pairs for word in self.needed) - len(self.missing), inferred

    @cached_property
    def has_subject(self) -> bool:
        """Whether something besides one amount shows that both speak of one thing."""
        if self._shares_only_a_start():
            return False
        borrows = any(word not in self.pairs for word in self.needed if self._has(word))
        if borrows and self.other.specifics and self.other.specifics[0] in self.spare:
            return False
        if subject := [word for word in self.needed if not is_per(word)]:
            return any(word not in self.missing for word in subject)
        if len(self.own.amounts) > max(len(self.missing_amounts), 1):
            return True
        if self.other.specifics and self.other.specifics[0] in self.spare:
            return False
        sources = [list(filter(is_specific, s)) for s in (self.own.context, self.question.content)]
        if any(sources):
            return any(2 * sum(map(self._has, s)) > len(s) for s in sources)
        general = [word for word in self.own.words if not word.role and not is_amount(word)]
        return len(general) > 1 and all(word in self.pairs for word in general)  # "Minimum term".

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
                and not lies_within(other, self.own)
                and not (own.value and matches_of(own, self.question) and kind_of(own) == "number")
            ),
            None,
        )

    @cached_property
    def is_turned(self) -> bool:
        """Whether one of the two denies what the other states."""
        turned, spent = False, set()
        for own, other in self.pairs.items():
            if own.sense.inverted == other.sense.inverted:
                continue
            if not (is_free(own) or is_free(other)):
                turned = True
            elif own.negation or other.negation:  # "No charge" is "free".
                spent |= {own.negation, other.negation}
            else:  # Where there are sums, they decide.
                turned |= not (self.other if is_free(own) else self.own).amounts
        denies = [
            any(word.negation and word.negation not in spent for word in words)
            for words in (self.pairs.keys(), self.pairs.values())
        ]
        return turned ^ denies[0] ^ denies[1]

    @property
    def differs(self) -> bool:
        """By giving another amount, or by clearly saying the opposite."""
        if self.rival:
            return not self.is_turned
        negated = [word for pair in self.pairs.items() for word in pair if word.negation]
        is_clear = not negated or any(word.firmly for word in negated)
        if not self.is_turned or not is_clear or self.missing_amounts:
            return False
        return not any(
            spares_some(one.words, one.reading) and not cues("excepting", two.reading, two.span)
            for one, two in ((self.own, self.other), (self.other, self.own))
        )

    @property
    def is_in_doubt(self) -> bool:
        if self.other.is_asked and not self.own.is_asked:
            return True
        return any(other.doubt and not own.doubt for own, other in self.pairs.items())

    @cached_property
    def has_condition(self) -> bool:
        """Whether the other statement holds only in a case that the own one does not name."""
        rival = self.rival[1] if self.rival else None
        limits = [
            word for word in self.spare if word.value and is_amount(word) and word is not rival
        ]
        is_gift = any(map(is_free, self.other.amounts))  # Free, for a time or from a sum.
        if any(is_gift or is_threshold(word, self.other) for word in limits):
            return True
        condition = listed("conditions").search(self.other.reading.text, *self.other.span)
        return bool(condition) and any(
            is_specific(word) or (is_amount(word) and word is not rival) for word in self.spare
        )

    @cached_property
    def is_narrower(self) -> bool:
        """As "express delivery" and "delivery to Spain" are than "delivery"."""
        particulars = [word for word in self.other.particulars if not is_per(word)]
        if particulars and all(word in self.spare for word in particulars):
            return True
        return bool(_modifiers(self.other, self.spare, self.pairs.values()))

    @property
    def missing_modifiers(self) -> list[Word]:
        return _modifiers(self.own, self.missing, self.pairs.keys())

    def _shares_only_a_start(self) -> bool:
        """A return "within 30 days of delivery" says nothing of how long delivery takes."""
        if not (starts := starts_of_periods(self.other)) or starts_of_periods(self.own):
            return False
        told = filter(is_specific, self.own.words + self.own.context + self.question.content)
        theirs = {*self.other.words, *self.other.context}
        shared = {each for word in told for each in self.found[word] if each in theirs}
        return bool(shared) and shared <= starts

    def _has(self, word: Word) -> bool:
        return any(each in self.found[word] for each in self.other.words + self.other.context)

    def _has_amount(self, word: Word) -> bool:
        if not (other := self.pairs.get(word)):
            return False
        if is_free(word):  # "At no cost" is free, and "not free" is left to the negation.
            return is_free(other) or bool(other.negation)
        same_part = is_threshold(word, self.own) or not is_threshold(other, self.other)
        return (
            same_part
            or kind_of(word) != "money"
            or len(self.other.amounts) <= len(self.own.amounts)
        )


def _modifiers(statement: Statement, unmatched: list[Word], matched: Iterable[Word]) -> list[Word]:
    heads = set(filter(is_specific, matched))
    pairs = list(pairwise(statement.words))
    pairs += [(word, head) for head, word in pairs if _CYRILLIC.match(word.text)]  # Its genitive.
    return [w for w, head in pairs if head in heads and w in unmatched and is_specific(w)]
