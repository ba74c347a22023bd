"""Cuts an answer into short passages, since the model reads one statement best."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import regex

from agenttester.domain.text import Span
from agenttester.text.clauses import sentences
from agenttester.text.lexicon import Lexicon
from agenttester.text.parse import read
from agenttester.text.word import Word

# In UTF-8 bytes, which follow the number of tokens across scripts better than characters do.
_LONGEST_SENTENCE = 600
_PIECE = regex.compile(r"\S.{0,150}(?!\S)|\S.{0,150}", regex.DOTALL)
_NOT_PROSE = regex.compile(r"[*`|\p{Cs}]+|^\s*(?:#+|[-+•>]|\d\d?[.)]) ", regex.MULTILINE)
_LIST_ITEM = regex.compile(r"(?:[-*+•]|\d\d?[.)])\s")
_SAYS_SOMETHING = regex.compile(r"[\p{L}\p{N}]")


@dataclass(frozen=True, slots=True)
class Passage:
    spans: tuple[Span, ...]
    text: str
    words: tuple[Word, ...]
    terms: frozenset[str]


@lru_cache(maxsize=8)  # All the key points of a step look at the same answer.
def passages(answer: str, lexicon: Lexicon) -> tuple[Passage, ...]:
    """One for each sentence. An item keeps the lead-in of its list, as in "Not included:"."""
    content = read(answer, lexicon).content
    starts = [word.span[0] for word in content]
    found: list[Passage] = []
    lead_in = None
    for start, end in _short_sentences(answer):
        text = prose(answer[start:end])
        if not _SAYS_SOMETHING.search(text):
            continue
        words = tuple(content[bisect_left(starts, start) : bisect_left(starts, end)])
        passage = Passage(((start, end),), text, words, terms_of(words))
        if _LIST_ITEM.match(answer, start):
            passage = joined([lead_in, passage]) if lead_in else passage
        elif text.endswith((":", "：")):
            lead_in = passage
        elif answer.endswith("\n", 0, start):
            lead_in = None
        found.append(passage)
    return tuple(found)


def joined(some: Sequence[Passage]) -> Passage:
    ordered = sorted(some, key=lambda passage: passage.spans)
    return Passage(
        tuple(dict.fromkeys(span for passage in ordered for span in passage.spans)),
        " ".join(passage.text for passage in ordered),
        tuple(word for passage in ordered for word in passage.words),
        frozenset(term for passage in ordered for term in passage.terms),
    )


def terms_of(words: Iterable[Word]) -> frozenset[str]:
    return frozenset(f"{w.value.amount} {w.value.unit}" if w.value else w.stem for w in words)


def covering(terms: frozenset[str], among: Sequence[Passage]) -> Passage:
    """The sentence with most of the terms, and the one that adds most, such as who "she" is."""
    first = max(among, key=lambda passage: len(terms & passage.terms))
    left = terms - first.terms
    second = max(among, key=lambda passage: (len(left & passage.terms), len(terms & passage.terms)))
    return joined([first, second]) if left & second.terms else first


def prose(text: str) -> str:
    """On one line, and without Markdown."""
    return " ".join(_NOT_PROSE.sub(" ", text).split())


def _short_sentences(answer: str) -> Iterator[Span]:
    for start, end in sentences(answer):
        if len(answer[start:end].encode(errors="replace")) <= _LONGEST_SENTENCE:
            yield start, end
        else:
            yield from (piece.span() for piece in _PIECE.finditer(answer, start, end))
