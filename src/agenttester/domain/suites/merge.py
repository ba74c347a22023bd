"""Merges the edits that a workspace and a file have made to a suite since they last agreed."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Case, GraderName, Step, StepKind, Suite
from agenttester.domain.suites.link import Choice, Conflict, Subject, SuiteState
from agenttester.domain.suites.merge_values import joined
from agenttester.domain.text import fold
from agenttester.i18n import _

Key = tuple[Subject, str]
Items = dict[Key, Any]  # A suite's state taken apart into the things that merge on their own.

NAME: Key = (Subject.SETTING, "name")
_SETTINGS = ("name", "pass_mark", "grader")


@dataclass(frozen=True, slots=True)
class Merge:
    """The merged suite. The two sides differ only in conflicts, where each keeps its version."""

    here: Items
    file: Items
    conflicts: tuple[Conflict, ...]

    def agreed(self, base: Items, file: Items) -> Items:
        """Return the next base, given what the file now holds. A conflict keeps its old base."""
        agreed, order = dict(file), list(file)
        for conflict in self.conflicts:
            key = conflict.subject, conflict.key
            if conflict.subject is Subject.ORDER:
                order = _woven(list(base), order, base)
            elif key in base:
                agreed[key] = base[key]
            else:
                agreed.pop(key, None)
        return {key: agreed[key] for key in _woven(order, list(base), base) if key in agreed}


def items_of(state: SuiteState) -> Items:
    suite = state.suite
    items: Items = {(Subject.SETTING, name): getattr(suite, name) for name in _SETTINGS}
    items |= {(Subject.VARIABLE, each.name): each for each in suite.variables}
    items[Subject.CHECKS, ""] = suite.checks
    items |= {(Subject.SHARED_STEPS, fold(each.name)): each for each in suite.shared_steps}
    items |= {(Subject.HELPER, fold(each.name)): replace(each, id="") for each in state.helpers}
    return items | {(Subject.CASE, case.id): case for case in state.cases}


def state_of(items: Items) -> SuiteState:
    name, pass_mark, grader = (items[Subject.SETTING, name] for name in _SETTINGS)
    suite = Suite(
        id="",
        name=name,
        pass_mark=pass_mark,
        grader=GraderName(grader),
        variables=_all(items, Subject.VARIABLE),
        checks=items[Subject.CHECKS, ""],
        shared_steps=_all(items, Subject.SHARED_STEPS),
    )
    return SuiteState(
        suite=suite, cases=_all(items, Subject.CASE), helpers=_all(items, Subject.HELPER)
    )


def case_order(items: Iterable[Key]) -> tuple[str, ...]:
    return tuple(key for subject, key in items if subject is Subject.CASE)


def differ(one: Items, other: Items) -> bool:
    return one != other or case_order(one) != case_order(other)


def used_in(items: Items) -> set[Key]:
    """Return the keys of the helpers and shared steps that a suite uses."""
    steps = [step for value in items.values() for step in getattr(value, "steps", ())]
    helpers = Case(steps=(*steps, Step(text="", checks=items[Subject.CHECKS, ""]))).helper_names
    shared = {step.text for step in steps if step.kind is StepKind.USE}
    return {(Subject.HELPER, fold(name)) for name in helpers} | {
        (Subject.SHARED_STEPS, fold(name)) for name in shared
    }


def merge(
    base: Items, mine: Items, theirs: Items, used_by: Mapping[Key, Sequence[str]] | None = None
) -> Merge:
    """Merge the workspace's and the file's edits. `used_by` names each helper's other suites."""
    here: Items = {}
    file: Items = {}
    conflicts = []
    for key in {**theirs, **mine}:
        was, own, other = base.get(key), mine.get(key), theirs.get(key)
        merged, contradicted = joined(was, own, other)
        others = tuple((used_by or {}).get(key, ()))
        if others and other is None and not contradicted:
            merged = own if was is None else None  # It leaves this suite, but not the workspace.
        elif contradicted or (others and own is not None and merged != own):
            for_mine, for_theirs = (own, other) if others else (merged, joined(was, other, own)[0])
            conflicts.append(
                Conflict(
                    subject=key[0],
                    key=key[1],
                    base=was,
                    mine=for_mine,
                    theirs=for_theirs,
                    used_by=others,
                )
            )
            here[key], file[key] = own, other
            continue
        here[key] = file[key] = merged
    here, file = ({k: v for k, v in side.items() if v is not None} for side in (here, file))
    _keep_what_is_used(mine, theirs, here, file)
    my_order, their_order = _orders(base, mine, theirs)
    if my_order != their_order:
        was_order, for_mine, for_theirs = map(case_order, (base, my_order, their_order))
        conflicts.append(
            Conflict(
                subject=Subject.ORDER,
                key="",
                base=was_order,
                mine=tuple(id_ for id_ in for_mine if (Subject.CASE, id_) in here),
                theirs=tuple(id_ for id_ in for_theirs if (Subject.CASE, id_) in file),
            )
        )
    return Merge(
        {key: here[key] for key in my_order if key in here},
        {key: file[key] for key in their_order if key in file},
        tuple(conflicts),
    )


