"""A model for trying a helper outside any run."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

from agenttester.clients.model_session import ModelSession
from agenttester.domain.agent import Model
from agenttester.engine.gate import Gate, Line
from agenttester.engine.model_access import GatedModel


@asynccontextmanager
async def model_on_trial(model: Model, secrets: Mapping[str, str]) -> AsyncIterator[GatedModel]:
    gate, line = Gate(), Line(retries=0)  # Somebody is waiting, and can try again.
    async with ModelSession(model, secrets) as session:
        yield GatedModel(session, line, lambda _sent, send: gate.call(send, line))
