import json

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from agenttester.domain.errors import RefusedError
from agenttester.formats.tables.reading import parse_table

WAYS = [
    lambda rows: "\n".join(map(json.dumps, rows)),
    lambda rows: ",\r\n\r\n".join(json.dumps(row, ensure_ascii=False) for row in rows),
    lambda rows: json.dumps(rows, indent=2),
    lambda rows: f"```json\n{json.dumps(rows)}\n```",
    lambda rows: json.dumps({"version": 1, "data": rows}),
]
TEXT = st.text('aж😀 "\\\n\u2028{}[],', max_size=8).map(lambda text: f"<{text}>")


@seed(1)
@settings(max_examples=100, deadline=None)
@given(st.lists(st.tuples(TEXT, TEXT), min_size=1, max_size=4), st.sampled_from(WAYS))
def test_objects_are_rows_however_they_are_wrapped(rows, way):
    (sheet,) = parse_table(way([{"q": q, "a": a} for q, a in rows])).sheets
    assert [row.cells for row in sheet.rows] == [("q", "a"), *rows]


def test_values_stay_as_written_and_rows_know_their_lines():
    text = '[{"a": 4.20, "b": null},\n\n{"c": ["x", "ж"], "a": true, "b": "\\ud83d"}]'
    (sheet,) = parse_table(text).sheets
    assert [(row.line, row.cells) for row in sheet.rows[1:]] == [
        (1, ("4.20", "", "")),
        (3, ("true", "\ufffd", '["x", "ж"]')),
    ]


def test_a_lone_line_is_a_row_even_if_it_holds_a_list_of_objects():
    (sheet,) = parse_table('{"a": "x", "sources": [{"b": "y"}]}', ".jsonl").sheets
    assert sheet.rows[0].cells == ("a", "sources")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"a": 1}\n{"a": 1 "b": 2}', "Line 2: This is not valid JSON"),
        ('{"a": 1}\n{"a": 1, "a": 2}', "Line 2: “a” is given twice"),
        ('{"a": 1}\n"text"', "Line 2: Each row must be a JSON object"),
    ],
)
def test_broken_json_is_refused_by_line(text, words):
    with pytest.raises(RefusedError, match=words):
        parse_table(text)
