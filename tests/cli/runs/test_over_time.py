"""Repeats, baselines and run files."""

import json
from itertools import count
from pathlib import Path

import pytest

from tests.cli.driving import messages

FIXTURE = Path(__file__).parents[2] / "formats" / "format-1" / "shop.run.json"


@pytest.fixture
def graded(cli, server):
    cli.connect(server, "--concurrency 1")
    cli.add_cases(*({"ask": f"q{n}", "key_points": ["good"]} for n in range(8)))
    server.handler = lambda request: "good"


def test_repeats_show_passes_and_flaky_cases(cli, server, graded):
    calls = count()
    server.handler = lambda request: "bad" if next(calls) == 1 else "good"
    ended = cli("run Shop --agent bot --repeat 3 --json")
    assert (ended.code, ended.json["repeat"], len(messages(server))) == (1, 3, 24)
    assert [(r["case"], r["attempt"], r["verdict"]) for r in ended.json["results"][:4]] == [
        ("q0", 1, "passed"),
        ("q0", 2, "failed"),
        ("q0", 3, "passed"),
        ("q1", 1, "passed"),
    ]
    assert cli("show 1").out.count("Flaky: 2 of 3 passed") == 1
    assert cli("regrade 1 --json").json["results"][4]["attempt"] == 2
    cli.ok("run Shop --agent bot --repeat 3")
    first = cli.ok("compare 1 latest --json").json["cases"][0]
    assert (first["change"], first["before_passes"]) == (
        "fixed",
        {"passed": 2, "of": 3, "flaky": True},
    )


def test_a_paused_repeat_resumes_without_asking_more(cli, server, graded):
    assert cli("run Shop --agent bot --repeat 2 --max-calls 3").code == 3
    cli.ok("resume 1")
    assert messages(server) == [f"q{n // 2}" for n in range(16)]


@pytest.mark.parametrize("repeat", [0, -1, 101])
def test_an_impossible_repeat_is_refused(cli, server, graded, repeat):
    assert cli(f"run Shop --agent bot --repeat {repeat}").code == 2
    assert (cli.ok("runs --json").json, server.requests) == ([], [])


def test_cases_picked_for_failing_feed_no_test(cli, server, graded):
    server.handler = lambda request: "bad"
    cli("run Shop --agent bot")
    server.handler = lambda request: "good"
    cli.ok("run Shop --agent bot --failed")
    document = cli.ok("compare 1 2 --json").json
    assert (document["counts"]["fixed"], document["significant"], document["tested"]) == (
        8,
        False,
        False,
    )
    assert cli("baseline 2").code == 2


def test_each_suite_has_its_baseline(cli, server, graded):
    assert cli("compare baseline latest").code == 2
    cli.ok("run Shop --agent bot")
    cli.ok("baseline latest")
    cli.ok("import cases.yaml --suite Other")
    cli.ok("run Other --agent bot")
    cli.ok("baseline 2")
    server.handler = lambda request: "bad" if request.message == "q3" else "good"
    assert "Against the baseline, run 1." in cli("run Shop --agent bot").out
    ended = cli("compare baseline latest --json")
    assert (ended.code, ended.json["before"]) == (1, "1")
    cli.ok("baseline 3")
    assert [run["baseline"] for run in cli.ok("runs --json").json] == [True, True, False]


def test_a_colleague_compares_a_run_file_with_their_own_run(cli, server, graded):
    cli.ok("run Shop --agent bot")
    sent = cli.ok("show 1 --json").json
    cli.ok("export --run latest --out mine.json")
    theirs = "--workspace theirs"
    cli.connect(server, theirs)
    cli.ok(f"import cases.yaml --suite shop {theirs}")
    server.handler = lambda request: "bad" if request.message == "q3" else "good"
    cli(f"run shop --agent bot {theirs}")
    direct = cli(f"compare mine.json latest --json {theirs}")
    assert (direct.code, direct.json["counts"]["regressed"], direct.json["counts"]["same"]) == (
        1,
        1,
        7,
    )
    assert cli.ok(f"show mine.json --json {theirs}").json["results"] == sent["results"]

    for added in (1, 0):
        report = cli.ok(f"import mine.json --json {theirs}").json
        assert (report["added"], report["duplicates"], report["runs"]) == (added, 1 - added, ["2"])
    assert cli(f"compare 2 1 --json {theirs}").json["cases"] == direct.json["cases"]
    assert cli.ok(f"show 2 --json {theirs}").json["results"] == sent["results"]
    cli.ok(f"baseline mine.json {theirs}")
    assert cli(f"compare baseline 1 {theirs}").code == 1


