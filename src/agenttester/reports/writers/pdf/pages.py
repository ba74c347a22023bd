"""Puts strips beside each other, and fills pages with them."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile

from agenttester.reports.writers.pdf.shapes import HEIGHT, MARGIN, Strip

Page = list[tuple[float, Strip]]  # Each strip with its top.


def paginate(strips: Iterable[Strip]) -> list[Page]:
    pages: list[Page] = [[]]
    filled = 0.0
    for group in _groups(strips):
        if filled and (group[0].begins_page or filled + _reach(group) > HEIGHT):
            header = [replace(strip, frame=group[0].frame) for strip in group[0].header]
            if not (group := list(dropwhile(lambda s: s.is_gap and not s.header, group))):
                continue
            pages.append([])
            group, filled = [*header, *group], 0.0
        for strip in group:
            pages[-1].append((MARGIN + filled, strip))
            filled += strip.height
    return pages


def with_inner_strips(page: Page, offset: float = 0) -> Iterator[tuple[float, Strip]]:
    for top, strip in page:
        yield offset + top, strip
        if strip.inner:
            yield from with_inner_strips(strip.inner, offset + top)


def beside(*columns: Sequence[Strip]) -> list[Strip]:
    """Join columns. A page may break wherever one of them allows it; the others end above."""
    total = max(map(height_of, columns))
    if all(len(column) <= 1 for column in columns):
        inner = [(0.0, strip) for column in columns for strip in column]
        return [Strip(total, inner=inner)]
    waiting = [own for column in columns if (own := deque(_placed_groups(column)))]
    strips, top = [], 0.0
    while waiting:
        headers = [own[0][1][0].header for own in waiting]
        strip = Strip(0, header=_joined_headers(headers))
        reach = 0.0
        for own in waiting:
            while own and own[0][0] <= top + 0.01:
                group, at = own.popleft()[1], 0.0
                reach = max(reach, _reach(group))
                for each in group:
                    strip.inner.append((at, each))
                    at += each.height
        waiting = [own for own in waiting if own]
        strip.height = min((own[0][0] for own in waiting), default=total) - top
        strip.overhang = max(reach - strip.height, 0)
        strips.append(strip)
        top += strip.height
    return strips


def height_of(strips: Iterable[Strip]) -> float:
    return sum(strip.height for strip in strips)


def _joined_headers(headers: Sequence[list[Strip]]) -> list[Strip]:
    if len(headers := [header for header in headers if header]) > 1:
        return beside(*headers)
    return headers[0] if headers else []


def _placed_groups(strips: Iterable[Strip]) -> Iterator[tuple[float, list[Strip]]]:
    top = 0.0
    for group in _groups(strips):
        yield top, group
        top += height_of(group)


def _groups(strips: Iterable[Strip]) -> Iterator[list[Strip]]:
    """Group the strips that must share a page, as far as a page has room for them."""
    group: list[Strip] = []
    height = 0.0
    for strip in strips:
        group.append(strip)
        height += strip.height
        if not strip.keeps_next or height > 0.6 * HEIGHT:
            yield group
            group, height = [], 0.0
    if group:
        yield group


def _reach(strips: Iterable[Strip]) -> float:
    """Return how far down anything in the strips is painted."""
    bottom = reach = 0.0
    for strip in strips:
        bottom += strip.height
        reach = max(reach, bottom + strip.overhang)
    return reach
