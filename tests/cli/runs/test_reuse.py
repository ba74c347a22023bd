"""Variables, data rows, shared steps and checks for all, from the suite file to the results."""

import json
from pathlib import Path

import pytest
import yaml

from tests.cli.driving import messages

FILE = (Path(__file__).parents[2] / "formats/format-1/reuse.yaml").read_text()
FARES = {"How much to Visby?": "1.50 EUR", "How much to Oslo?": "no charge"}


def bring(cli, text=FILE):
    Path("ferry.yaml").write_text(text)
    return cli.ok("import ferry.yaml")


def run(cli, flags=""):
    results = cli(f"run Ferry --agent bot --json {flags}").json["results"]
    return {result["case"]: result for result in results}


def verdicts(results):
    return [result["verdict"] for result in results.values()]


def edited(cli, before, after):
    return [case["edited"] for case in cli(f"compare {before} {after} --json").json["cases"]]


@pytest.fixture
def fares(cli, server):
    """What the agent answers, by message. It repeats any other message."""
    answers = dict(FARES)
    server.handler = lambda request: answers.get(request.message, request.message)
    cli.connect(server, "--concurrency 1")
    bring(cli)
    return answers


def test_each_row_is_a_result_that_keeps_its_id(cli, server, fares):
    first = run(cli)
    assert messages(server) == [
        *("I am anna", "How much to Visby?", "I am anna", "How much to Oslo?"),
        "Is deck 007 open {{today}}?",
    ]
    assert verdicts(first) == ["passed"] * 3
    ids = {name: result["case_id"] for name, result in first.items()}
    assert list(ids.values()) == ["fare~49b18d5987", "fare~9b4843752f", "deck"]  # For ever.
    fares["How much to Oslo?"] = "Unfortunately, no"
    assert verdicts(run(cli, "--var traveller=bo --var port=Riga --var deck=9")) == [
        "passed",
        "failed",
        "passed",
    ]
    compared = {case["case_id"]: case for case in cli("compare 1 2 --json").json["cases"]}
    assert [compared[id_]["change"] for id_ in ids.values()] == ["same", "regressed", "same"]
    assert [compared[id_]["substance"] for id_ in ids.values()] == ["same", "different", "same"]
    assert not any(edited(cli, 1, 2))

    server.requests.clear()
    cli("confirm 1 2 --times 1")
    cli("findings retest")
    assert messages(server) == ["I am bo", "How much to Oslo?"] * 2
    assert list(run(cli, "--failed")) == ["How much to Oslo?"]

    document = yaml.load(FILE, yaml.BaseLoader)
    document["cases"][0]["data"].reverse()
    document["cases"][0]["data"][1]["fare"] = "2.50"
    bring(cli, yaml.safe_dump(document))
    assert {name: result["case_id"] for name, result in run(cli).items()} == ids
    assert sorted(edited(cli, 1, "latest")) == [False, False, True]
    regraded = cli("regrade 2 --json")
    assert (regraded.verdicts, "something else" in regraded.err) == (
        ["failed", "failed", "passed"],
        False,
    )
    bring(cli, FILE.replace("unfortunately", "sadly"))
    run(cli)
    assert all(edited(cli, 1, "latest"))


@pytest.mark.parametrize(("mark", "other"), [("good", "failed"), ("bad", "passed")])
def test_a_mark_holds_only_for_the_values_that_it_was_given_on(cli, server, mark, other):
    def verdict(days):
        return verdicts(run(cli, f"--var days={days}"))[0]

    server.handler = lambda request: "It takes 14 or 15 days."
    cli.connect(server)
    bring(cli, "suite: Ferry\ncases: [{id: a, ask: When, key_points: ['{{days}} days']}]")
    marked, then = (30, 31) if mark == "good" else (15, "'14 or 15'")
    verdict(marked)
    cli.ok(f"review 1 a {mark}")
    assert (verdict(marked) != other, verdict(then)) == (True, other)


def test_a_value_is_filled_in_once_and_stays_a_literal(cli, server):
    steps = [
        {"say": "id 42", "capture": {"order": {"regex": r"\d+"}}},
        {
            "say": "{{x}} {{order}}",
            "checks": [{"regex": "^{{y}} 42$"}, {"key_point": '"{{y}}"'}],
        },
    ]
    rows = [{"x": "a(b", "y": "a(b"}, {"x": "ab", "y": "a."}, {"x": "{{order}}", "y": "{{order}}"}]
    rows += [{"x": "b", "y": "a|b"}, {"x": "{{y}}", "y": "c", "order": "7"}]
    cli.connect(server, "--concurrency 1")
    bring(cli, json.dumps({"suite": "Ferry", "cases": [{"data": rows, "steps": steps}]}))
    assert verdicts(run(cli)) == ["passed", "failed", "passed", "failed", "failed"]
    assert messages(server)[1::2] == [f"{row['x']} 42" for row in rows]


def test_a_check_that_an_empty_value_leaves_empty_does_not_pass(cli, server, fares):
    bring(cli, FILE.replace("fare: no", "fare: ''"))
    assert verdicts(run(cli)) == ["passed", "undecided", "passed"]


@pytest.mark.parametrize("suffix", ["yaml", "zip", "csv", "xlsx"])
def test_an_export_keeps_or_names_everything(cli, suffix):
    def state(workspace=""):
        cli.ok(f"export Ferry --out state.yaml {workspace}")
        return Path("state.yaml").read_text()

    bring(cli)
    before, ended = state(), cli.ok(f"export Ferry --out out.{suffix}")
    if suffix in ("csv", "xlsx"):
        assert "3 variables, 1 check for all, 1 set of shared steps" in ended.out + ended.err
        refused = cli(f"import out.{suffix} --workspace other")
        assert (refused.code, "no shared steps called “Sign in”" in refused.err) == (2, True)
        cli.ok(f"import out.{suffix}")
        assert state() == before
    else:
        cli.ok(f"import out.{suffix} --workspace other")
        assert state("--workspace other") == before
        Path("new.txt").write_text("Hello?")
        cli.ok("import new.txt --replace --confirm other --workspace other")
        cli.ok("restore latest --workspace other")
        assert state("--workspace other") == before
    assert cli.ok("cases Ferry --json").json[0]["data"][0] == {"port": "Visby", "fare": "1.50"}
