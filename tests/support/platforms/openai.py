"""OpenAI's chat completions, with every field that its SDK requires."""

from typing import ClassVar

from tests.support.fake_agent import Response, event
from tests.support.platforms import ERROR_WORDS, Platform, halves, recital

MODEL = "small-2026-01-01"
USAGE = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15}
_ENVELOPE = {"id": "chatcmpl-1", "created": 1_790_000_000, "model": MODEL}


class Fake(Platform):
    variants: ClassVar = {"whole": {}, "streamed": {"stream": True}}

    def __init__(self, **message):
        super().__init__()
        self.message = message  # Further fields of every answer.

    def settings(self, url):
        return {"url": f"{url}/v1", "model": "small"}

    def answer(self, request):
        turns = request.json["messages"]
        text = recital(turn["content"] for turn in turns if turn["role"] == "user")
        reason = "tool_calls" if "tool_calls" in self.message else "stop"
        if not request.json.get("stream"):
            message = {"role": "assistant", "content": text, **self.message}
            choices = [{"index": 0, "message": message, "finish_reason": reason}]
            whole = {"object": "chat.completion", "choices": choices, "usage": USAGE}
            return Response(body=_ENVELOPE | whole)
        pieces = [_piece({"role": "assistant", "content": half}) for half in halves(text)]
        ending = [_piece(self.message, reason), _chunk(choices=[], usage=USAGE), event("[DONE]")]
        return Response(chunks=pieces + ending)

    def error_inside_success(self, request):
        error = {"error": {"message": ERROR_WORDS, "type": "server_error", "code": None}}
        if not request.json.get("stream"):
            return Response(body=error)
        return Response(chunks=[_piece({"content": "Well"}), event(error), event("[DONE]")])

    def marker(self, request):
        return request.json["user"]


def _piece(delta, finish_reason=None):
    return _chunk(choices=[{"index": 0, "delta": delta, "finish_reason": finish_reason}])


def _chunk(**fields):
    return event({**_ENVELOPE, "object": "chat.completion.chunk", **fields})
