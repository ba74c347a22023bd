"""Fakes of the platforms, built from their documentation: `<kind>.py` holds a class `Fake`.

    with FakeAgent(fake := Fake()) as server:
        agent = fake.agent(server)

tests/clients/test_contract.py holds every kind to the same promises through this interface.
"""

import json
from abc import ABC, abstractmethod
from dataclasses import replace
from importlib import import_module
from typing import ClassVar

from agenttester.clients.registry import validate_agent
from agenttester.domain.agents.agent import Agent
from tests.support.fake_agent import Response

KEY = "right-key-5e1f0c"
SECRETS = {"key": KEY}
ERROR_WORDS = "The kitchen is on fire"


class Platform(ABC):
    """A handler for FakeAgent. Its bot answers with the `recital` of the conversation so far."""

    # Each way of connecting that the contract must hold for, with the settings that choose it.
    variants: ClassVar[dict[str, dict]] = {"usual": {}}

    def __init__(self):
        self.fault = None  # Answers the messages in place of `answer`, while it is set.

    def __call__(self, request):
        if not self.has_key(request):
            return self.wrong_key(request)
        if self.fault and self.is_message(request):
            return self.fault(request)
        return self.answer(request)

    def agent(self, server, settings=None, **fields):
        kind = type(self).__module__.rpartition(".")[2].replace("_", "-")
        settings = {**self.settings(server.url), **(settings or {})}
        return validate_agent(Agent(name="Bot", kind=kind, settings=settings, **fields))

    @abstractmethod
    def settings(self, url):
        """The least that connects to this fake at `url`."""

    @abstractmethod
    def answer(self, request):
        """The Response of a healthy platform to any request, side requests included."""

    @abstractmethod
    def error_inside_success(self, request):
        """Takes the message and reports ERROR_WORDS under HTTP 200, now or in a later poll."""

    @abstractmethod
    def marker(self, request):
        """The value of the field in which a message tells the agent's owner that it is a test."""

    def is_message(self, request):
        """Whether the request delivers what the user says, and is paid for."""
        return request.method == "POST"

    def extras(self, request):
        """The object of a message in which the user's extra fields arrive."""
        return request.json

    def has_key(self, request):
        return request.headers["authorization"] == f"Bearer {KEY}"

    def wrong_key(self, request):
        return Response(401, {"error": {"message": "Invalid key"}})

    def rate_limited(self, request):
        return Response(429, {"error": {"message": "Slow down"}}, {"Retry-After": "3"})

    def limit_once(self):
        def once(request):
            self.fault = None
            return self.rate_limited(request)

        self.fault = once

    def cut(self, request):
        """A stream that closes in good order half-way, or a body whose connection drops."""
        whole = self.answer(request)
        if whole.chunks is None:
            return replace(whole, drop=True)
        chunks = list(whole.chunks)
        return replace(whole, chunks=chunks[: len(chunks) // 2])


def fake_of(kind):
    return import_module(f"{__name__}.{kind.replace('-', '_')}").Fake


def recital(said):
    """Shows which of the user's messages the bot knows of."""
    return "You said: " + " | ".join(said)


def halves(text):
    return text[: len(text) // 2], text[len(text) // 2 :]


def named_event(name, data):
    return f"event: {name}\ndata: {json.dumps(data, ensure_ascii=False)}\n\n"
