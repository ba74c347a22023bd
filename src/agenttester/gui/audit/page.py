"""Virtual buyers: the list of audits, a draft's plan, or a launched audit's report."""

from functools import partial

from agenttester.app.audits.audits import all_audits
from agenttester.domain.audits.audit import Audit
from agenttester.gui.audit.history import ListView
from agenttester.gui.audit.plan import PlanView
from agenttester.gui.audit.results import ResultsView
from agenttester.gui.audit.service import Audits
from agenttester.gui.audit.view import AuditView
from agenttester.gui.hub import Hub
from agenttester.gui.page import Page
from agenttester.gui.routes import AuditsRoute
from agenttester.gui.widgets.build import column, discard, timer

_REFRESH_MS = 2000  # An audit in another process sends no signals, so it is polled.


class AuditsPage(Page[AuditsRoute]):
    def __init__(self, hub: Hub, route: AuditsRoute) -> None:
        super().__init__(hub, route)
        self._audits: list[Audit] | None = None
        self._service = hub.service(Audits)
        self._view: AuditView | None = None
        self._scenario = route.scenario  # Until it has been opened.
        self._layout = column()
        self.setLayout(self._layout)
        self._service.progressed.connect(self._show)
        self._refresh_timer = timer(self, _REFRESH_MS, self.refresh, once=True)

    def refresh(self) -> None:
        self.read(partial(all_audits, self.hub.workspace), self._show_loaded)

    def leave(self) -> bool:
        return not self._view or self._view.leave()

    def _show_loaded(self, audits: list[Audit]) -> None:
        self._audits = audits
        if any(audit.live and audit.id not in self._service.live for audit in audits):
            self._refresh_timer.start()
        self._show()

    def _show(self) -> None:
        if self._audits is None:
            return
        live = self._service.live
        self._audits = [live[a.id].audit if a.id in live else a for a in self._audits]
        shown = next((audit for audit in self._audits if audit.id == self.route.audit_id), None)
        kind = ListView if not shown else ResultsView if shown.launched else PlanView
        if not isinstance(view := self._view, kind):
            if view:
                discard(view, self)
            self._view = view = kind(self.hub)
            self._layout.addWidget(view)
        view.show_audits(self._audits, shown)
        if isinstance(view, ResultsView) and (position := self._scenario) is not None:
            self._scenario = None
            view.show_scenario(position)
