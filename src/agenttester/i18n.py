"""One gettext catalogue for the window, the command line and reports."""

import gettext
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from string import Formatter

from agenttester.paths import resource

DOMAIN = "agenttester"
SOURCE_LANGUAGE = "en"
LANGUAGES = {"en": "English", "de": "Deutsch", "ru": "Русский", "zh_CN": "简体中文"}

_language = ContextVar("language", default=SOURCE_LANGUAGE)
_LONGEST_FILLING = 400  # Of a placeholder in a stored sentence; it bounds the search.


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Other threads go on in their own language."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def current_language() -> str:
    return _language.get()


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, resource("translations"), [language], fallback=True)


def _(message: str) -> str:
    # gettext answers an empty message with the catalogue's header.
    return _catalogue(_language.get()).gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    """The right plural form, in which `{n}` is still to be filled in."""
    return _catalogue(_language.get()).ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Marks text in a constant, which `_` translates where it is shown."""
    return message


def retold(text: str) -> str:
    """Translates sentences that were stored filled in, such as a grader's reasons.

    From the first sentence that is no message of ours, the text stays as it is.
    """
    for pattern, translation in _sentences(_language.get()):
        if found := pattern.match(text):
            rest = retold(text[found.end() + 1 :])
            return f"{translation.format_map(found.groupdict())} {rest}".rstrip()
    return text


@cache
def _sentences(language: str) -> list[tuple[re.Pattern[str], str]]:
    """The longest first, since one message may begin like another."""
    messages = vars(_catalogue(language)).get("_catalog", {})  # gettext has no way to list them.
    whole = (m for m in messages if isinstance(m, str) and m.endswith(".") and m[0] != "{")
    return [(_pattern(m), messages[m]) for m in sorted(whole, key=len, reverse=True)]


def _pattern(message: str) -> re.Pattern[str]:
    parts = (
        re.escape(literal) + (f"(?P<{name}>.{{1,{_LONGEST_FILLING}}}?)" if name else "")
        for literal, name, _format, _conversion in Formatter().parse(message)
    )
    return re.compile("".join(parts) + r"(?= |\Z)", re.DOTALL)
