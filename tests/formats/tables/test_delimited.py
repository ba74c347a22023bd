import csv
from io import StringIO

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from agenttester.domain.errors import RefusedError
from agenttester.formats.tables.reading import parse_table, read_table


def cells(text):
    (sheet,) = parse_table(text).sheets
    return [list(row.cells) for row in sheet.rows]


def saved(rows, **dialect):
    csv.writer(file := StringIO(), **dialect).writerows(rows)
    return file.getvalue()


@seed(1)
@settings(max_examples=150, deadline=None)
@given(
    rows=st.lists(
        st.lists(st.text('aж中 ,;"\n1.', max_size=8), min_size=3, max_size=3), max_size=5
    ),
    separator=st.sampled_from(",;\t"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    ending=st.sampled_from(["\r\n", "\n"]),
)
def test_what_a_spreadsheet_saves_is_read_back(rows, separator, quoting, ending):
    rows = [["question", "answer", "key point"], *rows]
    text = saved(rows, delimiter=separator, quoting=quoting, lineterminator=ending)
    stripped = ([cell.strip() for cell in row] for row in rows)
    assert cells(text) == [row for row in stripped if any(row)]


@seed(1)
@settings(max_examples=150, deadline=None)
@given(st.text('a,;\t"\r\n {}[]:\\1', max_size=30))
def test_any_text_is_read_or_refused(text):
    try:
        sheets = parse_table(text).sheets
    except RefusedError as error:
        problem = str(error)
    else:
        problem = None
        assert all(any(row.cells) for sheet in sheets for row in sheet.rows)
    assert problem is None or problem.startswith("Line ")


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("Preis;Menge\n4,25;1,5\n", ["4,25", "1,5"]),
        ("Shop, March\nBy Sales, Berlin\n\nq;a\nHi, you;Yes, sure\n", ["Hi, you", "Yes, sure"]),
        ("q,a\nOne; two,Three; four\n", ["One; two", "Three; four"]),
        ('q, a\n"Hi, you", "Yes, sure"\n', ["Hi, you", "Yes, sure"]),
        ("```csv\nq,a\nHi,Yes\n```\n", ["Hi", "Yes"]),
        ("sep=|\rq|a\r1,2|3;4", ["1,2", "3;4"]),
        ("question\nWhere is it?\nHello, how are you?\n", ["Hello, how are you?"]),
        ('q\ta\n"Maxi" is 27"\tyes\n', ['"Maxi" is 27"', "yes"]),
        ('q,a\nIs it 27"?,yes\n', ['Is it 27"?', "yes"]),
    ],
)
def test_the_separator_is_told_from_punctuation(text, last):
    assert cells(text)[-1] == last


def test_a_row_knows_the_line_on_which_it_begins():
    (sheet,) = parse_table('sep=;\nq;a\n\n;\n"one\ntwo";x\nthree;y').sheets
    assert [row.line for row in sheet.rows] == [2, 5, 7]


def test_an_open_quotation_mark_does_not_swallow_the_rows_below():
    with pytest.raises(RefusedError, match=r"Line 2: .*quotation mark"):
        parse_table('q,a\n"Hello,x\nBye,y\n')


@pytest.mark.parametrize(
    ("encoding", "row"),
    [
        ("utf-8-sig", ["Größe", "尺寸"]),
        ("utf-16", ["Größe", "размер"]),
        ("cp1251", ["Сколько стоит доставка?", "Доставка стоит 300 рублей"]),
        ("cp1252", ["Welche Größe führen Sie?", "Größe 42 für 30 €"]),
        ("gb18030", ["请问运费是多少钱？", "订单满一百元免费送货"]),
    ],
)
def test_the_encodings_of_windows_are_read(tmp_path, encoding, row):
    (path := tmp_path / "t.csv").write_bytes(
        saved([["q", "a"], row], delimiter=";").encode(encoding)
    )
    table = read_table(path)
    assert [list(each.cells) for each in table.sheets[0].rows] == [["q", "a"], row]
    assert bool(table.warnings) == (not encoding.startswith("utf"))
