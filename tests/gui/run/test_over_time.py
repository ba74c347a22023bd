import json
from datetime import UTC, datetime, timedelta
from itertools import count

import pytest
from PySide6.QtWidgets import QCheckBox, QFileDialog

from agenttester.app.importing.importing import import_files
from agenttester.app.runs.schedules import run_weekly, start_due_runs
from agenttester.domain.runs.run import Ceiling
from agenttester.gui.routes import MatrixRoute


@pytest.fixture
def shop(connected, server, tmp_path):
    """Three cases that want the word "good"."""
    cases = [{"ask": name, "key_points": ["good"], "tags": [name]} for name in "ab"]
    cases.append({"ask": "c", "key_points": ["good"]})
    (file := tmp_path / "shop.yaml").write_text(json.dumps({"suite": "Shop", "cases": cases}))
    connected.hub.edit(lambda: import_files(connected.hub.workspace, [file]))
    connected.settles()
    server.handler = lambda request: "good"
    return connected


@pytest.fixture
def saves_as(monkeypatch, tmp_path):
    def choose(name):
        path = tmp_path / name
        for dialog in ("getSaveFileName", "getOpenFileName"):
            monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(path), ""))
        return path

    return choose


def runs(user, server, failing=()):
    server.handler = lambda request: "bad" if request.message in failing else "good"
    user.clicks("Shop")
    user.clicks("Run 3 cases")
    user.waits_for_run()


def waits_for_all(user):
    user.waits_until(lambda: not user.hub.live_runs)
    user.hub.refresh()
    user.settles()


def test_a_baseline_a_regression_and_confirming_it(shop, server):
    runs(shop, server)
    shop.picks("More actions", "Mark as baseline")
    runs(shop, server, "ab")
    assert "2 cases broke" in shop.reads("Baseline")
    shop.clicks("Details")
    assert shop.reads("Summary") == "2 cases broke. Not confirmed yet."
    server.handler = lambda request: "bad" if request.message == "a" else "good"
    shop.clicks("Confirm 2 cases · 6 calls")
    waits_for_all(shop)
    assert shop.rows("Confirmed") == ["3 of 3 times", "No, 0 of 3 times"]
    assert shop.reads("Summary") == "2 cases broke. 1 is confirmed, 1 is flaky."
    assert not shop.all("Confirm 2 cases · 6 calls")
    shop.clicks("Statistics")
    assert "p = 0.5" in shop.reads("Figures")
    shop.clicks("Close")
    assert sorted(request.message for request in server.requests[6:]) == list("aaabbb")
    shop.picks("More actions", "By priority and tag")
    assert shop.rows("Cases", "Before", "After")[-2:] == [
        ("Tag: b", "100% of 1", "0% of 1"),
        ("Without a tag", "100% of 1", "100% of 1"),
    ]
    shop.clicks("Close")
    shop.picks("More actions", "History of this suite")
    assert [point.value for point in shop.finds("Pass rate").points] == pytest.approx([1, 1 / 3])
    assert len(shop.finds("Mean answer time").points) == 2
    shop.hub.go(MatrixRoute((1, 2)))
    shop.waits_until(lambda: "1 is confirmed, 1 is flaky." in shop.sees())
    shop.clicks("Report")
    shop.waits_until(lambda: "Where the results differ" in shop.sees())


def test_a_long_answer_opens_at_the_fact_that_differs(connected, server):
    connected.pastes("What does a mug cost?")
    suite = connected.window.view.page.route
    for price in (7, 9):
        server.handler = lambda _, n=price: "We pack with care.\n\n" * 60 + f"A mug costs ${n}."
        connected.hub.go(suite)
        connected.settles()
        connected.clicks("Run 1 case")
        connected.waits_for_run()
    connected.clicks("Compare with the run before")
    assert connected.rows("What changed") == ["$7 → $9"]
    bar = connected.finds("After").verticalScrollBar()
    connected.waits_until(lambda: bar.value() > bar.maximum() / 2)


def test_breaks_are_marked_and_listed_from_the_keyboard(shop, server):
    runs(shop, server, "c")
    runs(shop, server, "ab")
    shop.clicks("Compare with the run before")
    assert (shop.reads("Expected"), shop.unnamed_controls()) == ("Expected: good", [])
    shop.presses("B")
    assert shop.rows("Confirmed") == ["By you", "Not asked again"]
    assert shop.all("Confirm 1 more · 3 calls")
    shop.presses("Down")
    shop.presses("G")
    assert (shop.rows("Question"), shop.reads("Summary")) == (
        ["a"],
        "1 case broke. 1 is confirmed.",
    )
    shop.presses("F")
    assert (shop.reads("Question"), shop.reads("Actual answer")) == ("a", "bad")
    shop.clicks("Go back")
    shop.clicks("Fixed 1")
    assert shop.rows("Question") == ["c"]


def test_repeats_mark_the_flaky_case(shop, server):
    calls = count()
    server.handler = lambda r: "bad" if r.message == "b" and next(calls) == 0 else "good"
    shop.clicks("Shop")
    shop.picks("Other ways to run", "Run with repeats")
    shop.clicks("Run")
    shop.waits_for_run()
    assert shop.rows("Repeats") == ["3 of 3 passed", "Flaky: 2 of 3 passed", "3 of 3 passed"]
    shop.clicks("Flaky 1")
    assert shop.rows("Question") == ["b"]


