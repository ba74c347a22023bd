"""`regrade`, `settle` and `explain`, which work on a stored run and never call its agent."""

from collections.abc import Callable
from contextlib import closing
from typing import Annotated

import typer

from agenttester.app.agents.asking import Control
from agenttester.app.agents.models import find_model, model_to_use
from agenttester.app.linking.links import require_current
from agenttester.app.runs.follow_ups import ask_model, explain
from agenttester.app.runs.open_verdicts import calls_to_settle
from agenttester.app.runs.regrading import plan_regrading
from agenttester.app.runs.runner import Runner
from agenttester.app.runs.runs import find_run
from agenttester.app.workspace.workspace import Workspace
from agenttester.cli.exit_codes import ExitCode
from agenttester.cli.options import (
    JsonOption,
    MaxCallsOption,
    MaxCostOption,
    ModelOption,
    RunArgument,
    WorkspaceOption,
    switch,
)
from agenttester.cli.output import in_user_language, tell, tell_notes
from agenttester.cli.runs.printing import code_of_run, say_run
from agenttester.cli.runs.progress import follow
from agenttester.cli.runs.run import GraderOption, announce_model, conclude
from agenttester.cli.stopping import StopRequests
from agenttester.cli.workspace import open_workspace
from agenttester.domain.agents.agent import Model
from agenttester.domain.runs.run import Ceiling, Run
from agenttester.i18n import _, joined_sentences
from agenttester.reports.labels.common import fitness, planned_calls_note

AskAgainOption = Annotated[
    bool, switch("--ask-again", _("Also make the calls again that a crash cut off."))
]


def regrade_run(
    reference: RunArgument,
    grader: GraderOption = None,
    model_name: ModelOption = None,
    max_calls: MaxCallsOption = None,
    max_cost: MaxCostOption = None,
    ask_again: AskAgainOption = False,
    as_json: JsonOption = False,
    folder: WorkspaceOption = None,
) -> None:
    ceiling = Ceiling(max_calls=max_calls, max_cost=max_cost)
    with open_workspace(folder) as workspace, closing(Runner(workspace)) as runner:
        model = None if model_name is None else find_model(workspace, model_name)
        source = find_run(workspace, reference)
        require_current(workspace, source.spec.suite.id)
        regrading = plan_regrading(workspace, source, grader, model)
        if regrading.note:
            tell(regrading.note)
        with StopRequests() as stops:
            run = find_run(workspace, runner.regrade(regrading, ceiling, ask_again=ask_again))
            announce_model(workspace, run, model)
            ending = follow(runner, run, run.total, stops)
            raise typer.Exit(conclude(workspace, ending, as_json=as_json))


def _follow_up_command(
    action: Callable[[Workspace, Run, Model | None, Control], list[str]], *, exits_by_verdicts: bool
) -> Callable[..., None]:
    """Return a command that applies the action to a run, and prints the run."""

    def command(
        reference: RunArgument,
        model_name: ModelOption = None,
        max_calls: MaxCallsOption = None,
        max_cost: MaxCostOption = None,
        ask_again: AskAgainOption = False,
        as_json: JsonOption = False,
        folder: WorkspaceOption = None,
    ) -> None:
        ceiling = Ceiling(max_calls=max_calls, max_cost=max_cost)
        with open_workspace(folder) as workspace, StopRequests() as stops:
            run, model = find_run(workspace, reference), model_to_use(workspace, model_name)
            stops.is_polled = True
            control = Control(ceiling=ceiling, stopped=lambda: stops.count > 0, ask_again=ask_again)
            problems = action(workspace, run, model, control)
            tell_notes(dict.fromkeys(problems))
            say_run(workspace, run := find_run(workspace, run.id), as_json=as_json)
        if stops.count or problems:
            raise typer.Exit(ExitCode.STOPPED if stops.count else ExitCode.INCOMPLETE)
        if exits_by_verdicts:
            raise typer.Exit(code_of_run(run))

    return command


def _settle(workspace: Workspace, run: Run, model: Model | None, control: Control) -> list[str]:
    if model:
        calls = calls_to_settle(workspace, run)
        with in_user_language():
            warning = "" if model.is_fit_to_judge else fitness(model)
            plan = planned_calls_note(model, calls, workspace.settings().currency)
            tell(joined_sentences(plan, warning))
    return ask_model(workspace, run, model, control)


settle_run = _follow_up_command(_settle, exits_by_verdicts=True)
explain_run = _follow_up_command(explain, exits_by_verdicts=False)
