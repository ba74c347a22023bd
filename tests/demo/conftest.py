import uuid

import httpx
import pytest

from agenttester.demo.server import SampleServer


def _client(version):
    with (
        SampleServer(version) as server,
        httpx.Client(base_url=server.url, trust_env=False) as client,
    ):
        yield client


@pytest.fixture(scope="module")
def v1():
    yield from _client(1)


@pytest.fixture(scope="module")
def v2():
    yield from _client(2)


@pytest.fixture
def say(v1):
    """Says messages in one conversation with version 1, and returns the last reply."""
    conversation = uuid.uuid4().hex

    def say(*messages, path="/chat"):
        for message in messages:
            response = v1.post(path, json={"message": message, "conversation": conversation})
            response.raise_for_status()
        return response.json()

    return say
