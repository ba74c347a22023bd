"""What can go wrong with the browser or a page, worded for the user."""

from agenttester.domain.agents.reply import CallError, Cause, Failure
from agenttester.i18n import _


class PageError(Exception):
    """The browser refused a command, or a script failed. Mostly its frame has just gone."""


class BrowserClosedError(CallError):
    """The browser or the tab has ended: it crashed, or someone closed it."""

    def __init__(self) -> None:
        advice = _("It crashed, or someone closed it. Try again.")
        super().__init__(
            Failure(cause=Cause.CUT_OFF, summary=_("The browser has closed"), advice=advice)
        )
