"""The `websocket` kind: what counts as the answer, when it ends, and how it connects."""

import json
import random
from dataclasses import replace
from itertools import pairwise

import pytest

from agenttester.clients.registry import validate_agent
from agenttester.clients.secret_fields import take_secrets
from agenttester.domain.agents.agent import Agent, HandoffRule, Network
from agenttester.domain.agents.reply import Cause, EventType
from agenttester.domain.errors import RefusedError
from tests.clients.talking import ask, failure_of, talk
from tests.support.fake_agent import Response
from tests.support.networks import Authority, Proxy
from tests.support.sockets import HANG_UP, Socket

KEY = "sk-live-4f9a81c2d7e3b6a0"


def agent_at(server, timeout=5.0, **settings):
    settings = {"url": server.url.replace("http", "ws"), "quiet_seconds": 0.03, **settings}
    return validate_agent(Agent(name="Bot", kind="websocket", settings=settings, timeout=timeout))


def answering(server, *turns, greeting=(), then=None):
    """Sends the frames of one turn for each message, and returns the list of what arrives."""
    heard = []

    def handler(request):
        socket = Socket(request, *greeting)
        for frames, text in zip(turns, socket, strict=False):
            heard.append(text)
            socket.send(*frames)
        then(socket) if then else heard.extend(socket)
        return HANG_UP

    server.handler = handler
    return heard


def token(text, **fields):
    return {"type": "token", "content": text, **fields}


@pytest.mark.parametrize(
    ("frames", "messages"),
    [
        (
            ["Hello", "ack", "ping", "We open at nine.", "Welcome!"],
            ["We open at nine.", "Welcome!"],
        ),
        (["Hello", " there", ", Ann", "[DONE]"], ["Hello there, Ann"]),
        (["我们", "九点", "开门。", "[DONE]"], ["我们九点开门。"]),
        (["We", "We open", "We open at nine."], ["We open at nine."]),
        ([{"reply": "Hello"}], ["Hello"]),
        (
            [
                {"type": "message", "role": "user", "text": "Hello"},
                {"type": "ack", "message": "Got it"},
                {"type": "typing", "text": "Ann is typing"},
                {"type": "message", "text": "hi"},
                {"type": "message", "text": "how can I help?"},
            ],
            ["hi", "how can I help?"],
        ),
        ([token("Hello"), token("!"), {"type": "done", "content": "Hello!"}], ["Hello!"]),
        (
            [token("A"), token("h."), {"type": "message_end"}, token("Yes."), {"type": "done"}],
            ["Ah.", "Yes."],
        ),
        (
            [token("A", id=1), token("h.", id=1), token("Yes.", id=2), {"type": "done"}],
            ["Ah.", "Yes."],
        ),
        ([{"type": "reasoning", "text": "Hm"}, {"data": {"answer": "Nine."}}], ["Nine."]),
    ],
)
def test_the_address_alone_finds_the_answer(server, frames, messages):
    answering(server, frames, greeting=["Good day."])

    reply = ask(agent_at(server))

    assert (list(reply.messages), reply.greeting) == (messages, ("Good day.",))


def test_a_text_survives_being_cut_anywhere(server):
    text, chance = "**Hours**\n\n- Mon 9 to 17\n- 周二 [1] closed. OK? Да, 42.", random.Random(1)
    cuts = [[0, *sorted(chance.sample(range(1, len(text)), 12)), len(text)] for _ in range(8)]
    turns = [[text[a:b] for a, b in pairwise(at)] for at in cuts]
    answering(server, *([*turn, "[DONE]"] for turn in turns))

    assert {reply.text for reply in talk(agent_at(server), ["When?"] * 8)} == {text}


