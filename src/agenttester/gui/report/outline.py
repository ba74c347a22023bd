"""Divides a report's blocks into the pieces that each get a widget on the sheet."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from agenttester.domain.report_draft import TextKey
from agenttester.reports.document import (
    Block,
    Callout,
    Figures,
    FindingCard,
    Heading,
    PageBreak,
    Paragraph,
    Table,
)

FINDINGS = "findings"
# A longer passage would take Qt long enough to set that the window stutters.
_MOST_BLOCKS = 4
_MOST_ROWS = 25


def pieces_of(blocks: Sequence[Block], *, invite_remarks: bool) -> dict[Hashable, list[Block]]:
    """Return the pieces in order, under keys that stay the same when other pieces come or go.

    With `invite_remarks`, an empty paragraph for remarks stands before the first heading.
    """
    shown: list[Block] = [part for block in blocks for part in _parts(block)]
    if invite_remarks:
        headings = (n for n, block in enumerate(shown) if isinstance(block, Heading))
        shown.insert(next(headings, len(shown)), Paragraph((), TextKey.REMARKS))
    pieces: dict[Hashable, list[Block]] = {}
    heading, passage = "", list[Block]()
    for block in shown:
        if key := _own_key(block):
            pieces.setdefault(key, []).append(block)
            passage = []
            continue
        if isinstance(block, Heading):
            heading, passage = block.text, []
        if not passage or len(passage) == _MOST_BLOCKS or isinstance(passage[-1], Table):
            number = sum(isinstance(key, tuple) and key[0] == heading for key in pieces)
            pieces[heading, number] = passage = []
        passage.append(block)
    return pieces


def _own_key(block: Block) -> Hashable:
    """Return the key of a block that is no part of a passage."""
    match block:
        case FindingCard():
            return FINDINGS
        case Callout():
            return block.title_key
        case Heading() | Paragraph():
            return block.key
        case Figures():
            return Figures(tuple(block.items))
    return None


def _parts(block: Block) -> Iterator[Block]:
    if isinstance(block, Table):
        for start in range(0, len(block.rows), _MOST_ROWS):
            yield replace(block, rows=block.rows[start : start + _MOST_ROWS])
    elif not isinstance(block, PageBreak):
        yield block
