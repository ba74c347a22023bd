"""The findings of one suite and agent, or of one audit, under their heading."""

from collections import Counter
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
from agenttester.gui.hub import Hub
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

    def __init__(self, hub: Hub, first: ListedFinding, saver: Saver, parent: QWidget) -> None:
        super().__init__(parent)
        self._hub, self._first, self._saver = hub, first, saver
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
        self._word = build.button(_("Word with a model…"), self._word_with_a_model, "link")
        self.setLayout(build.column(build.row(self._title, self._word, wide=0), cards))

    def listed(self, finding: Finding) -> ListedFinding:
        """Return a finding as it is shown now, with what the runs last said of it."""
        known = self._listed.get(finding.id) or replace(self._first, state=State.OPEN, cases={})
        return known if known.finding is finding else replace(known, finding=finding)

    def show_board(self, listed: Sequence[ListedFinding], wanted: Wanted) -> None:
        self._title.setText(board_title(self._hub.overview, self._first))
        self._listed |= {each.finding.id: each for each in listed}
        stored = tuple(each.finding for each in listed)
        findings = self._saver.laid_over(self._first.board_id, stored)
        self.cards.show_findings(findings, lambda each: wanted(self.listed(each)))
        self._findings = self.cards.findings
        for card in self.findChildren(TrackedCard):
            card.show_state(self.listed(card.finding).state)
        self._word.setVisible(bool(self._hub.overview.model and self._main_run()))

    def _main_run(self) -> int:
        """Return the run that most of the listed answers come from, or 0 if none is kept."""
        runs = Counter(case.run_id for each in self.cards.shown for case in each.occurrences)
        return max(runs.keys() & self._hub.overview.run_ids, key=lambda r: (runs[r], r), default=0)

    def _word_with_a_model(self) -> None:
        from agenttester.gui.findings.wording import word_findings  # It loads the reports.

        self.cards.commit()
        if model := self._hub.overview.model:
            word_findings(self._hub, self.window(), model, self._first.board_id, self._main_run())

    def _new_card(self, finding: Finding, options: CardOptions, parent: QWidget) -> TrackedCard:
        card = TrackedCard(finding, options, parent)
        card.show_state(self.listed(finding).state)
        return card

    def _save(self, after: Findings) -> None:
        before, self._findings = self._findings, after
        self._saver.save(Change(self._first.board_id, before, after))


def _conversations(finding: Finding) -> str:
    return _("Conversations") if finding.occurrences[1:] else _("Conversation")
