"""`runs` and `show`."""

import typer

from agenttester.app.run_json import run_document
from agenttester.app.wording import status_word, tally
from agenttester.cli.exit_codes import code_of_run
from agenttester.cli.options import JsonOption, RunArgument, WorkspaceOption, open_workspace
from agenttester.cli.output import say_json, say_table, tell
from agenttester.cli.run_text import say_run
from agenttester.i18n import _

commands = typer.Typer()


@commands.command("runs", help=_("List the runs, newest first."))
def list_runs(as_json: JsonOption = False, folder: WorkspaceOption = None) -> None:
    from agenttester.app.runs import all_runs

    with open_workspace(folder) as workspace:
        runs = all_runs(workspace)
    if as_json:
        say_json([run_document(run) for run in runs])
    elif runs:
        say_table(
            (_("Run"), _("Started"), _("Suite"), _("Agent"), _("Status"), _("Results")),
            (
                (
                    f"{run.id} {run.name}".strip(),
                    run.started_at.astimezone().strftime("%Y-%m-%d %H:%M"),
                    run.spec.suite.name,
                    run.spec.agent.name,
                    status_word(run.status),
                    tally(run.counts),
                )
                for run in runs
            ),
        )
    else:
        tell(_("This workspace has no runs yet."))


@commands.command("show", help=_("Show a run's results."))
def show_run(
    reference: RunArgument, as_json: JsonOption = False, folder: WorkspaceOption = None
) -> None:
    from agenttester.app.runs import find_run

    with open_workspace(folder) as workspace:
        run = find_run(workspace, reference)
        say_run(workspace, run, as_json=as_json)
    raise typer.Exit(code_of_run(run))
