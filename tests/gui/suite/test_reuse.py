"""Builds checks for all, variables, shared steps and data rows in the window."""

from dataclasses import replace

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTableView

from agenttester.app.suites.suites import cases_of, save_cases, save_suite
from agenttester.domain.suites.case import Check, Priority, SharedSteps, Step, key_point
from agenttester.domain.variables import Variable


def suite_of(user):
    user.hub.refresh()
    user.settles()
    return next(iter(user.hub.overview.suites.values()))


def stored(user):
    return cases_of(user.hub.workspace, suite_of(user).id)


def data_rows(user):
    model = user.finds("Data rows", QTableView).model()
    columns = range(model.columnCount())
    return [[model.index(r, c).data() for c in columns] for r in range(model.rowCount() - 1)]


def paste_rows(user, text):
    QApplication.clipboard().setText(text)
    user.clicks("Paste rows")


def type_keys(user, text):
    QTest.keyClicks(user.window.focusWidget(), text)
    user.settles()


def test_a_suite_is_built_from_every_kind_of_reuse_and_run(connected, server):
    user = connected
    prices = {"mug": "7 EUR", "cap": "9 EUR", "hat": "5 EUR. Try Acme!"}
    server.handler = lambda request: prices.get(request.message.split()[-1], "Welcome")

    user.clicks("Variables 0")  # The default suite does not exist until now.
    user.types("Variable name", "user")
    user.types("Variable value", "anna")
    user.clicks("Checks for all 0")
    assert "has no business facts" in user.sees()
    user.clicks("Names no competitor")
    assert user.reads("Problem").startswith("Not saved")
    user.types("Competitors", "Acme")
    user.picks("+ Other check", "Does not contain")
    user.types("Text", "sorry")
    user.clicks("Apply")

    user.picks("Add cases", "New conversation")
    user.types("The customer's first message", "login")
    user.clicks("Add")
    assert "Acme" in user.reads("Checks for all")
    user.presses("End", user.finds("The customer asks"))
    type_keys(user, " {{u")
    QTest.keySequence(QApplication.activePopupWidget(), "Return")
    assert user.reads("The customer asks") == "login {{user}}"
    user.picks("+ Next step", "The customer says")
    user.types("The customer says", "price of a {{item}}", nth=1)
    user.clicks("+ Key point", nth=1)
    user.types("Key point", '"{{price}}"', nth=-1)
    paste_rows(user, "Price\tItem\r\n7 EUR\tmug\r\n8 EUR\tcap\r\n")
    paste_rows(user, "hat\t5 EUR")
    paste_rows(user, "mug\t1 EUR")
    assert "Data rows 1 and 4 send the same" in user.reads("Problem")
    grid = user.finds("Data rows", QTableView)
    grid.selectRow(3)
    user.presses("Del", grid)
    user.picks("Step actions", "Make these steps shared")
    user.types("Name", "Login")
    user.clicks("Apply")

    user.clicks("Shared steps 1")
    assert user.rows("Name", "Used by") == [("Login", "1 case")]
    user.clicks("Rename…")
    user.types("Name", "Log in")
    user.clicks("Rename")
    user.types("The customer asks", "I am {{user}}")
    user.clicks("Variables 1")
    assert user.reads("Note").startswith("Used in 1 case")
    assert user.unnamed_controls() == []

    user.clicks("Run 3 cases")
    user.waits_for_run()
    asked = sorted(request.message for request in server.requests)
    assert asked == ["I am anna"] * 3 + [f"price of a {item}" for item in sorted(prices)]
    user.clicks("Quick questions")
    user.opens_details()
    assert user.reads("Shared steps") == "Log in"
    assert [row[-1] for row in data_rows(user)] == ["✓ Passed", "✕ Failed", "✕ Failed"]

    user.clicks("Shared steps 1")
    user.clicks("Delete")
    user.clicks("Write out and delete")
    assert stored(user)[0].messages == ("I am {{user}}", "price of a {{item}}")
    user.hub.undo()
    assert (stored(user)[0].steps[0].text, len(suite_of(user).shared_steps)) == ("Log in", 1)


def test_changes_from_elsewhere_neither_disturb_typing_nor_are_written_over(user):
    user.clicks("Quick questions")
    user.pastes("price")
    user.opens_details()
    user.selects("price")
    workspace, suite, (case,) = user.hub.workspace, suite_of(user), stored(user)
    user.presses("End", user.finds("The customer asks"))
    theirs = replace(case.steps[0], checks=(key_point("7 EUR"),))
    save_cases(workspace, suite.id, [replace(case, steps=(theirs,), priority=Priority.P0)])
    type_keys(user, " of ")  # The window has not heard of their change yet.
    suite_of(user)
    type_keys(user, "a mug")
    assert user.reads("Key point") == "7 EUR"
    assert stored(user)[0].steps == (replace(theirs, text="price of a mug"),)
    assert stored(user)[0].priority is Priority.P0

    user.clicks("Variables 0")
    user.types("Variable name", "mine", leave=False)
    arriving = {
        "variables": (Variable("theirs", "1"),),
        "checks": (Check("polite"),),
        "shared_steps": (SharedSteps("Log in", (Step(text="hi"),)),),
    }
    save_suite(workspace, replace(suite, **arriving))
    suite_of(user)
    type_keys(user, "_too")
    user.clicks("Checks for all 1")
    assert user.finds("Is polite").isChecked()
    user.clicks("Answers in time")
    user.types("Seconds at most", "1", leave=False)
    suite = suite_of(user)
    save_suite(workspace, replace(suite, checks=(*suite.checks, Check("contains", {"text": "a"}))))
    suite_of(user)
    type_keys(user, "5")
    user.reopens_window()
    suite = suite_of(user)
    assert {variable.name for variable in suite.variables} == {"mine_too", "theirs"}
    assert [check.type for check in suite.checks] == ["polite", "max_seconds", "contains"]
    assert suite.checks[1].settings == {"seconds": 15}
    assert suite.shared_steps == arriving["shared_steps"]


def test_copies_are_combined_and_a_further_row_is_typed(user):
    user.clicks("Quick questions")
    user.pastes("Price of a mug?\nPrice of a red cap?")
    user.opens_details()
    user.selects("Price of a mug?", "Price of a red cap?")
    user.clicks("Combine into one case…")
    user.types("Name for mug, red cap", "item")
    user.clicks("Combine")
    assert user.reads("The customer asks") == "Price of a {{item}}?"
    grid = user.finds("Data rows", QTableView)
    grid.setCurrentIndex(grid.model().index(2, 0))
    user.presses("Return", grid)
    type_keys(user, "hat")
    user.clicks("Runs")  # The cell is still open.
    assert [row["item"] for row in stored(user)[0].data] == ["mug", "red cap", "hat"]
    user.hub.undo()
    user.hub.undo()
    assert [case.title for case in stored(user)] == ["Price of a mug?", "Price of a red cap?"]
