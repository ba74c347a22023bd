"""An AG-UI agent, which is sent the whole chat with each run."""

from tests.support.fake_agent import Response, event
from tests.support.platforms import ERROR_WORDS, Platform, halves, recital


class Fake(Platform):
    def settings(self, url):
        return {"url": f"{url}/agent"}

    def answer(self, request):
        said = [each["content"] for each in request.json["messages"] if each["role"] == "user"]
        return run(*text(recital(said)))

    def error_inside_success(self, request):
        return run(*text("We open"), end={"type": "RUN_ERROR", "message": ERROR_WORDS})

    def marker(self, request):
        return request.json["forwardedProps"]["agenttester"]


def text(words, message_id="m1", role="assistant"):
    own = {"messageId": message_id}
    return [
        {"type": "TEXT_MESSAGE_START", "role": role, **own},
        *({"type": "TEXT_MESSAGE_CONTENT", "delta": half, **own} for half in halves(words)),
        {"type": "TEXT_MESSAGE_END", **own},
    ]


def run(*events, end=None):
    whole = [{"type": "RUN_STARTED"}, *events, end or {"type": "RUN_FINISHED"}]
    return Response(chunks=[event(each) for each in whole])
