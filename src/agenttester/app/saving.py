"""Saves a file that the user asked for."""

import os
from contextlib import suppress
from pathlib import Path

from agenttester.app.names import new_id
from agenttester.domain.errors import RefusedError
from agenttester.i18n import _


def write_atomically(path: Path, content: bytes) -> None:
    """Whatever fails, a file of that name is either the old one or the whole new one."""
    draft = path.parent / f".{new_id()}.part"
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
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
