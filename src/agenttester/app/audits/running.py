"""Starts and stops an audit, either to draft its plan or to run its virtual buyers."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from agenttester.analysis.audits.findings import audit_findings
from agenttester.app.agents.credentials import secrets_of
from agenttester.app.agents.facts import texts_of
from agenttester.app.audits.audits import (
    brief_of,
    find_audit,
    ready_to_resume,
    remove_expired_audits,
    require_complete,
    require_not_launched,
)
from agenttester.app.workspace.cancelling import CLOSING_GRACE_SECONDS
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.agents.agent import Agent
from agenttester.domain.audits.audit import Audit
from agenttester.domain.audits.ceiling import Ceilings
from agenttester.domain.audits.plan import CustomerWords
from agenttester.domain.errors import RefusedError
from agenttester.domain.findings.finding import Finding
from agenttester.domain.runs.fingerprint import fingerprint_of
from agenttester.domain.runs.run import RunStatus
from agenttester.engine.audit.execution import AuditExecution, AuditJob
from agenttester.engine.calls.budget import require_valid_ceiling
from agenttester.i18n import LANGUAGES, current_language
from agenttester.store.audits import add_audit, claim_audit, release_crashed_audits


def require_keepable_ceilings(audit: Audit, ceilings: Ceilings) -> None:
    require_valid_ceiling(ceilings.agent, audit.agent)
    require_valid_ceiling(ceilings.model, audit.model)


def start_audit(
    workspace: Workspace,
    audit: Audit,
    ceilings: Ceilings,
    reachable: Callable[[Agent], Agent],
    *,
    drafting: bool,
    ask_again: bool = False,
) -> AuditExecution:
    """Start an audit, storing it first if it is new. A refusal leaves the workspace unchanged.

    A part of the plan whose model call was interrupted is drafted again only with `ask_again`.
    """
    database, is_new = workspace.database, not audit.id
    require_keepable_ceilings(audit, ceilings)
    release_crashed_audits(database)
    owned = claim_audit(database, add_audit(database, audit).id if is_new else audit.id)
    try:
        audit = _ready(workspace, owned.stored, drafting)
        audit = replace(audit, unanswered=()) if ask_again else audit
        fingerprint = fingerprint_of(audit.agent)

        def has_changed() -> bool:
            with workspace.reading() as library:
                present = [agent for agent in library.agents() if agent.id == audit.agent.id]
            return not present or fingerprint_of(present[0]) != fingerprint

        job = AuditJob(
            database=database,
            owned=owned,
            ceilings=ceilings,
            agent=reachable(audit.agent),
            agent_secrets=secrets_of(audit.agent),
            model_secrets=secrets_of(audit.model),
            brief=brief_of(workspace, audit) if drafting else None,
            facts=texts_of(workspace, audit.agent),
            earlier_findings=_earlier_findings(workspace, audit),
            language=LANGUAGES[current_language()],
            has_changed=has_changed,
        )
        owned.begin(audit)
        if not drafting:
            remove_expired_audits(workspace)
        return AuditExecution(job)
    except BaseException:
        try:
            if is_new:
                owned.delete()
        finally:
            owned.close()
        raise


def end_audit(execution: AuditExecution) -> None:
    """Stop the audit, and abandon any calls that are still going after a short wait."""
    for patience in (CLOSING_GRACE_SECONDS, None):
        execution.stop()
        if execution.has_ended(patience):
            return


def _earlier_findings(workspace: Workspace, audit: Audit) -> tuple[Finding, ...]:
    if audit.repeat_of:
        with suppress(RefusedError):  # It has been deleted.
            return audit_findings(find_audit(workspace, audit.repeat_of))
    return ()


def _ready(workspace: Workspace, stored: Audit, drafting: bool) -> Audit:
    audit = ready_to_resume(workspace, stored)
    audit = replace(audit, status=RunStatus.RUNNING, reason="", ended_at=None)
    if drafting:
        require_not_launched(stored)
    if stored.launched or drafting:
        return audit
    require_complete(audit.plan)
    return replace(audit, launched=True, started_at=datetime.now(UTC), words=CustomerWords())
