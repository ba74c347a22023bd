"""An agent's fields. Those of its kind come from the kind's settings class."""

from dataclasses import asdict, replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from agenttester.app.credentials import KEY
from agenttester.clients.kinds import KINDS, validate_agent
from agenttester.domain.agent import Agent, HandoffRule, Price
from agenttester.gui.widgets.build import column, discard, panel, section
from agenttester.gui.widgets.form import Entry, Form, entries_of
from agenttester.i18n import _

_DEFAULTS = Agent(name="", kind="")
_OWN = "agent."  # Keeps the agent's own fields apart from its kind's.


class AgentForm(QWidget):
    edited = Signal()
    committed = Signal()

    def __init__(self, agent: Agent, currency: str, *, brief: bool = False) -> None:
        """A brief form has only what it takes to connect."""
        super().__init__()
        self._agent = agent
        self._identity = self._watched(Form(_identity_entries(), {}))
        self._kind = agent.kind
        self._connection = self._connection_form({})
        self._groups = {
            _("Instructions"): self._watched(Form(_instruction_entries(), {})),
            _("Limits and price"): self._watched(Form(_limit_entries(currency), {})),
            _("Hand-off to a person"): self._watched(Form(_handoff_entries(), {})),
        }
        self._layout = column(self._identity, self._connection, spacing=12)
        for title, form in self._groups.items():
            self._layout.addWidget(
                group := panel(column(section(title), form, margins=(0, 12, 0, 0)))
            )
            if brief:
                group.hide()
        self.setLayout(self._layout)
        self._identity.edited.connect(self._follow_kind)
        self.show_agent(agent)

    def show_agent(self, agent: Agent) -> None:
        self._agent = agent
        own = {_OWN + name: value for name, value in asdict(agent).items()}
        values = agent.settings | own | asdict(agent.price) | asdict(agent.handoff)
        self._identity.fill(values)
        self._follow_kind()
        for form in (self._connection, *self._groups.values()):
            form.fill(values)
        field = self._connection.editors[_OWN + KEY]
        assert isinstance(field, QLineEdit)
        stored = _("A key is stored. Type a new one to replace it.")
        field.setPlaceholderText(stored if KEY in agent.secrets else _("If the agent needs one"))

    def agent(self) -> tuple[Agent, str | None]:
        """The agent as typed, and its new key if there is one. May raise RefusedError."""
        connection = self._connection.values()
        values = self._identity.values() | connection
        for form in self._groups.values():
            values |= form.values()
        own = {name.removeprefix(_OWN): v for name, v in values.items() if name.startswith(_OWN)}
        key = own.pop(KEY).strip() or None
        agent = replace(
            self._agent,
            **own,
            settings={name: v for name, v in connection.items() if not name.startswith(_OWN)},
            price=Price(**{name: values[name] for name in asdict(Price())}),
            handoff=HandoffRule(
                tools=tuple(values["tools"]), path=values["path"], phrases=tuple(values["phrases"])
            ),
        )
        validate_agent(agent)
        return agent, key

    def _follow_kind(self) -> None:
        if (kind := self._identity.texts()[_OWN + "kind"]) != self._kind:
            self._kind, old = kind, self._connection
            self._connection = self._connection_form(old.texts())
            self._layout.replaceWidget(old, self._connection)
            discard(old, self)

    def _connection_form(self, values: dict[str, Any]) -> Form:
        entries = [*entries_of(KINDS[self._kind].settings), *_key_entries()]
        return self._watched(Form(entries, values))

    def _watched(self, form: Form) -> Form:
        form.edited.connect(self.edited)
        form.committed.connect(self.committed)
        return form


def _identity_entries() -> list[Entry]:
    kinds = [(name, _(kind.title)) for name, kind in KINDS.items()]
    return [
        Entry(_OWN + "name", _("Name"), example=_("Shop bot, staging")),
        Entry(_OWN + "kind", _("Kind"), "choice", choices=kinds),
    ]


def _key_entries() -> list[Entry]:
    return [
        Entry(
            _OWN + KEY,
            _("API key"),
            "secret",
            _("Kept in this computer's keyring, never in the workspace."),
        ),
        Entry(
            _OWN + "key_env",
            _("Key variable"),
            description=_("Takes the key from this environment variable instead."),
            example="OPENAI_API_KEY",
            advanced=True,
        ),
    ]


def _instruction_entries() -> list[Entry]:
    description = _(
        "An OpenAI-compatible agent gets them as its system prompt. For other kinds they are "
        "only recorded, so that a comparison can say that they changed."
    )
    return [Entry(_OWN + "instructions", _("The agent's prompt"), "text", description)]


def _limit_entries(currency: str) -> list[Entry]:
    prices = {
        "per_call": _("Price per call ({currency})"),
        "per_million_input": _("Price per million input tokens ({currency})"),
        "per_million_output": _("Price per million output tokens ({currency})"),
    }
    return [
        Entry(_OWN + "timeout", _("Time-out in seconds"), "number", default=_DEFAULTS.timeout),
        Entry(
            _OWN + "concurrency",
            _("Concurrency"),
            "whole",
            _("How many cases are asked at the same time."),
            default=_DEFAULTS.concurrency,
        ),
        *(
            Entry(name, title.format(currency=currency), "number", default=0.0)
            for name, title in prices.items()
        ),
        Entry(
            _OWN + "retries",
            _("Retries"),
            "whole",
            _("Only for a message that the agent did not take: no connection, or a rate limit."),
            default=_DEFAULTS.retries,
            advanced=True,
        ),
    ]


def _handoff_entries() -> list[Entry]:
    return [
        Entry(
            "phrases",
            _("Phrases"),
            "lines",
            _("One on each line. A reply that has one of them is a hand-off."),
            _("connecting you to a colleague"),
        ),
        Entry("tools", _("Tool names"), "lines", _("One on each line."), "transfer_to_human"),
        Entry(
            "path",
            _("Hand-off path"),
            description=_("A field of the response that is set only in a hand-off."),
            example="$.handoff",
        ),
    ]
