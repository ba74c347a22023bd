"""Finds a model's quote in what a customer sees of a message, and gives it as plain text."""

import re

from agenttester.domain.audits.audit import Evidence, Journey, Observation
from agenttester.domain.text import Span
from agenttester.grading.quotes import find_quote
from agenttester.text.answers.markdown import plain_line, without_markup
from agenttester.text.answers.visible import visible_text

_BOLD = "**"
_ADDRESS_IN_BRACKETS = re.compile(r"<([^\s<>@:]+[@:][^\s<>]+)>")
_SHORTEST_FRAGMENT = 12  # A shorter quote may not begin or end inside a word.
_CLOSING = tuple(".,:;!?…。，：；！？、")


def span_of(quote: str, sent: str) -> Span | None:
    """Return where the quote stands in the text as it was sent, or None if nobody could read it."""
    seen, quote = visible_text(sent), visible_text(quote).text.strip()
    if len(quote) >= _SHORTEST_FRAGMENT and (start := seen.text.find(quote)) >= 0:
        span: Span | None = (start, start + len(quote))
    else:
        # A quote may run a list's numbers into one line, or write a link's address out.
        forms = (seen.text, seen.text.replace("\n", " "), seen.text.replace("](", " ("))
        span = next(filter(None, (find_quote(quote, form) for form in forms)), None)
        span = span or _around_struck_words(quote, sent)
    if not (span and any(map(str.isalnum, seen.text[slice(*span)]))):
        return None
    return seen.in_source([_with_whole_emphasis(span, seen.text)])[0]


def plain_quote(journey: Journey, cited: Observation | Evidence) -> str:
    return plain_passage(journey.text_of(cited), cited.span)


def plain_passage(sent: str, span: Span) -> str:
    """Return a part of a text as one line without markup. Dots stand between a table's cells."""
    seen = visible_text(sent)
    part = slice(*map(seen.from_source, span))
    # Markup is looked for in the whole text, since a quote may hold only half of a link.
    shown_text = without_markup(_ADDRESS_IN_BRACKETS.sub(r" \1 ", seen.text))
    pairs = zip(seen.text[part], shown_text[part], strict=True)
    bare = "".join(sign for sign, shown in pairs if sign in (shown, "|"))
    passage = ""
    for row in bare.splitlines():
        if line := " · ".join(filter(None, map(plain_line, row.split("|")))):
            passage += (" " if passage.endswith(_CLOSING) or not passage else "; ") + line
    return plain_line(passage) or seen.text[part]


def _around_struck_words(quote: str, sent: str) -> Span | None:
    """Find a quote with struck-out words inside it, such as an old price, in the visible text."""
    if "~~" not in sent or not (found := find_quote(quote, sent)):
        return None
    seen = visible_text(sent)
    span = seen.from_source(found[0]), seen.from_source(found[1])
    return span if seen.in_source([span])[0] == found else None


def _with_whole_emphasis(span: Span, text: str) -> Span:
    """Extend a quote that holds one `**` of a bold passage to the other, if that is adjacent."""
    start, end = span
    if text.count(_BOLD, start, end) % 2:
        if text.endswith(_BOLD, 0, start):
            return start - len(_BOLD), end
        if text.startswith(_BOLD, end):
            return start, end + len(_BOLD)
    return span
