"""What every kind of agent promises, checked against the fake of its platform."""

from dataclasses import replace

import pytest

from agenttester.clients.registry import KINDS, settings_of
from agenttester.domain.agents.reply import Cause, Failure
from tests.clients.talking import ask, failure_of, talk
from tests.support.fake_agent import Response
from tests.support.platforms import ERROR_WORDS, SECRETS, fake_of, recital

SENT_AGAIN = (Cause.UNREACHABLE, Cause.RATE_LIMIT)


def ways_to_connect():
    for kind in KINDS:
        if kind == "browser":  # It needs a browser, and has opt-in tests of its own.
            continue
        try:
            variants = fake_of(kind).variants
        except ModuleNotFoundError:
            variants = {"has no fake": {}}  # Its tests fail, and those of the others still run.
        for name, settings in variants.items():
            yield pytest.param((kind, settings), id=f"{kind}-{name}")


@pytest.fixture(params=ways_to_connect())
def way(request):
    return request.param


@pytest.fixture
def fake(way, server):
    server.handler = fake_of(way[0])()
    return server.handler


@pytest.fixture
def agent(way, fake, server):
    return fake.agent(server, way[1])


def texts(outcomes):
    return [each.message if isinstance(each, Failure) else each.text for each in outcomes]


def messages(fake, server):
    return list(filter(fake.is_message, server.requests))


def test_a_second_turn_knows_the_first(agent):
    replies = talk(agent, ["one", "two"], secrets=SECRETS)

    assert texts(replies) == [recital(["one"]), recital(["one", "two"])]


def test_a_new_conversation_knows_nothing_of_an_old_one(agent):
    replies = talk(agent, ["one", "two"], ["three"], secrets=SECRETS)
    replies += talk(agent, ["four"], secrets=SECRETS)

    assert texts(replies[2:]) == [recital(["three"]), recital(["four"])]


def test_any_text_arrives_and_returns_unchanged(agent):
    text = 'Größe? Привет, 你好 🙂 "a\\b" & {{secret:key}} 100%'

    assert ask(agent, text, SECRETS).text == recital([text])


def test_an_error_inside_http_200_is_a_failure_in_the_servers_words(agent, fake):
    fake.fault = fake.error_inside_success

    failure = failure_of(agent, secrets=SECRETS)

    assert ERROR_WORDS in failure.message
    assert failure.cause not in SENT_AGAIN


def test_a_cut_reply_is_a_failure_and_is_not_sent_again(agent, fake, server):
    fake.fault = fake.cut

    assert failure_of(agent, secrets=SECRETS).cause is Cause.CUT_OFF
    assert len(messages(fake, server)) == 1


def test_a_message_that_met_the_rate_limit_can_be_sent_again(agent, fake):
    fake.limit_once()

    refused, reply = talk(agent, ["one", "one"], secrets=SECRETS)

    assert refused.cause is Cause.RATE_LIMIT
    assert reply.text == recital(["one"])


def test_a_silent_agent_times_out(agent, fake, server):
    fake.fault = lambda request: server.closing.wait() and Response()

    assert failure_of(replace(agent, timeout=0.3), secrets=SECRETS).cause is Cause.TIMEOUT


def test_a_wrong_key_is_named_as_the_cause(agent):
    failure = failure_of(agent, secrets={"key": "wrong-key-77aa"})

    assert failure.cause is Cause.KEY
    assert "wrong-key-77aa" not in repr(failure)


def test_every_call_is_marked_as_a_test(agent, fake, server):
    talk(agent, ["one", "two"], secrets=SECRETS)

    assert {request.headers["X-AgentTester-Run"] for request in server.requests} == {"7"}
    assert ["agenttester" in fake.marker(sent) for sent in messages(fake, server)] == [True, True]
    assert settings_of(agent).test_marker


def test_every_message_carries_the_extra_fields(way, fake, server):
    agent = fake.agent(server, way[1] | {"extra_fields": '{"crm": "skip"}'})

    talk(agent, ["one", "two"], secrets=SECRETS)

    assert [fake.extras(sent).get("crm") for sent in messages(fake, server)] == ["skip", "skip"]
