"""The Qt model behind `TableView`, with its columns and cells."""

import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from agenttester.domain.runs.result import Verdict
from agenttester.domain.tone import Tone
from agenttester.gui.widgets.build import tooltip
from agenttester.gui.widgets.grouping import Group
from agenttester.gui.widgets.pills import Pill

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
_NUMBER = re.compile(r"(?<![\d.,])\d+")  # The whole part of a number, without its decimals.
_SORTED_CHARACTERS = 200
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole


@dataclass(frozen=True, slots=True)
class Cell:
    text: str = ""
    tone: Tone = Tone.PLAIN
    pill: Pill | None = None
    signs: Sequence[Pill] = ()  # Drawn instead of `text`, which spells them out.

    @property
    def words(self) -> str:
        return f"{self.pill.text} {self.text}".strip() if self.pill else self.text


def natural_sort_key(text: str) -> str:
    """Return a natural sort key, by which "Question 9" comes before "Question 10"."""
    return _NUMBER.sub(lambda number: number[0].zfill(12), text[:_SORTED_CHARACTERS].casefold())


def usual_verdicts() -> list[Cell]:
    """Return the common verdict cells, from which a verdict column takes its width."""
    verdicts = (Verdict.PASSED, Verdict.FAILED, Verdict.ANSWERED, Verdict.UNDECIDED, Verdict.ERROR)
    return [Cell(pill=Pill.of(verdict)) for verdict in verdicts]


@dataclass(frozen=True, slots=True)
class TableColumn(Generic[T]):
    title: str
    cell: Callable[[T], Cell]
    width: int = 0  # 0 shares the room that is left.
    order: Callable[[T], Any] | None = None
    fits: Sequence[Cell] = ()  # The column starts wide enough for these cells.

    def sort_key(self, item: T) -> Any:
        return self.order(item) if self.order else natural_sort_key(self.cell(item).words)


class Rows(QAbstractTableModel, Generic[T]):
    def __init__(
        self, columns: Sequence[TableColumn[T]], key: Callable[[T], Hashable], parent: QObject
    ) -> None:
        super().__init__(parent)
        self.columns = columns
        self.key = key
        self.items: list[T] = []
        self.row_of: dict[Hashable, int] = {}
        self.groups: dict[int, Group] = {}  # By the number of their first row.
        self.sorting: tuple[int, bool] | None = None  # The column, and whether it descends.

    def replace(self, ordered: list[T], groups: Sequence[Group]) -> bool:
        """Replace all rows. Return True if any was added, removed or moved, resetting the view."""
        keys, starts = list(map(self.key, ordered)), {group.rows.start: group for group in groups}
        if keys == list(self.row_of) and starts.keys() == self.groups.keys():
            self.items, self.groups = ordered, starts
            return False
        self.beginResetModel()
        self.items, self.groups, self.row_of = ordered, starts, dict(zip(keys, count()))
        self.endResetModel()
        return True

    def cell(self, index: Index) -> Cell:
        return self.columns[index.column()].cell(self.items[index.row()])

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        if index.isValid() and role in (_Role.DisplayRole, _Role.AccessibleTextRole):
            return self.cell(index).words
        if index.isValid() and role == _Role.ToolTipRole:
            return tooltip(self.cell(index).text)
        if role == _Role.AccessibleDescriptionRole and index.row() in self.groups:
            return self.groups[index.row()].heading
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> str | None:
        if orientation is not Qt.Orientation.Horizontal or role != _Role.DisplayRole:
            return None
        title = self.columns[section].title
        if self.sorting and self.sorting[0] == section:
            return f"{title} {'↓' if self.sorting[1] else '↑'}"
        return title
