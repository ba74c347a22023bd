"""What the kinds `vercel`, `ag-ui` and `langgraph` do beyond the contract."""

import random

import pytest

from agenttester.domain.agents.reply import Cause, EventType, Usage
from tests.clients.talking import ask, failure_of, talk
from tests.support.fake_agent import Response
from tests.support.platforms import KEY, SECRETS, ag_ui, fake_of, langgraph, vercel


def agent_of(server, kind, *responses):
    waiting = iter(responses)
    server.handler = lambda _request: next(waiting)
    return fake_of(kind)().agent(server, {"assistant": "shop"} if kind == "langgraph" else {})


def found(reply, kind):
    return [(event.name, event.value) for event in reply.events_of(kind)]


def of_call(kind, **fields):
    return {"type": kind, "toolCallId": "c", **fields}


def state(*messages, **fields):
    return Response(body={"messages": list(messages), **fields})


def test_vercel_sends_its_message_back_with_the_tools_result(server):
    first = vercel.stream(
        *vercel.text("Hm.", "reasoning"),
        *vercel.text("One moment."),
        of_call("tool-input-available", toolName="find", input={"id": 7}),
        of_call("tool-output-available", output="shipped"),
        {"type": "data-status", "data": "found", "transient": True},
        *vercel.text("Shipped."),
        "[DONE]",
    )

    reply, __ = talk(agent_of(server, "vercel", first, first), ["one", "two"])

    assert (reply.messages, reply.reasoning) == (("One moment.", "Shipped."), "Hm.")
    assert [(e.name, e.after_messages) for e in reply.events] == [("find", 1), ("status", 1)]
    assert EventType.SOURCE not in reply.observed
    parts = server.requests[1].json["messages"][1]["parts"]
    assert [part.get("output") for part in parts] == [None, None, "shipped", None]


def test_ag_ui_joins_arguments_and_carries_the_state(server):
    first = ag_ui.run(
        *ag_ui.text("one", "echo", "user"),
        {"type": "TOOL_CALL_CHUNK", "toolCallId": "c", "toolCallName": "find", "delta": '{"id"'},
        {"type": "TOOL_CALL_CHUNK", "delta": ": 7}"},
        {"type": "STATE_DELTA", "delta": [{"op": "add", "path": "/size", "value": "M"}]},
        *ag_ui.text("Found."),
        *ag_ui.text("Anything else?"),
    )
    lost = {"type": "STATE_DELTA", "delta": [{"op": "remove", "path": "/a/b"}]}
    agent = agent_of(server, "ag-ui", first, ag_ui.run(lost, *ag_ui.text("No.")))

    reply, second = talk(agent, ["one", "two"])

    assert (reply.messages, second.messages) == (("Found.", "Anything else?"), ("No.",))
    assert found(reply, EventType.TOOL_CALL) == [("find", {"id": 7})]
    assert found(reply, EventType.SLOT) == [("size", "M")]
    assert EventType.SLOT not in second.observed
    sent = server.requests[1].json
    assert sent["state"] == {"size": "M"}
    assert sent["runId"] != server.requests[0].json["runId"]
    assert not any("toolCalls" in message for message in sent["messages"])  # It had no result.


def test_ag_ui_takes_only_this_turn_from_a_snapshot(server):
    turns = [("assistant", "Welcome."), ("user", "Hello"), ("assistant", "Yes.")]
    chat = [{"id": text, "role": role, "content": text} for role, text in turns]
    run = ag_ui.run(*ag_ui.text("Yes."), {"type": "MESSAGES_SNAPSHOT", "messages": chat})

    assert ask(agent_of(server, "ag-ui", run)).messages == ("Yes.",)


def test_langgraph_asks_and_resumes(server):
    usage = {"usage_metadata": {"input_tokens": 5, "output_tokens": 2}}
    chat = [{"type": "human", "content": "Refund"}, {"type": "ai", "content": "I see.", **usage}]
    asking = {"id": "i", "value": {"action_requests": [{"description": "Refund 20 €?"}]}}
    done = state(*chat, {"role": "assistant", "content": "Refunded."}, order="A-17")
    agent = agent_of(server, "langgraph", state(*chat, __interrupt__=[asking]), done)

    asked, answered = talk(agent, ["Refund", "approve"])

    assert (asked.messages, answered.messages) == (("I see.", "Refund 20 €?"), ("Refunded.",))
    assert asked.usage == Usage(input_tokens=5, output_tokens=2)
    assert found(answered, EventType.SLOT) == [("order", "A-17")]
    resumed = server.requests[1].json
    assert resumed["command"] == {"resume": {"i": {"decisions": [{"type": "approve"}]}}}
    assert "input" not in resumed


def test_langgraph_names_its_graphs_instead_of_choosing_one(server):
    server.handler = fake = langgraph.Fake(graphs=("shop", "billing"))

    assert "billing, shop" in failure_of(fake.agent(server), secrets=SECRETS).advice
    assert not any(map(fake.is_message, server.requests))


WORDS = vercel.text("We open")
SHORT = {"type": "ai", "content": "We open", "response_metadata": {"finish_reason": "length"}}


@pytest.mark.parametrize(
    ("kind", "response", "cause"),
    [
        ("vercel", vercel.stream(*WORDS), Cause.CUT_OFF),
        ("vercel", vercel.stream(*WORDS[:-1], "[DONE]"), Cause.CUT_OFF),
        ("vercel", vercel.stream(*WORDS, {"type": "abort"}, "[DONE]"), Cause.CUT_OFF),
        ("vercel", vercel.stream({"type": "data-status", "data": 1}, "[DONE]"), Cause.EMPTY),
        ("vercel", vercel.stream({"choices": []}, "[DONE]"), Cause.UNREADABLE),
        ("ag-ui", ag_ui.run(*ag_ui.text("We"), end={"type": "STEP_FINISHED"}), Cause.CUT_OFF),
        ("ag-ui", ag_ui.run({"type": "STEP_STARTED", "stepName": "plan"}), Cause.EMPTY),
        ("ag-ui", Response(body={"answer": "Yes."}), Cause.UNREADABLE),
        ("langgraph", state(SHORT), Cause.CUT_OFF),
        ("langgraph", state({"type": "human", "content": "Hello"}, order=1), Cause.EMPTY),
    ],
)
def test_an_unfinished_or_silent_run_is_no_answer(server, kind, response, cause):
    assert failure_of(agent_of(server, kind, response)).cause is cause


@pytest.mark.parametrize("kind", ["vercel", "ag-ui"])
def test_a_key_is_masked_wherever_the_stream_splits_it(server, kind):
    for cut in random.Random(1).sample(range(1, len(KEY)), 3):
        name = "text-delta" if kind == "vercel" else "TEXT_MESSAGE_CHUNK"
        pieces = [{"type": name, "delta": part} for part in (KEY[:cut], KEY[cut:])]
        whole = (
            vercel.stream(*pieces, {"type": "finish"}) if kind == "vercel" else ag_ui.run(*pieces)
        )

        reply = ask(agent_of(server, kind, whole), secrets=SECRETS)

        assert reply.echoes_key
        assert max(KEY[:cut], KEY[cut:], key=len) not in repr(reply)
