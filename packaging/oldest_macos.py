"""Fails if a binary needs a newer macOS than the bundle declares: `oldest_macos.py FOLDER`.

A wheel's name does not tell: some hold binaries for a later system than it says.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from contents import OLDEST_MACOS
from macholib.mach_o import LC_BUILD_VERSION, LC_VERSION_MIN_MACOSX
from macholib.MachO import MachO
from macholib.util import iter_platform_files

_FIELDS = {LC_BUILD_VERSION: "minos", LC_VERSION_MIN_MACOSX: "version"}


def versions_needed(binary: str) -> Iterator[tuple[int, int]]:
    for header in MachO(binary, allow_unknown_load_commands=True).headers:
        for kind, command, __ in header.commands:
            if kind.cmd in _FIELDS:
                packed = getattr(command, _FIELDS[kind.cmd])
                yield packed >> 16, packed >> 8 & 0xFF


if __name__ == "__main__":
    oldest = tuple(map(int, OLDEST_MACOS.split(".")))
    needs = {
        file: max(versions_needed(file), default=()) for file in iter_platform_files(sys.argv[1])
    }
    if not needs:
        sys.exit("There is no binary to check.")
    if too_new := [f"{Path(file).name}: {need}" for file, need in needs.items() if need > oldest]:
        sys.exit("\n".join([f"These need more than macOS {OLDEST_MACOS}:", *too_new]))
