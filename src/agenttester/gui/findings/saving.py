"""Saves what the user does to the cards, while a run may change the same findings."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import partial
from typing import Any

from agenttester.app.findings.editing import change_findings
from agenttester.domain.errors import RefusedError
from agenttester.domain.findings.editing import Findings
from agenttester.domain.findings.finding import Finding
from agenttester.gui.hub import Hub
from agenttester.i18n import _


@dataclass(frozen=True, slots=True, eq=False)
class Change:
    """The findings of one suite and agent as they were shown, and as the user left them."""

    board_id: str
    before: Findings
    after: Findings

    def applied_to(self, current: Findings) -> Findings:
        """Make the same change to newer findings, which keep whatever the user did not touch."""
        before, now = ({each.id: each for each in them} for them in (self.before, current))
        kept = []
        for finding in self.after:
            old, newer = before.pop(finding.id, None), now.pop(finding.id, None)
            if old and newer:
                kept.append(replace(newer, **_differences(old, finding)))
            elif finding != old:
                kept.append(finding)
        return (*kept, *(each for each in now.values() if each.id not in before))

    @property
    def label(self) -> str:
        before, after = ([each.id for each in them] for them in (self.before, self.after))
        if len(after) != len(before):
            return _("Merge findings") if len(after) < len(before) else _("Split a finding")
        return _("Change a finding") if after == before else _("Move a finding")

    @property
    def notice(self) -> str:
        """What to tell the user of a change that takes a card away."""
        if len(self.after) < len(self.before):
            return _("The findings are merged.")
        if sum(each.hidden for each in self.after) > sum(each.hidden for each in self.before):
            return _("The finding is left out, here and in reports.")
        return ""


def _differences(old: Finding, new: Finding) -> dict[str, Any]:
    names = (field.name for field in fields(Finding))
    return {name: value for name in names if (value := getattr(new, name)) != getattr(old, name)}


class Saver:
    """Keeps each change until it is stored, so that neither a refresh nor an error loses it."""

    def __init__(self, hub: Hub, show_error: Callable[[RefusedError | None], object]) -> None:
        self._hub, self._show_error = hub, show_error
        self._unsaved: list[Change] = []
        self._refused: list[Change] = []

    def laid_over(self, board_id: str, stored: Findings) -> Findings:
        for change in self._unsaved:
            if change.board_id == board_id:
                stored = change.applied_to(stored)
        return stored

    def save(self, change: Change) -> None:
        self._unsaved.append(change)
        self._refused.append(change)  # Earlier changes go first, or they would undo this one.
        self.try_again()

    def try_again(self) -> None:
        changes, self._refused = self._refused, []
        self._show_error(None)
        for change in changes:
            arguments = (self._hub.workspace, change.board_id, change.label, change.applied_to)
            work = partial(change_findings, *arguments)
            self._hub.edit(work, partial(self._saved, change), partial(self._refuse, change))

    def _saved(self, change: Change, _nothing: None) -> None:
        self._unsaved.remove(change)
        if change.notice:
            self._hub.tell(change.notice, undoable=True)

    def _refuse(self, change: Change, error: RefusedError) -> None:
        self._refused.append(change)
        self._show_error(error)
