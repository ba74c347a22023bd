import json

import httpx
import pytest
from httpx_sse import connect_sse

from agenttester.demo import chat
from agenttester.demo.handler import MAX_REQUEST_BYTES
from agenttester.demo.server import SampleServer

COMPLETIONS = "/v1/chat/completions"


def history(*questions):
    return {"model": "any", "messages": [{"role": "user", "content": q} for q in questions]}


@pytest.mark.parametrize("question", ["I want to send something back", "运费多少", "human please"])
def test_a_stream_adds_up_to_the_whole_answer(v1, question):
    whole = v1.post("/chat/completions", json=history(question)).json()
    body = history(question) | {"stream": True, "stream_options": {"include_usage": True}}
    with connect_sse(v1, "POST", COMPLETIONS, json=body) as source:
        *events, done = (event.data for event in source.iter_sse())
    *chunks, last = map(json.loads, events)
    deltas = [chunk["choices"][0]["delta"] for chunk in chunks]
    message = whole["choices"][0]["message"]

    assert done == "[DONE]"
    assert "".join(delta.get("content", "") for delta in deltas) == message["content"]
    assert [call["function"] for delta in deltas for call in delta.get("tool_calls", [])] == [
        call["function"] for call in message.get("tool_calls", [])
    ]
    assert chunks[-1]["choices"][0]["finish_reason"] == whole["choices"][0]["finish_reason"]
    assert last["usage"] == whole["usage"]
    assert last["model"] == whole["model"] == "sample-shop-v1"


def test_an_order_is_replayed_from_the_history_and_its_tool_called_once(v1):
    body = history("I want to order", "blue", "3", "S", [{"type": "text", "text": "Köln"}], "yes")
    body["messages"].insert(0, {"role": "system", "content": "Be kind."})
    message = v1.post(COMPLETIONS, json=body).json()["choices"][0]["message"]
    (call,) = message["tool_calls"]
    order = {"colour": "blue", "quantity": 3, "size": "S", "city": "Köln"}
    assert json.loads(call["function"]["arguments"]) == order

    body["messages"] += [message, {"role": "tool", "tool_call_id": call["id"], "content": "ok"}]
    assert v1.post(COMPLETIONS, json=body).json()["choices"][0]["finish_reason"] == "stop"


def test_it_describes_itself(v2):
    assert "sample agent, version 2" in v2.get("/").text
    assert [model["id"] for model in v2.get("/v1/models").json()["data"]] == ["sample-shop-v2"]


def test_conversations_are_kept_apart_and_the_longest_silent_is_forgotten(monkeypatch):
    monkeypatch.setattr(chat, "MAX_CONVERSATIONS", 2)
    with SampleServer(1) as server, httpx.Client(base_url=server.url, trust_env=False) as client:

        def say(message, conversation=None):
            body = {"message": message, "conversation": conversation}
            return client.post("/chat", json=body).json()

        kept, forgotten = (say("I want to order")["conversation"] for _ in range(2))
        say("red", kept)
        assert say("hello")["slots"] == {}
        assert say("4", kept)["slots"] == {"colour": "red", "quantity": 4}
        assert say("4", forgotten)["slots"] == {}


@pytest.mark.parametrize(
    ("path", "body", "status", "named"),
    [
        ("/chat", b"{", 400, "JSON"),
        ("/chat", b"\xff", 400, "JSON"),
        ("/chat", b'{"message": " "}', 400, "message"),
        ("/chat", b'{"text": "hi"}', 400, "message"),
        (COMPLETIONS, b'{"messages": []}', 400, "user"),
        pytest.param(COMPLETIONS, b"[" * 5000, 400, "JSON", id="nested"),
        pytest.param("/chat", b" " * (MAX_REQUEST_BYTES + 1), 413, "too large", id="large"),
        ("/v2/chat", b"{}", 404, COMPLETIONS),
    ],
)
def test_a_bad_request_gets_a_clear_error(v1, capfd, path, body, status, named):
    response = v1.post(path, content=body)
    assert response.status_code == status
    assert named in response.json()["error"]["message"]
    assert v1.get("/").is_success
    assert capfd.readouterr().err == ""


def test_connections_are_kept_alive_also_after_a_stream(v1):
    responses = [v1.post(COMPLETIONS, json=history("hi") | {"stream": s}) for s in (True, False)]
    assert responses[0].extensions["network_stream"] is responses[1].extensions["network_stream"]


def test_closing_cuts_off_a_slow_answer_and_frees_the_port(capfd):
    body = history("hi") | {"stream": True}
    with (
        SampleServer(1, pace=3600) as server,
        httpx.stream("POST", server.url + COMPLETIONS, json=body, trust_env=False) as response,
    ):
        server.close()
        with pytest.raises(httpx.RemoteProtocolError):
            response.read()
    with SampleServer(2, server.port) as successor:
        assert "version 2" in httpx.get(successor.url, trust_env=False).text
    assert capfd.readouterr().err == ""


def test_a_taken_port_and_an_unknown_version_are_refused():
    unstarted = SampleServer(1)
    with pytest.raises(OSError, match=r"(?i)address|WinError 10048"):
        SampleServer(1, unstarted.port)
    unstarted.close()
    with pytest.raises(ValueError, match="versions 1 and 2"):
        SampleServer(3)
