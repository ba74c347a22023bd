"""The language data of resources/words, loaded when it is first needed."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from agenttester.grading.language_data import language_data
from agenttester.grading.words.spelling import language_of, level, plain, root, stem

_LATIN_WORD = re.compile(r"[a-zäöüß]+")
_SAMPLE = 600  # Characters, which are enough to tell the language.


@dataclass(frozen=True, slots=True)
class Sense:
    """What a word means. "Visa" offers the meaning "card", but does not ask for just any card."""

    offers: frozenset[str] = frozenset()
    asks: frozenset[str] = frozenset()
    inverted: bool = False  # "Free" has the meaning "pay", turned round.

    def __or__(self, other: "Sense") -> "Sense":
        if self.offers and self.inverted != other.inverted:
            return self if self.inverted else other
        return Sense(self.offers | other.offers, self.asks | other.asks, other.inverted)


def data(name: str) -> dict[str, Any]:
    return language_data("words", name)


def entries(listed: str) -> list[str]:
    return [level(entry.strip()) for entry in listed.split(",") if entry.strip()]


@cache
def group(name: str) -> frozenset[str]:
    """One of the lists of meanings in topics.yaml."""
    return frozenset(data("topics")[name].split())


def any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of the words that stands there, ending where a word ends."""
    longest_first = sorted(words, key=len, reverse=True)
    either = "|".join(re.escape(word).replace(r"\ ", r"\.? ") for word in longest_first)
    return rf"(?:{either})(?!(?<=[a-zß-ÿа-я])[a-zß-ÿа-я])"


class Lexicon:
    """Russian, Chinese and one language in Latin script, since scripts tell the rest apart."""

    def __init__(self, latin: str) -> None:
        self.latin = latin
        self.files = [data(language) for language in (latin, "ru", "zh")]
        self._listed: dict[str, list[str]] = {}
        self.roles: dict[str, str] = {}
        self.senses: dict[str, Sense] = {}
        self.phrases: dict[str, Sense] = {}  # The senses of several words, by their roots.
        # The mark keeps "Zahl" apart from "zahlen", whose stem it is.
        self._own_stems = {
            form: plain(forms).split()[0] + "'"
            for forms in self.listed("own_stems")
            for form in plain(forms).split()
        }
        self.openings: set[str] = set()  # What the entries of several words start with.
        for file in self.files:
            for role, listed in file["grammar"].items():
                for entry in entries(listed):
                    self.roles[self._enter(plain(entry).split())] = role
            for name, listed in file["meanings"].items():
                self._add_meaning(name, listed)
        self.lacking = {self.stem(ending) for ending in self.listed("lacking")}
        self.without = set(map(plain, self.listed("without")))
        self.particles = set(map(plain, self.listed("particles")))
        self.verb_endings = tuple(self.listed("verb_endings"))
        self.adjective_endings = tuple(self.listed("adjective_endings"))
        self.negating_prefixes = self.listed("negating_prefixes")
        self.suffixes = set(self.listed("suffixes"))

    def listed(self, section: str) -> list[str]:
        if section not in self._listed:
            lists = (entries(file.get(section, "")) for file in self.files)
            self._listed[section] = [entry for listed in lists for entry in listed]
        return self._listed[section]

    def table(self, section: str) -> dict[str, Any]:
        """For each entry of the section, the key that it stands under."""
        return {
            entry: key
            for file in self.files
            for key, listed in file[section].items()
            for entry in entries(listed)
        }

    def stem(self, word: str) -> str:
        return self._own_stems.get(word) or stem(word, language_of(word, self.latin))

    def root(self, word: str) -> str:
        return root(self.stem(word), language_of(word, self.latin))

    def _add_meaning(self, name: str, listed: str) -> None:
        meaning = frozenset([name.removeprefix("-")])
        same, _, narrower = listed.partition(";")
        for asks, words in ((meaning, same), (frozenset[str](), narrower)):
            for entry in entries(words):
                parts, sense = plain(entry).split(), Sense(meaning, asks, name.startswith("-"))
                if len(parts) == 1:
                    _add(self.senses, self.stem(parts[0]), sense)
                if len(parts) > 1 or language_of(entry, self.latin) == "zh":
                    _add(self.phrases, self._enter([self.root(part) for part in parts]), sense)

    def _enter(self, words: list[str]) -> str:
        chinese = language_of(words[0], self.latin) == "zh"
        pieces, gap = (list(words[0]), "") if chinese else (words, " ")
        self.openings.update(gap.join(pieces[:count]) for count in range(1, len(pieces)))
        return gap.join(pieces)


def _add(senses: dict[str, Sense], key: str, sense: Sense) -> None:
    senses[key] = senses[key] | sense if key in senses else sense


@cache
def _lexicon(latin: str) -> Lexicon:
    return Lexicon(latin)


@cache
def _telling_words(latin: str) -> frozenset[str]:
    file = data(latin)
    lists = [*file["grammar"].values(), *file["units"].values(), *file["meanings"].values()]
    return frozenset(_LATIN_WORD.findall(" ".join(lists)))


@lru_cache(maxsize=64)
def lexicon_for(text: str) -> Lexicon:
    words = set(_LATIN_WORD.findall(text[:_SAMPLE].lower()))
    english, german = len(words & _telling_words("en")), len(words & _telling_words("de"))
    umlauts = any(letter in text[:_SAMPLE] for letter in "äöüß")
    if not english and not german:  # A compound by itself, such as "Lieferzeit".
        ends = {word[at:] for word in words for at in range(4, min(len(word) - 3, 30))}
        ends |= {word[:-3] for word in words if word.endswith("art")}  # Versandart
        ends |= {end.removesuffix("s") for end in ends}
        german = len(ends & _telling_words("de") - _telling_words("en"))
    return _lexicon("de" if german + umlauts > english else "en")
