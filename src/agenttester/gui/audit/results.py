"""A launched audit: its scenarios as they happen, its report, and its comparison with another."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, QTimer, QUrl
from PySide6.QtWidgets import QMenu, QProgressBar

from agenttester.analysis.audits.progress import shared_scenarios
from agenttester.app.reports.audits import results_document
from agenttester.domain.audits.audit import Analysis, Audit, Met
from agenttester.domain.report_draft import ReportSubject
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.gui.audit.journey import JourneyPane, make_case
from agenttester.gui.audit.service import Audits
from agenttester.gui.audit.starting import offer_start, run_again
from agenttester.gui.audit.view import (
    AuditView,
    StopButton,
    add_pin_and_delete,
    back_link,
    ending_pill,
)
from agenttester.gui.hub import Hub
from agenttester.gui.report.view import DocumentView
from agenttester.gui.routes import ReportRoute
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, button, column, label, named, offer, row
from agenttester.gui.widgets.choice import Choice
from agenttester.gui.widgets.pills import Filters
from agenttester.gui.widgets.rows import Cell, TableColumn
from agenttester.gui.widgets.table import TableView
from agenttester.gui.widgets.text import ElidedLabel
from agenttester.gui.wording import agent_name, moment
from agenttester.i18n import _
from agenttester.reports.audit.data import LinkTarget
from agenttester.reports.document import Document
from agenttester.reports.labels import audit as words
from agenttester.reports.labels.common import dotted

_REPORT, _SCENARIOS = range(2)


class ResultsView(AuditView):
    _audit: Audit  # Set before it is shown.

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self._others: dict[int, Audit] = {}  # The audits that this one can be compared with.
        self._was_live: bool | None = None
        self._cited: LinkTarget | None = None
        self._report = DocumentView()
        self._report.anchorClicked.connect(self._follow_link)
        self._table = TableView[int](_("Scenarios"), self._columns(), lambda position: position)
        self._table.selection_changed.connect(self._show_body)
        self._pane, self._body = JourneyPane(hub), build.stack(self._report, self._table)
        self._tabs = Filters((_("Results"), _("Scenarios")), 2)
        self._tabs.changed.connect(self._switch)
        self._against = Choice(_("Compare with"))
        self._against.activated.connect(self._compare)
        self._title, self._subtitle = label(role="title"), ElidedLabel(tone=Tone.MUTED)
        self._status = named(ElidedLabel(role="strong"), _("Audit status"))
        self._progress = named(QProgressBar(textVisible=False), _("Progress"))
        self._stop = StopButton(hub)
        self._resume = button(_("Go on…"), self._offer_resume)
        self._again = button(_("Run again…"), lambda: run_again(hub, self, self._audit))
        self._to_report = button(_("Open the report"), self._open_report, "primary")
        more = build.menu_button(_("More ▾"), self._fill_menu)
        actions = (more, self._resume, self._again, self._to_report, self._stop)
        head = column(
            column(row(back_link(hub), self._title, STRETCH, *actions), self._subtitle, spacing=2),
            self._progress,
            row(self._tabs, 8, self._against, STRETCH, self._status),
            spacing=12,
        )
        build.page_layout(self, head, build.with_pane(self._body, self._pane))

    def show_audits(self, audits: Sequence[Audit], shown: Audit | None) -> None:
        assert shown
        self._audit = audit = shown
        self._others = {
            other.id: other
            for other in audits
            if other.launched and other.id != audit.id and shared_scenarios(other, audit)
        }
        self._show_head()
        if audit.live is not self._was_live:
            self._was_live = audit.live
            self._tabs.choose(_SCENARIOS if audit.live else _REPORT)
        self._table.show_and_select(range(len(audit.journeys)))
        self._show_body()

    def show_scenario(self, position: int) -> None:
        self._tabs.choose(_SCENARIOS)
        self._table.select([position])
        self._show_body()

    def _show_head(self) -> None:
        audit, execution = self._audit, self.hub.service(Audits).live.get(self._audit.id)
        spent = words.spent_line(audit, self.hub.overview.settings.currency)
        self._title.setText(_("Audit {id}").format(id=audit.id))
        self._subtitle.setText(dotted(agent_name(audit.agent), spent))
        state = words.state_word(audit)
        if execution and audit.live:
            state = _("Stopping…") if execution.stops else execution.wait_note or state
        self._status.setText(dotted(state, words.completed_line(audit)))
        self._progress.setVisible(audit.live)
        self._progress.setMaximum(len(audit.journeys))
        self._progress.setValue(sum(j.complete or bool(j.reason) for j in audit.journeys))
        self._stop.show_for(audit)
        self._resume.setVisible(not audit.live and audit.can_go_on)
        for each in (self._again, self._to_report):
            each.setVisible(not audit.live)
        title = _("Compare with audit {id}, {time}")
        options = [
            (other.id, title.format(id=other.id, time=moment(other.started_at)))
            for other in self._others.values()
        ]
        self._against.offer([(None, _("This audit alone")), *options])
        self._against.setVisible(bool(options))

    def _compared(self) -> list[Audit]:
        """Return this audit and the one that it is compared with, if any, the earlier first."""
        other = self._others.get(self._against.value)
        return sorted(filter(None, (self._audit, other)), key=lambda audit: audit.started_at)

    def _show_body(self) -> None:
        self._body.setCurrentIndex(self._tabs.chosen)
        if self._tabs.chosen == _SCENARIOS:
            self._pane.show()
            self._pane.show_journey(self._audit, self._table.current() or 0)
            return
        self._pane.setVisible(self._cited is not None)
        work = partial(results_document, self.hub.workspace, self._compared())
        self.hub.in_background(work, self._show_document, "audit results")

    def _show_document(self, document: Document) -> None:
        if build.is_present(self):
            self._report.show_document(document)

    def _switch(self) -> None:
        self._cited = None
        self._show_body()

    def _compare(self) -> None:
        self._tabs.choose(_REPORT)
        self._switch()

    def _follow_link(self, address: QUrl) -> None:
        if not (spot := LinkTarget.of(address.fragment())):
            return
        audit = self._others.get(spot.audit_id, self._audit)
        journey = audit.journeys[spot.position]
        if spot.make_case is not None:
            make_case(self.hub, journey, journey.findings[spot.make_case])
            return
        self._cited = spot
        if self._pane.isHidden():  # The report gets narrower, and must keep its place.
            top = self._report.cursorForPosition(QPoint(32, 0))
            self._pane.show()
            bar = self._report.verticalScrollBar()
            QTimer.singleShot(
                0, self, lambda: bar.setValue(bar.value() + self._report.cursorRect(top).top())
            )
        self._pane.show_journey(audit, spot.position, spot.turn)

    def _columns(self) -> list[TableColumn[int]]:
        def situation(position: int) -> Cell:
            return Cell(
                f"{position + 1}. {one_line(self._audit.plan.scenarios[position].situation)}"
            )

        def problems(position: int) -> Cell:
            journey = self._audit.journeys[position]
            if journey.analysis is Analysis.FAILED:
                return Cell(_("hidden"), Tone.WARN)
            return Cell(str(len(journey.problems)) if journey.reviewed and journey.turns else "")

        def met(position: int) -> Cell:
            journey, criteria = self._audit.journeys[position], self._audit.plan.goal.criteria
            scores = [journey.score(n).met for n in range(len(criteria))]
            done, told = scores.count(Met.YES), len(scores) - scores.count(Met.CANNOT_TELL)
            return Cell(_("{done} of {total}").format(done=done, total=told) if told else "")

        return [
            TableColumn(
                _("Ending"), lambda n: Cell(pill=ending_pill(self._audit.journeys[n])), 200
            ),
            TableColumn(_("Scenario"), situation, order=lambda position: position),
            TableColumn(
                _("Messages"), lambda n: Cell(str(len(self._audit.journeys[n].turns) or "")), 80
            ),
            TableColumn(_("Criteria met"), met, 96),
            TableColumn(_("Problems"), problems, 80),
        ]

    def _offer_resume(self) -> None:
        offer_start(self.hub, self, self._audit.id, drafting=False)

    def _fill_menu(self, menu: QMenu) -> None:
        if self._audit.live:
            offer(menu, _("Open the report"), self._open_report)
        add_pin_and_delete(self.hub, self, menu, self._audit)

    def _open_report(self) -> None:
        ids = (audit.id for audit in reversed(self._compared()))
        self.hub.go(ReportRoute(ReportSubject.of_audit(*ids)))
