import pytest
from pypdf import PdfReader
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QSystemTrayIcon

from agenttester.domain.report_draft import ReportSubject
from agenttester.gui.routes import AuditsRoute, ReportRoute
from tests.support.buyers import PRICE, PROBLEM, Holding, Thinker, asked, shop
from tests.support.highlights import highlights_in


@pytest.fixture
def planner(connected, server, model_server):
    server.handler, model_server.handler = shop, Thinker()
    connected.connects_model(f"{model_server.url}/v1")
    connected.clicks("Virtual buyers")
    return connected


def drafts(user, until="Read the plan"):
    user.clicks("Plan an audit…")
    assert "Thinker: at most 12 calls" in user.reads("Ceiling")
    user.clicks("Draft the plan")
    user.waits_until(lambda: user.all("Launch…") and until in user.reads("Note"))
    user.settles()


def launches(user, messages="2"):
    user.clicks("Launch…")
    user.types("Most messages to the agent", messages)
    assert f"Staging: at most {messages} messages" in user.reads("Ceiling")
    user.clicks("Send the buyers")


def waits_for(user, status):
    user.waits_until(lambda: user.all("Open the report") and status in user.reads("Audit status"))
    user.settles()


def follows(user, link):
    report = user.finds("Report", nth=-1)
    report.moveCursor(QTextCursor.MoveOperation.Start)
    assert report.find(link)
    cursor = report.textCursor()
    cursor.setPosition(cursor.selectionStart())
    QTest.mouseClick(
        report.viewport(),
        Qt.MouseButton.LeftButton,
        pos=report.cursorRect(cursor).center() + QPoint(3, 0),
    )
    user.settles()


def test_without_a_model_the_page_says_how_to_connect_one(connected):
    connected.clicks("Virtual buyers")
    assert "An audit needs a model" in connected.sees()
    connected.clicks("Connect a model")
    assert connected.all("Address")


def test_from_the_plan_to_a_case_and_a_comparison(planner, server, tmp_path, monkeypatch):
    user = planner
    drafts(user)
    assert "the segments are hypotheses" in user.reads("Note")
    user.selects("Scenario 1", column="Part")
    user.types("Situation", "A choir needs <b>robes</b>")
    user.selects("Segment 3", column="Part")
    user.clicks("Remove this segment")
    assert "Segment 3" not in user.rows("Part")
    user.hub.undo()
    user.settles()
    assert "Segment 3" in user.rows("Part")
    user.selects("Scenario 1", column="Part")
    user.types("Situation", "A choir needs <b>robes</b>")
    assert not user.unnamed_controls()
    launches(user)
    waits_for(user, "1 of 12 scenarios completed")
    assert server.requests[0].message.startswith("A choir needs <b>robes</b>")

    follows(user, "1).")
    assert "Names a price" in user.reads("Criterion")
    cited = user.finds("The agent", nth=1)
    assert [words for words, _tone in highlights_in(cited)] == [PRICE]
    user.waits_until(lambda: not cited.visibleRegion().isEmpty())
    follows(user, "Make a regression case")
    assert user.reads("Message") == "Added a case to “Audit findings”."

    server.handler = lambda request: "It is $4.20."
    user.clicks("Run again…")
    user.clicks("Open the plan")
    launches(user)
    waits_for(user, "Paused")
    user.chooses("Compare with", "audit 1")
    assert "Got further" in user.reads("Report", -1)
    path = tmp_path / "audit.pdf"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    user.clicks("Open the report")
    user.waits_until(lambda: user.all("Earlier findings"))
    user.hub.go(ReportRoute(ReportSubject.of_audit(1)))
    user.waits_until(lambda: user.all("Title of the finding"))
    assert user.reads("Title of the finding") == PROBLEM
    user.types("Title of the finding", "No price is given")
    user.clicks("Export PDF")
    user.waits_until(path.exists)
    assert "No price is given" in " ".join(PdfReader(path).pages[0].extract_text().split())
    user.hub.go(AuditsRoute(2, scenario=0))
    user.settles()
    assert user.reads("Situation") == "A choir needs <b>robes</b>"

    user.picks("More", "Delete…")
    user.clicks("Delete")
    assert user.rows("Audit", "Completed", "Findings") == [("1", "1 of 12", "1")]


def test_blank_parts_block_the_launch_until_they_are_written(planner, model_server):
    model_server.handler = Thinker(audit_goal="No idea.")
    drafts(planner, "could not draft")
    planner.clicks("Launch…")
    assert "no goal yet" in planner.reads("Message")
    planner.types("Goal", "A showroom visit")
    launches(planner)
    waits_for(planner, "Paused")
    assert b"A showroom visit" in asked(model_server, "audit_findings")[0].body


def test_stopping_keeps_a_partial_report_that_can_go_on(planner, server):
    hold = Holding(server, lambda request: True)
    drafts(planner)
    launches(planner, "8")
    planner.waits_until(lambda: hold.reached.is_set() and "Talking" in planner.rows("Ending")[0])
    planner.clicks("Stop")
    hold.release()
    waits_for(planner, "Stopped · 0 of 12")
    planner.clicks("Go on…")
    planner.types("Most messages to the agent", "two")
    assert "must be a number" in planner.reads("Problem")
    planner.types("Most messages to the agent", "2")
    planner.clicks("Send the buyers")
    waits_for(planner, "Paused · 1 of 12")
    assert len(server.requests) == 3


@pytest.mark.parametrize(
    ("choice", "tray", "completed"),
    [
        ("Finish in the background", True, "2 of 12"),
        ("Finish in the background", False, "2 of 12"),
        ("Stop it and close", True, "0 of 12"),
    ],
)
def test_closing_offers_to_finish_or_to_stop(planner, server, monkeypatch, choice, tray, completed):
    user, hold = planner, Holding(server, lambda request: True)
    monkeypatch.setattr(QSystemTrayIcon, "isSystemTrayAvailable", lambda: tray)
    icons = []  # The offscreen platform has no tray to show them in.
    monkeypatch.setattr(QSystemTrayIcon, "show", lambda icon: icons.append(icon.contextMenu()))
    monkeypatch.setattr("agenttester.app.audits.running.CLOSING_GRACE_SECONDS", 0.05)
    drafts(user)
    launches(user, "4")
    user.waits_until(hold.reached.is_set)
    user.clicks("Runs")
    assert not user.window.close()
    user.clicks(choice)
    if choice.startswith("Finish"):
        assert user.window.isMinimized() if not tray else user.window.isHidden()
    else:
        assert "Waiting for the answers" in user.sees()
    assert len(icons) == (tray and choice.startswith("Finish"))
    hold.release()
    user.waits_until(lambda: user.window.view is None)
    user.reopens_window()
    user.clicks("Virtual buyers")
    assert user.rows("Completed") == [completed]
