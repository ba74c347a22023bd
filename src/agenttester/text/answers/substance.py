"""Tells a sentence that surely states something from one that may be chatter."""

from agenttester.text.content_words import is_amount, is_specific
from agenttester.text.lexicon import lexicon_for
from agenttester.text.parse import parse_text

_MOST_WORDS_OF_CHATTER = 3


def is_substantial(sentence: str) -> bool:
    """Whether it has an amount, or names more than "Sure thing, here is what I found" does."""
    words = parse_text(sentence, lexicon_for(sentence)).content
    return any(map(is_amount, words)) or sum(map(is_specific, words)) > _MOST_WORDS_OF_CHATTER
