"""Saving and deleting generators, custom conditions and judges."""

from collections import Counter
from dataclasses import replace

from agenttester.app.workspace.names import new_id, usable_name, with_id
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.expansion import expand_all
from agenttester.domain.suites.helper import Helper
from agenttester.domain.text import fold
from agenttester.grading.helpers import validate_helper
from agenttester.i18n import _
from agenttester.store.library import Editor


def save_helper(workspace: Workspace, helper: Helper) -> Helper:
    """Add a new helper (one without an id) or update one. A rename also updates its cases."""
    with workspace.edits.making(_("Change helper") if helper.id else _("New helper")) as editor:
        helpers = editor.helpers()
        before = with_id(helpers, helper.id) if helper.id else None
        if before and before.kind is not helper.kind:
            raise RefusedError(_("A helper cannot change its kind. Create a new one."))
        name = usable_name(helper, helpers)
        helper = validate_helper(replace(helper, id=helper.id or new_id(), name=name))
        editor.put_helper(helper)
        if before and before.name != name:
            _rename_in_cases(editor, before.name, name)
    return helper


def delete_helper(workspace: Workspace, helper: Helper) -> None:
    """Delete a helper. Cases keep its name, so they work again once a helper has that name."""
    with workspace.edits.making(_("Delete helper")) as editor:
        editor.remove_helper(helper.id)


def usage_counts(workspace: Workspace) -> dict[str, int]:
    """For each helper's id, the number of cases that use it."""
    with workspace.reading() as library:
        helpers = library.helpers()
        uses: Counter[str] = Counter()
        for suite in library.suites() if helpers else ():
            for case in expand_all(
                (replace(case, data=()) for case in library.cases(suite.id)), suite
            ):
                uses.update(set(map(fold, case.helper_names)))
    return {helper.id: uses[fold(helper.name)] for helper in helpers}


def _rename_in_cases(editor: Editor, old: str, new: str) -> None:
    for suite in editor.suites():
        if (changed := suite.with_helper_renamed(old, new)) != suite:
            editor.put_suite(changed)
        cases = (c for c in editor.cases(suite.id) if fold(old) in map(fold, c.helper_names))
        if renamed := [case.with_helper_renamed(old, new) for case in cases]:
            editor.put_cases(suite.id, renamed)
