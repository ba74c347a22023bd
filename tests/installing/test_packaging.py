import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from agenttester import __version__
from agenttester.paths import resource

ROOT = Path(__file__).resolve().parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
NEEDS = [Requirement(line) for line in PROJECT["dependencies"]]
FOLDER = r"C:\Users\Jürgen 李\AgentTester"


def test_the_program_and_its_installer_have_one_version():
    assert PROJECT["version"] == __version__


@pytest.mark.parametrize("need", NEEDS, ids=str)
def test_the_installers_pin_a_fitting_version_of_each_library(need):
    pins = map(Requirement, (ROOT / "packaging" / "versions.txt").read_text("utf-8").splitlines())
    own = (pin for pin in pins if canonicalize_name(pin.name) == canonicalize_name(need.name))

    assert any(exact.version in need.specifier for pin in own for exact in pin.specifier)


def test_the_notices_name_each_library_and_hold_the_lgpl():
    text = resource("notices.txt").read_text("utf-8")
    titles = text.split("=" * 78 + "\n")[1::2]
    named = {canonicalize_name(title.split()[0]) for title in titles}

    assert {canonicalize_name(need.name) for need in NEEDS} - named == set()
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text


def test_no_library_needs_the_gpl_or_pytorch(script):
    notices = script("scripts/notices.py")

    licences = {library.name: notices.licence_of(library) for library in notices.libraries()}

    assert "lxml" in licences  # Which only other libraries ask for.
    assert "torch" not in licences
    assert {
        name for name, text in licences.items() if not text or notices.is_gpl_only(text)
    } == set()


@pytest.mark.parametrize(
    ("licence", "gpl_only"),
    [
        ("GPL-3.0-or-later", True),
        ("AGPL-3.0-only", True),
        ("GNU General Public License v2 (GPLv2)", True),
        ("MIT AND GPL-2.0-only", True),
        ("(MIT OR Apache-2.0) AND GPL-2.0-only", True),
        ("GPL-2.0-only OR GPL-3.0-only", True),
        ("LGPL-3.0-only OR GPL-2.0-only", False),
        ("(MIT OR GPL-2.0-only) AND Zlib", False),
        ("GNU Lesser General Public License v3 (LGPLv3)", False),
        ("GPL-3.0-or-later WITH GCC-exception-3.1", False),
    ],
)
def test_a_licence_that_leaves_only_the_gpl_is_recognised(script, licence, gpl_only):
    assert script("scripts/notices.py").is_gpl_only(licence) is gpl_only


@pytest.mark.parametrize(
    ("name", "ships"),
    [
        (r"PySide6\Qt6Network.dll", True),
        (r"PySide6\plugins\platforms\qwindows.dll", True),
        (r"PySide6\translations\qtbase_zh_CN.qm", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/Qt/lib/QtSvg.framework/Versions/A/QtSvg", True),
        ("agenttester/resources/translations/ru/LC_MESSAGES/agenttester.mo", True),
        (r"PySide6\Qt6VirtualKeyboard.dll", False),
        (r"PySide6\plugins\platforminputcontexts\qtvirtualkeyboardplugin.dll", False),
        ("PySide6/Qt/lib/QtQuickTimeline.framework/Versions/A/QtQuickTimeline", False),
        ("libQt6Lottie.so.6", False),
        ("libreadline.so.8", False),
        ("icuuc.dll", False),
    ],
)
def test_only_the_parts_of_qt_that_are_under_the_lgpl_ship(script, name, ships):
    assert script("packaging/contents.py").ships(name) is ships


@pytest.mark.parametrize(
    "path",
    ["", r"%USERPROFILE%\bin;", rf"{FOLDER}2;;C:\x", pytest.param(r"C:\x;" * 900, id="long")],
)
def test_the_command_joins_the_path_once_and_leaves_it_as_it_was(script, path):
    edited = script("packaging/user_path.py").edited

    added = edited(path, FOLDER, wanted=True)

    assert added.startswith(path)
    assert added.split(";")[-1] == FOLDER
    assert edited(added, FOLDER.upper() + "\\", wanted=True) == added
    assert edited(added, FOLDER, wanted=False) == path


@pytest.mark.parametrize("kind", ["ico", "icns"])
def test_the_icons_can_be_read_back(script, tmp_path, kind):
    from PySide6.QtGui import QImageReader

    (file := tmp_path / f"icon.{kind}").write_bytes(getattr(script("packaging/icons.py"), kind)())
    reader = QImageReader(str(file))

    assert reader.jumpToImage(reader.imageCount() - 1)
    picture = reader.read()
    assert picture.width() >= 256
    assert picture.pixelColor(picture.width() // 2, picture.height() * 5 // 6).name() == "#2d5fe0"
