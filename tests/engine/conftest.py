from contextlib import closing

import pytest

from tests.support.fake_agent import FakeAgent
from tests.support.running import Driver, connect
from tests.support.scripting import case, judgement, suite_of


@pytest.fixture
def driver(workspace, server):
    with closing(Driver(workspace)) as opened:
        yield opened


@pytest.fixture
def model_server():
    with FakeAgent(lambda request: judgement()) as fake:
        yield fake


@pytest.fixture
def play(workspace, server, driver):
    """Runs one case of the given steps, and returns its outcome."""

    def run(*steps, agent=None, pass_mark=100):
        suite = suite_of(workspace, case(*steps), pass_mark=pass_mark)
        (result,) = driver.results(driver.run(suite, agent or connect(workspace, server)))
        return result.outcome

    return run
