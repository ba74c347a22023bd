"""`cases`."""

from agenttester.app.importing.exporting import shared_parts
from agenttester.app.suites.suites import cases_of, find_suite
from agenttester.cli.options import JsonOption, SuiteArgument, WorkspaceOption
from agenttester.cli.output import in_user_language, say, say_json, tell
from agenttester.cli.workspace import open_workspace
from agenttester.domain.suites.case import Case
from agenttester.domain.suites.expansion import expand_all
from agenttester.domain.text import one_line
from agenttester.formats.suite.writer import case_document
from agenttester.i18n import _


def list_cases(
    suite_name: SuiteArgument, as_json: JsonOption = False, folder: WorkspaceOption = None
) -> None:
    with open_workspace(folder) as workspace:
        suite = find_suite(workspace, suite_name)
        cases = cases_of(workspace, suite.id)
    if as_json:
        say_json([case_document(case) for case in cases])
    elif cases:
        width = max(len(case.id) for case in cases)
        for case in cases:
            say(f"{case.id:{width}}  {case.priority}  {_described(case)}")
            for row in expand_all([case], suite) if case.data else ():
                say(f"  {row.id}  {one_line(row.title)}")
    else:
        tell(_("This suite has no cases yet. Add some with “agenttester import”."))
    with in_user_language():
        if parts := shared_parts([suite]):
            text = _("The suite also has this, which “agenttester export” writes: {parts}.")
            tell(text.format(parts=", ".join(parts)))


def _described(case: Case) -> str:
    notes = ", ".join([_("Draft"), *case.tags] if case.draft else case.tags)
    return one_line(case.title) + (f"  ({one_line(notes)})" if notes else "")
