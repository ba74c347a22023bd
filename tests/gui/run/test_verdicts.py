import json

import pytest
from PySide6.QtWidgets import QFileDialog

from tests.support.scripting import findings

ANSWERS = {
    "Delivery?": "Delivery takes two weeks with DHL. Shipping costs $9.",
    "Returns?": "We wire the cash to you.",
    "Warranty?": "Sorry, I don't know.",
}
SUITE = """\
suite: Shop
cases:
  - {ask: "Delivery?", key_points: [14 days]}
  - {ask: "Returns?", key_points: [refund]}
  - {ask: "Warranty?", key_points: [2 years]}
"""


@pytest.fixture
def shop(connected, server, tmp_path):
    server.handler = lambda request: ANSWERS[request.message]
    (path := tmp_path / "shop.yaml").write_text(SUITE)
    connected.drops_file(path)
    connected.clicks("Import")
    connected.clicks("Shop")
    return connected


def run(user):
    user.clicks("Shop")
    user.clicks("Run 3 cases")
    user.waits_for_run()


def advice(user):
    user.waits_until(lambda: user.all("Advice"))
    return user.reads("Advice", -1)


def test_marks_apply_to_the_same_answers_in_a_later_run(shop):
    user = shop
    run(user)
    user.selects("Returns?")
    user.presses("N")
    user.chooses("Your verdict", "Good")
    user.types("Your note", "<b>Same</b> thing")
    user.clicks("Apply")
    user.selects("Warranty?")
    assert user.reads("Likely cause") == "Missing knowledge"
    user.presses("B")

    run(user)
    assert user.rows("Result") == ["✓ Passed", "✓ Passed ✎", "✕ Failed ✎"]
    user.selects("Returns?")
    assert "same answer in run 1. The checks alone say: Failed" in user.reads("Review")
    assert user.reads("Your note") == "<b>Same</b> thing"
    user.goes_to("Graders")
    assert "on 1 of 2 reviewed answers (50%)" in user.reads("Agreement")
    assert not user.unnamed_controls()


def test_an_answers_words_become_an_accepted_form_or_a_key_point(shop, server):
    user = shop
    run(user)
    user.selects("Returns?")
    user.presses("A")
    user.selects_words("The agent", "wire the cash")
    user.clicks("Accept")
    assert user.rows("Result")[1] == "✓ Passed ✎"
    user.selects("Delivery?")
    user.selects_words("The agent", "DHL")
    user.clicks("+ Make this a key point")
    user.picks("More actions", "Grade again")
    assert user.reads("Estimate") == "This costs nothing."
    user.clicks("Grade")
    user.waits_for_run()
    assert (user.rows("Result"), len(server.requests)) == (["✓ Passed", "✓ Passed", "✕ Failed"], 3)
    assert "2 of 2 key points" in user.sees()
    user.clicks("Compare with the earlier verdicts")
    assert "same answers, graded twice" in user.reads("Differences")


def test_the_editor_advises_while_key_points_are_written(shop):
    user = shop
    run(user)
    user.clicks("Shop")
    user.opens_details()
    assert "two weeks" in advice(user)
    user.types("Key point", "professional and friendly")
    user.waits_until(lambda: "Too vague" in advice(user))
    user.types("Key point", "3 days")
    user.waits_until(lambda: advice(user).startswith("✕"))
    user.waits_until(lambda: user.all("Suggestion"))
    suggested = user.reads("Suggestion").removeprefix("+ ")
    user.clicks("Suggestion")
    assert user.reads("Key point", 1) == suggested
    user.waits_until(lambda: advice(user).startswith("✓"))
    user.settles()
    user.selects_words("The last answer", "Shipping")
    user.clicks("+ Make this a key point")
    user.reopens_window()
    assert user.rows("A good answer")[0].endswith(" · Shipping")


def test_a_grader_is_chosen_for_a_suite_or_a_key_point(shop, model_server):
    user = shop
    user.opens_details()
    user.picks("More actions", "Name, pass mark and grader")
    user.chooses("Grader", "Judge")
    user.clicks("Apply")
    assert "needs a model" in user.reads("Warning")
    user.picks("Grader of this key point", "Words")
    assert not user.all("Warning")
    user.connects_model(f"{model_server.url}/v1")
    user.goes_to("Thinker")
    user.types("Price per call ($)", "0.25")
    user.clicks("Shop")
    assert user.reads("Estimate") == "3 ready · about $0.50 for the model"
    model_server.handler = lambda request: findings(("passed", "wire the cash"))
    run(user)
    assert user.rows("Result") == ["✓ Passed", "✓ Passed", "? Undecided"]


