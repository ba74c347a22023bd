"""Reading and editing suites and their cases."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace

from agenttester.app.workspace.names import find_named, named, new_id, usable_name, with_id
from agenttester.app.workspace.secret_variables import release
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import (
    MAX_CASES_IN_SUITE,
    MAX_MESSAGE_CHARACTERS,
    MAX_RETRIES,
    MAX_SIMULATED_TURNS,
    MAX_STEPS,
    Case,
    Step,
    StepKind,
    Suite,
)
from agenttester.domain.suites.reuse import carried_over, check_suite
from agenttester.i18n import N_, _, ngettext
from agenttester.reports.labels.common import in_step
from agenttester.store.library import Editor

_WITHOUT_TEXT = {
    StepKind.SAY: N_("The question is empty. Type what the customer asks."),
    StepKind.PRESS: N_("Type the title of the button to press."),
    StepKind.GENERATE: N_("Choose the generator that writes the message."),
    StepKind.SIMULATE: N_("Type the goal of the simulated customer."),
    StepKind.USE: N_("Choose the shared steps to use."),
}

# Stored in workspaces, so one stays listed even if its translation changes.
_DEFAULT_NAMES = ("Quick questions", "Schnelle Fragen", "Быстрые вопросы", "快速提问")


def default_suite_name(suites: Iterable[Suite] = ()) -> str:
    """Return the default suite's name, preferring one that these suites have in any language."""
    names = {suite.name for suite in suites}
    own = _("Quick questions")
    return next((name for name in (own, *_DEFAULT_NAMES) if name in names), own)


def has_default_suite(suites: Collection[Suite]) -> bool:
    return named(suites, default_suite_name(suites)) is not None


def find_suite(workspace: Workspace, name: str) -> Suite:
    text = _("There is no suite named “{name}”. The workspace's suites: {suites}.")
    with workspace.reading() as library:
        return find_named(library.suites(), name, text, "suites")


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
    """Return the suite with this name, creating it if there is none."""
    return named(editor.suites(), name) or put_suite(editor, Suite(id=new_id(), name=name))


def delete_suite(workspace: Workspace, suite_id: str) -> None:
    with workspace.edits.making(_("Delete suite")) as editor:
        variables = [each for s in editor.suites() if s.id == suite_id for each in s.variables]
        editor.remove_suite(suite_id)
    release(workspace, variables)


def validate_case(case: Case) -> None:
    if not 1 <= len(case.steps) <= MAX_STEPS:
        raise RefusedError(_("A case has between 1 and {limit} steps.").format(limit=MAX_STEPS))
    for number, step in enumerate(case.steps, 1):
        try:
            _validate_step(step)
        except RefusedError as error:
            if len(case.steps) == 1:
                raise
            raise RefusedError(in_step(number, str(error))) from error


def _validate_step(step: Step) -> None:
    from agenttester.grading.captures import check_capture
    from agenttester.grading.checks.registry import build_check

    if not step.text.strip():
        raise RefusedError(_(_WITHOUT_TEXT[step.kind]))
    texts = (step.text, *(tool.result for tool in step.tool_results))
    if max(map(len, texts)) > MAX_MESSAGE_CHARACTERS:
        raise RefusedError(
            _("A message can have at most {limit} characters.").format(limit=MAX_MESSAGE_CHARACTERS)
        )
    if not 0 <= step.retries <= MAX_RETRIES:
        raise RefusedError(
            _("A step can have between 0 and {limit} retries.").format(limit=MAX_RETRIES)
        )
    if not 1 <= step.max_turns <= MAX_SIMULATED_TURNS:
        raise RefusedError(
            _("A simulated customer can have between 1 and {limit} turns.").format(
                limit=MAX_SIMULATED_TURNS
            )
        )
    for check in step.checks:
        build_check(check)
    for capture in step.captures:
        check_capture(capture)
    if len({capture.name for capture in step.captures}) < len(step.captures):
        raise RefusedError(_("Two captured values have the same name. Rename one of them."))
    if not all(tool.name.strip() for tool in step.tool_results):
        raise RefusedError(_("A tool result needs the name of its tool."))


