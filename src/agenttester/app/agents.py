"""Adding and editing agents."""

from dataclasses import replace

from agenttester.app.credentials import KEY
from agenttester.app.names import listed, named, new_id, usable_name, with_id
from agenttester.app.workspace import Workspace
from agenttester.clients.kinds import validate_agent
from agenttester.clients.secret_fields import secret_names, take_secrets
from agenttester.domain.agent import Agent
from agenttester.domain.errors import RefusedError
from agenttester.i18n import _
from agenttester.store import vault


def all_agents(workspace: Workspace) -> list[Agent]:
    with workspace.reading() as library:
        return library.agents()


def find_agent(workspace: Workspace, name: str) -> Agent:
    agents = all_agents(workspace)
    if agent := named(agents, name):
        return agent
    raise RefusedError(
        _("There is no agent named “{name}”. The workspace's agents: {agents}.").format(
            name=name, agents=listed(agents)
        )
    )


def save_agent(workspace: Workspace, agent: Agent, key: str | None = None) -> Agent:
    """Adds an agent that has no id, or changes one, and moves its secrets to the keyring.

    A `key` of None keeps the present one, and an empty one removes it.
    """
    label = _("Change agent") if agent.id else _("Connect agent")
    agents = all_agents(workspace)
    entries = with_id(agents, agent.id).secrets if agent.id else {}
    agent, values = take_secrets(agent)
    agent = validate_agent(replace(agent, name=usable_name(agent, agents)))
    if key and key.strip():
        values[KEY] = key.strip()
    wanted = secret_names(agent) | ({KEY} if key is None else set())
    kept = {name: entry for name, entry in entries.items() if name in wanted}
    kept |= {name: vault.keep(value) for name, value in values.items()}
    workspace.touched_secrets |= {*entries.values(), *kept.values()}
    agent = replace(agent, id=agent.id or new_id(), secrets=kept)
    with workspace.edits.making(label) as editor:
        editor.put_agent(agent)
    return agent


def delete_agent(workspace: Workspace, agent: Agent) -> None:
    with workspace.edits.making(_("Delete agent")) as editor:
        editor.remove_agent(agent.id)
    workspace.touched_secrets |= set(agent.secrets.values())
