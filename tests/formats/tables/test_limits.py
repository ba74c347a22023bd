import gzip
import json
import tracemalloc
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from agenttester.domain.errors import RefusedError
from agenttester.formats.tables import sheet
from agenttester.formats.tables.reading import parse_table, read_table
from agenttester.formats.tables.sheet import MAX_CELLS, MAX_DEPTH
from agenttester.formats.tables.workbook import parse_workbook

MEGABYTE = 2**20


def test_the_last_row_allowed_is_read_and_one_more_refused(monkeypatch):
    monkeypatch.setattr(sheet, "MAX_ROWS", 100)
    assert len(parse_table("a\n" * 100).sheets[0].rows) == 100
    with pytest.raises(RefusedError, match="more than"):
        parse_table("a\n" * 101)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: "a," * MAX_CELLS, "more than .* cells"),
        (lambda: '{"a": 1}' + "[]" * 7 * MAX_CELLS, "more than .* cells"),
        (lambda: json.dumps([{str(n): 1} for n in range(3000)]), "more than .* cells"),
        (lambda: '{"a":' * (MAX_DEPTH + 1), "nested"),
        (lambda: '{"a":' + "[" * 100_000, "nested"),
    ],
)
def test_wide_or_deep_text_is_refused(make, words):
    with pytest.raises(RefusedError, match=words):
        parse_table(make())


def test_a_packed_file_counts_by_its_unpacked_size(tmp_path):
    (path := tmp_path / "rows.jsonl.gz").write_bytes(gzip.compress(b" " * MEGABYTE) * 101)
    with pytest.raises(RefusedError, match="larger than 100 MB"):
        read_table(path)


@pytest.fixture
def book(tmp_path):
    Workbook().save(path := tmp_path / "book.xlsx")
    return path


def test_a_workbook_counts_by_its_unpacked_size(book):
    with ZipFile(book, "a", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/more.xml", b" " * 101 * MEGABYTE)
    with pytest.raises(RefusedError, match="larger than 100 MB"):
        read_table(book)


def test_a_part_that_understates_its_size_is_not_unpacked(tmp_path):
    with ZipFile(path := tmp_path / "book.xlsx", "w", ZIP_DEFLATED) as archive:
        archive.writestr("[Content_Types].xml", b" " * 30 * MEGABYTE)
        archive.filelist[0].file_size = 10
    content = path.read_bytes()
    tracemalloc.start()
    try:
        with pytest.raises(RefusedError, match="damaged"):
            parse_workbook(content)
        assert tracemalloc.get_traced_memory()[1] < 10 * MEGABYTE
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("method", "part", "words"),
    [
        (ZIP_BZIP2, lambda: "<a/>", "damaged"),
        (ZIP_DEFLATED, lambda: '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', "damaged"),
        (ZIP_DEFLATED, lambda: "<a/>" * 5 * MAX_CELLS, "more than .* cells"),
        (ZIP_DEFLATED, lambda: "<a>" * (MAX_DEPTH + 1), "nested"),
    ],
)
def test_parts_that_no_spreadsheet_writes_are_refused(book, method, part, words):
    with ZipFile(book, "a", method) as archive:
        archive.writestr("xl/more.xml", part())
    with pytest.raises(RefusedError, match=words):
        read_table(book)
