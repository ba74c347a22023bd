"""Builds the forms of agents and models. A `brief` form has only the fields needed to connect."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from agenttester.clients.models.registry import MODEL_KINDS
from agenttester.clients.registry import KINDS
from agenttester.domain.agents.agent import Agent, Model
from agenttester.gui.agent.endpoint_form import Column, EndpointForm, Group, Part, limit_entries
from agenttester.gui.agent.network_entries import (
    folded_entries,
    network_entries,
    rate_entry,
    sign_in_entries,
)
from agenttester.gui.widgets.build import STRETCH, column, hint, panel, row
from agenttester.gui.widgets.form import FormField
from agenttester.i18n import _


def agent_form(
    agent: Agent, currency: str, *, brief: bool = False, variables: QWidget | None = None
) -> EndpointForm[Agent]:
    live = Group(_("Live or staging"), [live_entry()])
    tabs: dict[str, Sequence[Column]]
    if brief:
        price = [entry for entry in limit_entries(currency) if entry.name == ".price.per_call"]
        tabs = {"": [[*Part, live, _folded_network(), Group(_("Price, if known"), price)]]}
    else:
        tabs = {
            _("Connection"): [[Part.IDENTITY, live], [Part.CONNECTION]],
            _("Sign-in and network"): [
                [Group(_("Access"), sign_in_entries())],
                [Group(_("Proxy and certificates"), network_entries())],
            ],
            _("Variables"): [[_variables(variables)]],
            _("Limits and price"): _limits_and_price(currency),
            _("Prompt and names"): [[_instructions()], [_known_names()]],
            _("Hand-offs and aborts"): [[_handoff()], [_aborts()]],
        }
    return EndpointForm(agent, KINDS, _("Shop bot, staging"), tabs)


def _variables(editor: QWidget | None) -> QWidget:
    text = _(
        "Write {{user}} in a case, and this agent's value is sent in its place. So staging and "
        "live can each have their own test user. These values go before the suite's."
    )
    made = panel(column(hint(text), editor, spacing=16))
    made.setMaximumWidth(760)
    line = row(made, STRETCH)
    line.setStretch(0, 100)
    return panel(line)


def live_entry() -> FormField:
    return FormField(
        ".live",
        _("Real customers talk to this agent"),
        "switch",
        _("You are then told, before the first run, what tests can set off on a live agent."),
    )


def model_form(model: Model, currency: str, *, brief: bool = False) -> EndpointForm[Model]:
    limits = Group(_("Limits and price"), limit_entries(currency))
    columns: list[Column] = (
        [[*Part, _folded_network()]] if brief else [[*Part], [limits, _folded_network()]]
    )
    return EndpointForm(model, MODEL_KINDS, _("My model"), {"": columns})


def _folded_network() -> Group:
    return Group(_("Sign-in, proxy and certificates"), folded_entries())


def _limits_and_price(currency: str) -> list[Column]:
    at_once = _("How many cases are asked at the same time, over all runs.")
    default = Agent(name="", kind="").concurrency
    limits = [FormField(".concurrency", _("Concurrency"), "whole", at_once, default=default)]
    prices: list[FormField] = []
    for entry in limit_entries(currency):
        (prices if entry.name.startswith(".price") else limits).append(
            replace(entry, advanced=False)
        )
    return [[Group(_("Limits"), [*limits, rate_entry()])], [Group(_("Price, if known"), prices)]]


def _instructions() -> Group:
    use = _(
        "The OpenAI, Azure and Anthropic kinds send them as the system prompt. For other kinds "
        "they are only recorded, so that a comparison can say that they changed."
    )
    prompt = FormField(".instructions", _("The agent's prompt"), "text", use)
    return Group(_("Instructions"), [prompt])


def _known_names() -> Group:
    known = _("One on each line. The editor offers them, along with those seen in runs.")
    entries = [
        FormField(".slots", _("Slots"), "lines", known, "order_id"),
        FormField(".tools", _("Tools"), "lines", known, "create_order"),
    ]
    return Group(_("Known names"), entries)


def _handoff() -> Group:
    entries = [
        FormField(
            ".handoff.phrases",
            _("Phrases"),
            "lines",
            _("One on each line. A reply that has one of them is a hand-off."),
            _("connecting you to a colleague"),
        ),
        FormField(
            ".handoff.tools", _("Tool names"), "lines", _("One on each line."), "transfer_to_human"
        ),
        FormField(
            ".handoff.path",
            _("Hand-off path"),
            description=_("A field of the response that is set only in a hand-off."),
            example="$.handoff",
        ),
    ]
    return Group(_("Hand-off to a person"), entries)


def _aborts() -> Group:
    entries = [
        FormField(
            ".abort.phrases",
            _("Phrases of an abort"),
            "lines",
            _("One on each line."),
            "flow aborted",
        ),
        FormField(
            ".abort.path",
            _("Abort path"),
            description=_("A field of the response that is set only when a flow aborts."),
            example="$.aborted",
        ),
        FormField(
            ".abort.has_error_flow",
            _("The agent has an error flow"),
            "switch",
            _(
                "The checks then go on against what the error flow says. Without one, "
                "the case ends at once as “Flow aborted”."
            ),
        ),
    ]
    return Group(_("Aborted flows"), entries)
