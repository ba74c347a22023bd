"""The `agenttester` command."""

import io
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from agenttester import __version__
from agenttester.cli import (
    agent_tools,
    agents,
    auditing,
    comparing,
    customers,
    demo,
    exporting,
    facts,
    grading,
    history,
    meaning,
    models,
    reporting,
    running,
    second_look,
    selftest,
    suggesting,
    suites,
)
from agenttester.cli.exit_codes import ExitCode
from agenttester.cli.options import WorkspaceOption
from agenttester.cli.output import say, tell
from agenttester.domain.errors import RefusedError
from agenttester.i18n import _, system_language, use_language

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
for subject in (
    suites,
    exporting,
    running,
    history,
    comparing,
    grading,
    second_look,
    customers,
    suggesting,
    reporting,
    auditing,
    selftest,
):
    app.add_typer(subject.commands)
agents.commands.add_typer(agent_tools.commands)
agents.commands.add_typer(facts.commands)
app.add_typer(agents.commands, name="agent")
app.add_typer(models.commands, name="model")
app.add_typer(meaning.commands, name="meaning")
app.add_typer(demo.commands, name="demo")


@app.callback(
    invoke_without_command=True,
    help=_("Test chatbots and AI agents. Without a command, this opens the window."),
)
def start(
    context: typer.Context,
    folder: WorkspaceOption = None,
    version: Annotated[bool, typer.Option("--version", help=_("Show the version."))] = False,
) -> None:
    if version:
        say(f"AgentTester {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from agenttester.gui.main import open_window

        raise typer.Exit(open_window(folder))


def main(arguments: Sequence[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    use_language(system_language())
    try:
        # Left to find the arguments itself, Typer expands `$name` and `*` in them on Windows.
        app(sys.argv[1:] if arguments is None else arguments, prog_name="agenttester")
    except RefusedError as error:
        tell(str(error))
        sys.exit(ExitCode.REFUSED)
    except Exception as error:
        from agenttester.diagnostics import record

        tell(record(error))
        tell(_("AgentTester met an internal error ({error}).").format(error=type(error).__name__))
        sys.exit(ExitCode.INCOMPLETE)
