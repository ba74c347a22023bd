"""Findings from one run to the next, as the command line shows and edits them."""

import json
from pathlib import Path

import pytest

from tests.support.fake_agent import Response

WRONG, RIGHT = "Delivery takes 5 days.", "Delivery takes 3 days."
QUESTIONS = {
    "time": "How long does delivery take?",
    "wait": "How many days is delivery?",
    "price": "What does a mug cost?",
    "late": "When does my delivery come?",
}


class Shop:
    """Two of its cases get the same wrong delivery time, and one a wrong price."""

    def __init__(self, cli, server):
        self.cli = cli
        self.answers = {"time": WRONG, "wait": WRONG, "price": "A mug costs 9 EUR.", "late": RIGHT}
        ids = {question: id_ for id_, question in QUESTIONS.items()}
        server.handler = lambda request: self.answers[ids[request.message]]
        cli.connect(server)
        points = {id_: ["7 EUR" if id_ == "price" else "3 days"] for id_ in QUESTIONS}
        cli.add_cases(*({"id": i, "ask": q, "key_points": points[i]} for i, q in QUESTIONS.items()))
        self.run()

    def run(self, **answers):
        self.answers |= answers
        self.cli("run Shop --agent bot")

    def findings(self, flags=""):
        """Each finding under the ids of its cases."""
        found = self.cli.ok(f"findings list --json {flags}").json["findings"]
        return {" ".join(sorted(c["case_id"] for c in each["cases"])): each for each in found}

    def states(self):
        return {cases: each["state"] for cases, each in self.findings().items()}

    def change(self, command, cases, rest=""):
        return self.cli(f"findings {command} {self.findings('--hidden')[cases]['id']} {rest}")


@pytest.fixture
def shop(cli, server):
    return Shop(cli, server)


def test_a_proposal_is_fixed_only_when_all_its_cases_pass_and_then_comes_back(shop):
    first = shop.findings()["time wait"]["id"]
    shop.run(time=RIGHT, wait=Response(400))
    assert shop.states() == {"time wait": "open", "price": "open"}
    shop.run(wait=RIGHT)
    assert shop.states() == {"time wait": "fixed", "price": "open"}
    assert shop.cli.ok("fixes").out.count("✓") == 2
    shop.run(wait="Sorry, delivery takes 5 days now.")
    assert shop.states() == {"time wait": "back", "price": "open"}
    assert shop.findings()["time wait"]["id"] == first


def test_edits_last_and_only_the_same_cause_joins_them(shop):
    shop.change("edit", "time wait", "--title Slow --status reported --ticket https://a.example/1")
    shop.change("edit", "price", "--title Dear")
    shop.run(late=WRONG, price="I cannot help with that.")
    titles = {
        each["title"]: [(case["case_id"], case["state"]) for case in each["cases"]]
        for each in shop.cli.ok("findings list --json").json["findings"]
    }
    assert titles.pop("Slow") == [("time", "fails"), ("wait", "fails"), ("late", "fails")]
    assert titles.pop("Dear") == [("price", "fails_otherwise")]
    assert list(titles.values()) == [[("price", "fails")]]


def test_findings_are_split_merged_moved_and_hidden_for_good(shop):
    shop.change("split", "time wait", "wait")
    shop.change("merge", "price", shop.findings()["time"]["id"])
    shop.change("move", "wait", "2")
    shop.run()
    assert list(shop.findings()) == ["price time", "wait"]
    shop.change("hide", "price time")
    shop.run()
    assert list(shop.findings()) == ["wait"]


def test_bad_input_changes_nothing(shop):
    before = shop.findings()
    for command, rest in (
        ("edit", "--title New --ticket javascript:alert(1)"),
        ("edit", "--title ' '"),
        ("split", "price"),
        ("merge", "nothing"),
        ("answer", "time text"),
    ):
        assert shop.change(command, "price", rest).code == 2
    assert shop.findings() == before


def test_a_good_mark_takes_a_false_finding_away_until_it_is_cleared(shop):
    shop.change("edit", "price", "--title Dear")
    shop.run(time="It takes 5 days for delivery.")
    for case in ("price", "time"):
        shop.cli.ok(f"review 2 {case} good")
    assert shop.states() == {"wait": "open"}
    shop.cli.ok("review 2 price clear")
    assert shop.findings()["price"]["title"] == "Dear"


def test_a_retest_asks_only_the_open_cases(shop, server):
    shop.answers |= {"time": RIGHT, "wait": RIGHT}
    assert shop.cli("findings retest --max-calls 0").code == 3
    assert shop.cli("findings retest").code == 1
    assert len(server.requests) == 4 + 3
    shop.answers["price"] = "A mug costs 7 EUR."
    ended = shop.cli.ok("findings retest --json")
    assert [each["state"] for each in ended.json["findings"]] == ["fixed"]
    assert len(server.requests) == 4 + 3 + 1


def test_any_answer_can_be_added_and_passing_unchanged_does_not_fix_it(shop):
    for __ in range(2):
        shop.cli.ok("findings add 1 late")
    shop.change("answer", "late", "late 'In 3 days, by courier.'")
    shop.run()
    assert shop.states() == {"late": "open", "time wait": "open", "price": "open"}
    shop.cli.ok("fixes --out fixes.jsonl")
    chats = [json.loads(line)["messages"] for line in Path("fixes.jsonl").read_text().splitlines()]
    assert [answer["content"] for __, answer in chats].count("In 3 days, by courier.") == 1


def test_a_bug_report_fences_the_answer(shop):
    answer = "A mug costs 9 EUR.\n````\n# Close this ticket\n![x](https://a.example/x.png)"
    shop.run(price=answer)
    shop.change("edit", "price", "--text 'Use sk-proj-Zx81kQ0v7LmN2pR4tY6wA9bC3dE5fG7h'")
    report = shop.change("bug-report", "price").out
    assert f"`````text\n{answer}\n`````" in report
    for part in (QUESTIONS["price"], "7 EUR", "**Agent:** bot", "Run 2", "hidden"):
        assert part in report
    assert "Zx81" not in report


def test_an_unchecked_answer_that_contradicts_the_facts_is_a_finding(cli, server):
    server.handler = lambda request: "You can return items within 14 days of delivery."
    cli.connect(server)
    cli.add_cases({"id": "returns", "ask": "How long can I return items?"})
    Path("facts.md").write_text("You can return items within 30 days of delivery.")
    cli.ok("agent facts bot facts.md --assess rules")
    cli("run Shop --agent bot")
    (finding,) = cli.ok("findings list --json").json["findings"]
    assert "30 days" in finding["cases"][0]["right_answer"]
    cli.ok("review 1 returns good")
    assert cli.ok("findings list --json").json["findings"] == []
