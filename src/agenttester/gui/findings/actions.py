"""The buttons that re-test and export the findings that are listed."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QFrame, QMenu

from agenttester.app.findings.fix_list import export_fix_list, retests
from agenttester.app.findings.listing import ListedFinding, list_findings
from agenttester.app.runs.selection import concrete_cases
from agenttester.domain.tone import Tone
from agenttester.gui.estimates import estimate
from agenttester.gui.findings.retest import LastRetest
from agenttester.gui.hub import Hub, RunRequest
from agenttester.gui.run.run_actions import stop
from agenttester.gui.widgets import build
from agenttester.gui.widgets.dialogs import ask_where_to_save
from agenttester.gui.widgets.messages import Banner
from agenttester.gui.widgets.text import ElidedLabel
from agenttester.i18n import _, ngettext


class ListActions(QFrame):
    def __init__(self, hub: Hub, commit: build.Action) -> None:
        """`commit` saves whatever is being typed."""
        super().__init__()
        self._hub, self._commit = hub, commit
        self._listed: Sequence[ListedFinding] = ()
        self._requests: Sequence[RunRequest] = ()
        self._last = hub.service(LastRetest)
        self.note = Banner(_("Note"))
        self._cost = build.named(ElidedLabel(tone=Tone.MUTED), _("Estimate"))
        self._export = build.menu_button(_("Export ▾"), self._offer_exports)
        self._retest = build.button("", self._start, "primary")
        self.setLayout(build.row(self._cost, self._export, self._retest))

    def offer_for(
        self, listed: Sequence[ListedFinding], everything: Sequence[ListedFinding]
    ) -> None:
        """`everything` also has the findings that a re-test has taken off the list."""
        hub, overview, requests = self._hub, self._hub.overview, retests(listed)
        if requests != self._requests:  # Nothing is paid for before its price has been shown.
            self._cost.setText("")
            self._retest.setEnabled(False)
        self._listed, self._requests = listed, requests
        if live := self._last.run_ids & hub.live_runs:
            self.note.say(_("Re-testing…"), offer=(_("Stop"), partial(stop, hub, live)))
        else:
            self.note.say(*self._last.outcome(everything), (_("Close"), self._close_note))
        n = sum(len(selection.case_ids or ()) for __, _agent, selection in requests)
        title = ngettext("Re-test {n} case", "Re-test {n} cases", n).format(n=n)
        self._retest.setText("▶ " + (title if n else _("Re-test")))
        self._export.setEnabled(any(not (e.audit_id or e.finding.hidden) for e in listed))

        def costs() -> str:
            found: list[str] = []
            for suite_id, agent_id, selection in requests:
                wanted = set(selection.case_ids or ())
                suite = overview.suites.get(suite_id)
                present = concrete_cases(hub.workspace, suite) if suite else []
                cases = [case for case in present if case.id in wanted]
                cost = estimate(overview, overview.agents.get(agent_id), {suite_id: cases})
                if cost not in found or any(map(str.isdigit, cost)):  # Equal amounts both count.
                    found.append(cost)
            return " + ".join(filter(None, found))

        def show(cost: str) -> None:
            if build.is_present(self):
                self._cost.setText(cost)
                self._retest.setEnabled(n > 0 and not live)

        hub.in_background(costs, show, "cost of the re-test")

    def _start(self) -> None:
        self._commit()
        self._hub.start_runs(self._requests, partial(self._last.begin, self._listed))

    def _close_note(self) -> None:
        self._last.begin((), [])
        self.note.say("")

    def _offer_exports(self, menu: QMenu) -> None:
        self._commit()
        for suffix, title in (
            (".md", _("A list to read (.md)")),
            (".csv", _("Questions and answers, for a knowledge base (.csv)")),
            (".jsonl", _("Chats, for training (.jsonl)")),
        ):
            build.offer(menu, title, partial(self._save, suffix))

    def _save(self, suffix: str) -> None:
        hub, ids = self._hub, {each.id for each in self._listed}
        if path := ask_where_to_save(self, _("Export"), _("Fix list"), suffix):

            def work() -> None:  # Read anew, since the last edit may have been on its way.
                export_fix_list([e for e in list_findings(hub.workspace) if e.id in ids], path)

            text = _("Exported to {file}.").format(file=path)
            hub.in_background(work, lambda __: hub.tell_saved(text, path))
