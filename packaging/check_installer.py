"""Installs, tries, upgrades and uninstalls on Windows: `check_installer.py INSTALLER`.

It changes the user's Start menu and PATH while it runs, so it is for a build machine or wine.
"""

import os
import subprocess
import sys
import tempfile
import time
import winreg
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

UNINSTALL_KEY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\AgentTester"
SHORTCUT = Path(os.environ["APPDATA"], r"Microsoft\Windows\Start Menu\Programs\AgentTester.lnk")


def user_value(key: str, name: str) -> str:
    with suppress(FileNotFoundError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
        return winreg.QueryValueEx(opened, name)[0]
    return ""


def comes_true(condition: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + 120
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.2)
    return condition()


def check(installer: Path, scratch: Path) -> None:
    def install(options: str = "") -> int:
        return subprocess.run(f'"{installer}" /S {options}').returncode  # /D takes no quotes.

    assert not user_value(UNINSTALL_KEY, "InstallLocation"), "AgentTester is installed already."
    folder, home = scratch / "Program Программа 程序", scratch / "Data Данные 数据"
    os.environ["AGENTTESTER_HOME"] = str(home)
    path = user_value("Environment", "Path")

    assert install(f"/D={folder}") == 0
    assert SHORTCUT.exists()
    assert user_value("Environment", "Path") == path
    selftest = [folder / "agenttester.exe", "selftest", "--keyring"]
    subprocess.run(selftest, env=os.environ | {"TMPDIR": str(scratch)}, check=True)
    assert not list(scratch.glob("agenttester-*")), "selftest kept its workspace open."

    with subprocess.Popen([folder / "agenttester-gui.exe"]) as window:
        try:
            assert comes_true((home / "preferences.json").exists), "The window did not open."
            assert install() == 2, "The installer did not wait for the window to be closed."
            assert window.poll() is None
        finally:
            window.kill()
    data = set(home.rglob("*"))

    (stale := folder / "_internal" / "of-an-old-version.dll").touch()
    for options in ("/PATH", ""):
        assert install(options) == 0
        assert user_value("Environment", "Path").split(";").count(str(folder)) == 1
    assert not stale.exists()

    subprocess.run([folder / "uninstall.exe", "/S"], check=True)  # Returns before it is done.
    assert comes_true(lambda: not user_value(UNINSTALL_KEY, "InstallLocation"))
    assert not folder.exists()
    assert not SHORTCUT.exists()
    assert user_value("Environment", "Path") == path
    assert set(home.rglob("*")) == data


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        check(Path(sys.argv[1]).resolve(), Path(scratch).resolve())
    print("The installer installs, upgrades and uninstalls.")
