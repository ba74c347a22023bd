"""A mistyped workspace is noticed, and is not made."""

from pathlib import Path

import pytest

from agenttester.cli.commands import build_program

NEEDING_ONE = {
    "agent check": "bot",
    "agent copy": "bot other",
    "agent export": "bot --out bot.json",
    "agent facts": "bot",
    "agent list": "",
    "audit": "--agent bot",
    "audits": "",
    "backups": "",
    "baseline": "1",
    "cases": "Shop",
    "ci": "Shop --out job",
    "compare": "1 2",
    "confirm": "1 2",
    "conversations case": "a 1 --suite Shop",
    "conversations delete": "a",
    "conversations fetch": "bot --user a",
    "conversations list": "",
    "conversations questions": "",
    "conversations show": "a",
    "edit": "Shop --add-tag a",
    "explain": "1",
    "export": "--out all.yaml",
    "findings add": "1 a",
    "findings answer": "f a text",
    "findings bug-report": "f",
    "findings edit": "f --title t",
    "findings export": "--out fixes.md",
    "findings hide": "f",
    "findings list": "",
    "findings merge": "f g",
    "findings move": "f 1",
    "findings retest": "",
    "findings split": "f a",
    "fixes": "",
    "key-points": "Shop",
    "link": "Shop shop.yaml",
    "model check": "judge",
    "model list": "",
    "regrade": "1",
    "report": "1 --out report.html",
    "restore": "latest",
    "resume": "1",
    "review": "1 a good",
    "reword": "Shop a",
    "run": "Shop --agent bot",
    "runs": "--json",
    "settle": "1",
    "show": "latest",
    "suggest": "bot",
    "suites": "",
}
MAKING_ONE = {"import", "agent add", "model add", "conversations import"}
NEEDING_NONE = ("grade", "meaning", "selftest", "schema", "demo")


def names_of(group):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from (f"{name} {below}" for below in names_of(command))
        else:
            yield name


def test_every_command_is_accounted_for():
    names = names_of(build_program(print))
    assert {n for n in names if not n.startswith(NEEDING_NONE)} == {*NEEDING_ONE, *MAKING_ONE}


@pytest.mark.parametrize("command", NEEDING_ONE)
def test_a_command_that_needs_stored_data_is_refused(cli, command):
    ended = cli(f"--workspace Typo {command} {NEEDING_ONE[command]}")
    assert (ended.code, ended.out) == (2, "")
    assert "There is no workspace at Typo" in ended.err
    assert not list(Path().iterdir())


def test_a_folder_without_a_workspace_stays_empty(cli):
    Path("Empty").mkdir()
    assert cli("runs --workspace Empty").code == 2
    assert not list(Path("Empty").iterdir())


def test_run_files_previews_and_grading_need_none(cli, shop):
    cli("run Shop --agent bot")
    cli.ok("export --run 1 --out first.json")
    cli("run Shop --agent bot")
    cli.ok("export --run 2 --out second.json")
    Path("rows.jsonl").write_text('{"answer": "in 14 days", "key_point": "14 days"}')
    assert cli("--workspace Typo show first.json --json").verdicts == cli("show 1 --json").verdicts
    for line in (
        "compare first.json second.json",
        "report second.json --against first.json --out junit.xml",
        "import cases.yaml --preview",
        "grade rows.jsonl",
        "meaning status",
    ):
        assert cli(f"--workspace Typo {line}").code != 2, line
    assert cli("--workspace Typo compare first.json latest").code == 2
    assert not Path("Typo").exists()

    cli.ok("--workspace New baseline first.json")
    assert len(cli.ok("--workspace New runs --json").json) == 1


def test_an_emptied_workspace_is_not_made_anew(cli, shop):
    cli("run Shop --agent bot")
    (path,) = Path().rglob("workspace.db")
    path.write_bytes(b"")
    refused = cli("suites")
    assert (refused.code, "backup" in refused.err, path.stat().st_size) == (2, True, 0)
