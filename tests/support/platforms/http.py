"""A home-made API that answers in the form that its request names."""

import json
from collections import defaultdict

from tests.support.fake_agent import Response, event
from tests.support.platforms import ERROR_WORDS, Platform, halves, recital

_BODY = '{"message": "{{message}}", "session": "{{conversation}}", "form": "%s"}'
_STREAM = {"reply": "$[*].piece", "stream_end": "$[?@.done]"}


class Fake(Platform):
    variants = {  # noqa: RUF012
        "json": {},
        "sse": {"body": _BODY % "sse", **_STREAM},
        "ndjson": {"body": _BODY % "ndjson", **_STREAM},
        "text": {"body": _BODY % "text", "reply": "$"},
    }

    def __init__(self):
        super().__init__()
        self.said = defaultdict(list)

    def settings(self, url):
        return {"url": f"{url}/chat", "body": _BODY % "json", "reply": "reply"}

    def answer(self, request):
        said = self.said[request.json["session"]]
        said.append(request.json["message"])
        text = recital(said)
        if request.json["form"] == "text":
            return Response(body=text, headers={"Content-Type": "text/plain; charset=utf-8"})
        events = [*({"piece": piece} for piece in halves(text)), {"done": True}]
        return _in_form(request, {"reply": text}, events)

    def error_inside_success(self, request):
        error = {"error": ERROR_WORDS}
        return _in_form(request, {"reply": "Sorry", **error}, [{"piece": "So"}, error, {"done": 1}])

    def marker(self, request):
        return request.json["session"]


def _in_form(request, whole, events):
    if request.json["form"] == "sse":
        return Response(chunks=[event(each) for each in events])
    if request.json["form"] == "ndjson":
        lines = [json.dumps(each) + "\n" for each in events]
        return Response(chunks=lines, headers={"Content-Type": "application/x-ndjson"})
    return Response(body=whole)
