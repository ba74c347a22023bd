"""A page's search box."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from agenttester.domain.text import fold
from agenttester.gui.widgets.build import Action, named, shortcut
from agenttester.i18n import _

T = TypeVar("T")
SEARCH_BOX = "search"


class Search(Generic[T]):
    """Finds the rows that have every word typed, in any order and letter case."""

    def __init__(self, page: QWidget, text_of: Callable[[T], str], changed: Action) -> None:
        self._text_of = text_of
        # By identity, with the row kept alive: folding them all for every key would be slow.
        self._folded: dict[int, tuple[T, str]] = {}
        self.box = QLineEdit(placeholderText=_("Search"), clearButtonEnabled=True)
        named(self.box, _("Search")).setMaximumWidth(200)
        self.box.setObjectName(SEARCH_BOX)
        self.box.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.box.textChanged.connect(lambda: changed())
        shortcut(self.box, ["Down", "Return"], page.setFocus)  # Its focus goes to its list.
        find = shortcut(page, [QKeySequence.StandardKey.Find], self.box.setFocus)
        find.setShortcutContext(Qt.ShortcutContext.WindowShortcut)

    def among(self, rows: Iterable[T]) -> list[T]:
        if not (words := [fold(word) for word in self.box.text().split()]):
            return list(rows)
        known = self._folded
        self._folded = {
            id(row): known.get(id(row)) or (row, fold(self._text_of(row))) for row in rows
        }
        found: Iterable[tuple[T, str]] = self._folded.values()
        for word in words:
            found = [entry for entry in found if word in entry[1]]
        return [row for row, _text in found]
