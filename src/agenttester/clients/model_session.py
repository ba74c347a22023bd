"""A connection to a model. Each question stands alone, so several may be asked at once."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from agenttester.clients import server_failures
from agenttester.clients.channel import Channel
from agenttester.clients.model_kinds import MODEL_KINDS
from agenttester.clients.model_settings import Prompt
from agenttester.clients.session import Session
from agenttester.clients.validation import parse_settings
from agenttester.domain.agent import Model
from agenttester.domain.asking import Question
from agenttester.domain.reply import CallError, Cause, Failure, Reply


class ModelSession(Session):
    def __init__(self, model: Model, secrets: Mapping[str, str]) -> None:
        self._settings = parse_settings(model, MODEL_KINDS)
        self._takes_schema = True
        super().__init__(model, self._settings.url, secrets)

    async def complete(self, question: Question[Any], again_because: str = "") -> Reply:
        """One paid call: a request that the server turns down is free. Raises CallError."""
        if isinstance(self._link, Failure):
            raise CallError(self._link)
        channel = Channel(self._link, "", self._redactor)
        values = {**self._secrets, "conversation": channel.conversation_id, "message": ""}
        ask = partial(self._settings.complete, channel, values)
        prompt = Prompt.of(question, again_because)
        if self._takes_schema:
            try:
                return await self._call(channel, partial(ask, prompt))
            except CallError as error:
                failure = error.failure
                final = failure.cause is Cause.QUOTA or (
                    failure.summary == server_failures.blocked().summary
                )
                if final or not self._settings.refused_schema(channel):
                    raise
        try:
            return await self._call(channel, partial(ask, replace(prompt, schema=None)))
        finally:
            if channel.status == 200:  # Otherwise the schema may not have been the trouble.
                self._takes_schema = False
