"""Saves a file that the user asked for. Every export, report and backup is written through here."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from agenttester.app.workspace.kept_files import refuse_if_kept
from agenttester.app.workspace.names import new_id
from agenttester.domain.errors import RefusedError
from agenttester.i18n import _


def require_savable(path: Path) -> None:
    """Refuse now if `path` cannot be written, before paying for the work that goes into it."""
    with _draft_for(path):
        pass


def write_atomically(path: Path, content: bytes) -> None:
    """Write a file so that any failure leaves either the old file or the whole new one."""
    with _draft_for(path) as draft:
        _fill(draft, content)
        draft.replace(path)


def replace_if_unchanged(path: Path, old: bytes, new: bytes) -> bool:
    """Write a file anew if it still holds `old`, keeping its permissions. Return whether it did."""
    with _draft_for(path) as draft:
        shutil.copymode(path, draft)
        _fill(draft, new)
        if is_unchanged := path.read_bytes() == old:
            draft.replace(path)
    return is_unchanged


def _fill(draft: Path, content: bytes) -> None:
    with draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def _draft_for(path: Path) -> Iterator[Path]:
    draft = path.parent / f".{new_id()}.part"
    try:
        refuse_if_kept(path)
        if path.is_dir():
            raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
        draft.touch(exist_ok=False)
        yield draft
    except OSError as error:
        raise RefusedError(
            _(
                "{file} cannot be saved: {reason}. Check that the folder exists and is writable, "
                "and that no other program has the file open."
            ).format(file=path, reason=error.strerror)
        ) from error
    finally:
        with suppress(OSError):
            draft.unlink()
