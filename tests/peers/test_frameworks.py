"""The kinds `vercel`, `ag-ui` and `langgraph` against the frameworks' own servers.

AGENTTESTER_AI_SDK names a folder in which npm has installed `ai`, and AGENTTESTER_FRAMEWORKS the
Python of an environment with Pydantic AI and LangGraph.
"""

import json
import os
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest

from agenttester.clients.registry import validate_agent
from agenttester.domain.agents.agent import Agent
from agenttester.domain.agents.reply import Cause, EventType
from tests.clients.talking import ask, failure_of, talk
from tests.support.peer_server import peer_server
from tests.support.platforms import ERROR_WORDS, recital

pytestmark = [pytest.mark.peers, pytest.mark.timeout(300)]
SERVERS = Path(__file__).parent / "frameworks"
QUIET = {
    "LANGGRAPH_CLI_NO_ANALYTICS": "1",
    "LANGGRAPH_NO_VERSION_CHECK": "true",
    "LANGSMITH_TRACING": "false",
    "OTEL_SDK_DISABLED": "true",
    "PYTHONDONTWRITEBYTECODE": "1",
}
each_kind = pytest.mark.parametrize("kind", ["vercel", "ag-ui", "langgraph"])


def named_in(variable):
    return os.environ.get(variable) or pytest.skip(f"{variable} is not set")


def server_for(kind, home):
    """Return the command and the folder in which to run it."""
    if kind == "vercel":
        return ["node", SERVERS / "vercel_server.mjs"], named_in("AGENTTESTER_AI_SDK")
    python = named_in("AGENTTESTER_FRAMEWORKS")
    if kind == "ag-ui":
        return [python, SERVERS / "ag_ui_server.py"], home
    graphs = {"shop": f"{SERVERS / 'graph.py'}:graph"}
    (home / "langgraph.json").write_text(json.dumps({"dependencies": ["."], "graphs": graphs}))
    return [python, "-m", "langgraph_cli", "dev", "--no-browser", "--no-reload", "--port"], home


@pytest.fixture(scope="module")
def agent_of(tmp_path_factory):
    @cache
    def connected(kind):
        command, folder = server_for(kind, tmp_path_factory.mktemp(kind))
        settings = QUIET | {"PATH": os.environ["PATH"]}
        url = servers.enter_context(peer_server(command, "/ok", env=settings, cwd=folder))
        return validate_agent(Agent(name="Bot", kind=kind, settings={"url": url}))

    with ExitStack() as servers:
        yield connected


def found(reply, kind):
    return [(event.name, event.value) for event in reply.events_of(kind)]


def texts(outcomes):
    return [getattr(each, "text", each) for each in outcomes]


@each_kind
def test_conversations_go_on_and_stay_apart(agent_of, kind):
    replies = talk(agent_of(kind), ["Привет 你好", "tool", "three"], ["four"])

    assert texts(replies[2:]) == [recital(["Привет 你好", "tool", "three"]), recital(["four"])]
    assert not replies[2].events_of(EventType.TOOL_CALL)


@each_kind
def test_a_tool_call_stands_between_two_messages_without_the_reasoning(agent_of, kind):
    reply = ask(agent_of(kind), "tool")

    assert reply.messages[0] == "One moment."
    assert "shipped" in reply.messages[1]
    assert reply.reasoning == "I should look."
    assert found(reply, EventType.TOOL_CALL) == [("find_order", {"order": "A-17"})]
    assert reply.events_of(EventType.TOOL_CALL)[0].after_messages == 1
    if kind == "vercel":
        assert found(reply, EventType.SOURCE) == [("FAQ", "https://example.com/faq")]
    else:
        assert found(reply, EventType.SLOT) == [("order", "A-17")]


@each_kind
def test_an_error_is_no_answer(agent_of, kind):
    assert ERROR_WORDS in failure_of(agent_of(kind), "fail").message


@pytest.mark.parametrize("kind", ["vercel", "ag-ui"])
def test_the_history_holds_what_the_tools_returned(agent_of, kind):
    assert talk(agent_of(kind), ["tool", "results"])[1].text == "shipped"


@pytest.mark.parametrize("kind", ["vercel", "ag-ui"])
def test_only_the_button_approves_a_tool(agent_of, kind):
    asked, approved, after = talk(agent_of(kind), ["refund", "approve", "results"])
    __, rejected = talk(agent_of(kind), ["refund", "reject"])
    __, ignored, later = talk(agent_of(kind), ["refund", "Never mind", "results"])

    assert [button.name for button in asked.events_of(EventType.BUTTON)] == ["approve", "reject"]
    assert texts([approved, after]) == ["It is: refunded", "refunded"]
    assert "refunded" not in rejected.text + later.text
    assert ignored.text == recital(["refund", "Never mind"])


def test_a_chat_goes_on_after_a_tool_that_the_page_would_run(agent_of):
    assert texts(talk(agent_of("vercel"), ["locate", "two"]))[1] == recital(["locate", "two"])


@pytest.mark.parametrize("text", ["cut", "long"])
def test_a_reply_that_the_model_left_unfinished_is_an_error(agent_of, text):
    assert failure_of(agent_of("vercel"), text).cause is Cause.CUT_OFF


def test_the_next_message_answers_an_interrupt(agent_of):
    said = ["cancel", "B-2", "refund", "false", "refund", "true", "last"]

    assert texts(talk(agent_of("langgraph"), said)) == [
        *("Which order?", "Cancelled B-2."),
        *("Are you sure?", "Not refunded.", "Are you sure?", "Refunded."),
        recital(["cancel", "refund", "refund", "last"]),
    ]
