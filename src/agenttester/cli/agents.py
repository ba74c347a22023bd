"""`agent add` and `agent list`."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated, Any

import typer

from agenttester.cli.options import JsonOption, WorkspaceOption, open_workspace
from agenttester.cli.output import say, say_json, say_table, tell
from agenttester.domain.agent import Agent
from agenttester.domain.errors import RefusedError
from agenttester.i18n import _

commands = typer.Typer(help=_("Connect and list the agents under test."), no_args_is_help=True)


def _option(flag: str, metavar: str, text: str, least: int | None = None) -> Any:
    return typer.Option(flag, metavar=metavar, help=text, min=least)


@commands.command("add", help=_("Connect an agent, or change one with --replace."))
def add_agent(
    name: Annotated[str, typer.Argument(metavar="NAME", help=_("What to call the agent."))],
    kind: Annotated[
        str | None, _option("--kind", "KIND", _("How to talk to it, such as openai or http."))
    ] = None,
    url: Annotated[
        str | None, _option("--url", "URL", _("The base URL or the full address."))
    ] = None,
    model: Annotated[str | None, _option("--model", "NAME", _("The model to ask for."))] = None,
    key_env: Annotated[
        str | None,
        _option("--key-env", "VAR", _("The environment variable that holds the API key.")),
    ] = None,
    stream: Annotated[
        bool | None, typer.Option("--stream/--no-stream", help=_("Stream the reply."))
    ] = None,
    instructions: Annotated[
        Path | None, _option("--instructions", "FILE", _("A text file with the agent's prompt."))
    ] = None,
    temperature: Annotated[
        float | None, _option("--temperature", "X", _("The model's temperature."))
    ] = None,
    max_tokens: Annotated[
        int | None, _option("--max-tokens", "N", _("The most tokens that a reply may have."))
    ] = None,
    body: Annotated[
        str | None,
        _option("--body", "JSON", _("The request, with {{message}} for what the user says.")),
    ] = None,
    reply: Annotated[
        str | None, _option("--reply", "JSONPATH", _("Where the answer is in the response."))
    ] = None,
    headers: Annotated[
        list[str] | None, _option("--header", "'K: V'", _("A header to send. Can be repeated."))
    ] = None,
    method: Annotated[
        str | None, _option("--method", "METHOD", _("The HTTP method, if it is not POST."))
    ] = None,
    others: Annotated[
        list[str] | None,
        _option("--set", "NAME=VALUE", _("Any other setting of the kind. Can be repeated.")),
    ] = None,
    timeout: Annotated[
        float | None, _option("--timeout", "SECONDS", _("How long to wait for an answer."))
    ] = None,
    concurrency: Annotated[
        int | None, _option("--concurrency", "N", _("The most calls at the same time."))
    ] = None,
    retries: Annotated[
        int | None,
        _option("--retries", "N", _("How often to offer a message that was not taken."), least=0),
    ] = None,
    price_per_call: Annotated[
        float | None, _option("--price-per-call", "X", _("The price of one call."))
    ] = None,
    price_in: Annotated[
        float | None,
        _option("--price-per-million-input", "X", _("The price of a million input tokens.")),
    ] = None,
    price_out: Annotated[
        float | None,
        _option("--price-per-million-output", "X", _("The price of a million output tokens.")),
    ] = None,
    handoff_tools: Annotated[
        list[str] | None,
        _option("--handoff-tool", "NAME", _("A tool that hands off to a person. Can be repeated.")),
    ] = None,
    handoff_path: Annotated[
        str | None,
        _option("--handoff-path", "JSONPATH", _("Where the response shows a hand-off.")),
    ] = None,
    handoff_phrases: Annotated[
        list[str] | None,
        _option("--handoff-phrase", "TEXT", _("Words that show a hand-off. Can be repeated.")),
    ] = None,
    replacing: Annotated[
        bool,
        typer.Option(
            "--replace", help=_("Change the agent of this name. What is not given stays as it is.")
        ),
    ] = False,
    folder: WorkspaceOption = None,
) -> None:
    from agenttester.app.agents import all_agents, save_agent
    from agenttester.app.names import named
    from agenttester.cli.agent_flags import given, settings_from, starting_point
    from agenttester.formats.text_file import read_text_file

    prompt = read_text_file(instructions) if instructions else None
    with open_workspace(folder) as workspace:
        present = named(all_agents(workspace), name)
        if present and not replacing:
            message = _("There is already an agent named “{name}”. Add --replace to change it.")
            raise RefusedError(message.format(name=present.name))
        agent = starting_point(name, kind, present)
        flags = given(
            url=url,
            model=model,
            stream=stream,
            temperature=temperature,
            max_tokens=max_tokens,
            body=body,
            reply=reply,
            headers=headers,
            method=method,
        )
        settings = settings_from(agent, flags, others or [], names_tools=bool(handoff_tools))
        prices = given(
            per_call=price_per_call, per_million_input=price_in, per_million_output=price_out
        )
        signs = given(tools=handoff_tools, path=handoff_path, phrases=handoff_phrases)
        agent = replace(
            agent,
            settings=settings,
            price=replace(agent.price, **prices),
            handoff=replace(agent.handoff, **signs),
            # With an address of its own, it is no longer the sample that the product serves.
            sample_version=(
                agent.sample_version if settings.get("url") == agent.settings.get("url") else None
            ),
            **given(
                key_env=key_env,
                instructions=prompt.text.replace("\r\n", "\n") if prompt else None,
                timeout=timeout,
                concurrency=concurrency,
                retries=retries,
            ),
        )
        agent = save_agent(workspace, agent)
    done = _("Changed the agent “{name}”.") if present else _("Connected the agent “{name}”.")
    say(done.format(name=agent.name))
    for warning in prompt.warnings if prompt else ():
        tell(warning)
    _warn_of_lost_secrets(agent)


@commands.command("list", help=_("List the workspace's agents."))
def list_agents(as_json: JsonOption = False, folder: WorkspaceOption = None) -> None:
    from agenttester.app.agents import all_agents

    with open_workspace(folder) as workspace:
        agents = all_agents(workspace)
    if as_json:
        say_json([asdict(agent) | {"secrets": list(agent.secrets)} for agent in agents])
    elif agents:
        say_table(
            (_("Name"), _("Kind"), _("Address"), _("Model")),
            ((a.name, a.kind, a.settings["url"], a.settings.get("model", "")) for a in agents),
        )
    else:
        tell(_("This workspace has no agents yet. Connect one with “agenttester agent add”."))


def _warn_of_lost_secrets(agent: Agent) -> None:
    from agenttester.app.credentials import secrets_lost_at_exit, variable_for

    for secret in secrets_lost_at_exit(agent):
        tell(
            _(
                "This computer has no keyring, so the secret “{secret}” was not kept. Put it in "
                "the environment variable {variable} for each run, or write {placeholder} in its "
                "place to name a variable of your own."
            ).format(secret=secret, variable=variable_for(agent, secret), placeholder="{{env:VAR}}")
        )
