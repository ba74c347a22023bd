"""Flowise's prediction API, for a flow with a memory node and a key."""

from collections import defaultdict

from tests.support.fake_agent import Response
from tests.support.platforms import ERROR_WORDS, Platform, recital

FLOW = "7c1e2f40-93ab-4d55-8e01-6b2a9d3c4e5f"


class Fake(Platform):
    def __init__(self, **fields):
        super().__init__()
        self.fields = fields  # What the flow returns besides its text.
        self.said = defaultdict(list)

    def settings(self, url):
        return {"url": f"{url}/api/v1/prediction/{FLOW}"}

    def answer(self, request):
        if request.path != f"/api/v1/prediction/{FLOW}":
            return Response(404, _error(404, "Chatflow not found"))
        question, chat = request.json["question"], request.json["chatId"]
        self.said[chat].append(question)
        usual = {"text": recital(self.said[chat]), "question": question, "chatId": chat}
        return Response(body=usual | self.fields)

    def wrong_key(self, request):
        return Response(500, _error(500, "Error: predictionsServices.buildChatflow - Unauthorized"))

    def rate_limited(self, request):
        return Response(429, "Too many messages", {"Content-Type": "text/html"})

    def error_inside_success(self, request):
        return Response(body=_error(500, ERROR_WORDS))

    def marker(self, request):
        return request.json["chatId"]


def _error(status, message):
    return {"statusCode": status, "success": False, "message": message}
