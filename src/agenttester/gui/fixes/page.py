"""The fix list: the agent's wrong answers, each with the answer that it should give."""

from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from agenttester.app.runs.fixes import (
    ListedFix,
    add_proposed_fixes,
    export_fixes,
    fix_list,
    proposed_fixes,
    remove_fixes,
    retests,
)
from agenttester.app.suites.suites import cases_of
from agenttester.domain.runs.result import FAILING
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.gui.estimates import estimate
from agenttester.gui.fixes.editing import edit_fix
from agenttester.gui.hub import Hub
from agenttester.gui.page import Page, back_button
from agenttester.gui.routes import FindingsRoute, RunRoute, RunsRoute, SuiteRoute
from agenttester.gui.run.run_actions import stop
from agenttester.gui.widgets import build
from agenttester.gui.widgets.answer import AnswerView
from agenttester.gui.widgets.build import STRETCH, Pane, button, hint, label, named, row, section
from agenttester.gui.widgets.dialogs import ask_where_to_save
from agenttester.gui.widgets.messages import Banner, empty_page
from agenttester.gui.widgets.pills import Pill
from agenttester.gui.widgets.rows import Cell, TableColumn
from agenttester.gui.widgets.table import TableView
from agenttester.gui.widgets.text import ElidedLabel, TextBlock
from agenttester.gui.widgets.wrapping import WrappingRow
from agenttester.i18n import _, ngettext
from agenttester.reports.labels.common import dotted, verdict_word


