"""Turns each block into strips, and says which of them must share a page."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from PySide6.QtGui import QImage

from agenttester.domain.errors import RefusedError
from agenttester.domain.tone import Tone
from agenttester.i18n import _
from agenttester.reports.document import (
    COLOURS,
    FILLS,
    Answer,
    AnyBlock,
    Bar,
    Bullets,
    Callout,
    Card,
    Code,
    Column,
    Document,
    Figures,
    FindingCard,
    Grid,
    Heading,
    Listing,
    PageBreak,
    Paragraph,
    Picture,
    Quote,
    Table,
    Transcript,
    muted,
    rich,
    strong,
)
from agenttester.reports.writers.pdf.lines import line_height, lines_of, width_of
from agenttester.reports.writers.pdf.shapes import (
    HEIGHT,
    MARGIN,
    WIDTH,
    Area,
    Box,
    Frame,
    Image,
    Strip,
)

_GUTTER, _PADDING = 10, 10
_LOGO_WIDTH, _LOGO_HEIGHT = 130, 44
_NOTE_WIDTH, _FIGURE_SIZE = 90, 16
_TALLEST_KEPT_WHOLE = 0.4 * HEIGHT  # Moving more to the next page would leave a hole.
_STRIPS_AT_A_BREAK = 3


def strips_of(document: Document) -> list[Strip]:
    return [*_head(document), *_flow(document.blocks, MARGIN, WIDTH)]


def _head(document: Document) -> list[Strip]:
    width = WIDTH - _LOGO_WIDTH - _GUTTER if document.logo else WIDTH
    addressee = rich(strong(document.addressee, Tone.ACCENT))
    strips = [
        *(lines_of(addressee, MARGIN, width, 9.5) if addressee else ()),
        *lines_of(rich(strong(document.title)), MARGIN, width, 22),
        *lines_of(rich(muted(document.subtitle)), MARGIN, width, 12),
    ]
    if document.logo:
        strips[0].shapes.append(_logo(document.logo))
    return [*strips, Strip(8), _rule(MARGIN, WIDTH), Strip(8)]


def _logo(picture: Picture) -> Image:
    image = QImage.fromData(picture.content)
    if image.isNull():
        raise RefusedError(_("The logo cannot be read. Save it again as PNG or JPEG."))
    scale = min(_LOGO_WIDTH / image.width(), _LOGO_HEIGHT / image.height())
    width, height = scale * image.width(), scale * image.height()
    return Image(Area(MARGIN + WIDTH - width, 2, width, height), image)


def _flow(
    blocks: Iterable[AnyBlock], x: float, width: float, *, inner: bool = False
) -> list[Strip]:
    strips: list[Strip] = []
    for block in blocks:
        after_heading = bool(strips) and strips[-1].keeps_next
        own = _block(block, x, width, inner=inner)
        if after_heading and isinstance(block, Paragraph) and len(own) <= _STRIPS_AT_A_BREAK:
            own[-1].keeps_next = True  # It introduces what follows.
        strips += [*own, Strip(3 if inner else 6, keeps_next=own[-1].keeps_next)]
    return strips[:-1]


def _block(block: AnyBlock, x: float, width: float, *, inner: bool) -> list[Strip]:
    match block:
        case Heading(text, level, anchor):
            strips = lines_of(rich(strong(text)), x, width, 13.5 if level == 1 else 10.5)
            strips[0].anchor, strips[0].bookmark = anchor, text if level == 1 else ""
            return _kept_with_next([Strip(10 if level == 1 else 4), *strips])
        case Paragraph(words):
            return _kept_together(lines_of(words, x, width))
        case Bullets(items):
            dot = rich(muted("•"))
            rows = (_beside(lines_of(dot, x, 10), lines_of(i, x + 11, width - 11)) for i in items)
            return [strip for row in rows for strip in (*_kept_together(row), Strip(2))]
        case Callout():
            return _callout(block, x, width)
        case Figures():
            return _figures(block, x, width)
        case Table():
            ruled = block.headed and (not inner or len(block.rows) > 1)
            return _table(block, x, width, ruled=ruled)
        case Transcript():
            return _table(block.as_table(), x, width, ruled=False)
        case Card():
            return _card(block, x, width)
        case FindingCard():
            return _card(block.as_card(), x, width)
        case Answer(blocks):
            return _flow(blocks, x, width, inner=True) or [Strip(0)]
        case Listing(items):
            return _flow(items, x + 11, width - 11, inner=True)
        case Grid(rows):
            return _table(Table([Column("")] * len(rows[0]), rows), x, width, ruled=True)
        case Code(words):
            return lines_of(words, x, width)
        case Quote(said):
            return _flow([said], x + 8, width - 8, inner=True)
        case PageBreak():
            return [Strip(0)]


def _callout(callout: Callout, x: float, width: float) -> list[Strip]:
    x, width = x + 12, width - 24
    strips = lines_of(rich(strong(callout.title, callout.tone)), x, width, 11.5)
    for line in callout.lines:
        strips += [Strip(2), *lines_of(line, x, width)]
    return _framed(strips, Frame(fill=COLOURS[f"{callout.tone}_tint"]))


def _figures(figures: Figures, x: float, width: float) -> list[Strip]:
    step = (width + 6) / len(figures.items)
    lefts = [x + step * number for number in range(len(figures.items))]
    pairs, room = list(zip(figures.items, lefts, strict=True)), step - 6 - 2 * _PADDING
    widest = max(width_of(rich(strong(f.value)), width, _FIGURE_SIZE) for f in figures.items)
    size = min(_FIGURE_SIZE, int(_FIGURE_SIZE * room / widest))
    values = (lines_of(rich(strong(f.value, f.tone)), at + _PADDING, room, size) for f, at in pairs)
    labels = (lines_of(rich(muted(f.label)), at + _PADDING, room, 8.5) for f, at in pairs)
    strips = [Strip(5), *_beside(*values), *_beside(*labels), Strip(7)]
    height = sum(strip.height for strip in strips)
    for left in lefts:
        strips[0].shapes.append(Box(Area(left, 0, step - 6, height), "", COLOURS["line"], 6))
    return _kept_together(strips)


def _table(table: Table, x: float, width: float, *, ruled: bool) -> list[Strip]:
    places, left = [], x
    for share in table.shares:
        places.append((left, share * (width + _GUTTER) - _GUTTER))
        left += share * (width + _GUTTER)

    def padded(strips: list[Strip]) -> list[Strip]:
        return [Strip(3.5), *strips, Strip(3.5), _rule(x, width)] if ruled else [*strips, Strip(1)]

    titles = (rich(muted(column.title)) for column in table.columns)
    named = _beside(*(lines_of(t, *place, 8) for t, place in zip(titles, places, strict=True)))
    header = _kept_with_next(padded(named)) if table.headed else []
    body = []
    for row in table.rows:
        cells = (
            _bar(cell, *place)
            if isinstance(cell, Bar)
            else _flow([cell], *place)
            if isinstance(cell, Answer)
            else lines_of(cell, *place)
            for cell, place in zip(row, places, strict=True)
        )
        body += _kept_together(padded(_beside(*cells)))
    for strip in body:
        strip.header = header
    short = sum(strip.height for strip in body) < _TALLEST_KEPT_WHOLE / 2
    return _kept_together([*header, *body]) if short else [*header, *body]


def _bar(bar: Bar, x: float, width: float) -> list[Strip]:
    note_width = min(_NOTE_WIDTH, width / 2) if bar.note else 0
    length, top = width - note_width, (line_height() - 7) / 2
    strips = lines_of(rich(bar.note), x + length + 7, max(note_width - 7, 1))
    strips[0].shapes.append(Box(Area(x, top, length, 7), COLOURS["plain_tint"], radius=1.5))
    for share, tone in bar.parts:
        if share:
            area = Area(x, top, max(share * length - 1, 0.5), 7)
            strips[0].shapes.append(Box(area, FILLS[tone], radius=1.5))
            x += share * length
    return strips


def _card(card: Card, x: float, width: float) -> list[Strip]:
    x, width = x + _PADDING, width - 2 * _PADDING
    aside = width_of(card.aside, 0.55 * width)
    title = _beside(
        lines_of(rich(strong(card.title), card.pill, between=" "), x, width - aside - _GUTTER),
        lines_of(card.aside, x + width - aside, aside, right=True),
    )
    body = _flow(card.blocks, x, width, inner=True)
    strips = _framed([*_kept_with_next([*title, Strip(3)]), *body], Frame(edge=COLOURS["line"]), 7)
    strips[0].anchor = card.anchor
    return strips


def _framed(strips: list[Strip], frame: Frame, padding: float = 9) -> list[Strip]:
    strips = [Strip(padding), *strips, Strip(padding)]
    for strip in strips:
        strip.frame = frame
    return _kept_together(strips)


def _rule(x: float, width: float) -> Strip:
    return Strip(0.6, [Box(Area(x, 0, width, 0.6), COLOURS["line"])])


def _beside(*columns: Sequence[Strip]) -> list[Strip]:
    rows = ([strip for strip in row if strip] for row in zip_longest(*columns))
    return [
        Strip(
            max(strip.height for strip in row),
            [shape for strip in row for shape in strip.shapes],
            [link for strip in row for link in strip.links],
        )
        for row in rows
    ]


def _kept_with_next(strips: list[Strip]) -> list[Strip]:
    """Keep the strips on one page with each other and with what follows."""
    for strip in strips:
        strip.keeps_next = True
    return strips


def _kept_together(strips: list[Strip]) -> list[Strip]:
    """Keep the strips on one page. Tall content may break, but not near its start or end."""
    if sum(strip.height for strip in strips) <= _TALLEST_KEPT_WHOLE:
        _kept_with_next(strips[:-1])
    else:
        _kept_with_next([*strips[:_STRIPS_AT_A_BREAK], *strips[-_STRIPS_AT_A_BREAK - 2 : -1]])
    strips[-1].keeps_next = False
    return strips
