"""`meaning install`, `meaning status` and `meaning remove`."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import Annotated

import typer

from agenttester.cli.exit_codes import ExitCode
from agenttester.cli.output import say, tell
from agenttester.cli.stopping import POLL_SECONDS, StopRequests
from agenttester.i18n import _

commands = typer.Typer(
    help=_("Manage the offline pack that grades key points by meaning."), no_args_is_help=True
)


@commands.command("install", help=_("Install or repair the Meaning pack, for all workspaces."))
def install(
    source: Annotated[
        Path | None,
        typer.Option("--from", metavar="FOLDER", help=_("Copy it from here, with no download.")),
    ] = None,
) -> None:
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

    from agenttester.app import meaning

    if source is None and meaning.is_intact():
        say(_("The Meaning pack is installed."))
        return
    tell(_("Installing the Meaning pack ({size} MB).").format(size=meaning.DOWNLOAD_MEGABYTES))
    bar = Progress(
        BarColumn(),
        DownloadColumn(),
        TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    )
    task = bar.add_task("", total=None)
    cancelled = threading.Event()

    def show(done: int, total: int) -> None:
        bar.update(task, completed=done, total=total)

    with StopRequests() as stops, bar, ThreadPoolExecutor(1) as worker:
        stops.heeded = True
        installing = worker.submit(meaning.install, source, show, cancelled)
        while wait([installing], POLL_SECONDS).not_done:
            if stops.count:
                cancelled.set()
        installing.result()
    if cancelled.is_set():
        tell(_("The installation was stopped."))
        raise typer.Exit(ExitCode.STOPPED)
    say(_("The Meaning pack is installed."))


@commands.command("status", help=_("Say whether the Meaning pack is installed."))
def status() -> None:
    from agenttester.app import meaning

    if not meaning.is_installed():
        text = _("The Meaning pack is not installed. To get it ({size} MB): {command}")
    elif meaning.is_intact():
        text = _("The Meaning pack is installed in {folder}.")
    else:
        text = _("The Meaning pack is damaged. To repair it ({size} MB): {command}")
    command = "agenttester meaning install"
    say(text.format(size=meaning.DOWNLOAD_MEGABYTES, command=command, folder=meaning.folder()))


@commands.command("remove", help=_("Delete the Meaning pack from this computer."))
def remove() -> None:
    from agenttester.app import meaning

    meaning.remove()
    say(_("The Meaning pack is removed."))
