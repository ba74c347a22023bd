"""Puts the commands together."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated

import typer

from agenttester import __version__
from agenttester.cli import running
from agenttester.cli.options import WorkspaceOption
from agenttester.cli.output import say
from agenttester.i18n import _


def program_for(arguments: Sequence[str], open_window: Callable[[Path | None], int]) -> typer.Typer:
    """A run does not wait for all the other commands to be imported and built."""
    program = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )

    @program.callback(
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
            raise typer.Exit(open_window(folder))

    if any(command.name in arguments[:1] for command in running.commands.registered_commands):
        program.add_typer(running.commands)
    else:
        _add_all_commands(program)
    return program


def _add_all_commands(program: typer.Typer) -> None:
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
        reviewing,
        second_look,
        selftest,
        suggesting,
        suites,
    )

    for subject in (
        suites,
        exporting,
        running,
        history,
        comparing,
        grading,
        reviewing,
        second_look,
        customers,
        suggesting,
        reporting,
        auditing,
        selftest,
    ):
        program.add_typer(subject.commands)
    of_agents = typer.Typer(help=agents.commands.info.help, no_args_is_help=True)
    for subject in (agents, agent_tools, facts):
        of_agents.add_typer(subject.commands)
    program.add_typer(of_agents, name="agent")
    program.add_typer(models.commands, name="model")
    program.add_typer(meaning.commands, name="meaning")
    program.add_typer(demo.commands, name="demo")
