"""`ci`, and the job that it writes."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from tests.support.fake_agent import FakeAgent

KEY = "sk-proj-Zq81mXv02LpRt7YwB3nKd5Hs"
ODD_NAME = "-Bot $(touch ran) ${{ github.token }} '`"
# Hands each command of the script to this process, since starting Python for each takes seconds.
RELAY = """#!/bin/sh
printf '%s\\0' "$AGENTTESTER_WORKSPACE" "$@"; echo; read -r code; exit "$code"
"""
needs_sh = pytest.mark.skipif(os.name == "nt", reason="The job runs on Linux.")


@pytest.fixture
def repository(tmp_path):
    (folder := tmp_path / "repository").mkdir()
    return folder


def run_job(cli, monkeypatch, repository, **secrets):
    (relay := repository.parent / "agenttester").write_text(RELAY)
    relay.chmod(0o755)
    with monkeypatch.context() as job:
        job.chdir(repository)
        for name, value in (secrets | {"PATH": f"{relay.parent}:{os.environ['PATH']}"}).items():
            job.setenv(name, value)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(["sh", "agenttester/shop/test.sh"], text=True, **pipes) as script:
            for line in script.stdout:
                workspace, *words, __ = line.split("\0")
                job.setenv("AGENTTESTER_WORKSPACE", workspace)
                print(cli(shlex.join(words)).code, file=script.stdin, flush=True)
    return script.returncode


@needs_sh
def test_the_job_fails_on_a_regression_but_not_on_an_old_failure(cli, monkeypatch, repository):
    answers = {"Returns?": "Within 30 days.", "Price?": "No idea.", "login hunter-22": "Welcome"}
    with FakeAgent(lambda request: answers[request.message]) as bot:
        monkeypatch.setenv("MY_KEY", KEY)
        monkeypatch.setenv("MY_PASSWORD", "hunter-22")
        name = shlex.quote(ODD_NAME)
        cli.ok(f"agent add --kind openai --url {bot.url}/v1 --model m --key-env MY_KEY -- {name}")
        Path("facts.txt").write_text("Returns are possible within 30 days.")
        cli.ok(f"agent facts -- {name} facts.txt")
        cli.add_cases(
            {"ask": "Returns?", "key_points": ["30 days"]},
            {"ask": "Price?", "key_points": ['"7 EUR"']},
            {"ask": "{{verb}} {{password}}", "key_points": ["Welcome"]},
        )
        variables = "--var verb=login --var password={{env:MY_PASSWORD}}"
        assert cli(f"run Shop --agent={name} {variables}").code == 1
        cli.ok("link Shop repository/shop.yaml")
        told = cli.ok("ci Shop --out repository").out
        monkeypatch.delenv("MY_KEY")
        monkeypatch.delenv("MY_PASSWORD")

        workflow = (repository / ".github/workflows/agenttester-shop.yml").read_text()
        key_name = "AGENTTESTER_BOT_TOUCH_RAN_GITHUB_TOKEN_KEY"
        secrets = {key_name: KEY, "AGENTTESTER_VAR_PASSWORD": "hunter-22"}
        given = yaml.safe_load(workflow)["jobs"]["test"]["steps"][-2]["env"]
        assert all(each in told and each in given for each in secrets)
        assert "shop.yaml" in told
        assert "github.token" not in workflow

        assert run_job(cli, monkeypatch, repository, **secrets) == 0
        assert bot.requests[-1].headers["Authorization"] == f"Bearer {KEY}"
        answers["Returns?"] = "Within 14 days."
        assert run_job(cli, monkeypatch, repository, **secrets) == 1
        assert run_job(cli, monkeypatch, repository) != 0
        assert len(bot.requests) == 9
    assert "14 days" in (repository / "agenttester-results/junit.xml").read_text()
    assert not (repository / "ran").exists()
    for path in filter(Path.is_file, repository.rglob("*")):
        assert not any(secret in path.read_text("utf-8") for secret in secrets.values()), path


@needs_sh
def test_the_job_grades_with_the_baselines_model(cli, shop, model_server, monkeypatch, repository):
    monkeypatch.setenv("JUDGE", KEY)
    cli.ok(f"model add judge --kind openai --url {model_server.url}/v1 --model j --key-env JUDGE")
    cli("run Shop --agent bot --grader judge")
    cli.ok("ci Shop --out repository")
    asked = len(model_server.requests)
    run_job(cli, monkeypatch, repository, AGENTTESTER_MODEL_JUDGE_KEY="other-key")
    assert len(model_server.requests) == 2 * asked > 0
    assert model_server.requests[-1].headers["Authorization"] == "Bearer other-key"


def test_nothing_is_overwritten_unasked(cli, shop, repository):
    assert "Run the whole suite first" in cli("ci Shop --out repository").err
    cli("run Shop --agent bot")
    cli("run Shop --agent bot --priority P0")
    assert "not a run of this whole suite" in cli("ci Shop --out repository --against 2").err
    for source in ("agenttester", "git+https://me:token@example.com/a.git"):
        assert cli(f"ci Shop --out repository --source {source}").code == 2
    assert not list(repository.iterdir())

    (pipeline := repository / ".gitlab-ci.yml").write_text(ours := "stages: [build, check]\n")
    command = "ci Shop --out repository --for gitlab --source ./vendor/agenttester"
    assert "- local: agenttester/shop/gitlab-ci.yml" in cli.ok(command).out
    (job,) = yaml.safe_load((repository / "agenttester/shop/gitlab-ci.yml").read_text()).values()
    assert job["stage"] == "check"
    (script := repository / "agenttester/shop/test.sh").write_text("mine")
    assert "agenttester/shop/test.sh" in cli(command).err
    assert script.read_text() == "mine"
    cli.ok(f"{command} --overwrite")
    assert (script.read_text() != "mine", pipeline.read_text()) == (True, ours)


@needs_sh
def test_the_job_never_installs_a_bare_name(cli, shop, repository):
    cli("run Shop --agent bot")
    assert "AGENTTESTER_SOURCE" in cli.ok("ci Shop --out repository").out
    command = [shutil.which("sh"), repository / "agenttester/shop/install.sh"]
    variables = {"AGENTTESTER_SOURCE": "agenttester", "PATH": str(repository)}  # It has no pip.
    assert subprocess.run(command, env=variables, check=False).returncode == 2
