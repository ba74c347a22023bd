"""An open workspace. Its methods may be called from any thread, and may wait for the disk."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from agenttester.app.workspace.undo import Edits
from agenttester.domain.errors import RefusedError
from agenttester.domain.settings import Settings
from agenttester.i18n import _
from agenttester.store import secrets
from agenttester.store.activity import live_audits
from agenttester.store.database import Database
from agenttester.store.history import History
from agenttester.store.library import Library
from agenttester.store.network_shares import is_on_network_share
from agenttester.store.run_writer import release_crashed_runs
from agenttester.store.schema import make_current


def _was_emptied(path: Path) -> bool:
    """Return whether the database is empty although its folder shows that it has been used."""
    was_used = any(path.with_name(name).exists() for name in ("locks", "daily backups"))
    return was_used and path.is_file() and not path.stat().st_size


class Workspace:
    def __init__(self, folder: Path) -> None:
        """Opens the workspace in the folder, creating both if need be."""
        self.folder = folder.expanduser().resolve()
        if is_on_network_share(self.folder):
            raise RefusedError(
                _(
                    "{path} is on a network share, where a workspace can be damaged. "
                    "Move the folder to this computer's disk, or choose another."
                ).format(path=folder)
            )
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise RefusedError(
                _("{path} cannot be used as a workspace folder ({cause}).").format(
                    path=folder, cause=error.strerror
                )
            ) from error
        self.database = Database(self.folder)
        if _was_emptied(self.database.path):
            text = _("{path} is empty, as after a failed copy or sync. Restore it from a backup.")
            raise RefusedError(text.format(path=self.database.path))
        try:
            make_current(self.database)
            release_crashed_runs(self.database)
            if live_audits(self.database):
                from agenttester.store.audits import release_crashed_audits  # Slow to load.

                release_crashed_audits(self.database)
        except RefusedError:
            self.database.close()
            raise
        self.edits = Edits(self.database)
        self.history = History(self.database)
        # Keyring entries that undo may still want; those unused at the end are removed.
        self.touched_secrets: set[str] = set()

    @property
    def name(self) -> str:
        return self.folder.name

    @contextmanager
    def reading(self) -> Iterator[Library]:
        with self.database.reading() as connection:
            yield Library(connection)

    def take_notices(self) -> list[str]:
        """Return and clear the pending notices about database files that were set aside."""
        return self.database.file.take_notices()

    def settings(self) -> Settings:
        with self.reading() as library:
            return library.settings()

    def save_settings(self, settings: Settings) -> None:
        with self.edits.making(_("Change settings")) as editor:
            editor.put_settings(settings)

    def close(self) -> None:
        if self.touched_secrets:
            with self.reading() as library:
                agents, models, suites = library.agents(), library.models(), library.suites()
            used = {entry for owner in (*agents, *models) for entry in owner.secrets.values()}
            used.update(each.entry for agent in agents for each in agent.variables)
            used.update(each.entry for suite in suites for each in suite.variables)
            used.update(each.entry for run in self.history.runs() for each in run.spec.variables)
            for entry in self.touched_secrets - used:
                secrets.forget(entry)
            self.touched_secrets.clear()
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()
