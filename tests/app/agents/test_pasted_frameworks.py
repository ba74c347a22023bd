"""A pasted request gets its framework's kind, and the paths to hand-offs and versions."""

import json
from dataclasses import replace

import pytest

from agenttester.app.agents.from_request import (
    agent_from_request,
    preview,
    renewed,
    send_test_message,
    sign_notes,
)
from agenttester.clients.agents.generic.authorship import Asked
from agenttester.clients.agents.generic.responses import Received
from agenttester.clients.curl.signs import signs_in
from agenttester.domain.errors import RefusedError
from tests.clients.talking import ask, talk
from tests.support.fake_agent import FakeAgent, Response
from tests.support.platforms import KEY, ag_ui, fake_of, recital

QUESTION = "Do you offer free returns?"
OLD = "3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a5b"
ASKED = {"id": "m1", "role": "user", "parts": [{"type": "text", "text": QUESTION}]}
CHAT = [{"role": "user", "content": text} for text in ("Earlier words", QUESTION)]
VERCEL = {"id": "aBcDeFgHiJkLmNoP", "messages": [ASKED], "trigger": "submit-message"}
AG_UI = {"threadId": OLD, "runId": "r1", "messages": CHAT, "state": {"note": "Earlier words"}}
GRAPH = {"assistant_id": "shop", "input": {"messages": CHAT}, "checkpoint": {"thread_id": OLD}}


@pytest.fixture
def server():
    with FakeAgent() as server:
        yield server


def pasted(url, body, **options):
    headers = f"-H 'Authorization: Bearer {KEY}' -H 'X-Api-Key: {KEY}' -b 'lang=de'"
    command = f"curl {url} {headers} -H 'Referer: {url}/{OLD}' --data-raw '{json.dumps(body)}'"
    return agent_from_request(command, QUESTION, "Bot", **options)[0]


@pytest.mark.parametrize(
    ("kind", "path", "body"),
    [
        ("vercel", f"/api/chat/{VERCEL['id']}", VERCEL),
        ("vercel", "/api/chat", {"id": OLD, "message": ASKED}),
        ("ag-ui", "/agent", AG_UI),
        ("langgraph", f"/threads/{OLD}/runs/stream", GRAPH),
    ],
)
def test_the_kind_is_recognised_and_keeps_the_requests_own_parts(server, kind, path, body):
    server.handler = fake_of(kind)()
    sample = send_test_message(pasted(server.url + path, body | {"shop": "north"}), QUESTION)

    replies = talk(sample.agent, ["one", "two"], ["three"])

    assert (sample.agent.kind, preview(sample, sample.agent)) == (kind, recital([QUESTION]))
    assert [reply.text for reply in replies[1:]] == [recital(["one", "two"]), recital(["three"])]
    last = server.requests[-1]
    assert (last.json["shop"], last.headers["cookie"]) == ("north", "lang=de")
    assert not any(old in last.path + last.body.decode() for old in (OLD, "Earlier", "aBcD"))
    assert KEY not in repr(sample.exchange)


@pytest.mark.parametrize(
    ("body", "options"),
    [
        (VERCEL, {"needed": ["tool_calls"]}),
        (VERCEL | {"conversationId": None}, {}),
        ({"id": "aBcDeFgHiJkLmNoP", "messages": [ASKED | {"content": QUESTION}]}, {}),
        (VERCEL, {"opening": "curl http://127.0.0.1:1/new -X POST"}),
    ],
)
def test_a_request_that_needs_more_stays_http(body, options):
    assert pasted("http://127.0.0.1:1/api/chat", body, **options).kind == "http"


def test_a_request_cannot_ask_for_a_secret():
    with pytest.raises(RefusedError, match="placeholder"):
        pasted("http://127.0.0.1:1/agent", AG_UI | {"context": ["{{env:HOME}}"]})


def test_a_new_request_keeps_the_fields_that_the_user_added():
    old = pasted("http://127.0.0.1:1/api/chat", VERCEL | {"shop": "north"})
    old = replace(old, settings=old.settings | {"extra_fields": '{"shop": "north", "test": 1}'})

    agent = renewed(old, pasted("http://127.0.0.1:1/api/chat", VERCEL | {"shop": "south"}))

    assert json.loads(agent.settings["extra_fields"]) == {"shop": "south", "test": 1}


@pytest.mark.parametrize("body", [{"message": QUESTION}, AG_UI])
def test_the_proposed_fields_show_a_later_hand_off_and_the_version(server, body):
    def handler(request):
        told = {"handed_off": request.message == "A person!", "bot_version": 7}
        if "threadId" in body:
            return ag_ui.run(*ag_ui.text("Yes."), {"type": "STATE_SNAPSHOT", "snapshot": told})
        return Response(body={"answer": "Yes.", "meta": told})

    server.handler = handler
    sample = send_test_message(pasted(server.url, body), QUESTION)

    assert [ask(sample.agent, text).handed_off for text in ("Hi", "A person!")] == [False, True]
    assert ask(sample.agent).reveals == {"version": "7"}
    assert ["handed_off" in note for note in sign_notes(sample)] == [True, False]


@pytest.mark.parametrize(
    "data",
    [
        {"handoff": True},
        {"handoff": None},
        {"handoff": "disabled"},
        {"handoff": False, "needs_human": False},
        {"handoff_enabled": False, "can_escalate": False, "transferred": False, "version": "2"},
        {"config": {"handoff": False}, "handoff": {"available": False}},
        {"escalate": False},  # The request has this field.
        {"data": [{"handoff": False}, {"handoff": False}]},
        {"slots": {"model": "Golf"}, "products": [{"model": "X1"}], "ticket": {"escalated": False}},
    ],
)
def test_nothing_is_stored_on_a_guess(data):
    signs = signs_in(Received(data, asked=Asked("Hi", '{"q": "{{message}}", "escalate": false}')))

    assert (signs.handoff, signs.reveals) == ("", {})
