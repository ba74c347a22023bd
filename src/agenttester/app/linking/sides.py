"""Lines up a suite, its file and what both last had in common, ready to be merged."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from agenttester.app.linking.file_side import SuiteFile
from agenttester.app.linking.workspace_side import (
    Held,
    as_in_file,
    comparable,
    restored,
    with_new_ids,
)
from agenttester.app.workspace.secret_variables import from_file, release, value_of
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.suites.case import Case
from agenttester.domain.suites.identity import identified
from agenttester.domain.suites.link import Subject, SuiteState
from agenttester.domain.suites.merge import NAME, Items, items_of, state_of


@dataclass(frozen=True, slots=True, kw_only=True)
class Sides:
    """Three versions of a suite, in which the same case has the same id."""

    base: Items
    mine: Items
    theirs: Items
    stored: Items  # `mine` as the workspace holds it.
    spelled: Items  # `theirs` as the file holds it: a case may lack its id.

    def for_workspace(self, workspace: Workspace, merged: Items) -> Items:
        """Return the merged suite with this computer's keys and secrets."""
        items = restored(merged, self.mine, self.stored)
        for key, own in self.stored.items():
            if key[0] is Subject.VARIABLE and items.get(key) != own:
                release(workspace, [own])
        for key, said in self.spelled.items():
            # A file may have a password in the clear, which goes into the keyring.
            is_typed = key[0] is Subject.VARIABLE and said.typed and key in items
            if is_typed and items[key].secret and value_of(items[key]) != said.typed:
                (items[key],) = from_file(workspace, [said], [items[key]])
        return items

    def for_file(self, merged: Items) -> SuiteState:
        """Return the merged suite as it is to be written. A case is given its id once reworded."""
        items = dict(merged)
        for key, said in self.spelled.items():
            if items.get(key) == self.theirs[key]:
                items[key] = said
            elif key[0] is Subject.CASE and key in items and items[key].wording == said.wording:
                items[key] = replace(items[key], id=said.id)
        return state_of(items | {NAME: merged[NAME]})


def sides_of(
    workspace: Workspace,
    held: Held,
    file: SuiteFile,
    agreed: SuiteState,
    disputed: Sequence[Case] = (),
) -> Sides:
    said = file.state
    last_in_file = {case.id: case for case in (*agreed.cases, *disputed)}
    cases, new_ids = identified(
        said.cases, list(last_in_file.values()), state_of(held.items).cases, set(agreed.given_ids)
    )
    whole = items_of(replace(said, cases=tuple(cases)))
    spelled = whole | {
        (Subject.CASE, case.id): as_read for case, as_read in zip(cases, said.cases, strict=True)
    }
    base, stored = with_new_ids(items_of(agreed), new_ids), with_new_ids(held.items, new_ids)
    theirs = comparable(whole)
    mine = as_in_file(workspace, stored, base, theirs, file.text.text)
    return Sides(base=base, mine=mine, theirs=theirs, stored=stored, spelled=spelled)
