import csv
from io import BytesIO, StringIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from agenttester.formats.tables.workbook import parse_workbook
from agenttester.formats.tables.writing import LONGEST_CELL, csv_bytes, unguarded, xlsx_bytes

FORMULAS = ["=1+1", "+49 30", "-5 %", "@home", " =A1", "\t=A1", "＝1"]


def csv_rows(content):
    return list(csv.reader(StringIO(content.decode("utf-8-sig"), newline="")))


def test_csv_keeps_formulas_as_text_and_numbers_as_numbers():
    content = csv_bytes([FORMULAS, [-5, 0.5, None, "<b>жирный</b> ✓", "a\0\ud83d"]])
    assert content.startswith(b"\xef\xbb\xbf")
    assert csv_rows(content) == [
        [f"'{text}" for text in FORMULAS],
        ["-5", "0.5", "", "<b>жирный</b> ✓", "a\ufffd\ufffd"],
    ]


@settings(derandomize=True)
@given(st.text("'=+-@ a\n\",;"))
def test_the_guard_comes_off_again(text):
    assert unguarded(csv_rows(csv_bytes([[text]]))[0][0]) == text


def test_a_workbook_has_text_cells_under_a_frozen_header():
    texts = [*FORMULAS, "#N/A", "007"]
    rows = [["Answer", "Score"], *([text, -5] for text in texts), ["x" * 500, float("nan")]]
    sheet = load_workbook(BytesIO(xlsx_bytes({"Run": iter(rows)})))["Run"]
    assert [(c.value, c.data_type) for c in sheet["A"][1:-1]] == [(t, "s") for t in texts]
    assert (sheet["B2"].value, sheet["B"][-1].value) == (-5, "nan")
    assert sheet["A2"].quotePrefix
    assert not sheet["A"][-1].quotePrefix
    assert (sheet.freeze_panes, sheet["A1"].font.b, sheet["A2"].font.b) == ("A2", True, False)
    assert sheet["A2"].alignment.wrap_text
    assert [sheet.column_dimensions[letter].width for letter in "AB"] == [60, 8]


@pytest.mark.parametrize("text", ["bell\7 \x1b[0m.", "_x0041_ and _x005F_", "_x0041\7.", "😀\nж"])
def test_a_workbook_gives_back_every_character(text):
    assert parse_workbook(xlsx_bytes({"a": [[text]]})).sheets[0].rows[0].cells == (text,)


def test_a_cell_past_excels_limit_is_cut_visibly():
    (text,) = parse_workbook(xlsx_bytes({"a": [["😀" * 20_000]]})).sheets[0].rows[0].cells
    assert text == "😀" * (LONGEST_CELL // 2) + "…"


def test_sheet_names_become_ones_that_excel_takes():
    names = ["a/b: [c]?", "x" * 40, "X" * 41, "'", "History"]
    workbook = load_workbook(BytesIO(xlsx_bytes({name: [] for name in names})))
    assert workbook.sheetnames == ["a b c", "x" * 31, "X" * 27 + " (2)", "1", "History (2)"]
