"""`findings list`, `findings bug-report`, `findings export` and `fixes`."""

from pathlib import Path
from typing import Annotated

from agenttester.app.findings.bug_report import bug_report
from agenttester.app.findings.fix_list import export_fix_list, fix_list
from agenttester.app.findings.listing import ListedFinding, find_finding, list_findings
from agenttester.app.workspace.workspace import Workspace
from agenttester.cli.findings.options import AgentFilter, FindingArgument, SuiteFilter, filtered
from agenttester.cli.options import JsonOption, WorkspaceOption, option, switch
from agenttester.cli.output import say, say_json, say_table, tell
from agenttester.cli.workspace import open_workspace
from agenttester.domain.text import one_line
from agenttester.i18n import _, translated
from agenttester.reports.labels.common import dotted
from agenttester.reports.labels.findings import severity_word, state_word, status_word

_OUT = option("--out", "FILE", _("A .csv, .jsonl or .md file."))


def list_all(
    suite: SuiteFilter = None,
    agent: AgentFilter = None,
    hidden: Annotated[bool, switch("--hidden", _("Include the hidden findings."))] = False,
    as_json: JsonOption = False,
    folder: WorkspaceOption = None,
) -> None:
    with open_workspace(folder) as workspace:
        listed = filtered(workspace, suite, agent)
        say_findings(workspace, [e for e in listed if hidden or not e.finding.hidden], as_json)


def say_findings(workspace: Workspace, listed: list[ListedFinding], as_json: bool) -> None:
    with workspace.reading() as library:
        names = {suite.id: suite.name for suite in library.suites()}
        names |= {agent.id: agent.name for agent in library.agents()}
    if as_json:
        say_json({"findings": [_document(each, names) for each in listed]})
    elif not listed:
        tell(_("There are no findings. They appear when cases fail in a run."))
    else:
        headings = _("Id"), _("Severity"), _("State"), _("Cases"), _("Finding"), _("Found in")
        say_table((*headings, _("Status")), (_row(each, names) for each in listed))


def print_bug_report(reference: FindingArgument, folder: WorkspaceOption = None) -> None:
    with open_workspace(folder) as workspace:
        say(bug_report(workspace, find_finding(workspace, reference)).rstrip())


def export(
    out: Annotated[Path, _OUT],
    suite: SuiteFilter = None,
    agent: AgentFilter = None,
    folder: WorkspaceOption = None,
) -> None:
    with open_workspace(folder) as workspace:
        listed = filtered(workspace, suite, agent)
    export_fix_list(listed, out)
    say(_("Exported to {file}.").format(file=out))


def list_fixes(out: Annotated[Path | None, _OUT] = None, folder: WorkspaceOption = None) -> None:
    if out:
        export(out, folder=folder)
        return
    with open_workspace(folder) as workspace:
        entries = fix_list(list_findings(workspace))
    if entries:
        rows = (("✓" if case.ticked else "", f.question, f.right_answer) for f, case in entries)
        say_table((_("Fixed"), _("Question"), _("Right answer")), rows)
    else:
        tell(_("The fix list is empty."))


def _row(listed: ListedFinding, names: dict[str, str]) -> tuple[object, ...]:
    finding = listed.finding
    audit = _("Audit {id}").format(id=listed.audit_id) if listed.audit_id else ""
    return (
        listed.id,
        severity_word(finding.severity),
        state_word(listed.state),
        len(finding.occurrences),
        one_line(translated(finding.title), 100),
        dotted(audit or names.get(listed.suite_id, ""), names.get(listed.agent_id, "")),
        dotted(status_word(finding.status), _("Hidden") if finding.hidden else "", finding.ticket),
    )


def _document(listed: ListedFinding, names: dict[str, str]) -> dict[str, object]:
    finding = listed.finding
    cases = [
        {
            "case_id": each.key,
            "state": listed.cases[each.key].state.value,
            "run": each.run_id or None,
            "question": each.question,
            "answer": each.answer,
            "quote": each.quote or None,
            "expected": translated(each.expected) or None,
            "right_answer": each.right_answer or None,
        }
        for each in finding.occurrences
    ]
    return {
        "id": listed.id,
        "suite": names.get(listed.suite_id),
        "agent": names.get(listed.agent_id),
        "audit": listed.audit_id or None,
        "title": translated(finding.title),
        "text": translated(finding.text),
        "severity": finding.severity.value,
        "state": listed.state.value,
        "status": finding.status.value,
        "quote": finding.quote or None,
        "fix": translated(finding.fix) or None,
        "ticket": finding.ticket or None,
        "hidden": finding.hidden,
        "cases": cases,
    }
