"""A small grid of variables: name, value, and whether it is secret."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from io import StringIO

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QCheckBox, QLineEdit, QWidget

from agenttester.app.workspace.secret_variables import will_be_missing
from agenttester.domain.errors import RefusedError
from agenttester.domain.tone import Tone
from agenttester.domain.variables import (
    NAME,
    Variable,
    environment_name,
    is_secret_by_default,
    variable_from_user,
)
from agenttester.gui.widgets.build import (
    STRETCH,
    button,
    column,
    discard,
    hint,
    label,
    named,
    row,
    say,
)
from agenttester.i18n import _

_NAME_WIDTH = 200
_LONGEST_VALUE = 1_000_000  # Qt's own limit would cut a long value from a file.
_ASSIGNMENT = re.compile(rf"\s*({NAME})\s*[=:] ?(.*)")


def _pasted_pairs(text: str) -> list[tuple[str, str]]:
    """Return the names and values in spreadsheet cells, or in lines such as `user=anna`."""
    pairs = []
    for cells in csv.reader(StringIO(text[:100_000], newline=""), "excel-tab"):
        if len(cells) == 1 and (assignment := _ASSIGNMENT.fullmatch(cells[0])):
            pairs.append((assignment[1], assignment[2]))
        elif any(cells):
            pairs.append((cells[0].strip(), cells[1] if len(cells) > 1 else ""))
    return pairs


class _NameField(QLineEdit):
    pasted = Signal(list)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            pairs = _pasted_pairs(QApplication.clipboard().text())
            if len(pairs) > 1 or (pairs and pairs[0][1]):
                self.pasted.emit(pairs)
                return
        super().keyPressEvent(event)


class _Row(QWidget):
    edited = Signal()
    made_secret = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.is_being_typed = False
        self._stored = Variable("")
        self._chosen = False  # Whether the secret box no longer follows the name.
        self.name_field = named(_NameField(placeholderText=_("New variable")), _("Variable name"))
        self.name_field.setFixedWidth(_NAME_WIDTH)
        self.value_field = named(QLineEdit(maxLength=_LONGEST_VALUE), _("Variable value"))
        self._secret = named(QCheckBox(_("Secret")), _("Secret"))
        self.remove = button("✕", role="quiet", name=_("Remove variable"))
        keeps_room = self.remove.sizePolicy()
        keeps_room.setRetainSizeWhenHidden(True)
        self.remove.setSizePolicy(keeps_room)
        self.note = named(hint(), _("Note"))
        self.note.setContentsMargins(12, 0, 0, 0)
        line = row(self.name_field, self.value_field, self._secret, self.remove, wide=1)
        self.setLayout(column(line, self.note, spacing=2))
        self.note.hide()
        self.name_field.textEdited.connect(self._follow_text)
        self.value_field.textEdited.connect(self._follow_text)
        self._secret.clicked.connect(self._choose)
        self._restyle()

    @property
    def name(self) -> str:
        return self.name_field.text().strip().strip("{} ")

    @property
    def is_empty(self) -> bool:
        return not (self.name or self.value_field.text() or self._stored.entry)

    def variable(self) -> Variable:
        text = self.value_field.text()
        made = variable_from_user(self.name, text, self._secret.isChecked())
        return replace(made, entry=self._stored.entry) if made.secret and not text else made

    def show_stored(self, variable: Variable) -> None:
        self._stored = variable
        self._chosen = variable.secret or is_secret_by_default(variable.name, variable.value)
        value = f"{{{{env:{variable.env}}}}}" if variable.env else variable.typed or variable.value
        for field, text in ((self.name_field, variable.name), (self.value_field, value)):
            if field.text() != text:
                field.setText(text)
                field.setCursorPosition(0)
        self._secret.setChecked(variable.secret)
        self._restyle()

    def enter(self, name: str, value: str) -> None:
        self.name_field.setText(name)
        self.value_field.setText(value)
        self._follow_text()

    def _follow_text(self) -> None:
        if not self._chosen:
            self._secret.setChecked(is_secret_by_default(self.name, self.value_field.text()))
        self._count_edit()

    def _choose(self) -> None:
        self._chosen = True
        self._count_edit()
        if self._secret.isChecked() and self.name:
            self.made_secret.emit()

    def _count_edit(self) -> None:
        self.is_being_typed = True
        self._restyle()
        self.edited.emit()

    def _restyle(self) -> None:
        secret, modes = self._secret.isChecked(), QLineEdit.EchoMode
        hidden = secret and not self.value_field.text().startswith("{{")
        self.value_field.setEchoMode(modes.Password if hidden else modes.Normal)
        if not secret:
            placeholder = ""
        elif self._stored.entry and will_be_missing(self._stored):
            placeholder = _("No keyring: kept until you close AgentTester")
        elif self._stored.entry:
            placeholder = _("Kept in the keyring. Type to replace it.")
        else:
            placeholder = _("Type it, or set {variable}")
        self.value_field.setPlaceholderText(
            placeholder.format(variable=environment_name(self.name or "NAME"))
        )
        self.remove.setVisible(not self.is_empty)


class VariablesEditor(QWidget):
    """Edits variables, and always ends in an empty row for the next one.

    `committed` waits until a row is left, so no value is saved before it can be made secret.
    Making one secret commits at once, since it may be stored in the clear.
    """

    edited = Signal()
    committed = Signal()

    def __init__(self, variables: Sequence[Variable] = ()) -> None:
        super().__init__()
        self._rows: list[_Row] = []
        self._notes: Mapping[str, str] = {}
        self._lines = column()
        titles = [label(title, tone=Tone.MUTED) for title in (_("Name"), _("Value"))]
        titles[0].setFixedWidth(_NAME_WIDTH)
        self.setLayout(column(row(*titles, STRETCH), self._lines))
        self.show_stored(variables)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._follow_focus)

    def variables(self) -> tuple[Variable, ...]:
        """Return the variables as entered. May raise RefusedError."""
        found: dict[str, Variable] = {}
        for line in self._rows:
            if line.is_empty:
                continue
            if (variable := line.variable()).name in found:
                text = _("Two variables are named “{name}”. Rename or remove one.")
                raise RefusedError(text.format(name=variable.name))
            found[variable.name] = variable
        return tuple(found.values())

    def show_stored(self, variables: Sequence[Variable]) -> None:
        """Show these variables, unless one is being typed."""
        if any(line.is_being_typed for line in self._rows):
            return
        for line in [line for line in self._rows[:-1] if line.is_empty]:
            self._drop(line)
        while len(self._rows) > len(variables) + 1:
            self._drop(self._rows[-2])
        while len(self._rows) < len(variables) + 1:
            self._append()
        for line, variable in zip(self._rows, (*variables, Variable("")), strict=True):
            line.show_stored(variable)
        self.show_notes(self._notes)

    def show_notes(self, notes: Mapping[str, str]) -> None:
        """Put a note under each variable whose name has one."""
        self._notes = notes
        for line in self._rows:
            say(line.note, notes.get(line.name, ""))

    def add(self, name: str) -> None:
        """Put the focus in the value of this variable, which is added if it is new."""
        if not any(line.name == name for line in self._rows):
            self._rows[-1].enter(name, "")
        self._row_for(name).value_field.setFocus()

    def _row_for(self, name: str) -> _Row:
        return next((line for line in self._rows if line.name == name), self._rows[-1])

    def _append(self) -> None:
        self._rows.append(line := _Row())
        self._lines.addWidget(line)
        line.edited.connect(self._count_edit)
        line.made_secret.connect(self._commit)
        line.name_field.pasted.connect(self._paste)
        line.name_field.returnPressed.connect(line.value_field.setFocus)
        line.value_field.returnPressed.connect(self._commit)
        line.remove.clicked.connect(partial(self._remove, line))

    def _drop(self, line: _Row) -> None:
        self._rows.remove(line)
        if line.isAncestorOf(self.window().focusWidget() or self):
            self._rows[-1].name_field.setFocus()
        discard(line, self)

    def _remove(self, line: _Row) -> None:
        self._drop(line)
        self._count_edit()
        self._commit()

    def _paste(self, pairs: Iterable[tuple[str, str]]) -> None:
        for name, value in pairs:
            self._row_for(name).enter(name, value)

    def _count_edit(self) -> None:
        if not (self._rows and self._rows[-1].is_empty):
            self._append()
        self.edited.emit()

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        if not (new or self.isActiveWindow()):
            return  # The user has gone to another program, perhaps to fetch a password.
        typed = [line for line in self._rows if line.is_being_typed]
        if typed and not any(new and line.isAncestorOf(new) for line in typed):
            self._commit()

    def _commit(self) -> None:
        for line in self._rows:
            line.is_being_typed = False
        self.committed.emit()
