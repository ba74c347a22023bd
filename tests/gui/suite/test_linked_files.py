import os
import shutil
import subprocess
from datetime import UTC, datetime, timedelta

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from agenttester.app.linking.syncing import sync
from agenttester.app.runs.schedules import run_weekly, start_due_runs
from agenttester.domain.runs.run import Ceiling
from agenttester.gui.suite.linking import service
from tests.support.user import User

SHOP = """\
# Agreed with the client in May.
format: 1
suite: Shop
cases:
  # Legal has checked this one.
  - id: returns
    ask: Can I return it?
    expected: 30 days  # Not for sale items.
  - id: shipping
    ask: Is shipping free?
    expected: from 50 EUR
  - id: gifts
    ask: Do you wrap gifts?
    expected: for 2 EUR
"""
STATE = "State of the linked file"


@pytest.fixture(autouse=True)
def _looks_often(monkeypatch):
    monkeypatch.setattr(service, "LOOK_EVERY_MS", 15)


@pytest.fixture
def choose(monkeypatch):
    def choosing(path):
        for dialog in ("getOpenFileName", "getSaveFileName"):
            monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(path), ""))

    return choosing


@pytest.fixture
def shop(tmp_path):
    (folder := tmp_path / "suites").mkdir()
    (folder / "shop.yaml").write_text(SHOP)
    return folder / "shop.yaml"


def cases(user):
    return user.rows("Question", "A good answer")


def starts_typing(user, question, answer):
    user.selects(question)
    user.presses("Tab")
    QTest.keyClicks(user.table(), answer[0])
    QTest.keyClicks(QApplication.focusWidget(), answer[1:])


def answers(user, question, answer):
    starts_typing(user, question, answer)
    user.presses("Return", QApplication.focusWidget())


def waits_for(user, state):
    user.waits_until(lambda: user.reads(STATE) == f"· {state}")
    user.settles()


def waits_for_news(user, text):
    user.waits_until(lambda: user.all("Message") and text in user.reads("Message"))
    user.settles()


@pytest.fixture
def ben(user, tmp_path):
    person = User(tmp_path / "Ben's workspace")
    yield person
    person.closes_window()


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_two_workspaces_edit_one_suite_through_git_and_lose_nothing(user, ben, choose, tmp_path):
    def git(clone, *arguments, check=True):
        settings = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
        own = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
        who = ("-c", "user.name=Tester", "-c", "user.email=tester@example.com")
        command = ["git", *who, "-c", "pull.rebase=false", *arguments]
        done = subprocess.run(
            command, cwd=tmp_path / clone, env=own | settings, capture_output=True, check=check
        )
        return done.returncode

    def commits(person, clone, *, push=True):
        waits_for(person, "saved")
        git(clone, "commit", "-am", "Edit the suite")
        if push:
            git(clone, "push")

    ann, anns, bens = user, tmp_path / "ann" / "shop.yaml", tmp_path / "ben" / "shop.yaml"
    git(".", "init", "--bare", "origin.git")
    git(".", "clone", "origin.git", "ann")
    anns.write_text(SHOP)
    git("ann", "add", ".")
    git("ann", "commit", "-m", "Add the suite")
    git("ann", "push", "-u", "origin", "HEAD")
    git(".", "clone", "origin.git", "ben")
    choose(anns)
    ann.picks("Suites", "New suite linked to a file")
    ben.drops_file(bens)
    ben.clicks("Link the file instead")
    assert ann.reads("Linked file") == "ann/shop.yaml"

    # Both edit, and git merges their files.
    answers(ann, "Can I return it?", "60 days")
    commits(ann, "ann")
    ben.selects("Do you wrap gifts?")
    ben.picks_for_rows("Delete")
    ben.pastes("Where is my parcel?\tin your account\tP0\n")
    commits(ben, "ben", push=False)
    git("ben", "pull", "--no-edit")
    waits_for_news(ben, "1 case was changed.")
    git("ben", "push")
    git("ann", "pull")
    waits_for_news(ann, "1 case was added. 1 case was deleted.")
    assert cases(ann) == cases(ben)

    # Both edit one line, so git leaves its markers. Ben goes on working meanwhile.
    answers(ann, "Is shipping free?", "from 40 EUR")
    commits(ann, "ann")
    answers(ben, "Is shipping free?", "from 45 EUR")
    commits(ben, "ben", push=False)
    assert git("ben", "pull", check=False) != 0
    waits_for(ben, "file problem")
    assert "conflict markers" in ben.reads("Note on the linked file")
    answers(ben, "Where is my parcel?", "see the e-mail")
    assert cases(ben)[1] == ("Is shipping free?", "from 45 EUR")
    assert "<<<<<<<" in bens.read_text()
    git("ben", "checkout", "--theirs", "shop.yaml")
    waits_for_news(ben, "1 case was changed.")
    commits(ben, "ben")

    # Ann is typing in the very cell whose new text arrives.
    starts_typing(ann, "Where is my parcel?", "ask the")
    git("ann", "pull")
    waits_for_news(ann, "1 case was changed.")
    QTest.keyClicks(QApplication.focusWidget(), " courier")
    ann.presses("Return", QApplication.focusWidget())
    waits_for(ann, "conflict")
    assert "see the e-mail" in anns.read_text()
    ann.clicks("Compare and choose")
    assert "ask the courier\nsee the e-mail" in ann.reads("Both versions")
    assert ann.unnamed_controls() == []
    ann.clicks("Keep both")
    commits(ann, "ann")
    git("ben", "pull")
    waits_for_news(ben, "1 case was added.")

    assert cases(ann) == cases(ben)
    assert cases(ann) == [
        ("Can I return it?", "60 days"),
        ("Is shipping free?", "from 40 EUR"),
        ("Where is my parcel?", "see the e-mail"),
        ("Where is my parcel?", "ask the courier"),
    ]
    assert anns.read_text() == bens.read_text()
    kept = SHOP[: SHOP.index("  - id: gifts")].replace("30 d", "60 d").replace("50 E", "40 E")
    assert anns.read_text().startswith(kept)


