"""Azure OpenAI: chat completions with a key header of its own, and chunks from its filter."""

from dataclasses import replace

from tests.support.fake_agent import event
from tests.support.platforms import KEY, openai

_FILTER = {"id": "", "object": "", "created": 0, "model": ""}


class Fake(openai.Fake):
    def settings(self, url):
        return {"url": f"{url}/openai/deployments/support"}

    def has_key(self, request):
        return request.headers["api-key"] == KEY

    def answer(self, request):
        whole = super().answer(request)
        if whole.chunks is None:
            return whole
        *pieces, done = whole.chunks
        before = event(_FILTER | {"choices": [], "prompt_filter_results": []})
        after = event(_FILTER | {"choices": [{"index": 0, "finish_reason": None}]})
        return replace(whole, chunks=[before, *pieces, after, done])
