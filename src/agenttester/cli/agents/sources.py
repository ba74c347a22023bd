"""Where `agent add` can take its settings from: a pasted request, or an exported file."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from agenttester.app.agents.credentials import variable_for
from agenttester.app.agents.from_request import (
    HTTP,
    agent_from_request,
    greeting_note,
    preview,
    renewed,
    send_test_message,
    sign_notes,
)
from agenttester.cli.output import tell, tell_notes
from agenttester.clients.secret_fields import secret_names
from agenttester.domain.agents.agent import Agent
from agenttester.domain.errors import RefusedError
from agenttester.domain.text import one_line
from agenttester.domain.variables import with_local_secrets
from agenttester.formats.agent_file import read_agent_file
from agenttester.formats.text_file import read_text_file
from agenttester.i18n import _


def starting_point(
    agent: Agent,
    curl: Path | None,
    opening: Path | None,
    message: str | None,
    exported: Path | None,
    needed: Collection[str],
) -> Agent:
    """Return the agent from `--curl` or `--from`, if given, before the other flags change it."""
    if curl and exported:
        raise RefusedError(_("Give --curl or --from, not both."))
    if bool(curl) != bool(message):
        raise RefusedError(_("Give --curl together with --message, the question in that request."))
    if opening and not curl:
        raise RefusedError(_("Give --opening together with --curl."))
    if exported:
        read = read_agent_file(exported)
        # A stored secret goes only to the address for which it was entered.
        same = read.settings.get("url") == agent.settings.get("url")
        variables = with_local_secrets(read.variables, agent.variables if same else ())
        return replace(read, id=agent.id, name=agent.name, facts=agent.facts, variables=variables)
    if not (curl and message):
        return agent
    first = read_text_file(opening).text if opening else ""
    found, notes = agent_from_request(read_text_file(curl).text, message, agent.name, first, needed)
    tell_notes(notes)
    return renewed(agent, found)


def name_missing_secrets(agent: Agent) -> None:
    text = _(
        "The file does not hold the secret “{secret}”. Type it over its placeholder in the "
        "window, or set the environment variable {variable}."
    )
    for secret in sorted(secret_names(agent) - set(agent.secrets)):
        tell(text.format(secret=secret, variable=variable_for(agent, secret)))


def with_reply_found(agent: Agent, message: str) -> Agent:
    """Send one test message, and return the agent with the path of its reply filled in."""
    sample = send_test_message(agent, message)
    if sample.failure:
        raise RefusedError(sample.failure.message)
    if not (text := preview(sample, sample.agent)):
        raise RefusedError(
            _("No field of the response looks like the reply. Name it with --reply.")
        )
    if note := greeting_note(sample):
        tell(note)
    if agent.kind == HTTP:
        found = _("The reply is at {path}: “{text}” If that is wrong, use --replace --reply.")
    else:
        found = _("The reply is: “{text}”")
    tell(found.format(path=sample.agent.settings.get("reply"), text=one_line(text, 200)))
    tell_notes(sign_notes(sample))
    if sample.signs.handoff:
        tell(_('If that field shows no hand-off, use --replace --handoff-path "".'))
    return sample.agent
