"""Only what the agent says in answer to this message is its reply."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agenttester.app.agents.connection_check import State, check_connection
from agenttester.app.agents.from_request import (
    agent_from_request,
    needed_by,
    preview,
    send_test_message,
)
from agenttester.clients.agents.generic.authorship import Asked
from agenttester.clients.agents.generic.errors import failure_in
from agenttester.clients.agents.generic.reply_text import select
from agenttester.clients.agents.generic.responses import Received
from agenttester.clients.curl.proposals import reply_path
from agenttester.domain.agents.reply import Cause
from tests.clients.talking import ask, failure_of, http_agent, talk
from tests.support.fake_agent import FakeAgent, Response, event

QUESTION = "Do you offer free returns?"
OLD_ID = "3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a5b"
BODY = '{"message": "{{message}}", "page": "Our shop"}'


@pytest.fixture
def server():
    with FakeAgent() as server:
        yield server


def serve(server, shape):
    """`shape` makes the response from the message. A tuple is sent as a stream."""

    def handler(request):
        made = shape(request.message)
        if isinstance(made, tuple):
            return Response(chunks=map(event, made))
        return made if isinstance(made, Response) else Response(body=made)

    server.handler = handler


def pasted(server, body=None, path="/chat", opening=""):
    body = json.dumps(body or {"message": QUESTION, "page": "Our shop"})
    command = f"curl {server.url}{path} --data-raw '{body}'"
    return agent_from_request(command, QUESTION, "Bot", opening, needed_by("http"))[0]


def by_path(server, path, **settings):
    return http_agent(server, {"body": BODY, "reply": path, **settings})


def said(kind, text):
    return {"type": kind, "content": text, "id": f"{kind}-{len(text)}-0000"}


def values(*messages):
    """LangGraph's stream, in which each event holds the whole thread so far."""
    threads = ({"messages": messages[:end]} for end in range(1, len(messages) + 1))
    chunks = [f"event: values\n{event(thread)}" for thread in threads]
    return Response(chunks=[f"event: metadata\n{event({'run_id': OLD_ID})}", *chunks])


def chatwoot(text):
    sender = {"id": 4, "name": "Bold Sun 123", "type": "contact"}
    return {"id": 9, "content": text, "message_type": 0, "content_type": "text", "sender": sender}


NO_ANSWERS = [
    ("content", chatwoot),
    ("content", lambda q: {"role": "user", "content": q.upper()}),
    ("data.text", lambda q: {"data": {"id": 7, "text": f" {q}\n", "created_at": "2027-01-02"}}),
    ("text", lambda q: {"text": q, "direction": "inbound"}),
    ("message", lambda q: {"message": q, "page": "Our shop"}),
    ("json.message", lambda q: {"json": {"message": q}}),
    ("$.messages[*].content", lambda q: {"messages": [said("ai", "Welcome!"), said("human", q)]}),
    ("$[*].data.messages[-1].content", lambda q: values(said("human", q))),
    ("$[*].text", lambda q: ({"type": "user_message", "text": q}, {"type": "done"})),
    ("$..text", lambda q: {"message": {"id": "m1", "payload": {"type": "text", "text": q}}}),
    ("$.chat[*][*]", lambda q: {"chat": [["Hello", "Welcome!"], [q, None]]}),
    ("body", lambda q: {"id": 7, "body": f"<p>{q}</p>", "author": {"type": "user"}}),
    ("msg", lambda _q: {"code": 0, "msg": "操作成功", "data": {"msgId": "123"}}),
    ("message", lambda _q: {"ok": True, "message": "Сообщение отправлено"}),
    ("message", lambda _q: {"ok": True, "message": "Nachricht wurde erfolgreich gesendet"}),
    ("event_id", lambda _q: {"event_id": "0c1d2e3f4a5b4e6f9a7b"}),
    ("status", lambda _q: {"status": "queued", "position": 3}),
    ("message", lambda _q: {"success": True, "message": "Message received."}),
    ("message", lambda _q: {"status": "queued", "message": "Wir melden uns gleich"}),
    ("message", lambda _q: Response(202, {"message": "Wir melden uns gleich"})),
    ("$", lambda _q: Response(body="Accepted", headers={"Content-Type": "text/plain"})),
]


