"""Turns each block into strips, and says which of them must share a page."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate

from PySide6.QtGui import QImage

from agenttester.domain.errors import RefusedError
from agenttester.i18n import _
from agenttester.reports.document import (
    COLOURS,
    FILLS,
    LOGO_HEIGHT,
    LOGO_WIDTH,
    SCREENSHOT_WIDTH,
    Answer,
    AnyBlock,
    Bar,
    Bullets,
    Callout,
    Card,
    Code,
    Document,
    Figures,
    FindingCard,
    Grid,
    Heading,
    Listing,
    Look,
    PageBreak,
    Paragraph,
    Picture,
    Quote,
    Rich,
    Table,
    Transcript,
    muted,
    plain,
    rich,
    stacked,
    strong,
)
from agenttester.reports.writers.fitting import CELL_PADDING, GUTTER, fitted, parts_of
from agenttester.reports.writers.pdf.lines import bold_width, line_height, lines_of, width_of
from agenttester.reports.writers.pdf.pages import beside, height_of
from agenttester.reports.writers.pdf.shapes import (
    HEIGHT,
    MARGIN,
    PAGE_WIDTH,
    WIDTH,
    Area,
    Box,
    Frame,
    Image,
    Strip,
)

_PADDING = 10
_NOTE_WIDTH, _FIGURE_SIZE, _GRID_SIZE = 90, 15, 8.3
_TALLEST_KEPT_WHOLE = 0.22 * HEIGHT  # Moving more to the next page would leave a hole.


def strips_of(document: Document) -> list[Strip]:
    return [*_head(document), *_flow(document.blocks, MARGIN, WIDTH)]


def _head(document: Document) -> list[Strip]:
    width = WIDTH - LOGO_WIDTH - GUTTER if document.logo else WIDTH
    addressee, byline = rich(strong(document.addressee)), rich(muted(document.byline))
    strips = [
        *(lines_of(addressee, MARGIN, width, 9.5, ink=document.ink) if addressee else ()),
        *lines_of(rich(strong(document.title)), MARGIN, width, 20),
        *(lines_of(byline, MARGIN, width, 10) if byline else ()),
    ]
    if document.accent:
        strips[0].shapes.append(Box(Area(0, -MARGIN, PAGE_WIDTH + 1, 7), document.ink))
    if document.logo:
        strips[0].shapes.append(logo := _logo(document.logo))
        strips.append(Strip(max(logo.area.height + 2 - height_of(strips), 0)))
    return [*strips, Strip(9)]


def _logo(picture: Picture) -> Image:
    image = QImage.fromData(picture.content)
    if image.isNull():
        raise RefusedError(_("The logo cannot be read. Save it again as PNG or JPEG."))
    scale = min(LOGO_WIDTH / image.width(), LOGO_HEIGHT / image.height())
    width, height = scale * image.width(), scale * image.height()
    return Image(Area(MARGIN + WIDTH - width, 2, width, height), image)


def _screenshot(picture: Picture, x: float) -> list[Strip]:
    if (image := QImage.fromData(picture.content)).isNull():
        return []
    area = Area(x, 0, SCREENSHOT_WIDTH, SCREENSHOT_WIDTH * image.height() / image.width())
    shapes = Image(area, image, lossless=False), Box(area, edge=COLOURS["line"])
    return [Strip(area.height, list(shapes))]


def _flow(
    blocks: Iterable[AnyBlock], x: float, width: float, *, inner: bool = False, gap: float = 3
) -> list[Strip]:
    strips: list[Strip] = []
    for block in blocks:
        after_heading = bool(strips) and strips[-1].keeps_next
        if not (own := _block(block, x, width, inner=inner)):
            continue
        if isinstance(block, Paragraph) and len(own) <= 3:
            introduces = plain(block.words).endswith((":", "：")) or _is_bold(block.words)
            own[-1].keeps_next = introduces or (after_heading and not inner)
        strips += [*own, Strip(gap if inner else 6, keeps_next=own[-1].keeps_next)]
    if strips[1:]:
        strips[-2].keeps_next = False
    return strips[:-1]


def _is_bold(words: Rich) -> bool:
    return all(each.look in (Look.BOLD, Look.STRONG) for each in words)


def _block(block: AnyBlock, x: float, width: float, *, inner: bool) -> list[Strip]:
    match block:
        case Heading(text, level, anchor):
            strips = lines_of(rich(strong(text)), x, width, 13 if level == 1 else 10.5)
            strips[0].anchor, strips[0].bookmark = anchor, text if level == 1 else ""
            return _kept_with_next([Strip(7 if level == 1 else 3), *strips])
        case Paragraph(words):
            return _kept_together(lines_of(words, x, width), 0)
        case Bullets(items):
            return _list(Listing([stacked(item) for item in items]), x, width)
        case Listing():
            return _list(block, x, width)
        case Answer(blocks):
            return _flow(blocks, x, width, inner=True)
        case Quote(said):
            strips = _flow(said.blocks, x + 8, width - 8, inner=True)
            return _backed(strips, x, 2, COLOURS["line"])
        case Code(words):
            code = tuple(replace(w, look=Look.CODE) if w.look is Look.PLAIN else w for w in words)
            strips = _kept_together([Strip(3), *lines_of(code, x + 5, width - 10), Strip(3)], 0)
            return _backed(strips, x, width, COLOURS["plain_tint"])
        case Grid():
            parts = parts_of(block, width, lambda text: bold_width(text, _GRID_SIZE))
            return [s for part in parts for s in (Strip(2), *_grid(*part, x), Strip(2))][:-1]
        case Callout():
            return _callout(block, x, width)
        case Figures():
            return _figures(block, x, width)
        case Table():
            table = fitted(block, width)
            ruled = table.headed and (not inner or len(table.rows) > 1)
            return _table(table, x, width, ruled=ruled)
        case Transcript():
            return _table(block.as_table(), x, width, ruled=False)
        case Card():
            return _card(block, x, width)
        case FindingCard():
            return _card(block.as_card(), x, width)
        case Picture():
            return _screenshot(block, x)
        case PageBreak():
            return [Strip(0, keeps_next=True, begins_page=True)]


def _list(listing: Listing, x: float, width: float) -> list[Strip]:
    first, count = listing.start, len(listing.items)
    signs = ["•"] * count if first is None else [f"{first + n}." for n in range(count)]
    indent = 4 + 5.5 * max(map(len, signs), default=0)
    strips = []
    for sign, item in zip(signs, listing.items, strict=True):
        own = _flow(item.blocks, x + indent, width - indent, inner=True, gap=1.5)
        own = own or [Strip(line_height())]
        own[0].shapes += lines_of(rich(muted(sign)), x, 2 * indent)[0].shapes
        strips += [*own, Strip(1.5)]
    return strips[:-1]


def _grid(grid: Grid, widths: Sequence[float], x: float) -> list[Strip]:
    lefts, width = list(accumulate(widths, initial=x)), sum(widths)
    rows = []
    for row in grid.rows:
        cells = (
            lines_of(cell, left + CELL_PADDING, own - 2 * CELL_PADDING, _GRID_SIZE)
            for cell, left, own in zip(row, lefts, widths, strict=False)
        )
        rows.append([Strip(2), *beside(*cells), Strip(2), _rule(x, width)])
    if grid.headed:
        _backed(rows[0][:-1], x, width, COLOURS["plain_tint"])
    else:
        rows.insert(0, [_rule(x, width)])
    return _under_header(rows[0], rows[1:])


def _under_header(header: list[Strip], rows: Iterable[list[Strip]]) -> list[Strip]:
    """Join a table's rows. A short table stays on one page, and so does a short row."""
    body = [strip for row in rows for strip in _kept_together(row, _TALLEST_KEPT_WHOLE / 2)]
    if height_of(header) > _TALLEST_KEPT_WHOLE:  # Repeated, it would crowd out the rows.
        return [*header, *body]
    for strip in body:
        strip.header = [*header, *strip.header] if strip.header else header
    return _kept_together([*_kept_with_next(header), *body])


