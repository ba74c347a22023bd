"""Keeps an agent's private instructions out of the client's report.

The model may copy them into the goal or a finding, and the agent may give them away in a reply.
"""

from collections.abc import Iterable
from typing import TypeVar

import regex

from agenttester.domain.secrets.masking import masked
from agenttester.i18n import _
from agenttester.text.quoting import Passages

T = TypeVar("T")

_BLANK = "\ue000"  # One for each letter, so that quotes keep their positions in a reply.
_BLANKS = regex.compile(rf"{_BLANK}(?:\W*{_BLANK})?")


class PrivateText:
    """The passages of the instructions that are not in the public material or the facts too."""

    def __init__(self, instructions: Iterable[str], public: Iterable[str]) -> None:
        self._passages = Passages(instructions, public)

    def blanked(self, value: T) -> T:
        """Blank them out in every text of a value. Pass what is made from it to `labelled`."""
        return masked(value, lambda text, _name: self._blanked(text)) if self._passages else value

    def labelled(self, value: T) -> T:
        label = _("[private]")
        return masked(value, lambda text, _name: _BLANKS.sub(label, text))

    def _blanked(self, text: str) -> str:
        signs = list(text)
        for words in self._passages.repeated_in(text):
            for start, end in words:
                signs[start:end] = _BLANK * (end - start)
        return "".join(signs)
