from unittest.mock import ANY

import pytest

from tests.cli.driving import messages
from tests.support.fake_agent import Response, echo


def test_the_document_of_a_run(cli, shop):
    ended = cli("run Shop --agent bot --name 'New prompt' --json")
    run = ended.json
    delivery, returns, hello = run.pop("results")

    assert ended.code == 1
    assert run == {
        "format": 1,
        "id": "1",
        "name": "New prompt",
        "suite": "Shop",
        "agent": "bot",
        "model": None,
        "fingerprint": dict.fromkeys(("settings", "instructions", "facts"), ANY),
        "grader": "auto",
        "regrade_of": None,
        "repeat": 1,
        "variables": {},
        "baseline": False,
        "imported": False,
        "status": "finished",
        "reason": None,
        "started_at": ANY,
        "ended_at": ANY,
        "total": 3,
        "counts": dict.fromkeys(("passed", "failed", "answered"), 1)
        | dict.fromkeys(("undecided", "flow_aborted", "error", "interrupted", "not_run"), 0),
        "calls": 3,
        "cost": None,
    }
    (step,) = returns.pop("steps")
    assert returns == {
        "case_id": "returns",
        "case": "free returns",
        "colleague_marks": [],
        "disputed": False,
        "priority": "P1",
        "tags": ["a"],
        "attempt": 1,
        "verdict": "failed",
        "grader_verdict": "failed",
        "review": None,
        "cause": dict.fromkeys(("cause", "explanation", "quote", "remedy"), ANY) | {"by": "rules"},
        "score": 50,
        "reason": None,
        "unsent_step": None,
        "failed_set_up": None,
    }
    assert step.pop("seconds") > 0
    check = {"type": "key_point", "reasoning": ANY, "grader": "words", "raw": None, "points": []}
    check |= {"inherited": False, "left_out": False}
    assert step == {
        "step": 1,
        "attempt": 1,
        "said": "free returns",
        "tool_results": [],
        "reply": "free returns",
        "greeting": [],
        "reveals": {},
        "waited": 0,
        "handoff": False,
        "events": [],
        "buttons": [],
        "sources": [],
        "captured": {},
        "note": None,
        "usage": {"input_tokens": 10, "output_tokens": 5},
        "failure": None,
        "assessment": None,
        "shared": None,
        "checks": [
            check | {"expected": "free", "verdict": "passed", "actual": "free"},
            check | {"expected": "label", "verdict": "failed", "actual": None},
        ],
    }
    assert (delivery["verdict"], delivery["score"]) == ("passed", 100)
    assert (hello["verdict"], hello["score"], hello["case"]) == ("answered", None, "你好")
    assert cli.ok("runs --json").json == [run]
    for line in ("show 1 --json", "show latest --json", "resume 1 --json"):
        again = cli(line)
        assert (again.code, again.json) == (1, ended.json)


def test_runs_are_listed_newest_first(cli, shop):
    assert cli.ok("runs --json").json == []
    cli("run Shop --agent bot")
    cli("run Shop --agent bot")
    assert [run["id"] for run in cli.ok("runs --json").json] == ["2", "1"]
    assert [line.split()[0] for line in cli.ok("runs").out.splitlines()] == ["No.", "2", "1"]


@pytest.mark.parametrize(
    ("flags", "code", "asked"),
    [
        ("--priority p0", 0, ["ship in 14 days"]),
        ("--tag a", 1, ["free returns"]),
        ("--failed", 1, ["free returns"]),
        ("--tag absent", 3, []),
    ],
)
def test_part_of_a_suite_is_run(cli, shop, server, flags, code, asked):
    cli("run Shop --agent bot")
    server.requests.clear()
    ended = cli(f"run Shop --agent bot --json {flags}")
    assert (ended.code, messages(server)) == (code, asked)
    assert [result["case"] for result in ended.json["results"]] == asked


def test_with_nothing_to_run_the_document_says_why_and_no_run_is_kept(cli, shop):
    empty = cli("run Shop --agent bot --tag absent --json")
    assert (empty.json["id"], empty.json["total"], empty.json["suite"]) == (None, 0, "Shop")
    assert empty.json["reason"] in empty.err
    assert cli.ok("runs --json").json == []
    assert empty.json.keys() == cli("run Shop --agent bot --json").json.keys()


@pytest.mark.parametrize("ceiling", ["--max-calls 1", "--max-cost 0.3"])
def test_a_run_pauses_at_its_ceiling_and_resumes(cli, shop, server, ceiling):
    cli.ok("agent add bot --replace --price-per-call 0.25")
    paused = cli(f"run Shop --agent bot --json {ceiling}")
    assert (paused.code, paused.json["status"], paused.json["cost"]) == (3, "paused", 0.25)
    assert paused.verdicts == ["passed", "not_run", "not_run"]
    assert paused.json["results"][1]["steps"] == []
    assert paused.json["results"][1]["reason"]
    assert "agenttester resume 1" in paused.err

    resumed = cli("resume 1 --json")
    assert (resumed.code, resumed.json["status"], resumed.json["cost"]) == (1, "finished", 0.75)
    assert len(server.requests) == 3


def test_an_error_is_incomplete_and_is_asked_again_only_on_request(cli, shop, server):
    server.handler = lambda _: Response(status=500, body="boom")
    ended = cli("run Shop --agent bot --priority P0 --json")
    assert (ended.code, ended.verdicts) == (3, ["error"])
    assert "500" in ended.json["results"][0]["reason"]

    server.handler = echo
    assert (cli("resume 1").code, len(server.requests)) == (3, 1)
    assert cli.ok("resume 1 --ask-again --json").verdicts == ["passed"]


def test_a_wrong_key_pauses_the_run_before_the_end_of_the_list(cli, server):
    server.handler = lambda _: Response(status=401, body={"error": "no"})
    cli.connect(server)
    cli.add_cases(*({"ask": f"Question {n}?"} for n in range(30)))
    ended = cli("run Shop --agent bot --json")
    assert (ended.code, ended.json["status"]) == (3, "paused")
    assert len(server.requests) < 15


def test_the_text_of_a_run_shows_what_is_missing_and_cannot_steer_the_terminal(cli, shop, server):
    server.handler = lambda _: "\x1b[2J[bold]free\u202e"
    text = cli("run Shop --agent bot").out
    assert "[bold]free" in text
    assert "Failed: label" in text
    assert not {"\x1b", "\u202e"} & set(text)
