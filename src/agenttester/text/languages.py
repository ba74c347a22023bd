"""Tells which language a message or an answer is written in."""

import threading
from functools import cache
from typing import Any

import regex

from agenttester.i18n import N_

# Dialects and close relatives of these are left out, since short texts are mistaken for them.
NAMES = {
    "en": N_("English"),
    "de": N_("German"),
    "ru": N_("Russian"),
    "zh": N_("Chinese"),
    "fr": N_("French"),
    "es": N_("Spanish"),
    "it": N_("Italian"),
    "pt": N_("Portuguese"),
    "nl": N_("Dutch"),
    "pl": N_("Polish"),
    "cs": N_("Czech"),
    "sv": N_("Swedish"),
    "tr": N_("Turkish"),
    "uk": N_("Ukrainian"),
    "ar": N_("Arabic"),
    "hi": N_("Hindi"),
    "ja": N_("Japanese"),
    "ko": N_("Korean"),
    "vi": N_("Vietnamese"),
    "id": N_("Indonesian"),
}
_OTHERS = ("el", "he", "th", "fi", "hu", "ro", "hr", "lt", "lv", "et", "ka", "hy", "bn", "ta")
_READ_CHARACTERS = 2000
_FEWEST_WORDS = 3
_NO_PROSE = regex.compile(r"```.*?```|`[^`]*`|\{\{.*?\}\}|\[hidden]|[!-~]*[\d@/_=][!-~]*", regex.S)
_WORD = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]{1,2}|[\p{L}\p{M}]+")
_LATIN_WORD = regex.compile(r"\p{Latin}+")
_LOADING = threading.Lock()


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier  # Its model takes a second.

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    identifier.set_languages([*NAMES, *_OTHERS])
    return identifier


def language_odds(text: str) -> dict[str, float]:
    """Return each language's probability, the likeliest first, or nothing for too short a text."""
    prose = _NO_PROSE.sub(" ", text[:_READ_CHARACTERS])
    words = _WORD.findall(prose)
    latin = [word for word in words if _LATIN_WORD.match(word)]
    if len(latin) <= 2 * (len(words) - len(latin)):  # Names of products amid another script.
        prose = _LATIN_WORD.sub(" ", prose)
        telling = len(words) - len(latin)
    else:  # "Apple Watch Ultra" is in no language.
        telling = len(words) if any(word.islower() for word in latin) or prose.isupper() else 0
    if telling < _FEWEST_WORDS:
        return {}
    with _LOADING:
        return dict(_identifier().rank(prose))
