"""A report inside the window."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QTextOption
from PySide6.QtWidgets import QTextBrowser, QWidget

from agenttester.gui.theme import colour
from agenttester.gui.widgets.build import named, styled
from agenttester.i18n import _
from agenttester.reports.document import COLOURS, Document
from agenttester.reports.writers.html import window_html


class DocumentView(QTextBrowser):
    """Shows a report. Links are not opened: connect `anchorClicked` to follow them."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, openLinks=False)
        styled(named(self, _("Report")), role="bare")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.document().setDocumentMargin(24)
        self._shown: Document | None = None
        self._html = ""

    def text(self) -> str:
        return self.toPlainText()

    def show_document(self, document: Document) -> None:
        self._shown = document
        html = window_html(document, {name: colour(name).name() for name in COLOURS})
        if html != self._html:
            self._html, scrolled = html, self.verticalScrollBar().value()
            self.setHtml(html)
            self.verticalScrollBar().setValue(scrolled)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.StyleChange and (shown := getattr(self, "_shown", None)):
            self.show_document(shown)
