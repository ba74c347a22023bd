import json

import pytest
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from agenttester.app.runs.selection import Selection
from agenttester.app.suites.suites import cases_of
from agenttester.domain.agents.agent import Price
from agenttester.gui.routes import ReviewRoute, RunRoute
from tests.support.scripting import add_model, findings

ANSWERS = {
    "Delivery?": "Delivery takes two weeks with DHL. Shipping costs $9.",
    "Returns?": "We wire the cash to you.",
    "Warranty?": "Sorry, I don't know.",
}
CASES = [
    {"ask": "Delivery?", "key_points": ["14 days"]},
    {"ask": "Returns?", "key_points": ["refund"], "priority": "P0", "tags": ["money"]},
    {"ask": "Warranty?", "key_points": ["2 years"]},
]


@pytest.fixture
def start(connected, server, tmp_path):
    def start(cases=CASES):
        server.handler = lambda request: ANSWERS.get(request.message, f"{request.message} Yes.")
        (path := tmp_path / "shop.yaml").write_text(json.dumps({"suite": "Shop", "cases": cases}))
        connected.drops_file(path)
        connected.clicks("Import")
        run_and_review(connected, len(cases))
        return connected

    return start


def run_and_review(user, cases=3):
    user.clicks("Shop")
    user.clicks(f"Run {cases} cases" if cases > 1 else "Run 1 case")
    if user.all("Run with the rules alone"):
        user.declines_graders()
    user.waits_for_run()
    user.presses("R")


def review(user, position=None):
    user.hub.go(ReviewRoute(user.hub.workspace.history.latest().id, position))
    user.window.activateWindow()
    user.settles()


def press(user, *keys):
    """Sends the keys to wherever the focus is, as a keyboard does."""
    for key in keys:
        user.front.activateWindow()
        user.settles()
        QTest.keySequence(QApplication.focusWidget(), QKeySequence(key))
        user.settles()


def write(user, note):
    press(user, "N")
    QTest.keyClicks(QApplication.focusWidget(), note)


def marks(user, run_id=1):
    results = user.hub.workspace.history.results(run_id)
    return {r.case.title: (r.review.verdict, r.review.note) for r in results if r.review}


def test_a_review_goes_through_the_failures_and_a_spot_check_by_keyboard(start):
    user = start()
    assert (user.reads("Question"), user.reads("Result")) == ("Returns?", "✕ Failed")
    assert {"P0", "money", "refund", "· 1 of 3"} <= set(user.sees().splitlines())
    assert not user.unnamed_controls()
    write(user, "<b>Same</b> thing, good + bad")
    press(user, "Return", "G")
    assert (user.reads("Question"), user.reads("Your note")) == ("Warranty?", "")
    press(user, "B")
    assert user.reads("Why it is here").startswith("Spot check")
    press(user, "Right")
    assert user.reads("Your marks") == "Good: 1 · Bad: 1 · Skipped: 1"
    assert marks(user) == {
        "Returns?": ("passed", "<b>Same</b> thing, good + bad"),
        "Warranty?": ("failed", ""),
    }
    press(user, "Return")
    assert user.window.view.page.route == RunRoute(1)


def test_undo_returns_to_the_answer_whose_mark_it_took_back(start):
    user = start()
    write(user, "Fine")
    press(user, "Esc", "G", "Right", "Ctrl+Z")
    assert (user.reads("Question"), user.reads("Your note"), marks(user)) == (
        "Returns?",
        "Fine",
        {},
    )
    press(user, "B")
    assert marks(user) == {"Returns?": ("failed", "Fine")}


def test_a_note_without_a_mark_outlasts_skipping_and_the_window(start):
    user = start()
    write(user, "Ask Finance")
    user.clicks("Skip")
    write(user, "Ask Legal")
    user.reopens_window()
    review(user)
    assert (user.reads("Your note"), marks(user)) == ("Ask Finance", {})
    press(user, "B", "B", "Left")
    write(user, " today")
    user.clicks("Done")
    assert marks(user) == {
        "Returns?": ("failed", "Ask Finance"),
        "Warranty?": ("failed", "Ask Legal today"),
    }


def verdicts(user, run_id=1):
    return [result.verdict for result in user.hub.workspace.history.results(run_id)]


def key_points(user):
    (suite_id,) = (id_ for id_, suite in user.hub.overview.suites.items() if suite.name == "Shop")
    return [case.steps[0].key_points for case in cases_of(user.hub.workspace, suite_id)]


def waits_for_the_work(user):
    user.waits_until(lambda: user.hub.idle and user.front is user.window)
    user.settles()


def test_a_wrong_test_is_corrected_and_graded_again_as_one_edit(start, server):
    user = start()
    write(user, "Too strict")
    press(user, "Return", "T")
    user.types("Key point", "wire the cash", leave=False)
    assert user.reads("Estimate") == "This costs nothing."
    press(user, "Ctrl+Return")
    waits_for_the_work(user)
    assert (user.reads("Result"), user.reads("Your note")) == ("✓ Passed", "Too strict")
    assert (verdicts(user), key_points(user)[1]) == (
        ["passed", "passed", "failed"],
        ("wire the cash",),
    )
    assert (len(server.requests), len(user.hub.workspace.history.runs()), marks(user)) == (3, 1, {})
    press(user, "Right", "Ctrl+Z")
    assert (user.reads("Question"), user.reads("Result")) == ("Returns?", "✕ Failed")
    assert key_points(user)[1] == ("refund",)


