"""Reads the activities of one turn: text, cards, buttons, sources, events and the hand-off."""

import json
from collections.abc import Iterator
from typing import Any

from agenttester.clients import server_failures
from agenttester.clients.platforms.transcript import Transcript
from agenttester.clients.reply_parts import inner, objects
from agenttester.domain.reply import CallError, EventType

SHOWN = frozenset({EventType.BUTTON, EventType.HANDOFF, EventType.SOURCE, EventType.EVENT})
_CARD = "application/vnd.microsoft.card."
_ERROR_TRACE = "https://www.botframework.com/schemas/error"
_FAILED_ENDINGS = ("botTimedOut", "botIssuedInvalidMessage", "channelFailed")
_CARD_PARTS = ("body", "items", "columns", "rows", "cells", "actions")


class Activities(Transcript):
    def __init__(self, presses: dict[str, dict[str, Any]], quote: server_failures.Quote) -> None:
        """`presses` gains, for a button whose payload is not plain text, the fields to send."""
        super().__init__({"activities": []}, SHOWN)
        self._presses, self._quote = presses, quote
        self.awaits_user = False
        self.promises_more = False

    def add(self, activity: dict[str, Any]) -> None:
        self.data["activities"].append(activity)
        match activity:
            case {"type": "message"}:
                self._message(activity)
            case {"type": "event", "name": "handoff.initiate"}:
                self.note(EventType.HANDOFF, activity["name"], activity.get("value"))
            case {"type": "event"}:
                self.note(EventType.EVENT, activity.get("name"), activity.get("value"))
            case {"type": "trace", "valueType": kind} if kind == _ERROR_TRACE:
                raise CallError(server_failures.inside_success(activity.get("value"), self._quote))
            case {"type": "endOfConversation", "code": code} if code in _FAILED_ENDINGS:
                words = activity.get("text") or code
                raise CallError(server_failures.inside_success(words, self._quote))
            case {"type": "endOfConversation"}:
                self.note(EventType.EVENT, "endOfConversation", activity.get("code"))
                self.awaits_user = True

    def add_late(self, activity: dict[str, Any]) -> None:
        """It belongs to an earlier turn, so it is kept in sight but is no part of this answer."""
        if activity.get("name") == "handoff.initiate":
            self.note(EventType.EVENT, "late_handoff", activity.get("value"))
            self.observed.discard(EventType.HANDOFF)  # "No hand-off" can no longer be vouched for.
        elif activity.get("type") == "message":
            self.note(EventType.EVENT, "late_message", activity.get("text"))

    def _message(self, message: dict[str, Any]) -> None:
        self.say(message.get("text"))
        for attachment in objects(message.get("attachments")):
            kind, card = str(attachment.get("contentType")), inner(attachment, "content")
            if kind == _CARD + "adaptive":
                self._adaptive_card(card)
            elif kind.startswith(_CARD):
                self.say(card.get("title"), card.get("subtitle"), card.get("text"))
                self._buttons(card.get("buttons"))
            else:
                self.attach("attachment", attachment.get("name") or kind)
        self._buttons(inner(message, "suggestedActions").get("actions"))
        for entity in objects(message.get("entities")):
            for citation in objects(entity.get("citation")):
                source = inner(citation, "appearance")
                name = source.get("name") or source.get("url") or source.get("abstract")
                self.note(EventType.SOURCE, name, source.get("url"))
        self.awaits_user = message.get("inputHint") == "expectingInput"
        self.promises_more = message.get("inputHint") == "ignoringInput"

    def _buttons(self, actions: Any) -> None:
        for action in objects(actions):
            value = action.get("value")
            title = action.get("title") or action.get("displayText") or value
            if action.get("type") == "messageBack":
                fields: dict[str, Any] = {
                    name: action[name] for name in ("text", "value") if name in action
                }
                self._button(title, fields)
            else:
                self._button(title, value if isinstance(value, str | None) else {"value": value})

    def _button(self, title: Any, sends: str | dict[str, Any] | None) -> None:
        if isinstance(sends, dict):  # A step presses a button by saying its payload as JSON.
            payload = sends.get("value") or sends.get("text") or title
            said = payload if isinstance(payload, str) else json.dumps(payload, ensure_ascii=False)
            self._presses[said] = sends or {"text": said}
            self.note(EventType.BUTTON, title, payload)
        else:
            self.note(EventType.BUTTON, title, sends)

    def _adaptive_card(self, card: dict[str, Any]) -> None:
        elements, shown = list(_visible(card)), self.shown
        self.say(*(line for element in elements for line in _lines(element)))
        for action in elements:
            if str(action.get("type")).startswith("Action."):
                data = action.get("data")
                sends = data if isinstance(data, str | None) else {"value": data}
                self._button(action.get("title"), sends)
        if self.shown == shown:
            self.attach("attachment", _CARD + "adaptive")


def _visible(element: dict[str, Any]) -> Iterator[dict[str, Any]]:
    if element.get("isVisible") is not False:
        yield element
        for name in _CARD_PARTS:
            for part in objects(element.get(name)):
                yield from _visible(part)
        if action := inner(element, "selectAction"):  # As on Copilot Studio's rating card.
            yield {"title": element.get("altText")} | action


def _lines(element: dict[str, Any]) -> Iterator[Any]:
    match element:
        case {"type": "TextBlock", "text": text} | {"label": text}:
            yield text
        case {"type": "RichTextBlock", "inlines": list(runs)}:
            texts = (run.get("text") if isinstance(run, dict) else run for run in runs)
            yield "".join(text for text in texts if isinstance(text, str))
        case {"type": "FactSet", "facts": facts}:
            yield from (f"{f.get('title', '')} {f.get('value', '')}" for f in objects(facts))
