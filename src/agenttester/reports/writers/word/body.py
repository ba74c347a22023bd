"""Writes the blocks as WordprocessingML, in the named styles of resources/reports/word.

It joins strings because python-docx searches the document for each paragraph that it adds, so
that its time grows with the square of a report's length. Lengths are in points.
"""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from agenttester.domain.tone import Tone
from agenttester.formats.printable import visible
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
    Words,
    rich,
    stacked,
)
from agenttester.reports.writers.fitting import (
    GUTTER,
    estimated_width,
    fitted,
    grids_in,
    parts_of,
    titled_cells,
)

_WIDTH = 499  # Of A4 between its margins.
_INDENT, _PADDING = 14, 10  # As in the styles.
_MOST_LINES_KEPT_WHOLE = 16  # Moving more to the next page would leave a hole.
_MOST_ROWS_KEPT_WHOLE = 4
_HEADER = "<w:tblHeader/>"
_TEXT = '<w:t xml:space="preserve">'
# Word joins tables that touch, and refuses a cell that does not end with a paragraph.
_GAP = '<w:p><w:pPr><w:pStyle w:val="Gap"/></w:pPr></w:p>'
_END = '<w:p><w:pPr><w:pStyle w:val="CellEnd"/></w:pPr></w:p>'


class _Place(NamedTuple):
    width: float = _WIDTH
    style: str = "BodyText"
    depth: int = 0  # How many lists it is inside.


