"""Which files make up the Meaning pack, and where they are installed."""

import json
from dataclasses import dataclass
from pathlib import Path

from agenttester import paths


@dataclass(frozen=True, slots=True, kw_only=True)
class PackFile:
    name: str
    size: int
    sha256: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Pack:
    model: str  # Its name on Hugging Face.
    revision: str
    files: tuple[PackFile, ...]
    graph: Path  # Ships with the program, and points into the installed weights.

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)

    @property
    def folder(self) -> Path:
        return paths.data_folder() / "meaning"

    def is_installed(self) -> bool:
        try:
            return all((self.folder / file.name).stat().st_size == file.size for file in self.files)
        except OSError:
            return False


def current_pack() -> Pack:
    listing = json.loads(paths.resource("meaning", "pack.json").read_bytes())
    return Pack(
        model=listing["model"],
        revision=listing["revision"],
        files=tuple(PackFile(**file) for file in listing["files"]),
        graph=paths.resource("meaning", "graph.onnx"),
    )
