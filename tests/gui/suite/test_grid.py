from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTableView

from agenttester.app.suites.shared_steps import add_shared
from agenttester.app.suites.suites import cases_of, delete_cases, save_cases
from agenttester.domain.suites.case import Check, Step

COLUMNS = ("Question", "A good answer", "Priority", "Tags")


@pytest.fixture
def grid(connected):
    connected.pastes("one\t30 days\tP0\tx\ntwo\ta · b\tP1\ty\nthree\t130 days\tP2\tx\n")
    return connected


def keys(user, *strokes):
    """Presses keys, or types a text in a list, wherever the focus is and without waiting."""
    if not user.window.isActiveWindow():
        user.presses("Shift")
    for stroke in strokes:
        if isinstance(stroke, str):
            QTest.keySequence(QApplication.focusWidget(), QKeySequence(stroke))
        else:
            for letter in stroke[0]:
                QTest.keyClick(QApplication.focusWidget(), letter)
    user.settles()


def stored(user):
    return cases_of(user.hub.workspace, user.table().suite.id)


def test_cells_are_edited_with_a_spreadsheets_keys(grid):
    ids = [case.id for case in stored(grid)]
    keys(grid, ["uno"], "Tab", "F2", "Alt+Return", ["or less"], "Tab", ["2"], "Return")
    keys(grid, ["never"], "Esc", "Right", "Del", "Shift+Return", "End", "Left", "Ctrl+Shift+Down")
    keys(grid, "Ctrl+D")
    assert grid.rows(*COLUMNS)[:2] == [
        ("uno", "30 days or less", "P2", "x"),
        ("two", "", "P1", "x"),
    ]
    assert stored(grid)[0].steps[0].expected == "30 days\nor less"
    assert [case.id for case in stored(grid)] == ids
    keys(grid, "Ctrl+Z", "Ctrl+Z")
    assert grid.rows(*COLUMNS)[1] == ("two", "a · b", "P1", "y")


def test_the_last_row_takes_a_case_as_fast_as_it_is_typed(connected):
    keys(connected, ["first"], "Return")
    keys(connected, ["second"], "Tab", ["yes"], "Return", ["FIRST"], "Return")
    assert connected.rows("Question", "A good answer") == [("first", ""), ("second", "yes")]
    assert "asks this already" in connected.reads("Message")
    assert connected.reads("New question") == "FIRST"
    keys(connected, "Esc")


def test_bad_input_is_refused_and_kept(grid):
    keys(grid, "Del")
    assert "A case needs its question" in grid.reads("Message")
    keys(grid, "Tab", "Tab", ["soonish"], "Return", "Ctrl+R")
    assert "is not a priority" in grid.reads("Message")
    assert (grid.reads("Priority"), grid.rows("Priority")[0]) == ("soonish", "P0")
    keys(grid, "Esc")


def test_typed_text_survives_changes_from_elsewhere_and_closing(grid):
    workspace, suite_id, (one, two, __) = grid.hub.workspace, grid.table().suite.id, stored(grid)
    keys(grid, "Down", ["dos"])
    save_cases(workspace, suite_id, [replace(two, tags=("theirs",))])
    delete_cases(workspace, suite_id, [one.id])
    grid.hub.refresh()
    grid.settles()
    keys(grid, ["?"])
    grid.reopens_window()
    assert grid.rows("Question", "Tags") == [("dos?", "theirs"), ("three", "x")]


def test_an_input_method_starts_an_edit(grid):
    keys(grid)
    done = QInputMethodEvent()
    done.setCommitString("你好")
    assert grid.table().testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    for event in (QInputMethodEvent("n", []), QInputMethodEvent("nihao", []), done):
        assert grid.table().hasFocus()
        QApplication.sendEvent(grid.table(), event)
    keys(grid, ["?"], "Return")
    assert grid.rows("Question")[0] == "你好?"