@pytest.mark.parametrize(("path", "shape"), NO_ANSWERS)
def test_the_own_message_or_a_receipt_is_never_the_reply(server, path, shape):
    serve(server, shape)
    agent = by_path(server, path)

    assert "not an answer" in failure_of(agent, QUESTION).summary
    assert check_connection(agent).points["reply_found"].state is State.PROBLEM
    assert "not an answer" in send_test_message(pasted(server), QUESTION).failure.summary


@pytest.mark.parametrize(
    ("path", "shape"),
    [
        ("reply", lambda q: {"reply": q, "id": 7, "message": q}),
        ("text", lambda q: {"text": q}),
        ("message", lambda q: {"message": q}),
        ("text", lambda q: {"text": q, "question": q, "id": 7}),
        ("content", lambda q: {"id": 7, "role": "assistant", "content": q}),
        ("$[*].text", lambda q: [{"recipient_id": "user", "text": q}]),
        ("$.messages[*].content", lambda q: {"messages": [said("human", q), said("ai", q)]}),
    ],
)
def test_a_bot_that_repeats_the_question_has_answered(server, path, shape):
    serve(server, shape)
    assert ask(by_path(server, path), QUESTION).text == QUESTION
    sample = send_test_message(pasted(server), QUESTION)
    assert (sample.failure, preview(sample, sample.agent)) == (None, QUESTION)


def test_a_bot_that_quotes_the_question_has_answered(server):
    serve(server, lambda q: {"id": 7, "message": f"You ask: {q} Yes.", "sender": "user"})
    assert ask(by_path(server, "message"), QUESTION).text == f"You ask: {QUESTION} Yes."


def delta(kind, text, **fields):
    return {"type": kind, "delta": text, **fields}


@pytest.mark.parametrize("answer", ["Yes", "Yes, returns are free for thirty days after delivery."])
@pytest.mark.parametrize(
    ("path", "shape"),
    [
        ("$[*].data.messages[-1].content", lambda q, a: values(said("human", q), said("ai", a))),
        (
            "$[*].data.messages[*].content",
            lambda q, a: values(
                *(said("human", "Hello"), said("ai", "Welcome to our little shop!")),
                *(said("human", q), said("ai", ""), said("tool", "Policy 7: returns are free")),
                said("ai", a),
            ),
        ),
        (
            "$[*].data.messages[-1].content",
            lambda q, a: values(
                said("human", q),
                said("ai", "Let me look that up for you."),
                said("ai", [{"type": "thinking", "text": "Hm, so"}, {"type": "text", "text": a}]),
            ),
        ),
        (
            "$[*].text",
            lambda q, a: [
                {"id": 4, "from": "bot", "text": a},
                {"id": 3, "from": "user", "text": q},
                {"id": 2, "from": "bot", "text": "Welcome to our little shop!"},
            ],
        ),
        (
            "$[*].delta",
            lambda _q, a: (
                delta("reasoning-delta", "The customer wants to know about the returns policy."),
                *(delta("text-delta", part) for part in (a[:2], a[2:])),
            ),
        ),
        (
            "$[*].delta",
            lambda q, a: (
                {"type": "TEXT_MESSAGE_START", "messageId": "u", "role": "user"},
                delta("TEXT_MESSAGE_CONTENT", q, messageId="u"),
                delta("THINKING_TEXT_MESSAGE_CONTENT", "I should think about this first."),
                delta("REASONING_MESSAGE_CONTENT", "I should think about it again."),
                delta("TOOL_CALL_ARGS", '{"topic": "free returns"}'),
                delta("TEXT_MESSAGE_CONTENT", a, messageId="a"),
            ),
        ),
        (
            "$[*].data.answer",
            lambda _q, a: (
                {"data": {"answer": "", "start_to_think": True}},
                {"data": {"answer": "The customer asks about returns."}},
                {"data": {"answer": "", "end_to_think": True}},
                {"data": {"answer": a}},
            ),
        ),
    ],
)
def test_the_answer_is_told_from_all_that_comes_with_it(server, path, shape, answer):
    serve(server, lambda q: shape(q, answer))
    assert ask(by_path(server, path, stream_text="pieces"), QUESTION).text == answer
    assert ask(send_test_message(pasted(server), QUESTION).agent, "And abroad?").text == answer


