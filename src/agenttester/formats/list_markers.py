"""Tells the bullets and numbers of a list from the words of its items."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import regex

_HAN_NUMERALS = "一二三四五六七八九十"
# "三、四天" and "3、4天" mean "three or four days".
_ROUGH_COUNT = "|".join(
    rf"{a}、{b}(?!\d)" for digits in (_HAN_NUMERALS, "123456789") for a, b in pairwise(digits)
)
_MONTH = "Januar|Jänner|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember"

_BULLET = regex.compile(
    r"""
    (?: [•◦▪▫●○■□◆◇‣⁃·∙・➢➤►▶✓✔✅☐☑☒]\ufe0f?
      | [\uf020-\uf0ff]  # Word's bullets in the Symbol and Wingdings fonts.
      | [o§Øü](?=\t)  # The same, with their font lost.
      | [-*+–—－](?=\s|$)
      | [-–—－](?=\p{L}{3}|\p{Han})
    ) \s*
    """,
    regex.VERBOSE,
)
_CHECKBOX = regex.compile(r"(?:\[[ xX]\](?=\s|$)|[☐☑☒]\ufe0f?)\s*")
_LABEL = regex.compile(
    rf"""
    (?: (?!\(\d{{3}}\)\s?\d{{3}}[-\s]\d)  # An area code.
        [(（\[【] (?:\d{{1,3}}|[{_HAN_NUMERALS}]{{1,3}}) [)）\]】] [.、]?
      | (?!{_ROUGH_COUNT}) [{_HAN_NUMERALS}]{{1,3}} [、.．)）]
      | [①-⒛❶-➓㈠-㈩㉑-㉟] [.、]?
      | \d{{1,2}}(?:\.\d{{1,2}})+ (?:\.?(?=\t)|\)(?=\s)|\.(?=\s\p{{Lu}}))
      | \(? (?:[a-zA-Zа-я]|[ivx]{{2,4}}) \) (?=\s)
      | (?:[a-zA-Zа-я]|[ivxIVX]{{2,4}}) \. (?=\t)
      | [a-h] \. (?=\ (?!\p{{L}}\.))
    ) \s*
    """,
    regex.VERBOSE,
)
_NUMBER = regex.compile(r"(\d{1,5})(\.\)|[.．](?!\.)|[、)）:：\t]|\ [-–—](?=\ ))(\s*)")
_DECIMAL_OR_TIME = regex.compile(rf"\d+[.．:：]\d|{_ROUGH_COUNT}")
# Years, error codes, ranges and German dates.
_OTHER_CONTENT = regex.compile(rf"\d{{4}}|\d+(?:[:： ]|\. (?:{_MONTH})\b)")


@dataclass(frozen=True, slots=True)
class _Number:
    value: int
    style: tuple[str, bool]  # Its punctuation, and whether a space follows.
    length: int
    joined: bool  # To another number, as in "1.5".
    certain: bool

    def precedes(self, other: "_Number") -> bool:
        if other.value != self.value + 1:
            return False
        return self.style == other.style or not (self.joined or other.joined)


def without_markers(lines: Sequence[str]) -> Iterator[str]:
    """A number that could be content goes only where the lines around it count along."""
    items = [_without(_BULLET, line) for line in lines]
    numbers = [_leading_number(item) for item in items]
    dropped = None
    for item, (number, following) in zip(items, pairwise([*numbers, None]), strict=True):
        if number and _counts_items(number, dropped, following):
            dropped, text = number, item[number.length :]
        else:
            dropped, text = None, _without(_LABEL, item)
        yield _without(_CHECKBOX, text)


def _counts_items(number: _Number, before: _Number | None, after: _Number | None) -> bool:
    if number.certain or (before and before.precedes(number)):
        return True
    if after and number.precedes(after):
        return after.certain or (number.value == 1 and not number.joined)
    return False


def _leading_number(item: str) -> _Number | None:
    match = _NUMBER.match(item)
    if not match:
        return None
    joined = bool(_DECIMAL_OR_TIME.match(item))
    return _Number(
        value=int(match[1]),
        style=(match[2], bool(match[3])),
        length=match.end(),
        joined=joined,
        certain="\t" in match[3] or not (joined or _OTHER_CONTENT.match(item)),
    )


def _without(marker: regex.Pattern[str], text: str) -> str:
    match = marker.match(text)
    return text[match.end() :] if match else text
