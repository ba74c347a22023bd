"""Shortens a long answer to its beginning and its evidence."""

from collections.abc import Iterator
from dataclasses import replace
from unicodedata import east_asian_width

from agenttester.reports.document import (
    Answer,
    Code,
    Grid,
    Listing,
    Look,
    Paragraph,
    Quote,
    Rich,
    Words,
    muted,
    plain,
    rich,
)

_LINE = 90  # Latin characters on a line of a case's card, roughly.
_AROUND = 200  # Characters that are kept on each side of the evidence in a long paragraph.
GAP = muted("[…]")
_Part = Paragraph | Listing | Grid | Code | Quote


def excerpt(answer: Answer, lines: int) -> Answer:
    """Return about this many lines of the answer, with a sign wherever something is left out."""
    if _height(answer) <= lines:
        return answer
    pieces = [(n, piece) for n, block in enumerate(answer.blocks) for piece in _pieces(block)]
    kept: set[int] = set()
    for is_evidence in (True, False):
        for place, (__, piece) in enumerate(pieces):
            if _is_marked(piece) is is_evidence:
                if (lines := lines - _height(piece)) < 0 and kept:
                    break
                kept.add(place)
    blocks: list[_Part] = []
    for place, (number, piece) in enumerate(pieces):
        follows = place - 1 in kept
        if place not in kept:
            blocks += [Paragraph(rich(GAP))] if follows or not place else []
        elif follows and pieces[place - 1][0] == number:
            blocks[-1] = _joined(blocks[-1], piece)
        else:
            blocks.append(_with_header(piece, answer.blocks[number]))
    return Answer(tuple(blocks))


def _pieces(block: _Part) -> Iterator[_Part]:
    """Yield a list item by item, a table row by row, and any other block shortened."""
    match block:
        case Listing(items, start):
            for number, item in enumerate(items):
                yield Listing([excerpt(item, 6)], None if start is None else start + number)
        case Grid(rows, headed):
            yield from (Grid([list(map(_cut, row))]) for row in rows[headed:] or rows)
        case Quote(said):
            yield Quote(excerpt(said, 6))
        case _:
            yield replace(block, words=_cut(block.words))


def _joined(first: _Part, second: _Part) -> _Part:
    if isinstance(first, Listing) and isinstance(second, Listing):
        return replace(first, items=[*first.items, *second.items])
    assert isinstance(first, Grid)
    assert isinstance(second, Grid)
    return replace(first, rows=[*first.rows, *second.rows])


def _with_header(piece: _Part, whole: _Part) -> _Part:
    if isinstance(piece, Grid) and isinstance(whole, Grid) and whole.headed and whole.rows[1:]:
        return Grid([whole.rows[0], *piece.rows], headed=True)
    return piece


def _cut(words: Rich) -> Rich:
    """Keep the stretch around the first evidence, or else the beginning."""
    text = plain(words)
    first = next((n for n, each in enumerate(words) if each.look is Look.MARKED), 0)
    at = len(plain(words[:first]))
    before = "\n".join(text[max(at - _AROUND, 0) : at].split("\n")[-3:])
    after = "\n".join(text[at : at + 2 * _AROUND].split("\n")[:6])
    start, end, offset, kept = at - len(before), at + len(after), 0, []
    for each in words:
        kept.append(replace(each, text=each.text[max(start - offset, 0) : max(end - offset, 0)]))
        offset += len(each.text)
    return rich(GAP if start else None, rich(*kept), GAP if end < len(text) else None, between=" ")


def lines_of(part: _Part | Answer) -> Iterator[Rich]:
    """Yield the words of each paragraph, item and row."""
    match part:
        case Answer(children) | Listing(children):
            for child in children:
                yield from lines_of(child)
        case Grid(rows):
            yield from (rich(*row, Words("\n")) for row in rows)  # Rules and padding take room.
        case Quote(said):
            yield from lines_of(said)
        case _:
            yield part.words


def _height(part: _Part | Answer) -> int:
    """Estimate how many lines it takes."""
    lines = (line for words in lines_of(part) for line in plain(words).split("\n"))
    widths = (sum(1 + (east_asian_width(c) in "WF") for c in line) for line in lines)
    return sum(1 + width // _LINE for width in widths)


def _is_marked(part: _Part) -> bool:
    return any(each.look is Look.MARKED for words in lines_of(part) for each in words)
