"""Adding, renaming and deleting shared steps, so that the cases that use them keep working."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from agenttester.app.suites.suites import validate_case
from agenttester.app.workspace.names import with_id
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Case, SharedSteps, Step, StepKind, Suite
from agenttester.domain.suites.expansion import shared_named
from agenttester.domain.suites.reuse import check_suite, with_shared_renamed, written_in
from agenttester.i18n import _
from agenttester.store.library import Editor

Steps = tuple[Step, ...]


def add_shared(
    workspace: Workspace,
    suite_id: str,
    name: str,
    steps: Steps,
    case_ids: Sequence[str] | None = (),
) -> int:
    """Add shared steps, and use them wherever these cases have the very same steps.

    None stands for all cases. Return how many cases use them now.
    """
    validate_case(Case(steps=steps))
    shared = SharedSteps(" ".join(name.split()), steps)

    def using(own: Steps) -> Steps:
        for start in range(len(own) - len(steps) + 1):
            if own[start : start + len(steps)] == steps:
                use = Step(kind=StepKind.USE, text=shared.name)
                return (*own[:start], use, *using(own[start + len(steps) :]))
        return own

    with workspace.edits.making(_("Add shared steps")) as editor:
        suite = with_id(editor.suites(), suite_id)
        cases = [c for c in editor.cases(suite_id) if case_ids is None or c.id in case_ids]
        suite = replace(suite, shared_steps=(*suite.shared_steps, shared))
        return _put(editor, suite, cases, using)


def rename_shared(workspace: Workspace, suite_id: str, old: str, new: str) -> None:
    new = " ".join(new.split())

    def renamed(steps: Steps) -> Steps:
        return with_shared_renamed(steps, old, new)

    with workspace.edits.making(_("Rename shared steps")) as editor:
        suite = with_id(editor.suites(), suite_id)
        target = _find(suite, old)
        shared = tuple(
            SharedSteps(new if each is target else each.name, renamed(each.steps))
            for each in suite.shared_steps
        )
        _put(editor, replace(suite, shared_steps=shared), editor.cases(suite_id), renamed)


def delete_shared(workspace: Workspace, suite_id: str, name: str) -> None:
    """Delete shared steps. Whatever uses them gets a copy of its own."""
    with workspace.edits.making(_("Delete shared steps")) as editor:
        suite = with_id(editor.suites(), suite_id)
        target = _find(suite, name)
        shared = tuple(
            replace(each, steps=written_in(each.steps, target))
            for each in suite.shared_steps
            if each is not target
        )
        rest = replace(suite, shared_steps=shared)
        _put(editor, rest, editor.cases(suite_id), lambda steps: written_in(steps, target))


def _find(suite: Suite, name: str) -> SharedSteps:
    if found := shared_named(suite.shared_steps, name):
        return found
    raise RefusedError(_("The suite has no shared steps called “{name}”.").format(name=name))


def _put(editor: Editor, suite: Suite, cases: list[Case], change: Callable[[Steps], Steps]) -> int:
    changed = [replace(c, steps=steps) for c in cases if (steps := change(c.steps)) != c.steps]
    check_suite(suite, changed)
    editor.put_suite(suite)
    editor.update_cases(suite.id, changed)
    return len(changed)