def test_opening_frames_heartbeats_and_paths(server):
    answer = {"out": "Nine.", "options": ["More"], "tools": [{"name": "hours"}], "human": True}
    heard = answering(
        server, [{"type": "ready", "sid": "s7"}], [], [{"type": "ping", "n": 1}], [answer, "EOM"]
    )
    agent = agent_at(
        server,
        opening='[{"send": {"type": "hi"}, "wait": "ready"}, {"send": "join {{conversation}}"}]',
        body='{"q": "{{message}}", "s": "{{conversation}}"}',
        **{"conversation": "sid", "reply": "out", "stream_end": "EOM"},
        **{"buttons": "options", "tool_calls": "$[*].tools"},
    )

    reply = ask(replace(agent, handoff=HandoffRule(path="human")), 'A "b"')

    sent = json.dumps({"q": 'A "b"', "s": "s7"})
    assert heard == ['{"type": "hi"}', "join s7", sent, '{"type": "pong", "n": 1}']
    assert (reply.text, reply.handed_off) == ("Nine.", True)
    assert {"More", "hours"} <= {event.name for event in reply.events}


def test_a_late_frame_is_an_event_and_no_answer(server):
    answering(server, ["One.", "[DONE]", "By the way."], ["Two."])

    _first, second = talk(agent_at(server), ["a", "b"])

    assert second.text == "Two."
    assert [event.value for event in second.events_of(EventType.EVENT)] == ["By the way."]


@pytest.mark.parametrize("code", [1000, 1011, None])
def test_a_drop_in_mid_reply_is_an_error_and_nothing_is_sent_again(server, code):
    heard = answering(server, ["We", " open"], then=lambda socket: code and socket.close(code))

    first, second = talk(agent_at(server, quiet_seconds=0.15), ["a", "b"])

    assert (first.cause, first.partial_text) == (Cause.CUT_OFF, "We open")
    assert "not sent" in second.summary
    assert (heard, len(server.requests)) == (["a"], 1)


@pytest.mark.parametrize(
    ("frames", "words"),
    [
        (["Hello"], "the message that was sent"),
        (["One moment, let me check."], "no answer followed"),
        ([{"odd": "Nine."}], "$.odd"),
    ],
)
def test_what_is_no_answer_is_an_error(server, frames, words):
    answering(server, frames)

    assert words in failure_of(agent_at(server, timeout=0.5)).message


def test_a_server_that_asks_for_json_gets_it(server):
    heard = answering(server, [{"error": "Invalid JSON"}], [{"text": "Nine."}])

    refused, reply = talk(agent_at(server), ["a", "a"])

    assert refused.request_amended
    assert (json.loads(heard[1])["message"], reply.text) == ("a", "Nine.")


def test_a_flood_is_too_large(server):
    answering(server, ["x" * 10_000_001])

    assert "10 MB" in failure_of(agent_at(server)).summary


def test_secrets_are_kept_out_of_settings_and_replies(server):
    answering(server, [token(KEY[:9]), token(KEY[9:]), {"type": "done"}])
    typed = agent_at(server, opening=json.dumps([{"send": {"token": KEY}}]))

    reply = ask(agent_at(server), secrets={"key": KEY})

    assert KEY[9:] not in repr(reply) + repr(take_secrets(typed)[0])
    assert reply.echoes_key


def test_the_proxy_and_the_companys_authority_are_used(tmp_path):
    authority = Authority(tmp_path)
    with authority.server() as server, Proxy("ann:p@ss") as proxy:
        answering(server, ["Nine."])
        agent = agent_at(server)
        network = Network(proxy=f"http://ann:p%40ss@{proxy.address}", ca_file=authority.file)

        assert ask(replace(agent, network=network)).text == "Nine."
        assert proxy.seen == [f"CONNECT {server.url.removeprefix('https://')}"]
        assert failure_of(agent).cause is Cause.CERTIFICATE
        assert "407" in failure_of(replace(agent, network=Network(proxy=proxy.address))).summary


@pytest.mark.parametrize("status", [200, 302])
def test_a_page_or_a_redirect_is_no_socket(server, status):
    server.handler = lambda request: Response(status, "x", {"Location": "/elsewhere"})

    assert failure_of(agent_at(server)).cause is Cause.NOT_FOUND
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    "settings",
    [
        {"body": '{"q": "{{message}}"'},
        {"body": "hello"},
        {"body": '{"q": "{{message}}"}', "socketio": True},
        {"opening": '{"send": "a"}'},
        {"headers": ["nonsense"]},
        {"stream_end": "$[?"},
    ],
)
def test_bad_settings_are_refused(server, settings):
    with pytest.raises(RefusedError):
        agent_at(server, **settings)
