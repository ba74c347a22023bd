"""n8n's Chat Trigger with Basic Auth and a memory node. A workflow streams, or it does not."""

import json
from base64 import b64encode
from collections import defaultdict

from tests.support.fake_agent import Response
from tests.support.platforms import ERROR_WORDS, KEY, Platform, halves, recital


class Fake(Platform):
    # The workflow decides on streaming, so the fake lets the user's name stand for two workflows.
    variants = {"whole": {}, "streamed": {"user": "streamed"}}  # noqa: RUF012

    def __init__(self):
        super().__init__()
        self.said = defaultdict(list)

    def settings(self, url):
        return {"url": f"{url}/webhook/4f1c/chat", "user": "whole"}

    def has_key(self, request):
        return _signed_in_as("whole", request) or _signed_in_as("streamed", request)

    def wrong_key(self, request):
        return Response(403, "Authorization data is wrong!", {"Content-Type": "text/plain"})

    def answer(self, request):
        assert request.json["action"] == "sendMessage"
        said = self.said[request.json["sessionId"]]
        said.append(request.json["chatInput"])
        if _signed_in_as("whole", request):
            return Response(body={"output": recital(said)})
        items = [line("item", piece) for piece in halves(recital(said))]
        return stream(line("begin"), *items, line("end"))

    def error_inside_success(self, request):
        if _signed_in_as("whole", request):
            return Response(body={"error": ERROR_WORDS})  # From a node that continues on errors.
        return stream(line("begin"), line("item", "So"), line("error", ERROR_WORDS))

    def marker(self, request):
        return request.json["sessionId"]


def line(kind, content=None, node="agent"):
    fields = {"type": kind, "metadata": {"nodeId": node, "runIndex": 0}}
    return json.dumps(fields | ({} if content is None else {"content": content})) + "\n"


def stream(*lines):
    return Response(chunks=lines, headers={"Content-Type": "application/json; charset=utf-8"})


def _signed_in_as(user, request):
    pair = b64encode(f"{user}:{KEY}".encode()).decode()
    return request.headers["authorization"] == f"Basic {pair}"
