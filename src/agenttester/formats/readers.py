"""Chooses a file's reader by its suffix."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from agenttester.domain.errors import RefusedError
from agenttester.formats.imported import ImportedSuite
from agenttester.formats.question_list import parse_questions
from agenttester.formats.text_file import read_text
from agenttester.i18n import _

_HEADING = re.compile(r"#{1,6}\s")


def _read_list(path: Path) -> ImportedSuite:
    text = read_text(path)
    try:
        cases = parse_questions(text)
    except RefusedError as error:
        raise RefusedError(_("{file}: {problem}").format(file=path.name, problem=error)) from error
    return ImportedSuite(source=path.name, cases=cases, questions_only=True)


def _read_markdown(path: Path) -> ImportedSuite:
    suite = _read_list(path)
    headings = {item.line for item in suite.cases if _HEADING.match(item.case.title)}
    warning = _("{file}, line {line}: A heading is not a question, so it was left out.")
    return replace(
        suite,
        cases=tuple(item for item in suite.cases if item.line not in headings),
        warnings=tuple(warning.format(file=path.name, line=line) for line in sorted(headings)),
    )


def _read_suite_file(path: Path) -> ImportedSuite:
    from agenttester.formats.suite_yaml import parse_suite  # Loads YAML and pydantic.

    return parse_suite(read_text(path), path.name)


READERS: dict[str, Callable[[Path], ImportedSuite]] = {
    "": _read_list,
    ".txt": _read_list,
    ".text": _read_list,
    ".md": _read_markdown,
    ".yaml": _read_suite_file,
    ".yml": _read_suite_file,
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
    suite = reader(path)
    if not suite.cases:
        raise RefusedError(
            _("{file} has no questions. Check that it is the right file and was saved.").format(
                file=path.name
            )
        )
    return suite
