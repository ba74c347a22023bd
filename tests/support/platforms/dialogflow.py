"""Dialogflow CX's detectIntent."""

import re
from collections import defaultdict

from tests.support.fake_agent import Response
from tests.support.platforms import ERROR_WORDS, Platform, recital

AGENT = "projects/shop/locations/europe-west3/agents/1a-2b"
_DETECT = re.compile(rf"/v3/{AGENT}(/environments/[\w-]+)?/sessions/([\w-]{{1,36}}):detectIntent")


class Fake(Platform):
    def __init__(self, **result):
        super().__init__()
        self.result = result  # Further fields of every result.
        self.versions = ["flows/0/versions/1"]  # None if the key may not read the environment.
        self.said = defaultdict(list)

    def settings(self, url):
        return {"url": f"{url}/v3/{AGENT}"}

    def answer(self, request):
        if request.method == "GET":
            if self.versions is None:
                return Response(403, {"error": {"code": 403, "status": "PERMISSION_DENIED"}})
            return Response(body={"versionConfigs": [{"version": v} for v in self.versions]})
        if not (found := _DETECT.fullmatch(request.path)):
            return Response(404, {"error": {"code": 404, "status": "NOT_FOUND"}})
        said = self.said[found[2]]
        said.append(request.json["queryInput"]["text"]["text"])
        usual = {
            "languageCode": request.json["queryInput"]["languageCode"],
            "responseMessages": [{"text": {"text": [recital(said)]}}],
            "match": {"matchType": "PLAYBOOK"},
        }
        return Response(body={"responseId": "r-1", "queryResult": usual | self.result})

    def error_inside_success(self, request):
        answer = self.answer(request)
        answer.body["queryResult"]["webhookStatuses"] = [{}, {"code": 14, "message": ERROR_WORDS}]
        return answer

    def marker(self, request):
        return _DETECT.fullmatch(request.path)[2]
