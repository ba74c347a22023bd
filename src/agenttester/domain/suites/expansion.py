"""Turns a suite's case into the concrete cases that a run stores and asks."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import Any

from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import (
    MAX_CASES_IN_SUITE,
    MAX_MESSAGE_CHARACTERS,
    MAX_STEPS,
    Case,
    Check,
    SharedSteps,
    Step,
    StepKind,
    Suite,
    forms_of,
)
from agenttester.domain.suites.helper import Helper
from agenttester.domain.text import Span, digest_of, fold, one_line
from agenttester.domain.variables import PLACEHOLDER, Variable, fill, fill_all, plain_values
from agenttester.i18n import _

ROW_MARK = "~"  # Stands in a row's id, between its case's id and a digest of its values.
_ROW_SUFFIX = re.compile(rf"{ROW_MARK}[0-9a-f]{{10}}\Z")
# A value in these would read as syntax, so even the shown step keeps its placeholders.
_CHECKS_WITH_SYNTAX = ("regex", "custom", "json_path")


def expand(
    case: Case, suite: Suite, variables: Iterable[Variable] = (), helpers: Iterable[Helper] = ()
) -> list[Case]:
    """Return one case for each data row, with shared steps, checks for all and values in place.

    `variables` are the agent's and then the run's: of two with one name, the later counts. They go
    before the suite's, and a row's values before all. Secret variables stay `{{name}}`.
    A case that needs none of this, or is concrete already, is returned as it is.
    """
    in_force = (*suite.variables, *variables)
    if case.written_digest or not (case.data or suite.checks or in_force or _uses_any(case)):
        return [case]
    steps = written_out(case.steps, suite.shared_steps)
    if for_all := [replace(check, for_all=True) for check in suite.checks]:
        steps = tuple(replace(step, checks=(*step.checks, *for_all)) for step in steps)
    whole = replace(case, steps=steps, data=())
    used = names_used(whole, helpers=helpers)
    plain, of_suite = _plain(in_force, used), _plain(suite.variables, used)
    if not (case.data or plain or of_suite or for_all or _uses_any(case)):
        return [case]
    found = []
    for row in case.data or ({},):
        own = {name: row[name] for name in used if name in row}
        asked = _filled(whole, plain | own)
        written = asked if plain == of_suite else _filled(whole, of_suite | own)
        found.append(replace(asked, written_digest=written.test_digest))
    if not case.data:
        return found
    return [
        replace(each, id=id_, source_id=case.id, name=name)
        for each, id_, name in zip(
            found, _row_ids(case, steps), _row_names(case, whole, found), strict=True
        )
    ]


def expand_all(
    cases: Iterable[Case],
    suite: Suite,
    variables: Sequence[Variable] = (),
    helpers: Sequence[Helper] = (),
) -> list[Case]:
    """Expand cases to count or to show them. One that a run would refuse stays as it is."""
    known = _known_expansions(repr((suite, variables, helpers)))
    if len(known) > 2 * MAX_CASES_IN_SUITE:
        known.clear()
    found = []
    for case in cases:
        # By identity, since a case cannot be hashed. The entry keeps it, so no other gets its id.
        if not (entry := known.get(id(case))):
            try:
                entry = known[id(case)] = case, expand(case, suite, variables, helpers)
            except RefusedError:
                entry = case, [case]
        found += entry[1]
    return found


@lru_cache(maxsize=3)
def _known_expansions(_context: str) -> dict[int, tuple[Case, list[Case]]]:
    """Return what was expanded before. A long suite takes seconds, and is read after each edit."""
    return {}


def result_count(cases: Iterable[Case]) -> int:
    """Return how many results the cases give in a run without repeats."""
    return sum(len(case.data) or 1 for case in cases)


def shared_named(shared: Iterable[SharedSteps], name: str) -> SharedSteps | None:
    return next((each for each in shared if fold(each.name) == fold(name)), None)


def written_out(steps: Sequence[Step], shared: Sequence[SharedSteps]) -> tuple[Step, ...]:
    """Return the steps, with the shared steps in place of each step that uses them."""

    def walk(steps: Sequence[Step], inside: tuple[str, ...]) -> Iterator[Step]:
        for step in steps:
            if step.kind is not StepKind.USE:
                yield replace(step, shared=inside[0]) if inside else step
                continue
            found = shared_named(shared, step.text)
            if found and found.steps and found.name not in inside:
                yield from walk(found.steps, (*inside, found.name))
                continue
            if not found:
                problem = _("The suite has no shared steps called “{name}”.")
            elif not found.steps:
                problem = _("The shared steps “{name}” have no step. Add one.")
            else:
                problem = _("The shared steps “{name}” use themselves, so they would never end.")
            raise RefusedError(problem.format(name=one_line(step.text, 60)))

    whole = tuple(islice(walk(steps, ()), MAX_STEPS + 1))
    if len(whole) > MAX_STEPS:
        problem = _("With the shared steps written out, there are more than {limit} steps.")
        raise RefusedError(problem.format(limit=MAX_STEPS))
    return whole


def own_places(steps: Sequence[Step], shared: Sequence[SharedSteps]) -> list[int]:
    """Return, for each step that a run has, the place of the case's step that it comes from."""
    return [n for n, step in enumerate(steps) for __ in _written_out_if_possible([step], shared)]