def _backed(strips: list[Strip], x: float, width: float, fill: str) -> list[Strip]:
    for strip in strips:  # They overlap a little, or viewers show seams.
        strip.shapes.insert(0, Box(Area(x, -0.3, width, strip.height + 0.3), fill))
    return strips


def _callout(callout: Callout, x: float, width: float) -> list[Strip]:
    x, width = x + 12, width - 24
    strips = lines_of(rich(strong(callout.title, callout.tone)), x, width, 11.5)
    for line in callout.lines:
        strips += [Strip(2), *lines_of(line, x, width)]
    return _framed(strips, Frame(fill=COLOURS[f"{callout.tone}_tint"]))


def _figures(figures: Figures, x: float, width: float) -> list[Strip]:
    if not figures.items:
        return []
    step = (width + 6) / len(figures.items)
    lefts = [x + step * number for number in range(len(figures.items))]
    pairs, room = list(zip(figures.items, lefts, strict=True)), step - 6 - 2 * _PADDING
    widest = max(width_of(rich(strong(f.value)), width, _FIGURE_SIZE) for f in figures.items)
    size = min(_FIGURE_SIZE, int(_FIGURE_SIZE * room / widest))
    values = (lines_of(rich(strong(f.value, f.tone)), at + _PADDING, room, size) for f, at in pairs)
    labels = (lines_of(rich(muted(f.label)), at + _PADDING, room, 8.5) for f, at in pairs)
    strips = [Strip(5), *beside(*values), *beside(*labels), Strip(7)]
    height = sum(strip.height for strip in strips)
    for left in lefts:
        strips[0].shapes.append(Box(Area(left, 0, step - 6, height), "", COLOURS["line"], 6))
    return _kept_together(strips)


