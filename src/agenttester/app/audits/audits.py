"""Reading, drafting, editing and deleting audits. running.py starts them."""

import json
import re
from collections.abc import Collection, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

from agenttester.app.agents.facts import texts_of
from agenttester.app.chat_logs.conversations import all_conversations
from agenttester.app.workspace.names import with_id
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.agents.agent import Agent, Model
from agenttester.domain.audits.audit import Audit
from agenttester.domain.audits.history import sample_words
from agenttester.domain.audits.plan import (
    FEWEST_SEGMENTS,
    MAX_FIELD_CHARACTERS,
    MAX_PUBLIC_CHARACTERS,
    MOST_SEGMENTS,
    MOST_SHOWN_CHARACTERS,
    Brief,
    Plan,
    PublicInformation,
)
from agenttester.domain.chat_log import LoggedConversation
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.fingerprint import fingerprint_of
from agenttester.domain.secrets.masking import masked_text
from agenttester.i18n import _, current_language
from agenttester.store import audits as stored


def all_audits(workspace: Workspace) -> list[Audit]:
    """Newest first."""
    stored.release_crashed_audits(workspace.database)
    with workspace.database.reading() as connection:
        return stored.read_audits(connection)


def find_audit(workspace: Workspace, audit_id: int) -> Audit:
    stored.release_crashed_audits(workspace.database)
    with workspace.database.reading() as connection:
        return stored.read_audit(connection, audit_id)


def public_titles(agent: Agent) -> list[str]:
    """Return the titles of the agent's facts that are certainly public, such as its website's."""
    site = _site_of(agent.public_url)
    titles = [facts.title for facts in agent.facts]
    if agent.sample_version is not None:  # It has the same facts in each language, named by code.
        return [t for t in titles if current_language()[:2] in re.findall("[a-z]+", t)]
    return [t for t in titles if site and _site_of(t) == site]


def new_draft(
    workspace: Workspace,
    agent: Agent,
    model: Model,
    *,
    public_text: str = "",
    public_facts: Collection[str] = (),
    instructions: str = "",
    history: Sequence[LoggedConversation] | None = None,
) -> Audit:
    """Build an unsaved audit. Without `history`, it draws on the workspace's chat logs."""
    now = datetime.now(UTC)
    texts = [public_text, *(t for title, t in texts_of(workspace, agent) if title in public_facts)]
    shown = _joined([text.strip() for text in texts if text.strip()], MAX_PUBLIC_CHARACTERS)
    conversations = all_conversations(workspace) if history is None else history
    return Audit(
        agent=agent,
        model=model,
        started_at=now,
        instructions=masked_text(instructions),
        words=sample_words(conversations, agent.id, now),
        plan=Plan(storefront=PublicInformation(text=shown)),
    )


def same_plan_again(audit: Audit, agent: Agent, model: Model) -> Audit:
    """Build an unsaved audit that repeats the plan of an earlier one."""
    return Audit(
        agent=agent,
        model=model,
        started_at=datetime.now(UTC),
        repeat_of=audit.id,
        instructions=audit.instructions,
        plan=audit.plan,
    )


def store_draft(workspace: Workspace, draft: Audit) -> Audit:
    return stored.add_audit(workspace.database, draft)


def _with_present_settings(workspace: Workspace, audit: Audit) -> Audit:
    with workspace.reading() as library:
        agents, models = library.agents(), library.models()
    try:
        agent, model = with_id(agents, audit.agent.id), with_id(models, audit.model.id)
    except RefusedError:
        text = _("The agent or the model of audit {id} has been deleted.")
        raise RefusedError(text.format(id=audit.id)) from None
    return replace(audit, agent=agent, model=model)


def ready_to_resume(workspace: Workspace, stored: Audit) -> Audit:
    """Return the audit with its agent's and model's current settings.

    Refuse a launched audit that has nothing left to do, or whose agent has changed.
    """
    audit = _with_present_settings(workspace, stored)
    if stored.launched and not stored.live and not stored.can_go_on:
        raise RefusedError(_("Audit {id} has nothing left to do.").format(id=audit.id))
    if stored.launched and fingerprint_of(audit.agent) != fingerprint_of(stored.agent):
        text = _(
            "{agent} has changed since this audit began, and a report never mixes two "
            "configurations. Run the same plan again as a new audit."
        )
        raise RefusedError(text.format(agent=audit.agent.name))
    return audit


