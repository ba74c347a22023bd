from agenttester.app.audits.audits import delete_audit
from agenttester.app.findings.audits import findings_of_audit
from agenttester.app.findings.bug_report import bug_report
from agenttester.app.findings.editing import edit_finding, merge_findings
from agenttester.app.findings.listing import list_findings
from tests.support.buyers import DELIVERY, finding


def test_an_audits_findings_are_listed_and_keep_their_edits(auditor, workspace):
    auditor.thinks(audit_findings={"problems": [finding(), finding(0, DELIVERY, "Too slow.")]})
    audit = auditor.runs(messages=4)
    first, second = list_findings(workspace)
    merge_findings(workspace, [first, second])
    edit_finding(workspace, first, title="Unhelpful")
    assert [each.title for each in findings_of_audit(workspace, audit)] == ["Unhelpful"]
    delete_audit(workspace, audit.id)
    (kept,) = list_findings(workspace)
    assert (kept.askable, "Audit 1" in bug_report(workspace, kept)) == (False, True)
