"""The `browser` kind through the command line, with the installed browser."""

import asyncio
import json
import os
import shlex
import signal
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from agenttester.clients.agents.browser.finding import find_chat
from agenttester.clients.browser.browser import Browser
from tests.cli.driving import CommandLine
from tests.support.fake_agent import Response
from tests.support.networks import basic
from tests.support.running import wait_until
from tests.support.small_widget import CHAT, CONTACT_FORM, WidgetSite, browser_processes, page

pytestmark = pytest.mark.browser
RUN = "run Shop --agent bot --json"
with_signals = pytest.mark.skipif(sys.platform == "win32", reason="It needs signals and ps.")


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with CommandLine(capsys) as command_line:
        yield command_line


@pytest.fixture(autouse=True)
def scratch(monkeypatch):
    """The temporary folder, in which no test may leave a browser or a file."""
    with tempfile.TemporaryDirectory() as name:  # Short, since it holds a socket.
        monkeypatch.setenv("TMPDIR", name)
        monkeypatch.setattr(tempfile, "tempdir", name)
        yield (folder := Path(name))
        wait_until(lambda: not any(folder.iterdir()))
        if sys.platform != "win32":
            wait_until(lambda: not browser_processes(folder))


@pytest.fixture
def site(cli):
    with WidgetSite() as served:
        cli.ok(f"agent add bot --kind browser --url {served.url}")
        yield served


def test_cases_are_apart_and_steps_press_buttons(cli, site):
    assert not site.requests
    steps = [{"say": "sizes"}, {"press": "Large"}]
    cli.add_cases({"steps": steps}, {"ask": "你好"})
    results = cli.ok(RUN).json["results"]
    turns = [turn for result in results for turn in result["steps"]]
    assert site.messages == ["sizes", "#Large", "你好"]
    assert turns[-1]["reply"] == "So far you said 你好"
    assert all(turn["seconds"] < 2 for turn in turns)  # The wait for quiet alone is longer.
    assert all("AgentTester/" in request.headers["User-Agent"] for request in site.requests)


def test_a_case_may_begin_with_a_button_of_the_greeting(cli, site):
    site.html = site.html.replace("</p>", """</p><button onclick="say('#Gifts')">Gifts</button>""")
    cli.add_cases({"steps": [{"press": "Gifts"}]}, {"steps": [{"press": "Lamps"}]})
    assert cli(RUN).verdicts == ["answered", "failed"]
    assert site.messages == ["#Gifts"]


def test_the_check_finds_memory_and_isolation(cli, site):
    assert cli.ok("agent check bot").out.count("✓") == 6


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        (page(CONTACT_FORM), "chat"),
        (page("<p>No robots</p>", 403), "block"),
        (page("", 401, **{"WWW-Authenticate": "Basic"}), "HTTP 401"),
        (Response(headers={"Content-Disposition": "attachment"}, body="x"), "web page"),
    ],
    ids=["form", "block", "password", "download"],
)
def test_a_page_without_a_chat_gets_nothing_and_pauses_the_run(cli, site, answer, told):
    site.handler = lambda request: answer
    cli.ok("agent add bot --replace --timeout 20")
    cli.add_cases({"ask": "one"}, {"ask": "two"})
    ended = cli(RUN)
    assert ended.verdicts == ["error", "not_run"]
    assert told in ended.json["results"][0]["reason"]
    assert (site.messages, site.visits) == ([], 1)


def test_a_page_that_no_longer_has_the_confirmed_chat_gets_nothing(cli, site):
    async def described():
        async with Browser() as browser:
            await (tab := await browser.new_tab()).go(site.url)
            return (await find_chat(tab)).description

    setting = shlex.quote(f"chat={json.dumps(asyncio.run(described()))}")
    cli.ok(f"agent add bot --replace --timeout 20 --set {setting}")
    cli.add_cases({"ask": "one"})
    assert cli(RUN).verdicts == ["answered"]
    site.html = CONTACT_FORM
    assert "confirmed" in cli(RUN).json["results"][0]["reason"]
    assert site.messages == ["one"]


def test_dialogs_pop_ups_and_prompts_neither_hang_nor_act(cli, site):
    site.html = f"""{CHAT}<script>
        alert("Hello");
        onbeforeunload = (event) => event.preventDefault();
        go.onclick = async () => {{
            open("/pop-up");
            open("/pop-up", "_blank", "noopener");
            location = "mailto:shop@example.com";
            const placed = await new Promise((done) =>
                navigator.geolocation.getCurrentPosition(() => done(true), () => done(false)));
            print();
            say(`${{field.value}} ${{confirm("Buy?")}} ${{prompt("Name?")}} ${{placed}}`);
            field.value = "";
        }};</script>"""
    cli.add_cases({"ask": "hi"})
    cli.ok(RUN)
    assert site.messages == ["hi false null false"]
    assert not any(request.path == "/pop-up" for request in site.requests)


def test_the_proxy_and_the_page_each_get_their_own_password(cli, site, monkeypatch):
    def as_proxy_and_site(request):
        if request.headers["Proxy-Authorization"] != basic("anna:right-1"):
            return page("", 407, **{"Proxy-Authenticate": "Basic"})
        if request.headers["Authorization"] != basic("bo:right-2"):
            return page("", 401, **{"WWW-Authenticate": "Basic"})
        return site.serve(replace(request, path=urlsplit(request.path).path))

    site.handler, proxy = as_proxy_and_site, urlsplit(site.url).netloc
    monkeypatch.setenv("PAGE_PASSWORD", "right-2")
    cli.add_cases({"ask": "hi"})
    flags = "--sign-in basic --user bo --key-env PAGE_PASSWORD"
    cli.ok(f"agent add bot --replace {flags} --proxy anna:right-1@{proxy}")
    assert cli(RUN).verdicts == ["answered"]
    cli.ok(f"agent add bot --replace --proxy anna:wrong-1@{proxy}")
    assert "proxy" in cli(RUN).json["results"][0]["reason"]
    assert site.messages == ["hi"]


def test_a_time_out_ends_one_case(cli, site):
    cli.ok("agent add bot --replace --timeout 10")
    cli.add_cases({"ask": "wait"}, {"ask": "next"})
    assert cli(RUN).verdicts == ["error", "answered"]
    assert site.messages == ["wait", "next"]


@with_signals
def test_a_killed_browser_ends_one_case(cli, site, scratch):
    cli.add_cases({"ask": "wait"}, {"ask": "next"})
    child = cli.spawn(RUN)
    child.wait_until(lambda: site.messages)
    os.killpg(os.getpgid(browser_processes(scratch)[0]), signal.SIGKILL)
    assert child.ended().verdicts == ["error", "answered"]
    assert site.messages == ["wait", "next"]


@with_signals
def test_stop_while_the_page_loads_leaves_the_case_unasked(cli, site):
    site.handler = lambda request: site.closing.wait() and page("")
    cli.add_cases({"ask": "one"})
    child = cli.spawn(RUN)
    child.wait_until(lambda: site.visits)
    child.send_signal(signal.SIGINT)
    assert child.ended().verdicts == ["not_run"]


@with_signals
def test_the_browser_does_not_outlive_a_killed_run(cli, site, scratch):
    cli.add_cases({"ask": "wait"})
    child = cli.spawn(RUN)
    child.wait_until(lambda: site.messages)
    assert browser_processes(scratch)
    child.kill()
    wait_until(lambda: not browser_processes(scratch) and not any(scratch.iterdir()))