class FixesPage(Page[FindingsRoute]):
    def __init__(self, hub: Hub, route: FindingsRoute) -> None:
        super().__init__(hub, route)
        self._fixes: list[ListedFix] = []
        self._started: set[int] = set()
        self._table = TableView(_("Fix list"), _columns(), lambda each: each.fix.id, several=True)
        self._pane = Pane(_("Fix"))
        self._figures = named(ElidedLabel(tone=Tone.MUTED), _("Estimate"))
        self._retest = button("▶ " + _("Re-test the fix list"), self._start, "primary")
        self._export = build.menu_button(_("Export ▾"), self._offer_exports)
        self._note = Banner(_("Note"))
        self._table.selection_changed.connect(self._show_fix)
        self._table.opened.connect(self._edit)
        build.shortcut(self._table, [QKeySequence.StandardKey.Delete], self._remove)
        self.setFocusProxy(self._table)
        text = _("Open a failed case in a run and press “Add to fix list”.")
        to_runs = button(_("Go to the runs"), partial(hub.go, RunsRoute()), "primary")
        empty = empty_page(_("Nothing is on the fix list"), text, to_runs)
        self._body = build.stack(build.with_pane(self._table, self._pane), empty)
        text = _(
            "The last run has failures whose right answers are known. The list shows the most "
            "urgent first, and a re-test ticks off what you have put right."
        )
        self._add_all = button("", self._add, "primary")
        self._body.addWidget(empty_page(_("What to fix first"), text, self._add_all))
        top = row(
            back_button(self.hub),
            label(_("Fix list"), "title"),
            STRETCH,
            self._figures,
            self._export,
            self._retest,
        )
        build.page_layout(self, build.column(top, self._note, spacing=12), self._body)

    def refresh(self) -> None:
        workspace, overview = self.hub.workspace, self.hub.overview

        def read() -> tuple[list[ListedFix], list[str], int]:
            fixes, costs = fix_list(workspace), []
            for suite_id, agent_id, selection in retests(fixes):
                wanted = set(selection.case_ids or ())
                cases = [case for case in cases_of(workspace, suite_id) if case.id in wanted]
                costs.append(estimate(overview, overview.agents.get(agent_id), {suite_id: cases}))
            return fixes, costs, 0 if fixes else len(proposed_fixes(workspace))

        self.read(read, lambda found: self._show(*found))

    def _show(self, fixes: list[ListedFix], costs: list[str], proposed: int) -> None:
        self._fixes, n = fixes, len(fixes)
        self._body.setCurrentIndex(0 if fixes else 2 if proposed else 1)
        for widget in (self._figures, self._export, self._retest):
            widget.setVisible(bool(fixes))
        done = ngettext("{done} of {n} fixed", "{done} of {n} fixed", n)
        done = done.format(done=sum(each.done for each in fixes), n=n)
        self._figures.setText(dotted(done, " + ".join(filter(None, costs))))
        live = self._started & self.hub.live_runs
        self._retest.setEnabled(not live and any(each.askable for each in fixes))
        self._note.say(
            _("Re-testing…") if live else "", offer=(_("Stop"), partial(stop, self.hub, live))
        )
        add = ngettext("Add {n} wrong answer", "Add {n} wrong answers", proposed)
        self._add_all.setText(add.format(n=proposed))
        self._table.show_and_select(fixes)
        self._show_fix()

    def _show_fix(self) -> None:
        remove = button(_("Remove"), self._remove)
        if not (listed := self._table.current()):
            self._pane.show_items(row(remove, STRETCH) if self._table.selected() else None)
            return
        fix, go, overview = listed.fix, self.hub.go, self.hub.overview
        suite, agent = overview.suites.get(fix.suite_id), overview.agents.get(fix.agent_id)
        last_test = None
        if run_id := listed.retested_in:
            title = _("Last asked in run {id}").format(id=run_id)
            last_test = build.link_row(title, partial(go, RunRoute(run_id)))
        obstacle = _("Its agent or its case is not in this workspace, or the case is a draft.")
        to_case = partial(go, SuiteRoute(fix.suite_id, fix.case_id))
        self._pane.show_items(
            hint(dotted(suite.name if suite else "", agent.name if agent else "")),
            TextBlock(_("Question"), fix.question, "customer"),
            section(_("Wrong answer")),
            AnswerView(_("Wrong answer"), fix.wrong_answer).framed(),
            section(_("Right answer")),
            TextBlock(_("Right answer"), fix.right_answer, "agent"),
            last_test,
            None if listed.askable else hint(obstacle, Tone.WARN),
            8,
            WrappingRow(
                button(_("Change the answer…"), self._edit),
                button(_("Edit case"), to_case) if suite else None,
                remove,
            ),
        )

    def _add(self) -> None:
        text = _("Added. The right answers are drafts from the cases: read them before you export.")
        self.hub.edit_and_tell(partial(add_proposed_fixes, self.hub.workspace), text)

    def _edit(self) -> None:
        if listed := self._table.current():
            edit_fix(self.hub, self, listed.fix)

    def _remove(self) -> None:
        if ids := [each.fix.id for each in self._table.selected()]:
            work = partial(remove_fixes, self.hub.workspace, ids)
            self.hub.edit_and_tell(work, _("Removed from the fix list."))

    def _start(self) -> None:
        self.hub.start_runs(retests(self._fixes), self._started.update)

    def _offer_exports(self, menu: QMenu) -> None:
        for suffix, title in (
            (".csv", _("Questions and answers, for a knowledge base (.csv)")),
            (".jsonl", _("Chats, for training (.jsonl)")),
            (".md", _("A list to read (.md)")),
        ):
            build.offer(menu, title, partial(self._save, suffix))

    def _save(self, suffix: str) -> None:
        hub, fixes = self.hub, [each.fix for each in self._fixes]
        if path := ask_where_to_save(self, _("Export"), _("Fix list"), suffix):
            text = _("Exported to {file}.").format(file=path)
            work = partial(export_fixes, fixes, path)
            hub.in_background(work, lambda __: hub.tell_saved(text, path))


def _columns() -> list[TableColumn[ListedFix]]:
    return [
        TableColumn(_("State"), lambda each: Cell(pill=_state(each)), 170),
        TableColumn(_("Priority"), _priority, 70),
        TableColumn(_("Question"), lambda each: Cell(one_line(each.fix.question))),
        TableColumn(
            _("Right answer"), lambda each: Cell(one_line(each.fix.right_answer), Tone.MUTED)
        ),
    ]


def _priority(listed: ListedFix) -> Cell:
    return Cell(pill=Pill(listed.priority) if listed.priority else None)


def _state(listed: ListedFix) -> Pill:
    if not (listed.askable or listed.done):
        return Pill(_("Cannot be re-tested"), Tone.WARN)
    if listed.verdict is None:
        return Pill(_("Not re-tested"))
    if listed.done:
        return Pill("✓ " + _("Fixed"), Tone.GOOD)
    if listed.verdict in FAILING:
        return Pill("✕ " + _("Still fails"), Tone.BAD)
    return Pill(verdict_word(listed.verdict), Tone.WARN)
