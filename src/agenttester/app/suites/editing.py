"""Saves what an open editor changed, without writing back the parts that it did not touch."""

from collections.abc import Sequence

from agenttester.app.suites.suites import put_suite, validate_case
from agenttester.app.workspace.names import with_id
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.suites.case import Case, Suite
from agenttester.domain.suites.changes import Change, with_changes
from agenttester.i18n import ngettext


def change_case(
    workspace: Workspace, suite_id: str, changes: Sequence[Change[Case]], topic: str | None = None
) -> None:
    """Apply changes to one case. If it was deleted meanwhile, it stays deleted."""
    label = ngettext("Edit {n} case", "Edit {n} cases", 1).format(n=1)
    with workspace.edits.making(label, topic) as editor:
        if stored := editor.case(suite_id, changes[0][0].id):
            validate_case(changed := with_changes(stored, changes))
            editor.update_cases(suite_id, [changed])


def change_suite(
    workspace: Workspace, changes: Sequence[Change[Suite]], label: str, topic: str | None = None
) -> None:
    with workspace.edits.making(label, topic) as editor:
        put_suite(editor, with_changes(with_id(editor.suites(), changes[0][0].id), changes))
