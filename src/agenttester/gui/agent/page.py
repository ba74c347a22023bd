"""The pages of an agent and of a model."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Generic

from PySide6.QtWidgets import QLayout, QMenu

from agenttester.app.agents.agents import all_agents, delete_agent, duplicate_agent, save_agent
from agenttester.app.agents.browser_set_up import Visit, keep_sign_in
from agenttester.app.agents.credentials import KEY
from agenttester.app.agents.from_request import PASTED_KINDS
from agenttester.app.agents.models import delete_model, save_model
from agenttester.app.importing.export_contents import agent_contents
from agenttester.app.workspace.names import with_id
from agenttester.domain.agents.agent import BROWSER, SIGN_IN_STATE, Agent, Model
from agenttester.domain.errors import RefusedError
from agenttester.domain.tone import Tone
from agenttester.gui.agent.browser_window import ask_to_sign_in
from agenttester.gui.agent.checking import ask_to_check
from agenttester.gui.agent.connection_dialogs import keyring_warning
from agenttester.gui.agent.endpoint_form import E, EndpointForm
from agenttester.gui.agent.forms import agent_form, model_form
from agenttester.gui.agent.from_request import connect_from_request
from agenttester.gui.agent.model_check import offer_check
from agenttester.gui.agent.website_chat import ChatSetUp
from agenttester.gui.form_page import FormPage
from agenttester.gui.hub import Hub
from agenttester.gui.page import P, back_button
from agenttester.gui.routes import AgentRoute, KnowledgeRoute, ModelRoute, ModelsRoute, TryItRoute
from agenttester.gui.settings.models import use_model
from agenttester.gui.settings.tabs import settings_head
from agenttester.gui.widgets.build import (
    STRETCH,
    Action,
    Item,
    button,
    label,
    menu_button,
    offer,
    row,
    styled,
)
from agenttester.gui.widgets.dialogs import Dialog, ask_name
from agenttester.gui.widgets.export_preview import export_after_preview
from agenttester.gui.widgets.messages import Banner
from agenttester.gui.widgets.tabs import Tabs
from agenttester.gui.widgets.text import ElidedLabel
from agenttester.gui.widgets.variables.editor import VariablesEditor
from agenttester.i18n import _
from agenttester.reports.labels.common import fitness

_FORM_WIDTH = 1200


class _EndpointPage(FormPage[P], Generic[P, E]):
    def __init__(self, hub: Hub, route: P, form: EndpointForm[E]) -> None:
        super().__init__(hub, route)
        self._form = form
        self._title = ElidedLabel(role="title")
        self._keyring = Banner(_("Warning"))
        self.note = Banner(_("Note"))
        self.watch(form)

    def title_row(self, *tools: Item) -> QLayout:
        more = menu_button("⋯", self._fill_menu, name=_("More actions"))
        saved = ElidedLabel(_("Changes are saved as you go."), tone=Tone.MUTED)
        return row(self._title, STRETCH, saved, *tools, more)

    @property
    def stored(self) -> E | None:
        raise NotImplementedError

    def save(self, endpoint: E, key: str | None) -> None:
        raise NotImplementedError

    def delete(self, endpoint: E) -> None:
        raise NotImplementedError

    def offer_more(self, menu: QMenu, endpoint: E) -> None:
        """Add the menu entries that are specific to agents or to models."""

    @property
    def gone(self) -> bool:
        return self.stored is None

    def show_stored(self) -> None:
        if stored := self.stored:
            self._title.setText(stored.name)
            self._form.show_stored(stored)
            self._keyring.say(keyring_warning(stored), Tone.WARN)

    def save_task(self) -> Action:
        return partial(self.save, *self._form.typed())

    def _fill_menu(self, menu: QMenu) -> None:
        hub = self.hub
        menu.addActions([hub.undo_action, hub.redo_action])
        if stored := self.stored:
            menu.addSeparator()
            self.offer_more(menu, stored)
            forget = partial(hub.edit, partial(self.save, stored, ""))
            offer(menu, _("Remove the key"), forget, enabled=KEY in stored.secrets)
            text = _("Deleted “{name}”. Its runs are kept.").format(name=stored.name)
            offer(menu, _("Delete"), partial(hub.edit_and_tell, partial(self.delete, stored), text))


class AgentPage(_EndpointPage[AgentRoute, Agent]):
    def __init__(self, hub: Hub, route: AgentRoute) -> None:
        agent = hub.overview.agents[route.agent_id]
        check = button(_("Check connection…"), self._check)
        talk = button(_("Try it"), partial(hub.go, TryItRoute(agent.id)), name=_("Try this agent"))
        facts = button(_("Business facts"), partial(hub.go, KnowledgeRoute(agent.id)))
        variables = VariablesEditor(agent.variables)
        form = agent_form(agent, hub.overview.settings.currency, variables=variables)
        super().__init__(hub, route, form)
        self._variables = variables
        self.watch(variables)
        self._tabs = Tabs(form.tab_titles)
        self._tabs.currentChanged.connect(form.show_tab)
        if route.at_prompt:
            self._tabs.setCurrentIndex(form.tab_titles.index(_("Prompt and names")))
        head = row(back_button(hub), self.title_row(facts, check, talk))
        self._chat = Banner(_("The chat"))
        banners = self._keyring, self._chat, self.note
        self.arrange(head, self._tabs, *banners, form, width=_FORM_WIDTH, spacing=16)
        if agent.sample_version:
            self.note.say(_("This is a sample. AgentTester itself serves it, on this computer."))

    @property
    def stored(self) -> Agent | None:
        return self.hub.overview.agents.get(self.route.agent_id)

    def show_stored(self) -> None:
        super().show_stored()
        if stored := self.stored:
            self._variables.show_stored(stored.variables)
            self._show_chat(stored)

    def _show_chat(self, agent: Agent) -> None:
        find = partial(self._with_saved, self._find_chat)
        if agent.lacks_confirmation:
            text = _("No message is sent until you have confirmed which field is the chat.")
            self._chat.say(text, Tone.WARN, (_("Find the chat…"), find))
        elif agent.kind == BROWSER:
            text = _("You have confirmed this chat.")
            if SIGN_IN_STATE in agent.secrets:
                text = _("You have confirmed this chat. Each conversation begins signed in.")
            self._chat.say(text, Tone.GOOD, (_("Find it again…"), find))
        else:
            self._chat.say("")

    def save_task(self) -> Action:
        agent, key = self._form.typed()
        return partial(self.save, replace(agent, variables=self._variables.variables()), key)

    def show_refused(self, error: RefusedError) -> None:
        try:
            self._variables.variables()
        except RefusedError:
            self._tabs.setCurrentIndex(self._form.tab_titles.index(_("Variables")))
            return
        if (tab := self._form.reveal_refused(error)) is not None:
            self._tabs.setCurrentIndex(tab)

    def offer_more(self, menu: QMenu, endpoint: Agent) -> None:
        offer(menu, _("Duplicate…"), partial(self._duplicate, endpoint))
        if endpoint.kind in PASTED_KINDS and endpoint.sample_version is None:
            renew = partial(
                connect_from_request, self.hub, self.window(), endpoint.name, lambda __: None
            )
            offer(menu, _("Paste a new request…"), renew)
        if endpoint.kind == BROWSER:
            offer(menu, _("Sign in…"), partial(self._with_saved, self._sign_in))
            remove = partial(keep_sign_in, self.hub.workspace, endpoint.id, "")
            forget = partial(self.hub.edit_and_tell, remove, _("The sign-in is removed."))
            offer(menu, _("Remove the sign-in"), forget, enabled=SIGN_IN_STATE in endpoint.secrets)
        offer(menu, _("Export the settings…"), partial(self._export, endpoint))

    def _check(self) -> None:
        def check(agent: Agent) -> None:
            if agent.lacks_confirmation:
                self._find_chat(agent, check)
            else:
                ask_to_check(self.hub, self.window(), agent)

        self._with_saved(check)

    def _with_saved(self, then: Callable[[Agent], object]) -> None:
        workspace, agent_id = self.hub.workspace, self.route.agent_id
        if self.leave():  # Saves pending input, so the read below sees it.
            self.read(lambda: with_id(all_agents(workspace), agent_id), then)

    def _find_chat(self, agent: Agent, then: Callable[[Agent], object] = lambda __: None) -> None:
        ChatSetUp(self.hub, self, agent, then)

    def _sign_in(self, agent: Agent) -> None:
        hub = self.hub

        def keep(state: str) -> None:
            work = partial(keep_sign_in, hub.workspace, agent.id, state)
            hub.edit_and_tell(work, _("The sign-in is stored."))

        ask_to_sign_in(hub, self, Visit(agent), keep)

    def _duplicate(self, agent: Agent) -> None:
        hub = self.hub

        def submit(dialog: Dialog, name: str) -> None:
            made = dialog.closing(lambda copy: hub.go(AgentRoute(copy.id)))
            hub.edit(partial(duplicate_agent, hub.workspace, agent.id, name), made, dialog.refuse)

        name = _("{name}, copy").format(name=agent.name)
        ask_name(self, _("Duplicate, such as for staging and live"), _("Duplicate"), name, submit)

    def _export(self, agent: Agent) -> None:
        from agenttester.app.importing.exporting import export_agent

        export_after_preview(
            self.hub,
            self,
            _("Export the settings"),
            stem=agent.name,
            suffix=".json",
            contents=partial(agent_contents, agent),
            write=partial(export_agent, agent),
        )

    def save(self, endpoint: Agent, key: str | None) -> None:
        # The form may hold an older copy of the facts and the chat, which are changed elsewhere.
        now = with_id(all_agents(self.hub.workspace), endpoint.id)
        endpoint = endpoint.with_chat_of(now)
        save_agent(
            self.hub.workspace, replace(endpoint, facts=now.facts, assessor=now.assessor), key
        )

    def delete(self, endpoint: Agent) -> None:
        delete_agent(self.hub.workspace, endpoint)


class ModelPage(_EndpointPage[ModelRoute, Model]):
    def __init__(self, hub: Hub, route: ModelRoute) -> None:
        model = hub.overview.models[route.model_id]
        check = button(_("Check model…"), self._check)
        super().__init__(hub, route, form := model_form(model, hub.overview.settings.currency))
        styled(self._title, role="subtitle")
        back = button(_("All models"), partial(hub.go, ModelsRoute()), "link")
        title = row(back, label("›", tone=Tone.MUTED), self.title_row(check))
        head = settings_head(hub, ModelsRoute)
        self.arrange(*head, title, self._keyring, self.note, form, width=_FORM_WIDTH, spacing=16)

    @property
    def gone(self) -> bool:
        return False  # `refresh` returns to the list of models instead.

    def refresh(self) -> None:
        if self.stored:
            super().refresh()
        else:
            self.hub.go(ModelsRoute())

    def leave(self) -> bool:
        return not self.stored or super().leave()

    def show_refused(self, error: RefusedError) -> None:
        self._form.reveal_refused(error)

    @property
    def stored(self) -> Model | None:
        return self.hub.overview.models.get(self.route.model_id)

    def save(self, endpoint: Model, key: str | None) -> None:
        save_model(self.hub.workspace, endpoint, key)

    def delete(self, endpoint: Model) -> None:
        delete_model(self.hub.workspace, endpoint)

    def show_stored(self) -> None:
        super().show_stored()
        if (used := self.hub.overview.model) and used.id != self.route.model_id:
            text = _("Runs use “{name}”.").format(name=used.name)
            use = partial(use_model, self.hub, self.route.model_id)
            self.note.say(text, offer=(_("Use this one instead"), use))
        elif used:
            text = " ".join((_("Runs use this model."), fitness(used)))
            self.note.say(text, Tone.ACCENT if used.is_fit_to_judge else Tone.WARN)

    def _check(self) -> None:
        if self.leave() and (model := self.stored):  # What is being typed is saved first.
            offer_check(self.hub, self, model)
