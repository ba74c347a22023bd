"""Starts the browser in a profile of its own, and leaves neither behind."""

import asyncio
import os
import subprocess
import tempfile
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from agenttester.clients.browser.errors import BrowserClosedError
from agenttester.clients.browser.installed import find_browser
from agenttester.paths import resource

_SWITCHES = (
    "--remote-debugging-port=0",
    "--no-first-run",
    "--no-default-browser-check",
    "--no-startup-window",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-default-apps",
    "--disable-extensions",
    "--disable-sync",
    "--disable-quic",
    "--disable-breakpad",
    "--disable-features=Translate,MediaRouter,OptimizationHints,AutofillServerCommunication,"
    "NetworkTimeServiceQuerying",
    "--deny-permission-prompts",
    "--mute-audio",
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
    command = [find_browser(), *_SWITCHES, *switches]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--no-sandbox")  # It refuses to start as root with its sandbox.
    profile = Path(tempfile.mkdtemp(prefix="agenttester-browser-"))
    guard = _start([*command, f"--user-data-dir={profile}"], profile)
    try:
        while True:
            with suppress(OSError, ValueError):
                port, path = (profile / "DevToolsActivePort").read_text().split()
                break
            if guard.poll() is not None:
                raise BrowserClosedError
            await asyncio.sleep(0.02)
        yield f"ws://127.0.0.1:{port}{path}"
    finally:
        await asyncio.to_thread(guard.communicate)


def _start(command: list[str], profile: Path) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        ["/bin/sh", resource("browser", "guard.sh"), profile, *command],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