def test_one_suite_on_several_agents_gives_a_matrix(shop, server):
    shop.connects(f"{server.url}/other/v1", "Live")
    server.handler = lambda r: "bad" if "other" in r.path and r.message == "c" else "good"
    shop.clicks("Shop")
    shop.picks("Other ways to run", "Run on several agents")
    for box in shop.front.findChildren(QCheckBox):
        box.setChecked(True)
    shop.clicks("Run")
    waits_for_all(shop)
    shop.clicks("Results differ 1")
    assert shop.rows("Question", "Run 1", "Run 2") == [("c", "✓ Passed", "✕ Failed")]
    assert (shop.reads("Answer: Run 1"), shop.reads("Answer: Run 2")) == ("good", "bad")
    assert shop.unnamed_controls() == []


def test_a_finding_from_a_colleagues_run_says_that_it_cannot_be_retested(shop, server, saves_as):
    runs(shop, server, "a")
    file = saves_as("mine.run.json")
    shop.picks("More actions", "Export run")
    assert "3 replies in full" in shop.reads("Contents of the file")
    shop.clicks("Export…")
    shop.window.open_workspace(file.parent / "Colleague")
    shop.drops_file(file)
    shop.selects("a")
    shop.presses("F")
    assert "is not in this workspace" in shop.sees()
    assert not shop.finds("Re-test").isEnabled()


def test_a_run_file_and_a_backup_go_to_other_workspaces(shop, server, saves_as, tmp_path):
    runs(shop, server, "a")
    file = saves_as("mine.run.json")
    shop.picks("More actions", "Export run")
    shop.clicks("Export…")
    backup = saves_as("Client copy.agenttester")
    shop.picks("Workspace", "Back up")
    shop.waits_until(backup.exists)
    shop.window.open_workspace(tmp_path / "Colleague")
    shop.drops_file(file)
    assert shop.rows("Result") == ["✕ Failed", "✓ Passed", "✓ Passed"]
    shop.picks("Workspace", "Restore a workspace")
    shop.clicks("Restore")
    shop.waits_until(lambda: shop.hub.workspace.name == "Client copy")
    shop.settles()
    shop.clicks("Runs")
    assert shop.rows("Results") == ["2 passed, 1 failed"]


def test_retention_and_a_weekly_run_are_set_in_the_window(shop, server):
    runs(shop, server)
    shop.clicks("Settings")
    shop.chooses("Keep runs", "30 days")
    shop.clicks("Shop")
    shop.picks("Other ways to run", "Run weekly")
    shop.clicks("Set")
    start_due_runs(shop.hub.workspace, shop.hub.runner, datetime.now(UTC) + timedelta(8))
    shop.clicks("Runs")
    waits_for_all(shop)
    latest, older = shop.rows("Name", "Kept")
    assert (latest, older[1].startswith("until ")) == (("Weekly run · Shop", "as the latest"), True)


def test_a_suite_says_that_its_agent_has_changed(shop, server):
    runs(shop, server)
    shop.clicks("Staging")
    shop.types("Model", "larger")
    shop.clicks("Shop")
    assert shop.reads("Note") == "Staging has changed since this suite's last run."


def test_the_overview_leads_to_what_broke_and_back_keeps_the_place(shop, server):
    runs(shop, server, "bc")
    runs(shop, server, "a")
    shop.clicks("Overview")
    shop.waits_until(lambda: shop.all("See the 1 case that broke"))
    shop.clicks("See the 1 case that broke")
    shop.clicks("Fixed 2")
    shop.presses("Down", shop.table())
    shop.presses("Return", shop.table())
    shop.clicks("Go back")
    assert (shop.rows("Question"), shop.table().current().case.title) == (["b", "c"], "c")


def test_the_selection_follows_the_keys_to_either_end(shop, server):
    runs(shop, server)
    for keys, title in (("Ctrl+End", "c"), ("Ctrl+Home", "a")):
        shop.presses(keys, shop.table())
        assert shop.table().selectionModel().selectedRows()[0].row() == "abc".index(title)


def test_each_way_to_run_sends_its_own_variables(connected, server):
    user, hub = connected, connected.hub
    user.connects(f"{server.url}/other/v1", "Live")
    for agent, name in (("Staging", "anna"), ("Live", "lena")):
        user.goes_to(agent)
        user.opens_tab("Variables")
        user.types("Variable name", f"user\t{name}\r\npassword\t{name}-Zq7x\r\n")
    user.goes_to("Quick questions")
    user.pastes("{{user}} {{password}}")

    def sent():
        waits_for_all(user)
        found, server.requests[:] = sorted(request.message for request in server.requests), []
        return found

    user.picks("Other ways to run", "Run on several agents")
    for box in user.front.findChildren(QCheckBox):
        box.setChecked(True)
    user.clicks("Run")
    assert sent() == ["anna anna-Zq7x", "lena lena-Zq7x"]
    user.goes_to("Quick questions")
    user.chooses("Agent", "Staging")
    user.picks("Other ways to run", "Run with other variables")
    user.types("Variable value", "ben")
    user.types("Variable value", "ben-Zq7x", nth=1)
    user.clicks("Run")
    assert sent() == ["ben ben-Zq7x"]
    user.picks("More actions", "Run its cases again")
    assert sent() == ["ben ben-Zq7x"]
    live = next(agent.id for agent in hub.overview.agents.values() if agent.name == "Live")
    run_weekly(hub.workspace, *hub.overview.suites, live, Ceiling(max_calls=9))
    start_due_runs(hub.workspace, hub.runner, datetime.now(UTC) + timedelta(days=8))
    user.waits_until(lambda: server.requests)
    assert sent() == ["lena lena-Zq7x"]
