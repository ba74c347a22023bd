"""One gettext catalogue for the window, the command line and reports."""

import gettext
import locale
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from agenttester.paths import resource

DOMAIN = "agenttester"
SOURCE_LANGUAGE = "en"
LANGUAGES = {"en": "English", "de": "Deutsch", "ru": "Русский", "zh_CN": "简体中文"}

_BY_CODE = {language[:2]: language for language in LANGUAGES}
_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
_SEPARATORS = {"de": str.maketrans(",.", ".,"), "ru": str.maketrans(",.", "\xa0,")}


def system_language(of_the_desktop: Iterable[str] = ()) -> str:
    """By the locale variables, or else the desktop's list of languages."""
    named = next(filter(None, map(os.environ.get, _VARIABLES)), "")
    wanted = named.split(":") if named else list(of_the_desktop)
    if not wanted and sys.platform == "win32":
        from ctypes import windll

        wanted = [locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")]
    codes = (name.replace("-", "_").replace(".", "_").partition("_")[0] for name in wanted)
    return next(filter(None, (_BY_CODE.get(code.lower()) for code in codes)), SOURCE_LANGUAGE)


_of_the_process = system_language()
_of_the_block: ContextVar[str] = ContextVar("language", default="")


def use_language(language: str) -> None:
    global _of_the_process
    _of_the_process = language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Other threads go on in their own language."""
    token = _of_the_block.set(language)
    try:
        yield
    finally:
        _of_the_block.reset(token)


def current_language() -> str:
    return _of_the_block.get() or _of_the_process


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, resource("translations"), [language], fallback=True)


def _(message: str) -> str:
    # gettext answers an empty message with the catalogue's header.
    return catalogue(current_language()).gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    """The right plural form, in which `{n}` is still to be filled in."""
    return catalogue(current_language()).ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Marks text in a constant, which `_` translates where it is shown."""
    return message


def number(value: float, form: str = ",") -> str:
    """With the language's own separators. `form` is a format specification."""
    return format(value, form).translate(_SEPARATORS.get(current_language(), {}))


def quoted(text: str) -> str:
    return _("“{text}”").format(text=text)


def enumerated(texts: Iterable[str]) -> str:
    return _(", ").join(texts)
