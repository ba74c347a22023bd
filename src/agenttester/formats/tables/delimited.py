"""CSV, TSV and cells pasted from a spreadsheet."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from io import StringIO
from itertools import islice

from agenttester.formats.tables.sheet import Sheet, check_size, filled_rows, refusal_at
from agenttester.i18n import _

_SEPARATORS = "\t;,"  # Where they fit equally, the one that is rarest in sentences wins.
_NAMED_SEPARATOR = re.compile(r'\A"?sep=([^"\n ])"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_LINES_TO_A_ROW = 10  # Allows for line breaks in cells and for empty lines, but not without end.
_SAMPLE_ROWS = 200
_SAMPLE_CHARACTERS = 500_000

csv.field_size_limit(2**31 - 1)  # The default would refuse a long answer.


def parse_delimited(text: str) -> Sheet:
    """Lines must end in a line feed alone."""
    if named := _NAMED_SEPARATOR.match(text):
        separator, text = named[1], text[named.end() :]
    else:
        sample = text[:_SAMPLE_CHARACTERS]
        separator = max(_SEPARATORS, key=lambda each: _fit(sample, each))
    return Sheet(filled_rows(_lines(text, separator)), separator=separator)


def _fit(sample: str, separator: str) -> tuple[int, int]:
    """By the rows that it splits, then by those of one width. csv.Sniffer trips over a title."""
    rows = csv.reader(StringIO(sample), delimiter=separator, skipinitialspace=True)
    widths = Counter(len(row) for row in islice(filter(any, rows), _SAMPLE_ROWS))
    whole = widths.pop(1, 0)
    return -whole, max(widths.values(), default=0)


def _lines(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    source = StringIO(text)
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True)
    line, start = 1, 0
    while start < len(text):
        try:
            cells = next(reader)
        except csv.Error as error:
            if separator != "\t":
                problem = _(
                    "A cell begins with a quotation mark but does not end with one. Put the whole "
                    "cell in quotation marks, and double those inside it."
                )
                raise refusal_at(line, problem) from error
            # Spreadsheets copy such a cell as it is.
            source.seek(start)
            cells = source.readline().split(separator)
        yield line, cells
        line += text.count("\n", start, source.tell())
        start = source.tell()
        check_size(rows=line // _LINES_TO_A_ROW)
