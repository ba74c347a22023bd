"""Anthropic's Messages API, with every field that its SDK requires."""

import json
from typing import ClassVar

from tests.support.fake_agent import Response
from tests.support.platforms import ERROR_WORDS, KEY, Platform, halves, named_event, recital

MODEL = "claude-small-20260101"
USAGE = {"input_tokens": 7, "cache_read_input_tokens": 3, "output_tokens": 5}
_CITATION = {
    "type": "web_search_result_location",
    "url": "https://shop.example/hours",
    "title": "Hours",
    "cited_text": "9 to 5",
    "encrypted_index": "aQ==",
}
RESEARCH = [
    {"type": "thinking", "thinking": "Look it up.", "signature": "c2lnbmVk"},
    {"type": "text", "text": "One moment."},
    {
        "type": "server_tool_use",
        "id": "srvtoolu_1",
        "name": "web_search",
        "input": {"query": "hours"},
    },
    {"type": "web_search_tool_result", "tool_use_id": "srvtoolu_1", "content": []},
    {"type": "text", "text": "We open "},
    {"type": "text", "text": "at nine.", "citations": [_CITATION]},
]
CALL = [{"type": "tool_use", "id": "toolu_1", "name": "find", "input": {"id": 7}}]


class Fake(Platform):
    variants: ClassVar = {"whole": {}, "streamed": {"stream": True}}

    def __init__(self, *contents, stop_reason=None):
        super().__init__()
        self.contents = list(contents)  # Those of the first answers, in place of the recital.
        self.stop_reason = stop_reason

    def settings(self, url):
        return {"url": url, "model": "claude-small"}

    def has_key(self, request):
        return request.headers["x-api-key"] == KEY or super().has_key(request)

    def answer(self, request):
        turns = request.json["messages"]
        if not (request.headers["anthropic-version"] and request.json.get("max_tokens")):
            return Response(400, _error("invalid_request_error", "A field is required"))
        if _values(turns, "tool_use", "id") != _values(turns, "tool_result", "tool_use_id"):
            return Response(400, _error("invalid_request_error", "A tool_use has no result"))
        said = _values([turn for turn in turns if turn["role"] == "user"], "text", "text")
        content = (
            self.contents.pop(0) if self.contents else [{"type": "text", "text": recital(said)}]
        )
        reason = self.stop_reason or ("tool_use" if content == CALL else "end_turn")
        message = {"id": "msg_1", "type": "message", "role": "assistant", "model": MODEL}
        if not request.json.get("stream"):
            return Response(
                body=message | {"content": content, "stop_reason": reason, "usage": USAGE}
            )
        start = message | {"content": [], "usage": USAGE | {"output_tokens": 1}}
        events = [{"type": "message_start", "message": start}, {"type": "ping"}]
        for index, block in enumerate(content):
            events += (each | {"index": index} for each in _block_events(block))
        events += [
            {
                "type": "message_delta",
                "delta": {"stop_reason": reason},
                "usage": {"output_tokens": 5},
            },
            {"type": "message_stop"},
        ]
        return Response(chunks=[named_event(each["type"], each) for each in events])

    def error_inside_success(self, request):
        error = _error("overloaded_error", ERROR_WORDS)
        if not request.json.get("stream"):
            return Response(body=error)
        return Response(chunks=[*self.cut(request).chunks, named_event("error", error)])

    def marker(self, request):
        return request.json["metadata"]["user_id"]


def _error(kind, message):
    return {"type": "error", "error": {"type": kind, "message": message}}


def _values(turns, kind, field):
    contents = (turn["content"] for turn in turns)
    blocks = ([{"type": "text", "text": c}] if isinstance(c, str) else c for c in contents)
    return [block[field] for each in blocks for block in each if block["type"] == kind]


def _block_events(block):
    start, deltas = dict(block), []
    for field in ("text", "thinking", "signature"):
        if field in block:
            start[field] = ""
            pieces = [block[field]] if field == "signature" else halves(block[field])
            deltas += ({"type": f"{field}_delta", field: piece} for piece in pieces)
    if "input" in block:
        start["input"] = {}
        pieces = halves(json.dumps(block["input"]))
        deltas += ({"type": "input_json_delta", "partial_json": piece} for piece in pieces)
    deltas += ({"type": "citations_delta", "citation": c} for c in start.pop("citations", []))
    yield {"type": "content_block_start", "content_block": start}
    yield from ({"type": "content_block_delta", "delta": delta} for delta in deltas)
    yield {"type": "content_block_stop"}
