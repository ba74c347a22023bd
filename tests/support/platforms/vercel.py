"""A chat route of the Vercel AI SDK, which is sent the whole chat or keeps it itself."""

from collections import defaultdict

from tests.support.fake_agent import Response, event
from tests.support.platforms import ERROR_WORDS, Platform, halves, recital


class Fake(Platform):
    def __init__(self):
        super().__init__()
        self.stored = defaultdict(list)

    def settings(self, url):
        return {"url": f"{url}/api/chat"}

    def answer(self, request):
        body = request.json
        self.stored[body["id"]] += [body["message"]] if "message" in body else []
        chat = body.get("messages", self.stored[body["id"]])
        said = [message["parts"][0]["text"] for message in chat if message["role"] == "user"]
        return stream({"type": "start"}, *text(recital(said)), {"type": "finish"}, "[DONE]")

    def error_inside_success(self, request):
        return stream(*text("We open"), {"type": "error", "errorText": ERROR_WORDS}, "[DONE]")

    def marker(self, request):
        return request.json["id"]


def text(words, kind="text"):
    pieces = [{"type": f"{kind}-delta", "id": "0", "delta": half} for half in halves(words)]
    return [{"type": f"{kind}-start", "id": "0"}, *pieces, {"type": f"{kind}-end", "id": "0"}]


def stream(*events):
    return Response(chunks=[event(each) for each in events])
