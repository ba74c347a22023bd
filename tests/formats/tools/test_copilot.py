import pytest

from tests.support.tool_files import checks_of, imported, passes, write, write_workbook

ROWS = [
    ["Test Method Type", "PROMPT", "Expected response", "passingScore"],
    ["Exact match", "Code?", "AB-1", ""],
    ["KeywordMatch", "Price?", "1,500 EUR, a|b", ""],
    ["CompareMeaning", "Hours?", "At nine", "70"],
    ["General quality", "Returns?", "", ""],
    ["", "Where?", "In Bonn", ""],
    ["Similarity", "Who?", "", ""],
    ["Capability use", "Book it", "Booked", ""],
]


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_methods(tmp_path, form):
    if form == "xlsx":
        path = write_workbook(tmp_path, "set.xlsx", Set=ROWS)
    else:
        path = write(tmp_path, "set.csv", "\n".join(map(";".join, ROWS)), "utf-8-sig")

    cases, warnings = imported(path)

    exact, keywords, meaning, quality, plain, empty, lost = (case.steps[0] for case in cases)
    assert passes(exact, "AB-1")
    assert not passes(exact, "ab-1")
    assert checks_of(keywords) == [("key_point", "1,500 EUR"), ("contains", "a|b")]
    assert checks_of(meaning) == [("judge", "Means the same as this: At nine")]
    assert [check.type for check in quality.checks] == ["judge"]
    assert (plain.checks, plain.expected) == ((), "In Bonn")
    assert not empty.graded_checks
    assert lost.expected == "Booked"
    assert [case.draft for case in cases] == [False] * 6 + [True]
    assert "line 4: “passingScore”" in warnings
    assert "line 8: “Capability use”" in warnings


def test_the_notes_of_the_template_are_skipped(tmp_path):
    notes = '"# Notes; read; them"\n"#"\n"# question; ""expectedResponse""; more"\n' * 20
    text = f'{notes}"question","expectedResponse"\n"#1 seller?","Mugs"\n"Returns?",\n'

    cases, warnings = imported(write(tmp_path, "set.csv", text, "utf-8-sig"))

    assert [(case.title, case.steps[0].expected) for case in cases] == [
        ("#1 seller?", "Mugs"),
        ("Returns?", ""),
    ]
    assert not warnings
