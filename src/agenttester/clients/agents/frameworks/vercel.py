"""The `vercel` kind: a chat route of the Vercel AI SDK, version 5 or later."""

from typing import Any

from pydantic import Field

from agenttester.clients.agents.frameworks.answer import APPROVE, REJECT, Message
from agenttester.clients.agents.frameworks.chat import FrameworkChat, FrameworkSettings, message_id
from agenttester.clients.agents.frameworks.vercel_reply import AWAITS_APPROVAL, VercelAnswer
from agenttester.clients.connector import Conversation
from agenttester.clients.http.channel import HttpChannel
from agenttester.clients.reply_parts import dicts_in, has_content
from agenttester.clients.settings import advanced_field
from agenttester.domain.agents.agent import Agent
from agenttester.domain.agents.reply import EventType, Reply
from agenttester.i18n import N_, _

# The SDK refuses a history in which a tool call has no result.
_UNANSWERED = ("input-streaming", "input-available")


class VercelSettings(FrameworkSettings):
    where_to_find = N_(
        "The address to which the site's chat sends its messages. It usually ends in /api/chat."
    )
    test_marker = N_(
        "The id of every chat begins with “agenttester-”, or with “a6e77e57” if it is a UUID."
    )

    url: str = Field(default="", title=N_("Address"), examples=["https://example.com/api/chat"])
    sends_history: bool = advanced_field(
        True,
        N_("Send the chat so far with each message"),
        N_("Turn this off if the server stores the chat and expects only the new message."),
    )
    id_format: str = advanced_field(
        "", N_("Conversation id format"), N_("If the server insists: uuid."), "uuid"
    )

    @property
    def shows(self) -> frozenset[EventType]:
        return VercelAnswer.SHOWS | {EventType.SOURCE}

    def check(self) -> None:
        super().check()
        if self.id_format not in ("", "uuid"):
            raise self.refusal("id_format", _("“{field}” must be uuid, or empty."))

    def start(self, channel: HttpChannel, agent: Agent) -> Conversation:
        return _Chat(self, channel, agent)


class _Chat(FrameworkChat[VercelSettings]):
    def __init__(self, settings: VercelSettings, channel: HttpChannel, agent: Agent) -> None:
        super().__init__(settings, channel, agent, settings.id_format)
        self._history: list[Message] = []

    async def send(self, text: str) -> Reply:
        settings, last = self._settings, self._history[-1:]
        waits = any(part.get("state") == AWAITS_APPROVAL for m in last for part in m["parts"])
        decides = waits and text in (APPROVE, REJECT)
        messages = [*self._history[:-1], *(_decided(message, text) for message in last)]
        if not decides:
            parts = [{"type": "text", "text": text}]
            messages.append({"id": message_id(), "role": "user", "parts": parts})
        body = self._with_extras({"id": self._id, "trigger": "submit-message"}, text)
        if settings.sends_history or decides:
            body["messages"] = [*dicts_in(body.get("messages")), *messages]
        else:
            body["message"] = messages[-1]
        answer = VercelAnswer(messages[-1] if decides else None)
        reply = await self._ask(answer, settings.url, body, text, stream=True)
        if has_content(reply):
            said = answer.message
            parts = [part for part in said["parts"] if part.get("state") not in _UNANSWERED]
            self._history = [*(messages[:-1] if decides else messages), said | {"parts": parts}]
        return reply


def _decided(message: Message, text: str) -> Message:
    """Answer the message's requests for approval. Anything but the button `approve` declines."""

    def answered(part: dict[str, Any]) -> dict[str, Any]:
        if part.get("state") != AWAITS_APPROVAL:
            return part
        state = "approval-responded" if text in (APPROVE, REJECT) else "output-denied"
        return part | {"state": state, "approval": part["approval"] | {"approved": text == APPROVE}}

    return message | {"parts": [answered(part) for part in message["parts"]]}
