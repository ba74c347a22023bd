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
_WORDS_IN_A_SUMMARY = 3  # Of a failed call, which gets its full stop when it is stored.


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
    sentences, parts = _sentences(_language.get()), []
    while known := next(((m, told) for p, told in sentences if (m := p.match(text))), None):
        found, translation = known
        parts.append(translation.format_map(found.groupdict()))
        text = text[found.end() + 1 :]
    return " ".join(filter(None, (*parts, text)))


@cache
def _sentences(language: str) -> list[tuple[re.Pattern[str], str]]:
    """The longest first, since one message may begin like another."""
    messages = vars(_catalogue(language)).get("_catalog", {})  # gettext has no way to list them.
    found = {}
    for message, translation in messages.items():
        if not (isinstance(message, str) and message[:1].isupper()):
            continue
        if message.endswith(".") or message.endswith(". {cause}"):  # A cause is retold in its turn.
            found[message.removesuffix(" {cause}")] = translation.removesuffix("{cause}").rstrip()
        elif sum("{" not in word for word in message.split()) >= _WORDS_IN_A_SUMMARY:
            found[f"{message}."] = _("{summary}.").format(summary=translation)
    return [(_pattern(message), found[message]) for message in sorted(found, key=len, reverse=True)]


def _pattern(message: str) -> re.Pattern[str]:
    parts = (
        re.escape(literal) + (f"(?P<{name}>.{{1,{_LONGEST_FILLING}}}?)" if name else "")
        for literal, name, _format, _conversion in Formatter().parse(message)
    )
    return re.compile("".join(parts) + r"(?= |\Z)", re.DOTALL)
