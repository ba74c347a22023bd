"""Direct Line's stream, and how it works together with polling."""

from threading import Timer

import pytest

from tests.clients.talking import ask, talk
from tests.support.fake_agent import Response
from tests.support.platforms import SECRETS
from tests.support.platforms.directline import Fake, message
from tests.support.sockets import HANG_UP, Socket

TOKEN = "RCurR_XV9ZA.cwA.BKA.iaJrC8xpy8qbOF5xnR2vtCX7"


class Streaming(Fake):
    """`script` plays the bot. It is given functions that log an activity and that stream one."""

    __module__ = Fake.__module__  # It names the kind.

    def __init__(self, script, *, refuses=False):
        super().__init__()
        self.script, self.refuses, self.socket = script, refuses, None

    def stream_of(self, name):
        return {"streamUrl": f"{self.url.replace('http', 'ws')}/stream?t={TOKEN}"}

    def __call__(self, request):
        if not request.path.startswith("/stream"):
            return super().__call__(request)
        assert "authorization" not in request.headers
        if self.refuses:
            return Response(403)
        self.socket = Socket(request)
        list(self.socket)
        return HANG_UP

    def _take(self, name, activity, answers):
        def log(activity):
            self.add(name, activity)
            return self.conversations[name][-1]

        def stream(activity):
            if self.socket:
                self.socket.send("", {"activities": [activity], "watermark": "99"})

        stream(sent := log(activity))
        if activity["type"] == "message":
            self.script(log, stream)
        return Response(body={"id": sent["id"]})


def test_typing_keeps_the_turn_open(server):
    def script(log, stream):
        stream(log(message("We found it.")))
        stream({"type": "typing"})
        Timer(0.2, lambda: stream(log(message("It ships today.")))).start()

    server.handler = fake = Streaming(script)

    reply = ask(fake.agent(server, {"quiet_seconds": 0.1}), secrets=SECRETS)

    assert reply.messages == ("We found it.", "It ships today.")


@pytest.mark.parametrize("refuses", [False, True])
def test_nothing_is_lost_or_doubled_and_the_token_is_masked(server, refuses):
    def script(log, stream):
        stream(log(message("Both ways.")))
        log(message(f"Only polled, with {TOKEN}."))

    server.handler = fake = Streaming(script, refuses=refuses)

    replies = talk(fake.agent(server), ["one", "two"], secrets=SECRETS)

    assert [[text[:9] for text in each.messages] for each in replies] == [
        ["Both ways", "Only poll"]
    ] * 2
    assert TOKEN not in repr(replies)
