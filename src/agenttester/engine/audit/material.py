"""Picks the parts of long business facts or public material that a question to a model needs."""

from collections.abc import Sequence
from itertools import chain, zip_longest

from agenttester.analysis.facts.index import FactIndex
from agenttester.domain.audits.audit import JourneyTurn
from agenttester.domain.audits.plan import MOST_SHOWN_CHARACTERS
from agenttester.domain.secrets.masking import masked_text
from agenttester.text.passages import passages_of


class Material:
    """Titled texts. Short ones are given whole, and of long ones the passages that matter."""

    def __init__(self, texts: Sequence[tuple[str, str]]) -> None:
        """Index the texts if they are long, which may take seconds."""
        self._texts = texts
        is_long = sum(len(text) for __, text in texts) > MOST_SHOWN_CHARACTERS
        self._index = FactIndex(texts) if is_long else None

    def about(self, topic: str, turns: Sequence[JourneyTurn] = ()) -> str:
        """Return what bears on the topic and the conversation, and then the texts' beginning.

        Secrets are masked, so that no quote from it can hold one.
        """
        if not self._index:
            return masked_text("\n\n".join(text for __, text in self._texts))
        exchanges = [(topic, ""), *((t.said, t.reply.text if t.reply else "") for t in turns)]
        best = chain.from_iterable(zip_longest(*(self._index.relevant(*e) for e in exchanges)))
        rest = (passage for title, text in self._texts for passage in passages_of(title, text))
        chosen: dict[str, None] = {}
        for passage in filter(None, chain(best, rest)):
            shown = f"{passage.headings}\n{passage.text}".strip()
            if sum(map(len, chosen)) + len(shown) > MOST_SHOWN_CHARACTERS:
                break
            chosen[shown] = None
        return masked_text("\n\n".join(chosen))
