"""Why an answer with the days and times of a key point may still give other opening hours."""

from itertools import groupby, pairwise

from agenttester.grading.words.search import Search
from agenttester.text.parse import Reading
from agenttester.text.values import between_ends
from agenttester.text.word import Word


def end_of_lost_range(pairs: dict[Word, Word], point: Reading, answer: Reading) -> Word | None:
    """The Friday of "Monday to Friday", where the answer has "Monday and Friday"."""
    for first, last in pairwise(filter(_is_day, pairs)):
        gap = point.even[first.span[1] : last.span[0]].strip(".")
        between = answer.words_in((pairs[first].span[1], pairs[last].span[0]))
        is_list = len(between) == 1 and (between[0].role in ("and", "or") or between[0].text == ",")
        is_range = between_ends(point.lexicon).fullmatch(gap)
        if is_list and is_range and not _are_neighbours(first, last):
            return last
    return None


def misplaced_time(search: Search) -> Word | None:
    """A time of the key point that the answer gives only for other days."""
    for wanted in filter(_is_time, search.point.values):
        ours = {match for day in _days_of(wanted, search.point) for match in search.found[day]}
        theirs = [_days_of(match, search.answer) for match in search.found[wanted]]
        if ours and theirs and all(days and ours.isdisjoint(days) for days in theirs):
            return wanted
    return None


def _days_of(time: Word, text: Reading) -> list[Word]:
    """Those before it, or those after it in a sentence that gives its times first."""
    told = [word for word in text.sentences[time.sentence] if _is_day(word) or _is_time(word)]
    runs = [list(run) for __, run in groupby(told, _is_day)]
    at = next((at for at, run in enumerate(runs) if time in run), None)
    if at is None:
        return []
    at += -1 if _is_day(told[0]) else 1
    return runs[at] if at < len(runs) else []


def _are_neighbours(first: Word, last: Word) -> bool:
    return any(
        f"day/{number}" in first.sense.asks and f"day/{number % 7 + 1}" in last.sense.asks
        for number in range(1, 8)
    )


def _is_day(word: Word) -> bool:
    return "day" in word.families


def _is_time(word: Word) -> bool:
    return word.value is not None and word.value.kind == "time"
