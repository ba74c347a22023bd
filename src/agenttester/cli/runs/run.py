"""`run` and `resume`."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from agenttester.app.agents.agents import find_agent
from agenttester.app.agents.credentials import secrets_of
from agenttester.app.agents.live_agents import first_run_warning
from agenttester.app.agents.models import find_model, model_to_use
from agenttester.app.linking.links import require_current
from agenttester.app.runs.runner import Runner
from agenttester.app.runs.runs import against_baseline, find_run
from agenttester.app.runs.selection import NothingToRunError, Selection
from agenttester.app.runs.suite_view import cases_left
from agenttester.app.runs.variables import undefined_names, unused_variables
from agenttester.app.suites.preflight import idle_checks
from agenttester.app.suites.suites import find_suite
from agenttester.app.workspace.overview import overview_of
from agenttester.app.workspace.workspace import Workspace
from agenttester.cli.exit_codes import ExitCode
from agenttester.cli.links import names_only_a_file, tell_of_arrival
from agenttester.cli.notes import offer_graders
from agenttester.cli.options import (
    JsonOption,
    MaxCallsOption,
    MaxCostOption,
    ModelOption,
    RunArgument,
    WorkspaceOption,
    option,
    switch,
)
from agenttester.cli.output import in_user_language, say, say_json, tell
from agenttester.cli.runs.printing import code_of_run, say_run
from agenttester.cli.runs.progress import follow
from agenttester.cli.stopping import StopRequests
from agenttester.cli.variables import VariablesOption, variables_from
from agenttester.cli.workspace import open_workspace
from agenttester.domain.agents.agent import Model
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.result import UNANSWERED, Verdict
from agenttester.domain.runs.run import Ceiling, Result, Run, RunStatus
from agenttester.domain.suites.case import GraderName, Priority, Suite
from agenttester.domain.variables import over
from agenttester.engine.run.events import StatusChanged
from agenttester.engine.run.requirements import model_calls
from agenttester.i18n import _, ngettext
from agenttester.reports.labels.common import fallback_note, fitness, planned_calls_note
from agenttester.reports.labels.comparison import baseline_line
from agenttester.reports.run.as_json import empty_run_document

GraderOption = Annotated[
    GraderName | None,
    option(
        "--grader",
        "auto|words|meaning|judge",
        _("The grader of key points and expected answers, in place of the suite's own."),
        case_sensitive=False,
    ),
]
ConcurrencyOption = Annotated[
    int | None,
    option(
        "--concurrency",
        "N",
        _("The most calls at the same time, in place of the agent's own limit."),
    ),
]


def run_suite(
    suite_name: Annotated[
        str, typer.Argument(metavar="SUITE|FILE", help=_("A suite's name, or a suite file."))
    ],
    agent_name: Annotated[str, option("--agent", "NAME", _("The agent to ask."))],
    assignments: VariablesOption = None,
    model_name: ModelOption = None,
    grader: GraderOption = None,
    priorities: Annotated[
        list[Priority] | None,
        option(
            "--priority",
            "P0|P1|P2",
            _("Only cases of this priority. Can be repeated."),
            case_sensitive=False,
        ),
    ] = None,
    tags: Annotated[
        list[str] | None, option("--tag", "TAG", _("Only cases with this tag. Can be repeated."))
    ] = None,
    failed: Annotated[
        bool, switch("--failed", _("Only cases that failed in the suite's last run."))
    ] = False,
    repeat: Annotated[int, option("--repeat", "N", _("Ask each case this many times."))] = 1,
    name: Annotated[str, option("--name", "TEXT", _("Name the run."))] = "",
    concurrency: ConcurrencyOption = None,
    max_calls: MaxCallsOption = None,
    max_cost: MaxCostOption = None,
    as_json: JsonOption = False,
    folder: WorkspaceOption = None,
) -> None:

    selection = Selection(
        priorities=priorities or (), tags=tags or (), last_failures=failed, repeat=repeat
    )
    ceiling = Ceiling(max_calls=max_calls, max_cost=max_cost)
    given = variables_from(assignments or ())
    with open_workspace(folder, suite_name) as workspace, closing(Runner(workspace)) as runner:
        known = _named_suite(workspace, suite_name)
        agent = find_agent(workspace, agent_name)
        model = None if model_name is None else find_model(workspace, model_name)
        suite = known or _suite_of_file(workspace, Path(suite_name))
        own = over(given, (*suite.variables, *agent.variables))
        selection = replace(selection, variables=own)
        with in_user_language():
            if warning := first_run_warning(workspace, agent):
                tell(warning)
            for undefined in undefined_names(workspace, suite, agent, selection):
                tell(undefined.note)
            for note in unused_variables(workspace, suite, own).values():
                tell(note)
            if suite.checks:
                overview = overview_of(workspace)
                for warning in idle_checks(suite, agent, overview, model):
                    tell(warning)
        with StopRequests() as stops:
            try:
                run_id = runner.start(
                    replace(suite, grader=grader or suite.grader),
                    agent,
                    selection,
                    ceiling,
                    concurrency=concurrency,
                    name=name,
                    model=model,
                )
            except NothingToRunError as error:
                tell(str(error))
                if as_json:
                    say_json(empty_run_document(suite.name, agent.name, str(error)))
                raise typer.Exit(ExitCode.INCOMPLETE) from None
            run = find_run(workspace, run_id)
            announce_model(workspace, run, model)
            ending = follow(runner, run, run.total, stops)
            raise typer.Exit(conclude(workspace, ending, as_json=as_json))


def _named_suite(workspace: Workspace, name: str) -> Suite | None:
    """Return the suite of this name if it is up to date, or None if the name is only a file's."""
    if names_only_a_file(workspace, name):
        return None
    suite = find_suite(workspace, name)
    require_current(workspace, suite.id)
    return suite


