"""The `websocket` kind against `websockets`, python-socketio and Chainlit.

The settings for Rasa and Chainlit are read from the manual, so that it stays true.
"""

import os
import re
import shlex
import threading
from pathlib import Path

import pytest
from websockets.sync.server import serve

from agenttester.clients.registry import validate_agent
from agenttester.domain.agents.agent import Agent
from agenttester.domain.agents.reply import Cause, EventType
from tests.clients.talking import ask, failure_of, talk
from tests.support.peer_server import peer_server

pytestmark = pytest.mark.peers

HERE = Path(__file__).parent


def agent_of(url, **settings):
    settings = {"url": url.replace("http", "ws"), "quiet_seconds": 0.8, **settings}
    return validate_agent(Agent(name="Bot", kind="websocket", settings=settings, timeout=20))


def documented(name, url):
    manual = (HERE.parents[1] / "docs/websocket-agents.md").read_text(encoding="utf-8")
    command = re.search(rf"agent add {name} (.*?)```", manual, re.DOTALL)[1]
    words = shlex.split(command.replace("\\\n", ""))
    settings = dict(
        value.split("=", 1) if option == "--set" else (option[2:].replace("-", "_"), value)
        for option, value in zip(words[2::2], words[3::2], strict=True)
    )
    return agent_of(re.sub(r"ws://[^/]+", url, settings.pop("url")), **settings)


@pytest.fixture
def python():
    return os.environ.get("AGENTTESTER_CHAINLIT_PYTHON") or pytest.skip("needs Chainlit")


def test_a_plain_server_needs_only_its_address():
    def chat(socket):
        for count, text in enumerate(socket, 1):
            socket.send(f"{count}: {text}")

    with serve(chat, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        agent = agent_of(f"ws://127.0.0.1:{server.socket.getsockname()[1]}", quiet_seconds=0.2)
        replies = talk(agent, ["a", "你好"], ["c"])

    assert [reply.text for reply in replies] == ["1: a", "2: 你好", "1: c"]


def test_python_socketio_with_rasas_events(python):
    with peer_server([python, HERE / "sockets/rasa_events.py"], "/") as url:
        replies = talk(documented("rasa", url), ["a", "Привет"], ["c"])
        staff = agent_of(url, namespace="staff", auth='{"token": "{{secret:key}}"}')
        called_back = ask(staff, secrets={"key": "right-key"})
        refused = failure_of(staff, secrets={"key": "wrong-key"})

    assert [r.messages for r in replies] == [(t, "more?") for t in ("a.", "a | Привет.", "c.")]
    assert [button.payload for button in replies[0].events_of(EventType.BUTTON)] == ["/affirm"]
    assert called_back.text == "You said: Hello"
    assert (refused.cause, "Unknown token" in refused.message) == (Cause.KEY, True)


def test_chainlit(python, tmp_path):
    app = HERE / "sockets/chainlit_app.py"
    command = [python, "-m", "chainlit", "run", app, "--headless", "--host", "127.0.0.1", "--port"]
    with peer_server(command, "/", cwd=tmp_path) as url:
        *replies, crashed = talk(documented("chainlit", url), ["a", "你好"], ["c", "crash"])

    assert [reply.messages for reply in replies] == [
        (f"You said: {said}", "Anything else?") for said in ("a", "a | 你好", "c")
    ]
    assert replies[0].greeting == ("Welcome.",)
    assert {call.name for call in replies[0].events_of(EventType.TOOL_CALL)} == {"look_up"}
    assert "The kitchen is on fire" in crashed.message
