"""The commands of `findings` that add or change a finding."""

from typing import Annotated

import typer

from agenttester.app.findings import editing
from agenttester.app.findings.listing import find_finding, list_findings, picked
from agenttester.app.runs.runs import find_run
from agenttester.cli.findings.options import FindingArgument, FindingsArgument
from agenttester.cli.options import RunArgument, WorkspaceOption, option, switch
from agenttester.cli.output import say
from agenttester.cli.workspace import open_workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.findings.finding import Severity, Status
from agenttester.domain.runs.attempts import by_case
from agenttester.i18n import _

CaseArgument = Annotated[str, typer.Argument(metavar="CASE_ID")]


def add(reference: RunArgument, case_id: CaseArgument, folder: WorkspaceOption = None) -> None:
    with open_workspace(folder) as workspace:
        run = find_run(workspace, reference)
        if not (attempts := by_case(workspace.history.results(run.id)).get(case_id)):
            text = _("Run {id} has no case with the id “{case}”.")
            raise RefusedError(text.format(id=run.id, case=case_id))
        listed = editing.add_finding(workspace, run, attempts.worst)
    say(_("The answer is in finding {id}.").format(id=listed.id))


def edit(
    reference: FindingArgument,
    title: Annotated[str | None, option("--title", "TEXT", _("The finding's title."))] = None,
    text: Annotated[str | None, option("--text", "TEXT", _("What is wrong."))] = None,
    quote: Annotated[str | None, option("--quote", "TEXT", _("The agent's words."))] = None,
    fix: Annotated[str | None, option("--fix", "TEXT", _("What to do about it."))] = None,
    severity: Annotated[
        Severity | None,
        option("--severity", "|".join(Severity), _("How serious it is."), case_sensitive=False),
    ] = None,
    status: Annotated[
        Status | None,
        option("--status", "|".join(Status), _("What has been done."), case_sensitive=False),
    ] = None,
    ticket: Annotated[str | None, option("--ticket", "URL", _("A link to its ticket."))] = None,
    folder: WorkspaceOption = None,
) -> None:
    texts = {"title": title, "text": text, "quote": quote, "fix": fix, "ticket": ticket}
    fields = {name: value.strip() for name, value in texts.items() if value is not None}
    fields |= {name: value for name, value in (("severity", severity), ("status", status)) if value}
    with open_workspace(folder) as workspace:
        listed = find_finding(workspace, reference)
        if not fields:
            raise RefusedError(_("Say what to change, such as with --title or --status."))
        editing.edit_finding(workspace, listed, None, **fields)
    _say_changed(listed.id)


def right_answer(
    reference: FindingArgument,
    case_id: CaseArgument,
    text: Annotated[str, typer.Argument(metavar="TEXT")],
    folder: WorkspaceOption = None,
) -> None:
    with open_workspace(folder) as workspace:
        listed = find_finding(workspace, reference)
        editing.set_right_answer(workspace, listed, case_id, text)
    _say_changed(listed.id)


def merge(references: FindingsArgument, folder: WorkspaceOption = None) -> None:
    with open_workspace(folder) as workspace:
        everything = list_findings(workspace)
        listed = [picked(everything, reference) for reference in references]
        editing.merge_findings(workspace, listed)
    _say_changed(listed[0].id)


def split(
    reference: FindingArgument,
    case_ids: Annotated[list[str], typer.Argument(metavar="CASE_ID...")],
    folder: WorkspaceOption = None,
) -> None:
    with open_workspace(folder) as workspace:
        listed = find_finding(workspace, reference)
        editing.split_finding(workspace, listed, case_ids)
        ids = [each.id for each in list_findings(workspace, listed.board_id)]
    say(_("The new finding is {id}.").format(id=ids[ids.index(listed.id) + 1]))


def move(
    reference: FindingArgument,
    place: Annotated[int, typer.Argument(metavar="PLACE", min=1, help=_("1 is the top."))],
    folder: WorkspaceOption = None,
) -> None:
    with open_workspace(folder) as workspace:
        listed = find_finding(workspace, reference)
        others = [e for e in list_findings(workspace, listed.board_id) if e.id != listed.id]
        # The place counts the findings that the list shows, and so not the hidden ones.
        shown = [index for index, each in enumerate(others) if not each.finding.hidden]
        index = shown[place - 1] if place <= len(shown) else len(others)
        editing.move_finding(workspace, listed, index)
    _say_changed(listed.id)


def hide(
    reference: FindingArgument,
    undo: Annotated[bool, switch("--undo", _("Show the finding again."))] = False,
    folder: WorkspaceOption = None,
) -> None:
    with open_workspace(folder) as workspace:
        listed = find_finding(workspace, reference)
        editing.edit_finding(workspace, listed, hidden=not undo)
    _say_changed(listed.id)


def _say_changed(finding_id: str) -> None:
    say(_("Finding {id} is saved.").format(id=finding_id))
