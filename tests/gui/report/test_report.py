from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QPushButton, QTextBrowser, QTextEdit

from agenttester.app.runs.runs import delete_run
from agenttester.domain.errors import RefusedError
from agenttester.domain.report_draft import MAX_TEXT_CHARACTERS, ReportSubject
from agenttester.gui.routes import ReportRoute, ReportsRoute, RunRoute
from agenttester.store.library import Editor
from tests.support.reporting import Web, claims, save_logo, text_of
from tests.support.running import Driver, connect, mark
from tests.support.scripting import case, step, suite_of

FINDING = "Title of the finding"
FAILING = {"fees": "95 dollars", "pets": "carrier", "bags": "23 kg", "<b>bold</b>": "label"}


@pytest.fixture
def editing(user, server):
    """The report on the second of two runs, in which four cases failed for different reasons."""
    workspace = user.hub.workspace
    cases = (case(step(*pair)) for pair in (*FAILING.items(), ("hello", "hello")))
    driver, suite = Driver(workspace), suite_of(workspace, *cases)
    agent = connect(workspace, server)
    for __ in range(2):
        driver.run(suite, agent)
    driver.close()
    user.hub.refresh()
    user.clicks("Reports")
    user.clicks("Report on Run 2")
    reads(user)
    return user


@pytest.fixture
def chosen_file(monkeypatch):
    def choose(path):
        for dialog in ("getSaveFileName", "getOpenFileName"):
            monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(path), ""))
        return path

    return choose


def reads(user):
    """Waits until the sheet shows what is stored, and returns the titles of its findings."""
    user.settles()
    user.waits_until(lambda: user.hub.slow_background.idle and user.all(FINDING))
    user.settles()
    return [title.text() for title in user.all(FINDING)]


def opens(user, run_id):
    user.hub.go(ReportRoute(ReportSubject.of_run(run_id)))
    return reads(user)


def exported(user, path):
    user.waits_until(lambda: user.all("Message") and str(path) in user.reads("Message"))
    return text_of(path)


def enters(user, number):
    user.presses("End", user.finds(FINDING, nth=number))


def test_edits_survive_a_review_and_reach_this_reports_file_alone(editing, chosen_file, tmp_path):
    user = editing
    proposed = reads(user)
    assert (len(proposed), user.unnamed_controls()) == (4, [])
    user.types("Title", "Release check")
    user.types("Recommendation", "Hold this release")
    user.picks("Colour of the recommendation", "Amber")
    user.types(FINDING, "Pets are unexplained", nth=1, leave=False)
    user.picks("Merge", "3.")
    user.presses("Alt+Up", user.finds(FINDING, nth=1))
    user.clicks("How we tested")
    assert reads(user) == ["Pets are unexplained", proposed[0], proposed[3]]
    mark(user.hub.workspace, 2, "passed")
    user.types("Remarks", "Typed as the window closed.", leave=False)
    user.reopens_window()

    user.clicks("Reports")
    assert user.finds("Reports", QPushButton).accessibleDescription() == "1"
    assert user.rows("Report", "Title") == [("Run 2", "Release check")]
    user.clicks("Open")
    assert reads(user) == ["Pets are unexplained", proposed[3]]
    user.types("Reasons", "Typed as Export was clicked.", leave=False)
    pdf = chosen_file(tmp_path / "edited.pdf")
    user.clicks("Export PDF")
    edits = ("Release check", "Hold this release", "1. Pets are", "window closed.", "was clicked.")
    text = exported(user, pdf)
    assert [words for words in edits if words not in text] == []
    assert "How we tested" not in text
    assert "No person has checked" in user.reads("Notes on the report")
    assert "No person has checked" not in user.reads("Message")

    assert "Pets are unexplained" not in opens(user, 1)
    other = chosen_file(tmp_path / "other.docx")
    user.clicks("Word")
    text = exported(user, other)
    assert [words for words in edits if words in text] == []
    assert "How we tested" in text


def test_an_edit_keeps_the_place_and_can_be_taken_back(editing):
    user, title = editing, editing.reads("Title")
    proposed = reads(user)
    bar = user.finds("Sheet of the report").verticalScrollBar()
    user.types("Title", "Mine", leave=False)
    user.types(FINDING, "Half a thou", nth=3, leave=False)
    typing = user.finds(FINDING, nth=3)
    bar.setValue(120)
    user.hub.refresh()
    assert (reads(user)[3], typing.hasFocus(), bar.value()) == ("Half a thou", True, 120)
    user.presses("Return", typing)
    user.hub.undo()
    assert (reads(user), user.reads("Title")) == (proposed, "Mine")
    user.picks("More actions", "Return to the proposed wording", "Title")
    user.types(FINDING, "My own words", leave=False)
    user.clicks("Leave out")
    assert (reads(user), user.reads("Title")) == (proposed[1:], title)
    user.clicks("Bring back")
    assert reads(user)[0] == "My own words"
    enters(user, 0)
    user.picks("More for this finding", "Return to the proposed wording")
    assert reads(user) == proposed
    user.clicks("Copy as bug report")
    assert all(words in QApplication.clipboard().text() for words in ("fees", "Bot", "Run 2"))

    user.types("Remarks", "x" * (MAX_TEXT_CHARACTERS + 1), leave=False)
    user.clicks("Overview")
    assert "Shorten it" in user.reads("Message")
    assert len(user.finds("Remarks", QTextEdit).text()) > MAX_TEXT_CHARACTERS
    user.types("Remarks", "Shorter.")
    user.picks("More actions", "Delete report")
    assert "No reports yet" in user.sees()
    user.clicks("Undo")
    assert user.rows("Report") == ["Run 2"]


