"""Turns a text into words, in their sentences and clauses."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

import regex

from agenttester.domain.text import Span
from agenttester.grading.words.clauses import sentences
from agenttester.grading.words.compounds import chinese_words, german_parts
from agenttester.grading.words.lexicon import Lexicon, Sense
from agenttester.grading.words.negation import mark_clauses
from agenttester.grading.words.spelling import language_of, level, plain, root
from agenttester.grading.words.values import values_in
from agenttester.grading.words.word import NO_SENSE, Word

_LETTER = r"[[\p{L}\p{M}\u00ad]--\p{Han}]"
_TOKEN = regex.compile(
    rf"(24/7|{_LETTER}{{1,3}}\d+|{_LETTER}++(?:'t\b|\+\+)?|\d+)(?:'(?:s|re|ll|ve|d|m)\b)?"
    r"|(\p{Han}+)|([,，;:()|?—]| [-–] )",
    regex.V1,
)
_LONGEST_PHRASE = 6


@dataclass(frozen=True, slots=True)
class Reading:
    text: str
    lexicon: Lexicon
    words: list[Word]
    content: list[Word]
    sentences: dict[int, list[Word]]  # Their words with content.
    clauses: dict[int, list[Word]]
    last_words: dict[int, str]  # Of each clause.

    def quote(self, span: Span) -> str:
        return " ".join(self.text[slice(*span)].split())[:60]


@lru_cache(maxsize=32)  # All the key points of a step look at the same answer.
def read(text: str, lexicon: Lexicon) -> Reading:
    even, at = level(text), 0
    words: list[Word] = []
    for value in values_in(text, lexicon):
        words += _join_phrases(_tokens(text, even, (at, value.span[0]), lexicon), lexicon)
        words.append(Word(value.span, even[slice(*value.span)], value=value))
        at = value.span[1]
    words += _join_phrases(_tokens(text, even, (at, len(text)), lexicon), lexicon)
    ends, sentence = [end for _start, end in sentences(text)], 0
    for word in words:
        while sentence < len(ends) - 1 and word.span[0] >= ends[sentence]:
            sentence += 1
        word.sentence = sentence
    mark_clauses(words, even, lexicon)
    content = [word for word in words if not word.role]
    by_sentence, by_clause = defaultdict(list), defaultdict(list)
    for word in content:
        by_sentence[word.sentence].append(word)
        by_clause[word.clause].append(word)
    last_words = {word.clause: word.text for word in words}
    return Reading(text, lexicon, words, content, dict(by_sentence), dict(by_clause), last_words)


def _tokens(text: str, even: str, span: Span, lexicon: Lexicon) -> list[Word]:
    words = []
    for match in _TOKEN.finditer(even, *span):
        at = match.start()
        if match.lastindex == 1:
            # German gives every noun a capital.
            is_name = lexicon.latin != "de" and text[at].isupper()
            for spelling, role, stem, sense in _look_up(match[1], lexicon):
                named = is_name and not sense.offers
                words.append(Word(match.span(1), spelling, role, stem, sense, None, named))
        elif match.lastindex == 2:
            for part in chinese_words(match[2], lexicon):
                words.append(Word((at, at + len(part)), *_entry(part, lexicon)))
                at += len(part)
        else:
            words.append(Word(match.span(), match[3].strip(), "mark"))
    return words


@lru_cache(maxsize=50_000)
def _look_up(token: str, lexicon: Lexicon) -> list[tuple[str, str, str, Sense]]:
    word = plain(token)
    if not word:
        return []
    parts = german_parts(word, lexicon) if language_of(word, lexicon.latin) == "de" else (word,)
    return [_entry(part, lexicon) for part in parts]


def _entry(word: str, lexicon: Lexicon) -> tuple[str, str, str, Sense]:
    sense = lexicon.senses.get(lexicon.stem(word)) or lexicon.senses.get(word, NO_SENSE)
    return word, lexicon.roles.get(word, ""), root(word, language_of(word, lexicon.latin)), sense


def _join_phrases(words: list[Word], lexicon: Lexicon) -> list[Word]:
    joined, at = [], 0
    while at < len(words):
        word, count = words[at], 1
        if word.text in lexicon.openings or word.stem in lexicon.openings or word.sense.offers:
            word, count = _longest_phrase(words[at : at + _LONGEST_PHRASE], lexicon)
        joined.append(word)
        at += count
    return joined


def _longest_phrase(words: list[Word], lexicon: Lexicon) -> tuple[Word, int]:
    found = words[0], 1
    text, stem = words[0].text, lexicon.stem(words[0].text)
    gap = "" if language_of(text, lexicon.latin) == "zh" else " "
    for count, word in enumerate(words[1:], 2):
        if text not in lexicon.openings and stem not in lexicon.openings:
            break
        text, stem = text + gap + word.text, stem + gap + lexicon.stem(word.text)
        if text in lexicon.roles or stem in lexicon.senses:
            span, role = (words[0].span[0], word.span[1]), lexicon.roles.get(text, "")
            found = Word(span, text, role, stem, lexicon.senses.get(stem, NO_SENSE)), count
    return found
