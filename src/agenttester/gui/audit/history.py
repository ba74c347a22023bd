"""The list of audits."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu

from agenttester.analysis.audits.findings import audit_findings
from agenttester.domain.audits.audit import Audit
from agenttester.domain.tone import Tone
from agenttester.gui.agent.connecting import connect_agent, connect_model
from agenttester.gui.audit.starting import plan_audit
from agenttester.gui.audit.view import AuditView, add_pin_and_delete
from agenttester.gui.hub import Hub
from agenttester.gui.page import back_button
from agenttester.gui.routes import AuditsRoute
from agenttester.gui.widgets.build import (
    STRETCH,
    button,
    is_present,
    label,
    offer,
    page_layout,
    row,
    stack,
)
from agenttester.gui.widgets.messages import empty_page
from agenttester.gui.widgets.pills import Pill
from agenttester.gui.widgets.rows import Cell, TableColumn
from agenttester.gui.widgets.table import TableView
from agenttester.gui.wording import agent_name, moment
from agenttester.i18n import _
from agenttester.reports.labels.audit import state_word
from agenttester.reports.labels.common import dotted


class ListView(AuditView):
    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self._counts: dict[int, int] = {}  # Of the findings of each audit that was analysed.
        self._listed: Sequence[Audit] = ()
        self._counted: dict[int, Audit] = {}
        self._table = TableView(_("Audits"), _columns(self._counts), lambda audit: audit.id)
        self._table.opened.connect(self._open)
        self._table.on_menu(self._fill_menu)
        self._plan = button(_("Plan an audit…"), self._begin, "primary")
        self._open_button = button(_("Open"), self._open)
        self._body = stack(self._table)
        what = _(
            "Scripts find what the tester thought of. In an audit, twelve simulated customers talk "
            "to the agent and show where it loses them, with an exact quote for each finding."
        )
        needs_model = _("A language model plays the buyers. Connect one by its address and key.")
        for title, text, verb in (
            (_("An audit needs an agent"), what, _("Connect an agent")),
            (_("An audit needs a model"), f"{what}\n\n{needs_model}", _("Connect a model")),
            (_("No audit yet"), what, _("Plan an audit…")),
        ):
            self._body.addWidget(empty_page(title, text, button(verb, self._begin, "primary")))
        head = row(
            back_button(hub),
            label(_("Virtual buyers"), "title"),
            STRETCH,
            self._open_button,
            self._plan,
        )
        page_layout(self, head, self._body)

    def show_audits(self, audits: Sequence[Audit], shown: Audit | None) -> None:
        overview = self.hub.overview
        lacking = 1 if not overview.agents else 2 if not overview.models else 3
        self._body.setCurrentIndex(0 if audits else lacking)
        for each in (self._plan, self._open_button):
            each.setVisible(bool(audits))
        self._listed = audits
        self._table.show_and_select(audits)
        new = {a.id: a for a in audits if a.analysed and a != self._counted.get(a.id)}

        def count() -> dict[int, int]:
            return {id_: len(audit_findings(audit)) for id_, audit in new.items()}

        def counted(counts: dict[int, int]) -> None:
            if is_present(self):
                self._counts.update(counts)
                self._counted.update(new)
                self._table.show_and_select(self._listed)

        if new:
            self.hub.in_background(count, counted, "count findings")

    def _begin(self) -> None:
        overview = self.hub.overview
        if not overview.agents:
            connect_agent(self.hub, self)
        elif not overview.models:
            connect_model(self.hub, self)
        else:
            plan_audit(self.hub, self)

    def _open(self) -> None:
        if audit := self._table.current():
            self.hub.go(AuditsRoute(audit.id))

    def _fill_menu(self, menu: QMenu) -> None:
        if audit := self._table.current():
            offer(menu, _("Open"), partial(self.hub.go, AuditsRoute(audit.id)))
            add_pin_and_delete(self.hub, self, menu, audit)


def _columns(counts: Mapping[int, int]) -> list[TableColumn[Audit]]:
    def title(audit: Audit) -> Cell:
        again = audit.repeat_of and _("the plan of audit {id}").format(id=audit.repeat_of)
        return Cell(dotted(agent_name(audit.agent), again or "", _("Pinned") * audit.pinned))

    def completed(audit: Audit) -> Cell:
        text = _("{done} of {total}").format(done=audit.completed, total=len(audit.journeys))
        return Cell(text if audit.launched else "")

    def problems(audit: Audit) -> Cell:
        return Cell(str(counts[audit.id]) if audit.id in counts else "")

    return [
        TableColumn(_("Audit"), lambda audit: Cell(str(audit.id)), 80, lambda audit: audit.id),
        TableColumn(_("Status"), lambda audit: Cell(pill=_state(audit)), 170),
        TableColumn(_("Agent"), title),
        TableColumn(_("Completed"), completed, 120, lambda audit: audit.completed),
        TableColumn(_("Findings"), problems, 100, lambda audit: counts.get(audit.id, 0)),
        TableColumn(
            _("Started"), lambda a: Cell(moment(a.started_at)), 160, lambda a: a.started_at
        ),
    ]


def _state(audit: Audit) -> Pill:
    if audit.live or not audit.launched:
        return Pill(state_word(audit), Tone.ACCENT if audit.live else Tone.MUTED)
    return Pill(state_word(audit), Tone.WARN if audit.partial else Tone.GOOD)
