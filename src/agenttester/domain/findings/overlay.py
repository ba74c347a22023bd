"""One report's own edits of findings, laid over what the results propose now.

An edit holds only the fields that the user changed. It finds its finding by id, or else by its
cases, since a review or a regrade may group the failures differently.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from agenttester.domain.findings.editing import Findings, check_finding, narrowed
from agenttester.domain.findings.finding import Finding, Occurrence, Severity, Status
from agenttester.domain.findings.proposed import TEXTS, words_for
from agenttester.domain.message import Reason
from agenttester.i18n import Message

_FIELDS = ("title", "text", "severity", "quote", "fix", "ticket", "status", "hidden")

# A case's key, and the proposed finding that it came with. One case may show several findings.
Share = tuple[str, str]


@dataclass(frozen=True, slots=True, kw_only=True)
class FindingEdit:
    id: str
    label: Reason = ""  # The title as it was last shown.
    keys: tuple[str, ...] = ()  # The cases that it was proposed with.
    taken: tuple[Share, ...] = ()  # The cases that a merge or a split gave it.
    title: Reason | None = None
    text: Reason | None = None
    severity: Severity | None = None
    quote: str | None = None
    fix: Reason | None = None
    ticket: str | None = None
    status: Status | None = None
    hidden: bool | None = None

    @property
    def changes(self) -> dict[str, Any]:
        return {name: value for name in _FIELDS if (value := getattr(self, name)) is not None}


@dataclass(frozen=True, slots=True, kw_only=True)
class FindingEdits:
    edits: tuple[FindingEdit, ...] = ()
    ordered: bool = False  # Whether the findings stand in the order of the edits.

    def without(self, finding_id: str) -> "FindingEdits":
        return replace(self, edits=tuple(each for each in self.edits if each.id != finding_id))


class _Laid(NamedTuple):
    finding: Finding
    unedited: Finding
    edit: FindingEdit | None
    shares: Sequence[Share]


def laid_over(own: FindingEdits, proposed: Sequence[Finding]) -> Findings:
    """Return the report's findings, hidden ones included. Each has a case that fails now."""
    return tuple(each.finding for each in _laid(own, proposed))


def lapsed(own: FindingEdits, proposed: Sequence[Finding]) -> Findings:
    """Return what the user wrote about findings whose cases no longer fail."""
    applied = {each.edit.id for each in _laid(own, proposed) if each.edit}
    return tuple(
        replace(Finding(id=edit.id, title=edit.label), **edit.changes)
        for edit in own.edits
        if edit.id not in applied
        and any(map(_is_written, (edit.title, edit.text, edit.quote, edit.fix)))
    )


def _is_written(text: str | None) -> bool:
    return bool(text) and not isinstance(text, Message)


def edited(
    own: FindingEdits, proposed: Sequence[Finding], change: Callable[[Findings], Sequence[Finding]]
) -> FindingEdits:
    """Record what `change` does to the report's findings: edit, hide, merge, split or move."""
    before = {each.finding.id: each for each in _laid(own, proposed)}
    after = change(tuple(each.finding for each in before.values()))
    applied = {each.edit.id for each in before.values() if each.edit}
    waiting = tuple(edit for edit in own.edits if edit.id not in applied)
    failing = {key for finding in proposed for key in finding.keys}
    shares = _passed_on(list(before.values()), after)
    edits = []
    for finding in after:
        check_finding(finding)
        was = before.get(finding.id)
        old = (was and was.edit) or FindingEdit(id=finding.id)
        first = [key for key, source in shares[finding.id] if source == finding.id]
        taken = [(key, source) for key, source in shares[finding.id] if source != finding.id]
        edit = replace(
            old,
            id=finding.id,
            label=finding.title,
            # A case that passes for now is remembered, since its mark may be taken back.
            keys=(*first, *(key for key in old.keys if key not in failing)),
            taken=(*taken, *(share for share in old.taken if share[0] not in failing)),
        )
        edits.append(edit)
    regrouped = _laid(FindingEdits(edits=tuple(edits)), proposed)
    laid = {each.finding.id: each for each in regrouped}
    edits = [
        _with_fields(edit, finding, laid[finding.id])
        for edit, finding in zip(edits, after, strict=True)
        if finding.id in laid
    ]
    ordered = [edit.id for edit in edits] != list(laid)
    kept = (edit for edit in edits if ordered or edit.changes or edit.taken)
    return FindingEdits(edits=(*kept, *waiting), ordered=ordered)


