"""Tells which known case each case of a file is, also if it has no id there or a new one."""

from collections import defaultdict, deque
from collections.abc import Callable, Container, Hashable, Sequence
from dataclasses import replace
from typing import TypeVar

from rapidfuzz import fuzz, process

from agenttester.domain.suites.case import Case
from agenttester.domain.text import digest_of, fold

K = TypeVar("K")

_ALIKE = 60  # Of 100. Another question in the place of a deleted one must not pass as that one.
_LEAD = 10  # By how much a rewording must be nearer to its case than to any other.
_MOST_COMPARISONS = 4_000_000


def identified(
    cases: Sequence[Case],
    agreed: Sequence[Case],
    present: Sequence[Case],
    fixed: Container[str] = (),
) -> tuple[list[Case], dict[str, str]]:
    """Return a file's cases, each with an id, and the new id of each case whose id it changes.

    `agreed` are the cases that the file had before, and `present` those of the workspace. A
    case whose id is `fixed`, since the file gave it, is not looked for under other words.
    """
    given = {case.id for case in cases}
    known = {case.id: case for case in (*present, *agreed)}
    new = {place: case for place, case in enumerate(cases) if case.id not in known}
    gone = {case.id: case for case in agreed if case.id not in given}
    was_in_file = {case.id for case in agreed}
    found: dict[int, str] = {}

    def take(place: int, id_: str, pool: dict[str, Case]) -> None:
        found[place] = id_
        del new[place], pool[id_]

    def pair(pool: dict[str, Case], key: Callable[[Case], Hashable], *, unique: bool) -> None:
        waiting: defaultdict[Hashable, deque[str]] = defaultdict(deque)
        places = defaultdict(list)
        for id_, case in pool.items() if new else ():
            waiting[key(case)].append(id_)
        for place, case in new.items() if pool else ():
            places[key(case)].append(place)
        for value, group in places.items():
            if value and not (unique and len(group) + len(waiting[value]) != 2):
                for place, id_ in zip(group, waiting[value], strict=False):
                    take(place, id_, pool)

    added_here = {c.id: c for c in present if c.id not in given and c.id not in was_in_file}
    reworded_here = {c.id: c for c in present if c.id in gone}
    pair(gone, _content, unique=False)
    pair(gone, _wording, unique=False)
    pair(added_here, _content, unique=False)
    pair(added_here, _wording, unique=False)
    gone, before = {id_: reworded_here.get(id_, case) for id_, case in gone.items()}, gone
    pair(gone, _wording, unique=False)  # Both sides have reworded it alike.
    gone = {id_: before[id_] for id_ in gone if id_ not in fixed}
    # An id that the wording gives was made for a new case.
    for place in [p for p, case in new.items() if case.id == digest_of(case.wording)]:
        del new[place]
    pair(gone, lambda case: fold(case.name), unique=True)
    pair(gone, _messages, unique=True)
    neighbours = _neighbours([found.get(p, case.id) for p, case in enumerate(cases)], new)
    old_neighbours = _neighbours([case.id for case in agreed], _places(agreed, gone))
    by_place = {around: agreed[place] for place, around in old_neighbours.items()}
    for place, around in neighbours.items():
        old = by_place.get(around)
        if old and old.id in gone and _is_reworded_in_place(old, new[place]):
            take(place, old.id, gone)
    for place, id_ in _rewordings(new, gone):
        take(place, id_, gone)
    pair(gone, _demands, unique=True)

    taken, result = given | known.keys(), []
    for place, case in enumerate(cases):
        with_id = case if case.id else replace(case, id=found.get(place, ""))
        result.append(with_id if with_id.id else with_id.with_free_id(taken))
        taken.add(result[-1].id)
    return result, {id_: cases[place].id for place, id_ in found.items() if cases[place].id}


def _content(case: Case) -> str:
    return repr(replace(case, id=""))


def _wording(case: Case) -> str:
    return case.wording


def _messages(case: Case) -> str:
    return "\n".join(fold(step.text) for step in case.steps)


def _demands(case: Case) -> str:
    """Return what a case asks of the answers, which a rewording keeps."""
    checks = [(step.key_points, step.expected) for step in case.steps]
    return repr(checks) if any(map(any, checks)) else ""


def _places(cases: Sequence[Case], wanted: dict[str, Case]) -> dict[int, Case]:
    return {place: case for place, case in enumerate(cases) if case.id in wanted}


def _neighbours(ids: Sequence[str], open_: dict[int, Case]) -> dict[int, tuple[str, str]]:
    """Return the ids on both sides of each open place that has no other open one beside it."""
    padded = ["", *ids, ""]
    return {
        place: (padded[place], padded[place + 2])
        for place in open_
        if place - 1 not in open_ and place + 1 not in open_
    }


def _is_reworded_in_place(old: Case, new: Case) -> bool:
    same_demands = bool(_demands(old)) and _demands(old) == _demands(new)
    return not new.id and (same_demands or _likeness(_messages(old), _messages(new)) >= _ALIKE)


def _likeness(one: str, other: str) -> float:
    return max(fuzz.ratio(one, other), fuzz.token_sort_ratio(one, other))


def _rewordings(new: dict[int, Case], gone: dict[str, Case]) -> list[tuple[int, str]]:
    """Return the pairs of a new and a vanished case that are clearly nearest to each other."""
    if len(new) * len(gone) > _MOST_COMPARISONS:
        return []
    old_texts = {id_: _messages(case) for id_, case in gone.items()}
    new_texts = {place: _messages(case) for place, case in new.items()}
    return [
        (place, id_)
        for place, text in new_texts.items()
        if (id_ := _nearest(text, old_texts)) is not None
        and _nearest(old_texts[id_], new_texts) == place
    ]


def _nearest(text: str, others: dict[K, str]) -> K | None:
    best = process.extract(text, others, scorer=fuzz.ratio, limit=2)
    first, second = [*(match[1] for match in best), 0, 0][:2]
    return best[0][2] if first >= _ALIKE and first - second >= _LEAD else None
