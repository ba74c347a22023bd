"""The dialog that connects a new agent."""

from PySide6.QtWidgets import QWidget

from agenttester.app.agents import save_agent
from agenttester.app.credentials import secrets_lost_at_exit
from agenttester.domain.agent import Agent
from agenttester.gui.hub import Hub
from agenttester.gui.places import AtSuite
from agenttester.gui.theme import Tone
from agenttester.gui.widgets.build import Pane
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.i18n import _


def connect_agent(hub: Hub, parent: QWidget) -> None:
    # Imported here, since the kinds of agent bring the HTTP stack with them.
    from agenttester.gui.agent.form import AgentForm

    form = AgentForm(Agent(name="", kind="openai"), hub.overview.settings.currency, brief=True)

    def submit(dialog: Dialog) -> None:
        def connected(agent: Agent) -> None:
            dialog.finish()
            hub.chosen_agents = dict.fromkeys([None, *hub.overview.suites], agent.id)
            if not hub.overview.suites:
                hub.go(AtSuite())
            if warning := keyring_warning(agent):
                hub.tell(warning, Tone.WARN)
            else:
                text = _("{agent} is added. Its own page takes instructions, prices and limits.")
                hub.tell(text.format(agent=agent.name))

        agent, key = form.agent()
        hub.edit(lambda: save_agent(hub.workspace, agent, key), connected, dialog.refuse)

    pane = Pane(_("Agent"))
    pane.show_items(form, margins=(0, 4, 4, 0))
    pane.setMinimumHeight(460)
    Dialog(parent, _("Connect an agent"), pane, verb=_("Connect"), submit=submit, width=560).open()


def keyring_warning(agent: Agent) -> str:
    if not secrets_lost_at_exit(agent):
        return ""
    return _(
        "This computer has no keyring, so the key is kept only until you close AgentTester. "
        "To keep it longer, put it in an environment variable and fill in “Key variable”."
    )
