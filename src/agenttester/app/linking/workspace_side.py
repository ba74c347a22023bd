"""Reads a workspace's suite as its file would hold it, and stores what a merge has changed."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

from rapidfuzz import fuzz

from agenttester.app.importing.export_masking import ExportMasker
from agenttester.app.linking.links import Arrival
from agenttester.app.suites.imported import state_of_file
from agenttester.app.suites.suites import put_suite, require_case_limit
from agenttester.app.workspace.names import named, new_id, usable_name
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.secrets.masking import masked
from agenttester.domain.secrets.patterns import MASK
from agenttester.domain.suites.case import Suite
from agenttester.domain.suites.link import Subject, SuiteState
from agenttester.domain.suites.merge import (
    NAME,
    Items,
    Key,
    case_order,
    items_of,
    state_of,
    used_in,
)
from agenttester.domain.variables import portable
from agenttester.formats.suite.reader import parse_suites
from agenttester.formats.suite.writer import ExportedSuite, suite_file
from agenttester.store.library import Editor, Library

_A_KEY = r"[^\s{}]{8,}"


@dataclass(frozen=True, slots=True)
class Held:
    items: Items  # As they are stored, with keys and the places of secrets.
    used_by: dict[Key, list[str]]  # For each of its helpers, the other suites that use it.


def held(library: Library, suite: Suite, in_file: Collection[Key]) -> Held:
    """Return the suite, with the helpers that it uses and those that are or were in its file."""
    cases, helpers = tuple(library.cases(suite.id)), tuple(library.helpers())
    items = items_of(SuiteState(suite=suite, cases=cases, helpers=helpers))
    used = used_in(items) if helpers else set()
    items = {
        key: value
        for key, value in items.items()
        if key[0] is not Subject.HELPER or key in used or key in in_file
    }
    own = {key for key in items if key[0] is Subject.HELPER}
    used_by = defaultdict(list)
    for other in library.suites() if own else ():
        if other.id != suite.id:
            state = SuiteState(suite=other, cases=tuple(library.cases(other.id)))
            for key in used_in(items_of(state)) & own:
                used_by[key].append(other.name)
    return Held(items, dict(used_by))


def comparable(items: Items) -> Items:
    """Return the items without the values of secret variables and the places that hold them."""
    return {
        key: portable([value])[0] if key[0] is Subject.VARIABLE else value
        for key, value in items.items()
    }


def as_in_file(
    workspace: Workspace, items: Items, base: Items, theirs: Items, file_text: str
) -> Items:
    """Return the items as they would read after writing, so that writing never looks like an edit.

    Keys are masked, unless the file has them already.
    """
    items = comparable(items)
    edited = {k: v for k, v in items.items() if v != base.get(k) and v != theirs.get(k)}
    if not edited:
        return items
    with workspace.reading() as library:
        endpoints = [*library.agents(), *library.models()]
    masker = ExportMasker(endpoints)

    def hide(text: str, _name: str) -> str:
        masker.found.clear()
        hidden = masker.written(text)
        return text if all(key in file_text for key in masker.found) else hidden

    for key, value in edited.items():
        hidden = masked(_masked_as_before(value, base.get(key)), hide)
        items[key] = replace(hidden, id=value.id) if key[0] is Subject.CASE else hidden
    some = {k: v for k, v in items.items() if k in edited or k[0] is not Subject.CASE}
    state = state_of(some)
    try:
        text = suite_file([ExportedSuite(state.suite, state.cases, state.helpers)]).decode()
        reread = comparable(items_of(state_of_file(parse_suites(text, "")[0])))
    except RefusedError:
        return items  # Writing the real file will say what is wrong, and on which line.
    return items | {key: reread[key] for key in edited if key in reread and key != NAME}


def restored(merged: Items, mine: Items, stored: Items) -> Items:
    """Return what to store: the merged items, with the keys that `as_in_file` had masked."""
    return {
        key: stored[key] if value == mine.get(key) else _unmasked(value, mine.get(key), stored, key)
        for key, value in merged.items()
    }


def store(editor: Editor, suite: Suite, old: Items, new: Items, kept: Collection[Key]) -> Arrival:
    """Change the suite from `old` to `new`. The helpers in `kept` are not deleted."""
    changed = [key for key in {**old, **new} if old.get(key) != new.get(key)]
    cases = [key for key in changed if key[0] is Subject.CASE]
    order = case_order(new)
    require_case_limit(suite, len(order))
    state = state_of(new).suite
    name = suite.name if named(editor.suites(), state.name) else state.name
    after = replace(state, id=suite.id, name=name, sample_for=suite.sample_for)
    if after not in editor.suites():
        after = put_suite(editor, after)
    helpers = [k for k in changed if k[0] is Subject.HELPER and (k in new or k not in kept)]
    for key in helpers:
        known = named(editor.helpers(), key[1])
        if key in new:
            helper = replace(new[key], id=known.id if known else new_id())
            editor.put_helper(replace(helper, name=usable_name(helper, ())))
        elif known:
            editor.remove_helper(known.id)
    editor.remove_cases(suite.id, [key[1] for key in cases if key not in new])
    editor.put_cases(suite.id, [new[key] for key in cases if key in new])
    if tuple(editor.case_positions(suite.id)) != order:
        editor.order_cases(suite.id, order)
    common = old.keys() & new.keys()
    was, now = (case_order(key for key in side if key in common) for side in (old, new))
    return Arrival(
        added=sum(key not in old for key in cases),
        changed=sum(key in common for key in cases),
        removed=sum(key not in new for key in cases),
        other=after != suite or bool(helpers) or was != now,
    )


def with_new_ids(items: Items, new_ids: Mapping[str, str]) -> Items:
    def renamed(key: Key, value: Any) -> tuple[Key, Any]:
        if key[0] is Subject.CASE and (id_ := new_ids.get(key[1])):
            return (Subject.CASE, id_), replace(value, id=id_)
        return key, value

    return dict(renamed(*item) for item in items.items()) if new_ids else items


def texts_in(value: Any) -> list[str]:
    found: list[str] = []

    def note(text: str, _name: str) -> str:
        found.append(text)
        return text

    masked(value, note)
    return found


def _keys_in(text: str, hidden: str, key: str) -> tuple[str, ...] | None:
    """Return what the text has in place of each mask, if it is otherwise the hidden text."""
    match = re.fullmatch(f"({key})".join(map(re.escape, hidden.split(MASK))), text, re.DOTALL)
    return match.groups() if match else None


def _masked_as_before(value: Any, before: Any) -> Any:
    """Keep a key masked that is no longer known as one, as when the keyring is locked."""
    hidden = [text for text in texts_in(before) if 0 < text.count(MASK) < 4 and text != MASK]
    return _mapped(value, lambda text: next((h for h in hidden if _keys_in(text, h, _A_KEY)), text))


def _unmasked(value: Any, mine: Any, stored: Items, key: Key) -> Any:
    """Put the stored item's keys into a new version of it, where that still has their masks."""
    hidden = [text for text in texts_in(mine) if MASK in text]
    originals = texts_in(stored[key]) if hidden else []
    keys = {h: found for h in hidden for o in originals if (found := _keys_in(o, h, ".+?"))}

    def unmask(text: str) -> str:
        fitting = [h for h in keys if h.count(MASK) == text.count(MASK)]
        if not fitting:
            return text
        nearest = max(fitting, key=lambda h: fuzz.ratio(h, text))
        pieces = zip(text.split(MASK), (*keys[nearest], ""), strict=True)
        return "".join(piece + found for piece, found in pieces)

    return _mapped(value, unmask) if keys else value


def _mapped(value: Any, change: Callable[[str], str]) -> Any:
    return masked(value, lambda text, _name: change(text))
