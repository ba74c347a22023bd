"""Reads a date or a time of day."""

import re
from fractions import Fraction
from functools import cache

from agenttester.grading.words.lexicon import Lexicon, any_of
from agenttester.grading.words.numerals import HAN_DIGITS, numerals
from agenttester.grading.words.value import Value, quantity

_YEAR = r"(?P<year>[12]\d{3})(?!\d)"
# After a day and a month, a further digit can only be the mark of a footnote.
_YEAR_AND_NOTE = r"(?P<year>(?:1\d|20)\d\d)(?:\d{1,3}(?=[.,]\B)|(?!\d))"
_HAN_NUMBER = rf"[\d{HAN_DIGITS}]"
_AFTERNOON = ("下午", "晚上", "傍晚", "晚")


class Dates:
    def __init__(self, lexicon: Lexicon) -> None:
        self._numerals = numerals(lexicon)
        years = [file["months"].split(",") for file in lexicon.files if file["months"]]
        self.months = {
            name: number
            for year in years
            for number, names in enumerate(year, 1)
            for name in names.split()
        }
        # "May" and "Jan" are other words too, unless a number stands beside them.
        sure = [
            name for name in self.months if len(name) > 3 or name in lexicon.listed("short_months")
        ]
        month = rf"(?P<month>{any_of(self.months)})"
        ending = rf"(?:-?{any_of(lexicon.listed('endings'))})?"
        day = rf"(?P<day>\d\d?)(?![\d:]|[.,]\d){ending}"
        year = rf"(?:\.? ?,? {{0,3}}{_YEAR_AND_NOTE})?"
        self._after_day = re.compile(rf"{ending}\.? {{0,3}}(?:of )?{month}{year}")
        self._dates = [
            re.compile(pattern)
            for pattern in (
                rf"{_YEAR}[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?!\d)",
                rf"(?P<day>\d\d?)[./](?P<month>\d\d?)[./]{_YEAR}",
                r"(?P<day>[0-3]\d)\.(?P<month>[01]\d)\.(?= [a-zа-я])",
                rf"(?:(?P<year>{_HAN_NUMBER}{{4}}) ?年 ?)?(?P<month>{_HAN_NUMBER}{{1,2}}) ?月"
                rf"(?: ?(?P<day>{_HAN_NUMBER}{{1,3}}) ?[日号])?",
                rf"{month}\.? {{1,3}}(?:the )?{day}{year}",
                rf"{month}\.?,? {{1,3}}(?:of )?{_YEAR}",
                rf"(?P<month>{any_of(sure)})",
            )
        ]
        self._units = {
            w: u for w, u in lexicon.table("units").items() if u in ("clock", "am", "pm")
        }
        unit = rf" ?(?P<unit>{any_of(self._units)})"
        self._times = [
            re.compile(pattern)
            for pattern in (
                rf"(?P<hour>\d\d?):(?P<minute>[0-5]\d)(?!\d)(?:{unit})?",
                rf"(?P<hour>\d\d?)\.(?P<minute>[0-5]\d){unit}",
                rf"(?P<hour>{_HAN_NUMBER}{{1,3}}) ?点(?![一二三四五六七八九](?![十刻]))"
                rf"(?:钟|(?P<half>半)|(?P<minute>{_HAN_NUMBER}{{2,3}})分?)?",
            )
        ]

    def read(self, text: str, at: int) -> Value | None:
        for pattern in self._dates:
            if (match := pattern.match(text, at)) and (date := self._date(match, at)):
                return date
        for pattern in self._times:
            if match := pattern.match(text, at):
                return self._time(match)
        return None

    def after_day(self, text: str, day: Fraction, start: int, end: int) -> Value | None:
        """The date, if a month follows the number."""
        match = self._after_day.match(text, end)
        return self._date(match, start, int(day)) if match and day.denominator == 1 else None

    def _date(self, match: re.Match[str], start: int, day: int | None = None) -> Value | None:
        year, month, day = (
            self._part(match, "year"),
            self._part(match, "month"),
            day or self._part(match, "day"),
        )
        if month and day and month > 12:  # Written the American way.
            month, day = day, month
        if not month or month > 12 or (day or 0) > 31:
            return None
        return Value("date", (year, month, day), "", (start, match.end()))

    def _time(self, match: re.Match[str]) -> Value | None:
        hour, parts = self._part(match, "hour"), match.groupdict()
        before = match.string[max(match.start() - 3, 0) : match.start()].rstrip()
        afternoon = before.endswith(_AFTERNOON)
        if hour is None or hour > 24 or (match[0] == "一点" and not afternoon):  # "A little".
            return None
        minute = 30 if parts.get("half") else self._part(match, "minute") or 0
        unit = "pm" if afternoon else self._units.get(parts.get("unit") or "", "clock")
        return quantity(hour + Fraction(minute, 60), unit, match.span())

    def _part(self, match: re.Match[str], name: str) -> int | None:
        written = match.groupdict().get(name)
        if not written or written in self.months:
            return self.months.get(written or "")
        number = self._numerals.read(written, 0)
        return int(number[0]) if number else None


@cache
def dates(lexicon: Lexicon) -> Dates:
    return Dates(lexicon)
