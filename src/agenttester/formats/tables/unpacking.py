"""Unpacks a file without ever holding more of it than the limit."""

import gzip
import zlib
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from agenttester.domain.errors import RefusedError
from agenttester.formats.tables.sheet import check_size
from agenttester.formats.text_file import MAX_MEGABYTES
from agenttester.i18n import _

_MAX_BYTES = MAX_MEGABYTES * 2**20
_ELEMENTS_TO_A_CELL = 2


def gunzipped(content: bytes) -> bytes:
    try:
        with gzip.open(BytesIO(content)) as file:
            unpacked = file.read(_MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise RefusedError(_("It is damaged and cannot be unpacked. Pack it again.")) from error
    _check_unpacked(len(unpacked))
    return unpacked


def unzipped(workbook: bytes) -> BytesIO:
    """The same archive without compression. A whole part, read at once, is cut to its stated size
    only after it was unpacked, and that is how openpyxl reads."""
    plain, elements = BytesIO(), 0
    with ZipFile(BytesIO(workbook)) as source, ZipFile(plain, "w") as target:
        _check_unpacked(sum(entry.file_size for entry in source.infolist()))
        for entry in source.infolist():
            if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadZipFile  # No spreadsheet writes others, and they unpack without a limit.
            with source.open(entry) as file:
                part = file.read(entry.file_size)
            if entry.filename.endswith((".xml", ".rels")):
                if b"<!ENTITY" in part:
                    raise BadZipFile  # Nor these, which multiply as they are read.
                elements += part.count(b"<") - part.count(b"</")
                check_size(cells=elements // _ELEMENTS_TO_A_CELL)
            target.writestr(entry.filename, part)
    return plain


def _check_unpacked(size: int) -> None:
    if size > _MAX_BYTES:
        text = _("Unpacked, it is larger than {limit} MB. Split it into smaller files.")
        raise RefusedError(text.format(limit=MAX_MEGABYTES))