def row_ids(case: Case, suite: Suite) -> list[str]:
    """Return the id that each of the case's data rows has in a run."""
    return _row_ids(case, _written_out_if_possible(case.steps, suite.shared_steps))


def case_id_of(id_in_run: str) -> str:
    """Return the id of the case that a row's id came from. Any other id stays as it is."""
    return _ROW_SUFFIX.sub("", id_in_run)


def names_used(
    case: Case, shared: Sequence[SharedSteps] = (), helpers: Iterable[Helper] = ()
) -> list[str]:
    """Return, in order, the names in braces that no earlier step of the case captures."""
    helpers, names, captured = list(helpers), list[str](), set[str]()
    for shown in _written_out_if_possible(case.steps, shared):
        step = shown.unfilled
        own = set(map(fold, Case(steps=(step,)).helper_names)) if helpers else set()
        texts = (
            _message(step),
            step.expected,
            [check.settings for check in step.checks],
            [tool.result for tool in step.tool_results],
            [helper.settings for helper in helpers if own and fold(helper.name) in own],
        )
        names += [name for name in names_in(texts) if name not in captured]
        captured.update(capture.name for capture in step.captures)
    return list(dict.fromkeys((*names, *names_in(case.name))))


def names_in(value: Any) -> list[str]:
    """Return the names in the placeholders of a text, or of nested lists and dictionaries."""
    return [name for text in _texts_in(value) for name in PLACEHOLDER.findall(text)]


def blank_value_in(check: Check, values: Mapping[str, str]) -> str | None:
    """Return the name of an empty value that leaves a text of the check empty.

    Such a check would pass or fail on every answer.
    """
    for text in _texts_in(check.settings) if values else ():
        for form in forms_of(text):
            if not fill(form, values).strip(' \t\n"“”„«»'):
                return next(iter(names_in(form)), None)
    return None


def repeated_values(was: str, now: str, before: Case, after: Case) -> list[tuple[Span, str]]:
    """Return where the earlier reply repeats a value that it was sent, with the later one's value.

    So "Hello Anna" on staging is no change from "Hello Ben" on the live agent.
    """
    if before.values == after.values:
        return []
    sent = _names_in_messages([step.unfilled for step in after.steps])
    pairs = {(before.values.get(name, ""), after.values.get(name, "")) for name in sent}
    found: list[tuple[Span, str]] = []
    for old, new in sorted(pairs, key=lambda pair: (-len(pair[0]), pair)):
        if old == new or not (old.strip() and new.strip()):
            continue
        olds, news = _mentions(old, was), _mentions(new, now)
        if len(olds) != len(news):  # Then "1" is also a price, say, and its neighbours must tell.
            around = {_neighbours(each): each for each in news}
            olds = [each for each in olds if _neighbours(each) in around]
            news = [around[_neighbours(each)] for each in olds]
        taken = {at for span, __ in found for at in range(*span)}
        both = zip(olds, news, strict=True)
        found += [(a.span(), b[0]) for a, b in both if taken.isdisjoint(range(*a.span()))]
    return sorted(found)


