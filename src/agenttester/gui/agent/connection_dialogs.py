"""The dialogs that connect a new agent or model."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from agenttester.app.agents.agents import save_agent
from agenttester.app.agents.credentials import how_to_supply, secrets_lost_at_exit
from agenttester.app.agents.models import save_model
from agenttester.app.workspace.workspace import Workspace
from agenttester.clients.models.registry import MODEL_PRESETS
from agenttester.clients.registry import validate_agent
from agenttester.domain.agents.agent import BROWSER, Agent, Endpoint, Model
from agenttester.domain.errors import MissingSettingError, RefusedError
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.formats.agent_file import read_agent_file
from agenttester.gui.agent.checking import ask_to_check
from agenttester.gui.agent.dialog_pane import DialogPane
from agenttester.gui.agent.endpoint_form import E, EndpointForm
from agenttester.gui.agent.forms import agent_form, model_form
from agenttester.gui.agent.from_request import connect_from_request, find_reply
from agenttester.gui.agent.model_check import offer_check
from agenttester.gui.agent.website_chat import ChatSetUp
from agenttester.gui.hub import Hub
from agenttester.gui.routes import SuggestionsRoute, SuiteRoute
from agenttester.gui.widgets.build import STRETCH, Action, Item, button, card, column, hint, row
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.i18n import _


def open_agent_dialog(hub: Hub, parent: QWidget) -> None:
    def connected(agent: Agent) -> None:
        own = [suite.id for suite in hub.overview.suites.values() if not suite.sample_for]
        hub.chosen_agents |= dict.fromkeys([None, *own], agent.id)
        if not own:
            hub.go(SuggestionsRoute(agent.id) if agent.facts else SuiteRoute())
        _announce(hub, agent)

    def from_request() -> None:
        dialog.reject()
        connect_from_request(hub, window, "", connected)

    def on_a_website(agent: Agent) -> None:
        dialog.reject()
        ChatSetUp(hub, window, agent, connected)

    def load() -> None:
        if name := QFileDialog.getOpenFileName(dialog, _("Exported settings"), "", "*.json")[0]:
            form.show_stored(read_agent_file(Path(name)))

    def check() -> None:
        agent, key = form.typed()
        agent = validate_agent(replace(agent, name=agent.name or _("The agent")))
        ask_to_check(hub, dialog, agent, key, form.show_settings)

    def submit(_dialog: Dialog) -> None:
        if form.kind == BROWSER:
            on_a_website(form.typed()[0])
        elif form.lacks_reply_path:
            attempt(lambda: find_reply(hub, dialog, *form.typed(), connected))
        else:
            _save(hub, form, save_agent, connected, dialog)

    def attempt(action: Action) -> None:
        dialog.attempt(action)
        show_next_step()  # A refusal puts “Connect” back on the button.

    def show_next_step() -> None:
        lacking = form.lacks_reply_path
        probing.setVisible(lacking)
        checking.setVisible(not lacking and form.kind != BROWSER)
        if dialog.confirm.isEnabled():
            dialog.confirm.setText(_("Send a test message") if lacking else _("Connect"))

    window = parent.window()
    form = agent_form(Agent(name="", kind="openai"), hub.overview.settings.currency, brief=True)
    ways = card(
        row(
            button(_("A chat on a website…"), partial(on_a_website, Agent(name="", kind=BROWSER))),
            hint(_("You need only the address of its page.")),
            wide=1,
        ),
        row(
            button(_("Paste a browser request…"), from_request, "link"),
            button(_("Load exported settings…"), lambda: attempt(load), "link"),
            STRETCH,
        ),
        spacing=8,
    )
    checking = button(_("Check connection…"), lambda: attempt(check), "link")
    probing = hint(
        _(
            "Leave “Reply path” empty to pick the answer from the response to one test message, "
            "which the agent may charge for."
        )
    )
    below = column(probing, row(checking, STRETCH), spacing=0)
    dialog: Dialog = _open_dialog(window, _("Connect an agent"), submit, form, [ways], below)
    form.edited.connect(show_next_step)
    form.kind_changed.connect(show_next_step)
    show_next_step()


def open_model_dialog(hub: Hub, parent: QWidget) -> None:
    form = model_form(Model(name="", kind="openai"), hub.overview.settings.currency, brief=True)

    def preset(name: str) -> Item:
        kind, settings = MODEL_PRESETS[name]
        return button(
            name, lambda: form.show_stored(Model(name=name, kind=kind, settings=settings))
        )

    def connected(model: Model) -> None:
        _announce(hub, model)
        offer_check(hub, window, model)

    window = parent.window()
    purpose = hint(
        _("A model works for you: it judges replies, writes messages or plays a customer.")
    )
    presets = row(*map(preset, MODEL_PRESETS), STRETCH)
    submit = partial(_save, hub, form, save_model, connected)
    _open_dialog(parent, _("Connect a model"), submit, form, [purpose, presets])


def _open_dialog(
    parent: QWidget,
    title: str,
    submit: Callable[[Dialog], object],
    form: EndpointForm[E],
    above: Sequence[Item],
    below: Item = None,
) -> Dialog:
    def forget_problem() -> None:
        if dialog.confirm.isEnabled():  # Otherwise a test message is in flight.
            dialog.offer_again(dialog.confirm.text())

    pane = DialogPane(parent, title, 560, *above, form, spacing=12)
    dialog = Dialog(parent, title, pane, below, verb=_("Connect"), submit=submit, width=560)
    form.kind_changed.connect(forget_problem)
    dialog.open()
    return dialog


def _save(
    hub: Hub,
    form: EndpointForm[E],
    save: Callable[[Workspace, E, str | None], E],
    connected: Callable[[E], object],
    dialog: Dialog,
) -> None:
    def refused(error: RefusedError) -> None:
        no_model = isinstance(error, MissingSettingError) and error.setting == "model"
        if no_model and isinstance(typed, Agent):
            other_way = _("If you know only the bot's address, choose the kind “Any HTTP API”.")
            error = RefusedError(f"{error} {other_way}")
        dialog.refuse(error)

    typed, key = form.typed()
    hub.edit(lambda: save(hub.workspace, typed, key), dialog.closing(connected), refused)


def _announce(hub: Hub, endpoint: Endpoint) -> None:
    text = _("{name} is added. Its page in the sidebar takes its price and more.")
    if isinstance(endpoint, Model):
        text = _("{name} is added. Enter its price and more under Settings → Models.")
    facts = endpoint.facts if isinstance(endpoint, Agent) else ()
    if facts:
        text = _("{name} is added. Its answers will be checked against {facts}, free of charge.")
    titles = one_line(", ".join(each.title for each in facts), 120)
    added, warning = text.format(name=endpoint.name, facts=titles), keyring_warning(endpoint)
    hub.tell(f"{added}\n{warning}".strip(), Tone.WARN if warning else Tone.PLAIN)


def keyring_warning(endpoint: Endpoint) -> str:
    """Return a warning if the endpoint's secrets last only until the program closes, or ""."""
    if not (lost := secrets_lost_at_exit(endpoint)):
        return ""
    text = _(
        "This computer has no keyring, so a key or other secret is kept only until you close "
        "AgentTester, and is needed again at the next start."
    )
    return f"{text} {how_to_supply(endpoint, lost[0])}"
