"""The form for an agent or a model. Each kind's own fields come from its settings class."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields, is_dataclass, replace
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from agenttester.app.agents.credentials import KEY
from agenttester.domain.agents.agent import BROWSER, Endpoint
from agenttester.domain.errors import MissingSettingError, RefusedError
from agenttester.domain.text import fold
from agenttester.gui.widgets.build import (
    STRETCH,
    column,
    hint,
    named,
    panel,
    replace_widget,
    row,
    say,
    section,
)
from agenttester.gui.widgets.form import Form, FormField, form_fields_of
from agenttester.i18n import _

E = TypeVar("E", bound=Endpoint)
HTTP = "http"
_HTTP_REQUIRED = ("url", "body", "reply")
_DEFAULTS = Endpoint(name="", kind="")
_QUOTED = re.compile(r"[“„«](.+?)[”“»]")


class Part(Enum):
    """The parts that every form has."""

    IDENTITY = auto()
    CONNECTION = auto()


@dataclass(frozen=True, slots=True)
class Group:
    title: str
    entries: Sequence[FormField]


Column = Sequence[Part | Group | QWidget]


class EndpointForm(QWidget, Generic[E]):
    """Fields named like ".price.per_call" edit the endpoint; bare names edit its `settings`.

    `tabs` has the columns of each tab under its title. One tab shows at a time.
    """

    edited = Signal()
    committed = Signal()
    kind_changed = Signal()

    def __init__(
        self,
        endpoint: E,
        kinds: Mapping[str, Any],
        example_name: str,
        tabs: Mapping[str, Sequence[Column]],
    ) -> None:
        super().__init__()
        self._endpoint, self._kinds, self._kind = endpoint, kinds, endpoint.kind
        titles = [(name, _(kind.title)) for name, kind in kinds.items()]
        identity = [
            FormField(".name", _("Name"), example=example_name),
            FormField(".kind", _("Kind"), "choice", choices=titles),
        ]
        self._identity = self._watched(Form(identity, {}))
        self._connection = self._connection_form({})
        self._where = named(hint(), _("Where to find the values"))
        self._blamed: dict[str, str] = {}  # The field that each refusal was first shown for.
        self._groups: list[Form] = []
        self._tabs = [self._tab(columns) for columns in tabs.values()]
        self.tab_titles = list(tabs)
        self.setLayout(column(*self._tabs, spacing=0))
        self.show_tab(0)
        self._identity.edited.connect(self._follow_kind)
        self.show_stored(endpoint)

    @property
    def kind(self) -> str:
        return self._kind

    @property
    def lacks_reply_path(self) -> bool:
        return self._kind == HTTP and not self._connection.texts()["reply"].strip()

    def show_tab(self, index: int) -> None:
        for tab in self._tabs:
            if tab is not self._tabs[index]:
                tab.hide()
        self._tabs[index].show()

    def reveal_refused(self, error: RefusedError) -> int | None:
        """Unfold the field that a refusal is about, and return the index of its tab.

        Not every refusal quotes its field's title. It is then about an unsaved change, most likely
        in a field whose title shares a word with it.
        """
        reason, texts = str(error), self._texts()
        quoted = _QUOTED.findall(reason)
        missing = error.setting if isinstance(error, MissingSettingError) else None
        forms = {name: form for form in self._forms for name in form.editors}

        def suspicion(name: str) -> tuple[bool, ...]:
            title = forms[name].editors[name].accessibleName()
            return (
                name == missing or title in quoted,
                name == self._blamed.get(reason),
                texts[name] != self._stored_texts.get(name),
                any(len(word) > 3 and word in fold(reason) for word in fold(title).split()),
            )

        name = max(forms, key=suspicion)
        if not any(suspicion(name)):
            return None
        self._blamed[reason] = name
        forms[name].reveal(name)
        return next(n for n, tab in enumerate(self._tabs) if tab.isAncestorOf(forms[name]))

    def show_stored(self, endpoint: E) -> None:
        if endpoint.kind not in self._kinds:
            text = _("There is no kind “{kind}”. A newer AgentTester may have it.")
            raise RefusedError(text.format(kind=endpoint.kind))
        self._endpoint, values = endpoint, dict(endpoint.settings)
        for name, value in asdict(endpoint).items():
            values[f".{name}"] = value
            if isinstance(value, dict):
                values |= {f".{name}.{part}": each for part, each in value.items()}
        self._identity.fill(values)
        self._follow_kind()
        for form in (self._connection, *self._groups):
            form.fill(values)
        field = self._connection.editors[f".{KEY}"]
        assert isinstance(field, QLineEdit)
        stored = _("A key is stored. Type a new one to replace it.")
        field.setPlaceholderText(stored if KEY in endpoint.secrets else _("If it needs one"))
        self._stored_texts = self._texts()

    def show_settings(self, settings: Mapping[str, str]) -> None:
        """Fill in these connection settings, and leave the other fields as they are."""
        self._connection.fill(self._connection.texts() | dict(settings))

    def typed(self) -> tuple[E, str | None]:
        """Return the endpoint as entered, and its new key if any. May raise RefusedError."""
        values: dict[str, Any] = {}
        for form in self._forms:
            values |= form.values()
        settings = {name: value for name, value in values.items() if not name.startswith(".")}
        endpoint = replace(_with_values(self._endpoint, values, ""), settings=settings)
        return endpoint, values[f".{KEY}"].strip() or None

    @property
    def _forms(self) -> list[Form]:
        return [self._identity, self._connection, *self._groups]

    def _texts(self) -> dict[str, Any]:
        return {name: text for form in self._forms for name, text in form.texts().items()}

    def _tab(self, columns: Sequence[Column]) -> QWidget:
        line = row(spacing=32)
        for parts in columns:
            line.addWidget(panel(column(*map(self._part, parts), STRETCH, spacing=24)), 1)
        return panel(line)

    def _part(self, part: Part | Group | QWidget) -> QWidget:
        if isinstance(part, QWidget):
            return part
        if isinstance(part, Group):
            self._groups.append(form := self._watched(Form(part.entries, {})))
            return panel(column(section(part.title), form))
        if part is Part.IDENTITY:
            return panel(column(self._identity, self._where, spacing=12))
        return panel(column(self._connection))

    def _follow_kind(self) -> None:
        if (kind := self._identity.texts()[".kind"]) != self._kind:
            kept = self._connection.changed_texts()
            if HTTP in (kind, self._kind):  # For that kind, "model" is a hidden JSON path.
                kept.pop("model", None)
            self._kind = kind
            self._connection = replace_widget(self._connection, self._connection_form(kept))
            self.kind_changed.emit()
        where = getattr(self._kinds[kind].settings, "where_to_find", "")
        say(self._where, _(where) if where else "")

    def _connection_form(self, values: dict[str, Any]) -> Form:
        key_note = _("Kept in this computer's keyring, never in the workspace.")
        if which := getattr(self._kinds[self._kind].settings, "key_hint", ""):
            key_note = f"{_(which)} {key_note}"
        variable = _("Takes the key from this environment variable instead.")
        entries = [
            *form_fields_of(self._kinds[self._kind].settings),
            FormField(f".{KEY}", _("API key"), "secret", key_note),
            FormField(
                ".key_env", _("Key variable"), "line", variable, "OPENAI_API_KEY", advanced=True
            ),
        ]
        if self._kind == BROWSER:  # A website takes no key.
            *entries, key, _variable = entries
            entries.append(replace(key, only_if=("url", ())))  # Hidden, since the form reads it.
        # Text fields come before check boxes.
        entries.sort(key=lambda entry: entry.kind == "switch" and not entry.advanced)
        if self._kind == HTTP:
            entries.sort(key=lambda entry: entry.name not in _HTTP_REQUIRED)
            # Prefill the example body: it suits many agents, and a placeholder cannot be edited.
            values = {e.name: e.example for e in entries if e.name == "body"} | values
        return self._watched(Form(entries, values))

    def _watched(self, form: Form) -> Form:
        form.edited.connect(self.edited)
        form.committed.connect(self.committed)
        return form


V = TypeVar("V")


def _with_values(original: V, values: Mapping[str, Any], prefix: str) -> V:
    """Return a copy of a nested dataclass with the values whose dotted names match its fields."""
    assert is_dataclass(original)
    assert not isinstance(original, type)
    changes = {}
    for field in fields(original):
        name, present = f"{prefix}.{field.name}", getattr(original, field.name)
        if name in values:
            changes[field.name] = (
                tuple(values[name]) if isinstance(present, tuple) else values[name]
            )
        elif is_dataclass(present):
            changes[field.name] = _with_values(present, values, name)
    return replace(original, **changes)


def limit_entries(currency: str) -> list[FormField]:
    prices = {
        ".price.per_call": _("Price per call ({currency})"),
        ".price.per_million_input": _("Price per million input tokens ({currency})"),
        ".price.per_million_output": _("Price per million output tokens ({currency})"),
    }
    retries = _("After no connection or a rate limit, and for a model also after a server error.")
    return [
        FormField(".timeout", _("Time-out in seconds"), "number", default=_DEFAULTS.timeout),
        *(
            FormField(name, title.format(currency=currency), "number", default=0.0)
            for name, title in prices.items()
        ),
        FormField(
            ".retries", _("Retries"), "whole", retries, default=_DEFAULTS.retries, advanced=True
        ),
    ]