def add_new_cases(editor: Editor, suite: Suite, cases: Sequence[Case]) -> list[Case]:
    """Add the cases that the suite does not already ask, and return them."""
    present = editor.cases_kept(suite.id)
    ids, wordings, new = {c.id for c in present}, {c.wording for c in present}, []
    for case in cases:
        validate_case(case)
        if case.wording not in wordings:
            new.append(case.with_free_id(ids))
            ids.add(new[-1].id)
            wordings.add(case.wording)
    _require_room(suite, len(ids))
    editor.put_cases(suite.id, new)
    return new


def add_case(
    editor: Editor, suite: Suite, case: Case, replaces: Callable[[Case], bool] = lambda _twin: False
) -> Case:
    """Add one case. If the suite asks the same already, refuse unless `replaces` accepts that."""
    present, wording = editor.cases_kept(suite.id), case.wording
    ids = {other.id for other in present}
    twin = next((other for other in present if other.wording == wording), None)
    if twin and not replaces(twin):
        raise RefusedError(_("“{suite}” asks this already.").format(suite=suite.name))
    case = replace(case, id=twin.id) if twin else case.with_free_id(ids)
    require_case_limit(suite, len(ids | {case.id}))
    if case != twin:
        editor.put_cases(suite.id, [case])
    return case


def add_question(workspace: Workspace, suite_id: str, case: Case) -> Case:
    """Add a case that was typed in. Refuse it if the suite asks the same already."""
    with workspace.edits.making(_("Add questions")) as editor:
        return add_case(editor, with_id(editor.suites(), suite_id), case)


def require_case_limit(suite: Suite, total: int) -> None:
    if total > MAX_CASES_IN_SUITE:
        text = _("A suite can hold {limit} cases, and “{name}” would have {total}.")
        raise RefusedError(text.format(limit=MAX_CASES_IN_SUITE, name=suite.name, total=total))


def suite_or_default(editor: Editor, suite_id: str | None) -> Suite:
    """Return the suite with this id or, without an id, the default suite, creating it if needed."""
    if suite_id:
        return with_id(editor.suites(), suite_id)
    return suite_named(editor, default_suite_name(editor.suites()))


def _require_room(suite: Suite, cases: int) -> None:
    if cases > MAX_CASES_IN_SUITE:
        text = _("“{suite}” would have more than {limit} cases. Choose another suite.")
        raise RefusedError(text.format(suite=suite.name, limit=MAX_CASES_IN_SUITE))


def save_cases(
    workspace: Workspace, suite_id: str, cases: Sequence[Case], topic: str | None = None
) -> None:
    """Changes cases that are in the suite. One that was deleted meanwhile stays deleted."""
    for case in cases:
        validate_case(case)
    label = ngettext("Edit {n} case", "Edit {n} cases", len(cases)).format(n=len(cases))
    with workspace.edits.making(label, topic) as editor:
        present = editor.case_positions(suite_id)
        if cases := [case for case in cases if case.id in present]:
            check_suite(with_id(editor.suites(), suite_id), cases)
            editor.update_cases(suite_id, cases)


def delete_cases(workspace: Workspace, suite_id: str, case_ids: Sequence[str]) -> None:
    label = ngettext("Delete {n} case", "Delete {n} cases", len(case_ids)).format(n=len(case_ids))
    with workspace.edits.making(label) as editor:
        editor.remove_cases(suite_id, case_ids)


def transfer_cases(
    workspace: Workspace,
    from_suite_id: str,
    to_suite_id: str | None,
    case_ids: Collection[str],
    *,
    copy: bool,
) -> int:
    """Move or copy cases to the end of a suite, replacing none. Return how many there were.

    Without an id, they go to the default suite.
    """
    if from_suite_id == to_suite_id and not copy:
        return 0
    with workspace.edits.making(_("Copy cases") if copy else _("Move cases")) as editor:
        target, wanted = suite_or_default(editor, to_suite_id), set(case_ids)
        cases = [case for case in editor.cases(from_suite_id) if case.id in wanted]
        cases, needed = carried_over(cases, with_id(editor.suites(), from_suite_id), target)
        if needed != target:
            put_suite(editor, needed)
        taken = set(editor.case_positions(target.id))
        _require_room(target, len(taken) + len(cases))
        arriving = []
        for case in cases:
            arriving.append(case.with_free_id(taken))
            taken.add(arriving[-1].id)
        editor.put_cases(target.id, arriving)
        if not copy:
            editor.remove_cases(from_suite_id, [case.id for case in cases])
    return len(cases)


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
