import json
import signal
import sys
from collections import Counter
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.support.buyers import PRICE, PROBLEM, STAGES, Holding, Thinker, asked, shop, stage_of

AUDIT = "audit --agent bot --model thinker --json"


@pytest.fixture(autouse=True)
def _connected(cli, server, model_server):
    server.handler, model_server.handler = shop, Thinker()
    cli.connect(server, "--concurrency 1")
    cli.ok(f"model add thinker --kind openai --url {model_server.url}/v1 --model m")


def test_instructions_and_past_answers_reach_neither_segments_nor_buyers(cli, model_server):
    Path("prompt.txt").write_text("Never admit to PRIVATE-7731.")
    Path("log.csv").write_text(
        "conversation,role,text\n1,assistant,Welcome PAST-4410\n"
        "1,user,Do you print hoodies? Mail ann@gmail.com\n1,assistant,Yes PAST-4410\n"
    )
    audit = cli.ok(f"{AUDIT} --yes --instructions prompt.txt --history log.csv").json

    def stages_with(text):
        return {stage_of(r) for r in model_server.requests if text.encode() in r.body}

    # The scripted model copies the instructions into the goal, which the analyst is given.
    assert stages_with("PRIVATE-7731") == {"audit_goal", "audit_findings", "audit_conclusion"}
    assert stages_with("PAST-4410") == stages_with("ann@gmail.com") == set()
    assert stages_with("hoodies") == {"audience_segments", "buyer_scenarios", "buyer_turn"}
    assert (audit["format"], audit["id"], audit["status"]) == (1, "1", "finished")
    assert (audit["completed"], audit["segments"][0]["conversations"]) == (12, 1)
    assert audit["scenarios"][1]["segment"] == "Small brands"
    assert audit["scenarios"][1]["ending"] == "left"
    assert audit["findings"][3] == {
        "scenario": 3,
        "turn": 1,
        "quote": PRICE,
        "problem": PROBLEM,
        "suggestion": "Give a price range.",
        "severity": "major",
        "fact": None,
    }
    [problem], [score] = audit["problems"], audit["scenarios"][1]["scores"]
    assert (problem["title"], problem["scenarios"]) == (PROBLEM, list(range(12)))
    assert (score["criterion"], score["met"], score["by"]) == ("Names a price", "not_met", "agent")


def _least(schema):
    if "enum" in schema:
        return schema["enum"][0]
    if schema["type"] == "object":
        return {name: _least(schema["properties"][name]) for name in schema["required"]}
    if schema["type"] == "array":
        return [_least(schema["items"])] * schema.get("minItems", 0)
    return schema.get("minimum", 0) if schema["type"] == "integer" else "x"


def test_any_answer_that_fits_the_schema_will_do(cli, model_server):
    model_server.handler = lambda request: json.dumps(
        _least(request.json["response_format"]["json_schema"]["schema"])
    )
    ended = cli(f"{AUDIT} --yes --max-calls 9")
    assert (ended.code, ended.json["status"], ended.json["completed"]) == (3, "paused", 1)
    assert [segment["name"] for segment in ended.json["segments"]] == ["x", "x (2)"]
    assert [len(s["turns"]) for s in ended.json["scenarios"]] == [8, 1] + [0] * 10


def test_without_consent_the_ceilings_are_shown_and_nothing_is_sent(cli, server, model_server):
    ended = cli(f"{AUDIT} --max-calls 30")
    assert (ended.code, ended.out, server.requests, model_server.requests) == (2, "", [], [])
    for line in ("at most 12 calls", "bot: at most 30 messages", "thinker: at most 134 calls"):
        assert line in ended.err
    assert "no usable history" in ended.err
    for flags in ("--max-calls -1", "--max-cost 5", "--history missing.csv", "--resume 1"):
        assert cli(f"{AUDIT} --yes {flags}").code == 2
    assert (cli.ok("audits --json").json, model_server.requests) == ([], [])


def test_a_model_too_weak_to_plan_sends_no_buyer(cli, server, model_server):
    model_server.handler = Thinker(buyer_scenarios="I like shirts.")
    ended = cli(f"{AUDIT} --yes")
    assert (ended.code, ended.json["completed"], ended.json["findings"]) == (3, 0, [])
    assert ("could not draft" in ended.json["reason"], server.requests) == (True, [])
    model_server.handler = Thinker()
    assert "Small brands need 10 shirts" in cli.ok("audit --resume 1 --yes --plan-only").out
    assert len(asked(model_server, "audit_goal", "audience_segments")) == 2


