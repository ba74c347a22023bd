"""Keeps an agent's private instructions out of the client's report.

The model may copy them into the goal or a finding, and the agent may give them away in a reply.
"""

from collections.abc import Iterable, Iterator
from typing import TypeVar

import regex

from agenttester.domain.secrets.masking import masked
from agenttester.i18n import _
from agenttester.text.sentences import sentences

T = TypeVar("T")

_WORD = regex.compile(r"\p{Han}|[[\p{L}\p{N}]--\p{Han}]+", regex.V1)
_HAN = regex.compile(r"\p{Han}")
_FEWEST_WORDS, _ENOUGH_WORDS = 4, 8  # Of a whole sentence, and of a part. Twice that in Chinese.
_BLANK = "\ue000"  # One for each letter, so that quotes keep their positions in a reply.
_BLANKS = regex.compile(rf"{_BLANK}(?:\W*{_BLANK})?")


class PrivateText:
    """The passages of the instructions that are not in the public material or the facts too."""

    def __init__(self, instructions: Iterable[str], public: Iterable[str]) -> None:
        known = f" {' '.join(_words(' '.join(public)))} "
        found = {passage for text in instructions for passage in _passages(text)}
        self._passages = {each for each in found if f" {' '.join(each)} " not in known}
        self._lengths = set(map(len, self._passages))

    def blanked(self, value: T) -> T:
        """Blank them out in every text of a value. Pass what is made from it to `labelled`."""
        return masked(value, lambda text, _name: self._blanked(text)) if self._passages else value

    def labelled(self, value: T) -> T:
        label = _("[private]")
        return masked(value, lambda text, _name: _BLANKS.sub(label, text))

    def _blanked(self, text: str) -> str:
        found, words, signs = list(_WORD.finditer(text)), _words(text), list(text)
        for length in self._lengths:
            for at in range(len(words) - length + 1):
                if words[at : at + length] in self._passages:
                    for word in found[at : at + length]:
                        signs[slice(*word.span())] = _BLANK * len(word[0])
        return "".join(signs)


def _words(text: str) -> tuple[str, ...]:
    return tuple(word.casefold() for word in _WORD.findall(text))


def _passages(text: str) -> Iterator[tuple[str, ...]]:
    for sentence in (text[start:end] for start, end in sentences(text)):
        words, scale = _words(sentence), 2 if _HAN.search(sentence) else 1
        if (length := min(len(words), _ENOUGH_WORDS * scale)) >= _FEWEST_WORDS * scale:
            yield from (words[at : at + length] for at in range(len(words) - length + 1))
