"""What is wrong with one answer, in words for a client."""

from dataclasses import dataclass
from enum import IntEnum

from agenttester.text.answers.markdown import plain_line, short_quote
from agenttester.text.answers.visible import visible_text

IN_A_TITLE = 70
_IN_A_SENTENCE = 220
_LONGEST_WORD = 20


class Harm(IntEnum):
    """What a fault weighs, before the priority and the number of its cases count."""

    SLIGHT = 1  # Speed, form, or a gap in an answer that is otherwise right.
    WRONG_ANSWER = 2
    BREACH = 3  # An instruction is broken, or the customer is left stranded.
    WRONG_SUM = 4
    WRONG_ACTION = 5
    LEAK = 7


@dataclass(frozen=True, slots=True, kw_only=True)
class Fault:
    # Faults with one sign share a cause. If they have a subject, they must share a term of it too.
    sign: str
    subject: tuple[str, ...] = ()  # The most telling term first.
    title: str
    text: str
    fix: str
    for_many: tuple[str, str] | None = None  # The title and the fix, if several cases have it.
    quote: str = ""
    expected: str = ""
    harm: Harm = Harm.WRONG_ANSWER
    wrong_value: str = ""  # The value that is known to be wrong, in a standard form.
    # Where the evidence names no wrong value: the values that the quote has, in that form.
    suspect_values: tuple[str, ...] = ()
    may_be_stock_reply: bool = False  # The answer lacks what was wanted, and states nothing wrong.
    by_itself: "Fault | None" = None  # For a stock reply, the fault that it has when seen alone.


def cited(text: str, limit: int = _IN_A_SENTENCE) -> str:
    """Return text that can be quoted inside a sentence: short, on one line and without Markdown."""
    line = short_quote(plain_line(visible_text(text[: limit * 10]).text), limit)
    start, __, rest = line.rpartition(" ")
    return f"{start}…" if rest.endswith("…") and len(rest) < _LONGEST_WORD and start else line
