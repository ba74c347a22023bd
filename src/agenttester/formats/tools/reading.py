"""Reads a file or a folder of another tool's tests."""

from pathlib import Path

from agenttester.formats.imported import ImportedSuite


def read_tool_files(path: Path) -> list[ImportedSuite] | None:
    """None if the content is no other tool's."""
    return None
