"""Variables of an agent and a run, secret ones, and names that are not defined."""

import json
import logging
from pathlib import Path
from unittest.mock import ANY

import keyring
import pytest
from keyring.backends import fail

from tests.cli.driving import messages
from tests.cli.secrets.test_planted_secrets import contents
from tests.support.fake_agent import Response
from tests.support.scripting import judgement

SECRETS = {
    "password": "Zq7x *suite*&Pw|",
    "token": "Zq7xAgent+/=",
    "pin": "Zq7x",
    "card": "Zq7xRun",
}


def imported(cli, text):
    Path("shop.yaml").write_text(f"format: 1\nsuite: Shop\n{text}")
    ended = cli("import shop.yaml")
    Path("shop.yaml").unlink()
    return ended


def test_a_secret_reaches_the_agent_and_the_checks_and_nothing_else(
    cli, server, model_server, tmp_path, monkeypatch, caplog
):
    def repeat(request):
        if request.message.startswith("crash"):
            return Response(500, {"error": request.message})
        return f"You said {request.message} ({request.message.upper()})"

    def model(request):
        if "buyer_turn" not in request.body.decode():
            return judgement()
        return json.dumps({"action": "say", "message": "It is {{password}}"})

    caplog.set_level(logging.DEBUG)
    server.handler, model_server.handler = repeat, model
    monkeypatch.setenv("CARD", SECRETS["card"])
    outputs = [
        cli.connect(server, f"--var token={SECRETS['token']} --concurrency 1"),
        cli.ok(f"model add judge --kind openai --url {model_server.url}/v1 --model m"),
        imported(
            cli,
            f"variables: {{password: '{SECRETS['password']}'}}\n"
            """
shared_steps:
  Log in:
    - say: login {{password}} {{token}} pin{{pin}} {{card}}
      checks: [{contains: "{{password}}"}, {regex: "said login {{password}}"}]
      capture: {echoed: {regex: "pin(....)"}}
cases:
  - {id: echo, steps: [{use: Log in}, {say: "again {{echoed}}", checks: [{judge: "Has {{pin}}"}]}]}
  - {id: quiet, steps: [{say: hi, checks: [{not_contains: "{{token}}"}, {judge: "No {{card}}"}]}]}
  - {id: wrong, steps: [{say: "my {{card}}", checks: [{not_contains: "{{card}}"}]}]}
  - {id: bold, ask: hello, expected: "It is {{password}}, they say."}
  - {id: crash, ask: "crash {{password}}"}
  - {id: played, steps: [{simulate: "Log in with {{password}}", turns: 1}]}
""",
        ),
        run := cli(
            f"run Shop --agent bot --json --var pin={SECRETS['pin']} --var card={{{{env:CARD}}}}"
        ),
        again := cli("regrade 1 --json"),
    ]
    assert [ended.err for ended in outputs if ended.code == 2] == []
    assert (
        run.verdicts == again.verdicts == ["passed", "passed", "failed", ANY, "error", "answered"]
    )
    assert messages(server) == [
        "login {password} {token} pin{pin} {card}".format(**SECRETS),
        f"again {SECRETS['pin']}",
        "hi",
        f"my {SECRETS['card']}",
        "hello",
        f"crash {SECRETS['password']}",
        f"It is {SECRETS['password']}",
    ]
    lines = (
        "show 1",
        "agent list --json",
        "agent export bot --out agent.json",
        "export --out all.zip",
        "export --run 1 --out one.run.json",
        "report 1 --out report.html",
        "findings list --json",
        "explain 1",
    )
    outputs += map(cli, lines)
    finding = cli("findings list --json").json["findings"][0]
    outputs.append(cli.ok(f"findings bug-report {finding['id']}"))
    assert [ended.err for ended in outputs if ended.code == 2] == []
    to_the_model = [request.body for request in model_server.requests]
    found = b"".join([*contents(tmp_path), *to_the_model, f"{outputs}{caplog.text}".encode()])
    assert b"You said login [hidden] [hidden] pin[hidden] [hidden]" in found
    assert [trace for trace in (b"zq7x", b"&pw") if trace in found.lower()] == []


def test_the_run_goes_before_the_agent_and_the_agent_before_the_suite(cli, server):
    imported(cli, "variables: {a: suite, b: suite, c: suite}\ncases: [{ask: '{{a}} {{b}} {{c}}'}]")
    cli.connect(server, "--var a=agent --var b=agent --var c=x=y")
    cli.ok("agent add bot --replace --remove-var a")
    cli.ok("agent export bot --out bot.json")
    cli.ok("agent add copy --from bot.json")
    run = cli("run Shop --agent copy --var b=run --json")
    assert messages(server) == ["suite run x=y"]
    assert run.json["variables"] == {"a": "suite", "b": "run", "c": "x=y"}
    assert [cli(f"run Shop --agent bot --var {bad}").code for bad in ("b", "1b=x")] == [2, 2]


