"""`link`, and `run` with a file."""

from pathlib import Path

import pytest

from tests.cli.driving import messages

FILE = Path("shop.yaml")
TEXT = """\
suite: Shop
variables: {item: mug}
helpers:
  - {name: Greeting, kind: generator, template: Hello}
cases:
  - id: greet
    steps: [{generate: Greeting}]
  - ask: What does a {{item}} cost?
  - id: hours
    ask: Open today?
"""


@pytest.fixture(autouse=True)
def _bot_and_file(cli, server):
    cli.connect(server)
    FILE.write_text(TEXT)


def edit_file(*pairs):
    for old, new in pairs:
        FILE.write_text(FILE.read_text().replace(old, new))


@pytest.mark.parametrize("first", ["import shop.yaml", "run shop.yaml --agent bot"])
def test_run_brings_the_suite_into_line_with_the_file(cli, server, first):
    cli(first)
    ids = [case["id"] for case in cli("cases Shop --json").json]
    server.requests.clear()
    edit_file(("Hello", "Hi"), ("mug", "cap"), ("What does", "What would"))
    edit_file(("  - id: hours\n    ask: Open today?\n", ""))
    text = FILE.read_text()
    ended = cli("run shop.yaml --agent bot --json")
    assert sorted(messages(server)) == ["Hi", "What would a cap cost?"], ended.err
    assert [result["case_id"] for result in ended.json["results"]] == ids[:2]
    assert FILE.read_text() == text


def test_run_refuses_to_discard_edits_and_prefers_a_suite_to_a_file(cli, server):
    cli.ok("import shop.yaml")
    cli.add_cases({"ask": "Mine"})
    edit_file(("Open today", "Open now"))
    before, ended = cli("cases Shop --json").out, cli("run shop.yaml --agent bot")
    assert (ended.code, messages(server), "“Mine”" in ended.err) == (2, [], True)
    assert cli("cases Shop --json").out == before
    cli.ok("import cases.yaml --suite shop.yaml")
    cli("run shop.yaml --agent bot")
    assert messages(server) == ["Mine"]


def test_commands_read_a_linked_file_first_and_write_it_afterwards(cli):
    cli.ok("link Shop shop.yaml")
    edit_file(("Open today", "Open now"))
    assert "Open now" in cli("cases Shop").out
    cli.add_cases({"ask": "Mine"})
    assert "Mine" in FILE.read_text()
    cli.ok("link Shop --remove")
    FILE.unlink()
    assert (cli("link --json").json, cli("suites").err) == ([], "")
    cli.ok("link Shop shop.yaml")
    assert "Open now" in FILE.read_text()


def test_a_broken_file_or_a_conflict_stops_runs_until_it_is_put_right(cli, server):
    cli.ok("link Shop shop.yaml")
    FILE.write_text("<<<<<<< HEAD\n" + TEXT)
    assert "conflict markers" in cli.add_cases({"id": "hours", "ask": "Open at night?"}).err
    assert cli("run Shop --agent bot").code == 2
    FILE.write_text(TEXT.replace("Open today", "Open now"))
    assert [cli(f"run {each} --agent bot").code for each in ("Shop", FILE)] == [2, 2]
    assert not messages(server)
    assert "Workspace: Open at night?\n    File: Open now?" in cli.ok("link Shop").out
    assert cli("link Shop --json").json["conflicts"][0]["id"] == "hours"
    assert cli("link Shop --keep both --only other").code == 2
    assert cli.ok("link Shop --keep both --only hours --json").json["state"] == "saved"
    cli("run shop.yaml --agent bot")
    assert {"Open at night?", "Open now?"} < set(messages(server))