@pytest.mark.parametrize(
    ("turn", "messages"),
    [
        (lambda q: [[q, "Yes."]], ("Yes.",)),
        (
            lambda q: [
                {"role": role, "text": text}
                for role, text in (("user", q), ("bot", "Yes."), ("bot", "Anything else?"))
            ],
            ("Yes.", "Anything else?"),
        ),
    ],
)
def test_a_chat_that_comes_back_whole_gives_all_of_the_present_turn(server, turn, messages):
    chat = []
    serve(server, lambda q: chat.extend(turn(q)) or {"chat": chat})
    agent = send_test_message(pasted(server), QUESTION).agent
    assert ask(agent, "And abroad?").messages == messages


def test_reasoning_alone_is_an_empty_reply(server):
    serve(server, lambda _q: (delta("reasoning-delta", "I could offer a refund."),))
    assert failure_of(by_path(server, "$[*].delta")).cause is Cause.EMPTY
    assert not send_test_message(pasted(server), QUESTION).agent.settings["reply"]


def test_two_messages_of_one_stream_stay_apart(server):
    start, end = {"type": "text-start", "id": "0"}, {"type": "text-end", "id": "0"}
    first, second = delta("text-delta", "One moment."), delta("text-delta", "Yes.")
    serve(server, lambda _q: (start, first, end, start, second, end))
    assert ask(by_path(server, "$[*].delta")).messages == ("One moment.", "Yes.")


def test_a_new_request_corrects_a_path_to_the_own_message(server):
    serve(server, lambda q: {"question": q, "text": "Yes."})
    agent = pasted(server)
    agent = replace(agent, settings=agent.settings | {"reply": "question"})
    assert send_test_message(agent, QUESTION).agent.settings["reply"] == "$.text"


def ui_chat(chat_id, text, **more):
    message = {"id": "Xk2LmN4pQr6sTu8v", "role": "user", "parts": [{"type": "text", "text": text}]}
    return {"id": chat_id, "messages": [message], "trigger": "submit-message", **more}


@pytest.mark.parametrize(
    "agent",
    [
        lambda server: pasted(server, ui_chat("aBcDeFgHiJkLmNoP", QUESTION)),
        lambda server: pasted(server, ui_chat(OLD_ID, QUESTION, sessionId="s-12345678")),
        lambda server: pasted(server, {"id": OLD_ID, "message": QUESTION}),
        lambda server: by_path(server, "reply", body=json.dumps(ui_chat(OLD_ID, "{{message}}"))),
    ],
)
def test_each_case_has_a_chat_of_its_own_under_a_top_level_id(server, agent):
    server.handler = lambda _request: Response(body={"reply": "Yes."})
    agent = agent(server)
    talk(replace(agent, settings=agent.settings | {"reply": "reply"}), ["a", "b"], ["c"])
    first, second, other = (request.json["id"] for request in server.requests)
    assert first == second != other
    assert first.startswith(("agenttester-", "a6e77e57"))


def test_a_langgraph_thread_is_opened_with_an_empty_body_and_keeps_its_own_history(server):
    def handler(request):
        if request.path == "/threads":
            return Response(body={"thread_id": f"thread-{len(server.requests)}"})
        return values(*request.json["input"]["messages"], said("ai", "Yes."))

    server.handler = handler
    body = {"assistant_id": "agent", "input": {"messages": [said("human", QUESTION)]}}
    opening = f"curl {server.url}/threads -H 'Content-Type: application/json' --data-raw '{{}}'"
    agent = pasted(server, body, f"/threads/{OLD_ID}/runs/stream", opening)

    replies = talk(send_test_message(agent, QUESTION).agent, ["a", "b"])

    assert [reply.text for reply in replies] == ["Yes.", "Yes."]
    assert server.requests[0].json == {}
    assert server.requests[-1].path == "/threads/thread-3/runs/stream"
    assert [m["content"] for m in server.requests[-1].json["input"]["messages"]] == ["b"]


_NAMES = ["type", "role", "id", "text", "content", "data", "messageId", "status", "sender", "code"]
_ANY_JSON = st.recursive(
    st.sampled_from([None, True, 0, 1.5, "", "user", "ai", "human", "Hi", "text-start", "queued"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(_NAMES), inner, max_size=4)
    ),
    max_leaves=12,
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(_ANY_JSON, min_size=1, max_size=3), st.booleans())
def test_any_response_can_be_read_and_no_text_of_a_user_is_selected(items, streamed):
    received = Received([{"role": "user", "text": "Mine"}, *items], streamed, Asked("Hi", BODY))
    failure_in(received, "", str)
    for path in ("$..text", "$[*]", "$..*", reply_path(received) or "$"):
        assert "Mine" not in [text for each in select(path, received).answers for _, text in each]
