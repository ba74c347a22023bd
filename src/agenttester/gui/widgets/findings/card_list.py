"""A column of finding cards, which the user merges, splits and puts in order."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import cast

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QListWidget,
    QMenu,
    QScrollArea,
    QWidget,
)

from agenttester.domain.findings import editing
from agenttester.domain.findings.finding import Finding, Occurrence
from agenttester.domain.text import one_line
from agenttester.gui.widgets import build
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.gui.widgets.findings.card import CardOptions, FindingEditor, case_title
from agenttester.i18n import _, ngettext, translated, using_language

_GAP = 8
_PAGE = 20  # A card takes milliseconds to make, so more of them come only when asked for.
_AT_ONCE = 5


class FindingList(QWidget):
    """It has no scroll area of its own. It shows a change at once, and its owner saves it."""

    changed = Signal(tuple)  # All findings after the change, with those that are not shown.
    entered = Signal(Finding)  # The focus has come into its card.
    case_opened = Signal(Finding, Occurrence)
    bug_report_wanted = Signal(Finding)

    def __init__(
        self,
        options: CardOptions,
        new_card: Callable[[Finding, CardOptions, QWidget], FindingEditor] = FindingEditor,
    ) -> None:
        super().__init__()
        self.findings: tuple[Finding, ...] = ()
        self.cards: dict[str, FindingEditor] = {}
        self._options, self._new_card = options, new_card
        self._is_shown: Callable[[Finding], bool] = _is_not_hidden
        self._most = _PAGE
        self._kept: set[str] = set()
        self._wanted = ""  # The id of the finding that gets the focus once it has a card.
        self._column = build.column(spacing=_GAP)
        self._more = build.button("", self._show_more, "link")
        self._more.hide()
        self.setLayout(build.column(self._column, self._more))
        self._drop_line = build.styled(QFrame(self), role="drop line")
        self._drop_line.hide()
        self._later = build.timer(self, 0, self._show, once=True)
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._follow_focus)

    @property
    def shown(self) -> list[Finding]:
        """The findings that are wanted, and those whose cards the user is working in."""
        return [each for each in self.findings if each.id in self._kept or self._is_shown(each)]

    @property
    def in_use(self) -> bool:
        return any(card.is_typing or card.holds_focus for card in self.cards.values())

    def show_findings(
        self, findings: Sequence[Finding], is_shown: Callable[[Finding], bool] | None = None
    ) -> None:
        """Update the cards by id. Without `is_shown`, hidden findings get no card."""
        now, new = {each.id: each for each in findings}, list(findings)
        self._kept = set()
        for place, old in enumerate(self.findings):
            if not (card := self.cards.get(old.id)):
                continue
            # A run that shows the finding fixed, or drops it, must not pull its card from the user.
            is_untouched = old.id in now and now[old.id].hidden == old.hidden
            if card.is_typing or (is_untouched and card.holds_focus):
                self._kept.add(old.id)
                if old.id not in now:
                    new.insert(place, old)
        self.findings, self._is_shown = tuple(new), is_shown or _is_not_hidden
        self._show()

    def commit(self) -> None:
        """Emit `changed` for whatever is being typed."""
        for card in list(self.cards.values()):
            card.commit()

    def go_to(self, finding_id: str) -> None:
        """Give the focus to a finding's card, and scroll to it."""
        self._wanted = finding_id
        self._show()

    def _show(self) -> None:
        shown = self.shown
        focused = next((key for key, card in self.cards.items() if card.holds_focus), "")
        # A card beyond the first ones is made too, if the user is in it or asked for it.
        listed = {
            each.id: (each, number)
            for number, each in enumerate(shown, 1)
            if number <= self._most or each.id in (focused, self._wanted, *self._kept)
        }
        for key in self.cards.keys() - listed.keys():
            card = self.cards.pop(key)
            if key == focused and listed:
                place = min(self._column.indexOf(card), len(listed) - 1)
                self._wanted = self._wanted or list(listed)[place]
            self._column.removeWidget(card)
            build.discard(card, self)
        missing = [key for key in listed if key not in self.cards]
        for key in missing[:_AT_ONCE]:
            self._add_card(listed[key][0])
        for place, key in enumerate(key for key in listed if key in self.cards):
            card = self.cards[key]
            card.show_finding(*listed[key], alone=len(shown) == 1)
            if self._column.indexOf(card) != place:
                self._column.removeWidget(card)
                self._column.insertWidget(place, card)
                card.show()
        n = len(shown) - len(listed)
        more = ngettext("Show more: {n} finding is left", "Show more: {n} findings are left", n)
        self._more.setText(more.format(n=n))
        self._more.setVisible(n > 0)
        if missing[_AT_ONCE:]:
            self._later.start()
        elif self._wanted:
            wanted, self._wanted = self.cards.get(self._wanted), ""
            if wanted:
                wanted.setFocus()
                self._reveal(wanted)

    def _add_card(self, finding: Finding) -> None:
        key = finding.id
        self.cards[key] = card = self._new_card(finding, self._options, self)
        card.edited.connect(self._edit)
        card.merge_offered.connect(partial(self._offer_merges, key))
        card.split_wanted.connect(partial(self._ask_what_to_split, key))
        card.stepped.connect(partial(self._step, key))
        card.dragged.connect(partial(self._drag, key))
        card.case_opened.connect(lambda case: self.case_opened.emit(card.finding, case))
        card.bug_report_wanted.connect(lambda: self.bug_report_wanted.emit(card.finding))

    def _show_more(self) -> None:
        first, self._most = self.shown[self._most], self._most + _PAGE
        self.go_to(first.id)

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if new and new.window() is self.window():  # A menu or a dialog leaves the card as it is.
            for card in self.cards.values():
                card.show_focus(inside := card.isAncestorOf(new))
                if inside and not (old and card.isAncestorOf(old)):
                    self.entered.emit(card.finding)

    def _change(self, findings: tuple[Finding, ...]) -> None:
        if findings != self.findings:
            self.findings = findings
            self._show()
            self.changed.emit(findings)

    def _edit(self, edited: Finding) -> None:
        if edited.id not in self.cards:  # Its card lost the focus because it was taken away.
            return
        if edited.hidden == editing.named(self.findings, edited.id).hidden:
            self._kept.add(edited.id)
        else:
            self._kept.discard(edited.id)
        self._change(tuple(edited if each.id == edited.id else each for each in self.findings))

    def _offer_merges(self, key: str, menu: QMenu) -> None:
        def merge(other: str) -> None:
            if {key, other} <= {each.id for each in self.findings}:
                self._change(editing.merged(self.findings, [key, other]))

        with using_language(self._options.language):
            shown = enumerate(self.shown, 1)
            titles = {f.id: f"{n}. {translated(f.title)}" for n, f in shown if f.id != key}
        for other, title in list(titles.items())[:_PAGE]:
            build.offer(menu, title, partial(merge, other))
        if len(titles) > _PAGE:
            build.offer(menu, _("Another finding…"), partial(self._ask_which, titles, merge))

    def _ask_which(self, titles: dict[str, str], merge: Callable[[str], None]) -> None:
        others = _list_of(_("Findings"), titles.values())

        def submit(dialog: Dialog) -> None:
            if build.is_present(self):
                merge(list(titles)[others.currentRow()])
            dialog.accept()

        Dialog(self, _("Merge findings"), others, verb=_("Merge"), submit=submit, width=560).open()
        others.setFocus()

    def _ask_what_to_split(self, key: str) -> None:
        occurrences = editing.named(self.findings, key).occurrences
        cases = _list_of(_("Cases"), map(case_title, occurrences))
        for number in range(cases.count()):
            cases.item(number).setCheckState(Qt.CheckState.Unchecked)

        def submit(dialog: Dialog) -> None:
            ticks = (cases.item(n).checkState() for n in range(cases.count()))
            pairs = zip(occurrences, ticks, strict=True)
            keys = [each.key for each, tick in pairs if tick is Qt.CheckState.Checked]
            if build.is_present(self):
                self._change(editing.split(self.findings, key, keys))
            dialog.accept()

        note = build.hint(_("Tick the cases that become a finding of their own."))
        title = _("Split the finding")
        Dialog(self, title, note, cases, verb=_("Split"), submit=submit, width=560).open()
        cases.setFocus()

    def _step(self, key: str, step: int) -> None:
        keys = [each.id for each in self.shown]
        if 0 <= (place := keys.index(key) + step) < len(keys):
            self._move_to(key, keys[place])
            self._reveal(self.cards[key])

    def _move_to(self, key: str, target: str) -> None:
        place = [each.id for each in self.findings].index(target)
        self._change(editing.moved(self.findings, key, place))

    def _drag(self, key: str, on_screen: QPoint, dropped: bool) -> None:
        y, dragged = self.mapFromGlobal(on_screen).y(), self.cards[key]
        cards = sorted(self.cards.values(), key=QWidget.y)
        target = next((card for card in cards if y <= card.geometry().bottom() + _GAP), cards[-1])
        edge = target.y() if target.y() < dragged.y() else target.geometry().bottom() + _GAP
        top = min(max(0, edge - _GAP // 2 - 1), self.height() - 2)
        self._drop_line.setGeometry(0, top, self.width(), 2)
        self._drop_line.setVisible(not dropped and target is not dragged)
        self._drop_line.raise_()
        if dropped:
            self._move_to(key, target.finding.id)
        elif (area := self._scroll_area()) and (content := area.widget()):
            area.ensureVisible(0, content.mapFromGlobal(on_screen).y(), 0, 3 * _GAP)

    def _reveal(self, card: FindingEditor) -> None:
        if area := self._scroll_area():  # Qt lays the cards out in several later rounds.
            QTimer.singleShot(50, card, lambda: area.ensureWidgetVisible(card, 0, 2 * _GAP))

    def _scroll_area(self) -> QScrollArea | None:
        around = self.parentWidget()
        while around and not isinstance(around, QScrollArea):
            around = around.parentWidget()
        return around if isinstance(around, QScrollArea) else None


def _is_not_hidden(finding: Finding) -> bool:
    return not finding.hidden


def _list_of(name: str, titles: Iterable[str]) -> QListWidget:
    made = build.named(QListWidget(), name)
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    made.addItems([one_line(title, 200) for title in titles])
    made.setCurrentRow(0)
    return made
