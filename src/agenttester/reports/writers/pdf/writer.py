"""Paints the pages. Once Qt has been started, any thread may do that."""

import sys
from itertools import chain, groupby

import regex
from PySide6.QtCore import QBuffer, QMarginsF
from PySide6.QtGui import QColor, QFontDatabase, QPageSize, QPainter, QPdfWriter
from PySide6.QtWidgets import QApplication

from agenttester.domain.errors import RefusedError
from agenttester.domain.text import one_line
from agenttester.formats.printable import visible
from agenttester.i18n import _, using_language
from agenttester.reports.document import COLOURS, Document, muted, rich
from agenttester.reports.writers.pdf.blocks import strips_of
from agenttester.reports.writers.pdf.lines import lines_of
from agenttester.reports.writers.pdf.navigation import with_navigation
from agenttester.reports.writers.pdf.pages import Page, paginate, with_inner_strips
from agenttester.reports.writers.pdf.shapes import (
    DOTS,
    MARGIN,
    PAGE_HEIGHT,
    WIDTH,
    Area,
    Box,
    TextLine,
)

_FOOTER_TOP = PAGE_HEIGHT - 40


def pdf_bytes(document: Document) -> bytes:
    _start_qt()
    pages = paginate(strips_of(document))
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(72 * DOTS)
    writer.setTitle(visible(document.full_title))
    writer.setCreator("AgentTester")
    with using_language(document.language), QPainter(writer) as painter:
        painter.setPen(QColor(COLOURS["plain"]))
        for number, page in enumerate(pages, 1):
            if number > 1:
                writer.newPage()
            _paint(painter, page)
            _paint_footer(painter, document, number, len(pages))
    return with_navigation(bytes(buffer.data().data()), pages, document.author)


def page_count(document: Document) -> int:
    """Count the PDF's pages without painting them. The window's thread should not wait for it."""
    _start_qt()
    return len(paginate(strips_of(document)))


def lacks_a_chinese_font(document: Document) -> bool:
    _start_qt()
    fonts = QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese)
    return not fonts and bool(
        regex.search(r"\p{Han}", repr((document.full_title, document.blocks)))
    )


def _start_qt() -> None:
    if QApplication.instance() is None:
        # On Windows the offscreen platform has no fonts, and the usual one needs no display.
        platform = [] if sys.platform == "win32" else ["-platform", "offscreen"]
        QApplication(["agenttester", *platform])
    if not QFontDatabase.families():
        raise RefusedError(_("A PDF needs a font, and this computer has none. Install Noto Sans."))


def _paint(painter: QPainter, page: Page) -> None:
    for frame, members in groupby(page, lambda placed: placed[1].frame):
        own = list(members)
        if frame:
            height = max(top + s.height + s.overhang for top, s in own) - own[0][0]
            # A frame that a page break cuts has no padding there, so add some.
            above, below = (
                4 if s.shapes or s.inner or s.height < 4 else 0 for __, s in (own[0], own[-1])
            )
            area = Area(MARGIN, -above, WIDTH, height + above + below)
            Box(area, frame.fill, frame.edge, 6).paint(painter, own[0][0])
    # Text goes cell by cell, not line by line across a table: that is the order it is copied in.
    texts: dict[int, list[tuple[TextLine, float]]] = {}
    for top, strip in with_inner_strips(page):
        for shape in strip.shapes:
            if isinstance(shape, TextLine):
                texts.setdefault(id(shape.layout), []).append((shape, top))
            else:
                shape.paint(painter, top)
    for line, top in chain.from_iterable(texts.values()):
        line.paint(painter, top)


def _paint_footer(painter: QPainter, document: Document, number: int, total: int) -> None:
    title = rich(muted(one_line(document.full_title, 90)))
    place = rich(muted(_("Page {number} of {total}").format(number=number, total=total)))
    for strips in (
        lines_of(title, MARGIN, WIDTH - 90, 7.5),
        lines_of(place, MARGIN, WIDTH, 7.5, right=True),
    ):
        for shape in strips[0].shapes:
            shape.paint(painter, _FOOTER_TOP)
