import json
from dataclasses import replace
from threading import Event

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QListWidget, QMenu, QPushButton

from agenttester.app.findings.listing import list_findings
from agenttester.app.importing.importing import import_files
from agenttester.domain.errors import RefusedError
from agenttester.domain.findings.finding import Finding, Severity, Status
from agenttester.gui.findings.saving import Change
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.gui.widgets.findings.card import CardOptions
from agenttester.gui.widgets.findings.card_list import FindingList
from tests.support.user import LEFT

TITLE = "Title of the finding"
RIGHT = {"Fee?": "The fee is $95.", "Days?": "We ship in 14 days."}
WRONG = {"Fee?": "The fee is $125.", "Days?": "We ship in 30 days."}


@pytest.fixture
def shop(connected, server, tmp_path):
    """The Findings page after a run in which two cases failed for different reasons."""
    cases = [{"ask": "Fee?", "key_points": ["$95"]}, {"ask": "Days?", "key_points": ["14 days"]}]
    (file := tmp_path / "shop.yaml").write_text(json.dumps({"suite": "Shop", "cases": cases}))
    connected.hub.edit(lambda: import_files(connected.hub.workspace, [file]))
    connected.settles()
    server.handler = lambda request: WRONG[request.message]
    connected.clicks("Shop")
    connected.clicks("Run 2 cases")
    connected.waits_for_run()
    connected.goes_to("Findings")
    return connected


def titles(user):
    return [each.text() for each in user.all(TITLE)]


def stored(user):
    return [each.finding for each in list_findings(user.hub.workspace)]


def enters(user, nth=0):
    user.presses("End", user.finds(TITLE, nth=nth))


def retests(user, button):
    user.clicks(button)
    user.waits_until(lambda: not user.hub.live_runs)
    user.hub.refresh()
    user.settles()


def test_each_edit_is_saved_and_is_one_undo(shop):
    first, second = titles(shop)
    assert (shop.finds("Findings", QPushButton).note, shop.unnamed_controls()) == ("2", [])
    shop.types(TITLE, "Dropped", leave=False)
    shop.presses("Esc", shop.finds(TITLE))
    shop.types(TITLE, " ")
    assert titles(shop) == [first, second]
    shop.types(TITLE, "<b>Ours</b>", leave=False)
    shop.picks("Severity", "Minor")
    assert stored(shop)[0].severity is Severity.MINOR
    shop.presses("Alt+Down", shop.finds(TITLE))
    assert titles(shop) == [second, "<b>Ours</b>"]
    grip = shop.finds("Drag to move it, or press Alt+↑ or Alt+↓")
    QTest.mousePress(grip, LEFT)
    QTest.mouseRelease(grip, LEFT, pos=QPoint(0, -400))
    shop.picks("Merge", "2.")
    assert [(f.title, f.severity, len(f.keys)) for f in stored(shop)] == [
        ("<b>Ours</b>", Severity.MAJOR, 2)
    ]
    shop.clicks("Split")
    shop.clicks("Split")
    assert "but not all" in shop.reads("Problem")
    shop.presses("Space", shop.finds("Cases", QListWidget))
    shop.clicks("Split")
    assert [len(each.keys) for each in stored(shop)] == [1, 1]
    for _ in range(6):
        shop.presses("Ctrl+Z", shop.finds(TITLE))
    assert titles(shop) == [first, second]


def test_a_finding_is_left_out_tracked_and_handed_over(shop, monkeypatch, tmp_path):
    enters(shop)
    shop.clicks("Leave out")
    assert len(titles(shop)) == 1
    shop.clicks("Left out 1")
    enters(shop)
    shop.clicks("Bring back")
    shop.clicks("To fix 2")
    shop.types("Ticket", "file:///etc/hosts")
    assert ("must start with" in shop.reads("Problem"), stored(shop)[0].ticket) == (True, "")
    shop.clicks("Shop")
    assert "A change is not saved" in shop.sees()
    shop.types("Ticket", "https://tickets.example/7")
    assert stored(shop)[0].status is Status.REPORTED
    shop.picks("Status", "Being fixed")
    assert stored(shop)[0].status is Status.IN_PROGRESS
    monkeypatch.setattr(QDesktopServices, "openUrl", (opened := []).append)
    shop.clicks("Open the ticket")
    assert not opened
    shop.clicks("Open")
    assert [url.toString() for url in opened] == ["https://tickets.example/7"]
    shop.clicks("1 · Fee?")
    assert shop.reads("Actual answer") == WRONG["Fee?"]
    shop.types("Right answer", RIGHT["Fee?"], leave=False)
    table = tmp_path / "fixes.csv"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(table), ""))
    shop.picks("Export", "Questions and answers")
    assert '"Fee?","The fee is $95."' in table.read_text("utf-8-sig")
    enters(shop)
    shop.clicks("Copy as bug report")
    assert "125" in QApplication.clipboard().text()


