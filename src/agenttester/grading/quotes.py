"""Holds a model to its quotes."""

from pydantic import BeforeValidator

from agenttester.domain.text import Span
from agenttester.text.phrases import find_phrase

# For a word that a model picks from a list.
AnyCase = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)
_AROUND_A_QUOTE = " \n\"'“”„‘’«»「」….。"


def find_quote(quote: str, text: str) -> Span | None:
    """Case, spacing and Markdown emphasis may differ. What is shown is the text's own wording."""
    if not any(character.isalnum() for character in quote):
        return None
    return find_phrase(quote, text) or find_phrase(quote.strip(_AROUND_A_QUOTE), text)
