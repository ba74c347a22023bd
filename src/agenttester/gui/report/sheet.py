"""A report as a sheet of paper, on which the user's texts are edited in place."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QElapsedTimer, Qt, QUrl, Signal
from PySide6.QtWidgets import QFrame, QMenu, QScrollArea, QVBoxLayout, QWidget

from agenttester.domain.findings.finding import Finding, Occurrence
from agenttester.domain.report_draft import TextKey
from agenttester.domain.text import one_line
from agenttester.gui.report.outline import FINDINGS, pieces_of
from agenttester.gui.report.parts import (
    FigureRow,
    FindingWithEvidence,
    Logo,
    Passage,
    RecommendationBox,
)
from agenttester.gui.report.session import Reading
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, column, label, named, row, styled
from agenttester.gui.widgets.findings.card import CardOptions
from agenttester.gui.widgets.findings.card_list import FindingList
from agenttester.gui.widgets.in_place import INSET, InPlaceText
from agenttester.i18n import N_, _, using_language
from agenttester.reports.document import (
    Block,
    Callout,
    Figures,
    FindingCard,
    Heading,
    Paragraph,
    plain,
)

CLIENT = "client"  # The key of the one text that belongs to the letterhead, and not to the draft.
TEXT_NAMES: dict[str, str] = {
    CLIENT: N_("Client"),
    TextKey.TITLE: N_("Title"),
    TextKey.SUBTITLE: N_("Subtitle"),
    TextKey.RECOMMENDATION: N_("Recommendation"),
    TextKey.REASONS: N_("Reasons"),
    TextKey.REMARKS: N_("Remarks"),
}
_LOOKS: dict[str, str] = {
    CLIENT: "addressee",
    TextKey.TITLE: "report title",
    TextKey.SUBTITLE: "muted",
    TextKey.RECOMMENDATION: "headline",
}
_PAPER_WIDTH = 760
_SLICE_MS = 20
_TITLE_IN_FILE_NAMES = 50


class Sheet(QScrollArea):
    """It keeps its widgets from one reading to the next, and with them focus and typed text."""

    text_edited = Signal(str, str)  # The text's key, and its new words.
    tone_chosen = Signal(object)
    findings_changed = Signal(tuple)
    link_followed = Signal(QUrl)
    case_opened = Signal(Finding, Occurrence)
    bug_report_wanted = Signal(Finding)

    def __init__(self, fill_finding_menu: Callable[[QMenu, Finding], object]) -> None:
        super().__init__(widgetResizable=True)
        self._fill_finding_menu = fill_finding_menu
        self._reading: Reading | None = None
        self._widgets: dict[Hashable, QWidget] = {}
        self._waiting: list[tuple[int, tuple[Hashable, list[Block]]]] = []
        self._cards: dict[str, FindingCard] = {}
        self._texts: dict[str, InPlaceText] = {}
        self._later = build.timer(self, 0, self._show_some, once=True)
        self._logo, self._author = Logo(), build.hint()
        self._around_client = (label(role="addressee"), label(role="addressee"))
        self._band, self._pieces = QFrame(), column()
        self._band.setFixedHeight(4)
        self._paper = build.panel(self._arranged(), "paper")
        self._paper.setMaximumWidth(_PAPER_WIDTH)
        self._paper.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # A click beside a text saves it.
        self._paper.hide()
        self._loading = label(_("Reading the results…"))
        desk = row(STRETCH, self._paper, self._loading, STRETCH, spacing=0, margins=(16,) * 4)
        desk.setStretch(1, 1000)
        self.setWidget(build.panel(desk, "desk"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        styled(named(self, _("Sheet of the report")), role="desk")

    def _arranged(self) -> QVBoxLayout:
        before, after = self._around_client
        client = self._text(CLIENT)
        client.hug_text()
        for words in self._around_client:
            words.setIndent(0)  # Qt indents a label that has padding.
        self._author.setIndent(INSET)
        addressee = row(before, client, after, STRETCH, spacing=0, margins=(INSET, 0, 0, 0))
        titles = (self._text(TextKey.TITLE), self._text(TextKey.SUBTITLE), self._author)
        head = row(column(addressee, *titles, spacing=0), build.at_top(self._logo), wide=0)
        body = column(head, self._pieces, STRETCH, margins=(40, 20, 40, 40))
        return column(self._band, body, spacing=0)

    @property
    def title(self) -> str:
        return one_line(self._texts[TextKey.TITLE].text(), _TITLE_IN_FILE_NAMES)

    def show_reading(self, reading: Reading) -> None:
        before, self._reading = self._reading, reading
        document = reading.report.document
        self._show_head(reading)
        pieces = pieces_of(
            document.blocks, invite_remarks=TextKey.REMARKS not in reading.draft.texts
        )
        gone = self._widgets.keys() - pieces.keys()
        if before and before.report.document.language != document.language:
            gone |= self._widgets.keys() & {FINDINGS}  # A list of findings has one language.
        for key in gone:
            self._remove(key)
        self._waiting = list(enumerate(pieces.items()))
        # What can be edited is updated at once, so that it never gets an outdated text later.
        for __, (key, blocks) in self._waiting:
            if isinstance(key, str):
                self._show_piece(key, blocks)
        self._loading.hide()
        self._paper.show()
        self._show_some()

    def commit(self) -> None:
        """Emit the signal for whatever is being typed."""
        for text in self.findChildren(InPlaceText):
            text.commit()

    def keep_unsaved(self, key: str) -> None:
        """Treat a text that could not be saved as still being typed, so that it stays."""
        typed = (text := self._texts[key]).text()
        text.show_text("")
        text.insertPlainText(typed)

    def _show_head(self, reading: Reading) -> None:
        document = reading.report.document
        with using_language(document.language):
            before, __, after = _("Prepared for {client}").partition("{client}")
        for words, text in zip(self._around_client, (before, after), strict=True):
            words.setText(text.strip())
        self._texts[CLIENT].show_text(reading.letterhead.client)
        self._texts[TextKey.TITLE].show_text(document.title)
        self._texts[TextKey.SUBTITLE].show_text(document.subtitle)
        build.say(self._author, document.author)
        self._logo.show_logo(document.logo)
        self._band.setStyleSheet(f"background: {document.ink}" if document.accent else "")

    def _show_some(self) -> None:
        """Show the next few pieces, and leave the others for the event loop's next turn."""
        (clock := QElapsedTimer()).start()
        while self._waiting and not clock.hasExpired(_SLICE_MS):
            place, (key, blocks) = self._waiting.pop(0)
            if not isinstance(key, str):
                self._show_piece(key, blocks)
            if self._pieces.indexOf(widget := self._widgets[key]) != place:
                self._pieces.removeWidget(widget)
                self._pieces.insertWidget(place, widget)
                widget.show()
        if self._waiting:
            self._later.start()

    def _show_piece(self, key: Hashable, blocks: list[Block]) -> None:
        if key not in self._widgets:
            self._widgets[key] = self._new_widget(key, blocks[0])
        match self._widgets[key], blocks[0]:
            case Passage() as passage, _:
                passage.show_blocks(blocks)
            case FindingList() as findings, _:
                self._show_findings(findings, blocks)
            case RecommendationBox() as box, Callout() as callout:
                box.show_callout(callout)
                self._texts[callout.title_key].show_text(callout.title)
                self._texts[callout.key].show_text(plain(next(iter(callout.lines), ())))
            case InPlaceText() as text, Heading() | Paragraph() as block:
                text.show_text(block.text if isinstance(block, Heading) else plain(block.words))

    def _new_widget(self, key: Hashable, block: Block) -> QWidget:
        match block:
            case FindingCard():
                return self._new_list()
            case Figures():
                return FigureRow(block, self._paper)
            case Callout() if block.title_key:
                texts = self._text(block.title_key), self._text(block.key)
                box = RecommendationBox(*texts, self._paper)
                box.tone_chosen.connect(self.tone_chosen)
                box.more.anchorClicked.connect(self.link_followed)
                return box
        if isinstance(key, str):
            return self._text(key)
        passage = Passage(self._paper)
        passage.resize(self._pieces.geometry().width() or _PAPER_WIDTH - 82, 1)
        passage.anchorClicked.connect(self._follow)
        return passage

    def _follow(self, address: QUrl) -> None:
        """Go to the finding that a link names, or else pass the link on."""
        findings, cards = self._widgets.get(FINDINGS), self._cards.values()
        card = next((each for each in cards if each.anchor == address.fragment()), None)
        if card and card.anchor and isinstance(findings, FindingList):
            findings.go_to(card.id)
        else:
            self.link_followed.emit(address)

    def _remove(self, key: Hashable) -> None:
        widget = self._widgets.pop(key)
        for text in (widget, *widget.findChildren(InPlaceText)):
            if isinstance(text, InPlaceText):
                text.commit()
        if (focused := self.focusWidget()) and widget.isAncestorOf(focused):
            self._paper.setFocus()  # Or Qt would choose another control, and scroll to it.
        self._pieces.removeWidget(widget)
        build.discard(widget, self._paper)

    def _text(self, key: str) -> InPlaceText:
        name = _(TEXT_NAMES.get(key, N_("Text")))
        examples = {CLIENT: _("the client's name"), TextKey.REMARKS: _("Add your own remarks")}
        self._texts[key] = text = InPlaceText(name, examples.get(key, name), _LOOKS.get(key, ""))
        text.edited.connect(partial(self.text_edited.emit, key))
        return text

    def _new_list(self) -> FindingList:
        assert self._reading
        language = self._reading.report.document.language
        options = CardOptions(language=language, fill_menu=self._fill_finding_menu)
        if self._reading.draft.subject.audit_ids:
            options = replace(options, counted=lambda _finding: _("Conversations"))
        findings = FindingList(options, self._new_card)
        findings.setParent(self._paper)  # Before it has cards, which Qt would restyle.
        findings.setContentsMargins(INSET, 0, INSET, 0)
        findings.changed.connect(self.findings_changed)
        findings.case_opened.connect(self.case_opened)
        findings.bug_report_wanted.connect(self.bug_report_wanted)
        return findings

    def _new_card(
        self, finding: Finding, options: CardOptions, parent: QWidget
    ) -> FindingWithEvidence:
        card = FindingWithEvidence(finding, options, parent)
        card.evidence.anchorClicked.connect(self.link_followed)
        self._show_evidence(card)
        return card

    def _show_findings(self, findings: FindingList, blocks: list[Block]) -> None:
        assert self._reading
        self._cards = {card.id: card for card in blocks if isinstance(card, FindingCard)}
        findings.show_findings(self._reading.report.findings)
        for card in findings.findChildren(FindingWithEvidence):
            self._show_evidence(card)

    def _show_evidence(self, card: FindingWithEvidence) -> None:
        if printed := self._cards.get(card.finding.id):
            aside = [Paragraph(printed.aside)] if printed.aside else []
            card.evidence.show_blocks([*aside, *printed.blocks])
