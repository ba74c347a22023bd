"""The widgets that show a report's blocks on the sheet."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPixmap, QWheelEvent
from PySide6.QtWidgets import QFrame, QLabel, QMenu, QSizePolicy, QWidget

from agenttester.domain.findings.finding import Finding
from agenttester.domain.tone import Tone
from agenttester.gui.report.view import DocumentView
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import column, label, named, row, styled
from agenttester.gui.widgets.findings.card import CardOptions, FindingEditor
from agenttester.gui.widgets.in_place import INSET, InPlaceText
from agenttester.i18n import N_, _
from agenttester.reports.document import Block, Callout, Document, Figures, Paragraph, Picture

_TONES = {
    Tone.GOOD: N_("Green: all is well"),
    Tone.WARN: N_("Amber: take care"),
    Tone.BAD: N_("Red: act first"),
    Tone.PLAIN: N_("Grey: neutral"),
}
_SCROLLING_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Passage(DocumentView):
    """Blocks that cannot be edited. It is as tall as they are, so only the sheet scrolls."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._blocks: Sequence[Block] = ()
        self.document().setDocumentMargin(0)
        self.setViewportMargins(INSET, 0, INSET, 0)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)

    def show_blocks(self, blocks: Sequence[Block]) -> None:
        if blocks != self._blocks:
            self._blocks = blocks
            self.show_document(Document(title="", blocks=blocks))
        self.setVisible(bool(blocks))

    def sizeHint(self) -> QSize:
        return QSize(200, math.ceil(self.document().size().height()))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _SCROLLING_KEYS:
            event.ignore()
        else:
            super().keyPressEvent(event)


class FigureRow(QFrame):
    def __init__(self, figures: Figures, parent: QWidget) -> None:
        super().__init__(parent)
        self.setLayout(layout := row(margins=(INSET, 0, INSET, 0)))
        for figure in figures.items:
            value = label(figure.value, "subtitle", figure.tone, wrap=True)
            layout.addWidget(build.card(value, build.hint(figure.label), build.STRETCH), 1)


class RecommendationBox(QFrame):
    """The box that opens a report. Its headline, its sentence and its colour are the user's."""

    tone_chosen = Signal(object)  # None returns to the proposed one.

    def __init__(self, headline: InPlaceText, reasons: InPlaceText, parent: QWidget) -> None:
        super().__init__(parent)
        self._headline, self._tone = headline, Tone.PLAIN
        self.more = Passage(self)
        name = _("Colour of the recommendation")
        tone = build.menu_button(_("Colour") + " ▾", self._offer_tones, "quiet", name)
        lines = (row(headline, build.at_top(tone)), reasons, self.more)
        self._box = build.panel(column(*lines, spacing=0, margins=(9, 8, 9, 8)), "banner")
        self.setLayout(row(self._box, margins=(INSET, 0, INSET, 0)))

    def show_callout(self, callout: Callout) -> None:
        self._tone = callout.tone
        styled(self._box, tone=callout.tone)
        styled(self._headline, tone=callout.tone)
        self.more.show_blocks([Paragraph(line) for line in callout.lines[1:]])

    def _offer_tones(self, menu: QMenu) -> None:
        for tone, words in _TONES.items():
            entry = build.offer(menu, _(words), partial(self.tone_chosen.emit, tone))
            entry.setCheckable(True)
            entry.setChecked(tone is self._tone)
        menu.addSeparator()
        build.offer(menu, _("As the results suggest"), partial(self.tone_chosen.emit, None))


class FindingWithEvidence(FindingEditor):
    """A finding's card, with whatever else the report prints in it."""

    def __init__(self, finding: Finding, options: CardOptions, parent: QWidget) -> None:
        super().__init__(finding, options, parent)
        self.evidence = Passage(self)
        self.evidence.hide()
        self.body.addWidget(self.evidence)


class Logo(QLabel):
    def __init__(self) -> None:
        super().__init__()
        named(self, _("Logo"))

    def show_logo(self, logo: Picture | None) -> None:
        picture = QPixmap()
        if logo and picture.loadFromData(logo.content):
            ratio = self.devicePixelRatioF()
            fitted = Qt.AspectRatioMode.KeepAspectRatio
            smooth = Qt.TransformationMode.SmoothTransformation
            picture = picture.scaled(QSize(144, 40) * ratio, fitted, smooth)
            picture.setDevicePixelRatio(ratio)
        self.setPixmap(picture)
        self.setHidden(picture.isNull())
