"""Forms that are built from a list of fields, or from a pydantic settings class."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel
from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QCheckBox, QCompleter, QFileDialog, QLineEdit, QStyle, QWidget

from agenttester.domain.errors import RefusedError
from agenttester.gui.widgets.build import Item, button, column, hint, label, literal, named, panel
from agenttester.gui.widgets.choice import Choice
from agenttester.gui.widgets.text import Field
from agenttester.i18n import _
from agenttester.paths import resource

FieldKind = Literal[
    "line",
    "text",
    "lines",
    "pairs",
    "secret",
    "file",
    "folder",
    "whole",
    "number",
    "switch",
    "choice",
]
Editor = QLineEdit | Field | QCheckBox | Choice
_NUMBER = re.compile(r"-?(\d{1,15}([.,]\d*)?|[.,]\d+)")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([.,]\d{3})+")


@dataclass(frozen=True, slots=True)
class FormField:
    name: str
    title: str
    kind: FieldKind = "line"
    description: str = ""
    example: str = ""
    default: Any = None  # Also the value of a number field that is left empty.
    advanced: bool = False
    choices: Sequence[tuple[Any, str]] = ()
    suggestions: Sequence[str] = ()
    only_if: tuple[str, Sequence[Any]] | None = (
        None  # Show only if that field has one of these values.
    )


def form_fields_of(
    settings: type[BaseModel], names: Mapping[str, Sequence[str]] | None = None
) -> list[FormField]:
    """Return a settings class's form fields. `names` lists helpers and names to choose from."""
    entries, names = [], names or {}
    for name, field in settings.model_fields.items():
        extra: Any = field.json_schema_extra or {}
        if extra.get("hidden"):
            continue
        types = {field.annotation, get_origin(field.annotation), *get_args(field.annotation)}
        kinds: dict[FieldKind, bool] = {
            "choice": "choices" in extra or "helper" in extra,
            "pairs": dict in types,
            "switch": bool in types,
            "lines": tuple in types,
            "whole": int in types,
            "number": float in types,
            "text": extra.get("multiline", False),
            "line": True,
        }
        choices = [(value, _(title)) for value, title in extra.get("choices", {}).items()]
        if "helper" in extra:
            choices = [("", _("None")), *((each, each) for each in names.get(extra["helper"], ()))]
        entries.append(
            FormField(
                name,
                _(field.title or name),
                next(kind for kind, fits in kinds.items() if fits),
                _(field.description) if field.description else "",
                _as_text(field.examples[0]) if field.examples else "",
                None if field.is_required() else field.get_default(call_default_factory=True),
                extra.get("advanced", False),
                choices,
                names.get(extra.get("suggest", ""), ()),
            )
        )
    return entries


class Form(QWidget):
    edited = Signal()  # Emitted on every keystroke.
    committed = Signal()  # Emitted when the user leaves or confirms a field.

    def __init__(
        self, entries: Iterable[FormField], values: Mapping[str, Any], *, unfolded: bool = False
    ) -> None:
        super().__init__()
        self._labelled_fields: dict[str, QWidget] = {}
        self._entries = {entry.name: entry for entry in entries}
        self.editors = {name: self._editor(entry) for name, entry in self._entries.items()}
        self.fill(values)
        plain = [self._labelled(e) for e in self._entries.values() if not e.advanced]
        advanced = [self._labelled(e) for e in self._entries.values() if e.advanced]
        self._more = panel(column(*advanced, spacing=12))
        self._toggle = button("", lambda: self._unfold(not self.unfolded), "link")
        self.setLayout(column(*plain, self._toggle, self._more, spacing=12))
        self._toggle.setVisible(bool(advanced))
        self._unfold(unfolded and bool(advanced))
        self.edited.connect(self._show_what_applies)
        self._show_what_applies()

    @property
    def unfolded(self) -> bool:
        return not self._more.isHidden()

    def reveal(self, name: str) -> None:
        """Unfold the form if this field stands under "More settings"."""
        if self._entries[name].advanced:
            self._unfold(True)

    def texts(self) -> dict[str, Any]:
        """Return the fields' raw contents, valid or not, in the form that `fill` accepts."""
        return {name: _content(editor) for name, editor in self.editors.items()}

    def changed_texts(self) -> dict[str, Any]:
        """Return the raw contents of the fields that differ from their defaults."""
        defaults = {name: entry.default for name, entry in self._entries.items()}
        texts = self.texts().items()
        return {name: text for name, text in texts if _as_text(text) != _as_text(defaults[name])}

    def values(self) -> dict[str, Any]:
        """Return the parsed values. Raise RefusedError if a field is invalid."""
        return {name: _parsed(self._entries[name], text) for name, text in self.texts().items()}

    def settings(self, before: Mapping[str, Any]) -> dict[str, Any]:
        """Return the values worth storing. An unchanged one keeps its type from `before`."""
        values = self.values()
        return {
            name: before[name] if name in before and _as_text(before[name]) == _as_text(v) else v
            for name, v in values.items()
            if v not in ("", None, [], {}) and (v != self._entries[name].default or name in before)
        }

    def fill(self, values: Mapping[str, Any]) -> None:
        self.blockSignals(True)
        for name, editor in self.editors.items():
            value = values.get(name, self._entries[name].default)
            if isinstance(editor, QCheckBox):
                editor.setChecked(bool(value))
            elif isinstance(editor, Choice):
                editor.choose(value)
            elif (text := _as_text(value)) != editor.text():
                (editor.setPlainText if isinstance(editor, Field) else editor.setText)(text)
        self.blockSignals(False)
        self._show_what_applies()

    def _show_what_applies(self) -> None:
        for name, field in self._labelled_fields.items():
            if condition := self._entries[name].only_if:
                field.setHidden(_content(self.editors[condition[0]]) not in condition[1])

    def _unfold(self, unfolded: bool) -> None:
        self._more.setVisible(unfolded)
        self._toggle.setText(_("Fewer settings") if unfolded else _("More settings"))

    def _editor(self, entry: FormField) -> Editor:
        editor: Editor
        if entry.kind == "switch":
            editor = named(QCheckBox(literal(entry.title)), entry.title)
            edited = committed = editor.clicked
        elif entry.kind == "choice":
            editor = Choice(entry.title, entry.choices)
            edited = committed = editor.activated
        elif entry.kind in ("text", "lines", "pairs"):
            editor = Field(entry.title, example=entry.example, lines=2, most_lines=16)
            edited, committed = editor.textChanged, editor.finished
        else:
            editor = named(QLineEdit(placeholderText=entry.example), entry.title)
            if entry.kind == "secret":
                editor.setEchoMode(QLineEdit.EchoMode.Password)
            elif entry.kind in ("file", "folder"):
                _add_browse_button(editor, entry.title, is_folder=entry.kind == "folder")
            elif entry.kind != "line":
                editor.setMaximumWidth(160)
            if entry.suggestions:
                _add_suggestions(editor, entry.suggestions)
            edited, committed = editor.textChanged, editor.editingFinished
        editor.setAccessibleDescription(entry.description)
        edited.connect(lambda: self.edited.emit())
        committed.connect(lambda: self.committed.emit())
        return editor

    def _labelled(self, entry: FormField) -> Item:
        parts = column(
            None if entry.kind == "switch" else label(entry.title, wrap=True),
            self.editors[entry.name],
            hint(entry.description) if entry.description else None,
            spacing=4,
        )
        self._labelled_fields[entry.name] = made = panel(parts)
        return made


