"""Files of format 1, which every later version must read, and a way to make zips."""

from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

ROOT = Path(__file__).parents[2]
SUITE = ROOT / "tests" / "formats" / "format-1" / "suite.yaml"
BUNDLE = SUITE.with_name("bundle.zip")


def zipped(path, files, method=ZIP_DEFLATED):
    with ZipFile(path, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def unzipped(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def contents(workspace):
    """Everything that an import can change, in order."""
    with workspace.reading() as library:
        return [(suite, library.cases(suite.id)) for suite in library.suites()], library.helpers()
