"""What can be done with one finding of a report, besides editing it."""

from dataclasses import replace

from agenttester.app.audits.audits import all_audits
from agenttester.app.findings.bug_report import bug_report_of
from agenttester.app.reports.drafts import name_of
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.findings.editing import Findings, narrowed
from agenttester.domain.findings.finding import Finding
from agenttester.domain.report_draft import ReportSubject


def with_proposed_wording(finding_id: str, proposed: Findings, findings: Findings) -> Findings:
    """Give one finding its proposed texts again. Its cases, severity and place stay."""

    def reset(finding: Finding) -> Finding:
        sharing = [each for each in proposed if finding.keys[0] in each.keys]
        if not (origins := [each for each in proposed if each.id == finding.id] or sharing):
            return finding
        own = narrowed(origins[0], finding.occurrences)
        return replace(finding, title=own.title, text=own.text, quote=own.quote, fix=own.fix)

    return tuple(reset(each) if each.id == finding_id else each for each in findings)


def reported_bug(workspace: Workspace, subject: ReportSubject, finding: Finding) -> str:
    """Return the bug report for a finding as this report words it."""
    last = subject.ids[-1]
    if subject.audit_ids:
        agent = next((each.agent.name for each in all_audits(workspace) if each.id == last), "")
    else:
        agent = run.spec.agent.name if (run := workspace.history.run(last)) else ""
    return bug_report_of(finding, agent, name_of(workspace, replace(subject, ids=(last,))))