def _passed_on(before: Sequence[_Laid], after: Sequence[Finding]) -> dict[str, list[Share]]:
    """Follow each share to the finding that has its case after a change."""
    had = {each.finding.id: set(each.finding.keys) for each in before}
    now = {finding.id: set(finding.keys) for finding in after}
    shares: dict[str, list[Share]] = {id_: [] for id_ in now}
    for was in before:
        own, keys = was.finding.id, had[was.finding.id]
        heirs = [own] if own in now else []
        if not keys <= now.get(own, set()):
            heirs += (id_ for id_ in now if keys & (now[id_] - had.get(id_, set())))
            heirs += (id_ for id_ in now if keys <= now[id_])  # It had them all before the merge.
        for share in was.shares:
            if heir := next((id_ for id_ in heirs if share[0] in now[id_]), None):
                shares[heir].append(share)
    return shares


def _with_fields(edit: FindingEdit, wanted: Finding, laid: _Laid) -> FindingEdit:
    changes = {
        name: None if value == getattr(laid.unedited, name) else value
        for name in _FIELDS
        if (value := getattr(wanted, name)) != getattr(laid.finding, name)
    }
    return replace(edit, **changes)  # type: ignore[arg-type]


def _laid(own: FindingEdits, proposed: Sequence[Finding]) -> list[_Laid]:
    origins = _origins(own.edits, proposed)
    left = {finding.id: {each.key: each for each in finding.occurrences} for finding in proposed}
    holders = defaultdict(list)
    for finding in proposed:
        for key in finding.keys:
            holders[key].append(finding)
    gained: dict[str, list[tuple[Finding, Occurrence]]] = defaultdict(list)
    for edit in own.edits:
        homeless = edit.id not in origins and (edit.changes or edit.taken)
        first = [(key, edit.id) for key in edit.keys] if homeless else []
        for key, came_with in (*first, *edit.taken):
            having = [each for each in holders[key] if key in left[each.id]]
            for source in [each for each in having if each.id == came_with] or having[:1]:
                gained[edit.id].append((source, left[source.id].pop(key)))
    places = {finding.id: place for place, finding in enumerate(proposed)}
    found: list[tuple[tuple[int, int], _Laid]] = []
    for number, edit in enumerate(own.edits):
        origin = origins.get(edit.id)
        parts = [(origin, each) for each in left.pop(origin.id).values()] if origin else []
        if parts := parts + gained[edit.id]:
            model = parts[0][0]
            once = {each.key: each for __, each in reversed(parts)}
            occurrences = [once[key] for key in dict.fromkeys(each.key for __, each in parts)]
            shares = [(each.key, source.id) for source, each in parts]
            unedited = replace(narrowed(model, occurrences), id=(origin or edit).id)
            place = (-1, number) if own.ordered else (places[model.id], origin is None)
            found.append((place, _Laid(_changed(unedited, edit), unedited, edit, shares)))
    for finding in proposed:
        if rest := left.get(finding.id):
            unedited = narrowed(finding, list(rest.values()))
            shares = [(key, finding.id) for key in rest]
            found.append(((places[finding.id], 0), _Laid(unedited, unedited, None, shares)))
    return [each for __, each in sorted(found, key=lambda pair: pair[0])]


def _changed(finding: Finding, edit: FindingEdit) -> Finding:
    changes = edit.changes
    has_lost_a_case = not {*edit.keys, *dict(edit.taken)} <= set(finding.keys)
    said = (text for each in finding.occurrences for text in (each.answer, each.quote))
    if edit.quote and has_lost_a_case and not any(edit.quote in text for text in said):
        del changes["quote"]  # It may come from the answer that turned out to be right.
    if words := words_for(finding.occurrences):
        # A proposed text among the edits only says that the report does without the user's text.
        changes |= {n: getattr(words, n) for n in TEXTS if isinstance(changes.get(n), Message)}
    return replace(finding, **changes)


def _origins(edits: Sequence[FindingEdit], proposed: Sequence[Finding]) -> dict[str, Finding]:
    """Return, by the id of each edit, the proposed finding that it changes."""
    free = {finding.id: finding for finding in proposed}
    origins = {edit.id: free.pop(edit.id) for edit in edits if edit.id in free}
    for edit in edits:
        if edit.id not in origins and (keys := set(edit.keys)):
            sharing = (each for each in free.values() if not keys.isdisjoint(each.keys))
            if origin := next(sharing, None):
                origins[edit.id] = free.pop(origin.id)
    return origins
