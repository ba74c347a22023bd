import random
from dataclasses import replace

import pytest

from agenttester.app.importing.pasting import Paste, paste_cells
from agenttester.app.suites.bulk_edits import BulkEdit, edit_cases
from agenttester.app.suites.cells import Column, cell_text, with_cell
from agenttester.app.suites.replacing import Replacement, Replacer
from agenttester.app.suites.suites import cases_of, create_suite, save_suite
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Case, Check, SharedSteps, Step, StepKind, key_point
from agenttester.formats.tables.clipboard import rows_of, text_of, with_breaks_from

PIECES = ("a", "Tags", "问", " ", '"', "'", "=", "-", "\t", "\n", "\r\n", " · ", ",", "[")
JUDGED = Check("key_point", {"text": "30 days", "grader": "judge"})
TOOL = Check("tool_call", {"name": "refund"})


def suite_of(workspace, cases):
    suite = create_suite(workspace, "Shop")
    with workspace.edits.making("") as editor:
        editor.put_cases(suite.id, [replace(c, id=str(n)) for n, c in enumerate(cases)])
    return suite.id


def paste(workspace, suite_id, text, columns, selected=1):
    ids = [case.id for case in cases_of(workspace, suite_id)]
    request = Paste(text=text, columns=columns, selected=ids[:selected], below=ids)
    return paste_cells(workspace, suite_id, request)


def test_a_cell_keeps_what_it_does_not_show():
    asking = Step(text="q", checks=(key_point("free"), TOOL, JUDGED), expected="Yes.")
    login, thanks = Step(kind=StepKind.USE, text="Log in"), Step(text="thanks")
    case = Case(id="c", name="n", steps=(login, asking, thanks))
    reworded = replace(JUDGED, settings={"text": "14 days", "grader": "judge"})
    for text, checks in (
        ("free · 14 days\nlabel", (key_point("free"), TOOL, reworded, key_point("label"))),
        ("30 days", (JUDGED, TOOL)),
        ("", (TOOL,)),
    ):
        steps = (login, replace(asking, checks=checks), thanks)
        assert with_cell(case, Column.ANSWER, text) == replace(case, steps=steps)


def test_copying_and_pasting_back_changes_nothing(workspace):
    pick = random.Random(19)

    def text():
        return "".join(pick.choices(PIECES, k=pick.randint(0, 4))) + pick.choice('x"')

    def case():
        points = tuple(key_point(text()) for __ in range(pick.randint(0, 2)))
        return Case(steps=(Step(text=text(), expected=text(), checks=points),), tags=(text(),))

    suite_id = suite_of(workspace, [Case.asking("Question"), *(case() for __ in range(200))])
    before = cases_of(workspace, suite_id)
    for columns in (list(Column), [Column.QUESTION], [Column.ANSWER, Column.TAGS]):
        copied = text_of([cell_text(each, column) for column in columns] for each in before)
        paste(workspace, suite_id, copied, columns, len(before))
        assert cases_of(workspace, suite_id) == before


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ('a\t"b\r\nc ""d"""\r\n\t\r\n', [["a", 'b\nc "d"'], ["", ""]]),
        ('"exact"\t5" nail\t"a" or "b"', [['"exact"', '5" nail', '"a" or "b"']]),
        ("'=1+1\t'tis", [["=1+1", "'tis"]]),
    ],
)
def test_a_spreadsheets_text_is_read(text, rows):
    assert rows_of(text) == rows


def test_libreoffices_line_breaks_are_taken_from_its_html():
    markup = '<meta content="LibreOffice 7.4"/><td><br></td><td align="left">a<br>&quot;b</td>'
    assert rows_of(with_breaks_from(markup, '\ta "b\n')) == [["", 'a\n"b']]


def test_copied_text_is_never_a_formula():
    assert text_of([["=1+1", " @a"], ["-\n1", '"=1"']]) == '\'=1+1\t\' @a\n"\'-\n1"\t"""=1"""\n'


