"""“Copy as bug report”: a finding with the agent and the run that showed it, without secrets."""

from agenttester.app.findings.listing import ListedFinding
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.findings.finding import Finding
from agenttester.domain.secrets.masking import masked
from agenttester.formats.bug_report import bug_report_markdown
from agenttester.i18n import _
from agenttester.reports.labels.findings import severity_word, state_word


def bug_report(workspace: Workspace, listed: ListedFinding) -> str:
    with workspace.reading() as library:
        agents = {agent.id: agent.name for agent in library.agents()}
        suites = {suite.id: suite.name for suite in library.suites()}
    agent, suite = agents.get(listed.agent_id, ""), suites.get(listed.suite_id, "")
    run_id = max((each.run_id for each in listed.finding.occurrences), default=0)
    source = _("Run {id}").format(id=run_id) if run_id else ""
    if listed.audit_id:
        source = _("Audit {id}").format(id=listed.audit_id)
    elif run := workspace.history.run(run_id):
        agent, suite = run.spec.agent.name, run.spec.suite.name
        started = f"{run.started_at:%Y-%m-%d %H:%M} UTC"
        source = ", ".join(filter(None, (source, run.name, started)))
    more = (_("Suite"), suite), (_("State"), state_word(listed.state))
    return bug_report_of(listed.finding, agent, source, *more)


def bug_report_of(finding: Finding, agent: str, source: str, *more: tuple[str, str]) -> str:
    """Return the Markdown for a finding. `source` names the run or the audit."""
    severity = _("Severity"), severity_word(finding.severity)
    facts = [severity, (_("Agent"), agent), (_("Found in"), source), *more]
    return bug_report_markdown(masked(finding), masked(facts))
