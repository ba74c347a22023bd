"""A chat as WhatsApp and the like save it: each message begins with its time and its speaker."""

import re
from collections.abc import Iterator
from itertools import islice

from agenttester.formats.chat_logs.entries import Layout, Shape
from agenttester.formats.tables.header import Header
from agenttester.formats.tables.sheet import Row, Sheet, filled_rows

_SAMPLE = 50_000
_TITLE_LINES = 5
_COLUMNS = {"time": 0, "role": 1, "text": 2}
_DATE = r"(?P<date>\d{1,4}[./-] ?\d\d?(?:[./-] ?\d{1,4})?)\.?"
_CLOCK = (
    r"(?P<before>[^\W\d]{2,3} ?)?(?P<clock>\d\d?:\d\d(?::\d\d)?)"
    r"(?: ?(?P<half>[ap]\.? ?m\.?)|(?P<after> [^\W\d]{3,12}\.?)(?=[\],]| [-–—] ))?"
)
_GAP = r'[",; \t]{1,6}'  # A spreadsheet takes the comma for the end of a cell.
_STAMPS = [
    re.compile(stamp, re.IGNORECASE)
    for stamp in (
        rf'"?\[{_DATE}{_GAP}{_CLOCK}\] ?',
        rf'"?\[{_CLOCK}(?:{_GAP}{_DATE})?\] ?',
        rf'"?{_DATE}{_GAP}{_CLOCK} (?!,)(?:[-–—] )?',
    )
]
_SPOKEN = re.compile(r"((?:[^:：,;|\t\"“„«]|, ){1,60})(?::(?: |$)|：)(.*)")
# iPhones begin their own notes with this mark, and Android puts angle brackets around them.
_NOTE = re.compile(r"\u200e.*|<[^<>]*>")
_PLAIN = str.maketrans("\xa0\u202f", "  ", "\ufeff\u200f\u202a\u202c\u2068\u2069")


def is_messenger_log(text: str) -> bool:
    """It begins with a time and has a message, or has several below a title."""
    lines = (line for __, line in _lines(text[:_SAMPLE]) if line)
    stamps = list(map(_stamp, islice(lines, _TITLE_LINES)))
    if not any(stamps):
        return False
    stamps += map(_stamp, lines)
    spoken = [bool(stamp and _SPOKEN.match(stamp.string, stamp.end())) for stamp in stamps]
    return sum(spoken) >= (1 if stamps[0] else 2)


def messenger_layout(text: str) -> Layout:
    rows = filled_rows((line, (time, who, "\n".join(said))) for line, time, who, said in _all(text))
    sheet = Sheet((Row(0, tuple(_COLUMNS)), *rows))
    return Layout(Header.at(sheet, 0, _COLUMNS), Shape.MESSAGES, _COLUMNS)


def _all(text: str) -> Iterator[tuple[int, str, str, list[str]]]:
    """Each message's line, time, speaker and lines of text. The app's own notes are left out."""
    message = None
    for number, line in _lines(text):
        if stamp := _stamp(line):
            if message:
                yield message
            spoken, message = _SPOKEN.match(line, stamp.end()), None
            if spoken and not _NOTE.fullmatch(spoken[2]):
                speaker = spoken[1].strip("~ \u200e")  # The tilde marks one who is no contact.
                message = number, _time(stamp), speaker, [spoken[2]]
        elif message:
            message[3].append(line)
    if message:
        yield message


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text.splitlines(), 1):
        yield number, line.translate(_PLAIN).strip().lstrip("\u200e")


def _stamp(line: str) -> re.Match[str] | None:
    return next(filter(None, (stamp.match(line) for stamp in _STAMPS)), None)


def _time(stamp: re.Match[str]) -> str:
    """Only the day where a word such as "abends" goes with the hour, lest the order be lost."""
    if not stamp["date"] or stamp["before"] or stamp["after"]:
        return stamp["date"] or ""
    return f"{stamp['date']} {stamp['clock']} {(stamp['half'] or '').replace(' ', '')}"
