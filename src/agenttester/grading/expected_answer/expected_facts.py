"""The facts of an expected answer: its main claims, its numbers and its names."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

import regex

from agenttester.domain.text import Span
from agenttester.grading.expected_answer.comparison import matches_of
from agenttester.text.clauses import sentences
from agenttester.text.filler import is_courtesy, stance_of
from agenttester.text.names import names_in
from agenttester.text.parse import Reading
from agenttester.text.phrases import find_phrase
from agenttester.text.statements import Statement, is_question, statements_in

# In a key point, quotes would force the exact phrase, and a bar would part accepted forms.
_MARKUP = regex.compile(r'["“”„«»「」『』*`|｜]')


class Kind(Enum):
    STATEMENT = auto()
    VALUE = auto()
    NAME = auto()
    YES_OR_NO = auto()
    WHOLE = auto()  # Of an expected answer that states nothing, such as a greeting.


@dataclass(frozen=True, slots=True)
class Fact:
    kind: Kind
    text: str
    statement: Statement | None = None  # That it is, or is part of.
    span: Span = (0, 0)  # Of a value or a name.


def facts_of(expected: Reading, question: Reading) -> list[Fact]:
    """What the customer said need not be repeated, so it is no value or name to look for."""
    text, facts = expected.text, list[Fact]()
    if stance := stance_of(text):
        facts.append(Fact(Kind.YES_OR_NO, text[slice(*stance[1])]))
    for statement in statements_in(expected):
        facts.append(Fact(Kind.STATEMENT, as_key_point(statement.text), statement))
        for span in value_spans(statement, question):
            facts.append(Fact(Kind.VALUE, as_key_point(text[slice(*span)]), statement, span))
        for span in names_in(expected, statement.span):
            if (name := as_key_point(text[slice(*span)])) and not find_phrase(name, question.text):
                facts.append(Fact(Kind.NAME, name, statement, span))
    if facts:
        return facts
    said = (text[slice(*span)] for span in sentences(text))
    asked = [sentence for sentence in said if is_question(sentence) and not is_courtesy(sentence)]
    return [Fact(Kind.WHOLE, as_key_point(part) or part) for part in asked or [text]]


def as_key_point(text: str) -> str:
    return " ".join(_MARKUP.sub(" ", text).split())


def value_spans(statement: Statement, question: Reading) -> Iterator[Span]:
    """A range is one value."""
    start = None
    for word in statement.amounts:
        if not word.value or word.negation or matches_of(word, question):
            start = None
        elif word.value.opens_range:
            start = word.span[0]
        else:
            yield word.span[0] if start is None else start, word.span[1]
            start = None
