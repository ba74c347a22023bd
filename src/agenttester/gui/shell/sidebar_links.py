"""The entries of the sidebar."""

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDragLeaveEvent, QDropEvent, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from agenttester.domain.tone import Tone
from agenttester.gui.suite.dragging import holds_cases, unpacked
from agenttester.gui.theme import colour
from agenttester.gui.widgets.build import Action, named, styled, tooltip
from agenttester.gui.widgets.icons import paint_icon

ICON_ROOM = 32  # Also the width and the preferred height of an entry that shows only its icon.


class SidebarLink(QPushButton):
    """An icon, a title and a note. Without an icon, it is indented under the entry above."""

    eliding = Qt.TextElideMode.ElideRight

    def __init__(
        self, title: str, action: Action | None = None, icon: str = "", tone: Tone = Tone.PLAIN
    ) -> None:
        super().__init__()
        self.title, self.note, self.current = title, "", False
        self.note_tone = Tone.MUTED
        self._icon, self._tone = icon, tone
        styled(named(self, title), role="place").setToolTip(tooltip(title))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        if action:
            self.clicked.connect(lambda: action())

    def sizeHint(self) -> QSize:
        return QSize(ICON_ROOM, max(ICON_ROOM, self.fontMetrics().height() + 8))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colour("accent") if self.hasFocus() else Qt.GlobalColor.transparent)
            if self.current or self.underMouse() or self.isDown():
                painter.setBrush(colour("accent_tint" if self.current else "line"))
            painter.drawRoundedRect(self.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            self._paint_content(painter)

    def _paint_content(self, painter: QPainter) -> None:
        ink = "accent" if self.current else self._tone
        if self._icon:
            paint_icon(painter, self._icon, QRect(0, 0, ICON_ROOM, self.height()), ink)
        if self.width() <= ICON_ROOM:
            return
        room = self.rect().adjusted(ICON_ROOM + 2, 0, -8, 0)
        if self.note:
            painter.setPen(colour(self.note_tone))
            right = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight
            room.setRight(painter.drawText(room, right, self.note).left() - 8)
        weight = QFont.Weight.DemiBold if self.current else QFont.Weight.Normal
        self._paint_title(painter, room, ink, weight)

    def _paint_title(self, painter: QPainter, room: QRect, ink: str, weight: QFont.Weight) -> None:
        font = self.font()
        font.setWeight(weight)
        painter.setFont(font)
        painter.setPen(colour(ink))
        text = painter.fontMetrics().elidedText(self.title, self.eliding, room.width())
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, text)


class WorkspaceLink(SidebarLink):
    """The workspace's name, with the arrow of its menu."""

    def _paint_content(self, painter: QPainter) -> None:
        self._paint_title(painter, self.rect().adjusted(8, 0, -24, 0), "plain", QFont.Weight.Bold)
        paint_icon(painter, "chevron-down", QRect(self.width() - 24, 0, 24, self.height()), "muted")


class SuiteLink(SidebarLink):
    """A suite's link, onto which cases can be dropped."""

    dropped = Signal(list, bool)  # Their ids, and whether to copy them.

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(holds_cases(event.mimeData()) and not self.current)
        self.setDown(event.isAccepted())

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self.setDown(False)

    def dropEvent(self, event: QDropEvent) -> None:
        self.setDown(False)
        event.acceptProposedAction()
        case_ids = unpacked(event.mimeData())
        self.dropped.emit(case_ids, event.dropAction() is Qt.DropAction.CopyAction)
