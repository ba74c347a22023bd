"""`--var`, which `run` and `agent add` share."""

from collections.abc import Collection, Iterable
from typing import Annotated

from agenttester.app.workspace.workspace import Workspace
from agenttester.cli.options import option
from agenttester.domain.agents.agent import Agent
from agenttester.domain.errors import RefusedError
from agenttester.domain.variables import (
    Variable,
    in_force,
    over,
    variable_from_user,
)
from agenttester.i18n import _

VariablesOption = Annotated[
    list[str] | None,
    option(
        "--var",
        "NAME=VALUE",
        _("The value for {{NAME}} in cases. With {{env:VAR}} it is secret. Can be repeated."),
    ),
]


def variables_from(assignments: Iterable[str]) -> tuple[Variable, ...]:
    """Return the variables of `--var`. Of two with one name, the later counts."""
    return tuple(in_force(map(_variable, assignments)).values())


def _variable(assignment: str) -> Variable:
    name, equals, value = assignment.partition("=")
    if not equals:
        raise RefusedError(_("Write --var as NAME=VALUE, such as --var user=anna."))
    return variable_from_user(name.strip(), value)


def changed_variables(
    workspace: Workspace, agent: Agent, assignments: Iterable[str], unset: Collection[str]
) -> tuple[Variable, ...]:
    """Return the agent's variables with these added and removed. A secret name stays secret."""
    if unknown := sorted(set(unset) - in_force(agent.variables).keys()):
        text = _("{agent} has no variable “{name}”.")
        raise RefusedError(text.format(agent=agent.name, name=unknown[0]))
    staying = [variable for variable in agent.variables if variable.name not in unset]
    with workspace.reading() as library:
        of_suites = [variable for suite in library.suites() for variable in suite.variables]
    given = over(variables_from(assignments), (*of_suites, *staying))
    return tuple(in_force(staying, given).values())
