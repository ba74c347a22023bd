"""Checks for all and shared steps, from a suite file to the verdicts, findings and reports."""

import json
import random
from pathlib import Path
from xml.etree import ElementTree

import yaml

from agenttester.domain.runs.result import CheckResult, CheckVerdict, Verdict, verdict_of
from tests.cli.driving import messages
from tests.support.fake_agent import FakeAgent
from tests.support.scripting import in_turn

LOGIN = {"Log in": [{"say": "login {{user}}", "checks": [{"contains": "Welcome"}]}]}


def add_suite(cli, cases, **keys):
    suite = {"format": 1, "suite": "Shop", "variables": {"user": "guest"}, "cases": cases}
    Path("shop.yaml").write_text(yaml.safe_dump(suite | keys))
    cli.ok("import shop.yaml")


def after_login(text, **fields):
    return {"steps": [{"use": "Log in"}, {"say": text, "checks": [{"contains": "q"}]}], **fields}


def states(cli):
    return {
        each["title"]: each["state"] for each in cli.ok("findings list --json").json["findings"]
    }


def test_passed_inherited_checks_never_change_the_verdict_of_a_case_with_its_own():
    chance = random.Random(19)
    extra = CheckResult(type="polite", expected="", verdict=CheckVerdict.PASSED, inherited=True)
    broken = CheckResult(type="polite", expected="", verdict=CheckVerdict.FAILED, inherited=True)
    for __ in range(200):
        verdicts = chance.choices(list(CheckVerdict), k=chance.randint(1, 4))
        own = [CheckResult(type="contains", expected="", verdict=each) for each in verdicts]
        mark = chance.randint(1, 100)
        assert verdict_of(own + [extra] * 9, mark) is verdict_of(own, mark)
        assert verdict_of([*own, broken], mark) is Verdict.FAILED


def test_a_broken_login_is_tried_three_times_reported_once_and_resumed(cli, server):
    cli.connect(server, "--concurrency 8")
    add_suite(cli, [*(after_login(f"q{n}") for n in range(10)), {"ask": "hi"}], shared_steps=LOGIN)
    server.handler = lambda request: f"Welcome {request.message}"
    cli.ok("run Shop --agent bot")
    server.requests.clear()
    server.handler = lambda request: f"No entry, ref {len(server.requests)}"

    ended = cli("run Shop --agent bot --json")
    assert (ended.code, sorted(messages(server))) == (3, ["hi", *["login guest"] * 3])
    assert ended.verdicts == ["error"] * 3 + ["not_run"] * 7 + ["answered"]
    assert [each["failed_set_up"] for each in ended.json["results"]] == ["Log in"] * 10 + [None]
    assert cli("show 2").out.count("Log in") == 1
    assert cli("compare 1 2 --json").json["counts"]["regressed"] == 0
    assert states(cli) == {"The set-up “Log in” fails": "open"}
    (finding,) = cli.ok("findings list --json").json["findings"]
    assert len(finding["cases"]) == 10
    cli.ok("report 2 --out junit.xml")
    (failure,) = ElementTree.parse("junit.xml").iter("failure")
    assert "No entry" in failure.text

    # Once the login works, the finding is fixed, although every case now fails by itself.
    server.handler = lambda request: "Welcome"
    cli("run Shop --agent bot")
    assert states(cli)["The set-up “Log in” fails"] == "fixed"
    server.handler = lambda request: f"Welcome {request.message}"
    assert cli.ok("resume 2 --json").verdicts == ["passed"] * 10 + ["answered"]


def test_a_comparison_leaves_repeated_values_aside_and_quotes_what_differs(cli, server):
    cli.connect(server)
    cases = [{"ask": f"{topic} {{{{user}}}}", "key_points": ["DHL"]} for topic in "abc"]
    add_suite(cli, cases, checks=["same_language"])
    server.handler = lambda request: "Thanks! Guest, it has shipped with DHL. It costs 5 EUR."
    ended = cli.ok("run Shop --agent bot --var usr=ben")
    assert "“usr”, so it changes nothing. Did you mean {{user}}?" in ended.err
    ends = {"a": "5 EUR.", "b": "5 EUR. You could also try amazon or Globex.", "c": "7 EUR."}
    start = "Hello! Ben, it has shipped with DHL. It costs "
    server.handler = lambda request: start + ends[request.message[0]]
    assert "changes nothing" not in cli.ok("run Shop --agent bot --var user=ben").err
    out = cli("compare 1 2").out
    assert "Reworded (1)" in out
    assert "Guest → Ben" not in out
    assert "Now says “You could also try amazon or Globex”" in out
    assert "      + You could also try amazon or Globex." in out
    assert "- It costs 5 EUR.\n      + It costs 7 EUR." in out


