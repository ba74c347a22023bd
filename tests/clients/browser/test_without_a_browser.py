"""What holds of the `browser` kind before any browser runs."""

import asyncio
import os
import sys
import tempfile

import httpx
import pytest
from filelock import FileLock

from agenttester.app.agents.agents import save_agent
from agenttester.clients.browser.access import access_to
from agenttester.clients.browser.installed import BROWSER_VARIABLE, usual_places
from agenttester.clients.browser.process import PROFILE_PREFIX, delete_abandoned_profiles
from agenttester.clients.registry import validate_agent, with_kind_defaults
from agenttester.domain.agents.agent import Agent, Network, SignIn, SignInMethod
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.result import Verdict
from agenttester.domain.runs.run import RunStatus
from agenttester.engine.calls.gate import Gate, NotSentError
from tests.support.running import questions


def widget(settings=None, **fields):
    settings = {"url": "http://127.0.0.1/", **(settings or {})}
    return Agent(name="Shop", kind="browser", settings=settings, **fields)


@pytest.mark.parametrize(
    "settings",
    [
        {"url": "file:///page.html"},
        {"url": "javascript:1"},
        {"chat": "[]"},
        {"extra_fields": '{"test": true}'},
        {"executable": "chrome"},
    ],
)
def test_settings_that_are_refused(settings):
    with pytest.raises(RefusedError):
        validate_agent(widget(settings))


def test_a_new_agent_is_live_and_holds_one_conversation():
    agent = with_kind_defaults(Agent(name="Shop", kind=""), "browser")
    assert (agent.live, agent.concurrency) == (True, 1)


@pytest.mark.parametrize(
    ("program", "told"),
    [("missing", "No browser was found"), (sys.executable, "The browser did not start")],
)
def test_without_a_browser_the_run_pauses_unpaid(
    driver, workspace, tmp_path, monkeypatch, program, told
):
    monkeypatch.setenv(BROWSER_VARIABLE, str(tmp_path / program))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    run = driver.run(questions(workspace, 3), save_agent(workspace, widget(concurrency=1)))
    first = driver.results(run)[0].outcome
    assert (run.status, run.counts[Verdict.NOT_RUN], first.calls) == (RunStatus.PAUSED, 2, 0)
    assert told in first.reason
    assert not list(tmp_path.glob(f"{PROFILE_PREFIX}*"))


def test_chrome_comes_before_edge_wherever_it_is_installed(monkeypatch):
    monkeypatch.setenv("PROGRAMFILES(X86)", "programs")
    monkeypatch.setenv("LOCALAPPDATA", "own")
    places = [place.replace("\\", "/") for place in usual_places("win32")]
    chrome = places.index("own/Google/Chrome/Application/chrome.exe")
    assert chrome < places.index("programs/Microsoft/Edge/Application/msedge.exe")


def test_only_an_old_profile_that_nobody_holds_is_deleted(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    left, used, new = profiles = [tmp_path / f"{PROFILE_PREFIX}{name}" for name in "abc"]
    for profile in profiles:
        profile.mkdir()
    with FileLock(used / "agenttester.lock"):
        for profile in (left, used):
            os.utime(profile, (0, 0))
        delete_abandoned_profiles()
    assert [profile for profile in profiles if profile.exists()] == [used, new]


def test_a_password_goes_once_and_only_to_its_own_server():
    sign_in = SignIn(method=SignInMethod.BASIC, user="bo")
    agent = widget(sign_in=sign_in, network=Network(proxy="anna:one@proxy.test:8080"))
    access = access_to(httpx.URL("https://shop.test/help"), agent, {"secret:key": "two"})

    def password(source, origin):
        event = {"requestId": "1", "authChallenge": {"source": source, "origin": origin}}
        return access.answer_to(event)["authChallengeResponse"].get("password")

    assert password("Proxy", "http://proxy.test:8080") == "one"
    assert password("Server", "https://other.test") is None
    assert password("Server", "http://shop.test") is None
    assert [password("Server", "https://shop.test") for __ in range(2)] == ["two", None]
    assert "anna" not in " ".join(access.switches)


def test_stop_drops_the_opening_of_a_chat():
    async def stopped_meanwhile():
        gate = Gate()
        asyncio.get_running_loop().call_soon(gate.stop)
        await gate.unless_shut(asyncio.Event().wait)

    with pytest.raises(NotSentError):
        asyncio.run(stopped_meanwhile())
