"""The dialogs that connect a new agent or model."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from agenttester.app.agents import save_agent
from agenttester.app.credentials import secrets_lost_at_exit
from agenttester.app.models import save_model
from agenttester.app.workspace import Workspace
from agenttester.domain.agent import Agent, Endpoint, Model
from agenttester.gui.agent.endpoint_form import E, EndpointForm
from agenttester.gui.agent.forms import agent_form, model_form
from agenttester.gui.hub import Hub
from agenttester.gui.places import AtSuite
from agenttester.gui.theme import Tone
from agenttester.gui.widgets.build import STRETCH, Item, Pane, button, hint, row
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.i18n import _


def connect_agent(hub: Hub, parent: QWidget) -> None:
    def connected(agent: Agent) -> None:
        own = [suite.id for suite in hub.overview.suites.values() if not suite.sample_for]
        hub.chosen_agents |= dict.fromkeys([None, *own], agent.id)
        if not own:
            hub.go(AtSuite())

    form = agent_form(Agent(name="", kind="openai"), hub.overview.settings.currency, brief=True)
    _connect(hub, parent, _("Connect an agent"), form, save_agent, connected)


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
    _connect(hub, parent, _("Connect a model"), form, save_model, None, purpose, presets)


def _connect(
    hub: Hub,
    parent: QWidget,
    title: str,
    form: EndpointForm[E],
    save: Callable[[Workspace, E, str | None], E],
    connected: Callable[[E], object] | None,
    *above: Item,
) -> None:
    def submit(dialog: Dialog) -> None:
        def saved(endpoint: E) -> None:
            dialog.finish()
            if connected:
                connected(endpoint)
            if warning := keyring_warning(endpoint):
                hub.tell(warning, Tone.WARN)
            else:
                text = _("{name} is added. Its page in the sidebar takes its price and more.")
                hub.tell(text.format(name=endpoint.name))

        typed, key = form.typed()
        hub.edit(lambda: save(hub.workspace, typed, key), saved, dialog.refuse)

    pane = Pane(title)
    pane.show_items(*above, form, margins=(0, 4, 4, 0), spacing=12)
    pane.setMinimumHeight(min(620, parent.screen().availableSize().height() - 180))
    Dialog(parent, title, pane, verb=_("Connect"), submit=submit, width=560).open()


def keyring_warning(endpoint: Endpoint) -> str:
    if not secrets_lost_at_exit(endpoint):
        return ""
    return _(
        "This computer has no keyring, so the key is kept only until you close AgentTester. "
        "To keep it longer, put it in an environment variable and fill in “Key variable”."
    )
