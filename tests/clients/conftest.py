import pytest

from tests.support.fake_agent import FakeAgent


@pytest.fixture
def server():
    with FakeAgent() as server:
        yield server


@pytest.fixture
def connect(server):
    """Serves a platform's fake, and gives the agent that talks to it."""

    def connected(fake, settings=None, **fields):
        server.handler = fake
        return fake.agent(server, settings, **fields)

    return connected
