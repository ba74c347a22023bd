"""What the tabs for checks, variables and shared steps have in common."""

from collections.abc import Collection

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from agenttester.domain.suites.case import Case
from agenttester.gui.suite.editing import Editing
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, Item, Pane

_READING_WIDTH = 760


class ReuseTab(QWidget):
    edited = Signal()  # The suite has changed without a refresh.

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self.editing = editing

    def refresh(self, cases: Collection[Case]) -> None:
        """Show the suite as it is now, without disturbing what is being typed."""

    @property
    def problem(self) -> str:
        """Why the text that is typed has not been saved, or ""."""
        return ""

    def commit(self) -> str:
        """Save what is typed. Return the reason why that cannot be done, or ""."""
        return self.problem

    def show_column(self, pane: Pane, *items: Item, beside: Item = STRETCH) -> None:
        """Fill the tab with a scrolling column that is narrow enough to read."""
        content = build.panel(build.column(*items, STRETCH))
        content.setMaximumWidth(_READING_WIDTH)
        line = build.row(content, beside, spacing=32)
        line.setStretch(0, 2)
        line.setStretch(1, 1)
        pane.show_items(line, margins=(24, 16, 24, 16))
        self.setLayout(build.column(pane))
