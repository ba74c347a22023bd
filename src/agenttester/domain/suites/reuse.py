"""The rules for data rows and shared steps, and the edits that keep their users working."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Case, SharedSteps, Step, StepKind, Suite
from agenttester.domain.suites.expansion import (
    names_in,
    names_used,
    row_ids,
    shared_named,
    written_out,
)
from agenttester.domain.text import fold, one_line
from agenttester.domain.variables import NAME
from agenttester.i18n import _

MAX_ROWS = 10_000
MAX_COLUMNS = 100
MAX_VARIABLES = 1000
MAX_VALUE_CHARACTERS = 10_000
MAX_SHARED_STEPS = 200
MAX_SHARED_NAME_CHARACTERS = 200
MAX_CHECKS_FOR_ALL = 100


def check_row(row: dict[str, str]) -> None:
    if len(row) > MAX_COLUMNS:
        raise RefusedError(_("A data row can have {limit} values.").format(limit=MAX_COLUMNS))
    for name, value in row.items():
        if not re.fullmatch(NAME, name):
            problem = _(
                "“{name}” cannot be the name of a column. Use letters, digits and _, "
                "starting with a letter, as in order_id."
            )
            raise RefusedError(problem.format(name=one_line(name, 60)))
        if len(value) > MAX_VALUE_CHARACTERS:
            problem = _("The value of “{name}” is longer than {limit} characters. Shorten it.")
            raise RefusedError(problem.format(name=name, limit=MAX_VALUE_CHARACTERS))


def twin_rows(case: Case, suite: Suite) -> tuple[int, int] | None:
    """Return the places of the first two data rows that would get the same id."""
    first: dict[str, int] = {}
    for place, id_ in enumerate(row_ids(case, suite)):
        if first.setdefault(id_, place) != place:
            return first[id_], place
    return None


def check_case(case: Case, suite: Suite) -> None:
    """Refuse a case whose shared steps or data rows a run could not use."""
    if uses := _uses(case.steps):
        _check_uses(uses)
        written_out(case.steps, suite.shared_steps)
    if len(case.data) > MAX_ROWS:
        raise RefusedError(_("A case can have {limit} data rows.").format(limit=MAX_ROWS))
    for row in case.data:
        check_row(row)
    if case.data and (twins := twin_rows(case, suite)):
        problem = _(
            "Data rows {first} and {second} send the same messages, so their results could not be "
            "told apart. Remove one, or use a value that differs in a message."
        )
        raise RefusedError(problem.format(first=twins[0] + 1, second=twins[1] + 1))


def check_shared(shared: SharedSteps, everything: Sequence[SharedSteps]) -> None:
    """Refuse shared steps that are badly named or could not be written out."""
    if not fold(shared.name) or len(shared.name) > MAX_SHARED_NAME_CHARACTERS:
        problem = _("Give the shared steps a name of up to {limit} characters.")
        raise RefusedError(problem.format(limit=MAX_SHARED_NAME_CHARACTERS))
    if shared_named(everything, shared.name) is not shared:
        problem = _("There are shared steps called “{name}” already. Choose another name.")
        raise RefusedError(problem.format(name=shared.name))
    _check_uses(_uses(shared.steps))
    written_out([Step(kind=StepKind.USE, text=shared.name)], everything)


def check_suite(suite: Suite, cases: Iterable[Case] = ()) -> None:
    """Refuse a suite whose shared steps, checks for all or given cases a run could not use."""
    if len(suite.shared_steps) > MAX_SHARED_STEPS:
        problem = _("A suite can have {limit} sets of shared steps.")
        raise RefusedError(problem.format(limit=MAX_SHARED_STEPS))
    if len(suite.checks) > MAX_CHECKS_FOR_ALL:
        problem = _("A suite can have {limit} checks for all.")
        raise RefusedError(problem.format(limit=MAX_CHECKS_FOR_ALL))
    for shared in suite.shared_steps:
        check_shared(shared, suite.shared_steps)
    for case in cases:
        try:
            check_case(case, suite)
        except RefusedError as error:
            raise about_case(case, error) from None


def check_rows_stay_apart(before: Suite, after: Suite, cases: Callable[[], Iterable[Case]]) -> None:
    """Refuse an edit of shared steps after which two data rows of a case send the same messages.

    The cases are asked for only if the edit could do that, since most keystrokes cannot.
    """
    if _what_tells_rows_apart(before) <= _what_tells_rows_apart(after):
        return
    for case in cases():
        if case.data and _uses(case.steps) and not twin_rows(case, before):
            try:
                check_case(case, after)
            except RefusedError as error:
                raise about_case(case, error) from None


def _what_tells_rows_apart(suite: Suite) -> set[tuple[str, StepKind, str]]:
    return {
        (shared.name, step.kind, name)
        for shared in suite.shared_steps
        for step in shared.steps
        for name in ([step.text] if step.kind is StepKind.USE else names_in(step.text))
    }


def about_case(case: Case, error: RefusedError) -> RefusedError:
    """Return the refusal with the case's title before it."""
    text = _("Case “{case}”: {problem}")
    return RefusedError(text.format(case=one_line(case.title, 60), problem=error))


