"""An A2A agent over JSON-RPC, which speaks either 1.0 or 0.3."""

import uuid
from collections import defaultdict
from typing import ClassVar

from tests.support.fake_agent import Response, event
from tests.support.platforms import ERROR_WORDS, Platform, halves, recital

CARD = "/.well-known/agent-card.json"
_METHODS = {
    "1.0": ("SendMessage", "SendStreamingMessage", "GetTask"),
    "0.3": ("message/send", "message/stream", "tasks/get"),
}


class Fake(Platform):
    variants: ClassVar = {
        f"{version} {name}": {"version": version, "stream": name == "streamed"}
        for version in _METHODS
        for name in ("whole", "streamed")
    }

    def __init__(self, version="1.0", *, polls=0, card_at=CARD, **card):
        super().__init__()
        self.version, self.card_at, self.card = version, card_at, card
        self.polls = polls  # How many it takes until a task is done.
        self.poll_fault = None
        self.said = defaultdict(list)

    def agent(self, server, settings=None, **fields):
        settings = dict(settings or {})
        self.version = settings.pop("version", self.version)
        return super().agent(server, settings, **fields)

    def settings(self, url):
        self.url = url
        return {"url": url}

    def has_key(self, request):
        return request.method == "GET" or super().has_key(request)

    def is_message(self, request):
        return request.method == "POST" and "message" in request.json["params"]

    def marker(self, request):
        return self.extras(request)["messageId"]

    def extras(self, request):
        return request.json["params"]["message"]

    def answer(self, request):
        if request.method == "GET":
            return Response(body=self._card()) if request.path == self.card_at else Response(404)
        send, stream, get = _METHODS[self.version]
        method, version = request.json["method"], request.headers.get("A2A-Version", "0.3")
        if method not in (send, stream, get) or version != self.version:
            return Response(body=_rpc(error={"code": -32601, "message": "Method not found"}))
        if method == get:
            if self.poll_fault:
                return self.poll_fault
            self.polls -= 1
            return Response(body=_rpc(result=self._task(done=self.polls <= 0)))
        message = self.extras(request)
        self.context = message.get("contextId") or str(uuid.uuid4())
        self.said[self.context].append(message["parts"][0]["text"])
        if method == send:
            return Response(body=self._result("task", self._task(done=not self.polls)))
        ids = {"taskId": "t-1", "contextId": self.context}
        results = [self._result("task", self._task(done=False))]
        for at, half in enumerate(halves(recital(self.said[self.context]))):
            piece = {"artifact": self._artifact(half), "append": at > 0}
            results.append(self._result("artifactUpdate", ids | piece))
        results.append(self._result("statusUpdate", ids | {"status": self._status("completed")}))
        return Response(chunks=map(event, results))

    def error_inside_success(self, request):
        self.context = "c-1"
        failed = self._task(done=True) | {"status": self._status("failed", ERROR_WORDS)}
        if request.json["method"] == _METHODS[self.version][0]:
            return Response(body=self._result("task", failed))
        error = _rpc(error={"code": -32603, "message": ERROR_WORDS})
        return Response(chunks=[event(self._result("task", self._task(done=False))), event(error)])

    def _card(self):
        url = f"{self.url}/rpc"
        interface = {"url": url, "protocolBinding": "JSONRPC", "protocolVersion": "1.0"}
        where = {"supportedInterfaces": [interface]} if self.version == "1.0" else {"url": url}
        about = {"name": "Tables", "version": "2.1", "capabilities": {"streaming": True}}
        return about | where | self.card

    def _task(self, *, done):
        task = {"id": "t-1", "contextId": self.context}
        if not done:
            return task | {"status": self._status("working", "Looking it up")}
        artifacts = [self._artifact(recital(self.said[self.context]))]
        return task | {"status": self._status("completed"), "artifacts": artifacts}

    def _artifact(self, text):
        return {"artifactId": "a-1", "parts": [self._part(text)]}

    def _status(self, state, text=""):
        said = {"message": {"messageId": "m-1", "parts": [self._part(text)]}} if text else {}
        return {"state": f"TASK_STATE_{state.upper()}" if self.version == "1.0" else state, **said}

    def _part(self, text):
        return {"text": text} if self.version == "1.0" else {"kind": "text", "text": text}

    def _result(self, kind, value):
        old = {"kind": kind.replace("Update", "-update"), **value}
        return _rpc(result={kind: value} if self.version == "1.0" else old)


def _rpc(**fields):
    return {"jsonrpc": "2.0", "id": 1, **fields}