def _add_suggestions(field: QLineEdit, names: Sequence[str]) -> None:
    completer = QCompleter(list(names), field)
    completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
    field.setCompleter(completer)
    arrow = QIcon(str(resource("icons", "chevron.svg")))
    action = field.addAction(arrow, QLineEdit.ActionPosition.TrailingPosition)
    action.setText(_("Known names"))
    action.triggered.connect(lambda: completer.complete())


def _add_browse_button(field: QLineEdit, title: str, *, is_folder: bool) -> None:
    def browse() -> None:
        if is_folder:
            name = QFileDialog.getExistingDirectory(field, title, field.text())
        else:
            name = QFileDialog.getOpenFileName(field, title)[0]
        if name:
            field.setText(name)
            field.editingFinished.emit()

    icon = field.style().standardIcon(QStyle.StandardPixmap.SP_DirOpenIcon)
    action = field.addAction(icon, QLineEdit.ActionPosition.TrailingPosition)
    action.setText(_("Choose a folder") if is_folder else _("Choose a file"))
    action.triggered.connect(browse)


def _content(editor: Editor) -> Any:
    if isinstance(editor, QCheckBox):
        return editor.isChecked()
    return editor.value if isinstance(editor, Choice) else editor.text()


def _as_text(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.10f}".rstrip("0").rstrip(".")
    if isinstance(value, list | tuple):
        return "\n".join(map(_as_text, value))
    if isinstance(value, dict):
        return "\n".join(
            f"{name}: {each if isinstance(each, str) else json.dumps(each, ensure_ascii=False)}"
            for name, each in value.items()
        )
    return "" if value is None else str(value)


def _parsed(entry: FormField, content: Any) -> Any:
    if entry.kind == "lines":
        return [line.strip() for line in content.splitlines() if line.strip()]
    if entry.kind == "pairs":
        pairs = [
            re.split("[:：]", line, maxsplit=1) for line in content.splitlines() if line.strip()
        ]
        if any(len(pair) < 2 for pair in pairs):
            message = _("Write each line of “{field}” as name: value.")
            raise RefusedError(message.format(field=entry.title))
        return {name.strip(): value.strip() for name, value in pairs}
    if entry.kind not in ("whole", "number"):
        return content
    if not (text := "".join(content.split())):
        return entry.default
    if entry.kind == "whole":
        digits = re.sub("[.,]", "", text) if _THOUSANDS.fullmatch(text) else text
        if re.fullmatch(r"-?\d{1,15}", digits):
            return int(digits)
        raise RefusedError(_("“{field}” must be a whole number.").format(field=entry.title))
    if "," in text and _THOUSANDS.fullmatch(text):
        message = _(
            "In “{field}”, the comma could mark thousands or decimals. Use a point, or none."
        )
        raise RefusedError(message.format(field=entry.title))
    if _NUMBER.fullmatch(text := text.strip("$€£¥₽")):
        return float(text.replace(",", "."))
    raise RefusedError(_("“{field}” must be a number.").format(field=entry.title))
