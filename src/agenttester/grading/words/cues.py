"""Finds the words of a section of the language files, such as `ended`, in a text."""

import re
from functools import cache

from agenttester.domain.text import Span
from agenttester.grading.words.lexicon import Lexicon, any_of
from agenttester.grading.words.reading import Reading
from agenttester.grading.words.spelling import level
from agenttester.grading.words.word import Word

WORD_START = r"(?!(?<=[a-zß-ÿа-я])[a-zß-ÿа-я])"


def cues(section: str, text: Reading, span: Span | None = None) -> list[Span]:
    found = _pattern(section, text.lexicon).finditer(level(text.text), *span or ())
    return [match.span() for match in found]


def starts_with(section: str, text: Reading, word: Word) -> bool:
    return bool(_pattern(section, text.lexicon).match(level(text.text), word.span[0]))


def extent(words: list[Word]) -> Span:
    return words[0].span[0], words[-1].span[1]


def clause_of(word: Word, text: Reading) -> list[Word]:
    return [each for each in text.sentences[word.sentence] if each.clause == word.clause]


@cache
def _pattern(section: str, lexicon: Lexicon) -> re.Pattern[str]:
    return re.compile(WORD_START + any_of(lexicon.listed(section)))