class Body:
    """A document's text as `xml`, with the character styles and numbered lists that it uses."""

    def __init__(self, document: Document) -> None:
        self.looks: dict[str, tuple[Tone, Look]] = {}
        self.numbered: list[tuple[int, int]] = []  # Each list's depth and first number.
        self.pictures: list[Picture] = []  # One for each empty drawing, which the writer fills.
        self._bookmarks: dict[str, int] = {}
        self._placed: set[str] = set()
        self._level = 0  # Of the last heading.
        head = {"Addressee": document.addressee, "Title": document.title}
        head["Subtitle"] = document.byline
        lines = (self._paragraph(rich(text), style) for style, text in head.items() if text)
        self.xml = "".join(lines) + self._blocks(document.blocks, _Place())

    def _blocks(self, blocks: Sequence[AnyBlock], place: _Place) -> str:
        written = []
        for above, block in zip((None, *blocks), blocks, strict=False):
            introduces = isinstance(above, Heading) and isinstance(block, Paragraph)
            written.append(
                self._block(block, place._replace(style="Lead") if introduces else place)
            )
        return "".join(written)

    def _block(self, block: AnyBlock, place: _Place) -> str:
        match block:
            case Heading(text, level, anchor):
                self._level = level
                return self._paragraph(rich(text), f"Heading{min(level, 3)}", anchor=anchor)
            case Paragraph(words):
                return self._paragraph(words, place.style)
            case Bullets(items):
                return self._list(Listing([stacked(item) for item in items]), place)
            case Listing():
                return self._list(block, place)
            case Answer(blocks):
                return self._blocks(blocks, place)
            case Quote(quoted):
                return self._block(quoted, place._replace(style="Quote"))
            case Code(words):
                return self._paragraph(words, "CodeBlock")
            case Callout(title, lines, tone):
                said = self._paragraph(rich(Words(title, tone)), "CalloutTitle")
                said += "".join(self._paragraph(line, "TableText") for line in lines)
                return _table(f"Callout{tone.title()}", [place.width], [[said]])
            case Figures():
                return self._figures(block, place)
            case Table():
                return self._table(fitted(block, place.width), place)
            case Transcript():
                return self._table(block.as_table(), place)
            case Grid():
                room = place.width - _INDENT * place.depth
                return "".join(self._grid(*part, place) for part in parts_of(block, room))
            case Card():
                # Not in a box: Word's navigation pane lists no heading that is inside a table.
                return self._card(block, place, f"CardTitle{min(self._level + 1, 3)}")
            case FindingCard():
                inside = _Place(place.width - 2 * _PADDING, "TableText")
                said = self._card(block.as_card(), inside, "FindingTitle")
                return _table("FindingCard", [place.width], [[said]])
            case Picture():
                self.pictures.append(block)
                return "<w:p><w:r><w:drawing/></w:r></w:p>"
            case PageBreak():
                return '<w:p><w:pPr><w:pStyle w:val="NewPage"/></w:pPr></w:p>'

    def _card(self, card: Card, place: _Place, style: str) -> str:
        title = rich(rich(card.title, card.pill, between="  "), card.aside, between="\t")
        return self._paragraph(title, style, anchor=card.anchor) + self._blocks(card.blocks, place)

    def _list(self, listing: Listing, place: _Place) -> str:
        level = str(place.depth + 1) if place.depth else ""
        style, numbering = f"ListBullet{level}", ""
        if listing.start is not None:
            self.numbered.append((place.depth, listing.start))
            style = f"ListNumber{level}"
            own = len(self.numbered) + 2  # The styles have the first two.
            numbering = (
                f'<w:numPr><w:ilvl w:val="{place.depth}"/><w:numId w:val="{own}"/></w:numPr>'
            )
        inside = _Place(place.width, f"ListContinue{level}", place.depth + 1)
        written = []
        for item in listing.items:
            words: Rich = ()
            rest = list(item.blocks)
            if rest and isinstance(first := rest[0], Paragraph):
                words, rest = first.words, rest[1:]
            written += [self._paragraph(words, style, numbering), self._blocks(rest, inside)]
        return "".join(written)

    def _figures(self, figures: Figures, place: _Place) -> str:
        cells = [
            self._paragraph(rich(Words(figure.value, figure.tone)), "FigureValue")
            + self._paragraph(rich(figure.label), "FigureLabel")
            for figure in figures.items
        ]
        # A long value, such as "88 % → 76 %", takes room from the others rather than wrap.
        needs = [max(95, 1.7 * estimated_width(f.value) + 2 * _PADDING) for f in figures.items]
        return _table("Figures", [need * place.width / sum(needs) for need in needs], [cells])

    def _table(self, table: Table, place: _Place) -> str:
        answers = (cell for row in table.rows for cell in row if isinstance(cell, Answer))
        if any(len(grid.rows) > _MOST_LINES_KEPT_WHOLE for a in answers for grid in grids_in(a)):
            # Word repeats no header of a table that is inside another.
            return "".join(
                (title and self._paragraph(rich(title), "TableHeading")) + self._block(said, place)
                for title, said in titled_cells(table)
            )
        widths = [share * place.width for share in table.shares]
        rows = [
            [self._cell(cell, width - GUTTER) for cell, width in zip(row, widths, strict=True)]
            for row in table.rows
        ]
        # A short table stays on one page, and in a longer one a question stays with its answer.
        for row in rows[:-1] if len(rows) <= _MOST_ROWS_KEPT_WHOLE else rows[:1]:
            if all(map(_is_short, row, widths)):
                row[:] = [cell.replace('"TableText"/>', '"TableOpening"/>') for cell in row]
        if table.headed:
            rows.insert(0, [self._paragraph(rich(c.title), "TableHeading") for c in table.columns])
        lined = "ReportTable" if len(table.rows) > 1 else "SideBySide"
        style = lined if table.headed else "Transcript"
        return _table(style, widths, rows, headed=table.headed)

    def _cell(self, cell: Rich | Bar | Answer, width: float) -> str:
        if not isinstance(cell, Bar):
            return self._block(stacked(cell), _Place(width, "TableText"))
        length = width - min(90, width / 2) if cell.note else width
        parts = [(share * length, FILLS[tone]) for share, tone in cell.parts]
        parts.append((length - sum(own for own, __ in parts), COLOURS["plain_tint"]))
        shown = [(own, fill, self._paragraph((), "BarPart")) for own, fill in parts if own >= 0.5]
        if cell.note:
            shown.append((width - length, "", self._paragraph(rich(cell.note), "BarNote")))
        widths, fills, cells = zip(*shown, strict=True)
        return _table("Bar", widths, [cells], fills=fills)

    def _grid(self, grid: Grid, widths: Sequence[float], place: _Place) -> str:
        styles = ["AnswerHeading" if grid.headed else "AnswerCell", "AnswerCell"]
        rows = [
            [self._paragraph(cell, styles[number > 0]) for cell in row]
            for number, row in enumerate(grid.rows)
        ]
        indent = _INDENT * place.depth
        return _table("AnswerTable", widths, rows, headed=grid.headed, indent=indent)

    def _paragraph(self, words: Rich, style: str, numbering: str = "", anchor: str = "") -> str:
        runs = "".join(map(self._run, words))
        if anchor and anchor not in self._placed:
            self._placed.add(anchor)
            number = self._bookmark(anchor)
            start = f'<w:bookmarkStart w:id="{number}" w:name="_Ref{number}"/>'
            runs = f'{start}{runs}<w:bookmarkEnd w:id="{number}"/>'
        return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{numbering}</w:pPr>{runs}</w:p>'

    def _run(self, words: Words) -> str:
        text = escape(visible(words.text))
        if words.look is Look.BADGE:
            text = f" {text} ".replace(" ", "\xa0")
        text = text.replace("\n", f"</w:t><w:br/>{_TEXT}").replace("\t", f"</w:t><w:tab/>{_TEXT}")
        style = ""
        if words.link:
            style = "Hyperlink"
        elif (words.tone, words.look) != (Tone.PLAIN, Look.PLAIN):
            style = f"Text{words.look.title()}{words.tone.title()}"
            self.looks[style] = words.tone, words.look
        properties = style and f'<w:rPr><w:rStyle w:val="{style}"/></w:rPr>'
        run = f"<w:r>{properties}{_TEXT}{text}</w:t></w:r>"
        if words.link:
            return f'<w:hyperlink w:anchor="_Ref{self._bookmark(words.link)}">{run}</w:hyperlink>'
        return run

    def _bookmark(self, anchor: str) -> int:
        return self._bookmarks.setdefault(anchor, len(self._bookmarks) + 1)


