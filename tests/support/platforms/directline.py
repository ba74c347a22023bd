"""Direct Line 3, with the token endpoint and regional settings of Copilot Studio."""

import secrets
from typing import ClassVar
from urllib.parse import parse_qs, urlsplit

from tests.support.fake_agent import Response
from tests.support.platforms import ERROR_WORDS, KEY, Platform, recital

TOKEN_ENDPOINT = "/powervirtualagents/botsbyschema/cr1_bot/directline/token?api-version=2022-03"


def message(text="", **fields):
    return {"type": "message", "text": text, **fields}


class Fake(Platform):
    variants: ClassVar = {"usual": {}, "with a language": {"locale": "de-DE"}}

    def __init__(self, *activities, greeting="", greeting_cards=(), token_seconds=3600):
        super().__init__()
        self.activities = activities  # In place of the recital. None ends what one poll brings.
        self.greeting = greeting
        self.greeting_cards = greeting_cards
        self.token_seconds = token_seconds
        self.conversations = {}
        self.tokens = {}  # The conversation of each.
        self.held = []
        self.poll_fault = None  # May answer the polls that follow a message.

    def settings(self, url):
        self.url = url
        return {"url": url, "quiet_seconds": 0.02}

    def has_key(self, request):
        public = request.path.startswith("/powervirtualagents/")
        return public or self._token(request) in (KEY, *self.tokens)

    def wrong_key(self, request):
        return Response(403, {"error": {"code": "BadArgument", "message": "Invalid secret"}})

    def is_message(self, request):
        return bool(request.json) and request.json["type"] == "message"

    def marker(self, request):
        return request.json["from"]["id"]

    def answer(self, request):
        url = urlsplit(request.path)
        match request.method, url.path.split("/")[1:]:
            case "GET", ["powervirtualagents", "regionalchannelsettings"]:
                return Response(body={"channelUrlsById": {"directline": f"{self.url}/"}})
            case "GET", ["powervirtualagents", *_, "token"]:
                return Response(body=self.issue())
            case "POST", ["v3", "directline", "tokens", "refresh"]:
                return Response(body=self.issue(self.tokens.pop(self._token(request))))
            case "POST", ["v3", "directline", "conversations"]:
                issued = self.issue(self.tokens.get(self._token(request)))
                return Response(201, issued | self.stream_of(issued["conversationId"]))
            case "POST", ["v3", "directline", "conversations", name, "activities"]:
                return self._take(name, request.json, self.activities)
            case "GET", ["v3", "directline", "conversations", name, "activities"]:
                return self._page(name, int(parse_qs(url.query).get("watermark", ["0"])[0]))
        return Response(404, {"error": {"code": "NotFound"}})

    def error_inside_success(self, request):
        ending = {"type": "endOfConversation", "code": "channelFailed", "text": ERROR_WORDS}
        return self._take(request.path.split("/")[-2], request.json, [ending])

    def stream_of(self, name):
        return {}

    def issue(self, name=None):
        name, token = name or secrets.token_hex(6), f"issued-{secrets.token_hex(12)}"
        self.conversations.setdefault(name, [])
        self.tokens[token] = name
        return {"conversationId": name, "token": token, "expires_in": self.token_seconds}

    def add(self, name, activity):
        log = self.conversations[name]
        log.append({"id": f"{name}|{len(log):07}", "from": {"id": "bot"}, **activity})
        return log[-1]["id"]

    def _take(self, name, activity, answers):
        # Copilot Studio puts an id of its own in place of the user's.
        sent = self.add(name, activity | {"from": {"id": "a-guid"}})
        if activity["type"] == "event":
            greeting = message(self.greeting, attachments=self.greeting_cards)
            answers = [greeting] if self.greeting else []
        else:
            answers = answers or [message(recital(self._said(name)))]
        self.held = [answer and {"replyToId": sent, **answer} for answer in answers]
        return Response(body={"id": sent})

    def _page(self, name, watermark):
        if self.poll_fault and self._said(name) and (fault := self.poll_fault()):
            return fault
        while self.held and (activity := self.held.pop(0)):
            self.add(name, activity)
        log = self.conversations[name]
        return Response(body={"activities": log[watermark:], "watermark": str(len(log))})

    def _said(self, name):
        ours = [a for a in self.conversations[name] if a["from"]["id"] == "a-guid"]
        return [a.get("text", "") for a in ours if a["type"] == "message"]

    def _token(self, request):
        return (request.headers["authorization"] or "").removeprefix("Bearer ")
