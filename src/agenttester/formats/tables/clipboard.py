"""Cells as spreadsheets put them on the clipboard: tabs between cells, and a line for each row."""

import html
import re
from collections.abc import Iterable

from agenttester.domain.text import repair_surrogates
from agenttester.formats.tables.writing import guarded, unguarded

# Spreadsheets quote a cell only for its line breaks or tabs, and copy other quotes as they are.
# The csv module would therefore take the quotes off an exact phrase.
_CELL = re.compile(r'(?:"([^"\t\n]*+(?:""|[\t\n])(?:[^"]++|"")*+)"|([^\t\n]*+))(\t|\n|\Z)')
_NEEDS_QUOTES = re.compile(r'\A"|[\t\n\r]')
_HTML_CELL = re.compile(r"<td[^>]*>(.*?)</td>", re.DOTALL)
_HTML_TAG = re.compile(r"<[^>]*>")
_LINE_END = re.compile(r"\r\n?")


def with_line_feeds(text: str) -> str:
    return _LINE_END.sub("\n", text)


def rows_of(text: str) -> list[list[str]]:
    """Return the rows of copied cells. Empty text is one empty cell."""
    text = with_line_feeds(repair_surrogates(text)).removesuffix("\n")
    rows: list[list[str]] = [[]]
    for match in _CELL.finditer(text):
        quoted, plain, end = match.groups()
        rows[-1].append(unguarded(plain if quoted is None else quoted.replace('""', '"')))
        if not end:
            break
        if end == "\n":
            rows.append([])
    return rows


def with_breaks_from(markup: str, text: str) -> str:
    """Put back the line breaks in cells, which LibreOffice copies only into its HTML."""
    if "LibreOffice" not in markup or "<br>" not in markup:
        return text
    marked = (cell.replace("<br>", "\n") for cell in _HTML_CELL.findall(markup) if "<br>" in cell)
    broken = (unguarded(html.unescape(_HTML_TAG.sub("", cell))) for cell in marked)
    by_words = {words: cell for cell in broken if (words := tuple(cell.split()))}
    rows = ([by_words.get(tuple(cell.split()), cell) for cell in row] for row in rows_of(text))
    return text_of(rows) if by_words else text


def text_of(rows: Iterable[Iterable[str]]) -> str:
    """Return text that a spreadsheet pastes as these cells, none of them as a formula."""
    return "".join("\t".join(map(_written, row)) + "\n" for row in rows)


def _written(cell: str) -> str:
    text = guarded(cell)
    return '"{}"'.format(text.replace('"', '""')) if _NEEDS_QUOTES.search(text) else text
