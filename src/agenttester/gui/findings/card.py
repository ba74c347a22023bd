"""A finding's card on the Findings page, which adds its state, its status and its ticket."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from agenttester.domain.findings.editing import are_web_links, with_ticket
from agenttester.domain.findings.finding import Finding, State, Status
from agenttester.domain.tone import Tone
from agenttester.gui.widgets import build
from agenttester.gui.widgets.answer import ask_to_open
from agenttester.gui.widgets.findings.card import CardOptions, FindingEditor
from agenttester.gui.widgets.in_place import INSET, InPlaceText
from agenttester.i18n import _
from agenttester.reports.labels.findings import state_word, status_word

_LOOKS = {
    State.OPEN: ("○", Tone.MUTED),
    State.FIXED: ("✓", Tone.GOOD),
    State.BACK: ("↻", Tone.BAD),
}


class TrackedCard(FindingEditor):
    def __init__(self, finding: Finding, options: CardOptions, parent: QWidget) -> None:
        super().__init__(finding, options, parent)
        self._state = build.named(build.label(role="strong"), _("State"))
        self._status = build.menu_button("", self._offer_statuses, "quiet", _("Status"))
        self._ticket = InPlaceText(_("Ticket"), _("Link to a ticket"))
        self._ticket.accepts = are_web_links
        self._open = self._link(_("Open the ticket"), self._ask_to_open)
        self._problem = build.named(build.hint(tone=Tone.BAD), _("Problem"))
        self._ticket.edited.connect(self._set_ticket)
        refusal = _("A ticket link must start with http:// or https://.")
        self._ticket.refused.connect(partial(build.say, self._problem, refusal))
        self._ticket.textChanged.connect(self._problem.hide)
        line = (self._state, self._status, self._ticket, self._open)
        self.body.addLayout(build.row(*line, margins=(INSET, 0, 0, 0)))
        self.body.addWidget(self._problem)
        self._problem.hide()

    def show_finding(self, finding: Finding, number: int, *, alone: bool = False) -> None:
        super().show_finding(finding, number, alone=alone)
        self._status.setText(status_word(finding.status) + " ▾")
        self._status.setAccessibleDescription(status_word(finding.status))
        self._ticket.show_text(finding.ticket)
        self._open.setVisible(bool(finding.ticket))

    def show_state(self, state: State) -> None:
        sign, tone = _LOOKS[state]
        build.styled(self._state, tone=tone).setText(f"{sign} {state_word(state)}")

    def _offer_statuses(self, menu: QMenu) -> None:
        self._take_focus()
        for status in Status:
            entry = build.offer(menu, status_word(status), partial(self._edit, "status", status))
            entry.setCheckable(True)
            entry.setChecked(status is self.finding.status)

    def _set_ticket(self, ticket: str) -> None:
        self.finding = with_ticket(self.finding, ticket)
        self.edited.emit(self.finding)

    def _ask_to_open(self) -> None:
        ask = partial(ask_to_open, self, _("Open this ticket?"))
        if len(tickets := self.finding.tickets) == 1:
            ask(tickets[0])
        elif tickets:
            menu = QMenu(self)
            menu.aboutToHide.connect(menu.deleteLater)
            for ticket in tickets:
                build.offer(menu, ticket, partial(ask, ticket))
            menu.popup(self._open.mapToGlobal(self._open.rect().bottomLeft()))
