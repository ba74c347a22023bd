"""`audits`, and how an audit is printed."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from agenttester.analysis.audits.findings import audit_findings, audit_successes
from agenttester.app.audits.audits import all_audits, find_audit, ready_to_resume
from agenttester.app.workspace.workspace import Workspace
from agenttester.cli.options import JsonOption, WorkspaceOption, option
from agenttester.cli.output import in_user_language, say, say_json, say_table, tell, tell_notes
from agenttester.cli.workspace import open_workspace
from agenttester.domain.audits.audit import Audit
from agenttester.domain.errors import RefusedError
from agenttester.domain.report_draft import Audience, ReportSubject
from agenttester.i18n import _, quoted, translated
from agenttester.reports.audit.as_json import audit_json, audit_summary
from agenttester.reports.labels import audit as labels
from agenttester.reports.labels.common import dotted
from agenttester.reports.run.findings import finding_card
from agenttester.reports.run.options import usual_audience


def show_audits(
    audit_id: Annotated[int | None, typer.Argument(metavar="[AUDIT]", help=_("Its id."))] = None,
    against: Annotated[
        int | None, option("--against", "AUDIT", _("An earlier audit to compare it with."))
    ] = None,
    out: Annotated[
        Path | None, option("--out", "FILE", _("Save the report as .pdf, .docx, .html or .md."))
    ] = None,
    audience: Annotated[
        Audience | None,
        option(
            "--for",
            "|".join(Audience),
            _("Who reads it. PDF and Word are for the client, and the others for engineers."),
        ),
    ] = None,
    as_json: JsonOption = False,
    folder: WorkspaceOption = None,
) -> None:
    if (out and audit_id is None) or ((against is not None or audience) and not out):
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
            _save_report(workspace, ReportSubject.of_audit(audit_id, against), audience, out)
        if as_json or not out:
            say_audit(workspace, audit, as_json=as_json)


def _save_report(
    workspace: Workspace, subject: ReportSubject, audience: Audience | None, out: Path
) -> None:
    # They load the libraries for PDF and Excel, which a listing does not need.
    from agenttester.app.reports.composing import export, load_material
    from agenttester.app.reports.drafts import open_draft
    from agenttester.app.runs.reporting import stored_report_options

    draft = replace(open_draft(workspace, subject), audience=audience or usual_audience(out))
    material = load_material(workspace, subject)
    tell_notes(export(material, draft, stored_report_options(workspace), out))
    tell(_("Saved the report to {file}.").format(file=out))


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
    parts = ([audit.summary], _finding_lines(audit), _journey_lines(audit), map(_, labels.CAVEATS))
    for part in parts:
        if text := "\n".join(part):
            say("\n" + text)


def _finding_lines(audit: Audit) -> Iterator[str]:
    for number, finding in enumerate(audit_findings(audit), 1):
        card = finding_card(finding, number, ())
        yield f"{number}. {dotted(card.title, card.severity.text, labels.found_in(audit, finding))}"
        details = card.text, card.quote, card.fix and f"→ {card.fix}"
        yield from (f"   {each}" for each in details if each)
    for each in audit_successes(audit):
        yield f"✓ {dotted(each.title, labels.found_in(audit, each))}"
        yield f"   {quoted(each.quote)}"


def _journey_lines(audit: Audit) -> Iterator[str]:
    for position, journey in enumerate(audit.journeys):
        ending, note = labels.ending_label(journey)[0], labels.journey_note(journey)
        yield dotted(labels.scenario_title(audit, position), ending, note)
        for criterion, score in labels.scores_of(audit, journey):
            yield f"   {dotted(labels.score_label(score.met)[0], criterion)}"
            if evidence := labels.evidence_line(journey, score) or score.reason:
                yield f"     {evidence}"
