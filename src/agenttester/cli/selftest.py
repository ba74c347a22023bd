"""`selftest`."""

import platform
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from agenttester import __version__
from agenttester.app.installation import selftest as checks
from agenttester.app.installation.selftest_libraries import use_libraries
from agenttester.cli.exit_codes import ExitCode
from agenttester.cli.options import switch
from agenttester.cli.output import say, tell
from agenttester.clients.browser.installed import find_browser
from agenttester.domain.agents.reply import CallError
from agenttester.i18n import _


def selftest(
    with_keyring: Annotated[
        bool,
        switch("--keyring", _("Also store, read and remove a made-up key.")),
    ] = False,
) -> None:
    say(f"AgentTester {__version__}, Python {platform.python_version()}, {platform.platform()}")
    with checks.scratch_folder() as folder:
        steps = {
            _("Find the installed files"): checks.check_files,
            _("Load every part of the program"): checks.load_modules,
            _("Run both versions of the sample"): lambda: checks.run_sample(folder),
            _("Compare the two runs"): lambda: checks.compare_sample(folder),
            _("Write a PDF and the other reports"): lambda: checks.write_reports(folder),
            _("Draw the window"): lambda: _draw_window(folder),
            _("Use the libraries for documents and grading"): lambda: use_libraries(folder),
        }
        if with_keyring:
            steps[_("Store a key in the keyring")] = checks.keep_a_long_secret
        passed = [_passes(name, step) for name, step in steps.items()]
    say(_browser_note())
    if not all(passed):
        say(_("AgentTester does not fully work here. The lines above say what failed."))
        raise typer.Exit(ExitCode.FAILED)
    say(_("AgentTester works on this computer."))


def _passes(name: str, step: Callable[[], None]) -> bool:
    try:
        step()
    except Exception:
        say(_("Failed: {step}").format(step=name))
        tell(traceback.format_exc())  # Safe, since a self-test reads no secret of the user's.
        return False
    say(_("Passed: {step}").format(step=name))
    return True


def _browser_note() -> str:
    """Say which browser would be used. Having none is no fault, since only one kind needs it."""
    try:
        return _("Chats on web pages are tested with {path}.").format(path=find_browser())
    except CallError as error:
        return _("Chats on web pages cannot be tested. {cause}").format(cause=error)


def _draw_window(folder: Path) -> None:
    from agenttester.gui.selftest import draw_window  # If Qt is broken, only this step fails.

    draw_window(folder)
