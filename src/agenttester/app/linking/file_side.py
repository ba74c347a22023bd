"""Reads a suite's file if it is sound, and writes edits into it."""

import os
import re
import stat
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path

from agenttester.app.linking.cut_files import lacks_its_end, looks_cut
from agenttester.app.linking.earlier_texts import earlier_texts
from agenttester.app.linking.links import checksum, file_stamp
from agenttester.app.suites.imported import state_of_file
from agenttester.app.suites.suites import validate_case
from agenttester.app.workspace.atomic_write import replace_if_unchanged
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.link import Agreement, SuiteState
from agenttester.formats.imported import ImportedSuite, at_line
from agenttester.formats.suite.reader import parse_suites
from agenttester.formats.suite.updating import suites_in, updated_file
from agenttester.formats.suite.writer import ExportedSuite
from agenttester.formats.text_file import TextFile, decoded, read_bytes
from agenttester.i18n import _, joined_sentences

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


def read_suite_file(path: Path, before: Agreement | None = None) -> SuiteFile:
    """Read a file of one suite, or refuse. With `before`, one that looks cut off is refused."""
    stamp, content = file_stamp(path), read_bytes(path)
    try:
        text = TextFile(content.decode())  # This keeps a byte order mark, so it is written again.
    except UnicodeDecodeError as error:
        if error.reason == "unexpected end of data":  # Or else it would pass as another encoding.
            raise RefusedError(_cut_off(path)) from error
        text = decoded(content, path)
    if before and before.is_of(text.text):
        parsed = _parsed_again(text.text)
        earlier_texts(path).note_read(text.text)
        return SuiteFile(path=path, stamp=stamp, content=content, text=text, parsed=parsed)
    if marker := _CONFLICT_MARKER.search(text.text):
        problem = _("The file holds git's conflict markers. Finish the merge, and save it.")
        raise RefusedError(
            at_line(path.name, text.text.count("\n", 0, marker.start()) + 1, problem)
        )
    parsed = _parsed(text.text, path.name)
    state = state_of_file(parsed)
    if before and _age(path) < _TIME_TO_FINISH and lacks_its_end(state, before):
        time.sleep(_TIME_TO_FINISH)
        if file_stamp(path) != stamp:
            return read_suite_file(path, before)
    if before and looks_cut(text.text, state, before):
        raise CutFileError(_cut_off(path))
    earlier_texts(path).note_read(text.text)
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
    suite, encoding = ExportedSuite(state.suite, state.cases, state.helpers), file.text.encoding
    earlier, update = (
        earlier_texts(file.path),
        partial(updated_file, suite=suite, encoding=encoding),
    )
    known = {item.case.id or item.case.wording for item in file.parsed.cases}
    added = [case.wording for case in state.cases if known.isdisjoint((case.id, case.wording))]
    try:
        text = earlier.updated(file.text.text, update, added)
    except RefusedError as error:
        problem = _("The edits could not be written to {file}.").format(file=file.path.name)
        raise RefusedError(joined_sentences(problem, error.args[0])) from error
    content = text.encode(encoding)
    if content != file.content and not replace_if_unchanged(path, file.content, content):
        return None
    earlier.note_written(text)
    new, parsed = TextFile(text, encoding=encoding), _parsed_again(text)
    after = replace(file, stamp=file_stamp(path), content=content, text=new, parsed=parsed)
    with suppress(OSError):
        if path.read_bytes() == content:  # Or else the stamp is already that of another save.
            return after
    return replace(after, stamp="")


@lru_cache(maxsize=2)  # A sync reads the same text again if it is overtaken, or a conflict settled.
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


def _parsed_again(text: str) -> ImportedSuite:
    """Return what a sound file says, which is still known if it has just been written."""
    return suites_in(text.removeprefix("\ufeff").replace("\r\n", "\n"))[0]


def _cut_off(path: Path) -> str:
    return _("{file} seems to be cut off at its end. Save it again in full.").format(file=path.name)


def _age(path: Path) -> float:
    try:
        return abs(time.time() - path.stat().st_mtime)
    except OSError:
        return 0
