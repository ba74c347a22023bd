"""`audit`."""

import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from agenttester.app.agents.agents import find_agent
from agenttester.app.agents.live_agents import live_warning
from agenttester.app.agents.models import find_model
from agenttester.app.audits import audits
from agenttester.app.audits.audits import store_draft
from agenttester.app.audits.running import require_keepable_ceilings, start_audit
from agenttester.app.chat_logs.conversations import read_log
from agenttester.app.runs.runner import Runner
from agenttester.app.workspace.overview import overview_of
from agenttester.app.workspace.workspace import Workspace
from agenttester.cli.audits.listing import plan_lines, say_audit
from agenttester.cli.exit_codes import ExitCode
from agenttester.cli.options import JsonOption, WorkspaceOption, option, switch
from agenttester.cli.output import in_user_language, tell
from agenttester.cli.stopping import POLL_SECONDS, StopRequests
from agenttester.cli.workspace import open_workspace
from agenttester.domain.audits.audit import Audit
from agenttester.domain.audits.ceiling import Ceilings, journey_ceilings, planning_ceilings
from agenttester.domain.audits.plan import Basis
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.run import Ceiling
from agenttester.formats.text_file import read_text
from agenttester.i18n import _, translated
from agenttester.reports.labels.audit import (
    basis_sentence,
    ceiling_lines,
    completed_line,
    state_word,
)


def audit_agent(
    agent_name: Annotated[str | None, option("--agent", "NAME", _("The agent to audit."))] = None,
    model_name: Annotated[
        str | None, option("--model", "NAME", _("The model that plays the buyers."))
    ] = None,
    instructions: Annotated[
        Path | None,
        option("--instructions", "FILE", _("The agent's own prompt, to infer its goal from.")),
    ] = None,
    history: Annotated[
        Path | None,
        option("--history", "FILE", _("A chat log, in place of the real conversations.")),
    ] = None,
    public: Annotated[
        Path | None,
        option("--public", "FILE", _("What customers can read, such as the site's text.")),
    ] = None,
    again: Annotated[
        int | None, option("--again", "AUDIT", _("Run that audit's plan again."))
    ] = None,
    resume: Annotated[
        int | None, option("--resume", "AUDIT", _("Go on with what it never began."))
    ] = None,
    ask_again: Annotated[
        bool, switch("--ask-again", _("Also draft the parts that a crash cut off."))
    ] = False,
    plan_only: Annotated[
        bool, switch("--plan-only", _("Draft the plan, and send no buyer."))
    ] = False,
    max_calls: Annotated[
        int | None, option("--max-calls", "N", _("The most messages to send to the agent."))
    ] = None,
    max_cost: Annotated[
        float | None, option("--max-cost", "X", _("The most to spend on the agent."))
    ] = None,
    max_model_cost: Annotated[
        float | None, option("--max-model-cost", "X", _("The most to spend on the model."))
    ] = None,
    yes: Annotated[bool, switch("--yes", _("Accept the ceilings unasked."))] = False,
    as_json: JsonOption = False,
    folder: WorkspaceOption = None,
) -> None:
    if resume is not None and (again is not None or agent_name or model_name):
        raise RefusedError(_("--resume goes on with the same agent, model and plan. Name none."))
    if (resume, again) != (None, None) and (instructions or history or public):
        raise RefusedError(_("That audit has its plan. Leave out the files to draft one from."))
    wanted = Ceilings(
        agent=Ceiling(max_calls=max_calls, max_cost=max_cost),
        model=Ceiling(max_cost=max_model_cost),
    )
    with open_workspace(folder) as workspace:
        if resume is not None:
            audit = audits.ready_to_resume(workspace, audits.find_audit(workspace, resume))
        else:
            earlier = None if again is None else audits.find_audit(workspace, again)
            now = overview_of(workspace)
            known = now.agents.get(earlier.agent.id) if earlier else None
            if not (agent := known if agent_name is None else find_agent(workspace, agent_name)):
                raise RefusedError(_("Name the agent to audit with --agent."))
            usual = now.models.get(earlier.model.id, now.model) if earlier else now.model
            if not (model := find_model(workspace, model_name) if model_name else usual):
                raise RefusedError(_("An audit needs a model. Connect one with “model add”."))
            if earlier:
                audit = audits.same_plan_again(earlier, agent, model)
            else:
                audit = audits.new_draft(
                    workspace,
                    agent,
                    model,
                    public_text=read_text(public) if public else "",
                    public_facts=audits.public_titles(agent),
                    instructions=read_text(instructions) if instructions else "",
                    history=read_log(history) if history else None,
                )
        audit, code = _draft_and_run(
            workspace, audit, wanted, yes=yes, plan_only=plan_only, ask_again=ask_again
        )
        say_audit(workspace, audit, as_json=as_json)
        raise typer.Exit(code)


