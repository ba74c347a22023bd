"""Opens a workspace's SQLite file, and hands out transactions on it."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DBAPIError
from sqlalchemy.pool import ConnectionPoolEntry

from agenttester.domain.errors import RefusedError
from agenttester.i18n import _

FILE_NAME = "workspace.db"
_BUSY_SECONDS = 30


class StorageError(RefusedError):
    """The workspace's file could not be read or written."""


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.engine = create_engine(
            URL.create("sqlite", database=str(self.path)),
            connect_args={"timeout": _BUSY_SECONDS},
            hide_parameters=True,
            max_overflow=-1,
        )
        event.listen(self.engine, "connect", _prepare_connection)
        # SQLite's own wait for a writer polls, and can starve an edit during a fast run.
        self._writer = threading.Lock()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """One consistent view, which holds up no writer."""
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """All or nothing, and on the disk when the block ends."""
        with self._writer, self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection

    def close(self) -> None:
        """Work that is still under way may finish, and then lets go of the file."""
        event.listen(self.engine, "checkin", _close_connection)
        self.engine.dispose()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        try:
            with self.engine.begin() as connection:
                connection.exec_driver_sql(begin)
                yield connection
        except DBAPIError as error:
            raise storage_error(self.path, error.orig) from error
        except UnicodeEncodeError as error:
            raise RefusedError(
                _("The text holds characters that are not valid Unicode.")
            ) from error


def is_damage(cause: BaseException | None) -> bool:
    return getattr(cause, "sqlite_errorname", "").startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT"))


def damaged(path: Path) -> StorageError:
    return StorageError(
        _(
            "{path} is damaged, or is not an AgentTester workspace. "
            "Restore it from a backup, or choose another folder."
        ).format(path=path)
    )


def storage_error(path: Path, cause: BaseException | None) -> StorageError:
    if is_damage(cause):
        return damaged(path)
    return StorageError(
        _(
            "The workspace at {path} could not be read or written ({cause}). "
            "Check that the disk has room and that the folder is writable."
        ).format(path=path, cause=cause)
    )


def _prepare_connection(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # Transactions are begun above, not by the driver.
    for pragma in ("foreign_keys=ON", "synchronous=FULL", "fullfsync=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _close_connection(_connection: object, record: ConnectionPoolEntry) -> None:
    record.close()  # Windows cannot move or delete a file that a pool holds.
