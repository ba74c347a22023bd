"""The table of all commands. A command's module is imported only when the command is used."""

from collections.abc import Callable
from pathlib import Path
from pkgutil import resolve_name
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from agenttester import __version__
from agenttester.cli.options import WorkspaceOption
from agenttester.cli.output import say
from agenttester.i18n import N_, _

# Each command's "module:function" within this package, and its help, in the order of `--help`.
# A group has no function, and its commands follow it.
COMMANDS: dict[str, tuple[str | None, str]] = {
    "import": ("suites.importing:import_cases", N_("Add cases and real conversations from files.")),
    "suites": ("suites.suites:list_suites", N_("List the workspace's suites.")),
    "cases": ("suites.cases:list_cases", N_("List a suite's cases, drafts too.")),
    "edit": (
        "suites.edit:edit_suite",
        N_("Replace text in a suite's cases, duplicate them, or change tags and checks."),
    ),
    "export": (
        "suites.export:export",
        N_("Save suites, with the helpers that they use, to a file."),
    ),
    "link": (
        "suites.link:link_suite",
        N_("Keep a suite in a YAML file as well, or settle its conflicts."),
    ),
    "ci": ("suites.ci:set_up_ci", N_("Write a CI job that fails when a case of a suite breaks.")),
    "schema": ("suites.schema:schema", N_("Print the JSON Schema of a suite file.")),
    "backups": (
        "suites.backups:list_backups",
        N_("List the backups of suites and helpers, newest first."),
    ),
    "restore": (
        "suites.backups:restore",
        N_("Bring back the suites, cases and helpers of a backup."),
    ),
    "run": ("runs.run:run_suite", N_("Ask an agent the ready cases of a suite.")),
    "resume": ("runs.run:resume_run", N_("Ask the cases that a run never began.")),
    "runs": ("runs.history:list_runs", N_("List the runs, newest first.")),
    "show": ("runs.history:show_run", N_("Show a run's results.")),
    "baseline": (
        "runs.baseline:set_baseline",
        N_("Mark the run that later runs of its suite are held against."),
    ),
    "findings": (None, N_("List, edit and re-test the problems that runs and audits have found.")),
    "findings list": (
        "findings.listing:list_all",
        N_("List the findings: still open, fixed or back again."),
    ),
    "findings add": ("findings.editing:add", N_("Make a finding of any answer.")),
    "findings edit": (
        "findings.editing:edit",
        N_("Change a finding's wording, severity, status or ticket."),
    ),
    "findings answer": (
        "findings.editing:right_answer",
        N_("Say what one case of a finding should have answered."),
    ),
    "findings merge": ("findings.editing:merge", N_("Merge findings into the first of them.")),
    "findings split": (
        "findings.editing:split",
        N_("Move some of a finding's cases into a new finding."),
    ),
    "findings move": (
        "findings.editing:move",
        N_("Move a finding up or down among those of its suite and agent."),
    ),
    "findings hide": ("findings.editing:hide", N_("Hide a finding from lists and reports.")),
    "findings bug-report": (
        "findings.listing:print_bug_report",
        N_("Print a finding as a bug report in Markdown."),
    ),
    "findings export": (
        "findings.listing:export",
        N_("Save the findings' cases with their right answers."),
    ),
    "findings retest": (
        "findings.retest:retest",
        N_("Ask the cases of findings again, to see what is fixed."),
    ),
    "fixes": ("findings.listing:list_fixes", N_("List the fix list, or save it.")),
    "compare": (
        "runs.compare:compare",
        N_("Show what broke, was fixed or changed between two runs."),
    ),
    "confirm": (
        "runs.confirm:confirm",
        N_("Ask the cases that broke again, to see whether each break holds."),
    ),
    "grade": (
        "grade.command:grade",
        N_("Check a table of answers against key points or expected answers."),
    ),
    "review": (
        "runs.review:review_answer",
        N_("Mark a case's answer good or bad, or take the mark away."),
    ),
    "regrade": (
        "runs.regrade:regrade_run",
        N_("Grade a run's answers again, with today's checks, as a new run."),
    ),
    "settle": (
        "runs.regrade:settle_run",
        N_("Ask a model about a run's undecided and failed results, in place."),
    ),
    "explain": (
        "runs.regrade:explain_run",
        N_("Let a model say why each failure of a run failed."),
    ),
    "conversations": (None, N_("Import real conversations, and make cases of them.")),
    "conversations import": (
        "chat_logs.importing:import_logs",
        N_("Import chat logs, without their personal details."),
    ),
    "conversations fetch": (
        "chat_logs.importing:fetch",
        N_("Fetch conversations from a Dify app."),
    ),
    "conversations list": (
        "chat_logs.listing:list_conversations",
        N_("List the conversations, newest first."),
    ),
    "conversations show": (
        "chat_logs.listing:show",
        N_("Print one conversation, with its questions numbered."),
    ),
    "conversations questions": (
        "chat_logs.questions:questions",
        N_("List what customers ask, with near-duplicates grouped."),
    ),
    "conversations case": (
        "chat_logs.questions:case",
        N_("Make a case of one question of a conversation."),
    ),
    "conversations delete": (
        "chat_logs.listing:delete",
        N_("Delete conversations. Cases that were made of them stay."),
    ),
    "suggest": (
        "suites.suggest:suggest",
        N_("List, take or dismiss questions from an agent's facts."),
    ),
    "reword": ("suites.suggest:reword_case", N_("Add rewordings of a case to its suite.")),
    "key-points": (
        "suites.key_points:make_key_points",
        N_("Make key points from a suite's expected answers."),
    ),
    "report": ("runs.report:report", N_("Save the report on a run, or on two runs compared.")),
    "audit": (
        "audits.run:audit_agent",
        N_("Let virtual buyers find where an agent loses customers."),
    ),
    "audits": ("audits.listing:show_audits", N_("List the audits, or show or export one.")),
    "selftest": ("selftest:selftest", N_("Check that AgentTester works on this computer.")),
    "agent": (None, N_("Connect and list the agents under test.")),
    "agent add": ("agents.agents:add_agent", N_("Connect an agent, or change one with --replace.")),
    "agent list": ("agents.listing:list_agents", N_("List the workspace's agents.")),
    "agent check": (
        "agents.tools:check_agent",
        N_("Try the connection, with up to three messages."),
    ),
    "agent copy": (
        "agents.tools:copy_agent",
        N_("Duplicate an agent, such as for staging and live."),
    ),
    "agent export": (
        "agents.export:export_settings",
        N_("Save an agent's settings, without secrets, as JSON."),
    ),
    "agent facts": (
        "agents.facts:change_agent_facts",
        N_("List, add or remove the business facts of an agent."),
    ),
    "model": (None, N_("Connect, check and list the models that judge, generate and simulate.")),
    "model add": ("agents.models:add_model", N_("Connect a model, or change one with --replace.")),
    "model check": (
        "agents.model_check:check",
        N_("Try a model on built-in answers: is it fit to judge?"),
    ),
    "model list": ("agents.listing:list_models", N_("List the workspace's models.")),
    "meaning": (None, N_("Manage the offline pack that grades key points by meaning.")),
    "meaning install": (
        "meaning:install",
        N_("Install or repair the Meaning pack, for all workspaces."),
    ),
    "meaning status": ("meaning:status", N_("Say whether the Meaning pack is installed.")),
    "meaning remove": ("meaning:remove", N_("Delete the Meaning pack from this computer.")),
    "demo": (None, N_("Try AgentTester on a sample shop agent.")),
    "demo serve": ("demo:serve", N_("Serve the sample agent on this computer until Ctrl+C.")),
}


class LazyCommand(TyperCommand):
    """Stands in for a command in the list of commands, and imports the real one to run it."""

    def __init__(self, name: str, function: str, help_text: str) -> None:
        super().__init__(name, help=help_text)
        self._function = function

    def load(self) -> Any:
        app = typer.Typer(add_completion=False, rich_markup_mode=None)
        app.command(self.name, help=self.help)(resolve_name(f"agenttester.cli.{self._function}"))
        return typer.main.get_command(app)

    def make_context(self, *arguments: Any, **options: Any) -> Any:
        return self.load().make_context(*arguments, **options)


def build_program(open_window: Callable[[Path | None], int]) -> TyperGroup:
    app = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )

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
            raise typer.Exit(open_window(folder))

    groups = {"": typer.main.get_group(app)}
    for words, (function, help_text) in COMMANDS.items():
        parent, __, name = words.rpartition(" ")
        if function:
            groups[parent].add_command(LazyCommand(name, function, _(help_text)))
        else:
            groups[words] = TyperGroup(
                name=name,
                help=_(help_text),
                no_args_is_help=name != "conversations",  # That one says "Missing command."
                rich_markup_mode=None,
            )
            groups[parent].add_command(groups[words])
    return groups[""]