def test_one_value_fills_a_range_and_a_bad_cell_changes_nothing(workspace):
    suite_id = suite_of(workspace, map(Case.asking, "abc"))
    paste(workspace, suite_id, "high\r\n", [Column.PRIORITY], selected=2)
    for text, problem in (("P2\nP7", "“b”: “P7” is not a priority"), ("P2\tx\ty", "reach past")):
        with pytest.raises(RefusedError, match=problem):
            paste(workspace, suite_id, text, [Column.PRIORITY])
    assert [case.priority for case in cases_of(workspace, suite_id)] == ["P0", "P0", "P1"]


@pytest.mark.parametrize(
    ("wanted", "before", "after"),
    [
        (Replacement("30 days", r"\1"), "30\xa0Days, 130 days", r"\1, 130 days"),
        (Replacement("300", "9"), "300, 1 300, 300 000, 3000, 300€", "9, 1 300, 300 000, 3000, 9€"),
        (Replacement("三十天", "七天"), "三十天，一百三十天", "七天，一百三十天"),
        (Replacement("30", "9"), "30, 130, 30.5, 1,30", "9, 130, 30.5, 1,30"),
        (Replacement("30天", "7天", whole_word=True), "在30天内，130天", "在7天内，130天"),
        (Replacement("Цена", "x", match_case=True), "Цена цена", "x цена"),
        (Replacement("price", "cost"), "price {{price}}", "cost {{price}}"),
        (Replacement("{{price}}", "{{cost}}"), "price {{price}}", "price {{cost}}"),
    ],
)
def test_what_is_replaced(wanted, before, after):
    assert Replacer(wanted).in_case(Case.asking(before)) == Case.asking(after)


def test_replacing_reaches_every_text_or_none(workspace):
    def case(days, pattern):
        checks = (key_point(days), Check("regex", {"pattern": pattern}))
        step = Step(text=f"{days} {{{{d}}}}", expected=days, core=(days,), checks=checks)
        return Case(id="0", name=days, steps=(step,), data=({"d": days},))

    suite_id = suite_of(workspace, [case("30 days", "30 days")])
    with pytest.raises(RefusedError, match="30 days"):
        edit_cases(workspace, suite_id, None, BulkEdit(replacement=Replacement("30 days")))
    edit = BulkEdit(replacement=Replacement("30 days", "14+ days"))
    assert edit_cases(workspace, suite_id, None, edit).matches == 6
    assert cases_of(workspace, suite_id) == [case("14+ days", r"14\+ days")]


def test_sorted_rows_go_back_to_their_cases(workspace):
    asked = ("Shirt?", "Shoes?", "Shoes?", "How long is the warranty?", "Pay?", "Ship?")
    cases = [Case(steps=(Step(text=q, expected=f"a{n}"),)) for n, q in enumerate(asked)]
    suite_id = suite_of(workspace, cases)
    text = "Ship?\tDHL\nHow long is your warranty?\ta3\nShoes?\ta2\nShoes?\tno\nNew?\tyes"
    paste(workspace, suite_id, text, [Column.QUESTION])
    assert [(c.steps[0].text, c.steps[0].expected) for c in cases_of(workspace, suite_id)] == [
        ("Shirt?", "a0"),
        ("Shoes?", "no"),
        ("Shoes?", "a2"),
        ("How long is your warranty?", "a3"),
        ("Pay?", "a4"),
        ("Ship?", "DHL"),
        ("New?", "yes"),
    ]


def test_a_column_follows_its_name_in_shared_steps(workspace):
    suite = create_suite(workspace, "Shop")
    save_suite(
        workspace, replace(suite, shared_steps=(SharedSteps("Ask", (Step(text="{{ a }}"),)),))
    )
    case = Case(id="c", steps=(Step(kind=StepKind.USE, text="Ask"),), data=({"a": "1"}, {"a": "2"}))
    with workspace.edits.making("") as editor:
        editor.put_cases(suite.id, [case])
    edit_cases(workspace, suite.id, None, BulkEdit(replacement=Replacement("{{a}}", "{{b}}")))
    assert cases_of(workspace, suite.id)[0].data == ({"b": "1"}, {"b": "2"})