def test_business_facts_assess_answers_and_a_model_explains_failures(shop, model_server, tmp_path):
    user = shop
    user.clicks("Staging")
    user.clicks("Business facts")
    user.chooses("Automatic assessment", "Offline")
    assert "until there are facts" in user.reads("Assessment warning")
    user.clicks("Paste text…")
    user.types("Title", "Prices")
    user.finds("Text").setPlainText("Shipping costs $5.")
    user.clicks("Apply")
    (path := tmp_path / "terms.md").write_text("Delivery takes 14 days.")
    user.drops_file(path)
    user.goes_to("Staging")
    user.opens_tab("Limits and price")
    user.types("Concurrency", "2")
    user.clicks("Business facts")
    assert user.rows("Title") == ["Prices", "terms.md"]
    user.connects_model(f"{model_server.url}/v1")
    run(user)
    user.clicks("Against the facts 1")
    user.selects("Delivery?")
    assert (user.rows("Result"), user.reads("Assessment")) == (
        ["✓ Passed"],
        "✕ Contradicts the facts",
    )
    assert user.reads("Fact") == "Prices: “Shipping costs $5.”"

    model_server.requests.clear()
    cause = {"quote": "", "explanation": "It talks of something else.", "cause": "off_topic"}
    model_server.handler = lambda request: json.dumps(cause)
    user.clicks("Failed 2")
    user.selects("Returns?")
    user.picks("More actions", "Let the model explain")
    assert "2 calls to Thinker" in user.sees()
    user.clicks("Explain")
    user.waits_until(lambda: "It talks of something else." in user.sees())
    assert len(model_server.requests) == 2


def test_the_meaning_pack_is_installed_from_a_folder_and_removed(user, pack_source, monkeypatch):
    chosen = iter([pack_source.parent, pack_source])
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(next(chosen)))
    user.goes_to("Graders")
    user.clicks("Install from a folder…")
    user.waits_until(lambda: "has no readable" in user.sees())
    user.clicks("Install from a folder…")
    user.waits_until(lambda: user.all("Remove…"))
    user.clicks("Remove…")
    user.clicks("Remove")
    assert "Not installed" in user.sees()


def test_undo_in_the_table_returns_to_the_answer_whose_mark_it_took_back(shop):
    run(shop)
    first = shop.table().current().case.title
    shop.presses("G", shop.table())
    assert shop.table().current().case.title != first
    shop.presses("Ctrl+Z", shop.table())
    shop.waits_until(lambda: shop.table().current().case.title == first)
    shop.presses("B", shop.table())
    marks = {
        r.case.title: r.review.verdict for r in shop.hub.workspace.history.results(1) if r.review
    }
    assert marks == {first: "failed"}


def test_runs_with_different_graders_can_be_graded_alike(shop, server, monkeypatch):
    with monkeypatch.context() as earlier_version:
        earlier_version.setattr("agenttester.app.runs.specs.GRADER_VERSION", 2)
        run(shop)
    run(shop)
    shop.clicks("Compare with the run before")
    shop.waits_until(lambda: "graded differently" in shop.sees())
    shop.clicks("Grade both alike…")
    shop.clicks("Grade")
    shop.waits_until(lambda: "graded differently" not in shop.sees() and "Same" in shop.sees())
    shop.waits_until(lambda: not shop.hub.live_runs)
    shop.clicks("Statistics")
    assert "were the same in both runs" in shop.sees()
    assert [run.spec.regrade_of for run in shop.hub.workspace.history.runs()] == [2, 1, None, None]
    assert len(server.requests) == 6


def test_a_run_says_at_its_top_that_every_question_got_one_reply(connected, server, tmp_path):
    server.handler = lambda request: "Try again later."
    cases = [{"steps": [{"say": f"Hi {n}", "checks": [{"not_contains": "x"}]}]} for n in range(10)]
    (path := tmp_path / "shop.yaml").write_text(json.dumps({"suite": "Shop", "cases": cases}))
    connected.drops_file(path)
    connected.clicks("Import")
    connected.clicks("Shop")
    connected.clicks("Run 10 cases")
    connected.waits_for_run()
    assert "10 different questions got the same reply" in connected.sees()
    assert [result.verdict for result in connected.table().rows.items] == ["undecided"] * 10
