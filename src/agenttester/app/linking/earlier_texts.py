"""Recalls how a linked file was written by hand, so that Undo brings comments back as well.

Like the steps of Undo, the texts are held in memory only. They may contain a password.
"""

import re
from collections import Counter, deque
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from agenttester.domain.errors import RefusedError
from agenttester.formats.suite.updating import suites_in

_COMMENT = re.compile(r"#[^\r\n]*")


@dataclass(slots=True)
class EarlierTexts:
    _by_hand: deque[str] = field(default_factory=lambda: deque(maxlen=3))  # The newest is last.
    _present: str = ""
    _has_shrunk: bool = False  # Whether an edit has taken something out of the newest.

    def note_read(self, text: str) -> None:
        if text != self._present:
            self._by_hand.append(text)
            self._present, self._has_shrunk = text, False

    def note_written(self, text: str) -> None:
        self._has_shrunk |= _has_more(self._present, text)
        self._present = text

    def updated(self, text: str, update: Callable[[str], str], added: Collection[str]) -> str:
        """Update the text, or an earlier one if that brings back what was deleted from it.

        `added` has the wordings of the cases that the update adds.
        """
        plain = update(text)
        if text != self._present or not _has_more(plain, text):
            return plain
        *older, newest = self._by_hand
        with suppress(RefusedError):
            if self._has_shrunk and _has_cases(newest, added):
                again = update(newest)
                if again == newest or _lines_shared(again, newest) > _lines_shared(plain, newest):
                    return again
            # Somebody has edited the file since, so these count only for a return to just that.
            for each in reversed(older):
                is_fuller = _comments(each) > _comments(plain)
                if is_fuller and _has_cases(each, added) and update(each) == each:
                    return each
        return plain


@cache
def earlier_texts(_path: Path) -> EarlierTexts:
    return EarlierTexts()


def _has_more(text: str, other: str) -> bool:
    return any(text.count(sign) > other.count(sign) for sign in "\n#,")


def _has_cases(text: str, wordings: Collection[str]) -> bool:
    (suite,) = suites_in(text.removeprefix("\ufeff").replace("\r\n", "\n"))
    return {item.case.wording for item in suite.cases}.issuperset(wordings)


def _lines_shared(text: str, other: str) -> int:
    return (Counter(text.splitlines()) & Counter(other.splitlines())).total()


def _comments(text: str) -> Counter[str]:
    return Counter(_COMMENT.findall(text))
