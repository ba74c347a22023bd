"""Try it: free chats with an agent."""

from datetime import UTC, datetime
from functools import partial

from agenttester.app.agents.credentials import secrets_of
from agenttester.app.workspace.names import new_id
from agenttester.app.workspace.secret_variables import value_of
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.agents.agent import Agent
from agenttester.domain.agents.chat import Chat
from agenttester.domain.agents.reply import EventType, Reply
from agenttester.domain.suites.case import Suite
from agenttester.domain.variables import in_force, plain_values
from agenttester.engine.chat import ChatVariables, LiveChat
from agenttester.engine.run.buttons import press
from agenttester.store.chats import put_chat, stored_chats


def start_chat(workspace: Workspace, agent: Agent, suite: Suite | None = None) -> LiveChat:
    """Create a chat without sending anything. The caller must close it."""
    chat = Chat(id=new_id(), agent_id=agent.id, agent_name=agent.name, started_at=datetime.now(UTC))
    database = workspace.database
    defined = in_force(suite.variables if suite else (), agent.variables).values()
    secret = {each.name: value for each in defined if each.secret and (value := value_of(each))}
    variables = ChatVariables(plain_values(defined), secret)
    keep = partial(put_chat, database)
    return LiveChat(database, chat, agent, secrets_of(agent), keep, variables)


def earlier_chats(workspace: Workspace) -> list[Chat]:
    return stored_chats(workspace.database)


def pressed_button(said: str, before: Reply | None) -> str | None:
    """Return the title of the button in the previous reply that sends `said`, if there is one."""
    buttons = before.events_of(EventType.BUTTON) if before else ()
    return next((b.name for b in buttons if before and press(b.name, before) == said), None)
