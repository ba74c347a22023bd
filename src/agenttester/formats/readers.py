"""Chooses a file's reader by its suffix."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from agenttester.domain.errors import RefusedError
from agenttester.formats.imported import ImportedSuite
from agenttester.formats.question_list import parse_questions
from agenttester.formats.text_file import read_text_file
from agenttester.i18n import _

_HEADING = re.compile(r"#{1,6}\s")


def _parse_list(text: str, file_name: str) -> ImportedSuite:
    try:
        cases = parse_questions(text)
    except RefusedError as error:
        raise RefusedError(_("{file}: {problem}").format(file=file_name, problem=error)) from error
    return ImportedSuite(source=file_name, cases=cases, questions_only=True)


def _parse_markdown(text: str, file_name: str) -> ImportedSuite:
    suite = _parse_list(text, file_name)
    lines = text.splitlines()
    headings = {item.line for item in suite.cases if _HEADING.match(lines[item.line - 1])}
    warning = _("{file}, line {line}: A heading is not a question, so it was left out.")
    return replace(
        suite,
        cases=tuple(item for item in suite.cases if item.line not in headings),
        warnings=tuple(warning.format(file=file_name, line=line) for line in sorted(headings)),
    )


def _parse_suite_file(text: str, file_name: str) -> ImportedSuite:
    from agenttester.formats.suite_yaml import parse_suite  # Loads YAML and pydantic.

    return parse_suite(text, file_name)


READERS: dict[str, Callable[[str, str], ImportedSuite]] = {
    "": _parse_list,
    ".txt": _parse_list,
    ".text": _parse_list,
    ".md": _parse_markdown,
    ".yaml": _parse_suite_file,
    ".yml": _parse_suite_file,
}


def read_file(path: Path) -> ImportedSuite:
    reader = READERS.get(path.suffix.lower())
    if reader is None:
        raise RefusedError(
            _(
                "{file} is a kind of file that cannot be imported. Save it as a list with one "
                "question a line, or as a suite file. These kinds are supported: {suffixes}."
            ).format(file=path.name, suffixes=", ".join(filter(None, READERS)))
        )
    file = read_text_file(path)
    suite = reader(file.text, path.name)
    if not suite.cases:
        raise RefusedError(
            _("{file} has no questions. Check that it is the right file and was saved.").format(
                file=path.name
            )
        )
    return replace(suite, warnings=file.warnings + suite.warnings)