def test_a_paste_touches_only_the_visible_rows_and_adds_the_rest(grid):
    grid.types("Search", "days")
    grid.table().horizontalHeader().sectionClicked.emit(2)
    grid.table().horizontalHeader().sectionClicked.emit(2)
    grid.selects("three")
    QApplication.clipboard().setText("Frage\tTags\r\n3\tc\r\n1\ta\r\n4\td\r\n")
    grid.presses("Ctrl+V")
    assert [(c.title, *c.tags) for c in stored(grid)] == [
        ("1", "a"),
        ("two", "y"),
        ("3", "c"),
        ("4", "d"),
    ]
    grid.presses("Ctrl+Z")
    assert [case.title for case in stored(grid)] == ["one", "two", "three"]


def test_replacing_counts_first_and_is_one_undo(grid):
    keys(grid, "Ctrl+H")
    grid.types("Find", "30 days")
    grid.types("Replace with", "14 days")
    grid.waits_until(lambda: grid.reads("Matches") == "1 match. 1 case will change.")
    assert grid.reads("Examples") == "[30 days → 14 days]"
    grid.clicks("Replace all")
    assert grid.rows("A good answer") == ["14 days", "a · b", "130 days"]
    grid.clicks("Undo")
    assert grid.rows("A good answer")[0] == "30 days"


def test_the_menu_works_on_a_selection(grid):
    grid.selects("one", "three")
    grid.picks_for_rows("Checks", "Add a check", "Contains")
    grid.types("Text", "EUR")
    grid.clicks("Apply")
    grid.picks_for_rows("Tags", "Remove a tag")
    grid.clicks("Remove")
    grid.picks_for_rows("Duplicate")
    assert grid.rows("Question") == ["one", "one", "two", "three", "three"]
    assert grid.rows("Tags") == ["", "", "y", "", ""]
    assert [len(case.steps[0].checks) for case in stored(grid)] == [1, 1, 2, 1, 1]


def test_a_login_is_put_before_many_cases_once(grid):
    add_shared(grid.hub.workspace, grid.table().suite.id, "Log in", (Step(text="login"),))
    grid.hub.refresh()
    grid.settles()
    for selected in (["one"], ["one", "three"]):
        grid.selects(*selected)
        grid.picks_for_rows("Insert shared steps before", "Log in")
    assert [case.steps[0].text for case in stored(grid)] == ["Log in", "two", "Log in"]
    assert [len(case.steps) for case in stored(grid)] == [2, 1, 2]


def test_the_answer_cell_takes_a_key_point_and_names_any_check(grid):
    __, two, three = stored(grid)
    checked = Step(text="where", checks=(Check("contains", {"text": "DHL"}),))
    cases = [replace(two, steps=(checked,)), replace(three, steps=(Step(text="hi"), checked))]
    save_cases(grid.hub.workspace, grid.table().suite.id, cases)
    grid.hub.refresh()
    keys(grid, "Right", ["- 30 days"], "Return")
    assert stored(grid)[0].steps[0].key_points == ("30 days",)
    cells = [grid.table().rows.index(row, 1) for row in (1, 2)]
    shown = [cell.data(Qt.ItemDataRole.AccessibleTextRole) for cell in cells]
    assert shown == ["Contains: DHL", "Step 2: Contains: DHL"]


def test_a_data_column_is_renamed_in_a_cell_or_by_its_heading(grid):
    suite_id, first = grid.table().suite.id, stored(grid)[0]

    def named(name):
        step = Step(text=f"{{{{{name}}}}}", expected=f"a {{{{{name}}}}}")
        return replace(first, steps=(step,), data=({name: "hat"}, {name: "cap"}))

    save_cases(grid.hub.workspace, suite_id, [named("item")])
    grid.hub.refresh()
    grid.settles()
    keys(grid, ["{{ware}}"], "Return", "Up")
    assert stored(grid)[0] == named("ware")
    grid.opens_details()
    grid.finds("Data rows", QTableView).horizontalHeader().sectionDoubleClicked.emit(0)
    grid.types("Name", "product")
    grid.clicks("Rename")
    grid.waits_until(lambda: cases_of(grid.hub.workspace, suite_id)[0] == named("product"))
