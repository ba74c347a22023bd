"""Runs one suite on several agents, and compares them."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from agenttester.app.runs.matrix import MAX_RUNS
from agenttester.app.runs.selection import Selection
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Case
from agenttester.domain.suites.expansion import result_count
from agenttester.gui.estimates import estimate
from agenttester.gui.hub import Hub
from agenttester.gui.routes import MatrixRoute, RunRoute
from agenttester.gui.suite.checklist import Checklist
from agenttester.gui.widgets.build import hint
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.gui.wording import agent_name
from agenttester.i18n import _, ngettext
from agenttester.reports.labels.common import dotted


def run_on_several(
    hub: Hub, suite_id: str, cases: Sequence[Case], agent_id: str, name: str, parent: QWidget
) -> None:
    titles = {
        agent.id: dotted(agent_name(agent), estimate(hub.overview, agent, {suite_id: cases}))
        for agent in hub.overview.agents.values()
    }
    agents = Checklist(_("Agents"), titles, [agent_id])

    def started(run_ids: list[int]) -> None:
        if run_ids:
            hub.go(MatrixRoute(tuple(run_ids)) if run_ids[1:] else RunRoute(run_ids[0]))

    def submit(dialog: Dialog) -> None:
        ticked = agents.ticked()
        if not 2 <= len(ticked) <= MAX_RUNS:
            raise RefusedError(_("Tick 2 to {limit} agents.").format(limit=MAX_RUNS))
        dialog.accept()
        hub.start_runs([(suite_id, id_, Selection()) for id_ in ticked], started, name)

    n = result_count(cases)
    note = ngettext("Each is asked the {n} ready case.", "Each is asked the {n} ready cases.", n)
    title = _("Run on several agents")
    Dialog(parent, title, hint(note.format(n=n)), agents, verb=_("Run"), submit=submit).open()
