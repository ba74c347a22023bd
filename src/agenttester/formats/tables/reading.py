"""Reads a file or pasted text as a table. The content tells the kind, since names often lie."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from agenttester.domain.errors import RefusedError
from agenttester.formats.tables.delimited import parse_delimited
from agenttester.formats.tables.json_rows import parse_json
from agenttester.formats.tables.sheet import Table
from agenttester.formats.tables.unpacking import gunzipped
from agenttester.formats.text_file import decoded, read_bytes
from agenttester.i18n import _

_GZIP, _ZIP, _OLD_OFFICE = b"\x1f\x8b", b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_START_OF_JSON = re.compile(r'\s*+(?:\[\s*+)?\{\s*+"')
_CODE_FENCE = re.compile(r"(\s*+)```[\w ]*+(?=\n)")
_JSON_LINES = {".jsonl", ".ndjson"}


def read_table(path: Path) -> Table:
    content = read_bytes(path)
    with refusals_naming(path):
        if content.startswith(_GZIP):
            content = gunzipped(content)
        if content.startswith(_OLD_OFFICE):
            raise RefusedError(
                _("It is an old Excel file, or has a password. Save it as .xlsx without one.")
            )
        if content.startswith(_ZIP):
            from agenttester.formats.tables.workbook import parse_workbook  # Loads openpyxl.

            return parse_workbook(content)
    file = decoded(content, path)
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    with refusals_naming(path):
        return Table(parse_table(file.text, suffix).sheets, file.warnings)


def parse_table(text: str, suffix: str = "") -> Table:
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if fenced := _CODE_FENCE.match(text):  # As a chat assistant hands out a table.
        text = fenced[1] + text[fenced.end() :].rstrip().removesuffix("\n```")
    if suffix in {".json", *_JSON_LINES} or _START_OF_JSON.match(text):
        return Table(tuple(parse_json(text, one_to_a_line=suffix in _JSON_LINES)))
    return Table((parse_delimited(text),))


@contextmanager
def refusals_naming(path: Path) -> Iterator[None]:
    try:
        yield
    except RefusedError as error:
        raise RefusedError(_("{file}: {problem}").format(file=path.name, problem=error)) from error
