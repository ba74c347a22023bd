"""Brings a workspace's file to the schema of this version."""

import sqlite3
from contextlib import closing
from pathlib import Path

from filelock import FileLock

from agenttester.domain.errors import RefusedError
from agenttester.i18n import _
from agenttester.store.database import Database, storage_error

# Oldest first. Listed here so that opening a current workspace never imports Alembic.
REVISIONS = ("0001", "0002", "0003", "0004", "0005", "0006")
MIGRATIONS = Path(__file__).with_name("migrations")


def make_current(database: Database) -> None:
    try:
        if _revision(database) == REVISIONS[-1] and _uses_wal(database):
            return
        with FileLock(database.path.with_name("migration.lock")):
            revision = _revision(database)  # Another process may have got there first.
            with database.outside_transaction() as connection:
                connection.execute("PRAGMA journal_mode=WAL")
                if revision not in (None, REVISIONS[-1]):
                    path = database.path.with_name(f"before-upgrade-{revision}.db")
                    with closing(sqlite3.connect(path)) as backup:
                        connection.backup(backup)
            if revision != REVISIONS[-1]:
                _upgrade(database)
    except (OSError, sqlite3.Error) as error:
        raise storage_error(database.path, error) from error


def _revision(database: Database) -> str | None:
    with database.reading() as connection:
        query = connection.exec_driver_sql
        tables = set(query("SELECT name FROM sqlite_master WHERE type = 'table'").scalars())
        if not tables:
            return None
        revision = ""
        if "alembic_version" in tables:
            revision = str(query("SELECT version_num FROM alembic_version").scalar())
    # Other programs use Alembic too, as a rule with its random revision names.
    if not (revision.isdecimal() and len(revision) == len(REVISIONS[0])):
        raise RefusedError(
            _("{path} is not an AgentTester workspace. Choose another folder.").format(
                path=database.path
            )
        )
    if revision not in REVISIONS:
        raise RefusedError(
            _(
                "The workspace at {path} was saved by a newer AgentTester. "
                "Update AgentTester to open it; it has not been changed."
            ).format(path=database.path.parent)
        )
    return revision


def _uses_wal(database: Database) -> bool:
    """Return whether the file is in WAL mode. A backup that was copied in by hand is not."""
    with database.reading() as connection:
        return connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"


def _upgrade(database: Database) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with database.writing() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
