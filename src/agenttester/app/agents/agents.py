"""Adding and editing agents."""

from dataclasses import replace
from urllib.parse import urlsplit

from agenttester.app.agents.endpoints import ready_to_store
from agenttester.app.agents.waiting_facts import with_waiting_facts
from agenttester.app.workspace.names import find_named, new_id, usable_name, with_id
from agenttester.app.workspace.secret_variables import kept, release
from agenttester.app.workspace.workspace import Workspace
from agenttester.clients.registry import validate_agent
from agenttester.domain.agents.agent import BROWSER, CONFIRMED_CHAT, SIGN_IN_STATE, Agent
from agenttester.i18n import _


def all_agents(workspace: Workspace) -> list[Agent]:
    with workspace.reading() as library:
        return library.agents()


def find_agent(workspace: Workspace, name: str) -> Agent:
    text = _("There is no agent named “{name}”. The workspace's agents: {agents}.")
    return find_named(all_agents(workspace), name, text, "agents")


def save_agent(
    workspace: Workspace, agent: Agent, key: str | None = None, sign_in: str | None = None
) -> Agent:
    """Add a new agent (one without an id) or update an existing one.

    A new agent takes over the facts that were waiting for one. `ready_to_store` has the secrets.
    """
    is_new, existing = not agent.id, all_agents(workspace)
    agent = ready_to_store(workspace, agent, existing, validate_agent, key, sign_in)
    if not is_new:
        agent = _without_what_held_elsewhere(agent, with_id(existing, agent.id))
    before = next((each.variables for each in existing if each.id == agent.id), ())
    agent = replace(agent, variables=kept(workspace, agent.variables, before))
    with workspace.edits.making(_("Connect agent") if is_new else _("Change agent")) as editor:
        if is_new:
            agent = with_waiting_facts(editor, agent)
        editor.put_agent(agent)
    return agent


def _without_what_held_elsewhere(agent: Agent, before: Agent) -> Agent:
    """Forget the confirmed chat if the address has changed, and the sign-in if the server has."""
    old, new = (e.settings.get("url", "") if e.kind == BROWSER else "" for e in (before, agent))
    if new and new != old:
        agent = replace(agent, settings=agent.settings | {CONFIRMED_CHAT: ""})
    if urlsplit(new).netloc != urlsplit(old).netloc:
        others = {name: entry for name, entry in agent.secrets.items() if name != SIGN_IN_STATE}
        agent = replace(agent, secrets=others)
    return agent


def duplicate_agent(workspace: Workspace, agent_id: str, name: str) -> Agent:
    """Copy an agent with its secrets and facts. Later edits to one do not affect the other."""
    with workspace.edits.making(_("Duplicate agent")) as editor:
        copy = replace(with_id(editor.agents(), agent_id), id=new_id(), name=name)
        editor.put_agent(copy := replace(copy, name=usable_name(copy, editor.agents())))
    return copy


def delete_agent(workspace: Workspace, agent: Agent) -> None:
    with workspace.edits.making(_("Delete agent")) as editor:
        editor.remove_agent(agent.id)
    workspace.touched_secrets |= set(agent.secrets.values())
    release(workspace, agent.variables)
