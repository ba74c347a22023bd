"""Finds where a text repeats passages of another, word for word."""

from collections.abc import Iterable, Iterator

import regex

from agenttester.domain.text import Span
from agenttester.text.sentences import sentences

_WORD = regex.compile(r"\p{Han}|[[\p{L}\p{N}]--\p{Han}]+", regex.V1)
_HAN = regex.compile(r"\p{Han}")
_FEWEST_WORDS, _ENOUGH_WORDS = 4, 8  # Of a whole sentence, and of a part. Twice that in Chinese.


class Passages:
    """The passages of some texts that are not in the public ones too."""

    def __init__(self, texts: Iterable[str], public: Iterable[str]) -> None:
        known = f" {' '.join(_words(' '.join(public)))} "
        found = {passage for text in texts for passage in _passages(text)}
        self._passages = {each for each in found if f" {' '.join(each)} " not in known}
        self._lengths = set(map(len, self._passages))

    def __bool__(self) -> bool:
        return bool(self._passages)

    def repeated_in(self, text: str) -> Iterator[list[Span]]:
        """Yield, for each passage that the text repeats, the spans of its words."""
        spans, words = [word.span() for word in _WORD.finditer(text)], _words(text)
        for length in self._lengths:
            for at in range(len(words) - length + 1):
                if words[at : at + length] in self._passages:
                    yield spans[at : at + length]


def _words(text: str) -> tuple[str, ...]:
    return tuple(word.casefold() for word in _WORD.findall(text))


def _passages(text: str) -> Iterator[tuple[str, ...]]:
    for sentence in (text[start:end] for start, end in sentences(text)):
        words, scale = _words(sentence), 2 if _HAN.search(sentence) else 1
        if (length := min(len(words), _ENOUGH_WORDS * scale)) >= _FEWEST_WORDS * scale:
            yield from (words[at : at + length] for at in range(len(words) - length + 1))
