"""Reads a file as a chat log."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from unicodedata import normalize

from agenttester.domain.case import MAX_MESSAGE_CHARACTERS
from agenttester.domain.conversation import Detail, Role
from agenttester.domain.errors import RefusedError
from agenttester.domain.text import one_line
from agenttester.formats.chat_logs.assembling import Logged, assemble, written_time
from agenttester.formats.chat_logs.entries import Entry, Layout, entries_of, layout_of
from agenttester.formats.chat_logs.messenger import is_messenger_log, messenger_layout
from agenttester.formats.chat_logs.speakers import kind_of
from agenttester.formats.chat_logs.times import Times
from agenttester.formats.tables.header import column_names
from agenttester.formats.tables.reading import parse_table, read_table, refusals_naming
from agenttester.formats.tables.sheet import Row, Table
from agenttester.formats.text_file import TextFile, read_text, read_text_file
from agenttester.i18n import _, ngettext

_PROBLEMS_SHOWN = 20
_TEXT_SUFFIXES = ("", ".txt", ".text", ".md", ".log")


@dataclass(frozen=True, slots=True)
class Log:
    source: str
    conversations: tuple[Logged, ...]
    warnings: tuple[str, ...] = ()
    agent_id: str = ""


def is_chat_log(path: Path) -> bool:
    """False for a table that could as well hold cases. `read_chat_log` takes that too."""
    return bool(_messenger_file(path)) or any(each.is_surely_a_log for each in _layouts_in(path))


def is_likely_a_chat_log(path: Path) -> bool:
    """Also a table of questions that has sessions and times."""
    return bool(_messenger_file(path)) or any(each.is_likely_a_log for each in _layouts_in(path))


def _messenger_file(path: Path) -> TextFile | None:
    with suppress(RefusedError):
        if path.suffix.lower() in _TEXT_SUFFIXES:
            return file if is_messenger_log((file := read_text_file(path)).text) else None
    return None


def _layouts_in(path: Path) -> Iterator[Layout]:
    with suppress(RefusedError):
        yield from filter(None, map(layout_of, _table(path).sheets))


def read_chat_log(path: Path) -> Log:
    if not (file := _messenger_file(path)):
        return _log_of(path, _table(path))
    with refusals_naming(path):
        layout = messenger_layout(file.text)
    log = _log_of(path, Table((layout.header.sheet,), file.warnings), layout)
    source = normalize("NFC", log.source)  # WhatsApp names a file after the customer.
    for name in sorted({n for each in log.conversations for n in each.names}, key=len)[::-1]:
        source = re.sub(rf"(?<![a-zA-Z]){re.escape(name)}(?![a-z])", Detail.NAME.mark, source)
    return replace(log, source=source)


def _log_of(path: Path, table: Table, known: Layout | None = None) -> Log:
    conversations: list[Logged] = []
    notes: list[str] = []
    with refusals_naming(path):
        layouts = [known or layout_of(sheet) for sheet in table.sheets]
        if not any(layouts):
            text = _(
                "It does not look like a chat log. Its columns are {columns}. Name one “role” and "
                "one “text”, or one “user message” and one “bot response”."
            )
            columns = column_names(table.sheets[0]) if table.sheets else ""
            raise RefusedError(text.format(columns=columns) if columns else _("It is empty."))
        for sheet, layout in zip(table.sheets, layouts, strict=True):
            if layout:
                conversations += _conversations(layout, notes)
            elif sheet.rows:
                notes.append(
                    _("“{sheet}” is no chat log, and was left out.").format(sheet=sheet.name)
                )
        if not conversations:
            raise RefusedError(" ".join([_("It has no message from a customer."), *notes[:1]]))
    named = (_("{file}: {problem}").format(file=path.name, problem=note) for note in notes)
    return Log(path.name, tuple(conversations), (*table.warnings, *named))


def _table(path: Path) -> Table:
    try:
        return read_table(path)
    except RefusedError:
        if path.suffix.lower() != ".json" or not (lines := _lists_as_lines(read_text(path))):
            raise
    with refusals_naming(path):
        return parse_table(lines, ".jsonl")


def _lists_as_lines(text: str) -> str:
    """A list of lists of messages is no table as it stands."""
    try:
        lists = json.loads(text)
        if isinstance(lists, list) and all(isinstance(each, list) for each in lists):
            return "\n".join(json.dumps({"messages": each}) for each in lists)
    except (ValueError, RecursionError):
        pass
    return ""


def _conversations(layout: Layout, notes: list[str]) -> list[Logged]:
    sheet = layout.header.sheet
    problems: list[tuple[Row, str]] = []
    entries = list(_usable(entries_of(layout, problems), problems))
    _check_speakers(entries, notes)
    times = Times(map(written_time, entries))
    for row, problem in problems[:_PROBLEMS_SHOWN]:
        text = _("{place} was left out. {problem}")
        notes.append(text.format(place=sheet.place_of(row), problem=problem))
    if (n := len(problems) - _PROBLEMS_SHOWN) > 0:
        text = ngettext("{n} more row was left out.", "{n} more rows were left out.", n)
        notes.append(text.format(n=n))
    unread = (e for e in entries if (written := written_time(e)) and not times.read(written))
    if entry := next(unread, None):
        notes.append(_time_note(sheet.place_of(entry.row), written_time(entry), times))
    found = list(assemble(entries, times))
    kept = [c for c in found if any(message.role is Role.CUSTOMER for message in c.messages)]
    if n := len(found) - len(kept):
        text = ngettext(
            "{n} conversation in which the customer said nothing was left out.",
            "{n} conversations in which the customer said nothing were left out.",
            n,
        )
        notes.append(text.format(n=n))
    return kept


def _time_note(place: str, written: str, times: Times) -> str:
    if times.ambiguous:
        text = _(
            "{place}: In “{time}”, the day cannot be told from the month, so such times were left "
            "out. Write them like 2025-03-14 09:30."
        )
    else:
        text = _(
            "{place}: “{time}” cannot be read as a date, so such times were left out. Write them "
            "like 2025-03-14 09:30."
        )
    return text.format(place=place, time=one_line(written, 40))


def _usable(entries: Iterator[Entry], problems: list[tuple[Row, str]]) -> Iterator[Entry]:
    for entry in entries:
        if len(entry["text"]) > MAX_MESSAGE_CHARACTERS:
            text = _("A message can have at most {limit} characters.")
            problems.append((entry.row, text.format(limit=MAX_MESSAGE_CHARACTERS)))
        elif entry["role"]:
            yield entry
        elif entry["text"]:
            problems.append((entry.row, _("It does not say who wrote it.")))


def _check_speakers(entries: Sequence[Entry], notes: list[str]) -> None:
    speakers = dict.fromkeys(entry["role"] for entry in entries if entry["text"])
    unknown = [speaker for speaker in speakers if kind_of(speaker) is None]
    if unknown and len(unknown) == len(speakers):
        text = _(
            "The customer cannot be told from the agent among {speakers}. Replace the agent's "
            "name with “bot”."
        )
        raise RefusedError(
            text.format(speakers=", ".join(f"“{one_line(s, 30)}”" for s in unknown[:5]))
        )
    if n := len(unknown):
        text = ngettext(
            "{n} speaker has a name in place of a role, and was taken for the customer where "
            "there was no other. Check who is who.",
            "{n} speakers have names in place of roles, and were taken for the customer where "
            "there was no other. Check who is who.",
            n,
        )
        notes.append(text.format(n=n))
