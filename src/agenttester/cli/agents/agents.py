"""`agent add`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from agenttester.app.agents.agents import all_agents, save_agent
from agenttester.app.agents.from_request import needed_by
from agenttester.app.workspace.names import named, usable_name
from agenttester.app.workspace.secret_variables import not_kept_warnings
from agenttester.cli.agents import endpoint_flags as flags
from agenttester.cli.agents.endpoint_flags import given
from agenttester.cli.agents.network_flags import NetworkFlags
from agenttester.cli.agents.sources import name_missing_secrets, starting_point, with_reply_found
from agenttester.cli.options import WorkspaceOption, option, switch
from agenttester.cli.output import say, tell, tell_notes
from agenttester.cli.variables import VariablesOption, changed_variables
from agenttester.cli.workspace import open_workspace
from agenttester.clients.registry import KINDS, sees_tool_calls
from agenttester.domain.agents.agent import Agent
from agenttester.domain.errors import RefusedError
from agenttester.formats.text_file import read_text_file
from agenttester.i18n import _


def _path(flag: str, text: str) -> Any:
    return option(flag, "JSONPATH", text)


@flags.with_flag_groups
def add_agent(
    name: Annotated[str, typer.Argument(metavar="NAME", help=_("What to call the agent."))],
    *,
    kind: Annotated[
        str | None,
        option("--kind", "KIND", _("How to talk to it, such as openai, http, dify or rasa.")),
    ] = None,
    curl: Annotated[
        Path | None, option("--curl", "FILE", _("A request of the chat widget, copied as cURL."))
    ] = None,
    opening: Annotated[
        Path | None,
        option("--opening", "FILE", _("The request that starts the chat, if it needs one.")),
    ] = None,
    message: Annotated[
        str | None, option("--message", "TEXT", _("The question as it was typed in that request."))
    ] = None,
    exported: Annotated[
        Path | None, option("--from", "FILE", _("Settings that “agent export” has written."))
    ] = None,
    live: Annotated[
        bool | None, switch("--live/--no-live", _("Real customers talk to it."))
    ] = None,
    url: flags.Url = None,
    model: flags.ModelName = None,
    key_env: flags.KeyEnv = None,
    stream: flags.Stream = None,
    instructions: Annotated[
        Path | None, option("--instructions", "FILE", _("A text file with the agent's prompt."))
    ] = None,
    temperature: flags.Temperature = None,
    max_tokens: flags.MaxTokens = None,
    tools: Annotated[
        Path | None, option("--tools", "FILE", _("A JSON file with the tool definitions to send."))
    ] = None,
    body: Annotated[
        str | None,
        option("--body", "JSON", _("The request, with {{message}} for what the user says.")),
    ] = None,
    reply: Annotated[
        str | None, _path("--reply", _("Where the answer is in the response."))
    ] = None,
    conversation: Annotated[
        str | None, _path("--conversation", _("Where the server gives the conversation's id."))
    ] = None,
    buttons: Annotated[str | None, _path("--buttons", _("Where the buttons are."))] = None,
    intent: Annotated[str | None, _path("--intent", _("Where the intent is."))] = None,
    slots: Annotated[str | None, _path("--slots", _("Where the slots are."))] = None,
    tool_calls: Annotated[str | None, _path("--tool-calls", _("Where the tool calls are."))] = None,
    sources: Annotated[str | None, _path("--sources", _("Where the sources are."))] = None,
    events: Annotated[str | None, _path("--events", _("Where other events are."))] = None,
    headers: Annotated[
        list[str] | None, option("--header", "'K: V'", _("A header to send. Can be repeated."))
    ] = None,
    method: Annotated[
        str | None, option("--method", "METHOD", _("The HTTP method, if it is not POST."))
    ] = None,
    others: flags.Others = None,
    timeout: flags.Timeout = None,
    concurrency: Annotated[
        int | None, option("--concurrency", "N", _("The most calls at the same time."))
    ] = None,
    retries: flags.Retries = None,
    prices: flags.PriceFlags,
    handoff_tools: Annotated[
        list[str] | None,
        option("--handoff-tool", "NAME", _("A tool that hands off to a person. Can be repeated.")),
    ] = None,
    handoff_path: Annotated[
        str | None, _path("--handoff-path", _("Where the response shows a hand-off."))
    ] = None,
    handoff_phrases: Annotated[
        list[str] | None,
        option("--handoff-phrase", "TEXT", _("Words that show a hand-off. Can be repeated.")),
    ] = None,
    abort_path: Annotated[
        str | None, _path("--abort-path", _("Where the response shows an aborted flow."))
    ] = None,
    abort_phrases: Annotated[
        list[str] | None,
        option("--abort-phrase", "TEXT", _("Words that show an aborted flow. Can be repeated.")),
    ] = None,
    error_flow: Annotated[
        bool | None,
        switch("--error-flow/--no-error-flow", _("The agent goes on after an abort.")),
    ] = None,
    known_slots: Annotated[
        list[str] | None,
        option("--known-slot", "NAME", _("A slot that the agent has. Can be repeated.")),
    ] = None,
    known_tools: Annotated[
        list[str] | None,
        option("--known-tool", "NAME", _("A tool that the agent has. Can be repeated.")),
    ] = None,
    assignments: VariablesOption = None,
    unset: Annotated[
        list[str] | None,
        option("--remove-var", "NAME", _("Remove this variable. Can be repeated.")),
    ] = None,
    network: NetworkFlags,
    replacing: flags.Replacing = False,
    folder: WorkspaceOption = None,
) -> None:
    prompt = read_text_file(instructions) if instructions else None
    with open_workspace(folder) as workspace:
        present = named(all_agents(workspace), name)
        if present and not replacing:
            text = _("There is already an agent named “{name}”. Add --replace to change it.")
            raise RefusedError(text.format(name=present.name))
        settings = given(
            url=url,
            model=model,
            stream=stream,
            temperature=temperature,
            max_tokens=max_tokens,
            body=body,
            reply=reply,
            headers=headers,
            method=method,
            tools=read_text_file(tools).text if tools else None,
            conversation=conversation,
            buttons=buttons,
            intent=intent,
            slots=slots,
            tool_calls=tool_calls,
            sources=sources,
            events=events,
        )
        start = present or Agent(name=name, kind="")
        assigned = (each.partition("=")[0].strip().replace("-", "_") for each in others or ())
        needed = [*settings, *assigned, *needed_by(kind or start.kind)]
        start = starting_point(start, curl, opening, message, exported, needed)
        agent = flags.with_settings(start, kind, KINDS, settings, others)
        if handoff_tools and not sees_tool_calls(agent):
            raise RefusedError(_("--handoff-tool needs --tool-calls, to see the agent's tools."))
        handoff = given(tools=handoff_tools, path=handoff_path, phrases=handoff_phrases)
        abort = given(path=abort_path, phrases=abort_phrases, has_error_flow=error_flow)
        agent = replace(
            prices.applied_to(agent),
            handoff=replace(agent.handoff, **handoff),
            abort=replace(agent.abort, **abort),
            # With an address of its own, it is no longer the sample that the product serves.
            sample_version=(
                agent.sample_version
                if start.settings.get("url") == agent.settings.get("url")
                else None
            ),
            **given(
                key_env=key_env,
                live=live,
                instructions=prompt.text.replace("\r\n", "\n") if prompt else None,
                timeout=timeout,
                concurrency=concurrency,
                retries=retries,
                slots=known_slots,
                tools=known_tools,
            ),
        )
        variables = changed_variables(workspace, agent, assignments or (), unset or ())
        agent = replace(network.applied_to(agent), variables=variables)
        if curl and not reply:
            # Refuse a bad name before the test message is paid for.
            usable_name(agent, all_agents(workspace))
            agent = with_reply_found(agent, message or "")
        own_facts, agent = agent.facts, save_agent(workspace, agent)
    done = _("Changed the agent “{name}”.") if present else _("Connected the agent “{name}”.")
    say(done.format(name=agent.name))
    if agent.facts != own_facts:
        say(_("It has taken over the business facts that were waiting for an agent."))
    tell_notes(prompt.warnings if prompt else ())
    flags.warn_of_lost_secrets(agent)
    for warning in not_kept_warnings(agent.variables):
        tell(warning)
    if exported:
        name_missing_secrets(agent)
