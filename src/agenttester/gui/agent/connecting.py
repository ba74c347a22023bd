"""Opens the dialogs that connect an agent or a model.

They are imported on first use, since they load the connectors and most pages only offer a button.
"""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from agenttester.gui.hub import Hub


def connect_agent(hub: Hub, parent: QWidget) -> None:
    from agenttester.gui.agent.connection_dialogs import open_agent_dialog

    open_agent_dialog(hub, parent)


def confirm_chat(hub: Hub, parent: QWidget, agent_id: str, then: Callable[[], object]) -> None:
    """Have the user confirm the input of a chat on a website, and call `then` if they do."""
    from agenttester.gui.agent.website_chat import ChatSetUp

    if agent := hub.overview.agents.get(agent_id):
        ChatSetUp(hub, parent, agent, lambda __: then())


def connect_model(hub: Hub, parent: QWidget) -> None:
    from agenttester.gui.agent.connection_dialogs import open_model_dialog

    open_model_dialog(hub, parent)
