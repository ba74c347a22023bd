"""Which cases use a suite's variables and shared steps."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from agenttester.domain.suites.case import Case, StepKind, Suite
from agenttester.domain.suites.expansion import names_in, names_used, shared_named
from agenttester.domain.suites.helper import Helper


@dataclass(frozen=True, slots=True)
class Usage:
    names: dict[str, list[Case]] = field(default_factory=dict)  # Unless data rows give the value.
    shared: dict[str, list[Case]] = field(default_factory=dict)  # Also through other shared steps.


def usage_in(suite: Suite, cases: Iterable[Case], helpers: Sequence[Helper]) -> Usage:
    names: dict[str, list[Case]] = defaultdict(list)
    shared: dict[str, list[Case]] = defaultdict(list)
    for_all = names_in([check.settings for check in suite.checks])
    for case in cases:
        for name in dict.fromkeys((*names_used(case, suite.shared_steps, helpers), *for_all)):
            if not (case.data and all(name in row for row in case.data)):
                names[name].append(case)
        steps, seen = list(case.steps), set()
        for step in steps:  # It grows by the shared steps that are found.
            found = step.kind is StepKind.USE and shared_named(suite.shared_steps, step.text)
            if found and found.name not in seen:
                seen.add(found.name)
                shared[found.name].append(case)
                steps += found.steps
    return Usage(dict(names), dict(shared))
