"""The card that shows one finding, and edits it in place."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QMenu, QPushButton, QWidget

from agenttester.domain.findings.finding import Finding, Occurrence, Severity
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, at_top, button, column, label, named, row, styled
from agenttester.gui.widgets.icons import IconButton
from agenttester.gui.widgets.in_place import INSET, InPlaceText
from agenttester.gui.widgets.wrapping import WrappingRow
from agenttester.i18n import _, translated, using_language
from agenttester.reports.labels.common import dotted
from agenttester.reports.labels.findings import severity_word

_TONES = {Severity.CRITICAL: Tone.BAD, Severity.MAJOR: Tone.WARN, Severity.MINOR: Tone.MUTED}
_MOST_LINKS = 8


def _counted_cases(finding: Finding) -> str:
    return _("Cases") if finding.occurrences[1:] else _("Case")


@dataclass(frozen=True, slots=True, kw_only=True)
class CardOptions:
    language: str = ""  # Of the proposed wording. Empty for the window's.
    counted: Callable[[Finding], str] = _counted_cases  # The words before the links to the cases.
    fill_menu: Callable[[QMenu, Finding], object] | None = None  # Gives the card a "…" menu.


def case_title(occurrence: Occurrence) -> str:
    return dotted(str(case_number(occurrence)), one_line(occurrence.question, 160))


def case_number(occurrence: Occurrence) -> int:
    return occurrence.number or occurrence.position + 1


class FindingEditor(QFrame):
    """Its actions appear while the pointer or the focus is in it."""

    edited = Signal(Finding)
    merge_offered = Signal(QMenu)  # To be filled with the findings that it can be merged with.
    split_wanted = Signal()
    stepped = Signal(int)  # One place up (-1) or down (1).
    dragged = Signal(QPoint, bool)  # Where on the screen, and whether it was let go there.
    case_opened = Signal(Occurrence)
    bug_report_wanted = Signal()

    def __init__(self, finding: Finding, options: CardOptions, parent: QWidget) -> None:
        super().__init__(parent)
        self.finding, self._options = finding, options
        self._shown: object = None
        self._linked: object = None
        self._has_focus = False
        self._texts = {
            "title": InPlaceText(_("Title of the finding"), look="strong", required=True),
            "text": InPlaceText(_("What is wrong"), _("What is wrong")),
            "quote": InPlaceText(_("Quote"), _("The agent's words that show it"), "quote"),
            "fix": InPlaceText(_("How to fix it"), _("How to fix it")),
        }
        for field, text in self._texts.items():
            text.edited.connect(partial(self._edit, field))
        self._number, self._fix_word = label(role="strong"), label(role="strong")
        self._severity = build.menu_button("", self._offer_severities, "pill", _("Severity"))
        self._cases = build.panel(WrappingRow())
        self._grip = _Grip(self)
        self._merge = build.menu_button(_("Merge"), self._offer_merges, "link")
        self._split = self._link(_("Split"), self.split_wanted.emit)
        self._hide = self._link("", lambda: self._edit("hidden", not self.finding.hidden))
        copy = self._link(_("Copy as bug report"), self.bug_report_wanted.emit)
        more = build.menu_button("…", self._offer_more, "link", _("More for this finding"))
        self._tools = (
            build.panel(row(self._grip, self._merge, self._hide, spacing=4)),
            build.panel(row(self._split, copy, more if options.fill_menu else None, spacing=4)),
        )
        for step, key in ((-1, "Up"), (1, "Down")):
            build.shortcut(self, [f"Alt+{key}"], partial(self._step, step))
            build.shortcut(self._grip, [key], partial(self._step, step))
        self.setFocusProxy(self._texts["title"])
        self._arrange()

    def _arrange(self) -> None:
        styled(self, role="finding")
        title, text, quote, fix = self._texts.values()
        title.hug_text()
        for word in (self._number, self._fix_word):
            word.setContentsMargins(INSET, 2, 0, 0)
            word.setAlignment(Qt.AlignmentFlag.AlignTop)
        for tools in self._tools:
            policy = tools.sizePolicy()
            policy.setRetainSizeWhenHidden(True)  # Or the text would wrap anew under the pointer.
            tools.setSizePolicy(policy)
            tools.hide()
        self.heading = row(at_top(self._number), at_top(title), at_top(self._severity), spacing=2)
        self.body = column(
            row(self.heading, STRETCH, at_top(self._tools[0])),
            text,
            row(quote, margins=(INSET, 2, 0, 2)),
            row(at_top(self._fix_word), fix, spacing=0),
            row(self._cases, at_top(self._tools[1]), wide=0, margins=(INSET, 0, 0, 0)),
            spacing=1,
            margins=(9, 8, 9, 6),
        )
        self.setLayout(self.body)

    def show_finding(self, finding: Finding, number: int, *, alone: bool = False) -> None:
        """Show the finding as it is saved. A text that is being typed stays as it is."""
        if self._shown == (shown := (finding, number, alone)) and finding == self.finding:
            return
        self._shown = shown
        self.finding, had_focus = finding, self.holds_focus
        with using_language(self._options.language):
            for field, text in self._texts.items():
                text.show_text(translated(getattr(finding, field)))
            self._fix_word.setText(_("Fix:"))
            word = severity_word(finding.severity)
            styled(self._severity, tone=_TONES[finding.severity]).setText(word)
            counted = self._options.counted(finding)
        named(self, translated(finding.title))
        self._severity.setAccessibleDescription(word)
        self._number.setText(f"{number}.")
        self._hide.setText(_("Bring back") if finding.hidden else _("Leave out"))
        self._split.setVisible(len(finding.occurrences) > 1)
        for tool in (self._grip, self._merge):
            tool.setVisible(not alone)
        if self._linked != (linked := (counted, finding.occurrences)):
            self._linked = linked
            self._cases = build.replace_widget(self._cases, self._links_to_cases(counted))
        if had_focus and not self.holds_focus:  # It was on a button that has just gone.
            self.setFocus()

    @property
    def holds_focus(self) -> bool:
        """Whether the focus is in the card, or returns to it with the window."""
        return bool((focused := self.window().focusWidget()) and self.isAncestorOf(focused))

    def commit(self) -> None:
        """Emit `edited` for whatever is being typed."""
        for text in self.findChildren(InPlaceText):
            text.commit()

    @property
    def is_typing(self) -> bool:
        return any(text.is_changed for text in self.findChildren(InPlaceText))

    def show_focus(self, has_focus: bool) -> None:
        self._has_focus = has_focus
        styled(self, current="yes" if has_focus else "")
        self._show_tools(self.underMouse())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.Leave):
            self._show_tools(event.type() is QEvent.Type.Enter)
        return super().event(event)

    def _show_tools(self, hovered: bool) -> None:
        for tools in self._tools:
            tools.setVisible(hovered or self._has_focus)

    def _link(self, text: str, action: build.Action) -> QPushButton:
        def act() -> None:
            self._take_focus()
            action()

        return button(text, act, "link")

    def _take_focus(self) -> None:
        """Save what is being typed, in any card, since a click on a button moves no focus."""
        if not self._has_focus:
            self._severity.setFocus()
        self.commit()

    def _links_to_cases(self, counted: str) -> QFrame:
        occurrences, links = self.finding.occurrences, []
        for each in occurrences[:_MOST_LINKS]:
            links.append(self._link(str(case_number(each)), partial(self.case_opened.emit, each)))
            named(links[-1], case_title(each)).setToolTip(build.tooltip(each.question))
        if n := len(occurrences[_MOST_LINKS:]):
            links.append(
                build.menu_button(f"+{n}", self._offer_cases, "link", _("The other cases"))
            )
        words = label(counted if links else "", tone=Tone.MUTED)
        words.setMinimumHeight(24)
        return build.panel(WrappingRow(words, *links))

    def _edit(self, field: str, value: object) -> None:
        self.finding = replace(self.finding, **{field: value})  # type: ignore[arg-type]
        self.edited.emit(self.finding)

    def _step(self, step: int) -> None:
        self.commit()
        self.stepped.emit(step)

    def _offer_severities(self, menu: QMenu) -> None:
        self._take_focus()
        for severity in Severity:
            choose = partial(self._edit, "severity", severity)
            entry = build.offer(menu, severity_word(severity), choose)
            entry.setCheckable(True)
            entry.setChecked(severity is self.finding.severity)

    def _offer_merges(self, menu: QMenu) -> None:
        self._take_focus()
        self.merge_offered.emit(menu)

    def _offer_cases(self, menu: QMenu) -> None:
        self._take_focus()
        for each in self.finding.occurrences[_MOST_LINKS:]:
            build.offer(menu, case_title(each), partial(self.case_opened.emit, each))

    def _offer_more(self, menu: QMenu) -> None:
        self._take_focus()
        if self._options.fill_menu:
            self._options.fill_menu(menu, self.finding)


class _Grip(IconButton):
    def __init__(self, card: FindingEditor) -> None:
        super().__init__("grip-vertical", _("Drag to move it, or press Alt+↑ or Alt+↓"), bool)
        self._card = card
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._card.dragged.emit(event.globalPosition().toPoint(), False)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() is Qt.MouseButton.LeftButton:
            self._card.dragged.emit(event.globalPosition().toPoint(), True)
