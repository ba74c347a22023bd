"""Shows a picture of a web page."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from agenttester.gui.theme import colour
from agenttester.gui.widgets.build import named

Box = tuple[float, float, float, float]  # Left, top, width and height, in the picture's pixels.
_MARK = QColor("#e6007e")  # Few sites use it, and it shows on light and dark ones.


class PagePicture(QWidget):
    """It takes the width that it is given, up to `widest`. `marked` gets a frame."""

    def __init__(self, name: str, jpeg: bytes, widest: int, marked: Box | None = None) -> None:
        super().__init__()
        self._picture, self._marked = QPixmap(), marked
        self._picture.loadFromData(jpeg)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        named(self, name).setMaximumWidth(widest)

    def heightForWidth(self, width: int) -> int:
        width = min(width, self.maximumWidth())
        return width * self._picture.height() // max(self._picture.width(), 1)

    def sizeHint(self) -> QSize:
        return QSize(self.maximumWidth(), self.heightForWidth(self.maximumWidth()))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._picture.isNull():
            return
        ratio, smooth = self.devicePixelRatioF(), Qt.TransformationMode.SmoothTransformation
        shown = self._picture.scaled(
            self.size() * ratio, Qt.AspectRatioMode.KeepAspectRatio, smooth
        )
        shown.setDevicePixelRatio(ratio)
        size = shown.deviceIndependentSize()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, shown)
            painter.setPen(colour("line"))
            painter.drawRect(QRectF(0, 0, size.width() - 1, size.height() - 1))
            if self._marked:
                x, y, width, height = (
                    n * size.width() / self._picture.width() for n in self._marked
                )
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                for pen in (QPen(QColor("white"), 6), QPen(_MARK, 3)):
                    painter.setPen(pen)
                    painter.drawRoundedRect(QRectF(x - 3, y - 3, width + 6, height + 6), 4, 4)