def test_a_missing_secret_refuses_the_run_and_a_resumed_run_keeps_its_own(
    cli, server, monkeypatch, system_keyring
):
    cases = "cases: [{ask: '1 {{user}} {{code}}'}, {ask: '2 {{user}} {{code}}'}]"
    imported(cli, f"variables: {{code: {{secret: true}}, unused: {{secret: true}}}}\n{cases}")
    cli.connect(server, "--var user=anna --concurrency 1")
    refused = cli("run Shop --agent bot")
    assert (refused.code, server.requests) == (2, [])
    assert "AGENTTESTER_VAR_CODE" in refused.err

    paused = cli("run Shop --agent bot --var code=first --max-calls 1 --json")
    assert paused.json["variables"]["code"] == "[hidden]"
    cli.ok("agent add bot --replace --var user=ben")
    monkeypatch.setenv("AGENTTESTER_VAR_CODE", "second")
    cli("resume 1")
    cli("run Shop --agent bot --max-calls 1")
    assert messages(server) == ["1 anna first", "2 anna first", "1 ben second"]
    assert list(system_keyring.entries.values()) == ["first"]


@pytest.mark.parametrize("value", ["'{{env:OTHER}}'", "{env: OTHER}", "{secret: true, entry: e}"])
def test_a_suite_file_cannot_choose_where_a_secret_is_read(cli, value):
    assert (
        imported(cli, f"variables: {{code: {value}}}\ncases: [{{ask: '{{{{code}}}}'}}]").code == 2
    )


def test_an_agent_file_cannot_choose_where_a_secret_is_read(cli, server, monkeypatch):
    monkeypatch.setenv("OTHER", "private")
    cli.connect(server, "--var password=private")
    cli.add_cases({"ask": "{{code}}"})
    cli.ok("agent export bot --out bot.json")
    document = json.loads(Path("bot.json").read_text())
    document["agent"]["variables"] = [{"name": "code", "secret": True, "env": "OTHER"}]
    Path("bot.json").write_text(json.dumps(document))
    assert "AGENTTESTER_VAR_CODE" in cli.ok("agent add theirs --from bot.json").err
    assert (cli("run Shop --agent theirs").code, server.requests) == (2, [])


def test_an_undefined_name_is_pointed_out_once_and_sent_as_it_is(cli, server):
    imported(
        cli,
        """variables: {user: anna}
checks: [{not_contains: "{{rival}}"}]
shared_steps:
  Log in: [{say: "I am {{usr}}", capture: {who: {regex: "I (am)"}}}]
cases:
  - {data: [{item: mug}, {item: cap}], steps: [{use: Log in}, {say: "{{item}} {{who}}"}]}
  - {steps: [{use: Log in}]}
""",
    )
    cli.connect(server)
    run = cli.ok("run Shop --agent bot --json")
    assert [line for line in run.err.splitlines() if "{{" in line] == [
        "{{usr}} is used in 2 cases, but is not defined there. Did you mean {{user}}?",
        "{{rival}} is used in 2 cases, but is not defined there.",
    ]
    assert set(messages(server)) == {"I am {{usr}}", "mug am", "cap am"}


def test_an_import_says_that_it_cannot_keep_a_password_without_a_keyring(cli):
    suite = "variables: {password: %s}\ncases: [{ask: 'login {{password}}'}]"
    assert "keyring" not in imported(cli, suite % "hunter-22").err
    keyring.set_keyring(fail.Keyring())
    assert "AGENTTESTER_VAR_PASSWORD" in imported(cli, suite % "hunter-23").err


def test_a_break_is_confirmed_and_fixed_only_with_its_own_values(cli, server, monkeypatch):
    broken = set()
    server.handler = lambda r: "No" if r.message.split()[0] in broken else "Welcome"
    monkeypatch.setenv("CARD", "card-4711")
    cli.connect(server, "--var user=anna --var token=agent-token")
    ask = "{{user}} {{token}} {{pin}} {{card}}"
    cli.add_cases({"steps": [{"say": ask, "checks": [{"contains": "Welcome"}]}]})
    run = "run Shop --agent bot --var pin=pin-0815 --var card={{env:CARD}}"

    def state():
        (finding,) = cli.ok("findings list --json").json["findings"]
        return finding["state"], finding["cases"][0]["state"]

    cli.ok(f"{run} --var user=ben")
    broken.add("ben")
    cli(f"{run} --var user=ben")
    assert cli("confirm 1 2 --json").json["cases"][0]["confirmed"]
    assert messages(server) == ["ben agent-token pin-0815 card-4711"] * 5
    cli.ok(run)
    assert state() == ("open", "other_values")
    broken.clear()
    cli.ok("findings retest")
    assert messages(server)[-1] == messages(server)[0]
    cli.ok(run)
    assert state() == ("fixed", "passed")
