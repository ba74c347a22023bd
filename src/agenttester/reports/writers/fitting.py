"""Fits answers and their tables into the room that they have. Lengths are in points."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from agenttester.reports.document import (
    Answer,
    Bar,
    Code,
    Grid,
    Listing,
    Paragraph,
    Quote,
    Rich,
    Table,
    Transcript,
    plain,
    rich,
    stacked,
)

CELL_PADDING, GUTTER = 4, 12
_WIDEST_WORD = 110  # A longer one, such as an address, is broken.
_NARROWEST_SENTENCE = 55  # In less, a cell would have one word on each line.
_FEW_LINES = 11  # So many stay side by side, even if they would take fewer below each other.
_WIDE = "\u2e80-\ud7ff\uff00-\uffef"
_WORD = re.compile(f"[{_WIDE}]|[^ \n{_WIDE}-]+-?")
_WIDE_SIGN = re.compile(f"[{_WIDE}]")

Measure = Callable[[str], float]


def estimated_width(text: str) -> float:
    """Estimate a line's width, for formats in which the reader's program chooses the font."""
    return 5.3 * len(text) + (0 if text.isascii() else 3.7 * len(_WIDE_SIGN.findall(text)))


def fitted(table: Table, room: float) -> Table:
    """Put a row's cells below each other if an answer has too little room beside the rest."""
    widths = [share * room - GUTTER for share in table.shares]
    if table.headed and any(_is_cramped(row, widths) for row in table.rows):
        return Transcript(list(titled_cells(table))).as_table()
    return table


def _is_cramped(row: Sequence[Rich | Bar | Answer], widths: Sequence[float]) -> bool:
    if not any(isinstance(cell, Answer) for cell in row):
        return False
    cells = [Answer() if isinstance(cell, Bar) else stacked(cell) for cell in row]
    beside = max(map(_line_count, cells, widths))
    if beside > _FEW_LINES and beside > sum(_line_count(c, 0.9 * sum(widths)) for c in cells):
        return True
    return any(
        sum(least for least, __ in _needs(grid, estimated_width)) > width
        for cell, width in zip(cells, widths, strict=True)
        for grid in grids_in(cell)
    )


def _line_count(answer: Answer, room: float) -> float:
    """Estimate how many lines an answer takes."""

    def lines(words: Rich) -> float:
        return sum(1 + estimated_width(line) // max(room, 1) for line in plain(words).split("\n"))

    return sum(
        sum(lines(rich(*row)) for row in leaf.rows) if isinstance(leaf, Grid) else lines(leaf.words)
        for leaf in _leaves(answer)
    )


def grids_in(answer: Answer) -> list[Grid]:
    return [leaf for leaf in _leaves(answer) if isinstance(leaf, Grid)]


def titled_cells(table: Table) -> Iterator[tuple[str, Answer]]:
    """Yield every cell that is not empty, with the title of its column."""
    for row in table.rows:
        for column, cell in zip(table.columns, row, strict=True):
            if said := stacked(cell.note if isinstance(cell, Bar) else cell):
                yield column.title, said


def parts_of(
    grid: Grid, room: float, measure: Measure = estimated_width
) -> Iterator[tuple[Grid, list[float]]]:
    """Yield the table with its columns' widths.

    One that is too wide comes in parts, each of which repeats the first column.
    """
    needs = _needs(grid, measure)
    parts = [[0]]
    for column in range(1, len(needs)):
        if len(parts[-1]) > 1 and sum(needs[each][0] for each in (*parts[-1], column)) > room:
            parts.append([0])
        parts[-1].append(column)
    for part in parts:
        rows = [[row[column] for column in part] for row in grid.rows]
        yield replace(grid, rows=rows), _widths([needs[column] for column in part], room)


def _widths(needs: Sequence[tuple[float, float]], room: float) -> list[float]:
    least, most = map(sum, zip(*needs, strict=True))
    if most <= room:
        return [wanted * min(room / most, 1.3) for __, wanted in needs]
    if least >= room:
        return [needed * room / least for needed, __ in needs]
    # Columns that want little get all of it, so that a price is not broken beside a sentence.
    widths, spare = [needed for needed, __ in needs], room - least
    order = sorted(range(len(needs)), key=lambda column: needs[column][1] - needs[column][0])
    for done, column in enumerate(order):
        added = min(needs[column][1] - widths[column], spare / (len(needs) - done))
        widths[column] += added
        spare -= added
    return widths


def _needs(grid: Grid, measure: Measure) -> list[tuple[float, float]]:
    """Return for each column the least width that reads well, and the width without wrapping."""

    def need(cells: Sequence[Rich]) -> tuple[float, float]:
        text = "\n".join(map(plain, cells))
        most = max(map(measure, text.split("\n")))
        word = max(map(measure, _WORD.findall(text)), default=0)
        least = max(min(word, _WIDEST_WORD), min(most, _NARROWEST_SENTENCE))
        return least + 2 * CELL_PADDING + 1, most + 2 * CELL_PADDING + 1

    return [need(cells) for cells in zip(*grid.rows, strict=True)]


def _leaves(answer: Answer) -> Iterator[Paragraph | Grid | Code]:
    for block in answer.blocks:
        if isinstance(block, Listing):
            yield from chain.from_iterable(map(_leaves, block.items))
        elif isinstance(block, Quote):
            yield from _leaves(block.said)
        else:
            yield block
