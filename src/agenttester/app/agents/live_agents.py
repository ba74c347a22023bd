"""What the user must know before testing an agent that real customers use."""

from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.agents.agent import Agent
from agenttester.domain.errors import RefusedError
from agenttester.i18n import _


class UnconfirmedChatError(RefusedError):
    """Holds back every message to a chat on a website until the user has confirmed its input."""

    def __init__(self, agent: Agent) -> None:
        text = _("Nothing was sent to {name}. Confirm its chat on its page first.")
        super().__init__(text.format(name=agent.name))
        self.agent_id = agent.id


def live_warning(agent: Agent) -> str:
    from agenttester.clients.registry import settings_of

    if not agent.live:
        return ""
    text = _(
        "{agent} is live. Every message is marked as a test, but only the agent's owner can keep "
        "tests out of leads, the CRM, operator queues and statistics. Agree on that first."
    )
    marker = settings_of(agent).test_marker
    return f"{text.format(agent=agent.name)} {_(marker) if marker else ''}".strip()


def first_run_warning(workspace: Workspace, agent: Agent) -> str:
    """Return the warning about a live agent, unless the agent has already had a run while live."""
    return "" if not agent.live or workspace.history.has_run_live(agent.id) else live_warning(agent)
