"""Connects an agent by sending a test message and letting the user pick the reply's field."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QCheckBox, QLineEdit, QPlainTextEdit, QWidget

from agenttester.app.agents import from_request
from agenttester.app.agents.agents import save_agent
from agenttester.app.agents.from_request import (
    HTTP,
    Sample,
    greeting_note,
    preview,
    reply_places,
    sign_notes,
)
from agenttester.app.workspace.names import named as with_name
from agenttester.app.workspace.names import usable_name
from agenttester.domain.agents.agent import Agent
from agenttester.domain.errors import RefusedError
from agenttester.domain.json_paths import JsonLocation
from agenttester.domain.tone import Tone
from agenttester.gui.agent.dialog_pane import DialogPane
from agenttester.gui.agent.forms import live_entry
from agenttester.gui.agent.network_entries import network_entries
from agenttester.gui.agent.response_tree import ResponseTree
from agenttester.gui.hub import Hub
from agenttester.gui.widgets.build import (
    Item,
    hint,
    is_present,
    label,
    link_row,
    named,
)
from agenttester.gui.widgets.dialogs import Dialog, show_raw
from agenttester.gui.widgets.form import Form, FormField
from agenttester.gui.widgets.text import TextBlock
from agenttester.i18n import _

Connected = Callable[[Agent], object]
_HEIGHT = 420
_NOTES_HEIGHT = 176


def connect_from_request(hub: Hub, parent: QWidget, name: str, connected: Connected) -> None:
    how = _(
        "Open the page with the chat, press F12 and choose Network. Ask the bot something, "
        "right-click the request that appears and choose Copy → Copy as cURL. Paste that here. "
        "It is only read, never run."
    )
    command = named(
        QPlainTextEdit(tabChangesFocus=True, placeholderText="curl 'https://…"), _("Request")
    )
    command.setFixedHeight(120)
    question = named(QLineEdit(), _("The question that you asked"))
    network = [
        entry for entry in network_entries() if entry.name in (".network.proxy", ".network.ca_file")
    ]
    opening = FormField(
        "opening",
        _("Opening request"),
        "text",
        _("Only if the widget starts each chat with another request. Copy that the same way."),
        "curl 'https://…",
        advanced=True,
    )
    as_http = FormField(
        "as_http",
        _("Connect as any HTTP API"),
        "switch",
        _("Even if the request looks like that of the Vercel AI SDK, AG-UI or LangGraph."),
        default=False,
        advanced=True,
    )
    naming = FormField("name", _("Name"), example=_("Shop bot, staging"))
    form = Form([naming, live_entry(), opening, as_http, *network], {"name": name})
    name_field = form.editors["name"]
    assert isinstance(name_field, QLineEdit)

    def propose() -> None:
        try:
            host = from_request.host_in_request(command.toPlainText())
            texts = from_request.texts_in_request(command.toPlainText())
        except RefusedError:
            return  # It may be half typed. Sending says what is wrong.
        if texts and not question.isModified():
            question.setText(texts[0])
        # A name in use would replace that agent's request, and one host may serve several.
        if not name and not name_field.isModified():
            name_field.setText("" if with_name(hub.overview.agents.values(), host) else host)

    def submit(dialog: Dialog) -> None:
        values, asked = form.values(), question.text()
        present = with_name(hub.overview.agents.values(), values["name"])
        kind = HTTP if values["as_http"] else present.kind if present else None
        agent, notes = from_request.agent_from_request(
            command.toPlainText(),
            asked,
            values["name"],
            values["opening"],
            from_request.needed_by(kind),
        )
        if present and from_request.is_renewal(present, agent):
            agent = from_request.renewed(present, agent)
        usable_name(agent, hub.overview.agents.values())
        typed = {e.name.rpartition(".")[2]: values[e.name] for e in network if values[e.name]}
        agent = replace(
            agent, network=replace(agent.network, **typed), live=agent.live or values[".live"]
        )
        _send(hub, dialog, partial(from_request.send_test_message, agent, asked), notes, connected)

    command.textChanged.connect(propose)
    Dialog(
        parent,
        _("Connect from a browser request"),
        DialogPane(
            parent,
            _("The pasted request"),
            _HEIGHT,
            hint(how, Tone.PLAIN),
            command,
            label(_("The question that you asked")),
            question,
            form,
        ),
        hint(_("That question is sent once more, to see the response.")),
        verb=_("Send a test message"),
        submit=submit,
        width=600,
    ).open()
    command.setFocus()


def find_reply(
    hub: Hub, dialog: Dialog, agent: Agent, key: str | None, connected: Connected
) -> None:
    """Send a test message to an agent without a reply path, and let the user pick the reply."""
    usable_name(agent, hub.overview.agents.values())  # Before a message is paid for.
    question = _("Hello, this is a test. What can you help me with?")
    send = partial(from_request.send_test_message, agent, question, key, pasted=False)
    _send(hub, dialog, send, [], connected, key)


def _send(
    hub: Hub,
    dialog: Dialog,
    send: Callable[[], Sample],
    notes: list[str],
    connected: Connected,
    key: str | None = None,
) -> None:
    def refuse(error: RefusedError) -> None:
        if is_present(dialog):
            dialog.refuse(error)
            dialog.confirm.setText(_("Send a test message"))

    def show(sample: Sample) -> None:
        if sample.failure:
            refuse(RefusedError(sample.failure.message))
        elif is_present(dialog):
            dialog.offer_again(_("Send a test message"))
            _choose_reply(hub, dialog, sample, notes, connected, key)

    dialog.offer_again(_("Waiting for the answer…"))
    dialog.confirm.setEnabled(False)
    hub.in_own_thread(lambda _cancelled: send(), show, refuse)


def _choose_reply(
    hub: Hub,
    first: Dialog,
    sample: Sample,
    notes: list[str],
    connected: Connected,
    key: str | None,
) -> None:
    agent, tree = sample.agent, ResponseTree(sample.data)
    picks = agent.kind == HTTP  # The other kinds know where their reply is.
    counts = QCheckBox(_("Recognise hand-offs by this field"))
    counts.setChecked(True)
    reply = TextBlock(_("The reply"), "", "agent")
    reply.setMaximumHeight(110 if picks else 300)
    signs = [*map(hint, sign_notes(sample))]
    found: list[Item] = [tree if picks else None, *signs[:1]]
    found += [counts if sample.signs.handoff else None, *signs[1:]]
    found += map(hint, filter(None, [greeting_note(sample), *notes]))
    replacing = _("This replaces the request of “{name}”. Its runs and other settings stay.")

    def show() -> None:
        tree.mark(reply_places(sample, agent))
        reply.setPlainText(preview(sample, agent) or _("Click the field that holds the answer."))

    def choose(place: JsonLocation) -> None:
        nonlocal agent
        agent = from_request.with_reply_at(sample, place)
        show()

    def submit(dialog: Dialog) -> None:
        def saved(stored: Agent) -> None:
            dialog.finish()
            first.finish()
            if agent.id:
                hub.tell(_("{name} has the new request.").format(name=stored.name), undoable=True)
            else:
                connected(stored)

        if not preview(sample, agent):
            raise RefusedError(_("Click the field that holds the answer."))
        handoff = agent.handoff if counts.isChecked() else replace(agent.handoff, path="")
        chosen = replace(agent, handoff=handoff)
        hub.edit(partial(save_agent, hub.workspace, chosen, key), saved, dialog.refuse)

    raw = f"{sample.exchange.request}\n\n{sample.exchange.response}" if sample.exchange else ""
    dialog: Dialog = Dialog(
        first,
        _("Is this the agent's answer?"),
        reply,
        hint(_("If not, click the field of the response that holds it.")) if picks else None,
        DialogPane(first, _("What was found"), _HEIGHT if picks else _NOTES_HEIGHT, *found),
        hint(replacing.format(name=agent.name), Tone.WARN) if agent.id else None,
        link_row(_("Raw exchange"), lambda: show_raw(dialog, _("Raw exchange"), raw)),
        verb=_("Replace") if agent.id else _("Connect"),
        submit=submit,
        width=680,
        dismissal=_("Back"),
    )
    tree.chosen.connect(lambda place: dialog.attempt(partial(choose, place)))
    show()
    dialog.open()
