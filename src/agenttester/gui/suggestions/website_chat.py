"""Looks for the chat of a website whose facts were just read, so that one address does for both."""

from collections.abc import Callable
from functools import partial

from agenttester.app.agents.browser_set_up import FoundChat, Visit, website_agent
from agenttester.domain.agents.agent import Agent
from agenttester.domain.errors import RefusedError
from agenttester.gui.agent.website_chat import ChatSetUp
from agenttester.gui.hub import Hub
from agenttester.gui.widgets.build import is_present
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.i18n import _


def look_for_chat(
    hub: Hub, dialog: Dialog, address: str, said: str, without: Callable[[str], object]
) -> None:
    """Replace the dialog by the chat's set-up, or else call `without` with the reason.

    `said` tells how reading the site went.
    """
    window = dialog.parentWidget() or dialog

    def connected(agent: Agent) -> None:
        hub.chosen_agents[None] = agent.id
        text = _("{name} is connected. Add the questions that you want, and run them.")
        hub.tell(f"{said}\n{text.format(name=agent.name)}")

    def ended(found: FoundChat | None) -> None:
        if found and found.sure and is_present(dialog) and not cancelled.is_set():
            dialog.finish()
            ChatSetUp(hub, window, agent, connected, found).rejected.connect(
                partial(hub.tell, said)
            )
        elif found:
            without(_("No chat was found on this page."))
        else:
            without("")

    try:
        agent = website_agent(address, hub.overview.agents.values())
    except RefusedError as error:
        without(str(error))
        return
    cancelled = hub.in_own_thread(Visit(agent).find, ended, lambda error: without(str(error)))
    dialog.rejected.connect(cancelled.set)
