"""Writes a document as one HTML file, or in the subset of HTML that Qt's text views know."""

from collections.abc import Mapping

from agenttester.reports.document import COLOURS, Document
from agenttester.reports.writers.templates import filled


def html_bytes(document: Document) -> bytes:
    return filled("page.html", document=document, colours=COLOURS).encode()


def window_html(document: Document, colours: Mapping[str, str]) -> str:
    """Return HTML for the window, without the title. `colours` has the keys of COLOURS."""
    return filled("window.html", document=document, colours=colours)
