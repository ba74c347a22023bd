from datetime import date, datetime, time, timedelta
from pathlib import Path

import pytest
from openpyxl import Workbook

from agenttester.domain.errors import RefusedError
from agenttester.formats.tables.reading import read_table

SAMPLES = Path(__file__).parents[4] / "shared" / "samples"
AFTERNOON = datetime.combine(date(2024, 3, 1), time(14, 30, 5))


@pytest.fixture
def read(tmp_path):
    def saved_and_read(book):
        book.save(path := tmp_path / "book.xlsx")
        return read_table(path)

    return saved_and_read


@pytest.mark.parametrize(
    ("value", "number_format", "seen"),
    [
        (14.0, "General", "14"),
        (0.1 + 0.2, "General", "0.3"),
        (79161234567, "General", "79161234567"),
        (4.2, '"$"0.00', "$4.20"),
        (-2.675, "0.00", "-2.68"),
        (1500, "#,##0.00\\ [$€-407]", "1500.00 €"),
        (0.15, "0%", "15%"),
        (1067, "00000", "01067"),
        (14, '0 "days"', "14 days"),
        (True, "General", "TRUE"),
        (date(2024, 3, 1), "mm-dd-yy", "2024-03-01"),
        (date(2024, 3, 1), "DD.MM.YYYY", "01.03.2024"),
        (date(2024, 3, 1), 'yyyy"年"m"月"d"日"', "2024年3月1日"),
        (date(2024, 3, 1), "d-mmm-yy", "2024-03-01"),
        (AFTERNOON, "dd.mm.yyyy", "01.03.2024"),
        (AFTERNOON, "dd.mm.yyyy\\ hh:mm", "01.03.2024 14:30"),
        (AFTERNOON, "m/d/yy h:mm", "2024-03-01 14:30"),
        (time(14, 30), "h:mm AM/PM", "2:30 PM"),
        (time(14, 30), "hh:mm:ss", "14:30:00"),
        (timedelta(hours=36), "[h]:mm", "36:00"),
        ("one_x000D_\ntwo _xD83D__xDE00_", "General", "one\ntwo 😀"),
    ],
)
def test_a_cell_reads_as_it_was_shown(read, value, number_format, seen):
    book = Workbook()
    book.active.cell(1, 1, value).number_format = number_format
    assert read(book).sheets[0].rows[0].cells == (seen,)


def test_visible_sheets_keep_their_row_numbers_and_merged_cells(read):
    book = Workbook()
    for row in (["Title"], [], ["q", "a"], ["When?", "soon"], [None, "now"]):
        book.active.append(row)
    book.active.merge_cells("A4:A5")
    book.create_sheet("Old").sheet_state = "hidden"
    book.create_sheet("More").append(["x"])
    table = read(book)
    assert [sheet.name for sheet in table.sheets] == ["Sheet", "More"]
    assert [row.line for row in table.sheets[0].rows] == [1, 3, 4, 5]
    assert table.sheets[0].rows[-1].cells == ("When?", "now")
    assert "“Old”" in table.warnings[0]


def test_a_formula_without_its_result_is_not_read_as_empty(read):
    book = Workbook()
    book.active.append(["a", "=1+1"])
    with pytest.raises(RefusedError, match="formula in B1"):
        read(book)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"PK\x03\x04 and no more", "damaged"),
        (b"\xd0\xcf\x11\xe0", "old Excel file"),
        (b"\x1f\x8b and no more", "damaged"),
    ],
)
def test_an_unreadable_file_is_refused_by_name(tmp_path, content, words):
    (path := tmp_path / "book.xlsx").write_bytes(content)
    with pytest.raises(RefusedError, match=f"book.xlsx: .*{words}"):
        read_table(path)


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="The sample files are not in the repository.")
@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("faq/ru-taxi-instructions.xlsx", 92),
        ("faq/zh-cloud-faq.tsv", 16),
        ("faq/de-informatik-fragen.csv", 50),
        ("faq/de-semikolon.csv", 2),
        ("copilot-studio/GeneralKnowledge-IT.csv", 35),
        ("copilot-studio/SpecificKnowledge-HR.csv", 72),
    ],
)
def test_real_files_have_their_rows_and_columns(name, rows):
    header, *body = read_table(SAMPLES / name).sheets[0].rows
    assert (len(body), len(header.cells) > 1) == (rows, True)
