"""Stores pictures of conversations among the texts, under names that begin with their run."""

from base64 import b64decode, b64encode
from hashlib import sha256

from sqlalchemy import Connection, delete, insert, select

from agenttester.store.database import Database
from agenttester.store.tables import TEXTS


def keep_screenshot(database: Database, run_id: int, jpeg: bytes) -> str:
    """Store a picture, unless the run has it already, and return its name."""
    name = _prefix(run_id) + sha256(jpeg).hexdigest()[:12]
    row = insert(TEXTS).values(digest=name, text=b64encode(jpeg).decode())
    database.write(row.prefix_with("OR IGNORE"))
    return name


def find_screenshot(database: Database, name: str) -> bytes | None:
    """Return the picture, or None if its run was deleted or is from another workspace."""
    if not name.startswith("screenshot-"):  # A run file may name any text.
        return None
    text = database.scalar(select(TEXTS.c.text).filter_by(digest=name))
    return b64decode(text) if text else None


def remove_screenshots(connection: Connection, run_id: int) -> None:
    connection.execute(delete(TEXTS).where(TEXTS.c.digest.startswith(_prefix(run_id))))


def _prefix(run_id: int) -> str:
    return f"screenshot-{run_id}-"