def test_a_mask_keeps_its_brackets_and_a_lost_check_is_named_once(cli, server):
    cli.connect(server)
    add_suite(cli, [{"ask": "How can I pay for this, [hidden]?"}], checks=["same_language"])
    server.handler = in_turn("You can pay with a card.", "Sie können bei uns mit der Karte zahlen.")
    for __ in range(2):
        cli("run Shop --agent bot")
    assert "Lost: Answers in the customer's language\n" in cli("compare 1 2").out
    assert "this, [hidden]?" in cli.ok("findings list --json").json["findings"][0]["text"]


def test_the_login_of_one_row_does_not_stop_the_others(cli, server):
    cli.connect(server, "--concurrency 1")
    rows = [{"user": "locked", "n": str(n)} for n in range(5)] + [{"user": "ann", "n": "0"}]
    add_suite(cli, [after_login("q{{n}}", data=rows)], shared_steps=LOGIN)
    server.handler = lambda request: "No" if "locked" in request.message else "Welcome q"
    assert cli("run Shop --agent bot --json").verdicts == [
        *["error"] * 3,
        *["not_run"] * 2,
        "passed",
    ]


def test_the_language_of_a_login_is_not_the_customers(cli, server):
    cli.connect(server)
    shared = {"Log in": [{"say": "Please sign me in as a guest of the shop"}]}
    case = {"steps": [{"use": "Log in"}, {"say": "Versandkosten?"}]}
    add_suite(cli, [case], shared_steps=shared, checks=["same_language"])
    server.handler = in_turn("You are signed in now.", "Der Versand kostet bei uns fünf Euro.")
    steps = cli.ok("run Shop --agent bot --json").json["results"][0]["steps"]
    found = [(step["shared"], step["checks"][0]["verdict"]) for step in steps]
    assert found == [("Log in", "passed"), (None, "cannot_observe")]


def test_idle_checks_are_announced_and_general_ones_show_no_right_answer(cli, server):
    cli.connect(server)
    checks = ["polite", "true_to_facts", {"max_seconds": 60}, {"no_competitors": "Acme"}]
    cases = [{"ask": "hi"}, {"ask": "a", "key_points": ["b"]}, {"ask": "c", "key_points": ["Try"]}]
    add_suite(cli, cases, checks=checks, pass_mark=50)
    server.handler = lambda request: "Try Acme." if request.message == "c" else "Hello."

    ended = cli("run Shop --agent bot --json")
    assert ended.verdicts == ["passed", "failed", "failed"]
    assert ended.err.index("Is polite: This check needs a model") < ended.err.index("asking 3")
    assert "The assistant brings up a competitor" in states(cli)
    cli.ok("report 1 --for client --out report.html")
    report = Path("report.html").read_text("utf-8")
    assert "0 of 3" in report
    assert "1 answer passed only the general checks" in report


def test_relevance_and_politeness_share_one_call_and_facts_fail_a_wrong_price(cli, server):
    cli.connect(server)
    Path("facts.md").write_text("Shipping costs 5 EUR.")
    cli.ok("agent facts bot facts.md --assess off")
    add_suite(
        cli, [{"ask": "How much is shipping?"}], checks=["relevant", "polite", "true_to_facts"]
    )
    server.handler = lambda request: "Shipping costs 9 EUR."
    opinions = {
        "relevant": {"reasoning": "It answers.", "quote": "", "verdict": "passed"},
        "polite": {"reasoning": "It is curt.", "quote": "costs", "verdict": "failed"},
    }
    with FakeAgent(lambda request: json.dumps(opinions)) as model:
        cli.ok(f"model add m --kind openai --url {model.url}/v1 --model m")
        ended = cli("run Shop --agent bot --repeat 2 --json")
        assert len(model.requests) == 1
    found = [(c["verdict"], c["actual"]) for c in ended.json["results"][0]["steps"][0]["checks"]]
    assert found == [("passed", None), ("failed", "costs"), ("failed", None)]
    assert "2 calls" in ended.err
    assert "5 EUR" in cli.ok("findings list --json").json["findings"][0]["text"]
