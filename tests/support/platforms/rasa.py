"""Rasa's REST channel and HTTP API, behind a proxy that wants the key as a bearer token."""

from collections import defaultdict
from urllib.parse import parse_qs, urlsplit

from tests.support.fake_agent import Response
from tests.support.platforms import ERROR_WORDS, KEY, Platform, recital

MODEL = "5f2c9e"


class Fake(Platform):
    def __init__(self, messages=None, events=(), **tracker):
        super().__init__()
        self.messages = messages  # In place of the recital.
        self.events = events  # What follows each message of the user in the tracker.
        self.tracker = tracker
        self.api = None  # Answers in place of the HTTP API, while it is set.
        self.said = defaultdict(list)

    def settings(self, url):
        return {"url": url}

    def answer(self, request):
        url = urlsplit(request.path)
        if url.path == "/webhooks/rest/webhook":
            said = self.said[request.json["sender"]]
            said.append(request.json["message"])
            usual = [{"recipient_id": request.json["sender"], "text": recital(said)}]
            return Response(body=usual if self.messages is None else self.messages)
        if self.api:
            return self.api(request)
        if parse_qs(url.query).get("token") != [KEY]:
            return Response(401, {"status": "failure", "reason": "NotAuthenticated", "code": 401})
        match url.path.split("/"):
            case ["", "status"]:
                return Response(body={"model_file": "m.tar.gz", "model_id": MODEL})
            case ["", "conversations", sender, "tracker"]:
                return Response(body=self._tracker(self.said[sender]))
        return Response(404, {})

    def _tracker(self, said):
        understood = {"intent": {"name": "book", "confidence": 0.9}, "entities": []}
        listen = {"event": "action", "name": "action_listen"}
        events = [{"event": "action", "name": "action_session_start"}, listen]
        for text in said:
            events += [{"event": "user", "text": text, "parse_data": understood}]
            events += [*self.events, listen]
        usual = {"slots": {}, "latest_message": understood, "paused": False, "events": events}
        return usual | self.tracker

    def error_inside_success(self, request):
        return Response(body={"status": "failure", "message": ERROR_WORDS, "code": 500})

    def marker(self, request):
        return request.json["sender"]
