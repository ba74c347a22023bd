"""Reads a file or pasted text as a table. The content tells the kind, since names often lie."""

import gzip
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from agenttester.domain.errors import RefusedError
from agenttester.formats.tables.delimited import parse_delimited
from agenttester.formats.tables.json_rows import parse_json
from agenttester.formats.tables.sheet import Table
from agenttester.formats.text_file import MAX_MEGABYTES, decoded, read_bytes
from agenttester.i18n import _

_GZIP, _ZIP, _OLD_OFFICE = b"\x1f\x8b", b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_START_OF_JSON = re.compile(r'\s*+(?:\[\s*+)?\{\s*+"')
_JSON_LINES = {".jsonl", ".ndjson"}


def read_table(path: Path) -> Table:
    content = read_bytes(path)
    with refusals_naming(path):
        if content.startswith(_GZIP):
            content = _unpacked(content)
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
    if suffix in {".json", *_JSON_LINES} or _START_OF_JSON.match(text):
        return Table(tuple(parse_json(text, one_to_a_line=suffix in _JSON_LINES)))
    return Table((parse_delimited(text),))


@contextmanager
def refusals_naming(path: Path) -> Iterator[None]:
    try:
        yield
    except RefusedError as error:
        raise RefusedError(_("{file}: {problem}").format(file=path.name, problem=error)) from error


def _unpacked(content: bytes) -> bytes:
    limit = MAX_MEGABYTES * 2**20
    try:
        with gzip.open(BytesIO(content)) as file:
            unpacked = file.read(limit + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise RefusedError(_("It is damaged and cannot be unpacked. Pack it again.")) from error
    if len(unpacked) > limit:
        text = _("Unpacked, it is larger than {limit} MB. Split it into smaller files.")
        raise RefusedError(text.format(limit=MAX_MEGABYTES))
    return unpacked
