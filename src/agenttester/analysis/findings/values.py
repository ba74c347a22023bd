"""Finds the sum, period or date that a sentence has in place of the right one."""

from dataclasses import dataclass
from fractions import Fraction

from agenttester.grading.words.values import conflicting_values, missing_values, own_values
from agenttester.text.parse import ParsedText
from agenttester.text.word import Word

_LARGEST_RATIO = 100
_SECONDS_IN_A_MONTH = 30 * 86_400


@dataclass(frozen=True, slots=True)
class Stated:
    text: str  # As it is written, with both ends of a range.
    key: str  # The same however it is written. A range counts as its end.
    start: str = ""  # Where a range starts.
    is_sum: bool = False  # An amount of money, or a percentage.


def values_stated(text: ParsedText, question: ParsedText | None = None) -> list[Stated]:
    return list(dict.fromkeys(_stated(word, text) for word in own_values(text, question)))


def swapped_in(
    sentence: ParsedText, right: ParsedText, question: ParsedText, marked: ParsedText
) -> tuple[Stated, Stated] | None:
    """Return the wrong value and the right one, unless several values could be the wrong one.

    A number without a unit could count anything, so it must be the only value that a check marked.
    """
    for wanted in missing_values(right, sentence, question):
        others = conflicting_values(wanted, sentence, question, right)
        if wanted.value and wanted.value.kind == "number":
            others = [word for word in others if {word.value} == {w.value for w in marked.values}]
        others = [word for word in others if _are_of_a_size(word, wanted)]
        shared = {word: len(_beside(word, sentence) & _beside(wanted, right)) for word in others}
        said = {_stated(word, sentence) for word in others if shared[word] == max(shared.values())}
        if len(said) == 1:
            return said.pop(), _stated(wanted, right)
    return None


def _are_of_a_size(one: Word, other: Word) -> bool:
    """Whether one value could be a mistake for the other, as 55 minutes cannot for 14 years."""
    sizes = [
        value.amount * (_SECONDS_IN_A_MONTH if value.unit == "month" else 1)
        for value in (one.value, other.value)
        if value and isinstance(value.amount, Fraction) and value.amount >= 0
    ]
    return len(sizes) < 2 or max(sizes) <= _LARGEST_RATIO * min(sizes)


def _beside(word: Word, text: ParsedText) -> set[str]:
    """Return the meanings and stems of the other words in the word's clause."""
    others = (each for each in text.content if each.clause == word.clause and not each.value)
    return {name for each in others for name in (each.stem, *each.sense.meanings)}


def _stated(word: Word, text: ParsedText) -> Stated:
    values = text.values
    first = last = values.index(word)
    if _opens_range(word) and last + 1 < len(values):
        last += 1
    elif first and _opens_range(values[first - 1]):
        first -= 1
    start, end = values[first].value, values[last].value
    written = text.quote((values[first].span[0], values[last].span[1]))
    opening = str(start.written) if start and first < last else ""
    is_sum = bool(end and end.kind in ("money", "percent"))
    return Stated(written, f"{end.amount} {end.unit}" if end else written, opening, is_sum)


def _opens_range(word: Word) -> bool:
    return bool(word.value and word.value.opens_range)
