"""Turns a text into words, in their sentences, statements and clauses."""

import re
from functools import cached_property, lru_cache
from itertools import groupby
from operator import attrgetter

import regex

from agenttester.domain.text import Span
from agenttester.grading.words.clauses import sentences
from agenttester.grading.words.compounds import chinese_words, german_parts
from agenttester.grading.words.lexicon import Lexicon, Sense
from agenttester.grading.words.negation import mark_clauses
from agenttester.grading.words.set_phrases import join_particles, join_phrases
from agenttester.grading.words.spelling import language_of, level, plain
from agenttester.grading.words.values import values_in
from agenttester.grading.words.word import NO_SENSE, Word

_PATTERN = (
    r"(24/7|{letter}{{1,3}}\d+|{letter}++(?:'t\b|\+\+)?|\d+)(?:'(?:s|re|ll|ve|d|m)\b)?"
    r"|({han}+)|([,，;:()|?—]| [-–] )"
)
_TOKEN = regex.compile(
    _PATTERN.format(letter=r"[[\p{L}\p{M}\u00ad]--\p{Han}]", han=r"\p{Han}"), regex.V1
)
_ASCII_TOKEN = re.compile(_PATTERN.format(letter="[a-z]", han="〇"))  # The same, but much faster.
_GLUED = re.compile(r"\b[a-z]{2,5}(?=[A-Z][a-z]|\d{4})")
_Entry = tuple[str, str, str, Sense]


class Reading:
    def __init__(self, text: str, lexicon: Lexicon, words: list[Word]) -> None:
        self.text, self.lexicon, self.words = text, lexicon, words
        self.content = [word for word in words if not word.role]
        self.roles = {word.role for word in words}

    def quote(self, span: Span) -> str:
        return " ".join(self.text[slice(*span)].split())[:60]

    @cached_property
    def values(self) -> list[Word]:
        return [word for word in self.content if word.value]

    @cached_property
    def statements(self) -> dict[int, list[Word]]:
        """With the words that have no content."""
        statements: dict[int, list[Word]] = {}
        for word in self.words:
            statements.setdefault(word.statement, []).append(word)
        return statements

    @cached_property
    def sentences(self) -> dict[int, list[Word]]:
        return {n: list(words) for n, words in groupby(self.words, attrgetter("sentence"))}

    @cached_property
    def by_start(self) -> dict[str, list[Word]]:
        starts: dict[str, list[Word]] = {}
        for word in self.content:
            starts.setdefault(word.stem[:2], []).append(word)
        return starts

    @cached_property
    def by_position(self) -> dict[int, Word]:
        return {word.span[0]: word for word in self.words}

    @cached_property
    def before(self) -> dict[Word, Word]:
        return dict(zip(self.words[1:], self.words, strict=False))

    @cached_property
    def with_sense(self) -> list[Word]:
        return [word for word in self.content if word.sense.offers]


@lru_cache(maxsize=32)  # All the key points of a step look at the same answer.
def read(text: str, lexicon: Lexicon) -> Reading:
    spaced = _GLUED.sub(lambda small: _unglued(small[0], lexicon), text)
    even, at = level(spaced), 0
    words: list[Word] = []
    for value in values_in(spaced, lexicon):
        words += _tokens(text, even, (at, value.span[0]), lexicon)
        written = even[slice(*value.span)]
        sense = lexicon.senses.get(written, NO_SENSE) if written[:1].isdigit() else NO_SENSE
        words.append(Word(value.span, written, sense=sense, value=value))
        at = value.span[1]
    words += _tokens(text, even, (at, len(text)), lexicon)
    ends, sentence = [*(end for _start, end in sentences(text)[:-1]), len(text)], 0
    for word in words:
        while word.span[0] >= ends[sentence]:
            sentence += 1
        word.sentence = sentence
    words = join_phrases(words, lexicon)
    join_particles(words, lexicon)
    mark_clauses(words, text, even, lexicon)
    return Reading(text, lexicon, words)


def _unglued(start: str, lexicon: Lexicon) -> str:
    """Text that lost its bold marks often lost a space too: "opens onMonday"."""
    return " " * len(start) if lexicon.roles.get(start) in ("link", "verb", "stop") else start


def _tokens(text: str, even: str, span: Span, lexicon: Lexicon) -> list[Word]:
    words = []
    has_names = lexicon.latin != "de"  # German gives every noun a capital.
    for match in (_ASCII_TOKEN if even.isascii() else _TOKEN).finditer(even, *span):
        if token := match[1]:
            place = match.span(1)
            for spelling, role, stem, sense in _look_up(token, lexicon):
                is_name = sense is NO_SENSE and has_names and text[place[0]].isupper()
                words.append(Word(place, spelling, role, stem, sense, None, is_name))
        elif match[2]:
            at = match.start()
            for part in chinese_words(match[2], lexicon):
                words.append(Word((at, at + len(part)), *_entry(part, lexicon)))
                at += len(part)
        else:
            words.append(Word(match.span(), match[3].strip(), "mark"))
    return words


@lru_cache(maxsize=50_000)
def _look_up(token: str, lexicon: Lexicon) -> list[_Entry]:
    word = plain(token)
    if not word:
        return []
    entry = _entry(word, lexicon)
    if entry[1] or entry[3].offers:
        return [entry]
    for prefix in lexicon.negating_prefixes:  # Nonrefundable, unversichert, невозвратный.
        if word.startswith(prefix) and len(word) > len(prefix) + 3:
            rest = _entry(word.removeprefix(prefix), lexicon)
            if rest[3].offers and rest[0].endswith(lexicon.adjective_endings):
                return [(prefix, "prefix", prefix, NO_SENSE), rest]
    if language_of(word, lexicon.latin) == "de":
        return [_entry(part, lexicon) for part in german_parts(word, lexicon)]
    return [entry]


def _entry(word: str, lexicon: Lexicon) -> _Entry:
    sense = lexicon.senses.get(lexicon.stem(word)) or lexicon.senses.get(word, NO_SENSE)
    return word, lexicon.roles.get(word, ""), lexicon.root(word), sense
