"""The list of stored reports."""

from functools import partial

from PySide6.QtWidgets import QFrame, QMenu

from agenttester.app.reports.drafts import ListedDraft, all_drafts, delete_draft, name_of
from agenttester.app.runs.suite_view import run_before
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.report_draft import ReportSubject
from agenttester.domain.runs.run import LIVE
from agenttester.domain.tone import Tone
from agenttester.gui.hub import Hub
from agenttester.gui.page import Page, back_button
from agenttester.gui.report.panel import AUDIENCES
from agenttester.gui.routes import ReportRoute, ReportsRoute, SuiteRoute
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, button, label, offer, row
from agenttester.gui.widgets.messages import empty_page
from agenttester.gui.widgets.rows import Cell, TableColumn
from agenttester.gui.widgets.table import TableView
from agenttester.gui.wording import moment
from agenttester.i18n import LANGUAGES, _, current_language

Proposals = dict[ReportSubject, str]  # The reports that can be begun, with their names.


class ReportsPage(Page[ReportsRoute]):
    def __init__(self, hub: Hub, route: ReportsRoute) -> None:
        super().__init__(hub, route)
        self._proposals: Proposals | None = None
        self._table = TableView(_("Reports"), _columns(), lambda each: each.draft.subject)
        self._table.opened.connect(self._open)
        self._table.on_menu(self._fill_menu)
        build.shortcut(self._table, ["Delete"], self._delete)
        self._new = build.menu_button(_("New report") + " ▾", self._offer_proposals)
        more = build.menu_button("⋯", self._fill_menu, name=_("More actions"))
        self._tools = build.panel(row(self._new, button(_("Open"), self._open, "primary"), more))
        self._empty = build.panel(row())
        head = row(back_button(hub), label(_("Reports"), "title"), STRETCH, self._tools)
        build.page_layout(self, head, build.panel(build.column(self._table, self._empty)))
        self.setFocusProxy(self._table)
        self._empty.hide()

    def refresh(self) -> None:
        workspace = self.hub.workspace
        self.read(lambda: (all_drafts(workspace), _proposals(workspace)), self._show)

    def _show(self, reading: tuple[list[ListedDraft], Proposals]) -> None:
        drafts, proposals = reading
        if proposals != self._proposals:
            self._proposals = proposals
            self._empty = build.replace_widget(self._empty, self._empty_page(proposals))
        self._new.setEnabled(bool(proposals))
        self._empty.setVisible(not drafts)
        if not drafts and self._table.hasFocus():
            self._empty.setFocus()
        for listing in (self._table, self._tools):
            listing.setVisible(bool(drafts))
        self._table.show_and_select(drafts)

    def _empty_page(self, proposals: Proposals) -> QFrame:
        go = self.hub.go
        buttons = [
            button(_("Report on {name}").format(name=name), partial(go, ReportRoute(subject)))
            for subject, name in proposals.items()
        ]
        text = _("A report is listed here once you have edited or exported it.")
        if not buttons:
            text = _("Run a suite first. Every run has a report that you can edit and send.")
            suite = SuiteRoute(next(iter(self.hub.overview.suites), None))
            buttons = [button(_("Go to the questions"), partial(go, suite))]
        build.styled(buttons[0], role="primary")
        page = empty_page(_("No reports yet"), text, *buttons)
        page.setFocusProxy(buttons[0])
        return page

    def _offer_proposals(self, menu: QMenu) -> None:
        for subject, name in (self._proposals or {}).items():
            offer(menu, name, partial(self.hub.go, ReportRoute(subject)))

    def _fill_menu(self, menu: QMenu) -> None:
        offer(menu, _("Open"), self._open)
        offer(menu, _("Delete report"), self._delete)

    def _open(self) -> None:
        if listed := self._table.current():
            self.hub.go(ReportRoute(listed.draft.subject))

    def _delete(self) -> None:
        if listed := self._table.current():
            work = partial(delete_draft, self.hub.workspace, listed.draft.subject)
            self.hub.edit_and_tell(work, _("Deleted the report. Its results are kept."))


def _proposals(workspace: Workspace) -> Proposals:
    """Return the comparison of the newest ended run with the one before, and that run alone."""
    ended = (run for run in workspace.history.runs() if run.status not in LIVE)
    if not (run := max(ended, key=lambda run: run.id, default=None)):
        return {}
    earlier = [before.id] if (before := run_before(workspace, run)) else []
    subjects = (ReportSubject.of_run(run.id, against) for against in (*earlier, None))
    return {subject: name_of(workspace, subject) for subject in subjects}


def _columns() -> list[TableColumn[ListedDraft]]:
    def language(each: ListedDraft) -> Cell:
        return Cell(LANGUAGES.get(each.draft.language or current_language(), ""), Tone.MUTED)

    def changed(each: ListedDraft) -> Cell:
        return Cell(moment(each.draft.changed_at) if each.draft.changed_at else "", Tone.MUTED)

    return [
        TableColumn(_("Report"), lambda each: Cell(each.name)),
        TableColumn(_("Title"), lambda each: Cell(each.title)),
        TableColumn(_("For"), lambda each: Cell(_(AUDIENCES[each.draft.audience])), 136),
        TableColumn(_("Language"), language, 112),
        TableColumn(_("Last edited"), changed, 152, lambda each: each.draft.changed_at),
    ]
