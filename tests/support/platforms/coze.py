"""Coze's v3 chat API. It refuses requests with a code in the body, under HTTP 200."""

from typing import ClassVar
from urllib.parse import parse_qsl, urlsplit

from tests.support.fake_agent import Response
from tests.support.platforms import ERROR_WORDS, Platform, halves, named_event, recital

BOT = "7400000000000000001"
USAGE = {"token_count": 15, "input_count": 10, "output_count": 5}
_CALL = {"id": "call_1", "type": "function", "function": {"name": "find", "arguments": '{"id": 7}'}}


def message(kind, content, **fields):
    return {"role": "assistant", "type": kind, "content": content, "content_type": "text", **fields}


def refusal(code, words):
    return Response(body={"code": code, "msg": words})


class Fake(Platform):
    variants: ClassVar = {"streamed": {}, "polled": {"stream": False}}

    def __init__(self, *messages, calls_a_tool=False):
        super().__init__()
        self.messages = list(messages)  # Sent in place of the recital.
        self.calls_a_tool = calls_a_tool  # In the first run.
        self.bot = {
            "bot_id": BOT,
            "version": "171",
            "prompt_info": {"prompt": "You book tables."},
            "model_info": {"model_name": "Doubao"},
        }
        self.conversations = {}
        self.runs = {}  # The state and the messages of each.

    def settings(self, url):
        return {"url": f"{url}/space/7300/bot/{BOT}"}

    def is_message(self, request):
        return urlsplit(request.path).path == "/v3/chat"

    def answer(self, request):
        query = dict(parse_qsl(urlsplit(request.path).query))
        chat, messages = self.runs.get(query.get("chat_id"), ({}, []))
        match urlsplit(request.path).path:
            case "/v3/chat":
                return self._begin(request, query.get("conversation_id"))
            case "/v3/chat/retrieve":
                return _data(chat)
            case "/v3/chat/message/list":
                return _data(messages)
            case "/v3/chat/submit_tool_outputs":
                (result,) = request.json["tool_outputs"]
                said = message("answer", f"{result['tool_call_id']} gave {result['output']}")
                return self._run(request, chat | {"status": "completed"}, [said])
            case "/v3/chat/cancel":
                chat = self.runs[request.json["chat_id"]][0]
                chat["status"] = "canceled"
                return _data(chat)
            case path if path == f"/v1/bots/{BOT}":
                return _data(self.bot)
        return refusal(4200, "Not found")

    def error_inside_success(self, request):
        failed = {"status": "failed", "last_error": {"code": 5000, "msg": ERROR_WORDS}}
        return self._run(request, {"id": "failed", "conversation_id": "c", **failed}, [])

    def wrong_key(self, request):
        return refusal(4100, "authentication is invalid")

    def rate_limited(self, request):
        return refusal(4013, "Too many requests")

    def marker(self, request):
        return request.json["user_id"]

    def _begin(self, request, conversation):
        if request.json["bot_id"] != BOT:
            return refusal(4015, "The bot has not been published")
        conversation = conversation or f"c{len(self.conversations)}"
        states = [
            c["status"] for c, _ in self.runs.values() if c["conversation_id"] == conversation
        ]
        if "requires_action" in states:
            return refusal(4016, "Conversation occupied")
        said = self.conversations.setdefault(conversation, [])
        said += (each["content"] for each in request.json["additional_messages"])
        chat = {"id": f"r{len(self.runs)}", "conversation_id": conversation, "status": "completed"}
        if self.calls_a_tool and not self.runs:
            action = {"type": "submit_tool_outputs", "submit_tool_outputs": {"tool_calls": [_CALL]}}
            chat |= {"status": "requires_action", "required_action": action}
            call = message("function_call", '{"name": "shop-find", "arguments": {"id": 7}}')
            return self._run(request, chat, [message("answer", "One moment."), call])
        return self._run(request, chat, self.messages or [message("answer", recital(said))])

    def _run(self, request, chat, messages):
        earlier = self.runs.get(chat["id"], ({}, []))[1]
        messages = [each | {"id": f"m{n}"} for n, each in enumerate(messages, len(earlier))]
        self.runs[chat["id"]] = (chat := chat | {"usage": USAGE}), earlier + messages
        begun = {"id": chat["id"], "conversation_id": chat["conversation_id"]}
        if not request.json["stream"]:
            return _data(begun | {"status": "in_progress"})
        events = [("chat.created", begun | {"status": "created"})]
        for each in messages:
            if each["type"] == "answer":
                events += (
                    ("message.delta", each | {"content": h}) for h in halves(each["content"])
                )
            events.append(("message.completed", each))
        events.append((f"chat.{chat['status']}", chat))
        chunks = [named_event(f"conversation.{name}", data) for name, data in events]
        return Response(chunks=[*chunks, named_event("done", "[DONE]")])


def _data(data):
    return Response(body={"code": 0, "msg": "", "data": data})
