"""What the readers of the three frameworks' answers share."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, ClassVar

from agenttester.clients.agents.generic.responses import cut_off
from agenttester.clients.agents.transcript import Transcript
from agenttester.clients.http.channel import HttpChannel
from agenttester.clients.http.streaming import ResponseParser
from agenttester.clients.reply_parts import as_dict, as_str, dicts_in, usage_of
from agenttester.domain.agents.reply import CallError, EventType, Reply, Usage
from agenttester.i18n import _

APPROVE, REJECT = "approve", "reject"
Message = dict[str, Any]


class FrameworkAnswer(ResponseParser):
    protocol: ClassVar[str]

    def __init__(self) -> None:
        super().__init__()
        self.understood = False  # Whether anything in the response belongs to the protocol.
        self._whole: Any = None

    @property
    def data(self) -> Any:
        return self.assembled() if self.understood else self._whole

    @abstractmethod
    def assembled(self) -> dict[str, Any]:
        """Return this turn as one JSON object, in which paths are looked up."""

    def add_whole(self, data: Any) -> None:
        self._whole = data
        if as_dict(data).get("error"):
            self.error = data

    async def receive(
        self, channel: HttpChannel, url: str, headers: Mapping[str, str], fields: Mapping[str, Any]
    ) -> None:
        await super().receive(channel, url, headers, fields)
        if not self.understood:
            summary = _("The response is not in the format of {protocol}")
            raise self.wrong_format(summary.format(protocol=self.protocol), channel.quote)
        if not self.complete:
            raise CallError(cut_off())

    def finished(self, said: Transcript, thoughts: Iterable[Any], reveals: dict[str, str]) -> Reply:
        reply = said.reply(reveals)
        events = reply.events
        if not (said.shown or reply.events_of(EventType.TOOL_CALL)):
            # Steps that led to no answer must not make a silent agent look as if it had replied.
            events = tuple(event for event in events if event.type is not EventType.EVENT)
        return replace(
            reply,
            events=events,
            observed=reply.observed | {event.type for event in events},
            reasoning="\n\n".join(filter(None, map(as_str, thoughts))),
            usage=self.usage,
        )


def new_messages(now: list[Message], before: list[Message], sent: Message | None) -> list[Message]:
    """Return the messages of a whole chat that answer `sent`, or that continue `before`."""

    def is_sent(message: Message) -> bool:
        by_user = (message.get("role") or message.get("type")) in ("user", "human")
        return by_user and sent is not None and text_of(message) == sent["content"]

    by_id = [n for n, message in enumerate(now) if sent and message.get("id") == sent["id"]]
    own = by_id or [n for n, message in enumerate(now) if is_sent(message)]
    known = [message["id"] for message in before if message.get("id")]
    return [
        message
        for n, message in enumerate(now)
        if n > max(own, default=-1) and message.get("id") not in known
        if own or before[n : n + 1] != [message]
    ]


def text_of(message: Message) -> str:
    """Return a message's text, whether its content is a text or a list of blocks."""
    content = message.get("content")
    if not isinstance(content, list):
        return as_str(content)
    blocks = ({"type": "text", "text": b} if isinstance(b, str) else as_dict(b) for b in content)
    return "".join(as_str(block.get("text")) for block in blocks if block.get("type") == "text")


def note_slots(said: Transcript, state: Any) -> None:
    for name, value in as_dict(state).items():
        if value is not None and name != "messages":
            said.note(EventType.SLOT, name, value)


def total_usage(counts: list[Any], input_field: str, output_field: str) -> Usage | None:
    each = [usage_of([c.get(input_field)], c.get(output_field)) for c in dicts_in(counts)]
    known = [usage for usage in each if usage]
    if not known:
        return None
    return usage_of([u.input_tokens for u in known], sum(u.output_tokens for u in known))
