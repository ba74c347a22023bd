"""How two pieces of text are told to be the same, and how text splits into words."""

import unicodedata

import regex

Span = tuple[int, int]

# Scripts written without spaces between words, for use inside a character class.
UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"

_INVISIBLE = regex.compile(r"\p{Cf}")
_SPACE_BY_UNSPACED = regex.compile(rf" (?=[{UNSPACED}])|(?<=[{UNSPACED}]) ")


def fold(text: str) -> str:
    """The text without differences of letter case, spacing and Unicode form."""
    if text.isascii():
        return " ".join(text.lower().split())
    plain = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).casefold()
    return _SPACE_BY_UNSPACED.sub("", " ".join(unicodedata.normalize("NFKC", plain).split()))


def one_line(text: str, limit: int = 300) -> str:
    line = " ".join(text[: limit * 4].split())
    return line if len(line) <= limit else line[: limit - 1] + "…"
