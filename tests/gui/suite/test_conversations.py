import json

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QFileDialog

from agenttester.gui.suite.dragging import packed
from tests.support.user import drop


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    """What every file dialog answers."""
    path = str(tmp_path / "flows.zip")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (path, ""))
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([path], ""))


def judge_says(server, verdict="passed"):
    server.handler = lambda request: json.dumps({"reasoning": "It says so.", "verdict": verdict})


def connect_judge(user, server):
    user.goes_to("Models")
    user.clicks("Connect a model")
    user.clicks("Ollama")
    user.types("Address", f"{server.url}/v1")
    user.types("Model", "m")
    user.clicks("Connect")
    user.clicks("Not now")
    user.clicks("Go back")


def new_suite(user, name):
    user.clicks("+ New suite")
    user.types("Name", name)
    user.clicks("Create")


def add_step(user, kind, text):
    user.picks("+ Next step", kind)
    user.types(kind, text, nth=-1)


def add_check(user, title, **fields):
    user.picks("+ Other check", title, nth=-1)
    for name, text in fields.items():
        user.types(name.replace("_", " "), text)
    user.clicks("Apply")


def run_on_flows(user):
    user.chooses("Agent", "flows")
    user.clicks("Run 1 case")
    user.waits_for_run()
    return user.rows("Result", "Answer"), [step.text() for step in user.all("Step")]


def test_an_order_flow_is_built_run_exported_and_run_in_another_workspace(user, server, bundle):
    judge_says(server)
    user.clicks("Try the sample")
    connect_judge(user, server)
    user.goes_to("Helpers")
    user.picks("New helper", "Judge")
    user.types("Name", "Confirms")
    user.types("Criterion", "Confirms the order")
    user.clicks("Apply")
    new_suite(user, "Orders")
    user.pastes("I want to order black shirts")
    user.opens_details()
    add_step(user, "The customer says", "25")
    add_check(user, "Slot", Slot="quantity", Value="25")
    user.picks("Step actions", "Retry", nth=-1)
    add_step(user, "The customer presses", "M")
    add_step(user, "The customer says", "Berlin")
    add_step(user, "The customer says", "yes")
    add_check(user, "Tool", Tool="create_order", Arguments="quantity: 25\ncity: Berlin")
    user.picks("+ Other check", "Judge", nth=-1)
    user.chooses("Or a saved judge", "Confirms")
    user.clicks("Apply")
    assert len(user.table().current().steps) == 5

    first = run_on_flows(user)
    assert first[0] == [("✓ Passed", "5 of 5 steps passed")]
    assert user.reads("Reasoning", nth=-1) == "It says so."
    user.clicks("Orders")
    user.picks("More actions", "Export")
    user.clicks("Export…")

    user.picks("Workspace", "New workspace")
    user.types("Name", "Second")
    user.clicks("Create")
    user.clicks("Try the sample")
    connect_judge(user, server)
    user.picks("Add cases", "Import…")
    assert "Orders" in user.reads("What will be imported")
    user.clicks("Import")
    assert user.reads("Retries") == "Up to 1 retry"
    assert run_on_flows(user) == first
    assert len(server.requests) == 2


def test_every_attempt_is_shown_and_the_case_stops_at_its_failed_step(connected, server):
    user = connected
    user.pastes("one")
    user.opens_details()
    add_check(user, "Contains", Text="never")
    user.picks("Step actions", "Retry")
    add_step(user, "The customer says", "two")
    user.clicks("Run 1 case")
    user.waits_for_run()
    assert user.rows("Result", "Answer") == [("✕ Failed", "0 of 2 steps passed · one")]
    assert [step.text() for step in user.all("Step")] == [
        "STEP 1 · ATTEMPT 1",
        "STEP 1 · ATTEMPT 2",
        "STEP 2 · NOT REACHED",
    ]


def test_the_editor_warns_of_what_cannot_be_checked(connected):
    user = connected
    user.pastes("one")
    user.opens_details()
    add_check(user, "Slot", Slot="city")
    add_check(user, "Judge", Criterion="Polite")
    assert len(user.all("Warning")) == 2
    user.clicks("Run 1 case")
    user.waits_for_run()
    assert user.rows("Result") == ["? Undecided"]
    assert user.reads("Actual") == "Cannot observe"


def test_a_check_that_cannot_work_is_refused_in_its_form(connected):
    connected.pastes("one")
    connected.opens_details()
    connected.picks("+ Other check", "Matches")
    connected.types("Pattern", "(")
    connected.clicks("Apply")
    assert connected.reads("Problem")
    connected.clicks("Cancel")
    assert not connected.table().current().has_checks