def test_a_baseline_file_marked_after_the_run_is_not_compared_with_itself(cli, server, graded):
    cli.ok("run Shop --agent bot")
    cli.ok("export --run 1 --out good.json")
    assert cli.ok("compare good.json latest").out.startswith("This is one run twice.")
    cli.connect(server, "--workspace ci")
    cli.ok("import cases.yaml --suite Shop --workspace ci")
    server.handler = lambda request: "bad"
    cli("run Shop --agent bot --workspace ci")
    cli.ok("baseline good.json --workspace ci")
    ended = cli("compare baseline latest --workspace ci")
    assert (ended.code, ended.out.startswith("8 cases broke")) == (1, True)


def test_a_drop_that_the_test_leaves_out_is_not_called_noise(cli, server, graded):
    cli.add_cases(*({"ask": f"more{n}", "key_points": ["good"]} for n in range(4)))
    cli.ok("run Shop --agent bot")
    calls = count()
    server.handler = lambda request: "bad" if next(calls) % 3 == 2 else "good"
    cli("run Shop --agent bot --repeat 3")
    out = cli("compare 1 2").out
    assert out.startswith("12 cases broke. 12 are flaky.")
    assert "The runs differ in repeats, so it is hard to say" in out
    assert "Attempts at each case: 1 → 3." in out


def test_a_run_file_never_poses_as_a_report(cli, server, graded):
    cli.ok("run Shop --agent bot")
    assert (cli("export --run 1 --out run.XLSX").code, Path("run.XLSX").exists()) == (2, False)


def test_an_imported_run_never_asks_its_agent(cli, server, graded):
    cli("run Shop --agent bot --max-calls 1")
    cli.ok("export --run 1 --out mine.json")
    cli.ok("import mine.json --workspace theirs")
    ended = cli("resume 1 --workspace theirs")
    assert (ended.code, len(server.requests)) == (2, 1)


def with_outcome(document, **fields):
    document["results"][0]["outcome"] |= fields
    return json.dumps(document)


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda d: json.dumps(d | {"started_at": "0001-01-01T00:00:00+10:00"}), "damaged"),
        (lambda d: json.dumps(d | {"ended_at": "9999-12-31T23:59:59Z"}), "damaged"),
        (lambda d: with_outcome(d, cost=float("nan")), "damaged"),
        (lambda d: with_outcome(d, calls=10**30), "damaged"),
        (lambda d: with_outcome(d, score=101), "damaged"),
        (lambda d: json.dumps(d)[:-40], "damaged"),
        (lambda d: json.dumps(d | {"format": 3, "results": 0}), "newer AgentTester"),
        (lambda d: json.dumps(d | {"results": d["results"] + d["results"][:1]}), "damaged"),
        (lambda d: json.dumps(d | {"spec": d["spec"] | {"repeat": 0}}), "damaged"),
        (lambda d: json.dumps(d)[:-1] + ', "x": ' + "[" * 100_000, "damaged"),
    ],
)
def test_a_bad_run_file_changes_nothing(cli, damage, words):
    Path("bad.json").write_text(damage(json.loads(FIXTURE.read_bytes())))
    ended = cli(f"import '{FIXTURE}' bad.json")
    assert (ended.code, words in ended.err) == (2, True)
    assert cli.ok("runs --json").json == []


def test_a_run_file_of_format_1_opens(cli):
    cli.ok(f"import '{FIXTURE}'")
    ended = cli("show 1 --json")
    assert ended.verdicts == ["passed", "passed", "failed", "failed"]
    assert ended.json["results"][2]["steps"][0]["reply"] == "Доставка 你好"


def test_a_report_on_part_of_a_suite_says_so(cli, graded):
    cli.add_cases({"ask": "urgent", "key_points": ["good"], "priority": "P0"})
    cli.ok("run Shop --agent bot --priority P0")
    cli.ok("report latest --out part.md")
    assert "8 cases were left out" in Path("part.md").read_text(encoding="utf-8")