def test_changes_arrive_on_any_page_and_a_run_asks_while_the_file_is_missing(
    connected, choose, shop, server
):
    user, away = connected, shop.parent.with_name("away")
    choose(shop)
    user.picks("Suites", "New suite linked to a file")
    user.clicks("Runs")
    shop.write_text(SHOP.replace("for 2 EUR", "never"))
    waits_for_news(user, "From shop.yaml: 1 case was changed.")
    user.clicks("Undo")
    user.waits_until(lambda: shop.read_text() == SHOP)

    shop.parent.rename(away)
    user.waits_until(lambda: user.finds("Shop").accessibleDescription() == "file problem")
    user.clicks("Shop")
    user.clicks("Run 3 cases")
    user.declines_graders()
    assert "may be out of date" in user.sees()
    user.clicks("Cancel")
    hub, soon = user.hub, datetime.now(UTC) + timedelta(days=8)
    run_weekly(hub.workspace, *hub.overview.suites, *hub.overview.agents, Ceiling(max_calls=9))
    (note,) = start_due_runs(hub.workspace, hub.runner, soon)
    assert ("may differ from shop.yaml" in note, server.requests) == (True, [])
    user.clicks("Run 3 cases")
    user.clicks("Run anyway")
    user.waits_for_run()
    user.picks("More actions", "Grade again")
    assert "may be out of date" in user.sees()
    user.clicks("Grade anyway")
    user.clicks("Grade")
    user.waits_for_run()
    user.clicks("Shop")
    user.selects("Do you wrap gifts?")
    user.opens_details()
    user.types("Expected answer", "for free")
    away.rename(shop.parent)
    waits_for(user, "saved")
    assert shop.read_text() == SHOP.replace("for 2 EUR", "for free")


def test_a_run_reads_the_file_first_and_says_what_it_brought(connected, choose, shop, server):
    user = connected
    choose(shop)
    user.picks("Suites", "New suite linked to a file")
    user.hub.service(service.Links)._timer.setInterval(60_000)
    shop.write_text(SHOP.replace("Do you wrap gifts?", "Any wrapping?"))
    user.clicks("Run 3 cases")
    user.declines_graders()
    assert "shop.yaml has just changed" in user.sees()
    user.clicks("Run")
    user.waits_for_run()
    assert "Any wrapping?" in str(server.requests)


def test_a_linked_suite_is_written_before_closing_and_no_longer_once_unlinked(
    connected, choose, tmp_path
):
    user, path = connected, tmp_path / "new.yaml"
    user.pastes("When?\tsoon\tP1\n")
    choose(tmp_path / "new")
    user.picks("More actions", "Link to a file")
    starts_typing(user, "When?", "tomorrow")
    user.closes_window()
    written = path.read_text()
    user.opens_window()
    assert "tomorrow" in written
    user.picks("More actions", "Unlink")
    answers(user, "When?", "never")
    user.reopens_window()
    assert ("never" in path.read_text(), user.all(STATE)) == (False, [])


