"""A LangGraph server with one graph, which keeps the messages of each thread."""

import re
from collections import defaultdict

from tests.support.fake_agent import Response
from tests.support.platforms import ERROR_WORDS, KEY, Platform, recital


class Fake(Platform):
    def __init__(self, graphs=("shop",)):
        super().__init__()
        self.graphs, self.threads = graphs, defaultdict(list)

    def settings(self, url):
        return {"url": url}

    def answer(self, request):
        if request.path == "/assistants/search":
            made = {"metadata": {"created_by": "system"}}
            return Response(body=[{"graph_id": graph, **made} for graph in self.graphs])
        thread = re.fullmatch(r"/threads/([0-9a-f-]{36})/runs/wait", request.path)
        if not thread or request.json["assistant_id"] not in self.graphs:
            return Response(404, {"detail": "Not Found"})
        messages = self.threads[thread[1]]
        messages += request.json["input"]["messages"]
        said = [message["content"] for message in messages if message["type"] == "human"]
        messages.append({"type": "ai", "content": recital(said), "id": f"ai-{len(messages)}"})
        return Response(body={"messages": messages})

    def error_inside_success(self, request):
        return Response(body={"__error__": {"error": "ValueError", "message": ERROR_WORDS}})

    def marker(self, request):
        return request.json["metadata"]["agenttester"]

    def is_message(self, request):
        return request.path.endswith("/runs/wait")

    def has_key(self, request):
        return request.headers["x-api-key"] == KEY