def test_an_edit_that_could_not_be_stored_stays_until_it_is(editing, monkeypatch):
    def refuse(*_arguments):
        raise RefusedError("The disk is full.")

    user = editing
    with monkeypatch.context() as full:
        full.setattr(Editor, "put_report_draft", refuse)
        user.types(FINDING, "Do not lose me")
        user.hub.refresh()
        user.clicks("Overview")
        assert (reads(user)[0], user.reads("Problem")) == ("Do not lose me", "The disk is full.")
    user.clicks("Try again")
    assert opens(user, 2)[0] == "Do not lose me"


def test_a_case_leads_to_its_run_and_a_deleted_run_to_the_list(editing):
    user, places = editing, []
    user.hub.route_requested.connect(places.append)
    user.clicks("2 · pets")
    opens(user, 2)
    user.clicks("Engineers")
    reads(user)

    def linked():
        found = ((v, v.document().find("<b>bold</b>")) for v in user.all("Report", QTextBrowser))
        return [(view, at) for view, at in found if at.charFormat().isAnchor()]

    user.waits_until(linked)
    view, cursor = linked()[0]
    cursor.setPosition(cursor.selectionStart() + 3)
    QTest.mouseClick(
        view.viewport(), Qt.MouseButton.LeftButton, pos=view.cursorRect(cursor).center()
    )
    assert places[::2] == [RunRoute(2, 1), RunRoute(2, 3)]
    opens(user, 2)
    user.hub.edit(lambda: delete_run(user.hub.workspace, 2))
    user.waits_until(lambda: places[-1] == ReportsRoute())


def test_the_letterhead_and_the_language_reach_a_file_that_can_be_opened(
    editing, chosen_file, tmp_path, monkeypatch
):
    user, opened = editing, []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url) or opened[1:])
    user.chooses("Report language", "Deutsch")
    user.types("Client", "Nordwind", leave=False)
    user.clicks("Logo, colour and author")
    assert user.unnamed_controls() == []
    chosen_file(tmp_path / "logo.txt").write_text("no picture")
    user.clicks("Choose a logo…")
    assert "no PNG or JPEG" in user.reads("Problem")
    logo = chosen_file(save_logo(tmp_path / "logo.png"))
    user.clicks("Choose a logo…")
    user.types("Author", "Quality team")
    user.types("Colour", "teal")
    user.clicks("Save")
    assert "is no colour" in user.reads("Problem")
    user.types("Colour", "#006655")
    user.clicks("Save")
    logo.unlink()
    html = chosen_file(tmp_path / "Müller #1.html")
    user.picks("More actions", "Export as Web page")
    text = exported(user, html)
    assert all(words in text for words in ("Erstellt für Nordwind", "Quality team"))
    assert Web(html.read_text("utf-8")).values("src")[0].startswith("data:image/png;base64,")
    user.clicks("Open")
    assert "No program" in user.reads("Message")
    user.clicks("Show in folder")
    assert [Path(url.toLocalFile()) for url in opened] == [html, tmp_path]
    html.unlink()
    user.clicks("Open")
    assert ("There is no file" in user.reads("Message"), user.all("Open")) == (True, [])


def test_a_model_words_the_report_once(editing, model_server, chosen_file, tmp_path):
    user = editing
    model_server.handler = lambda request: claims(("The label is missing.", [4]))
    user.connects_model(model_server.url)
    asked = len(model_server.requests)
    opens(user, 2)
    user.picks("More actions", "Improve the wording with a model")
    assert "1 call to" in user.sees()
    user.clicks("Write")
    user.waits_until(lambda: user.front is user.window)
    reads(user)
    with pytest.raises(AssertionError, match="is disabled"):
        user.picks("More actions", "Improve the wording with a model")
    user.finds("More actions").menu().hide()
    markdown = chosen_file(tmp_path / "report.md")
    user.picks("More actions", "Export as Markdown")
    assert "The label is missing." in exported(user, markdown)
    assert len(model_server.requests) == asked + 1
