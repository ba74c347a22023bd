"""Turns a suite's case into the concrete cases that a run stores and asks."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import (
    Case,
    SharedSteps,
    Step,
    StepKind,
    Suite,
)
from agenttester.domain.text import digest_of, fold, one_line
from agenttester.domain.variables import PLACEHOLDER, Variable, fill, fill_all
from agenttester.i18n import _


def expand(case: Case, suite: Suite, variables: Iterable[Variable] = ()) -> list[Case]:
    """Return one case for each data row, with shared steps, checks for all and values in place.

    `variables` are the agent's and then the run's: of two with one name, the later counts. They go
    before the suite's, and a row's values before all. Secret variables stay `{{name}}`.
    """
    steps = written_out(case.steps, suite.shared_steps)
    if suite.checks:
        for_all = [replace(check, for_all=True) for check in suite.checks]
        steps = tuple(replace(step, checks=(*step.checks, *for_all)) for step in steps)
    latest = {each.name: each for each in (*suite.variables, *variables)}
    plain = {name: each.value for name, each in latest.items() if not each.secret}
    whole = replace(case, steps=steps, data=())
    if not case.data:
        return [_filled(whole, plain)]
    return [
        _filled(replace(whole, id=row_id(case.id, steps, row), source_id=case.id, row=row), plain)
        for row in case.data
    ]


def shared_named(shared: Iterable[SharedSteps], name: str) -> SharedSteps | None:
    return next((each for each in shared if fold(each.name) == fold(name)), None)


def written_out(steps: Sequence[Step], shared: Sequence[SharedSteps]) -> tuple[Step, ...]:
    """Return the steps, with the shared steps in place of each step that uses them."""

    def walk(steps: Sequence[Step], inside: tuple[str, ...]) -> Iterator[Step]:
        for step in steps:
            if step.kind is not StepKind.USE:
                yield replace(step, shared=inside[0]) if inside else step
            elif not (found := shared_named(shared, step.text)):
                message = _("The suite has no shared steps called “{name}”.")
                raise RefusedError(message.format(name=one_line(step.text, 60)))
            elif found.name in inside:
                message = _("The shared steps “{name}” use themselves.")
                raise RefusedError(message.format(name=found.name))
            else:
                yield from walk(found.steps, (*inside, found.name))

    return tuple(walk(steps, ()))


def row_id(case_id: str, steps: Sequence[Step], row: Mapping[str, str]) -> str:
    """Return a row's id, given the case's steps written out."""
    used = names_in([step.text for step in steps])
    asked = sorted((name, value) for name, value in row.items() if name in used)
    return f"{case_id}.{digest_of(json.dumps(asked), 8)}"


def names_in(value: Any) -> list[str]:
    """Return the names in the placeholders of a text, or of nested lists and dictionaries."""
    if isinstance(value, str):
        return PLACEHOLDER.findall(value)
    items = value.values() if isinstance(value, dict) else value
    nested = isinstance(value, dict | list | tuple)
    return [name for item in items for name in names_in(item)] if nested else []


def _filled(case: Case, plain: Mapping[str, str]) -> Case:
    values = {**plain, **case.row}
    steps = tuple(_filled_step(step, values) for step in case.steps)
    return replace(case, name=fill(case.name, values), steps=steps, values=values)


def _filled_step(step: Step, values: Mapping[str, str]) -> Step:
    filled = replace(
        step,
        text=fill(step.text, values),
        expected=fill(step.expected, values),
        checks=tuple(
            replace(each, settings=fill_all(each.settings, values)) for each in step.checks
        ),
    )
    return step if filled == step else replace(filled, template=step)
