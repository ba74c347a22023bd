import os
import sqlite3
import sys
from contextlib import closing

import keyring
import pytest
from hypothesis import HealthCheck, settings
from sqlalchemy import text

import agenttester.gui  # noqa: F401 - pytest-qt has loaded Qt already; see that file.
from agenttester.app.workspace.workspace import Workspace
from agenttester.i18n import use_language
from agenttester.store import schema
from tests.support.fake_agent import FakeAgent
from tests.support.keyrings import MemoryKeyring
from tests.support.running import Driver
from tests.support.scripting import judgement

pytest_plugins = ["tests.support.tiny_pack"]

# Seeded, and never timed: a busy machine must not fail a test.
settings.register_profile(
    "ours", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("ours")
use_language("en")
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# Containers often set this. Each child process would then compile all that it imports.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


@pytest.fixture(autouse=True)
def _apart_from_the_users_data(tmp_path, monkeypatch):
    monkeypatch.setenv("AGENTTESTER_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("AGENTTESTER_WORKSPACE", str(tmp_path / "Client"))
    monkeypatch.setenv("LANGUAGE", "en")
    use_language("en")
    # For child processes; this one gets the keyring below.
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")


@pytest.fixture(autouse=True)
def _no_browser_unless_marked(request, monkeypatch):
    if not request.node.get_closest_marker("browser"):
        monkeypatch.setenv("AGENTTESTER_BROWSER", "no-such-browser")


@pytest.fixture(scope="session")
def _empty_database(tmp_path_factory):
    with Workspace(tmp_path_factory.mktemp("empty")) as made:
        return made.database.path


@pytest.fixture(autouse=True)
def _new_workspaces_are_copies(_empty_database, monkeypatch):
    """Copying a migrated file is much quicker than migrating. tests/store does without this."""
    migrate = schema._upgrade

    def copy_or_migrate(database):
        if schema._revision(database):
            migrate(database)
            return
        with (
            closing(sqlite3.connect(_empty_database)) as empty,
            database.outside_transaction() as new,
        ):
            empty.backup(new)
        # A write gives the copy a stamp of its own.
        database.write(text("UPDATE alembic_version SET version_num = version_num"))

    monkeypatch.setattr(schema, "_upgrade", copy_or_migrate)


@pytest.fixture(autouse=True)
def system_keyring():
    backend = MemoryKeyring()
    keyring.set_keyring(backend)
    return backend


@pytest.fixture
def workspace(tmp_path):
    with Workspace(tmp_path / "Client") as opened:
        yield opened


@pytest.fixture
def server():
    with FakeAgent() as fake:
        yield fake


@pytest.fixture
def model_server():
    with FakeAgent(lambda request: judgement()) as fake:
        yield fake


@pytest.fixture
def driver(workspace, server):
    with closing(Driver(workspace)) as opened:
        yield opened