def test_a_retest_keeps_what_is_being_typed_and_a_fault_comes_back(shop, server):
    typed = Event()
    server.handler = lambda request: typed.wait(20) and RIGHT[request.message]
    shop.clicks("Re-test 2 cases")
    shop.types("How to fix it", "Half a sen", leave=False)
    typed.set()
    shop.waits_until(lambda: not shop.hub.live_runs)
    shop.hub.refresh()
    shop.settles()
    assert (QApplication.focusWidget().text(), len(server.requests)) == ("Half a sen", 4)
    shop.reopens_window()
    shop.goes_to("Findings")
    shop.clicks("Fixed 2")
    assert (shop.reads("State"), shop.reads("How to fix it")) == ("✓ Fixed", "Half a sen")
    server.handler = lambda request: WRONG[request.message]
    retests(shop, "Re-test 2 cases")
    shop.clicks("Back again 2")
    assert shop.reads("State") == "↻ Back again"


def test_a_retest_says_what_is_fixed_and_what_is_open(shop, server):
    fee, days = titles(shop)
    server.handler = lambda request: (RIGHT if request.message == "Fee?" else WRONG)[
        request.message
    ]
    retests(shop, "Re-test 2 cases")
    assert shop.reads("Note").splitlines()[1:] == [f"Fixed (1): {fee}", f"Still open (1): {days}"]


def test_a_refused_right_answer_stays_with_its_case(shop, monkeypatch):
    def refuse(*_):
        raise RefusedError("The disk is full.")

    monkeypatch.setattr("agenttester.gui.findings.case_pane.set_right_answer", refuse)
    shop.types("Right answer", "Ours")
    assert (shop.reads("Right answer"), shop.reads("Problem")) == ("Ours", "The disk is full.")
    shop.clicks("Shop")
    assert ("A change is not saved" in shop.sees(), shop.reads("Right answer")) == (True, "Ours")


def test_a_model_words_the_findings_once_and_spares_the_users_text(shop, server):
    shop.types("How to fix it", "Ours")
    shop.connects_model(f"{server.url}/v1")
    shop.goes_to("Findings")
    worded = {"findings": [1], "quote": WRONG["Fee?"], "title": "The fee is too high"}
    worded |= {"text": "It is given as $125.", "fix": "Mend the table."}
    claims = [{"cases": [1], "text": "The fee is wrong."}]
    server.handler = lambda request: json.dumps({"claims": claims, "findings": [worded]})
    shop.clicks("Word with a model…")
    assert ("1 call to Thinker" in shop.sees(), len(server.requests)) == (True, 2)
    shop.clicks("Write")
    shop.waits_until(lambda: shop.hub.idle and "The fee is too high" in titles(shop))
    shop.clicks("Word with a model…")
    assert (shop.reads("How to fix it"), len(server.requests)) == ("Ours", 3)


def test_an_edit_that_cannot_be_stored_stays_and_is_tried_again(shop, monkeypatch):
    def refuse(*_arguments):
        raise RefusedError("The disk is full.")

    with monkeypatch.context() as full:
        full.setattr(shop.hub.workspace.edits, "making", refuse)
        shop.types(TITLE, "Ours")
    shop.hub.refresh()
    shop.settles()
    assert (titles(shop)[0], shop.reads("Problem")) == ("Ours", "The disk is full.")
    shop.clicks("Runs")
    shop.clicks("Try again")
    assert stored(shop)[0].title == "Ours"


def test_a_plain_question_becomes_a_finding_and_passes_with_its_right_answer(connected, server):
    connected.pastes("When do you ship?")
    connected.clicks("Run 1 case")
    connected.waits_for_run()
    connected.clicks("Make it a finding (F)")
    connected.types("Right answer", "We ship in 14 days.")
    server.handler = lambda request: "We ship in two weeks."
    connected.clicks("Re-test 1 case")
    retests(connected, "Run with the rules alone")
    assert connected.all("Fixed 1")


def test_a_change_spares_what_a_run_has_changed_meanwhile():
    a, b, c = (Finding(id=name, title=name) for name in "abc")
    change = Change("", (a, b), (b, replace(a, title="Ours")))
    assert change.applied_to((replace(a, text="New"), c)) == (
        replace(a, title="Ours", text="New"),
        c,
    )


@pytest.mark.usefixtures("_application")
def test_hundreds_of_findings_get_cards_only_as_they_are_wanted(qtbot):
    qtbot.addWidget(cards := FindingList(CardOptions()))
    cards.show_findings([Finding(id=str(n), title="Wrong") for n in range(500)])
    cards.go_to("400")
    qtbot.waitUntil(lambda: "400" in cards.cards)
    assert len(cards.cards) == 21
    cards.cards["400"].merge_offered.emit(menu := QMenu())
    menu.actions()[-1].trigger()
    cards.findChild(QListWidget).setCurrentRow(450)
    cards.findChild(Dialog).confirm.click()
    assert {str(n) for n in range(500)} - {each.id for each in cards.findings} == {"451"}
