"""`findings retest`."""

from contextlib import closing
from typing import Annotated

import typer

from agenttester.app.agents.live_agents import first_run_warning
from agenttester.app.findings.fix_list import retests
from agenttester.app.findings.listing import list_findings, picked
from agenttester.app.linking.links import require_current
from agenttester.app.runs.runner import Runner
from agenttester.app.runs.runs import find_run
from agenttester.app.runs.selection import Selection
from agenttester.app.workspace.overview import overview_of
from agenttester.app.workspace.workspace import Workspace
from agenttester.cli.exit_codes import ExitCode
from agenttester.cli.findings.listing import say_findings
from agenttester.cli.findings.options import AgentFilter, SuiteFilter, filtered
from agenttester.cli.options import JsonOption, MaxCallsOption, MaxCostOption, WorkspaceOption
from agenttester.cli.output import in_user_language, tell
from agenttester.cli.runs.progress import follow
from agenttester.cli.runs.run import announce_model
from agenttester.cli.stopping import StopRequests
from agenttester.cli.workspace import open_workspace
from agenttester.domain.findings.finding import State
from agenttester.domain.runs.result import FAILING
from agenttester.domain.runs.run import Ceiling, RunStatus
from agenttester.i18n import _


def retest(
    references: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FINDING]...", help=_("Without one, all that are still open.")),
    ] = None,
    suite: SuiteFilter = None,
    agent: AgentFilter = None,
    max_calls: MaxCallsOption = None,
    max_cost: MaxCostOption = None,
    as_json: JsonOption = False,
    folder: WorkspaceOption = None,
) -> None:
    with open_workspace(folder) as workspace:
        listed = filtered(workspace, suite, agent)
        chosen = [picked(listed, reference) for reference in references or ()]
        chosen = chosen or [each for each in listed if each.needs_work and each.askable]
        if not (runs := retests(chosen)):
            tell(_("No finding has a case that can be asked again."))
        for suite_id, *__ in runs:
            require_current(workspace, suite_id)
        earlier = workspace.history.run_ids()
        status = _ask(workspace, runs, Ceiling(max_calls=max_calls, max_cost=max_cost))
        asked = {(each.board_id, key) for each in chosen for key in each.cases}
        listed = [
            each
            for each in list_findings(workspace)
            if any((each.board_id, key) in asked for key in each.cases) and not each.finding.hidden
        ]
        new_runs = workspace.history.run_ids() - earlier
        if runs or as_json:
            say_findings(workspace, listed, as_json)
    if status is RunStatus.STOPPED:
        raise typer.Exit(ExitCode.STOPPED)
    cases = (case for each in listed for case in each.cases.values() if case.run_id in new_runs)
    if any(case.verdict in FAILING for case in cases):
        raise typer.Exit(ExitCode.FAILED)
    ended = runs and status is RunStatus.FINISHED
    if not ended or any(each.state is not State.FIXED for each in listed):
        raise typer.Exit(ExitCode.INCOMPLETE)


def _ask(workspace: Workspace, runs: list[tuple[str, str, Selection]], left: Ceiling) -> RunStatus:
    """Make the runs one after the other under one ceiling, until one of them does not finish."""
    overview = overview_of(workspace)
    with closing(Runner(workspace)) as runner, StopRequests() as stops:
        for number, (suite_id, agent_id, selection) in enumerate(runs):
            if number and any(n is not None and n <= 0 for n in (left.max_calls, left.max_cost)):
                return RunStatus.PAUSED
            agent = overview.agents[agent_id]
            with in_user_language():
                if warning := first_run_warning(workspace, agent):
                    tell(warning)
            run = find_run(
                workspace, runner.start(overview.suites[suite_id], agent, selection, left)
            )
            announce_model(workspace, run, None)
            ending = follow(runner, run, run.total, stops)
            if ending.reason:
                tell(ending.reason)
            if ending.status is not RunStatus.FINISHED:
                return ending.status
            run = find_run(workspace, run.id)
            left = Ceiling(
                max_calls=left.max_calls and left.max_calls - run.calls,
                max_cost=left.max_cost and left.max_cost - run.cost,
            )
    return RunStatus.FINISHED
