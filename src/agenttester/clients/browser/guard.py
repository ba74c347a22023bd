"""Ends the browser and all its processes with our own, even if ours is killed."""

import ctypes
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

End = Callable[[], object]
_QUIET = subprocess.DEVNULL

if sys.platform == "win32":
    from ctypes import wintypes

    _EXTENDED_LIMITS = 9
    _KILL_ON_JOB_CLOSE = 0x2000

    class _Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION of 64-bit Windows, of which only flags are set."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("rest", ctypes.c_byte * 124),
        )

    def start_guarded(
        command: Sequence[str], environment: Mapping[str, str], profile: Path
    ) -> tuple[subprocess.Popen[bytes], End]:
        """Start the browser in a job, which Windows ends when our handle of it is closed."""
        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.CreateJobObjectW.restype = wintypes.HANDLE
        browser = subprocess.Popen(
            command,
            env=environment,
            stdin=_QUIET,
            stdout=_QUIET,
            stderr=_QUIET,
            creationflags=subprocess.CREATE_NEW_PROCESS_GROUP,
        )
        job = wintypes.HANDLE(kernel.CreateJobObjectW(None, None))
        limits = _Limits(flags=_KILL_ON_JOB_CLOSE)
        process = wintypes.HANDLE(int(browser._handle))  # type: ignore[attr-defined]
        size = ctypes.sizeof(limits)
        if not (
            kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, ctypes.byref(limits), size)
            and kernel.AssignProcessToJobObject(job, process)
        ):
            error = ctypes.WinError(ctypes.get_last_error())
            browser.kill()
            kernel.CloseHandle(job)
            raise error
        return browser, lambda: kernel.CloseHandle(job)

else:
    # Its input ends when we close it or die. The browser keeps its socket outside the profile.
    _GUARD = """
        read -r browser
        read -r _
        [ -n "$browser" ] && kill -s KILL -- "-$browser"
        if socket=$(readlink "$1/SingletonSocket"); then
            rm -f "$socket" "${socket%/*}/SingletonCookie"
            rmdir "${socket%/*}"
        fi
        rm -rf "$1" || { sleep 1; rm -rf "$1"; }
    """

    def start_guarded(
        command: Sequence[str], environment: Mapping[str, str], profile: Path
    ) -> tuple[subprocess.Popen[bytes], End]:
        """Start the browser, and a shell that kills it and deletes its profile once we are gone.

        Each has a session of its own, so that Ctrl+C, which lets a reply finish, reaches neither.
        """
        guard = subprocess.Popen(
            ["/bin/sh", "-c", _GUARD, "agenttester-guard", profile],
            env=environment,
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=_QUIET,
            stderr=_QUIET,
            start_new_session=True,
        )
        assert guard.stdin
        try:
            browser = subprocess.Popen(
                command,
                env=environment,
                stdin=_QUIET,
                stdout=_QUIET,
                stderr=_QUIET,
                start_new_session=True,
            )
        except OSError:
            guard.communicate()
            raise
        guard.stdin.write(b"%d\n" % browser.pid)
        return browser, guard.communicate
