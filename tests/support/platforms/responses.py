"""OpenAI's Responses API, with every field that its SDK requires."""

from typing import ClassVar

from tests.support.fake_agent import Response
from tests.support.platforms import ERROR_WORDS, Platform, halves, named_event, recital

MODEL = "small-2026-01-01"
USAGE = {
    "input_tokens": 10,
    "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
    "output_tokens": 5,
    "output_tokens_details": {"reasoning_tokens": 0},
    "total_tokens": 15,
}


def message(text, *annotations):
    content = [{"type": "output_text", "text": text, "annotations": list(annotations)}]
    return {
        "type": "message",
        "id": "msg_1",
        "role": "assistant",
        "status": "completed",
        "content": content,
    }


RESEARCH = [
    {
        "type": "reasoning",
        "id": "rs_1",
        "summary": [{"type": "summary_text", "text": "Look it up."}],
    },
    message("One moment."),
    {
        "type": "web_search_call",
        "id": "ws_1",
        "status": "completed",
        "action": {"type": "search", "query": "hours"},
    },
    message(
        "We open at nine.",
        {
            "type": "url_citation",
            "url": "https://shop.example/hours",
            "title": "Hours",
            "start_index": 0,
            "end_index": 16,
        },
        {"type": "file_citation", "file_id": "file-1", "filename": "faq.pdf", "index": 16},
    ),
]
CALL = [{"type": "function_call", "call_id": "call_1", "name": "find", "arguments": '{"id": 7}'}]


class Fake(Platform):
    variants: ClassVar = {"whole": {}, "streamed": {"stream": True}, "unstored": {"store": False}}

    def __init__(self, *outputs):
        super().__init__()
        self.outputs = list(outputs)  # Those of the first answers, in place of the recital.
        self.stored = {None: []}

    def settings(self, url):
        return {"url": f"{url}/v1", "model": "small"}

    def answer(self, request):
        body = request.json
        if body.get("previous_response_id") not in self.stored:
            return Response(400, {"error": {"message": "Previous response not found"}})
        items = self.stored[body.get("previous_response_id")] + body["input"]
        if _ids(items, "function_call") != _ids(items, "function_call_output"):
            return Response(400, {"error": {"message": "No tool output found"}})
        said = [item["content"] for item in items if item.get("role") == "user"]
        output = self.outputs.pop(0) if self.outputs else [message(recital(said))]
        id_ = f"resp_{len(self.stored)}"
        if body.get("store", True):
            self.stored[id_] = items + output
        return self.ending_in(request, "completed", id=id_, output=output, usage=USAGE)

    def ending_in(self, request, status, **fields):
        start = {
            "id": "resp_0",
            "object": "response",
            "created_at": 1_790_000_000,
            "status": "in_progress",
            "model": MODEL,
            "output": [],
            "parallel_tool_calls": True,
            "tool_choice": "auto",
            "tools": [],
        }
        end = start | {"status": status, **fields}
        if not request.json.get("stream"):
            return Response(body=end)
        events = [
            {"type": "response.created", "response": start},
            *_deltas(end["output"]),
            {"type": f"response.{status}", "response": end},
        ]
        numbered = (each | {"sequence_number": number} for number, each in enumerate(events))
        return Response(chunks=[named_event(each["type"], each) for each in numbered])

    def error_inside_success(self, request):
        error = {"code": "server_error", "message": ERROR_WORDS}
        return self.ending_in(request, "failed", error=error)

    def marker(self, request):
        return request.json["safety_identifier"]


def _ids(items, kind):
    return [item["call_id"] for item in items if item.get("type") == kind]


def _deltas(output):
    for index, item in enumerate(output):
        place = {"item_id": "msg_1", "output_index": index, "content_index": 0, "logprobs": []}
        if item["type"] == "message":
            for half in halves(item["content"][0]["text"]):
                yield {"type": "response.output_text.delta", "delta": half, **place}
        yield {"type": "response.output_item.done", "output_index": index, "item": item}
