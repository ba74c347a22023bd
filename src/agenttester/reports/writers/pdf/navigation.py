"""Adds links and bookmarks, which Qt's PDF writer cannot make."""

from collections.abc import Sequence
from io import BytesIO

from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, Fit, FloatObject, NameObject, NumberObject

from agenttester.formats.printable import visible
from agenttester.reports.writers.pdf.pages import Page, with_inner_strips
from agenttester.reports.writers.pdf.shapes import PAGE_HEIGHT

_ROOM_ABOVE = 8


def with_navigation(content: bytes, pages: Sequence[Page], author: str) -> bytes:
    pdf = PdfWriter(clone_from=BytesIO(content))
    if author:
        pdf.add_metadata({"/Author": visible(author)})
    sheets = list(pdf.pages)
    placed = [
        (n, PAGE_HEIGHT - top, strip)
        for n, page in enumerate(pages)
        for top, strip in with_inner_strips(page)
        if strip.anchor or strip.bookmark or strip.links
    ]
    targets = {strip.anchor: (n, top + _ROOM_ABOVE) for n, top, strip in placed if strip.anchor}
    for number, top, strip in placed:
        if strip.bookmark:
            fit = Fit.fit_horizontally(top + _ROOM_ABOVE)
            pdf.add_outline_item(title=visible(strip.bookmark), page_number=number, fit=fit)
        for area, anchor in strip.links:
            if anchor not in targets:  # Its section was left out.
                continue
            page, height = targets[anchor]
            corners = (area.x, top - area.y - area.height, area.x + area.width, top - area.y)
            target = [sheets[page].indirect_reference, NameObject("/FitH"), FloatObject(height)]
            link = {
                "/Type": NameObject("/Annot"),
                "/Subtype": NameObject("/Link"),
                "/Rect": ArrayObject(map(FloatObject, corners)),
                "/Border": ArrayObject([NumberObject(0)] * 3),
            }
            added = pdf.add_annotation(
                number, DictionaryObject({NameObject(key): value for key, value in link.items()})
            )
            # Set afterwards: pypdf would name the page by its number, which not all viewers take.
            added[NameObject("/Dest")] = ArrayObject(target)
    written = BytesIO()
    pdf.write(written)
    return written.getvalue()