def _mentions(value: str, text: str) -> list[re.Match[str]]:
    letter = r"[^\W_\u3040-\u9fff]"  # Chinese and Japanese have no spaces around a word.
    whole = rf"(?<!{letter})(?<!\d[.,]){re.escape(value.strip())}(?!{letter}|[.,]\d)"
    return list(re.finditer(whole, text, re.IGNORECASE))


def _neighbours(found: re.Match[str]) -> tuple[str, str]:
    (start, end), text = found.span(), found.string
    return text[max(0, start - 2) : start], text[end : end + 2]


def with_values(text: str, values: Sequence[tuple[Span, str]]) -> str:
    """Put the result of `repeated_values` into the earlier reply."""
    for (start, end), value in reversed(values):
        text = text[:start] + value + text[end:]
    return text


def _texts_in(value: Any) -> list[str]:
    if not isinstance(value, dict | list | tuple):
        return [value] if isinstance(value, str) else []
    items = value.values() if isinstance(value, dict) else value
    return [text for item in items for text in _texts_in(item)]


def _uses_any(case: Case) -> bool:
    return any(step.kind is StepKind.USE for step in case.steps)


def _written_out_if_possible(
    steps: Sequence[Step], shared: Sequence[SharedSteps]
) -> Sequence[Step]:
    try:
        return written_out(steps, shared)
    except RefusedError:
        return steps


def _message(step: Step) -> str:
    return "" if step.kind in (StepKind.GENERATE, StepKind.USE) else step.text


def _plain(variables: Iterable[Variable], used: Sequence[str]) -> dict[str, str]:
    return plain_values(each for each in variables if each.name in used)


def _names_in_messages(steps: Sequence[Step]) -> list[str]:
    return list(dict.fromkeys(names_in(list(map(_message, steps)))))


def _row_ids(case: Case, steps: Sequence[Step]) -> list[str]:
    # Marks, findings and baselines are kept under these ids, so the rule must never change.
    names = sorted(_names_in_messages(steps))
    asked = ([(name, row[name]) for name in names if name in row] for row in case.data)
    return [f"{case.id}{ROW_MARK}{digest_of(json.dumps(each), 10)}" for each in asked]


def _row_names(case: Case, whole: Case, rows: Sequence[Case]) -> list[str]:
    """Name each row. Where titles are alike, add the fewest values that tell the rows apart."""
    keys: list[tuple[str, ...]] = [(row.title,) for row in rows]
    for name in _names_in_messages(whole.steps):
        longer = [(*key, row.get(name, "")) for key, row in zip(keys, case.data, strict=True)]
        keys = longer if len(set(longer)) > len(set(keys)) else keys
    return [
        f"{title} ({', '.join(one_line(each) or '–' for each in added)})" if added else row.name
        for row, (title, *added) in zip(rows, keys, strict=True)
    ]


def _filled(case: Case, values: dict[str, str]) -> Case:
    if not values:
        return case
    steps, left = [], dict(values)
    for step in case.steps:
        steps.append(_filled_step(step, left))
        for capture in step.captures:  # From here on, the captured value counts.
            left.pop(capture.name, None)
    return replace(case, name=fill(case.name, values), steps=tuple(steps), values=values)


def _filled_step(step: Step, values: Mapping[str, str]) -> Step:
    # Counted first, since a short text can use a long value thousands of times.
    texts = (step.text, step.expected, *(check.settings for check in step.checks))
    for text in (*texts, *(tool.result for tool in step.tool_results)):
        if sum(len(values.get(name, "")) for name in names_in(text)) > MAX_MESSAGE_CHARACTERS:
            problem = _("With its values filled in, a text is longer than {limit} characters.")
            raise RefusedError(problem.format(limit=MAX_MESSAGE_CHARACTERS))
    filled = replace(
        step,
        text=fill(step.text, values) if _message(step) else step.text,
        expected=fill(step.expected, values),
        core=fill_all(step.core, values),
        checks=tuple(
            check
            if check.type in _CHECKS_WITH_SYNTAX
            else replace(check, settings=fill_all(check.settings, values))
            for check in step.checks
        ),
        tool_results=tuple(replace(t, result=fill(t.result, values)) for t in step.tool_results),
    )
    return step if filled == step else replace(filled, template=step)
