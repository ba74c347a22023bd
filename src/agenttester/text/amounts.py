"""When two amounts are different answers to one question."""

from fractions import Fraction
from itertools import pairwise

import regex

from agenttester.text.phrase_lists import listed
from agenttester.text.statements import Statement
from agenttester.text.value import Value
from agenttester.text.weight import is_free
from agenttester.text.word import Word

_SECONDS = {"second": 1, "month": 30 * 86_400}
_OF = regex.compile(r" of\b")
_REACH = 14  # Characters, which hold the longest of the thresholds.


def kind_of(amount: Word) -> str:
    return amount.value.kind if amount.value else "money"


def conflict(one: Word, other: Word) -> bool:
    """Not so sums in two currencies, nor a month and 30 days."""
    if one.negation or other.negation:
        return False
    if not (one.value and other.value):
        value = one.value or other.value
        return value is not None and value.kind == "money" and value.amount != 0
    if not one.value.rivals(other.value):
        return False
    if one.value.unit == other.value.unit:
        return True
    lengths = _seconds(one.value), _seconds(other.value)
    return min(lengths) > 0 and max(lengths) / min(lengths) > Fraction(11, 10)


def is_threshold(amount: Word, statement: Statement) -> bool:
    """As $200 is in "free over $200"."""
    if kind_of(amount) not in ("money", "number", "measure") or is_free(amount):
        return False
    text, (start, end) = statement.reading.text, amount.span
    since, to = max(start - _REACH, statement.span[0]), min(end + _REACH, statement.span[1])
    before = listed("before_thresholds").finditer(text, since, start)
    after = listed("after_thresholds").search(text, end, to)
    return any(not text[found.end() : start].strip(" *") for found in before) or bool(
        after and len(text[end : after.start()].strip()) <= 1  # Room for a Chinese counter.
    )


def starts_of_periods(statement: Statement) -> set[Word]:
    """What a period counts from, as "delivery" is in "30 days after delivery"."""
    text, starts = statement.reading.text, set[Word]()
    for start, end in (word.span for word in statement.amounts if kind_of(word) == "duration"):
        leads = listed("before_starts").match(text, end + 1, statement.span[1])
        if not leads and text[:start].lower().endswith("within "):  # Not "2 years of warranty".
            leads = _OF.match(text, end)
        if leads:
            starts.update([w for w in statement.specifics if w.span[0] >= leads.end()][:1])
        for found in listed("after_starts").finditer(text, statement.span[0], start):
            if found.end() == start:
                starts.update([w for w in statement.specifics if w.span[1] <= found.start()][-1:])
    return starts


def lies_within(amount: Word, statement: Statement) -> bool:
    """As 4 days do in "3 to 5 days"."""
    values = [word.value for word in statement.amounts if word.value]
    own = amount.value
    return own is not None and any(
        low.opens_range
        and low.kind == own.kind != "time"
        and isinstance(low.amount, Fraction)
        and isinstance(own.amount, Fraction)
        and isinstance(high.amount, Fraction)
        and low.amount <= own.amount <= high.amount
        for low, high in pairwise(values)
    )


def _seconds(value: Value) -> Fraction:
    amount = value.amount if isinstance(value.amount, Fraction) else Fraction(0)
    return amount * _SECONDS.get(value.unit, 0)