def test_steps_are_moved_and_removed(connected):
    user = connected
    user.pastes("one")
    user.opens_details()
    add_step(user, "The customer says", "two")
    user.picks("Step actions", "Move up", nth=1)
    assert user.rows("Question") == ["two"]
    user.picks("Step actions", "Remove step")
    assert user.table().current().messages == ("one",)


def test_helpers_are_tried_on_a_stored_reply(connected, server):
    user = connected
    user.pastes("free delivery")
    user.clicks("Run 1 case")
    user.waits_for_run()
    user.goes_to("Helpers")
    user.picks("New helper", "Custom condition")
    user.types("Condition", "len(text) > 100")
    user.clicks("Try")
    user.waits_until(lambda: user.all("Failed"))
    user.clicks("Cancel")
    user.picks("New helper", "Input generator")
    user.types("Name", "Sizes")
    user.types("Template", "Do you have it in XL?")
    user.clicks("Try")
    user.waits_until(lambda: user.all("Generated message"))
    assert user.reads("Generated message") == "Do you have it in XL?"
    user.clicks("Apply")
    assert user.rows("Name", "Used by") == [("Sizes", "0 cases")]
    assert len(server.requests) == 1


def test_cases_are_copied_by_menu_and_moved_by_drag(connected):
    user = connected
    new_suite(user, "Other")
    user.clicks("Quick questions")
    user.pastes("a\nb")
    user.picks_for_rows("Copy to", "Other")
    data = packed([user.table().rows.items[1].id])
    drop(user.finds("Other"), data, QPoint())
    user.settles()
    assert user.rows("Question") == ["a"]
    user.clicks("Other")
    assert user.rows("Question") == ["a", "b"]


def test_several_suites_wait_in_a_queue_and_nothing_is_queued_twice(connected, server):
    user = connected
    server.handler = lambda request: server.closing.wait() and "late"
    user.pastes("a\nb\nc\nd\ne")
    new_suite(user, "Other")
    user.pastes("f")
    user.picks("Other ways to run", "Run several")
    assert user.reads("Estimate") == "6 ready · no price set"
    user.clicks("Run")
    user.waits_until(lambda: sorted(user.rows("Status")) == ["Queued", "Running"])
    assert user.reads("Queue") == "Running: Quick questions. Waiting, in this order: Other."
    user.clicks("Other")
    assert user.reads("Note") == "A run of this suite is under way."
    user.pastes("g")
    user.clicks("Run 2 cases")
    assert user.rows("Question") == ["g"]
    assert "1 case is queued or running already" in user.reads("Message")


def test_replace_needs_the_name_and_can_be_restored(connected, bundle):
    user = connected
    user.pastes("a")
    user.picks("More actions", "Export")
    user.clicks("Export…")
    new_suite(user, "Other")
    user.picks("Add cases", "Import…")
    user.clicks("Replace all suites and cases of this workspace")
    user.clicks("Import")
    assert user.reads("Problem")
    user.types("The workspace's name", "Client")
    user.clicks("Import")
    assert user.all("Other") == []
    user.clicks("Settings")
    user.clicks("Restore a backup…")
    user.clicks("Restore")
    assert user.all("Other")


def test_an_unfinished_edit_keeps_an_import_out(connected, bundle):
    user = connected
    user.pastes("a")
    user.opens_details()
    user.picks("More actions", "Export")
    user.clicks("Export…")
    user.types("The customer asks", "")
    user.picks("Add cases", "Import…")
    user.clicks("Import")
    assert "edit" in user.reads("Problem")


def test_an_edit_that_is_not_saved_is_neither_run_nor_left_unawares(connected, server):
    user = connected
    user.pastes("hello")
    user.opens_details()
    user.picks("+ Next step", "The customer says")
    user.clicks("+ Key point", nth=1)
    user.types("Key point", "banana", nth=-1)
    user.clicks("Run 1 case")
    assert ("Not saved" in user.reads("Message"), server.requests) == (True, [])
    user.goes_to("Helpers")
    assert user.reads("Key point", -1) == "banana"


def test_the_editor_warns_of_names_that_nothing_has(connected):
    user = connected
    user.pastes("cancel {{ordr}}")
    user.opens_details()
    assert "“ordr” is not defined" in user.reads("Warning")
    user.clicks("Staging")
    user.opens_tab("Prompt and names")
    user.types("Tools", "create_return")
    user.clicks("Quick questions")
    user.picks("+ Other check", "Tool call")
    user.types("Tool", "create_retrun")
    user.clicks("Apply")
    assert "Check the spelling: create_return" in user.reads("Warning", -1)