def _draft_and_run(
    workspace: Workspace,
    audit: Audit,
    wanted: Ceilings,
    *,
    yes: bool,
    plan_only: bool,
    ask_again: bool,
) -> tuple[Audit, ExitCode]:
    """Draft the plan if there is none, and send the buyers. Ask before each unless `yes`."""
    require_keepable_ceilings(audit, wanted)
    drafting = not audit.plan.is_drafted
    planning = planning_ceilings(audit.plan, audit.model, wanted)
    with in_user_language():
        currency = workspace.settings().currency
        steps = [(_("Drafting the plan"), planning)] if drafting else []
        if not plan_only:
            buyers = journey_ceilings(audit, wanted, audits.all_audits(workspace))
            steps.append((_("The buyers and the analysis"), buyers))
        for title, ceilings in steps:
            tell("\n  ".join([title, *ceiling_lines(audit, ceilings, currency)]))
        if warning := live_warning(audit.agent):
            tell(warning)
        if drafting and audit.plan.lacks_segments:
            tell(basis_sentence(Basis.of(audit.words)))
    if drafting:
        if not (audit.words.conversations or audit.plan.storefront.text):
            tell(_("The buyers will know little of the business. Give --history or --public."))
        if not (yes or _confirm(_("Draft the plan?"))):
            raise typer.Exit(ExitCode.STOPPED)
        before = audit.model_spent.cost
        audit, stopped = _follow(workspace, audit, planning, drafting=True, ask_again=ask_again)
        if audit.unanswered and not audit.plan.is_drafted:
            tell(_("Only --ask-again drafts the parts whose call was cut off."))
        if stopped or audit.reason:
            return audit, ExitCode.STOPPED if stopped else ExitCode.INCOMPLETE
        if (most := wanted.model.max_cost) is not None:
            left = max(0.0, most - (audit.model_spent.cost - before))
            wanted = replace(wanted, model=Ceiling(max_cost=left))
    if plan_only:
        return audit if audit.id else store_draft(workspace, audit), ExitCode.DONE
    if not yes:
        with in_user_language():
            tell("\n".join(plan_lines(audit)))
        if not _confirm(_("Send the buyers? If not, the plan can be edited in the window.")):
            return audit if audit.id else store_draft(workspace, audit), ExitCode.STOPPED
    audit, stopped = _follow(workspace, audit, journey_ceilings(audit, wanted), drafting=False)
    if stopped:
        return audit, ExitCode.STOPPED
    return audit, ExitCode.INCOMPLETE if audit.partial else ExitCode.DONE


@in_user_language()
def _confirm(question: str) -> bool:
    # On Windows, NUL counts as a terminal, so standard input alone does not tell.
    if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        raise RefusedError(_("Nothing was sent. Add --yes to accept these ceilings."))
    return typer.confirm(translated(question), err=True)


def _follow(
    workspace: Workspace,
    audit: Audit,
    ceilings: Ceilings,
    *,
    drafting: bool,
    ask_again: bool = False,
) -> tuple[Audit, bool]:
    """Start the audit and print its progress. Return it, and whether the user stopped it."""
    with closing(Runner(workspace)) as runner, StopRequests() as stops:
        execution = start_audit(
            workspace, audit, ceilings, runner.reachable, drafting=drafting, ask_again=ask_again
        )
        stops.is_polled, last_line = True, ""
        while True:
            while execution.stops < stops.count:
                execution.stop()
                tell(_("Stopping. Press Ctrl+C again to abandon the calls under way."))
            if execution.has_ended(POLL_SECONDS):
                return execution.audit, bool(stops.count)
            now = execution.audit
            progress = state_word(now) if drafting else completed_line(now)
            line = _("Audit {id}: {state}").format(id=now.id, state=execution.wait_note or progress)
            if now.live and line != last_line:
                tell(last_line := line)