def _table(table: Table, x: float, width: float, *, ruled: bool) -> list[Strip]:
    places, left = [], x
    for share in table.shares:
        places.append((left, share * (width + GUTTER) - GUTTER))
        left += share * (width + GUTTER)

    def padded(strips: list[Strip]) -> list[Strip]:
        return [Strip(3), *strips, Strip(3), _rule(x, width)] if ruled else [*strips, Strip(2.5)]

    titles = (rich(muted(column.title)) for column in table.columns)
    named = beside(*(lines_of(t, *place, 8) for t, place in zip(titles, places, strict=True)))
    rows = (
        padded(beside(*(_cell(cell, *place) for cell, place in zip(row, places, strict=True))))
        for row in table.rows
    )
    return _under_header(padded(named) if table.headed else [], rows)


def _cell(cell: Rich | Bar | Answer, x: float, width: float) -> list[Strip]:
    if isinstance(cell, Answer):
        return _flow(cell.blocks, x, width, inner=True)
    return _bar(cell, x, width) if isinstance(cell, Bar) else lines_of(cell, x, width)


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
    title = beside(
        lines_of(rich(strong(card.title), card.pill, between=" "), x, width - aside - GUTTER),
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
    return _kept_together(strips, least_lines=6)


def _rule(x: float, width: float) -> Strip:
    return Strip(0.6, [Box(Area(x, 0, width, 0.6), COLOURS["line"])])


def _kept_with_next(strips: list[Strip]) -> list[Strip]:
    """Keep the strips on one page with each other and with what follows."""
    for strip in strips:
        strip.keeps_next = True
    return strips


def _kept_together(
    strips: list[Strip], most: float = _TALLEST_KEPT_WHOLE, least_lines: int = 2
) -> list[Strip]:
    """Keep the strips on one page. If taller than `most`, they may break, but not near an end."""
    total, above = height_of(strips), 0.0
    for strip in strips:
        above += strip.height
        near_an_end = min(above, total - above) < least_lines * line_height() - 0.1
        strip.keeps_next |= total <= most or near_an_end
    if strips:
        strips[-1].keeps_next = False
    return strips
