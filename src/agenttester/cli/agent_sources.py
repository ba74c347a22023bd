"""Where `agent add` can take its settings from: a pasted request, or an exported file."""

from dataclasses import replace
from pathlib import Path

from agenttester.cli.output import tell
from agenttester.domain.agent import Agent
from agenttester.domain.errors import RefusedError
from agenttester.domain.text import one_line
from agenttester.i18n import _


def starting_point(
    agent: Agent, curl: Path | None, message: str | None, exported: Path | None
) -> Agent:
    """The other flags then change it."""
    if curl and exported:
        raise RefusedError(_("Give --curl or --from, not both."))
    if bool(curl) != bool(message):
        raise RefusedError(_("Give --curl together with --message, the question in that request."))
    if exported:
        from agenttester.formats.agent_file import read_agent_file

        return replace(read_agent_file(exported), id=agent.id, name=agent.name, facts=agent.facts)
    if not (curl and message):
        return agent
    from agenttester.app.from_request import agent_from_request
    from agenttester.formats.text_file import read_text_file

    found, notes = agent_from_request(read_text_file(curl).text, message, agent.name)
    for note in notes:
        tell(note)
    return replace(
        agent,
        kind=found.kind,
        settings=found.settings,
        network=found.network,
        sign_in=found.sign_in,
    )


def with_reply_found(agent: Agent, message: str) -> Agent:
    """Sends the one test message."""
    from agenttester.app.from_request import preview, send_test_message

    sample = send_test_message(agent, message)
    if sample.failure:
        raise RefusedError(sample.failure.message)
    if not (text := preview(sample, sample.agent)):
        raise RefusedError(
            _("No field of the response looks like the reply. Name it with --reply.")
        )
    found = _("The reply is at {path}: “{text}” If that is wrong, use --replace --reply.")
    tell(found.format(path=sample.agent.settings["reply"], text=one_line(text, 200)))
    return sample.agent
