"""Makes what an agent sent fit to store and show: no secrets, valid Unicode, plain JSON."""

import math
import re
from dataclasses import replace
from typing import Any

from agenttester.clients.redaction import MASK, Redactor
from agenttester.domain.reply import Exchange, Failure, Reply
from agenttester.domain.text import one_line

MAX_DEPTH = 50
MAX_EXCHANGE_CHARACTERS = 4000
_SURROGATE = re.compile("[\ud800-\udfff]")


class Cleaner:
    """Always masks before it shortens, since half a secret can no longer be recognised."""

    def __init__(self, redactor: Redactor) -> None:
        self._redactor = redactor

    def reply(self, reply: Reply, exchange: Exchange) -> Reply:
        return replace(
            reply,
            messages=tuple(map(self.text, reply.messages)),
            events=tuple(
                replace(event, name=self.text(event.name), value=self._data(event.value))
                for event in reply.events
            ),
            reasoning=self.text(reply.reasoning),
            greeting=tuple(map(self.text, reply.greeting)),
            reveals={name: self.quote(value) for name, value in reply.reveals.items()},
            data=self._data(reply.data),
            exchange=self._exchange(exchange),
        )

    def failure(self, failure: Failure, exchange: Exchange) -> Failure:
        return replace(
            failure,
            summary=self.text(failure.summary),
            advice=self.text(failure.advice),
            partial_text=self.text(failure.partial_text),
            exchange=self._exchange(exchange) if exchange.request else None,
        )

    def quote(self, text: str) -> str:
        """The server's words, short enough to go into a message."""
        return one_line(self.text(text))

    def text(self, text: str) -> str:
        return self._redactor.text(_valid_unicode(text))

    def _exchange(self, exchange: Exchange) -> Exchange:
        return Exchange(request=self._raw(exchange.request), response=self._raw(exchange.response))

    def _raw(self, text: str) -> str:
        text = self._redactor.exchange(_valid_unicode(text))
        if len(text) <= MAX_EXCHANGE_CHARACTERS:
            return text
        # The end matters too: it holds the last message of a long conversation.
        half = MAX_EXCHANGE_CHARACTERS // 2
        return f"{text[:half]}\n[…]\n{text[-half:]}"

    def _data(self, data: Any) -> Any:
        try:
            return self._value(data, 0)
        except RecursionError:
            return None

    def _value(self, value: Any, depth: int) -> Any:
        if isinstance(value, str):
            return self.text(value)
        if depth > MAX_DEPTH:
            raise RecursionError
        if isinstance(value, dict):
            return {self.text(key): self._value(item, depth + 1) for key, item in value.items()}
        if isinstance(value, list):
            return [self._value(item, depth + 1) for item in value]
        if isinstance(value, float) and not math.isfinite(value):
            return None
        if type(value) is int and MASK in self._redactor.text(str(value)):
            return MASK
        return value


def _valid_unicode(text: str) -> str:
    if text.isascii() or not _SURROGATE.search(text):
        return text
    # This also rejoins an emoji whose halves came in two events of a stream.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
