"""Changes any number of a suite's cases as one edit, which changes nothing if any is refused."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from agenttester.app.suites.cells import (
    Column,
    distinct_tags,
    is_editable,
    shown_step,
    with_shown_step,
)
from agenttester.app.suites.data_rows import with_columns_following
from agenttester.app.suites.replacing import Replacement, Replacer
from agenttester.app.suites.suites import put_suite, require_case_limit, validate_case
from agenttester.app.workspace.names import with_id
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Case, Check, Priority, SharedSteps, Step, StepKind, Suite
from agenttester.domain.suites.reuse import about_case, check_case, uses_shared
from agenttester.domain.text import fold
from agenttester.i18n import _, ngettext
from agenttester.store.library import Editor, Library

Change = Callable[[Case], Case]


@dataclass(frozen=True, slots=True, kw_only=True)
class BulkEdit:
    """What to do to each case. With `duplicate`, it is done to a copy."""

    replacement: Replacement | None = None
    add_tags: Sequence[str] = ()
    remove_tags: Sequence[str] = ()
    add_checks: Sequence[Check] = ()
    remove_checks: Sequence[Check] = ()  # One without settings stands for all of its type.
    begin_with: str = ""  # The name of shared steps, for the cases that do not use them yet.
    priority: Priority | None = None
    draft: bool | None = None
    duplicate: bool = False


@dataclass(frozen=True, slots=True)
class Edited:
    cases: list[Case]  # Those that have changed, or the copies.
    matches: int
    suite: Suite | None  # If its variables, shared steps or checks for all have changed.
    examples: Sequence[str] = ()  # Some of the matches.

    @property
    def any(self) -> bool:
        return bool(self.cases or self.suite)


def preview_edit(
    workspace: Workspace, suite_id: str, case_ids: Collection[str] | None, edit: BulkEdit
) -> Edited:
    """Return what `edit_cases` would do."""
    with workspace.reading() as library:
        return _planned(library, suite_id, case_ids, edit)[0]


def edit_cases(
    workspace: Workspace, suite_id: str, case_ids: Collection[str] | None, edit: BulkEdit
) -> Edited:
    """Edit these cases or, without ids, the whole suite. A copy comes right after its original."""
    label = _("Find and replace") if edit.replacement else _("Edit cases")
    with workspace.edits.making(_("Duplicate cases") if edit.duplicate else label) as editor:
        edited, order = _planned(editor, suite_id, case_ids, edit)
        if edited.suite:
            put_suite(editor, edited.suite)
        editor.put_cases(suite_id, edited.cases)
        if edit.duplicate:
            editor.order_cases(suite_id, order)
    return edited


def change_cases(
    workspace: Workspace, suite_id: str, case_ids: Collection[str], change: Change
) -> list[Case]:
    """Change these cases as they are stored now. Return those that are then different."""
    with workspace.edits.making(_("Edit cases")) as editor:
        wanted = set(case_ids)
        cases = (case for case in editor.cases_kept(suite_id) if case.id in wanted)
        return store_changes(
            editor, with_id(editor.suites(), suite_id), ((case, change) for case in cases)
        )


def store_changes(
    editor: Editor, suite: Suite, changes: Iterable[tuple[Case, Change]]
) -> list[Case]:
    changed = [new for case, change in changes if (new := _checked(case, change, suite)) != case]
    editor.update_cases(suite.id, changed)
    return changed


def change_shown_case(workspace: Workspace, suite_id: str, shown: Case, change: Change) -> Case:
    """Change one case as it is stored now. If it was deleted meanwhile, it comes back."""
    label = ngettext("Edit {n} case", "Edit {n} cases", 1).format(n=1)
    with workspace.edits.making(label) as editor:
        suite, stored = with_id(editor.suites(), suite_id), editor.case(suite_id, shown.id)
        case = checked_change(stored or shown, change(stored or shown), suite)
        (editor.update_cases if stored else editor.put_cases)(suite_id, [case])
    return case


def checked_change(old: Case, new: Case, suite: Suite, new_suite: Suite | None = None) -> Case:
    """Return the new case, whose data columns follow a name that the edit has changed.

    Refuse new steps or data rows that could not run. A tag can be put on any case.
    """
    new = with_columns_following(old, new, suite, new_suite or suite)
    if (old.steps, old.data) != (new.steps, new.data) or (new_suite and new.data):
        validate_case(new)
        check_case(new, new_suite or suite)
    return new


def edited_sentence(edit: BulkEdit, edited: Edited) -> str:
    n = len(edited.cases)
    if edit.duplicate:
        return ngettext("Duplicated {n} case.", "Duplicated {n} cases.", n).format(n=n)
    parts = [ngettext("Changed {n} case.", "Changed {n} cases.", n).format(n=n)]
    if edit.replacement:
        text = ngettext("Replaced {n} match.", "Replaced {n} matches.", edited.matches)
        parts.insert(0, text.format(n=edited.matches))
    if edited.suite:
        parts.append(_("Variables, shared steps or checks for all have changed too."))
    return " ".join(parts)


def _planned(
    library: Library, suite_id: str, case_ids: Collection[str] | None, edit: BulkEdit
) -> tuple[Edited, list[str]]:
    """Return what changes, and the ids of all cases in their new order."""
    suite, cases = with_id(library.suites(), suite_id), library.cases_kept(suite_id)
    replacer = Replacer(edit.replacement) if edit.replacement else None
    taken = {case.id for case in cases}
    wanted = set(taken if case_ids is None else case_ids)
    new_suite = None
    if replacer and case_ids is None and not edit.duplicate:
        new_suite = replaced if (replaced := replacer.in_suite(suite)) != suite else None

    def change(case: Case) -> Case:
        return _edited(replacer.in_case(case) if replacer else case, edit, suite)

    changed, order = [], []
    for case in cases:
        order.append(case.id)
        if case.id not in wanted:
            continue
        new = _checked(case, change, suite, new_suite)
        if edit.duplicate:
            new = new.with_free_id(taken)
            taken.add(new.id)
            order.append(new.id)
        if new != case:
            changed.append(new)
    require_case_limit(suite, len(order))
    if new_suite:
        for_all = (Step(text=suite.name, checks=new_suite.checks),)
        for steps in (for_all, *(shared.steps for shared in new_suite.shared_steps)):
            validate_case(Case(steps=steps))
    matches, examples = (replacer.matches, replacer.examples) if replacer else (0, [])
    return Edited(changed, matches, new_suite, examples), order


def _checked(case: Case, change: Change, suite: Suite, new_suite: Suite | None = None) -> Case:
    """Return the changed case, or refuse with its title."""
    try:
        return checked_change(case, change(case), suite, new_suite)
    except RefusedError as error:
        raise about_case(case, error) from error


def _edited(case: Case, edit: BulkEdit, suite: Suite) -> Case:
    if edit.begin_with and not _reaches(case.steps, edit.begin_with, suite.shared_steps):
        case = replace(case, steps=(Step(kind=StepKind.USE, text=edit.begin_with), *case.steps))
    if edit.add_tags or edit.remove_tags:
        removed = set(map(fold, edit.remove_tags))
        kept = (tag for tag in case.tags if fold(tag) not in removed)
        case = replace(case, tags=distinct_tags((*kept, *edit.add_tags)))
    if edit.remove_checks:
        steps = (replace(step, checks=_without(step.checks, edit)) for step in case.steps)
        case = replace(case, steps=tuple(steps))
    for check in edit.add_checks:
        if not is_editable(case, Column.ANSWER):
            raise RefusedError(_("It has only shared steps, so add the check to those."))
        if check not in (step := shown_step(case)).checks:
            case = with_shown_step(case, replace(step, checks=(*step.checks, check)))
    if edit.priority:
        case = replace(case, priority=edit.priority)
    return case if edit.draft is None else replace(case, draft=edit.draft)


def _reaches(steps: Sequence[Step], name: str, shared: Sequence[SharedSteps]) -> bool:
    """Whether the steps use the shared steps of this name, perhaps by way of others."""
    return uses_shared(steps, name) or any(
        _reaches(each.steps, name, [other for other in shared if other is not each])
        for each in shared
        if uses_shared(steps, each.name)
    )


def _without(checks: Sequence[Check], edit: BulkEdit) -> tuple[Check, ...]:
    gone = edit.remove_checks
    return tuple(each for each in checks if each not in gone and Check(each.type) not in gone)