def uses_shared(steps: Iterable[Step], name: str) -> bool:
    """Whether one of these steps itself names the shared steps."""
    return any(fold(step.text) == fold(name) for step in _uses(steps))


def with_shared_renamed(steps: Iterable[Step], old: str, new: str) -> tuple[Step, ...]:
    return tuple(replace(step, text=new) if uses_shared([step], old) else step for step in steps)


def written_in(steps: Iterable[Step], shared: SharedSteps) -> tuple[Step, ...]:
    """Return the steps with a copy of the shared steps wherever they use them."""
    parts = (shared.steps if uses_shared([step], shared.name) else (step,) for step in steps)
    return tuple(step for part in parts for step in part)


def carried_over(cases: Sequence[Case], source: Suite, target: Suite) -> tuple[list[Case], Suite]:
    """Return the cases as the target is to hold them, and the target with what they need.

    It gets the shared steps and variables that it lacks. Shared steps whose name it uses for
    other steps get a free name. Where both suites have a variable, the target's counts.
    """
    shared, names = list(target.shared_steps), dict[str, str]()

    def carried(step: Step) -> Step:
        found = step.kind is StepKind.USE and shared_named(source.shared_steps, step.text)
        if not found:
            return step
        if found.name not in names:
            names[found.name] = name = found.name  # Set first, so that a circle ends.
            steps, number = tuple(map(carried, found.steps)), 1
            while (other := shared_named(shared, name)) and other.steps != steps:
                name = f"{found.name} {(number := number + 1)}"
            if not other:
                shared.append(SharedSteps(name, steps))
            names[found.name] = name
        return replace(step, text=names[found.name])

    moved = [replace(c, steps=tuple(map(carried, c.steps))) if _uses(c.steps) else c for c in cases]
    lacking = {each.name for each in source.variables} - {each.name for each in target.variables}
    needed = {
        name
        for case in (cases if lacking else ())
        for name in names_used(case, source.shared_steps)
        if name in lacking and not (case.data and all(name in row for row in case.data))
    }
    variables = (*target.variables, *(each for each in source.variables if each.name in needed))
    return moved, replace(target, shared_steps=tuple(shared), variables=variables)


def _uses(steps: Iterable[Step]) -> list[Step]:
    return [step for step in steps if step.kind is StepKind.USE]


def _check_uses(uses: Iterable[Step]) -> None:
    for step in uses:
        if step != Step(kind=StepKind.USE, text=step.text):
            problem = _(
                "The step that uses “{name}” cannot have checks or settings of its own. "
                "Put them into the shared steps."
            )
            raise RefusedError(problem.format(name=one_line(step.text, 60)))
