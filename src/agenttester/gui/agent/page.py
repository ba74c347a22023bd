"""An agent's page."""

from PySide6.QtWidgets import QMenu

from agenttester.app.agents import delete_agent, save_agent
from agenttester.app.credentials import KEY
from agenttester.domain.agent import Agent
from agenttester.gui.agent.connecting import keyring_warning
from agenttester.gui.form_page import FormPage
from agenttester.gui.hub import Hub
from agenttester.gui.places import AtAgent
from agenttester.gui.theme import Tone
from agenttester.gui.widgets.build import STRETCH, Action, menu_button, offer, row
from agenttester.gui.widgets.messages import Banner
from agenttester.gui.widgets.text import Line
from agenttester.gui.wording import agent_name
from agenttester.i18n import _


class AgentPage(FormPage[AtAgent]):
    def __init__(self, hub: Hub, place: AtAgent) -> None:
        from agenttester.gui.agent.form import AgentForm

        super().__init__(hub, place)
        self._title = Line(role="title")
        self._note = Banner(_("Note"))
        self._form = AgentForm(self._agent, hub.overview.settings.currency)
        self.watch(self._form)
        more = menu_button("⋯", self._fill_menu, name=_("More actions"))
        saved = Line(_("Changes are saved as you go."), tone=Tone.MUTED)
        self.arrange(row(self._title, STRETCH, saved, more), self._note, self._form)

    @property
    def gone(self) -> bool:
        return self.place.agent_id not in self.hub.overview.agents

    @property
    def _agent(self) -> Agent:
        return self.hub.overview.agents[self.place.agent_id]

    def show_stored(self) -> None:
        agent = self._agent
        self._title.setText(agent_name(agent))
        self._form.show_agent(agent)
        if agent.sample_version:
            self._note.say(_("This is a sample. AgentTester itself serves it, on this computer."))
        else:
            self._note.say(keyring_warning(agent), Tone.WARN)

    def saving(self) -> Action:
        agent, key = self._form.agent()
        return lambda: save_agent(self.hub.workspace, agent, key)

    def _fill_menu(self, menu: QMenu) -> None:
        hub, agent = self.hub, self._agent
        menu.addActions([hub.undo_action, hub.redo_action])
        menu.addSeparator()
        offer(
            menu,
            _("Remove the key"),
            lambda: hub.edit(lambda: save_agent(hub.workspace, agent, "")),
            enabled=KEY in agent.secrets,
        )
        offer(
            menu,
            _("Delete agent"),
            lambda: hub.edit_and_tell(
                lambda: delete_agent(hub.workspace, agent),
                _("Deleted “{name}”. Its runs are kept.").format(name=agent.name),
            ),
        )