def brief_of(workspace: Workspace, audit: Audit) -> Brief:
    agent = audit.agent
    abilities = {
        "tools": agent.tools or agent.settings.get("tools"),
        "slots": agent.slots,
        "hands over to a person by": agent.handoff.tools + agent.handoff.phrases,
    }
    return Brief(
        name=agent.name,
        instructions=audit.instructions or agent.instructions,
        abilities=tuple(
            f"{name}: {json.dumps(value, ensure_ascii=False)}"[:MAX_FIELD_CHARACTERS]
            for name, value in abilities.items()
            if value
        ),
        facts=_joined([text for __, text in texts_of(workspace, agent)], MOST_SHOWN_CHARACTERS),
    )


def save_plan(workspace: Workspace, audit_id: int, plan: Plan) -> None:
    _require_within_limits(plan)
    with (
        closing(stored.claim_audit(workspace.database, audit_id)) as owned,
        workspace.edits.making(_("Edit the audit's plan"), f"plan {audit_id}") as editor,
    ):
        require_not_launched(owned.stored)
        stored.put_plan(editor.changes, replace(owned.stored, plan=plan))


def require_not_launched(audit: Audit) -> None:
    if audit.launched:
        raise RefusedError(_("The audit has been launched, so its plan stays as it is."))


def require_complete(plan: Plan) -> None:
    if plan.lacks_goal:
        raise RefusedError(_("The plan has no goal yet. Write one, or let the model draft it."))
    if not all(segment.name.strip() for segment in plan.segments):
        raise RefusedError(_("Give each segment a name."))
    if blank := plan.blank_scenarios:
        text = _("Scenario {number} has no situation yet. Write one, or let the model draft it.")
        raise RefusedError(text.format(number=blank[0] + 1))


def pin_audit(workspace: Workspace, audit_id: int, pinned: bool) -> None:
    with workspace.edits.making(_("Pin audit") if pinned else _("Unpin audit")) as editor:
        stored.read_audit(editor.changes.connection, audit_id)
        stored.put_pin(editor.changes, audit_id, pinned)


def delete_audit(workspace: Workspace, audit_id: int) -> None:
    with closing(stored.claim_audit(workspace.database, audit_id)) as owned:
        owned.delete()


def expired_audits(workspace: Workspace) -> list[int]:
    """Return the ids of the audits that are past the retention period.

    Drafts, pinned audits, those in a stored report, each agent's latest audit and the one that it
    repeats are always kept.
    """
    if not (days := workspace.settings().keep_runs_days):
        return []
    audits, since = all_audits(workspace), datetime.now(UTC) - timedelta(days)
    ended = [audit for audit in audits if audit.launched and not audit.live]
    latest = {audit.agent.id: audit for audit in reversed(ended)}.values()
    needed = (*latest, *(audit for audit in audits if audit.live or not audit.launched))
    kept = {audit.id for audit in needed} | {audit.repeat_of for audit in needed}
    with workspace.reading() as library:
        kept |= {each for draft in library.report_drafts() for each in draft.subject.audit_ids}
    return [
        audit.id
        for audit in ended
        if not audit.pinned and audit.id not in kept and (audit.ended_at or since) < since
    ]


def remove_expired_audits(workspace: Workspace) -> None:
    for audit_id in expired_audits(workspace):
        with suppress(RefusedError):  # Another process is working on it; it can go next time.
            delete_audit(workspace, audit_id)


def _require_within_limits(plan: Plan) -> None:
    if not FEWEST_SEGMENTS <= len(plan.segments) <= MOST_SEGMENTS:
        text = _("A plan has between {fewest} and {most} segments.")
        raise RefusedError(text.format(fewest=FEWEST_SEGMENTS, most=MOST_SEGMENTS))
    fields = [plan.goal.text, *plan.goal.criteria]
    fields += (t for s in plan.segments for t in (s.name, s.description, s.manner, *s.examples))
    fields += (t for s in plan.scenarios for t in (s.situation, s.constraints, s.criteria))
    for texts, limit in (
        (fields, MAX_FIELD_CHARACTERS),
        ([plan.storefront.text], MAX_PUBLIC_CHARACTERS),
    ):
        if max(map(len, texts)) > limit:
            text = _("That part of the plan can have at most {limit} characters. Shorten it.")
            raise RefusedError(text.format(limit=limit))


def _joined(texts: Sequence[str], limit: int) -> str:
    """Join the texts within the limit. Only the longest are cut, and all to the same length."""
    room = limit - 2 * len(texts)
    for done, length in enumerate(sorted(map(len, texts))):
        if length > (share := max(room, 0) // (len(texts) - done)):
            return "\n\n".join(text[:share] for text in texts)
        room -= length
    return "\n\n".join(texts)


def _site_of(address: str) -> str:
    with suppress(ValueError):
        host = urlsplit(address if "//" in address else f"//{address}").hostname
        return (host or "").removeprefix("www.")
    return ""
