from contextlib import closing

import pytest

from tests.support.running import Driver


@pytest.fixture
def driver(workspace, server):
    with closing(Driver(workspace)) as opened:
        yield opened
