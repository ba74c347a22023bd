"""Brings a file's settings, variables, checks for all and shared steps into a suite."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from agenttester.app.importing.changes import Change, Picks
from agenttester.domain.suites.case import Check, SharedSteps, Suite
from agenttester.domain.text import digest_of, fold
from agenttester.domain.variables import Variable, portable, with_local_secrets
from agenttester.formats.imported import ImportedSuite

P = TypeVar("P", Variable, Check, SharedSteps, Suite)


def with_parts_of(
    file: ImportedSuite, suite: Suite, last: Suite | None, picks: Picks, changes: list[Change]
) -> Suite:
    """Return the suite with the picked parts of the file, and add every part to `changes`.

    `last` is the suite as it was last imported from this file.
    """

    def merged(here: Sequence[P], said: Sequence[P] | None, before: Sequence[P]) -> tuple[P, ...]:
        mine, known = _by_id(here), _by_id(before)
        theirs: dict[str, P] = _by_id(said or ())
        gone: list[str] = [id_ for id_ in known if id_ in mine and id_ not in theirs]
        for id_ in (*theirs, *gone):
            change = Change.between(suite.name, id_, mine.get(id_), theirs.get(id_), known.get(id_))
            changes.append(change)
            if picks.takes(change) and id_ in theirs:
                mine[id_] = theirs[id_]
            elif picks.takes(change):
                del mine[id_]
        return tuple(mine.values())

    here = Suite(id=suite.id, name=suite.name, pass_mark=suite.pass_mark, grader=suite.grader)
    said = replace(
        here, pass_mark=file.pass_mark or here.pass_mark, grader=file.grader or here.grader
    )
    if said != here:
        before = [replace(here, pass_mark=last.pass_mark, grader=last.grader)] if last else []
        (here,) = merged([here], [said], before)
    last = last or here
    variables = merged(portable(suite.variables), file.variables, last.variables)
    return replace(
        suite,
        pass_mark=here.pass_mark,
        grader=here.grader,
        variables=with_local_secrets(variables, suite.variables),
        checks=merged(suite.checks, file.checks, last.checks),
        shared_steps=merged(suite.shared_steps, file.shared_steps, last.shared_steps),
    )


def _by_id(parts: Iterable[P]) -> dict[str, P]:
    return {_id_of(part): part for part in parts}


def _id_of(part: Variable | Check | SharedSteps | Suite) -> str:
    if isinstance(part, Check):  # It has no name, so a changed check is another one.
        return digest_of(json.dumps([part.type, part.settings], sort_keys=True))
    return fold(part.name) if isinstance(part, SharedSteps) else part.name
