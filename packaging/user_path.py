"""Edits the user's PATH for the Windows installer, whose own strings end at 1,024 characters."""

import ntpath
import sys
from pathlib import Path


def edited(path: str, folder: str, *, wanted: bool) -> str:
    """Every other entry stays as it is written."""
    entries = path.split(";") if path else []
    others = [entry for entry in entries if _plain(entry) != _plain(folder)]
    if not wanted:
        return ";".join(others)
    return path if others != entries else ";".join([*entries, folder])


def set_on_path(*, wanted: bool) -> None:
    import winreg

    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
        try:
            path, kind = winreg.QueryValueEx(key, "Path")
        except FileNotFoundError:
            path, kind = "", winreg.REG_EXPAND_SZ
        if (new := edited(path, str(Path(sys.executable).parent), wanted=wanted)) != path:
            winreg.SetValueEx(key, "Path", 0, kind, new)


def _plain(entry: str) -> str:
    return ntpath.normcase(entry.strip('" ')).rstrip("\\")
