"""`suites`, `import` and `cases`."""

from pathlib import Path
from typing import Annotated

import typer

from agenttester.cli.options import JsonOption, SuiteArgument, WorkspaceOption, open_workspace
from agenttester.cli.output import say, say_json, say_table, tell
from agenttester.domain.case import Case
from agenttester.domain.text import one_line
from agenttester.i18n import _

commands = typer.Typer()


@commands.command("import", help=_("Add question lists and suite files to the workspace."))
def import_cases(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help=_("Text lists or YAML suite files."))
    ],
    suite_name: Annotated[
        str | None,
        typer.Option(
            "--suite", metavar="NAME", help=_("The suite to add to, if not the file's own.")
        ),
    ] = None,
    as_json: JsonOption = False,
    folder: WorkspaceOption = None,
) -> None:
    from agenttester.app.importing import import_files
    from agenttester.app.names import listed

    with open_workspace(folder) as workspace:
        report = import_files(workspace, files, suite_name)
    suites = {suite.name: suite for suite in report.suites}
    for warning in report.warnings:
        tell(warning)
    if as_json:
        say_json(
            {
                "added": report.added,
                "updated": report.updated,
                "duplicates": report.duplicates,
                "warnings": report.warnings,
                "suites": list(suites),
            }
        )
    else:
        say(_("Imported into {suites}.").format(suites=listed(suites.values())))
        say(report.sentence())


@commands.command("suites", help=_("List the workspace's suites."))
def list_suites(as_json: JsonOption = False, folder: WorkspaceOption = None) -> None:
    with open_workspace(folder) as workspace, workspace.reading() as library:
        counts = library.case_counts()
        rows = [(s.name, counts.get(s.id, 0), s.pass_mark) for s in library.suites()]
    if as_json:
        say_json([{"name": name, "cases": n, "pass_mark": mark} for name, n, mark in rows])
    elif rows:
        say_table((_("Suite"), _("Cases"), _("Pass mark")), rows)
    else:
        tell(_("This workspace has no suites yet. Add one with “agenttester import”."))


@commands.command("cases", help=_("List a suite's cases, drafts too."))
def list_cases(
    suite_name: SuiteArgument, as_json: JsonOption = False, folder: WorkspaceOption = None
) -> None:
    from agenttester.app.suites import cases_of, find_suite
    from agenttester.formats.suite_yaml import case_document

    with open_workspace(folder) as workspace:
        cases = cases_of(workspace, find_suite(workspace, suite_name).id)
    if as_json:
        say_json([case_document(case) for case in cases])
    elif cases:
        width = max(len(case.id) for case in cases)
        for case in cases:
            say(f"{case.id:{width}}  {case.priority}  {_described(case)}")
    else:
        tell(_("This suite has no cases yet. Add some with “agenttester import”."))


def _described(case: Case) -> str:
    notes = ", ".join([_("Draft"), *case.tags] if case.draft else case.tags)
    return one_line(case.title) + (f"  ({one_line(notes)})" if notes else "")
