import pytest

from tests.support.fake_agent import FakeAgent


@pytest.fixture
def server():
    with FakeAgent() as server:
        yield server
