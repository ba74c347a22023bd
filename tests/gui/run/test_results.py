import json
from itertools import count

import pytest

from agenttester.gui.routes import ReviewRoute, RunRoute

UNKNOWN = "Sorry, I don't know."
ANSWERS = {
    "Delivery?": "Hello! Thanks for asking.\n\nDelivery takes **14 days**.",
    "Warranty?": UNKNOWN,
    "Price?": "The price is $9.",
    "Returns?": UNKNOWN,
}
CASES = [
    {"ask": "Delivery?", "key_points": ["14 days"], "tags": ["shipping"], "priority": "P0"},
    {"ask": "Warranty?", "key_points": ["2 years"]},
    {"ask": "Price?", "key_points": ["$5"]},
    {"ask": "Returns?", "key_points": ["30 days"], "tags": ["shipping"]},
]


@pytest.fixture
def shop(connected, server, tmp_path):
    server.handler = lambda request: ANSWERS[request.message]
    (path := tmp_path / "shop.yaml").write_text(json.dumps({"suite": "Shop", "cases": CASES}))
    connected.drops_file(path)
    connected.clicks("Import")
    return connected


def run(user):
    user.clicks("Run 4 cases")
    user.waits_for_run()


def groups(user):
    questions = user.rows("Question")
    return {g.title: [questions[n] for n in g.rows] for g in user.table().rows.groups.values()}


def marks(user):
    results = user.hub.workspace.history.results(1)
    return {r.position: (r.review.verdict, r.review.note) for r in results if r.review}


def test_rows_say_what_was_answered_and_are_grouped(shop):
    run(shop)
    assert shop.rows("Answer", "Priority", "Tag", "Score", "Cause")[:2] == [
        ("Delivery takes 14 days.", "P0", "shipping", "100", ""),
        (UNKNOWN, "P1", "", "0", "Missing knowledge"),
    ]
    shop.chooses("Group by", "cause")
    assert groups(shop) == {
        "Missing knowledge": ["Warranty?", "Returns?"],
        "Wrong information": ["Price?"],
        "Other results": ["Delivery?"],
    }
    shop.chooses("Group by", "tag")
    assert groups(shop)["shipping"] == ["Delivery?", "Returns?"]
    shop.chooses("Group by", "same failure")
    assert groups(shop) == {
        f"The agent said “{UNKNOWN}”": ["Warranty?", "Returns?"],
        "Other results": ["Delivery?", "Price?"],
    }
    assert not shop.unnamed_controls()


def test_results_are_marked_together_with_one_undo_and_keep_their_notes(shop, server):
    server.handler = lambda r: "" if r.message == "Price?" else ANSWERS[r.message]
    run(shop)
    shop.selects("Warranty?")
    shop.presses("N")
    shop.types("Your note", "Ask the legal team")
    shop.clicks("Apply")
    shop.presses("Ctrl+A")
    shop.presses("G")
    assert "3 answers are marked. 1 case was not answered" in shop.sees()
    assert marks(shop) == {
        0: ("passed", ""),
        1: ("passed", "Ask the legal team"),
        3: ("passed", ""),
    }
    shop.presses("Ctrl+Z")
    assert marks(shop) == {1: ("failed", "Ask the legal team")}
    shop.types("Search", "legal")
    assert shop.rows("Question") == ["Warranty?"]


def test_repeats_share_a_row_and_each_attempt_can_be_read_and_marked(shop, server):
    prices = count(4)
    server.handler = lambda r: (
        f"The price is ${next(prices)}." if r.message == "Price?" else ANSWERS[r.message]
    )
    shop.picks("Other ways to run", "Run with repeats")
    shop.clicks("Run")
    shop.waits_for_run()
    assert shop.rows("Question") == list(ANSWERS)
    assert shop.all("Failed 3")
    shop.selects("Price?")
    seen = set()
    for __ in range(3):
        seen.add(shop.reads("The agent"))
        shop.presses("Right")
    assert seen == {f"The price is ${n}." for n in (4, 5, 6)}
    shop.presses("G")
    assert shop.rows("Result")[2] == "✕ Failed"
    shop.presses("G")
    assert (shop.rows("Repeats")[2], len(marks(shop))) == ("3 of 3 passed", 2)
    shop.presses("G")  # The three attempts at the next case gave one answer.
    assert shop.rows("Repeats")[3] == "3 of 3 passed"
    shop.hub.go(RunRoute(1, 7))
    shop.settles()
    assert shop.reads("The agent") == list(shop.hub.workspace.history.results(1))[7].outcome.answer


def test_a_release_label_names_one_run(shop):
    suite = shop.window.view.page.route
    shop.types("Release label", " Release 2.4 ")
    run(shop)
    shop.hub.go(suite)
    shop.settles()
    shop.opens_details()
    shop.waits_until(lambda: "1 · Release 2.4" in shop.sees())
    run(shop)
    assert [run.name for run in shop.hub.workspace.history.runs()] == ["", "Release 2.4"]


def test_review_opens_by_its_button_or_at_a_row(shop):
    run(shop)
    shop.clicks("Review 4 (R)")
    assert shop.window.view.page.route == ReviewRoute(1)
    shop.hub.go(RunRoute(1, 2))
    shop.settles()
    shop.presses("Return")
    assert shop.window.view.page.route == ReviewRoute(1, 2)


def test_a_failed_conversation_opens_at_its_failure(connected, server, tmp_path):
    server.handler = lambda request: "\n\n".join(["Here is a paragraph."] * 15)
    steps = [{"say": "Hi"}, {"say": "Price?", "checks": [{"contains": "$5"}]}]
    suite = {"suite": "Shop", "cases": [{"steps": steps}]}
    (path := tmp_path / "shop.yaml").write_text(json.dumps(suite))
    connected.drops_file(path)
    connected.clicks("Import")
    connected.clicks("Run 1 case")
    connected.waits_for_run()

    def steps_in_sight():
        return [step.text() for step in connected.all("Step") if step.visibleRegion().rectCount()]

    connected.waits_until(lambda: steps_in_sight() == ["STEP 2"])
