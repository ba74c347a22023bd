"""Reads a suite's file if it is sound, and writes edits into it."""

import os
import re
import stat
import time
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from agenttester.app.linking.links import checksum, file_stamp
from agenttester.app.suites.imported import state_of_file
from agenttester.app.suites.suites import validate_case
from agenttester.app.workspace.atomic_write import replace_if_unchanged
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.link import SuiteState
from agenttester.domain.suites.merge import items_of
from agenttester.formats.imported import ImportedSuite, at_line
from agenttester.formats.suite.reader import parse_suites
from agenttester.formats.suite.updating import updated_file
from agenttester.formats.suite.writer import ExportedSuite
from agenttester.formats.text_file import TextFile, decoded, read_bytes
from agenttester.i18n import _

_CONFLICT_MARKER = re.compile(r"^(?:<{7}|>{7})(?: .*)?\r?$", re.MULTILINE)
_NO_CASES_ON_PURPOSE = re.compile(r"""\bcases["']?:\s*\[\s*\]""")
_COARSEST_FILE_TIME = 2.0  # Seconds, on FAT.
_TIME_TO_FINISH = 0.3  # Seconds in which a program that is writing the file will go on.


class CutFileError(RefusedError):
    """The file can be read, but its end seems to be missing."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SuiteFile:
    path: Path
    stamp: str
    content: bytes
    text: TextFile
    parsed: ImportedSuite

    @property
    def state(self) -> SuiteState:
        return state_of_file(self.parsed)

    @property
    def warnings(self) -> tuple[str, ...]:
        return (*self.text.warnings, *self.parsed.warnings)

    @property
    def digest(self) -> str:
        """A checksum, if the file is so fresh that a further change might keep its stamp."""
        return checksum(self.content) if _age(self.path) < _COARSEST_FILE_TIME else ""


def read_suite_file(path: Path, last_text: str = "") -> SuiteFile:
    """Read a file of one suite, or refuse. `last_text` is what it held when it was last sound."""
    stamp, content = file_stamp(path), read_bytes(path)
    try:
        text = TextFile(content.decode())  # This keeps a byte order mark, so it is written again.
    except UnicodeDecodeError:
        text = decoded(content, path)
    is_beginning = len(text.text) < len(last_text) and last_text.startswith(text.text)
    if is_beginning and _age(path) < _TIME_TO_FINISH:
        time.sleep(_TIME_TO_FINISH)
        if file_stamp(path) != stamp:
            return read_suite_file(path, last_text)
    if marker := _CONFLICT_MARKER.search(text.text):
        problem = _("The file holds git's conflict markers. Finish the merge, and save it.")
        raise RefusedError(
            at_line(path.name, text.text.count("\n", 0, marker.start()) + 1, problem)
        )
    parsed = _parsed(text.text, path.name)
    if last_text and _looks_cut(text.text, parsed, last_text):
        problem = _("{file} seems to be cut off at its end. Save it again in full.")
        raise CutFileError(problem.format(file=path.name))
    return SuiteFile(path=path, stamp=stamp, content=content, text=text, parsed=parsed)


def written(file: SuiteFile, state: SuiteState) -> SuiteFile | None:
    """Write the state into the file. Return None if the file is no longer what was read."""
    path = Path(os.path.realpath(file.path))  # A symbolic link stays one.
    try:
        is_writable = path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK)
    except OSError:
        return None
    if not is_writable:
        problem = _("{file} is read-only. Your edits are written once that is changed.")
        raise RefusedError(problem.format(file=file.path.name))
    text = updated_file(file.text.text, ExportedSuite(state.suite, state.cases, state.helpers))
    try:
        parsed = _parsed(text, file.path.name)
    except RefusedError as error:
        problem = _("The edits were not written, since the file would not be valid: {problem}")
        raise RefusedError(problem.format(problem=error)) from error
    if not _says_the_same(state_of_file(parsed), state):
        problem = _("The edits were not written, since {file} would not read as the suite does.")
        raise RefusedError(problem.format(file=file.path.name))
    try:
        encoding, content = file.text.encoding, text.encode(file.text.encoding)
    except UnicodeEncodeError:
        encoding, content = "utf-8", text.encode()
    if content != file.content and not replace_if_unchanged(path, file.content, content):
        return None
    new = TextFile(text, encoding=encoding)
    after = replace(file, stamp=file_stamp(path), content=content, text=new, parsed=parsed)
    try:
        return after if path.read_bytes() == content else replace(after, stamp="")
    except OSError:
        return replace(after, stamp="")


def _says_the_same(read: SuiteState, wanted: SuiteState) -> bool:
    """Compare two states, of which the first may have ids and a name where the second has none."""
    if len(read.cases) != len(wanted.cases):
        return False
    pairs = zip(read.cases, wanted.cases, strict=True)
    same_cases = all(one == other or replace(one, id="") == other for one, other in pairs)
    suite = replace(read.suite, name=read.suite.name or wanted.suite.name)
    rest = replace(read, suite=suite, cases=()), replace(wanted, cases=())
    return same_cases and items_of(rest[0]) == items_of(rest[1])


# What was parsed to check a write is not parsed again for the next edit.
@lru_cache(maxsize=2)
def _parsed(text: str, name: str) -> ImportedSuite:
    suites = parse_suites(text, name)
    if len(suites) > 1:
        problem = _("{file} holds several suites. Give each a file of its own.")
        raise RefusedError(problem.format(file=name))
    if not suites or not (suites[0].cases or _NO_CASES_ON_PURPOSE.search(text)):
        problem = _("{file} has no cases. Check that it was saved in full.")
        raise RefusedError(problem.format(file=name))
    for item in suites[0].cases:
        try:
            validate_case(item.case)
        except RefusedError as error:
            raise RefusedError(at_line(name, item.line, str(error))) from error
    return suites[0]


def _looks_cut(text: str, parsed: ImportedSuite, last_text: str) -> bool:
    """Return whether the file has lost its end in a way that no deletion by hand would give."""
    lost_line_end = last_text.endswith("\n") and not text.endswith("\n")
    is_beginning = last_text.startswith(text) and bool(last_text[len(text) :].strip())
    if not (parsed.cases and (is_beginning or lost_line_end)):
        return False
    if is_beginning and lost_line_end and last_text[len(text)] not in "\r\n" and text[-1] != " ":
        return True
    try:
        before = [item.case for item in _parsed(last_text, parsed.source).cases]
    except RefusedError:
        return False
    last = parsed.cases[-1].case
    if is_beginning:
        place = min(len(parsed.cases), len(before)) - 1
    else:
        places = (n for n, case in enumerate(before) if last.id and case.id == last.id)
        place = next(places, len(before) - 1)
    # Cases are missing behind one that has lost a part.
    return 0 <= place < len(before) - 1 and last != before[place]


def _age(path: Path) -> float:
    try:
        return abs(time.time() - path.stat().st_mtime)
    except OSError:
        return 0