def _suite_of_file(workspace: Workspace, path: Path) -> Suite:
    from agenttester.app.linking.file_runs import bring_into_line  # Loads the reader of YAML.

    with in_user_language():
        brought = bring_into_line(workspace, path)
    tell_of_arrival(brought.suite.name, path, brought.arrival, brought.warnings)
    return brought.suite


def resume_run(
    reference: RunArgument,
    ask_again: Annotated[
        bool,
        switch("--ask-again", _("Also send the messages of errors and interrupted cases again.")),
    ] = False,
    concurrency: ConcurrencyOption = None,
    max_calls: MaxCallsOption = None,
    max_cost: MaxCostOption = None,
    as_json: JsonOption = False,
    folder: WorkspaceOption = None,
) -> None:

    ceiling = Ceiling(max_calls=max_calls, max_cost=max_cost)
    with open_workspace(folder) as workspace, closing(Runner(workspace)) as runner:
        run = find_run(workspace, reference)
        if interrupted := run.counts[Verdict.INTERRUPTED]:
            tell(_unknown_outcomes(interrupted, ask_again=ask_again))
        total = (
            run.count(UNANSWERED | {Verdict.NOT_RUN}) if ask_again else cases_left(workspace, run)
        )
        with StopRequests() as stops:
            try:
                runner.resume(run.id, ceiling, ask_again=ask_again, concurrency=concurrency)
            except NothingToRunError as error:
                tell(str(error))
                run = find_run(workspace, run.id)
                say_run(workspace, run, as_json=as_json)
                raise typer.Exit(code_of_run(run)) from None
            ending = follow(runner, run, total - runner.left_out[run.id], stops)
            raise typer.Exit(conclude(workspace, ending, as_json=as_json))


def conclude(workspace: Workspace, ending: StatusChanged, *, as_json: bool) -> ExitCode:
    """Print the run that has ended, with notes on graders and baseline. Return the exit code."""
    if ending.status is RunStatus.INTERRUPTED and ending.reason:
        tell(ending.reason)  # The workspace could not be written, so the run does not hold this.
    run = find_run(workspace, ending.run_id)
    say_run(workspace, run, as_json=as_json)
    if run.spec.model or run.counts[Verdict.UNDECIDED]:
        _tell_of_graders(list(workspace.history.results(run.id)))
    if comparison := against_baseline(workspace, run):
        with in_user_language():
            (tell if as_json else say)(baseline_line(comparison))
    return ExitCode.STOPPED if ending.status is RunStatus.STOPPED else code_of_run(run)


def announce_model(workspace: Workspace, run: Run, chosen: Model | None) -> None:
    """Say what the model will cost, or why the grader `auto` will not use it."""

    model = run.spec.model or chosen or model_to_use(workspace, None)
    is_auto = run.spec.suite.grader is GraderName.AUTO
    with in_user_language():
        if model and is_auto and not model.is_fit_to_judge:
            tell(fitness(model))
        if run.spec.model:
            cases = (result.case for result in workspace.history.results(run.id))
            calls = sum(model_calls(case, run.spec, likely=True) for case in cases)
            tell(planned_calls_note(run.spec.model, calls, workspace.settings().currency))
        elif model and is_auto:
            try:
                secrets_of(model)
            except RefusedError as error:
                tell(str(error))


def _tell_of_graders(results: list[Result]) -> None:

    if causes := [cause for result in results if (cause := result.outcome.fallback_cause)]:
        with in_user_language():
            tell(fallback_note(causes))
    undecided = (result.outcome for result in results if result.verdict is Verdict.UNDECIDED)
    offer_graders(sum(any(check.awaits_pack for check in each.checks) for each in undecided))


def _unknown_outcomes(n: int, *, ask_again: bool) -> str:
    if ask_again:
        text = ngettext(
            "{n} case was sent, outcome unknown. The agent may now get it a second time.",
            "{n} cases were sent, outcome unknown. The agent may now get them a second time.",
            n,
        )
    else:
        text = ngettext(
            "{n} case was sent, outcome unknown. Only --ask-again sends it again.",
            "{n} cases were sent, outcome unknown. Only --ask-again sends them again.",
            n,
        )
    return text.format(n=n)
