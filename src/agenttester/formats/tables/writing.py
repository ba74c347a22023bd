"""Writes tables so that a spreadsheet shows every text as text, and never calculates one."""

import csv
import math
import re
from collections.abc import Container, Iterable, Mapping, Sequence
from io import BytesIO, StringIO
from itertools import zip_longest
from typing import Any

from agenttester.domain.text import repair_surrogates

Value = str | int | float | None
Rows = Iterable[Sequence[Value]]

LONGEST_CELL = 32_767  # Excel's limit, in UTF-16 units.
_LONGEST_SHEET_NAME = 31
_NARROWEST, _WIDEST, _ROWS_MEASURED = 8, 60, 200
# Text that already starts with apostrophes matches too, so that removing one is never ambiguous.
_LIKE_A_FORMULA = re.compile(r"'*+\s*+[=+\-@＝＋－＠]")
_ESCAPED_IN_XLSX = re.compile("[\1-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}[_\1-\x1f])")
_NOT_IN_A_SHEET_NAME = re.compile("[][:*?/\\\\\0-\x1f\ud800-\udfff\ufffe\uffff]")


def csv_bytes(rows: Rows) -> bytes:
    """Return CSV in UTF-8 with a byte-order mark, which Excel needs to detect the encoding."""
    text = StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([guarded(v) if isinstance(v, str) else v for v in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def guarded(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would read as a formula."""
    text = repair_surrogates(text).replace("\0", "\ufffd")
    return f"'{text}" if _LIKE_A_FORMULA.match(text) else text


def unguarded(cell: str) -> str:
    """Remove the apostrophe that stops a CSV cell from being read as a formula."""
    return cell[1:] if cell.startswith("'") and _LIKE_A_FORMULA.match(cell) else cell


def xlsx_bytes(sheets: Mapping[str, Rows]) -> bytes:
    """The first row of each sheet is its header. A cell that is too long ends in an ellipsis."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, NamedStyle
    from openpyxl.styles.fonts import DEFAULT_FONT

    workbook, wrapped = Workbook(write_only=True), Alignment(vertical="top", wrap_text=True)
    bold = Font(name=DEFAULT_FONT.name, size=DEFAULT_FONT.size, bold=True)
    for name, font in (("Header", bold), ("Body", DEFAULT_FONT)):
        workbook.add_named_style(NamedStyle(name, font=font, alignment=wrapped))
    for name, rows in (sheets or {"": ()}).items():
        taken = {"history", *map(str.lower, workbook.sheetnames)}  # Excel reserves that name.
        _fill(workbook.create_sheet(_sheet_name(name, taken)), list(rows))
    content = BytesIO()
    workbook.save(content)
    return content.getvalue()


def fits_a_cell(text: str) -> bool:
    return _units(_escaped(text)) <= LONGEST_CELL


def _fill(sheet: Any, rows: Sequence[Sequence[Value]]) -> None:
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    def cell(value: Value, style: str) -> Any:
        if value is None or value == "":
            return None
        is_number = not isinstance(value, str) and math.isfinite(value)
        made = WriteOnlyCell(sheet, value if is_number else _fitted(str(value)))
        made.style = style
        if not is_number:
            made.data_type = "s"
            if _LIKE_A_FORMULA.match(str(value)):
                made.quotePrefix = True  # Or editing the cell would make a formula of it.
        return made

    sheet.freeze_panes = "A2"
    for number, values in enumerate(zip_longest(*rows[:_ROWS_MEASURED]), start=1):
        # Chinese characters are twice as wide as letters, and take twice the bytes here.
        longest = max(len(str(v or "")[:_WIDEST].encode("gbk", "replace")) for v in values)
        width = min(_WIDEST, max(_NARROWEST, longest + 3))
        sheet.column_dimensions[get_column_letter(number)].width = width
    for number, row in enumerate(rows):
        sheet.append([cell(value, "Body" if number else "Header") for value in row])


def _fitted(text: str) -> str:
    if _units(escaped := _escaped(text)) <= LONGEST_CELL:
        return escaped
    return _cut(escaped, LONGEST_CELL - 1) + "…"


def _escaped(text: str) -> str:
    whole = repair_surrogates(text).replace("\0", "\ufffd")
    return _ESCAPED_IN_XLSX.sub(lambda found: f"_x{ord(found[0]):04X}_", whole)


def _units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _cut(text: str, units: int) -> str:
    return text.encode("utf-16-le")[: units * 2].decode("utf-16-le", "ignore")


def _sheet_name(wanted: str, taken: Container[str]) -> str:
    stem = " ".join(_NOT_IN_A_SHEET_NAME.sub(" ", wanted).split())
    name, number = _cut(stem, _LONGEST_SHEET_NAME).strip("' ") or "1", 1
    while name.lower() in taken:
        number += 1
        ending = f" ({number})"
        name = _cut(stem, _LONGEST_SHEET_NAME - len(ending)).strip("' ") + ending
    return name
