"""The dialogs that connect a new agent or model."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from agenttester.app.agents import save_agent
from agenttester.app.credentials import secrets_lost_at_exit
from agenttester.app.models import save_model
from agenttester.app.workspace import Workspace
from agenttester.clients.kinds import validate_agent
from agenttester.domain.agent import Agent, Endpoint, Model
from agenttester.domain.tone import Tone
from agenttester.formats.agent_file import read_agent_file
from agenttester.gui.agent.checking import ask_to_check
from agenttester.gui.agent.dialog_pane import DialogPane
from agenttester.gui.agent.endpoint_form import E, EndpointForm
from agenttester.gui.agent.forms import agent_form, model_form
from agenttester.gui.agent.from_request import connect_from_request
from agenttester.gui.hub import Hub
from agenttester.gui.places import AtSuite
from agenttester.gui.widgets.build import STRETCH, Item, button, card, hint, row
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.i18n import _


def connect_agent(hub: Hub, parent: QWidget) -> None:
    def connected(agent: Agent) -> None:
        own = [suite.id for suite in hub.overview.suites.values() if not suite.sample_for]
        hub.chosen_agents |= dict.fromkeys([None, *own], agent.id)
        if not own:
            hub.go(AtSuite())
        _announce(hub, agent)

    def from_request() -> None:
        dialog.reject()
        connect_from_request(hub, window, "", connected)

    def load() -> None:
        if name := QFileDialog.getOpenFileName(dialog, _("Exported settings"), "", "*.json")[0]:
            form.show_stored(read_agent_file(Path(name)))

    def check() -> None:
        agent, key = form.typed()
        agent = validate_agent(replace(agent, name=agent.name or _("The agent")))
        ask_to_check(hub, dialog, agent, key)

    window = parent.window()
    form = agent_form(Agent(name="", kind="openai"), hub.overview.settings.currency, brief=True)
    ways = card(
        hint(_("Only know the bot's chat on a website? Paste a request from your browser.")),
        row(
            button(_("Paste a browser request…"), from_request),
            button(_("Load exported settings…"), lambda: dialog.attempt(load), "link"),
            STRETCH,
        ),
        spacing=8,
    )
    checking = row(button(_("Check connection…"), lambda: dialog.attempt(check), "link"), STRETCH)
    dialog: Dialog = _connect(
        hub, window, _("Connect an agent"), form, save_agent, connected, [ways], checking
    )


def connect_model(hub: Hub, parent: QWidget) -> None:
    from agenttester.clients.model_kinds import MODEL_PRESETS

    form = model_form(Model(name="", kind="openai"), hub.overview.settings.currency, brief=True)

    def preset(name: str) -> Item:
        kind, settings = MODEL_PRESETS[name]
        return button(
            name, lambda: form.show_stored(Model(name=name, kind=kind, settings=settings))
        )

    purpose = hint(
        _("A model works for you: it judges replies, writes messages or plays a customer.")
    )
    presets = row(*map(preset, MODEL_PRESETS), STRETCH)
    _connect(
        hub,
        parent,
        _("Connect a model"),
        form,
        save_model,
        partial(_announce, hub),
        [purpose, presets],
    )


def _connect(
    hub: Hub,
    parent: QWidget,
    title: str,
    form: EndpointForm[E],
    save: Callable[[Workspace, E, str | None], E],
    connected: Callable[[E], object],
    above: Sequence[Item],
    below: Item = None,
) -> Dialog:
    def submit(dialog: Dialog) -> None:
        def saved(endpoint: E) -> None:
            dialog.finish()
            connected(endpoint)

        typed, key = form.typed()
        hub.edit(lambda: save(hub.workspace, typed, key), saved, dialog.refuse)

    pane = DialogPane(parent, title, 560, *above, form, spacing=12)
    dialog = Dialog(parent, title, pane, below, verb=_("Connect"), submit=submit, width=560)
    dialog.open()
    return dialog


def _announce(hub: Hub, endpoint: Endpoint) -> None:
    if warning := keyring_warning(endpoint):
        hub.tell(warning, Tone.WARN)
    else:
        text = _("{name} is added. Its page in the sidebar takes its price and more.")
        hub.tell(text.format(name=endpoint.name))


def keyring_warning(endpoint: Endpoint) -> str:
    if not secrets_lost_at_exit(endpoint):
        return ""
    return _(
        "This computer has no keyring, so the key is kept only until you close AgentTester. "
        "To keep it longer, put it in an environment variable and fill in “Key variable”."
    )
