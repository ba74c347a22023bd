import pytest

from tests.cli.driving import CommandLine


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with CommandLine(capsys) as command_line:
        yield command_line


@pytest.fixture
def shop(cli, server):
    """The agent "bot", which echoes, and the suite "Shop", of which it passes the first case."""
    cli.connect(server)
    cli.add_cases(
        {"id": "delivery", "ask": "ship in 14 days", "key_points": ["14 days"], "priority": "P0"},
        {"id": "returns", "ask": "free returns", "key_points": ["free", "label"], "tags": ["a"]},
        {"id": "hello", "ask": "你好"},
        {"id": "later", "ask": "not yet", "draft": True},
    )
