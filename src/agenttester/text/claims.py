"""Tells the sentences of an answer that state something from those that are only polite."""

from agenttester.text.filler import is_only_polite
from agenttester.text.markdown import Sentence, plain_sentences
from agenttester.text.statements import is_question


def claims_in(answer: str) -> list[Sentence]:
    """A greeting, a hedge or an offer is neither true nor false, unless it has a figure."""
    return [
        sentence
        for sentence in plain_sentences(answer)
        if any(map(str.isdigit, sentence.text))
        or not (is_question(sentence.text) or is_only_polite(sentence.text))
    ]