def settled(
    base: Items, mine: Items, theirs: Items, choices: Iterable[tuple[Conflict, Choice]]
) -> tuple[Items, Items]:
    """Return the base and the workspace's side, with each choice as an edit of the file's side."""
    old, base, mine = base, dict(base), dict(mine)
    orders = {"base": list(base), "mine": list(mine)}
    for conflict, choice in choices:
        key = conflict.subject, conflict.key
        chosen: Any = conflict.mine if choice is Choice.MINE else conflict.theirs
        if conflict.subject is Subject.ORDER:
            wanted = [(Subject.CASE, id_) for id_ in chosen]
            orders["base"] = _woven(list(theirs), orders["base"], old)
            orders["mine"] = _woven(wanted, orders["mine"], old)
            continue
        if choice is Choice.BOTH and conflict.subject is not Subject.CASE:
            raise RefusedError(_("Only of a case can both versions be kept."))
        base[key], mine[key] = theirs.get(key), chosen
        if choice is Choice.BOTH and isinstance(conflict.mine, Case):
            taken = case_order({**base, **mine, **theirs})
            copy = conflict.mine.with_free_id(taken) if chosen else conflict.mine
            mine[Subject.CASE, copy.id] = copy
            if chosen:
                orders["mine"].insert(orders["mine"].index(key) + 1, (Subject.CASE, copy.id))
    base, mine = (
        {
            key: side[key]
            for key in _woven(orders[name], list(theirs), old)
            if side.get(key) is not None
        }
        for name, side in (("base", base), ("mine", mine))
    )
    return base, mine


def _all(items: Items, wanted: Subject) -> tuple[Any, ...]:
    return tuple(value for (subject, __), value in items.items() if subject is wanted)


def _keep_what_is_used(mine: Items, theirs: Items, here: Items, file: Items) -> None:
    """Bring back helpers and shared steps that one side deleted while the other took them up."""
    gone = [
        (key, keeper[key])
        for keeper, deleter in ((mine, theirs), (theirs, mine))
        for key in keeper
        if key[0] in (Subject.HELPER, Subject.SHARED_STEPS)
        and not (key in here and key in file)
        and key not in deleter
        and key not in used_in(deleter)
    ]
    for __ in gone:  # Shared steps that come back may use others.
        for side, other in ((here, file), (file, here)):
            used = used_in(side)
            for key, value in gone:
                if key in used:
                    side.setdefault(key, value)
                    other.setdefault(key, value)


def _orders(base: Items, mine: Items, theirs: Items) -> tuple[list[Key], list[Key]]:
    """Return the merged order for each side. They differ if both have reordered the cases."""
    common = base.keys() & mine.keys() & theirs.keys()
    here: list[Key] = []
    file: list[Key] = []
    for subject in Subject:
        old, own, other = ([k for k in side if k[0] is subject] for side in (base, mine, theirs))
        was, my_way, their_way = ([k for k in keys if k in common] for keys in (old, own, other))
        i_moved = my_way not in (was, their_way) and subject is not Subject.HELPER
        order = _woven(own, other, base) if i_moved else _woven(other, own, base)
        both_moved = i_moved and their_way != was and subject is Subject.CASE
        here += order
        file += _woven(other, own, base) if both_moved else order
    return here, file


def _woven(leading: Sequence[Key], other: Sequence[Key], base: Items) -> list[Key]:
    """Return the leading order, with each further key behind the one before it in the other."""
    known, seen = set(leading), set(other)
    behind: defaultdict[Key | None, list[Key]] = defaultdict(list)
    last = None
    for key in other:
        if key in known:
            last = key
        else:
            behind[last].append(key)
    woven, waiting = [], behind[None]
    for key in leading:
        if key in seen or key in base:  # Where both sides added, the leading side goes first.
            woven += waiting
            waiting = behind.get(key, [])
        woven.append(key)
    return woven + waiting
