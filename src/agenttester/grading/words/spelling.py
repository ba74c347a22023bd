"""One spelling and one stem for the forms of a word."""

import threading
import unicodedata
from functools import lru_cache

import regex
import Stemmer

_ALGORITHMS = {"en": "english", "de": "german", "ru": "russian"}
_IDLE = regex.compile(r"[\p{Cf}\p{Variation_Selector}]|(?<=\p{Latin})\p{M}+|[\u0300\u0301\u0308]")
_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ´", "'"))
_stemmers = threading.local()  # A stemmer must not be shared between threads.


def plain(word: str) -> str:
    """Without case, width and accents. ё becomes е and ß becomes ss, but й stays."""
    if word.isascii():
        return word.lower()
    apart = unicodedata.normalize("NFKD", word.translate(_APOSTROPHES)).casefold()
    return unicodedata.normalize("NFC", _IDLE.sub("", apart))


@lru_cache(maxsize=50_000)
def stem(word: str, language: str) -> str:
    """The stem of a plain word."""
    if language not in _ALGORITHMS:
        return word
    if not hasattr(_stemmers, language):
        setattr(_stemmers, language, Stemmer.Stemmer(_ALGORITHMS[language], 0))
    return str(getattr(_stemmers, language).stemWord(word))


def language_of(word: str, latin: str) -> str:
    """Tells by the script, with `latin` for all that is neither Cyrillic nor Chinese."""
    if "\u0400" <= word[0] <= "\u04ff":
        return "ru"
    return "zh" if "\u3400" <= word[0] <= "\u9fff" else latin
