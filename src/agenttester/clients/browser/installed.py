"""Finds the Chrome, Edge or Chromium that is installed on this computer."""

import os
import shutil
import sys
from pathlib import Path

from agenttester.domain.agents.reply import CallError, Cause, Failure
from agenttester.i18n import _

# Only the environment can name a program, so that an agent's file can never start one.
BROWSER_VARIABLE = "AGENTTESTER_BROWSER"

_ON_WINDOWS = (
    "Google/Chrome/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
    "Chromium/Application/chrome.exe",
)
_ON_MACOS = ("Google Chrome", "Microsoft Edge", "Chromium")
_ON_LINUX = (
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
    "microsoft-edge-stable",
    "chromium",
    "chromium-browser",
)


def find_browser() -> str:
    """Return the path of the browser's executable, or raise CallError."""
    named = os.environ.get(BROWSER_VARIABLE, "").strip().strip('"')
    for candidate in [named] if named else usual_places(sys.platform):
        if found := shutil.which(candidate):
            return found
    if named:
        advice = _(
            "{variable} names “{path}”, which is not a program. Correct it, or remove it."
        ).format(variable=BROWSER_VARIABLE, path=named)
    else:
        advice = _(
            "Install Google Chrome or Microsoft Edge. If one is in an unusual place, set the "
            "environment variable {variable} to its executable."
        ).format(variable=BROWSER_VARIABLE)
    raise CallError(
        Failure(cause=Cause.NOT_FOUND, summary=_("No browser was found"), advice=advice)
    )


def usual_places(platform: str) -> list[str]:
    if platform == "win32":
        variables = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
        folders = [Path(folder) for name in variables if (folder := os.environ.get(name))]
        return [str(folder / program) for program in _ON_WINDOWS for folder in folders]
    if platform == "darwin":
        folders = [Path("/Applications"), Path.home() / "Applications"]
        return [
            str(folder / f"{name}.app/Contents/MacOS/{name}")
            for name in _ON_MACOS
            for folder in folders
        ]
    return list(_ON_LINUX)
