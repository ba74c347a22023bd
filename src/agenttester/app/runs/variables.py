"""What a run's cases need of its variables: the secrets to send, and the names that are missing."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from agenttester.app.runs.selection import Selection, select_cases
from agenttester.app.suites.suites import cases_of
from agenttester.app.workspace.secret_variables import value_of
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.agents.agent import Agent
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.run import RunSpec
from agenttester.domain.suites.case import Case, Step, Suite
from agenttester.domain.suites.expansion import names_in, names_used
from agenttester.domain.variables import Variable, environment_name, in_force, nearest_name
from agenttester.i18n import _, joined_sentences, ngettext


@dataclass(frozen=True, slots=True)
class UndefinedName:
    name: str
    cases: int
    nearest: str  # The defined name that is most like it, if any is.

    @property
    def note(self) -> str:
        text = ngettext(
            "{placeholder} is used in {n} case, but is not defined there.",
            "{placeholder} is used in {n} cases, but is not defined there.",
            self.cases,
        ).format(placeholder=_braced(self.name), n=self.cases)
        if not self.nearest:
            return text
        return joined_sentences(text, _("Did you mean {name}?").format(name=_braced(self.nearest)))


def _braced(name: str) -> str:
    return f"{{{{{name}}}}}"


def undefined_names(
    workspace: Workspace, suite: Suite, agent: Agent, selection: Selection
) -> list[UndefinedName]:
    """Return each name that no variable, data row or earlier capture fills in the chosen cases."""
    variables = in_force(suite.variables, agent.variables, selection.variables).keys()
    own = {case.id: case for case in cases_of(workspace, suite.id)}
    used = (name for case in own.values() for name in names_used(case, suite.shared_steps))
    if variables >= {*used, *names_in([check.settings for check in suite.checks])}:
        return []  # Spares a large suite a second expansion.
    users: dict[str, set[str]] = defaultdict(set)
    with suppress(RefusedError):  # Starting the run will say why it has no cases.
        for case in select_cases(workspace, suite, selection, agent)[0]:
            for name in names_used(case):
                if name not in variables and name not in case.values:
                    users[name].add(case.id_in_suite)
    shared = [step for each in suite.shared_steps for step in each.steps]
    found = []
    for name, case_ids in users.items():
        cases = [own[id_] for id_ in case_ids if id_ in own]
        columns = {column for case in cases for row in case.data for column in row}
        steps = (*shared, *(step for case in cases for step in case.steps))
        captured = {capture.name for step in steps for capture in step.captures}
        nearest = nearest_name(name, {*variables, *columns, *captured})
        found.append(UndefinedName(name, len(case_ids), nearest))
    return found


def unused_variables(
    workspace: Workspace, suite: Suite, given: Sequence[Variable]
) -> dict[str, str]:
    """Return, by name, a note on each of a run's own variables that nothing in the suite uses."""
    if not given:
        return {}
    with workspace.reading() as library:
        helpers = library.helpers()
    cases = [*cases_of(workspace, suite.id), Case(steps=(Step(text="", checks=suite.checks),))]
    used = {name for case in cases for name in names_used(case, suite.shared_steps, helpers)}
    notes = {}
    for name in (variable.name for variable in given if variable.name not in used):
        text = _("No case uses the variable “{name}”, so it changes nothing.").format(name=name)
        nearest = nearest_name(name, used)
        guess = nearest and _("Did you mean {name}?").format(name=_braced(nearest))
        notes[name] = joined_sentences(text, guess)
    return notes


def secret_variables_of(spec: RunSpec, cases: Iterable[Case]) -> dict[str, str]:
    """Return the values of a run's secret variables, or refuse if its cases lack one.

    Those that no case uses are included where they can be found, so that they are masked too.
    """
    if not (secrets := spec.secret_variables):
        return {}
    used = {name for case in cases for name in spec.secrets_used_by(case)}
    values = {}
    for variable in secrets:
        try:
            if not (value := value_of(variable)):
                raise RefusedError(_how_to_supply(variable, spec))
            values[variable.name] = value
        except RefusedError:
            if variable.name in used:
                raise
    return values


def _how_to_supply(variable: Variable, spec: RunSpec) -> str:
    if variable.env:
        text = _("{name} needs the environment variable {variable}, which is not set.")
        return text.format(name=_braced(variable.name), variable=variable.env)
    if variable in spec.variables:
        text = _(
            "The secret variable “{name}” of this run has no value on this computer. Start a new "
            "run with it, or set the environment variable {variable}."
        )
    else:
        text = _(
            "The secret variable “{name}” has no value on this computer. Enter it under "
            "“Variables” on the page of “{owner}”, or set the environment variable {variable}."
        )
    owner = spec.agent if variable in spec.agent.variables else spec.suite
    return text.format(
        name=variable.name, owner=owner.name, variable=environment_name(variable.name)
    )
