"""Saves what an open editor changed, without writing back the parts that it did not touch."""

from collections.abc import Sequence
from dataclasses import replace

from agenttester.app.suites.suites import (
    put_suite,
    require_case_limit,
    suite_or_default,
    validate_case,
)
from agenttester.app.workspace.names import with_id
from agenttester.app.workspace.secret_variables import kept
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.suites.case import Case, Suite
from agenttester.domain.suites.changes import Change, with_changes
from agenttester.domain.suites.reuse import check_rows_stay_apart, check_suite
from agenttester.domain.variables import Variable
from agenttester.i18n import _, ngettext


def start_conversation(workspace: Workspace, suite_id: str | None, text: str) -> tuple[str, str]:
    """Add a case with this first message. Return the ids of its suite and of the case."""
    validate_case(case := Case.asking(text))
    with workspace.edits.making(_("New conversation")) as editor:
        suite = suite_or_default(editor, suite_id)
        ids = editor.case_positions(suite.id)  # Conversations may well begin alike.
        require_case_limit(suite, len(ids) + 1)
        editor.put_cases(suite.id, [case := case.with_free_id(ids)])
    return suite.id, case.id


def change_case(
    workspace: Workspace, suite_id: str, change: Change[Case], topic: str | None = None
) -> None:
    """Apply a change to one case. If it was deleted meanwhile, it stays deleted."""
    label = ngettext("Edit {n} case", "Edit {n} cases", 1).format(n=1)
    with workspace.edits.making(label, topic) as editor:
        if stored := editor.case(suite_id, change[0].id):
            validate_case(changed := with_changes(stored, [change]))
            editor.update_cases(suite_id, [changed])


def change_suite(
    workspace: Workspace, change: Change[Suite], label: str, topic: str | None = None
) -> None:
    with workspace.edits.making(label, topic) as editor:
        stored = with_id(editor.suites(), change[0].id)
        check_suite(changed := with_changes(stored, [change]))
        check_rows_stay_apart(stored, changed, lambda: editor.cases(stored.id))
        put_suite(editor, changed)


def change_variables(
    workspace: Workspace, suite_id: str, before: Sequence[Variable], after: Sequence[Variable]
) -> None:
    """Store the variables that were added, changed or removed. Secrets go to the keyring."""
    changed = {v.name: v for v in kept(workspace, [v for v in after if v not in before], before)}
    places = {variable.name: place for place, variable in enumerate(after)}
    removed = {variable.name for variable in before} - places.keys()
    with workspace.edits.making(_("Change variables")) as editor:
        suite = with_id(editor.suites(), suite_id)
        merged = {v.name: v for v in suite.variables if v.name not in removed} | changed
        ordered = sorted(merged.values(), key=lambda v: places.get(v.name, len(places)))
        editor.put_suite(replace(suite, variables=tuple(ordered)))