def test_running_again_keeps_the_model_and_a_changed_agent_cannot_go_on(cli, model_server):
    cli.ok(f"model add other --kind openai --url {model_server.url}/v1 --model n")
    assert "--resume 1" in cli("audit --agent bot --model other --yes --max-calls 0").err
    assert cli.ok("audit --again 1 --plan-only --json").json["model"] == "other"
    cli.ok("agent add bot --replace --model new")
    for ended in (cli("audits 1"), cli("audit --resume 1")):
        assert ("never mixes" in ended.err, "--resume" in ended.err) == (True, False)
        assert "at most" not in ended.err


def test_reports_are_saved_and_compared(cli, server):
    server.handler = lambda request: f"<script>1</script> {shop(request)}"
    assert PROBLEM in cli("audit --agent bot --yes --max-calls 2").out
    assert cli("audit --again 1 --yes --max-calls 2").code == 3
    cli.ok("audits 1 --out audit.pdf")
    assert PRICE in " ".join(PdfReader("audit.pdf").pages[0].extract_text().split())
    for flags, in_full in (("", True), ("--for client", False)):
        cli.ok(f"audits 1 --out audit.md {flags}")
        assert ("When do you deliver" in Path("audit.md").read_text()) is in_full
    cli.ok("audits 1 --out audit.docx")
    for flags in ("--out a.xlsx", "--for client", "--against 7 --out a.md"):
        assert cli(f"audits 1 {flags}").code == 2
    cli.ok("audits 2 --against 1 --out both.html")
    page = Path("both.html").read_text()
    assert ("Still open" in page, "<script>1" in page) == (True, False)


@pytest.mark.parametrize("stage", [*STAGES[:-1], "agent"])
def test_a_kill_at_any_stage_loses_nothing_and_repeats_nothing(cli, server, model_server, stage):
    nth = 1 if stage in STAGES[:2] else 5 if stage == "buyer_turn" else 2
    if stage == "agent":
        hold = Holding(server, lambda request: len(server.requests) == 4)
    else:
        hold = Holding(model_server, lambda request: len(asked(model_server, stage)) == nth)
    child = cli.spawn(f"{AUDIT} --yes")
    child.wait_until(hold.reached.is_set)
    assert cli.ok("audits 1 --json").json["status"] == "running"
    child.kill()
    child.ended()
    hold.release()
    sent = {"agent": len(server.requests), "model": len(model_server.requests)}

    kept = cli.ok("audits 1 --json").json
    assert kept["status"] == "interrupted"
    assert {name: spent["calls"] for name, spent in kept["spent"].items()} == sent
    replies = [turn["reply"] for each in kept["scenarios"] for turn in each["turns"]]
    assert (len(replies), replies.count(None)) == (sent["agent"], stage == "agent")
    drafted = (bool(kept["goal"]), len(kept["segments"]), len(kept["scenarios"]))
    early = dict(zip(STAGES, [(False, 0, 0), (True, 0, 0), (True, 3, 4)], strict=False))
    assert drafted == early.get(stage, (True, 3, 12))
    assert len(kept["findings"]) == (stage not in early)

    def repeated():
        bodies = Counter(request.body for request in server.requests + model_server.requests)
        return bodies.total() - len(bodies)

    resumed = cli(resume := "audit --resume 1 --yes --json --max-calls 2")
    assert repeated() == 0
    if stage in early:
        assert (resumed.code, "--ask-again" in resumed.err) == (3, True)
        resumed = cli(f"{resume} --ask-again")
        assert repeated() == 1
    assert len(resumed.json["findings"]) == len(kept["findings"]) + 1


def test_a_kill_during_the_conclusion_keeps_the_findings_and_is_not_paid_twice(cli, model_server):
    hold = Holding(model_server, lambda request: stage_of(request) == "audit_conclusion")
    child = cli.spawn(f"{AUDIT} --yes --max-calls 2")
    child.wait_until(hold.reached.is_set)
    child.kill()
    child.ended()
    hold.release()
    resumed = cli("audit --resume 1 --yes --json --max-calls 0").json
    assert (len(resumed["findings"]), len(asked(model_server, "audit_conclusion"))) == (1, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send SIGINT to one child")
def test_a_second_stop_abandons_an_agent_that_hangs(cli, server):
    hold = Holding(server, lambda request: True)
    child = cli.spawn(f"{AUDIT} --yes")
    child.wait_until(hold.reached.is_set)
    child.send_signal(signal.SIGINT)
    assert any("Stopping" in line for line in child.stderr)
    child.send_signal(signal.SIGINT)
    ended = child.ended()
    assert (ended.code, ended.json["status"]) == (130, "stopped")
    assert ended.json["scenarios"][0]["ending"] == "interrupted"
    assert ended.json["spent"]["agent"]["calls"] == 1
