"""The shapes and lines of text that are painted on a page. All lengths are in points."""

from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QTextLayout, QTextLine

DOTS = 10  # Dots per point, since Qt sizes fonts in whole dots.
PAGE_WIDTH, PAGE_HEIGHT = 595, 842
MARGIN, FOOT = 48, 58
WIDTH, HEIGHT = PAGE_WIDTH - 2 * MARGIN, PAGE_HEIGHT - MARGIN - FOOT


@dataclass(frozen=True, slots=True)
class Area:
    x: float
    y: float  # From the top of its strip.
    width: float
    height: float

    def at(self, top: float) -> QRectF:
        return QRectF(self.x * DOTS, (top + self.y) * DOTS, self.width * DOTS, self.height * DOTS)


@dataclass(frozen=True, slots=True)
class Box:
    area: Area
    fill: str = ""
    edge: str = ""
    radius: float = 0

    def paint(self, painter: QPainter, top: float) -> None:
        if not (self.radius or self.edge):
            painter.fillRect(self.area.at(top), QColor(self.fill))
            return
        path = QPainterPath()
        path.addRoundedRect(self.area.at(top), self.radius * DOTS, self.radius * DOTS)
        if self.fill:
            painter.fillPath(path, QColor(self.fill))
        if self.edge:
            painter.strokePath(path, QPen(QColor(self.edge), 0.6 * DOTS))


@dataclass(frozen=True, slots=True)
class TextLine:
    layout: QTextLayout  # It owns the line.
    line: QTextLine
    x: float
    y: float

    def paint(self, painter: QPainter, top: float) -> None:
        at = QPointF(self.x * DOTS, (top + self.y) * DOTS)
        self.line.draw(painter, at)


@dataclass(frozen=True, slots=True)
class Image:
    area: Area
    image: QImage
    lossless: bool = True

    def paint(self, painter: QPainter, top: float) -> None:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering, self.lossless)
        painter.drawImage(self.area.at(top), self.image)


@dataclass(frozen=True, slots=True, eq=False)
class Frame:
    """A box around the neighbouring strips that share it, drawn on each page that they reach."""

    fill: str = ""
    edge: str = ""


@dataclass(slots=True)
class Strip:
    """A band across the page, which no page break divides."""

    height: float
    shapes: list[Box | TextLine | Image] = field(default_factory=list)
    links: list[tuple[Area, str]] = field(default_factory=list)
    keeps_next: bool = False
    frame: Frame | None = None
    header: list["Strip"] = field(default_factory=list)  # Repeated above it on a new page.
    anchor: str = ""
    bookmark: str = ""
    # Strips of columns that begin in this one, each with its top. Since the lines of columns need
    # not be level, they may hang over into the next strips.
    inner: list[tuple[float, "Strip"]] = field(default_factory=list)
    overhang: float = 0
    begins_page: bool = False

    @property
    def is_gap(self) -> bool:
        return not (self.shapes or self.inner or self.frame)