def _table(
    style: str,
    widths: Sequence[float],
    rows: Sequence[Sequence[str]],
    *,
    headed: bool = False,
    indent: float = 0,
    fills: Sequence[str] = (),
) -> str:
    if not rows:
        return ""
    twips = [round(20 * width) for width in widths]
    written = [
        f'<w:tbl><w:tblPr><w:tblStyle w:val="{style}"/><w:tblW w:w="{sum(twips)}" w:type="dxa"/>',
        f'<w:tblInd w:w="{round(20 * indent)}" w:type="dxa"/><w:tblLayout w:type="fixed"/>',
        f'<w:tblLook w:val="{"0620" if headed else "0600"}"/></w:tblPr><w:tblGrid>',
        *(f'<w:gridCol w:w="{width}"/>' for width in twips),
        "</w:tblGrid>",
    ]
    # LibreOffice adds an outer table's header rows to those of an inner one.
    repeats = headed and not any(_HEADER in cell for row in rows for cell in row)
    for number, row in enumerate(rows):
        whole = "<w:cantSplit/>" if all(map(_is_short, row, widths)) else ""
        header = _HEADER if repeats and not number else ""
        written.append(f"<w:tr><w:trPr>{whole}{header}</w:trPr>" if whole else "<w:tr>")
        for cell, width, fill in zip(row, twips, fills or [""] * len(row), strict=True):
            shading = fill and f'<w:shd w:val="clear" w:color="auto" w:fill="{fill[1:]}"/>'
            said = cell.removesuffix(_GAP) + _END if cell.endswith(_GAP) or not cell else cell
            written.append(f'<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/>{shading}</w:tcPr>')
            written.append(f"{said}</w:tc>")
        written.append("</w:tr>")
    return "".join([*written, "</w:tbl>", _GAP])


def _is_short(cell: str, width: float) -> bool:
    """Estimate from a cell's XML whether its lines are few enough to stay on one page."""
    text = "".join(each.partition("<")[0] for each in cell.split(_TEXT)[1:])
    lines = cell.count("<w:p>") + cell.count("<w:br/>") - cell.count("</w:tc><w:tc>")
    return lines + estimated_width(text) // max(width, 1) <= _MOST_LINES_KEPT_WHOLE
