import pytest

from tests.support.running import connect
from tests.support.scripting import case, suite_of


@pytest.fixture
def play(workspace, server, driver):
    """Runs one case of the given steps, and returns its outcome."""

    def run(*steps, agent=None, pass_mark=100):
        suite = suite_of(workspace, case(*steps), pass_mark=pass_mark)
        (result,) = driver.results(driver.run(suite, agent or connect(workspace, server)))
        return result.outcome

    return run
