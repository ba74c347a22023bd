"""Translates messages that were stored filled in.

A run is stored in English, so that its JSON, its reviews and its comparisons do not depend on the
language of the person who ran it, and a report can be in any other.
"""

import json
import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, lru_cache
from string import Formatter

from agenttester.i18n import SOURCE_LANGUAGE, _, catalogue, current_language
from agenttester.paths import resource

_LONGEST_FILLING = 400  # Of a placeholder; it bounds the search.
_LONGEST_TEXT = 2000
_OUR_OWN_WORDS = {"cause", "reason", "problem", "time", "check", "thing"}  # As fillings.
_FIRST_WORD = re.compile(r"[A-Za-z]+")
_WORDS_IN_A_SUMMARY = 2  # Of a failed call, which gets its full stop when it is stored.


@dataclass(frozen=True, slots=True)
class _Message:
    english: str
    singular: str = ""  # With `plural`, where it has several forms.
    plural: str = ""

    @property
    def words(self) -> int:
        return sum("{" not in word for word in self.english.split())

    def told(self, fillings: dict[str, str]) -> str:
        if self.plural:
            n = int(fillings.get("n") or 1)
            text = catalogue(current_language()).ngettext(self.singular, self.plural, n)
        else:
            text = _(self.english)
        own = {name: retold(fillings[name]) for name in _OUR_OWN_WORDS & fillings.keys()}
        return text.format_map(defaultdict(str, fillings | own))


def retold(text: str | None) -> str:
    """From the first sentence that is no message of ours, the text stays as it is."""
    language = current_language()
    if not text or language == SOURCE_LANGUAGE or len(text) > _LONGEST_TEXT:
        return text or ""
    return "\n".join(_retold(line, language) for line in text.split("\n"))


@lru_cache(maxsize=5000)
def _retold(text: str, language: str) -> str:
    index = _index()
    first = _FIRST_WORD.match(text)
    for message in (*(index.get(first[0], ()) if first else ()), *index[""]):
        if not (found := _pattern(message.english).match(text)):
            continue
        told, rest = message.told(found.groupdict()), text[found.end() :]
        if rest.startswith("."):
            if message.words < _WORDS_IN_A_SUMMARY:
                continue
            told, rest = _("{summary}.").format(summary=told), rest[1:]
        return " ".join(filter(None, (told, rest.strip() and _retold(rest.strip(), language))))
    return text


@cache
def _index() -> dict[str, list[_Message]]:
    """By their first word, and the most telling first, since one may begin like another."""
    # gettext cannot list its messages, and forgets the English plurals.
    path = resource("translations", "messages.json")
    messages = [
        _Message(form, *(forms if forms[1:] else ()))
        for forms in json.loads(path.read_text(encoding="utf-8"))
        for form in forms
    ]
    index: dict[str, list[_Message]] = defaultdict(list, {"": []})
    for message in sorted(messages, key=lambda each: -len(re.sub("{.*?}", "", each.english))):
        if message.words:
            first = _FIRST_WORD.match(message.english)
            index[first[0] if first else ""].append(message)
    return dict(index)


@cache
def _pattern(message: str) -> re.Pattern[str]:
    parts, seen = [], set()
    for literal, name, _form, _conversion in Formatter().parse(message):
        parts.append(re.escape(literal))
        if name and name not in seen:
            filling = r"\d{1,12}" if name in ("n", "status") else f".{{1,{_LONGEST_FILLING}}}?"
            parts.append(f"(?P<{name}>{filling})")
        elif name:
            parts.append(f"(?P={name})")
        seen.add(name)
    if message.endswith((".", "?")):
        return re.compile("".join(parts) + r"(?= |\Z)")
    if message.endswith(". {cause}"):
        return re.compile("".join(parts) + r"\Z")
    return re.compile("".join(parts) + r"(?=\. |\.?\Z)")
