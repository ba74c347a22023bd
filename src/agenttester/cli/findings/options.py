"""The arguments and options by which the commands of `findings` choose findings."""

from typing import Annotated

import typer

from agenttester.app.agents.agents import find_agent
from agenttester.app.findings.listing import ListedFinding, list_findings
from agenttester.app.suites.suites import find_suite
from agenttester.app.workspace.workspace import Workspace
from agenttester.cli.options import option
from agenttester.i18n import _

_ID_HELP = _("A finding's id, as “findings list” shows it.")

FindingArgument = Annotated[str, typer.Argument(metavar="FINDING", help=_ID_HELP)]
FindingsArgument = Annotated[list[str], typer.Argument(metavar="FINDING...", help=_ID_HELP)]
SuiteFilter = Annotated[str | None, option("--suite", "NAME", _("Only this suite's findings."))]
AgentFilter = Annotated[str | None, option("--agent", "NAME", _("Only this agent's findings."))]


def filtered(workspace: Workspace, suite: str | None, agent: str | None) -> list[ListedFinding]:
    suite_id = None if suite is None else find_suite(workspace, suite).id
    agent_id = None if agent is None else find_agent(workspace, agent).id
    return [
        each
        for each in list_findings(workspace)
        if suite_id in (None, each.suite_id) and agent_id in (None, each.agent_id)
    ]
