"""Puts `[hidden]` in the place of secrets, in text and in any value that holds text."""

from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from functools import cache
from operator import is_
from typing import Any, TypeVar, cast

from agenttester.domain.runs.result import Outcome, Turn, reply_to
from agenttester.domain.secrets.patterns import MASK, is_secret_field, name_within, secret_spans
from agenttester.domain.text import Span

T = TypeVar("T")


def hidden_at(text: str, spans: Iterable[Span]) -> str:
    """Replace each span with the mask. The spans must be sorted, and must not overlap."""
    kept, position = [], 0
    for start, end in spans:
        kept.append(text[position:start])
        position = end
    return MASK.join([*kept, text[position:]])


def masked_text(text: str, name: str = "") -> str:
    """Mask the secrets in a text. `name` is the field that holds it, which may mark it secret."""
    return MASK if name and is_secret_field(name, text) else hidden_at(text, secret_spans(text))


def masked(value: T, mask: Callable[[str, str], str] = masked_text, name: str = "") -> T:
    """Apply `mask` to every text inside JSON or a domain value, with the name of its field.

    A part without a secret is returned as it is, and not as a copy.
    """
    item: Any = value
    if isinstance(item, str):
        text = item if isinstance(item, Enum) else mask(item, name)
        return value if text == item else cast(T, text)
    if isinstance(item, dict):
        keys = masked(list(item), mask)
        inner = [masked(each, mask, name_within(name, str(key))) for key, each in item.items()]
        same = keys == list(item) and all(map(is_, inner, item.values()))
        return value if same else cast(T, dict(zip(keys, inner, strict=True)))
    if type(item) in (list, tuple):
        inner = [masked(each, mask, name) for each in item]
        return value if all(map(is_, inner, item)) else cast(T, type(item)(inner))
    new = {}
    for key in _field_names(item.__class__):
        if (now := masked(was := getattr(item, key), mask)) is not was:
            new[key] = now
    if not new:
        return value
    copy = replace(item, **new)
    return cast(T, _with_spans_moved(item, copy) if isinstance(item, Outcome) else copy)


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind) if field.init) if is_dataclass(kind) else ()


def _with_spans_moved(before: Outcome, after: Any) -> Outcome:
    turns: list[Turn] = []
    for old, (*earlier, last) in zip(before.attempts, after.attempts, strict=True):
        texts = reply_to(old).text, reply_to([*earlier, last]).text
        checks = tuple(
            replace(check, spans=spans_after_masking(check.spans, *texts)) for check in last.checks
        )
        found = last.assessment and replace(
            last.assessment, spans=spans_after_masking(last.assessment.spans, *texts)
        )
        turns += [*earlier, replace(last, checks=checks, assessment=found)]
    return cast(Outcome, replace(after, turns=tuple(turns)))


def spans_after_masking(spans: Iterable[Span], before: str, after: str) -> tuple[Span, ...]:
    """Map spans of a text to the masked text. A span that touches a secret covers its mask."""
    if before == after:
        return tuple(spans)
    # Each stretch that both texts have: where it starts before, where after, and its length.
    stretches, old, new = [], 0, 0
    pieces = after.split(MASK)
    for number, piece in enumerate(pieces, 1):
        old = len(before) - len(piece) if number == len(pieces) else before.find(piece, old)
        stretches.append((old, new, len(piece)))
        old, new = old + len(piece) + 1, new + len(piece) + len(MASK)

    def start_of(at: int) -> int:
        return max((new + min(at - old, n) for old, new, n in stretches if old <= at), default=0)

    def end_of(at: int) -> int:
        ends = (new + max(at - old, 0) for old, new, n in stretches if at <= old + n)
        return min(ends, default=len(after))

    return tuple((start_of(start), end_of(end)) for start, end in spans)
