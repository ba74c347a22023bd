"""Starts the browser in a profile of its own, and leaves neither behind."""

import asyncio
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import ExitStack, asynccontextmanager, suppress
from pathlib import Path

from filelock import FileLock

from agenttester.clients.browser.failures import not_started
from agenttester.clients.browser.guard import start_guarded
from agenttester.clients.browser.installed import find_browser
from agenttester.domain.agents.reply import CallError

PROFILE_PREFIX = "agenttester-browser-"
_START_SECONDS = 30
_YOUNG_SECONDS = 10  # A new profile is not locked yet.
_UNWANTED_FEATURES = (
    "AutofillServerCommunication",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "Translate",
    "MacAppCodeSignClone",  # A killed Chrome would leave a copy of itself behind.
    # These draw parts of the browser's own window, which doubles the CPU time of opening a tab.
    "PreloadTopChromeWebUI",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
)
_SWITCHES = (
    "--remote-debugging-port=0",
    "--no-first-run",
    "--no-default-browser-check",
    "--no-startup-window",
    "--disable-background-networking",
    "--disable-component-update",
    "--component-updater=url-source=about:blank",  # Some components are fetched all the same.
    "--disable-default-apps",
    "--disable-extensions",
    "--disable-sync",
    "--disable-quic",
    "--disable-breakpad",
    f"--disable-features={','.join(_UNWANTED_FEATURES)}",
    "--deny-permission-prompts",
    "--mute-audio",
    # Otherwise it may start itself again on Windows, and look as if it had ended.
    "--do-not-de-elevate",
    "--edge-skip-compat-layer-relaunch",
    # Otherwise the system asks for the password of its keyring.
    "--password-store=basic",
    "--use-mock-keychain",
    # A tab that is not in front must stream its reply at full speed too.
    "--disable-background-timer-throttling",
    "--disable-backgrounding-occluded-windows",
    "--disable-renderer-backgrounding",
)


@asynccontextmanager
async def running_browser(switches: Sequence[str]) -> AsyncIterator[str]:
    """Start the browser, and yield the address of its DevTools. Raise CallError if it fails."""
    program = find_browser()
    command = [program, *_SWITCHES, *switches]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--no-sandbox")  # It refuses to start as root with its sandbox.
    await asyncio.to_thread(delete_abandoned_profiles)
    cleanup = ExitStack()
    try:
        try:
            address = await _address(*_start(command, cleanup))
        except OSError:  # This includes the time-out.
            raise CallError(not_started(program)) from None
        yield address
    finally:
        await asyncio.shield(asyncio.get_running_loop().run_in_executor(None, cleanup.close))


def delete_abandoned_profiles() -> None:
    """Delete what a power cut has left, or on Windows the killing of our process."""
    for profile in Path(tempfile.gettempdir()).glob(f"{PROFILE_PREFIX}*"):
        with suppress(OSError):  # This includes a lock that is held.
            if not profile.is_symlink() and time.time() - profile.stat().st_mtime > _YOUNG_SECONDS:
                with _lock_of(profile):
                    pass
                shutil.rmtree(profile)


def _start(command: list[str], cleanup: ExitStack) -> tuple[subprocess.Popen[bytes], Path]:
    profile = Path(tempfile.mkdtemp(prefix=PROFILE_PREFIX))
    cleanup.callback(_delete, profile)
    cleanup.enter_context(_lock_of(profile))
    browser, end = start_guarded([*command, f"--user-data-dir={profile}"], _environment(), profile)
    cleanup.callback(browser.wait)
    cleanup.callback(browser.kill)  # In case someone has killed the guard.
    cleanup.callback(end)
    return browser, profile


async def _address(browser: subprocess.Popen[bytes], profile: Path) -> str:
    async with asyncio.timeout(_START_SECONDS):
        while browser.poll() is None:
            with suppress(OSError, ValueError):
                port, path = (profile / "DevToolsActivePort").read_text().split()
                return f"ws://127.0.0.1:{port}{path}"
            await asyncio.sleep(0.02)
    raise ChildProcessError


def _environment() -> dict[str, str]:
    """Return our environment, without the libraries of an installed AgentTester."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.get("LD_LIBRARY_PATH_ORIG"):
            environment["LD_LIBRARY_PATH"] = original
    return environment


def _lock_of(profile: Path) -> FileLock:
    return FileLock(profile / "agenttester.lock", timeout=0, thread_local=False)


def _delete(profile: Path) -> None:
    for _attempt in range(30):  # Windows keeps the files locked until the last process has ended.
        shutil.rmtree(profile, ignore_errors=True)
        if not profile.exists():
            return
        time.sleep(0.1)
