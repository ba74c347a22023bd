"""The findings of one suite and agent, or of one audit, under their heading."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from agenttester.app.findings.listing import ListedFinding
from agenttester.app.workspace.overview import Overview
from agenttester.domain.findings.editing import Findings
from agenttester.domain.findings.finding import Finding, State
from agenttester.gui.findings.card import TrackedCard
from agenttester.gui.findings.saving import Change, Saver
from agenttester.gui.widgets import build
from agenttester.gui.widgets.findings.card import CardOptions
from agenttester.gui.widgets.findings.card_list import FindingList
from agenttester.gui.widgets.text import ElidedLabel
from agenttester.gui.wording import agent_name
from agenttester.i18n import _
from agenttester.reports.labels.common import dotted

Wanted = Callable[[ListedFinding], bool]


def board_title(overview: Overview, listed: ListedFinding) -> str:
    suite, agent = overview.suites.get(listed.suite_id), overview.agents.get(listed.agent_id)
    if listed.audit_id:
        subject = _("Audit {id}").format(id=listed.audit_id)
    else:
        subject = suite.name if suite else _("A suite that is not in this workspace")
    return dotted(subject, agent_name(agent) if agent else "")


class BoardView(QFrame):
    case_chosen = Signal(ListedFinding, str, bool)  # The case's key, and whether by its link.
    bug_report_wanted = Signal(ListedFinding)

    def __init__(self, first: ListedFinding, saver: Saver, parent: QWidget) -> None:
        super().__init__(parent)
        self._first, self._saver = first, saver
        self._listed: dict[str, ListedFinding] = {}
        self._findings: Findings = ()
        self._title = ElidedLabel(role="subtitle")
        options = CardOptions(counted=_conversations) if first.audit_id else CardOptions()
        self.cards = cards = FindingList(options, self._new_card)
        cards.changed.connect(self._save)
        cards.entered.connect(lambda each: self.case_chosen.emit(self.listed(each), "", False))
        cards.case_opened.connect(
            lambda each, case: self.case_chosen.emit(self.listed(each), case.key, True)
        )
        cards.bug_report_wanted.connect(lambda each: self.bug_report_wanted.emit(self.listed(each)))
        self.setLayout(build.column(self._title, cards))

    def listed(self, finding: Finding) -> ListedFinding:
        """Return a finding as it is shown now, with what the runs last said of it."""
        blank = replace(self._first, state=State.OPEN, cases={})
        return replace(self._listed.get(finding.id, blank), finding=finding)

    def show_board(
        self, overview: Overview, listed: Sequence[ListedFinding], wanted: Wanted
    ) -> None:
        self._title.setText(board_title(overview, self._first))
        self._listed |= {each.finding.id: each for each in listed}
        stored = tuple(each.finding for each in listed)
        findings = self._saver.laid_over(self._first.board_id, stored)
        self.cards.show_findings(findings, lambda each: wanted(self.listed(each)))
        self._findings = self.cards.findings
        for card in self.findChildren(TrackedCard):
            card.show_state(self.listed(card.finding).state)

    def _new_card(self, finding: Finding, options: CardOptions, parent: QWidget) -> TrackedCard:
        card = TrackedCard(finding, options, parent)
        card.show_state(self.listed(finding).state)
        return card

    def _save(self, after: Findings) -> None:
        before, self._findings = self._findings, after
        self._saver.save(Change(self._first.board_id, before, after))


def _conversations(finding: Finding) -> str:
    return _("Conversations") if finding.occurrences[1:] else _("Conversation")
