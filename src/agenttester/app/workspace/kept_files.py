"""Stops a file that the user saves from overwriting one of AgentTester's own."""

import os
import re
from pathlib import Path

from agenttester.domain.errors import RefusedError
from agenttester.i18n import _
from agenttester.paths import data_folder
from agenttester.store.database import FILE_NAME

# Each pattern is a path below its folder, in lower case. The user's own files may lie beside them.
_ANYWHERE = re.compile(rf"{re.escape(FILE_NAME)}(-wal|-shm|-journal)?")
_IN_A_WORKSPACE = re.compile(
    r"migration\.lock|before-upgrade-\d+\.db.*"
    r"|(locks|backups|daily backups|grading|set aside)(/.*)?"
)
_IN_THE_DATA_FOLDER = re.compile(
    r"preferences\.(json|new)|window\.(ini|lock).*|workspaces|(locks|logs|meaning(\.[^/]*)?)(/.*)?"
)


def refuse_if_kept(path: Path) -> None:
    """Refuse a path that AgentTester uses or may use, whichever link or spelling leads to it."""
    beside = Path(os.path.realpath(path.parent), path.name)  # A link itself may be what is kept.
    if _is_kept(beside) or _is_kept(Path(os.path.realpath(path))):
        text = _("AgentTester keeps its own data at {file}. Choose another name or folder.")
        raise RefusedError(text.format(file=path))


def _is_kept(path: Path) -> bool:
    names = [_normalised(part) for part in path.parts]
    if _ANYWHERE.fullmatch(names[-1]):
        return True
    for depth, folder in enumerate(path.parents, 1):
        below = "/".join(names[-depth:])
        if _IN_A_WORKSPACE.fullmatch(below) and os.path.lexists(folder / FILE_NAME):
            return True
        if _IN_THE_DATA_FOLDER.fullmatch(below) and _is_data_folder(folder):
            return True
    return False


def _normalised(name: str) -> str:
    """Normalise a name as Windows does: ignore case, trailing dots and spaces, and `:stream`."""
    return name.partition(":")[0].rstrip(". ").casefold()


def _is_data_folder(folder: Path) -> bool:
    try:
        return folder.samefile(data_folder())
    except OSError:
        return folder == Path(os.path.realpath(data_folder()))
