"""Cuts an answer into passages that the model can read at once."""

from collections.abc import Iterator

import regex

from agenttester.domain.text import Span
from agenttester.grading.words.clauses import sentences

# In UTF-8 bytes, which follow the number of tokens across scripts better than characters do.
PASSAGE_BYTES = 900
# Of a longer sentence, pieces that fit twice into a passage, cut at a space where there is one.
_PIECE = regex.compile(r"\S.{0,110}(?!\S)|\S.{0,110}", regex.DOTALL)


def passages(answer: str) -> Iterator[list[Span]]:
    """Runs of sentences. Each repeats the last of the run before, which "it" may refer to."""
    run: list[Span] = []
    for sentence in _short_sentences(answer):
        if run and not _fits(answer[run[0][0] : sentence[1]]):
            yield run
            run = run[-1:] if _fits(answer[run[-1][0] : sentence[1]]) else []
        run.append(sentence)
    if run:
        yield run


def _short_sentences(answer: str) -> Iterator[Span]:
    for start, end in sentences(answer):
        if _fits(answer[start:end]):
            yield start, end
        else:
            yield from (piece.span() for piece in _PIECE.finditer(answer, start, end))


def _fits(text: str) -> bool:
    return len(text.encode(errors="replace")) <= PASSAGE_BYTES
