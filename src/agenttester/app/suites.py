"""Reading and editing suites and their cases."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from agenttester.app.names import listed, named, new_id, usable_name, with_id
from agenttester.app.workspace import Workspace
from agenttester.domain.case import MAX_MESSAGE_CHARACTERS, Case, Suite
from agenttester.domain.errors import RefusedError
from agenttester.grading.checks import build_check
from agenttester.i18n import _, ngettext
from agenttester.store.library import Editor


def default_suite_name() -> str:
    return _("Quick questions")


def find_suite(workspace: Workspace, name: str) -> Suite:
    with workspace.reading() as library:
        suites = library.suites()
    if suite := named(suites, name):
        return suite
    raise RefusedError(
        _("There is no suite named “{name}”. The workspace's suites: {suites}.").format(
            name=name, suites=listed(suites)
        )
    )


def cases_of(workspace: Workspace, suite_id: str) -> list[Case]:
    with workspace.reading() as library:
        return library.cases(suite_id)


def create_suite(workspace: Workspace, name: str) -> Suite:
    with workspace.edits.making(_("New suite")) as editor:
        return put_suite(editor, Suite(id=new_id(), name=name))


def save_suite(workspace: Workspace, suite: Suite) -> Suite:
    with workspace.edits.making(_("Change suite")) as editor:
        with_id(editor.suites(), suite.id)
        return put_suite(editor, suite)


def put_suite(editor: Editor, suite: Suite) -> Suite:
    if not 1 <= suite.pass_mark <= 100:
        raise RefusedError(_("The pass mark must be between 1 and 100."))
    suite = replace(suite, name=usable_name(suite, editor.suites()))
    editor.put_suite(suite)
    return suite


def suite_named(editor: Editor, name: str) -> Suite:
    """Creates the suite if there is none of that name."""
    return named(editor.suites(), name) or put_suite(editor, Suite(id=new_id(), name=name))


def delete_suite(workspace: Workspace, suite_id: str) -> None:
    with workspace.edits.making(_("Delete suite")) as editor:
        editor.remove_suite(suite_id)


def validate_case(case: Case) -> None:
    for step in case.steps:
        if not step.text.strip():
            raise RefusedError(_("The question is empty. Type what the customer asks."))
        if len(step.text) > MAX_MESSAGE_CHARACTERS:
            raise RefusedError(
                _("A message can have at most {limit} characters.").format(
                    limit=MAX_MESSAGE_CHARACTERS
                )
            )
        for check in step.checks:
            build_check(check)


def save_cases(
    workspace: Workspace, suite_id: str, cases: Sequence[Case], topic: str | None = None
) -> None:
    """Changes cases that are in the suite. One that was deleted meanwhile stays deleted."""
    for case in cases:
        validate_case(case)
    label = ngettext("Edit {n} case", "Edit {n} cases", len(cases)).format(n=len(cases))
    with workspace.edits.making(label, topic) as editor:
        present = editor.case_positions(suite_id)
        editor.put_cases(suite_id, [case for case in cases if case.id in present])


def delete_cases(workspace: Workspace, suite_id: str, case_ids: Sequence[str]) -> None:
    label = ngettext("Delete {n} case", "Delete {n} cases", len(case_ids)).format(n=len(case_ids))
    with workspace.edits.making(label) as editor:
        editor.remove_cases(suite_id, case_ids)


def reorder_cases(
    workspace: Workspace, suite_id: str, case_ids: Collection[str], before: str | None
) -> None:
    """Puts the cases, in their present order, in front of another one, or at the end."""
    with workspace.edits.making(_("Reorder cases")) as editor:
        with_id(editor.suites(), suite_id)
        order = list(editor.case_positions(suite_id))
        cut = order.index(before) if before in order else len(order)
        moving = set(case_ids)
        editor.order_cases(
            suite_id,
            [id_ for id_ in order[:cut] if id_ not in moving]
            + [id_ for id_ in order if id_ in moving]
            + [id_ for id_ in order[cut:] if id_ not in moving],
        )
