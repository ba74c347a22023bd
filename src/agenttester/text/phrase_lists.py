"""The lists of words in resources/writing/, of all languages at once."""

from functools import cache
from typing import Any

import regex

from agenttester.text.language_data import LANGUAGES, language_data

_LETTER = r"[[\p{L}\d]--\p{Han}]"
# One character for one, so that positions in the text stay true.
_ALIKE = {"'": "['’ʼ]", "е": "[её]", "ё": "[её]", " ": r"\s+", "*": f"{_LETTER}*"}


@cache
def listed(name: str) -> regex.Pattern[str]:
    """Finds the entries of the list with this name."""
    return any_entry(",".join(lists[name] for lists in language_files()))


@cache
def any_entry(with_commas: str) -> regex.Pattern[str]:
    """Finds the longest entry first."""
    entries = {entry.strip() for entry in with_commas.split(",")} - {""}
    ordered = sorted(entries, key=lambda entry: (-len(entry), entry))
    spaced = "|".join(_pattern(entry) for entry in ordered if not _is_chinese(entry))
    whole_words = rf"(?<!{_LETTER})(?={_LETTER})(?:{spaced})(?!{_LETTER})"
    chinese = "|".join(filter(_is_chinese, ordered)) or "(?!)"
    return regex.compile(
        rf"{whole_words}|(?=\p{{Han}})(?:{chinese})", regex.V1 | regex.IGNORECASE | regex.FULLCASE
    )


def _is_chinese(entry: str) -> bool:
    return bool(regex.match(r"\p{Han}", entry))


def _pattern(entry: str) -> str:
    return "".join(_ALIKE.get(character) or regex.escape(character) for character in entry)


def language_files() -> list[dict[str, Any]]:
    return [language_data("writing", language) for language in LANGUAGES]
