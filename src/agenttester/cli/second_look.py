"""`regrade` and `explain`: a second look at a stored run, with no call to its agent."""

from contextlib import closing

import typer

from agenttester.cli.exit_codes import ExitCode
from agenttester.cli.options import (
    GraderOption,
    JsonOption,
    MaxCallsOption,
    MaxCostOption,
    ModelOption,
    RunArgument,
    WorkspaceOption,
    open_workspace,
)
from agenttester.cli.output import tell
from agenttester.cli.run_text import say_run
from agenttester.cli.running import conclude
from agenttester.cli.stopping import StopRequests
from agenttester.domain.run import Ceiling
from agenttester.i18n import _

commands = typer.Typer()


@commands.command(
    "regrade", help=_("Grade a run's answers again, with today's checks, as a new run.")
)
def regrade_run(
    reference: RunArgument,
    grader: GraderOption = None,
    model_name: ModelOption = None,
    max_calls: MaxCallsOption = None,
    max_cost: MaxCostOption = None,
    as_json: JsonOption = False,
    folder: WorkspaceOption = None,
) -> None:
    from agenttester.app.models import find_model
    from agenttester.app.regrading import plan_regrading
    from agenttester.app.runner import Runner
    from agenttester.app.runs import find_run
    from agenttester.cli.progress import follow

    ceiling = Ceiling(max_calls=max_calls, max_cost=max_cost)
    with open_workspace(folder) as workspace, closing(Runner(workspace)) as runner:
        model = None if model_name is None else find_model(workspace, model_name)
        regrading = plan_regrading(workspace, find_run(workspace, reference), grader, model)
        if regrading.note:
            tell(regrading.note)
        with StopRequests() as stops:
            run = find_run(workspace, runner.regrade(regrading, ceiling))
            ending = follow(runner, run, run.total, stops)
            raise typer.Exit(conclude(workspace, ending, as_json=as_json))


@commands.command("explain", help=_("Let a model say why each failure of a run failed."))
def explain_run(
    reference: RunArgument,
    model_name: ModelOption = None,
    max_calls: MaxCallsOption = None,
    max_cost: MaxCostOption = None,
    as_json: JsonOption = False,
    folder: WorkspaceOption = None,
) -> None:
    from agenttester.app.explaining import explain
    from agenttester.app.models import model_to_use
    from agenttester.app.runs import find_run

    ceiling = Ceiling(max_calls=max_calls, max_cost=max_cost)
    with open_workspace(folder) as workspace, StopRequests() as stops:
        run = find_run(workspace, reference)
        model = model_to_use(workspace, model_name)
        stops.heeded = True
        problems = explain(workspace, run, model, ceiling=ceiling, stopped=lambda: stops.count > 0)
        for problem in dict.fromkeys(problems):
            tell(problem)
        say_run(workspace, find_run(workspace, run.id), as_json=as_json)
    if stops.count or problems:
        raise typer.Exit(ExitCode.STOPPED if stops.count else ExitCode.INCOMPLETE)
