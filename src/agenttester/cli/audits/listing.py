"""`audits`, and how an audit is printed."""

from pathlib import Path
from typing import Annotated

import typer

from agenttester.app.audits.audits import all_audits, find_audit, ready_to_resume
from agenttester.app.workspace.workspace import Workspace
from agenttester.cli.options import JsonOption, WorkspaceOption, option
from agenttester.cli.output import in_user_language, say, say_json, say_table, tell, tell_notes
from agenttester.cli.workspace import open_workspace
from agenttester.domain.audits.audit import Audit
from agenttester.domain.errors import RefusedError
from agenttester.i18n import _, translated
from agenttester.reports.audit.as_json import audit_json, audit_summary
from agenttester.reports.labels import audit as labels
from agenttester.reports.labels.common import dotted


def show_audits(
    audit_id: Annotated[int | None, typer.Argument(metavar="[AUDIT]", help=_("Its id."))] = None,
    against: Annotated[
        int | None, option("--against", "AUDIT", _("An earlier audit to compare it with."))
    ] = None,
    out: Annotated[
        Path | None, option("--out", "FILE", _("Save the report as .html or .pdf."))
    ] = None,
    as_json: JsonOption = False,
    folder: WorkspaceOption = None,
) -> None:
    if (out and audit_id is None) or (against is not None and not out):
        raise RefusedError(_("To save a report or a comparison, give an audit's id and --out."))
    with open_workspace(folder) as workspace:
        if audit_id is None:
            found = all_audits(workspace)
            if as_json:
                say_json([audit_summary(audit) for audit in found])
                return
            rows = (
                (a.id, a.agent.name, labels.state_word(a), labels.completed_line(a)) for a in found
            )
            say_table((_("Audit"), _("Agent"), _("Status"), _("Scenarios")), rows)
            return
        audit = find_audit(workspace, audit_id)
        if out:
            # It loads the libraries for PDF and Excel, which a listing does not need.
            from agenttester.app.runs.reporting import save_audit_report, stored_report_options

            earlier = None if against is None else find_audit(workspace, against)
            tell_notes(save_audit_report(audit, earlier, stored_report_options(workspace), out))
            tell(_("Saved the report to {file}.").format(file=out))
        if as_json or not out:
            say_audit(workspace, audit, as_json=as_json)


def plan_lines(audit: Audit) -> list[str]:
    plan = audit.plan
    lines = [plan.goal.text, *(f"  - {criterion}" for criterion in plan.goal.criteria)]
    lines += [
        "" if plan.lacks_segments else labels.basis_sentence(plan.basis),
        labels.repeats_note(plan),
    ]
    for index, segment in enumerate(plan.segments):
        if segment.name:
            lines.append(f"{segment.name} ({labels.support_word(segment)}): {segment.description}")
        lines += (
            f"  {n}. {dotted(s.situation, s.constraints, s.criteria)}"
            for n, s in enumerate(plan.scenarios, 1)
            if s.segment == index and s.situation
        )
    return list(filter(None, lines))


def say_audit(workspace: Workspace, audit: Audit, *, as_json: bool) -> None:
    write = tell if as_json else say
    with in_user_language():
        write(_("Audit {id}: {state}").format(id=audit.id, state=labels.state_word(audit)))
        if audit.launched:
            write("\n".join([labels.completed_line(audit), *labels.coverage_notes(audit)]))
        elif audit.reason:
            write(translated(audit.reason))
        write(labels.spent_line(audit, workspace.settings().currency))
    if audit.can_go_on and not audit.live:
        try:
            ready_to_resume(workspace, audit)
            tell(_("To go on: agenttester audit --resume {id}").format(id=audit.id))
        except RefusedError as refusal:
            tell(str(refusal))
    if as_json:
        say_json(audit_json(audit))
        return
    if not audit.launched:
        say("\n".join(plan_lines(audit)))
        return
    for number, journey in enumerate(audit.journeys, 1):
        ending, segment = labels.ending_label(journey.ending)[0], audit.plan.segment_of(number - 1)
        say(f"\n{number}. {segment.name}: {ending}  {labels.journey_note(journey)}".rstrip())
        for finding in journey.findings:
            say(f"  {'✕' if finding.is_problem else '✓'} {finding.text}")
            say(f"    “{journey.quote(finding)}”")
            if finding.suggestion:
                say(f"    → {finding.suggestion}")
    say("\n" + " ".join(map(_, labels.CAVEATS)))
