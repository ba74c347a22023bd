"""Opens the workspace for a command."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

from agenttester.app.runs.runs import names_a_file
from agenttester.app.workspace.preferences import default_workspace, holds_workspace
from agenttester.app.workspace.workspace import Workspace
from agenttester.cli.links import read_linked_files, write_linked_files
from agenttester.cli.options import current_command
from agenttester.cli.output import tell_notes
from agenttester.domain.errors import RefusedError
from agenttester.i18n import _

# Every other command is refused where there is no workspace, so that a mistyped folder is noticed.
_ADDING = frozenset({"import", "agent add", "model add", "conversations import"})
_READING_RUN_FILES = frozenset({"show", "compare", "report", "export"})
_RUN_PARAMETERS = ("reference", "run", "against", "before", "after")


def existing_workspace(folder: Path | None) -> AbstractContextManager[Workspace | None]:
    """Open the workspace if there is one, and otherwise give None without making one."""
    exists = holds_workspace((folder or default_workspace()).expanduser())
    return open_workspace(folder) if exists else nullcontext()


@contextmanager
def open_workspace(folder: Path | None, to_run: str = "") -> Iterator[Workspace]:
    """Open the workspace. If it is missing, only a command that adds something makes it.

    Linked files are read first, and written afterwards. One that is `to_run` is only read.
    """
    folder = (folder or default_workspace()).expanduser()
    with ExitStack() as stack:
        if not holds_workspace(folder):
            folder = _folder_if_missing(folder, stack)
        workspace = Workspace(folder)
        stack.callback(lambda: tell_notes(workspace.take_notices()))
        stack.enter_context(workspace)
        tell_notes(workspace.take_notices())
        read_linked_files(workspace, to_run)
        stack.callback(write_linked_files, workspace)
        yield workspace


def _folder_if_missing(missing: Path, stack: ExitStack) -> Path:
    """Return the folder for the command to work in when its workspace is missing, or refuse."""
    context = current_command.get()
    command, given = context.command_path.partition(" ")[2], context.params
    runs = [given[name] for name in _RUN_PARAMETERS if given.get(name) is not None]
    runs += given.get("references") or ()
    has_only_run_files = bool(runs) and all(map(names_a_file, runs))
    is_adding = command in _ADDING or (command == "baseline" and has_only_run_files)
    is_adding |= command == "link" and Path(given.get("file") or "").is_file()
    if is_adding and not given.get("preview"):
        return missing
    if is_adding or (command in _READING_RUN_FILES and has_only_run_files):
        return Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
    raise RefusedError(
        _(
            "There is no workspace at {path}. Check the folder's name, or start one there with "
            "“agenttester import” or “agenttester agent add”."
        ).format(path=missing)
    )
