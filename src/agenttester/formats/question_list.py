"""A list with one question a line, pasted or read from a file."""

import re
from collections.abc import Iterator

from agenttester.domain.case import MAX_CASES_IN_SUITE, MAX_MESSAGE_CHARACTERS, Case
from agenttester.domain.errors import RefusedError
from agenttester.domain.text import fold
from agenttester.formats.imported import ImportedCase
from agenttester.formats.list_markers import without_markers
from agenttester.i18n import _

# Those of `str.splitlines`, which would build every line of a list that is far too long.
_LINE_BREAKS = ("\r\n", *"\r\v\f\x1c\x1d\x1e\x85\u2028\u2029")
_FILLED_LINE = re.compile(r"[^\s\ufeff\u200b\u200e\u200f\u2060\x1a].*")
_RULE_OR_FENCE = re.compile(r"[-*_=—][-*_=— ]{2,}|`{3,}[a-z]*")


def parse_questions(text: str) -> tuple[ImportedCase, ...]:
    lines = dict(_filled_lines(text))
    questions = without_markers(list(lines.values()))
    return tuple(
        ImportedCase(case=Case.asking(question), line=number)
        for number, question in zip(lines, questions, strict=True)
        if fold(question)
    )


def _filled_lines(text: str) -> Iterator[tuple[int, str]]:
    for line_break in _LINE_BREAKS:
        text = text.replace(line_break, "\n")
    number, position = 1, 0
    for count, match in enumerate(_FILLED_LINE.finditer(text), start=1):
        number += text.count("\n", position, match.start())
        position = match.end()
        line = match[0].rstrip().replace("\N{NO-BREAK SPACE}", " ")
        if count > MAX_CASES_IN_SUITE:
            raise RefusedError(
                _("The list has more than {limit} lines. Split it into several suites.").format(
                    limit=MAX_CASES_IN_SUITE
                )
            )
        if len(line) > MAX_MESSAGE_CHARACTERS:
            raise RefusedError(
                _(
                    "Line {line} is longer than {limit} characters. "
                    "Put each question on a line of its own."
                ).format(line=number, limit=MAX_MESSAGE_CHARACTERS)
            )
        if not _RULE_OR_FENCE.fullmatch(line):
            yield number, line
