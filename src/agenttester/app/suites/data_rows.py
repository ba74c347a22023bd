"""Makes a case's data rows from typed or pasted cells, or from similar cases."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from agenttester.app.suites.replacing import Replacement, Replacer
from agenttester.app.workspace.names import with_id
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Case, Suite
from agenttester.domain.suites.combining import combined
from agenttester.domain.suites.expansion import names_in, names_used
from agenttester.domain.suites.helper import Helper
from agenttester.domain.suites.reuse import MAX_ROWS, check_case, check_row, twin_rows
from agenttester.domain.variables import names_a_secret
from agenttester.i18n import _

Rows = tuple[dict[str, str], ...]
Cells = Sequence[Sequence[str]]


def with_cells(rows: Rows, columns: Sequence[str], top: int, cells: Cells) -> Rows:
    """Write cells under `columns`, from row `top` on. An empty cell gives no value."""
    if top + len(cells) > MAX_ROWS:
        raise RefusedError(_("A case can have {limit} data rows.").format(limit=MAX_ROWS))
    changed = [*rows, *({} for __ in range(top + len(cells) - len(rows)))]
    for number, line in enumerate(cells, top):
        row = changed[number] = dict(changed[number])
        for name, cell in zip(columns, line, strict=False):
            if name and cell.strip():
                row[name] = cell.strip()
            else:
                row.pop(name, None)
        check_row(row)
    return tuple(filter(None, changed))


def with_pasted(rows: Rows, columns: Sequence[str], top: int, left: int, cells: Cells) -> Rows:
    """Paste cells at a place. If their first row names columns, the values go under those."""
    if not (cells := [line for line in cells if any(cell.strip() for cell in line)]):
        raise RefusedError(_("The clipboard holds no cells. Copy some in a spreadsheet first."))
    known = {name.casefold(): name for name in columns}
    titles = [known.get(name.casefold(), name) for name in map(_as_name, cells[0])]
    matches = len(set(titles) & set(columns))
    if len(cells) > 1 and 2 * matches >= min(len(columns), len(titles)):
        if secret := next((t for t in titles if t not in columns and names_a_secret(t)), None):
            text = _("Data rows are not secret. Make “{name}” a secret variable instead.")
            raise RefusedError(text.format(name=secret))
        return with_cells(rows, titles, top, cells[1:])
    if any(cell.strip() for line in cells for cell in line[len(columns) - left :]):
        text = _(
            "The copied cells have more columns than fit here. Copy fewer, or copy them with a "
            "first row that names the columns."
        )
        raise RefusedError(text)
    return with_cells(rows, columns[left:], top, cells)


def with_column_renamed(
    case: Case, suite: Suite, old: str, new: str, helpers: Iterable[Helper] = ()
) -> Case:
    """Rename a column, and each use of it in the case."""
    check_row({new: ""})
    if new != old and new in _taken(case, suite):
        raise RefusedError(_("The name “{name}” is taken. Choose another.").format(name=new))
    if names_a_secret(new):
        text = _("Data rows are not secret. Make “{name}” a secret variable instead.")
        raise RefusedError(text.format(name=new))
    renamed = _renamed(case, old, new)
    if new != old and old in _names(renamed, suite, helpers):
        text = _(
            "“{name}” is also used outside this case. Rename it with Find and replace in the "
            "whole suite, with its braces."
        )
        raise RefusedError(text.format(name=old))
    return renamed


def with_columns_following(old: Case, new: Case, before: Suite, after: Suite) -> Case:
    """Rename a column if an edit has put one new name in the place of its name."""
    if not new.data or (old.steps == new.steps and before is after):
        return new
    columns, used = {name for row in new.data for name in row}, _names(new, after)
    lost = (_names(old, before) - used) & columns
    if not lost and twin_rows(new, after):  # The question has the new name, and a check the old.
        was, now = (set(names_in([step.text for step in case.steps])) for case in (old, new))
        lost = (was - now) & columns
    gained = used - _taken(old, before) - columns
    if len(lost) == len(gained) == 1 and not names_a_secret(name := gained.pop()):
        renamed = _renamed(new, column := lost.pop(), name)
        return new if column in _names(renamed, after) else renamed
    return new


def combine_cases(
    workspace: Workspace, suite_id: str, cases: Sequence[Case], names: Sequence[str]
) -> None:
    """Replace similar cases with one that has a data row for each. `names` names its columns."""
    with workspace.edits.making(_("Combine cases")) as editor:
        suite = with_id(editor.suites(), suite_id)
        if any(editor.case(suite_id, case.id) != case for case in cases):
            raise RefusedError(_("One of the cases has changed meanwhile. Select them again."))
        captured = (capture.name for step in cases[0].steps for capture in step.captures)
        taken = [*names_used(cases[0], suite.shared_steps), *captured, *names]
        if twice := next((name for name in names if taken.count(name) > 1), None):
            raise RefusedError(_("The name “{name}” is taken. Choose another.").format(name=twice))
        check_case(case := combined(cases, names), suite)
        editor.update_cases(suite_id, [case])
        editor.remove_cases(suite_id, [other.id for other in cases[1:]])


def _names(case: Case, suite: Suite, helpers: Iterable[Helper] = ()) -> set[str]:
    for_all = names_in([check.settings for check in suite.checks])
    return {*names_used(case, suite.shared_steps, helpers), *for_all}


def _taken(case: Case, suite: Suite) -> set[str]:
    steps = (*case.steps, *(step for shared in suite.shared_steps for step in shared.steps))
    return _names(case, suite).union(
        *case.data,
        (capture.name for step in steps for capture in step.captures),
        (variable.name for variable in suite.variables),
    )


def _renamed(case: Case, old: str, new: str) -> Case:
    replacer = Replacer(Replacement(f"{{{{{old}}}}}", f"{{{{{new}}}}}", match_case=True))
    rows = ({new if name == old else name: text for name, text in row.items()} for row in case.data)
    return replace(replacer.in_case(case), data=tuple(rows))


def _as_name(title: str) -> str:
    name = re.sub(r"\W+", "_", title).strip("_")
    return f"_{name}" if name[:1].isdigit() else name
