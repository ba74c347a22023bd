"""The line in a report's head that says how long its PDF would be."""

from functools import partial
from threading import Event

from agenttester.domain.tone import Tone
from agenttester.gui.hub import Hub
from agenttester.gui.report.session import MOST_CASES, Reading
from agenttester.gui.widgets.build import is_present, named, timer
from agenttester.gui.widgets.text import ElidedLabel
from agenttester.i18n import _, ngettext
from agenttester.reports.document import Document
from agenttester.reports.labels.common import dotted

_PAUSE_MS = 300


class PageCount(ElidedLabel):
    """It counts on a thread of its own once the edits pause, since that sets every page."""

    def __init__(self, hub: Hub) -> None:
        super().__init__(tone=Tone.MUTED)
        named(self, _("Length of the report"))
        self._hub = hub
        self._document: Document | None = None
        self._shortened = self._counting = False
        self._pause = timer(self, _PAUSE_MS, self._count, once=True)
        self._say(0)

    def show_reading(self, reading: Reading) -> None:
        report = reading.report
        if report.document != self._document:
            self._document = report.document
            counts = (each.count or 0 for each in report.sections if each.shown)
            self._shortened = max(counts, default=0) > MOST_CASES
            self._pause.start()

    def _count(self) -> None:
        if (document := self._document) and not self._counting and is_present(self):
            self._counting = True
            done = partial(self._counted, document)
            self._hub.in_own_thread(partial(_pages_of, document), done, lambda _error: done(0))

    def _counted(self, document: Document, pages: int) -> None:
        self._counting = False
        if document is not self._document:
            self._count()
        elif is_present(self):
            self._say(pages)

    def _say(self, n: int) -> None:
        if self._shortened:
            pages = ngettext("at least {n} page", "at least {n} pages", n)
        else:
            pages = ngettext("{n} page", "{n} pages", n)
        self.setText(dotted(_("Click any text to change it"), pages.format(n=n) if n else ""))


def _pages_of(document: Document, _cancelled: Event) -> int:
    from agenttester.reports.writers.pdf.writer import page_count

    return page_count(document)
