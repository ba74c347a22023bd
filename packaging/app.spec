# One folder with two programs, for every system: the window, and the `agenttester` command.
# build.py runs this, with the wheel installed and the icons drawn.

import os
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from agenttester import __version__

sys.path.insert(0, SPECPATH)
from contents import OLDEST_MACOS, ships

ICONS = Path(DISTPATH).parent
COPYRIGHT = "© The AgentTester contributors. MIT licence."

analysis = Analysis(
    ["launch.py"],
    datas=[
        *copy_metadata("agenttester"),
        *collect_data_files("agenttester"),
        # Alembic reads these from the disk.
        *collect_data_files("agenttester.store", include_py_files=True, includes=["migrations"]),
        *collect_data_files("cn2an"),
        *collect_data_files("py3langid"),
        *collect_data_files("trafilatura"),
    ],
    # Connectors, commands and pages are loaded by name.
    hiddenimports=[
        *collect_submodules("agenttester.clients"),
        *collect_submodules("agenttester.cli"),
        *collect_submodules("agenttester.gui"),
    ],
    # readline is under the GPL.
    excludes=["readline", "tkinter", "setuptools", "pkg_resources", "numpy.f2py", "PyInstaller"],
)
archive = PYZ(analysis.pure)


def version_information(name):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")[:3]), 0)
    texts = {
        "CompanyName": "The AgentTester contributors",
        "FileDescription": "AgentTester",
        "FileVersion": __version__,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{name}.exe",
        "ProductName": "AgentTester",
        "ProductVersion": __version__,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    language = info.VarStruct("Translation", [0x0409, 1200])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([table]), info.VarFileInfo([language])],
    )


def program(name, *, console):
    on_windows = sys.platform == "win32"
    return EXE(
        archive,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        upx=False,
        icon=str(ICONS / "icon.ico") if on_windows else None,
        version=version_information(name) if on_windows else None,
        codesign_identity=os.environ.get("MACOS_SIGNING_IDENTITY") or None,
    )


folder = COLLECT(
    program("agenttester", console=True),
    program("agenttester-gui", console=False),
    [entry for entry in (*analysis.binaries, *analysis.datas) if ships(entry[0])],
    name="AgentTester",
    upx=False,
)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="AgentTester.app",
        icon=str(ICONS / "icon.icns"),
        bundle_identifier="app.agenttester.AgentTester",
        version=__version__,
        info_plist={
            "CFBundleExecutable": "agenttester-gui",
            "CFBundleVersion": __version__,
            # The system's own menus and dialogs follow the user only into these languages.
            "CFBundleLocalizations": ["en", "de", "ru", "zh-Hans"],
            "CFBundleDevelopmentRegion": "en",
            "LSApplicationCategoryType": "public.app-category.developer-tools",
            "LSBackgroundOnly": False,
            "LSMinimumSystemVersion": OLDEST_MACOS,
            "NSHighResolutionCapable": True,
            "NSHumanReadableCopyright": COPYRIGHT,
            "NSLocalNetworkUsageDescription": (
                "AgentTester talks to agents on your network, and lets colleagues open a chat "
                "that you share."
            ),
        },
    )