def test_a_correction_that_asks_something_else_leaves_the_verdict(start):
    user = start()
    press(user, "T")
    user.types("Key point", "wire the cash")
    user.types("The customer asks", "Money back?")
    assert "asks something else" in user.reads("Estimate")
    user.clicks("Save and grade")
    waits_for_the_work(user)
    assert "was not graded again" in user.sees()
    assert (verdicts(user)[1], key_points(user)[1]) == ("failed", ("wire the cash",))


def add_a_priced_model(user, model_server):
    user.hub.edit(lambda: add_model(user.hub.workspace, model_server, price=Price(per_call=0.25)))
    user.settles()
    model_server.requests.clear()


def test_a_correction_shows_what_the_model_costs_and_charges_the_run(start, model_server):
    user = start()
    add_a_priced_model(user, model_server)
    model_server.handler = lambda request: findings(("passed", "wire the cash"))
    press(user, "T")
    user.types("Key point", "the money is paid back")
    assert "about $0.25" in user.reads("Estimate")
    assert not model_server.requests
    user.clicks("Save and grade")
    waits_for_the_work(user)
    assert (user.reads("Result"), len(model_server.requests)) == ("✓ Passed", 1)
    assert user.hub.workspace.history.run(1).cost == 0.25
    press(user, "Ctrl+Z")
    assert (verdicts(user)[1], user.hub.workspace.history.run(1).cost) == ("failed", 0.25)


def test_the_model_is_asked_about_the_undecided_answers_only(start, model_server):
    doubtful = {
        "ask": "Maybe we deliver on Sundays, or do we?",
        "key_points": ["deliver on Sundays"],
    }
    user = start([*CASES, doubtful])
    assert verdicts(user) == ["passed", "failed", "failed", "undecided"]
    assert "Ask the model" not in user.sees()
    add_a_priced_model(user, model_server)
    model_server.handler = lambda request: findings(("passed", "deliver on Sundays"))
    assert user.all("Ask the model about 1 undecided · about $0.25")
    press(user, "M")
    user.clicks("Ask the model")
    waits_for_the_work(user)
    assert (verdicts(user), len(model_server.requests)) == (
        ["passed", "failed", "failed", "passed"],
        1,
    )
    assert "Ask the model" not in user.sees()


def test_a_wording_is_accepted_and_a_failure_leads_to_its_finding(start):
    user = start()
    press(user, "A")
    user.types("Wording", "wire the cash", leave=False)
    press(user, "Return")
    assert user.reads("Result") == "✓ Passed"
    press(user, "Right", "F")
    assert user.reads("Question") == "Warranty?"
    user.clicks("Go back")
    user.waits_until(lambda: user.all("Its finding"))
    assert "Warranty?" in user.sees()


def test_earlier_runs_and_the_last_approved_answer_stand_beside_the_answer(start, server):
    user = start()
    press(user, "G")
    server.handler = lambda request: "No idea."
    run_and_review(user)
    review(user, position=1)
    assert user.reads("Last approved answer") == "We wire the cash to you."
    assert user.all("run 1 · Passed")


def test_a_conversation_shows_its_steps_and_cannot_pass_unfinished(start):
    steps = [
        {"say": "Delivery?", "checks": [{"contains": "DHL"}]},
        {"say": "Returns?", "checks": [{"contains": "refund"}]},
        {"say": "Warranty?"},
    ]
    user = start([{"name": "Three questions", "steps": steps}])
    assert len(user.all("The agent")) == 2
    assert "STEP 3 · NOT REACHED" in user.sees()
    press(user, "G")
    assert "cannot pass" in user.sees()
    assert (user.reads("Question"), marks(user)) == ("Three questions", {})


def test_plain_questions_are_all_reviewed_without_the_mouse(start):
    user = start([{"ask": f"Question {n} {'x' * 400}?"} for n in range(25)])
    for __ in range(25):
        pane = user.finds("Answer under review")
        assert pane.widget().width() <= pane.viewport().width()
        press(user, "G")
    assert verdicts(user) == ["passed"] * 25
    press(user, "Esc")
    review(user)
    assert "Nothing waits for review." in user.sees()


def test_tab_leads_through_the_card_and_then_the_bar(start):
    user, names = start(), []
    for __ in range(5):
        press(user, "Tab")
        focused = QApplication.focusWidget()
        names.append(focused.accessibleName() or focused.text())
    assert names == [
        "Raw exchange",
        "Edit what counts",
        "It says so in other words… (A)",
        "Your note",
        "The test is wrong (T)",
    ]


def test_a_correction_grades_every_repeat_of_its_case(start):
    user = start()
    hub, spec = user.hub, user.hub.workspace.history.run(1).spec
    hub.start_run(spec.suite.id, spec.agent.id, Selection(repeat=2))
    user.waits_for_run()
    review(user, position=3)
    press(user, "T")
    user.types("Key point", "wire the cash")
    user.clicks("Save and grade")
    waits_for_the_work(user)
    assert verdicts(user, 2) == ["passed"] * 4 + ["failed"] * 2
    assert verdicts(user, 1) == ["passed", "failed", "failed"]
