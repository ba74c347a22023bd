"""A case as a row of cells. Changing a cell keeps all of the case that the cell does not show."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import IntEnum

from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import (
    KEY_POINT,
    Case,
    Check,
    Priority,
    Step,
    StepKind,
    key_point,
)
from agenttester.domain.text import fold, one_line
from agenttester.formats.tables.cell_lists import cell_of, tags_in
from agenttester.formats.tables.clipboard import with_line_feeds
from agenttester.formats.tables.vocabulary import named_priority
from agenttester.i18n import _

BETWEEN_KEY_POINTS = " · "
# The dot needs its spaces, since Chinese writes one inside foreign names.
_KEY_POINT_END = re.compile(r"\s·(?:\s|$)|\n")
_BULLET = re.compile(r"^[-•] +", re.MULTILINE)
_LEVEL = re.compile("[pр]? ?([012])")  # With a Latin or a Cyrillic letter.


class Column(IntEnum):
    QUESTION = 0
    ANSWER = 1  # The key points, or else the expected answer.
    PRIORITY = 2
    TAGS = 3


def shown_step(case: Case) -> Step:
    """Return the step that the cells show, which is the first that is not shared."""
    return case.steps[_shown_number(case)]


def with_shown_step(case: Case, step: Step) -> Case:
    number = _shown_number(case)
    return replace(case, steps=(*case.steps[:number], step, *case.steps[number + 1 :]))


def is_editable(case: Case, column: Column) -> bool:
    """Whether the cell holds text. A generator and shared steps are chosen by name."""
    kind = shown_step(case).kind
    if column is Column.QUESTION:
        return kind not in (StepKind.GENERATE, StepKind.USE)
    return column is not Column.ANSWER or kind is not StepKind.USE


def cell_text(case: Case, column: Column) -> str:
    match column:
        case Column.QUESTION:
            return shown_step(case).text
        case Column.ANSWER:
            step = shown_step(case)
            return BETWEEN_KEY_POINTS.join(step.key_points) or step.expected
        case Column.PRIORITY:
            return case.priority.value
        case Column.TAGS:
            return cell_of(case.tags, ", ", tags_in)


def reads_as(case: Case, column: Column, text: str) -> bool:
    """Whether the cell has this text, apart from what a spreadsheet changes on the way."""
    return with_line_feeds(cell_text(case, column)).strip() == with_line_feeds(text).strip()


def with_cell(case: Case, column: Column, text: str, as_key_points: bool | None = None) -> Case:
    """Return the case with this text in a cell. `as_key_points` says what a copied answer was."""
    if reads_as(case, column, text):
        return case
    if not is_editable(case, column):
        raise RefusedError(_("This cell can only be changed under Details."))
    step, text = shown_step(case), text.strip()
    match column:
        case Column.QUESTION:
            return with_shown_step(case, replace(step, text=text))
        case Column.ANSWER:
            return with_shown_step(case, _with_answer(step, text, as_key_points))
        case Column.PRIORITY:
            return replace(case, priority=priority_in(text))
        case Column.TAGS:
            return replace(case, tags=distinct_tags(tags_in(text)))


def with_typed(case: Case, column: Column, text: str) -> Case:
    """Return the case with text typed into a cell, where "- " begins a key point."""
    lines = text.strip().splitlines()
    is_a_list = lines and all(map(_BULLET.match, lines))
    if column is Column.ANSWER and is_a_list and not _BULLET.match(cell_text(case, column)):
        step = _with_answer(shown_step(case), _BULLET.sub("", text.strip()), as_key_points=True)
        return with_shown_step(case, step)
    return with_cell(case, column, text)


def priority_in(text: str) -> Priority:
    """Read a priority such as "P0", "2" or "high". An empty cell has the usual one."""
    if level := _LEVEL.fullmatch(fold(text)):
        return Priority(f"P{level[1]}")
    if priority := named_priority(text) if text.strip() else Priority.P1:
        return priority
    problem = _("“{text}” is not a priority. Type P0, P1 or P2.")
    raise RefusedError(problem.format(text=one_line(text, 40)))


def distinct_tags(tags: Iterable[str]) -> tuple[str, ...]:
    first: dict[str, str] = {}
    for tag in tags:
        first.setdefault(fold(tag), tag)
    return tuple(first.values())


def with_key_points(step: Step, texts: Sequence[str]) -> Step:
    """Give the step these key points. A reworded one keeps its grader and its place."""
    old = [check for check in step.checks if check.type == KEY_POINT]
    same = {check.settings["text"]: check for check in old}
    reworded = (check for check in old if check.settings["text"] not in texts)
    new = iter(
        same.get(text) or Check(KEY_POINT, next(reworded, key_point("")).settings | {"text": text})
        for text in texts
    )
    kept = [next(new, None) if check.type == KEY_POINT else check for check in step.checks]
    return replace(step, checks=(*filter(None, kept), *new))


def _shown_number(case: Case) -> int:
    return next((n for n, step in enumerate(case.steps) if step.kind is not StepKind.USE), 0)


def _with_answer(step: Step, text: str, as_key_points: bool | None) -> Step:
    if as_key_points is None:
        has_dots = BETWEEN_KEY_POINTS in text and BETWEEN_KEY_POINTS not in step.expected
        as_key_points = bool(step.key_points) or has_dots
    if step.key_points and (as_key_points or step.expected):
        return with_key_points(step, _key_points_in(text, step.key_points))
    if as_key_points:
        return with_key_points(replace(step, expected="", core=()), _key_points_in(text, ()))
    return with_key_points(replace(step, expected=text, core=step.core if text else ()), ())


def _key_points_in(text: str, present: Sequence[str]) -> list[str]:
    """Split at dots and line breaks, except for those inside a key point that the step has."""
    for whole in present:
        if _KEY_POINT_END.search(whole) and whole in text:
            before, __, after = text.partition(whole)
            return [*_key_points_in(before, present), whole, *_key_points_in(after, present)]
    return [point for part in _KEY_POINT_END.split(text) if (point := part.strip())]
