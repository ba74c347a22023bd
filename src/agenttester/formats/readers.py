"""Chooses a file's reader by its suffix."""

from collections.abc import Callable
from pathlib import Path

from agenttester.domain.errors import RefusedError
from agenttester.formats.imported import ImportedSuite, with_warnings
from agenttester.formats.question_list import parse_list
from agenttester.formats.text_file import read_text_file
from agenttester.i18n import _

Reader = Callable[[Path], list[ImportedSuite]]


def _parse_list(text: str, file_name: str) -> list[ImportedSuite]:
    try:
        return [parse_list(text, file_name)]
    except RefusedError as error:
        raise RefusedError(_("{file}: {problem}").format(file=file_name, problem=error)) from error


def _parse_suite_file(text: str, file_name: str) -> list[ImportedSuite]:
    from agenttester.formats.suite_yaml import parse_suites  # Loads YAML and pydantic.

    return parse_suites(text, file_name)


def _read_bundle(path: Path) -> list[ImportedSuite]:
    from agenttester.formats.bundle import read_bundle

    return read_bundle(path)


def _as_text(parse: Callable[[str, str], list[ImportedSuite]]) -> Reader:
    def read(path: Path) -> list[ImportedSuite]:
        file = read_text_file(path)
        return with_warnings(parse(file.text, path.name), file.warnings)

    return read


READERS: dict[str, Reader] = {
    "": _as_text(_parse_list),
    ".txt": _as_text(_parse_list),
    ".text": _as_text(_parse_list),
    ".md": _as_text(_parse_list),
    ".yaml": _as_text(_parse_suite_file),
    ".yml": _as_text(_parse_suite_file),
    ".zip": _read_bundle,
}


def read_file(path: Path) -> ImportedSuite:
    """For a file that is known to hold one suite."""
    (suite,) = read_suites(path)
    return suite


def read_suites(path: Path) -> list[ImportedSuite]:
    reader = READERS.get(path.suffix.lower())
    if reader is None:
        raise RefusedError(
            _(
                "{file} is a kind of file that cannot be imported. Save it as a list with one "
                "question a line, or as a suite file. These kinds are supported: {suffixes}."
            ).format(file=path.name, suffixes=", ".join(filter(None, READERS)))
        )
    suites = reader(path)
    if not any(suite.cases or suite.helpers for suite in suites):
        raise RefusedError(
            _("{file} has no questions. Check that it is the right file and was saved.").format(
                file=path.name
            )
        )
    return suites