def test_an_import_keeps_edits_made_here_and_offers_what_the_file_has_lost(user, shop):
    user.drops_file(shop)
    user.clicks("Import")
    answers(user, "Can I return it?", "60 days")
    answers(user, "Is shipping free?", "always")
    theirs = SHOP[: SHOP.index("  - id: gifts")].replace("50 EUR", "<b>40</b> EUR")
    shop.write_text(theirs + "  - ask: New?\n  - ask: Unwanted?\nvariables: {user: guest}\n")
    user.drops_file(shop)
    assert user.rows("Take", "Case", "Change") == [
        ("No", "Can I return it?", "Changed only here"),
        ("No", "Is shipping free?", "Changed on both sides"),
        ("No", "Do you wrap gifts?", "Not in the file"),
        ("Yes", "Variable “user”", "New"),
        ("Yes", "New?", "New"),
        ("Yes", "Unwanted?", "New"),
    ]
    user.selects("Is shipping free?", column="Case")  # Its click falls on the tick.
    assert "always\nfrom <b>40</b> EUR" in user.reads("Both versions")
    for keys in (("Down", "Space"), ("End", "Space")):
        for key in keys:
            user.presses(key)
    user.clicks("Import")
    assert cases(user) == [
        ("Can I return it?", "60 days"),
        ("Is shipping free?", "from <b>40</b> EUR"),
        ("New?", ""),
    ]
    assert [each.name for each in user.table().suite.variables] == ["user"]


REUSE = """\
variables: {user: anna}
checks: [{no_competitors: {names: [Acme]}}]
shared_steps: {Log in: [{say: hello anna}]}
"""


@pytest.mark.parametrize(
    ("tab", "field", "old"),
    [
        ("Variables 1", "Variable value", "user: anna"),
        ("Checks for all 1", "Competitors", "Acme"),
        ("Shared steps 1", "The customer asks", "hello anna"),
    ],
)
def test_typing_in_a_tab_over_a_change_from_the_file_is_a_conflict(
    user, choose, shop, tab, field, old
):
    shop.write_text(SHOP + REUSE)
    choose(shop)
    user.picks("Suites", "New suite linked to a file")
    user.clicks(tab)
    user.presses("End", user.finds(field))
    timer = user.hub.service(service.Links)._timer
    timer.setInterval(60_000)
    shop.write_text(theirs := SHOP + REUSE.replace(old, f"{old}-theirs"))
    sync(user.hub.workspace, *user.hub.overview.suites)  # The page has not heard of it yet.
    assert "theirs" not in user.reads(field)
    user.types(field, "mine")
    timer.setInterval(15)
    waits_for(user, "conflict")
    assert shop.read_text() == theirs
    user.clicks("Compare and choose")
    assert "-theirs" in user.reads("Both versions")
    user.clicks("Keep mine")
    waits_for(user, "saved")
    assert "mine" in shop.read_text()
    user.types(field, "ours")
    user.waits_until(lambda: "ours" in shop.read_text())


def test_shared_steps_cannot_make_two_data_rows_alike(user, shop):
    rows = "  - {id: fare, data: [{port: Oslo}, {port: Visby}], steps: [{use: Ask}]}\n"
    shop.write_text(SHOP + rows + "shared_steps: {Ask: [{say: 'To {{port}}?'}]}\n")
    user.drops_file(shop)
    user.clicks("Import")
    user.clicks("Shared steps 1")
    user.types("The customer asks", "To Oslo?")
    assert "Data rows 1 and 2 send the same" in user.reads("Problem")
    user.types("The customer asks", "How much to {{port}}?")
    assert not user.all("Problem")


def test_ticking_secret_takes_the_value_out_of_the_file_at_once(user, choose, shop):
    choose(shop)
    user.picks("Suites", "New suite linked to a file")
    user.clicks("Variables 0")
    user.types("Variable name", "door", leave=False)
    user.types("Variable value", "Door-44ww")
    user.waits_until(lambda: "Door-44ww" in shop.read_text())
    user.finds("Secret").setFocus()
    user.clicks("Secret")
    user.waits_until(lambda: "secret: true" in shop.read_text())
    assert "Door-44ww" not in shop.read_text()
