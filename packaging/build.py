"""Builds this system's installer in dist/: `uv run --no-project packaging/build.py`.

With --wine, Linux builds the one for Windows. Nothing is packed unless it passes `selftest`.
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from contents import OLDEST_MACOS

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
DIST = ROOT / "dist"
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
MAX_MEGABYTES = 100
PYTHON = "3.11"
TIMESTAMPS = "http://timestamp.digicert.com"


def run(*command: object) -> None:
    if code := subprocess.run(list(map(str, command)), cwd=ROOT).returncode:
        # Without the other arguments, which may hold a password.
        sys.exit(f"{' '.join(map(str, command[:2]))} ended with exit code {code}.")


class Linux:
    """The steps that all systems share. The result is an archive."""

    command = "AgentTester/agenttester"

    def __init__(self) -> None:
        self.work = ROOT / "build" / type(self).__name__.lower()
        self.frozen = self.work / "frozen"
        self.python = self.work / "venv" / "bin" / "python"
        self.packages = self.work / "venv" / "lib" / f"python{PYTHON}" / "site-packages"

    def build(self) -> Path:
        shutil.rmtree(self.work, ignore_errors=True)
        run("uv", "build", "--quiet", "--wheel", "--out-dir", self.work)
        run(
            *("uv", "pip", "install", "--quiet", *self.prepare_python()),
            *("--constraints", "packaging/versions.txt", "--excludes", "packaging/unused.txt"),
            *("--group", "build", next(self.work.glob("*.whl")).relative_to(ROOT)),
        )
        notices = self.packages / "agenttester" / "resources" / "notices.txt"
        notices.unlink()  # It may be a link into uv's cache.
        self.start(self.python, ROOT / "scripts" / "notices.py", notices)
        self.start(self.python, HERE / "icons.py", self.work)
        self.start(
            *(self.python, "-m", "PyInstaller", "--log-level", "WARN", HERE / "app.spec"),
            *("--distpath", self.frozen, "--workpath", self.work / "analysis"),
        )
        self.start(self.frozen / self.command, "selftest")
        DIST.mkdir(exist_ok=True)
        return self.pack()

    def prepare_python(self) -> list[object]:
        """Returns the options with which uv installs into it."""
        run("uv", "venv", "--quiet", "--python", PYTHON, self.work / "venv")
        return ["--python", self.python]

    def start(self, *command: object) -> None:
        """Runs a program of the system that the build is for."""
        run(*command)

    def pack(self) -> Path:
        name = DIST / f"AgentTester-{VERSION}-linux-{platform.machine()}"
        return Path(shutil.make_archive(str(name), "gztar", self.frozen))


class Mac(Linux):
    command = "AgentTester.app/Contents/MacOS/agenttester"

    def prepare_python(self) -> list[object]:
        # Otherwise uv takes the wheels for the macOS that it runs on.
        os.environ["MACOSX_DEPLOYMENT_TARGET"] = OLDEST_MACOS
        processor = platform.machine().replace("arm64", "aarch64")
        return [*super().prepare_python(), "--python-platform", f"{processor}-apple-darwin"]

    def pack(self) -> Path:
        app, volume = self.frozen / "AgentTester.app", self.work / "volume"
        self.start(self.python, HERE / "oldest_macos.py", app)
        run("codesign", "--verify", "--deep", "--strict", app)
        run("ditto", app, volume / app.name)
        (volume / "Applications").symlink_to("/Applications")
        kind = "apple-silicon" if platform.machine() == "arm64" else "intel"
        image = DIST / f"AgentTester-{VERSION}-macos-{kind}.dmg"
        run(
            *("hdiutil", "create", "-ov", "-volname", "AgentTester", "-fs", "HFS+"),
            *("-format", "ULMO", "-srcfolder", volume, image),
        )
        if identity := os.environ.get("MACOS_SIGNING_IDENTITY"):
            run("codesign", "--sign", identity, "--timestamp", image)
            if account := os.environ.get("APPLE_ID"):
                self._notarise(image, account)
        return image

    def _notarise(self, image: Path, account: str) -> None:
        run(
            *("xcrun", "notarytool", "submit", image, "--wait", "--apple-id", account),
            *("--team-id", os.environ["APPLE_TEAM_ID"]),
            *("--password", os.environ["APPLE_APP_PASSWORD"]),
        )
        run("xcrun", "stapler", "staple", image)  # Fails if Apple did not accept it.


class Windows(Linux):
    command = "AgentTester/agenttester.exe"
    installer_kind = "x86-unicode"  # The only kind that NSIS for Windows comes with.

    def __init__(self) -> None:
        super().__init__()
        self.python = self.work / "venv" / "Scripts" / "python.exe"
        self.packages = self.work / "venv" / "Lib" / "site-packages"

    def pack(self) -> Path:
        folder = self.frozen / "AgentTester"
        installer = DIST / f"AgentTester-{VERSION}-windows.exe"
        values = {
            "KIND": self.installer_kind,
            "VERSION": VERSION,
            "FILES": folder / "*",
            "ICON": self.work / "icon.ico",
            "INSTALLER": installer,
        }
        if thumbprint := os.environ.get("WINDOWS_SIGNING_THUMBPRINT"):
            sign = f"signtool sign /sha1 {thumbprint} /fd SHA256 /td SHA256 /tr {TIMESTAMPS}"
            run(*sign.split(), *folder.glob("*.exe"))
            values["SIGN"] = sign
        defines = (f"-D{name}={value}" for name, value in values.items())
        run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, HERE / "setup.nsi")
        return installer


class WindowsUnderWine(Windows):
    installer_kind = "amd64-unicode"  # A 64-bit wine runs no 32-bit installer.

    def __init__(self) -> None:
        super().__init__()
        home = Path(os.environ.get("AGENTTESTER_WINE", ROOT / "build" / "wine"))
        self.base_python = home / "python" / "python.exe"

    def prepare_python(self) -> list[object]:
        self.start(self.base_python, "-m", "venv", "--without-pip", self.work / "venv")
        return [
            *("--target", self.packages, "--only-binary", ":all:", "--python-version", PYTHON),
            *("--python-platform", "x86_64-pc-windows-msvc"),
        ]

    def start(self, *command: object) -> None:
        screen = () if os.environ.get("DISPLAY") else ("xvfb-run", "--auto-servernum")
        run(*screen, HERE / "wine.sh", *command)

    def pack(self) -> Path:
        # PyInstaller takes a library from wine's system folder if it finds it nowhere else.
        for library in self.frozen.rglob("*.dll"):
            if b"Wine builtin DLL" in library.read_bytes()[:128]:
                sys.exit(f"{library} is wine's own, and would not work on Windows.")
        return super().pack()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wine", action="store_true", help="build for Windows, on Linux")
    native = {"win32": Windows, "darwin": Mac}.get(sys.platform, Linux)
    system = WindowsUnderWine if parser.parse_args().wine else native
    result = system().build()
    megabytes = result.stat().st_size / 1e6
    print(f"{result}: {megabytes:.1f} MB")
    if megabytes > MAX_MEGABYTES and system is not Linux:
        sys.exit(f"An installer may have {MAX_MEGABYTES} MB at most.")


if __name__ == "__main__":
    main()
