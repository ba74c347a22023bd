"""One gettext catalogue for the window and the command line."""

import gettext
from functools import cache

from agenttester.paths import resource


@cache
def _catalogue() -> gettext.NullTranslations:
    return gettext.translation("agenttester", resource("translations"), fallback=True)


def _(message: str) -> str:
    # gettext answers an empty message with the catalogue's header.
    return _catalogue().gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    """The right plural form, in which `{n}` is still to be filled in."""
    return _catalogue().ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Marks text in a constant, which `_` translates where it is shown."""
    return message
