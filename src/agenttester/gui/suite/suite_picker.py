"""Dialogs that act on several suites at once: running and exporting."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from agenttester.app.runs.selection import Selection
from agenttester.app.suites.suites import cases_of
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Case
from agenttester.domain.suites.expansion import result_count
from agenttester.domain.tone import Tone
from agenttester.gui.estimates import estimate
from agenttester.gui.hub import Hub
from agenttester.gui.routes import RunsRoute
from agenttester.gui.suite.checklist import Checklist
from agenttester.gui.widgets.build import hint, is_present, named, say
from agenttester.gui.widgets.choice import Choice
from agenttester.gui.widgets.dialogs import Dialog, ask_where_to_save
from agenttester.gui.wording import agent_options
from agenttester.i18n import _, ngettext
from agenttester.reports.labels.common import dotted


class _SuiteChecklist(Checklist):
    def __init__(self, hub: Hub, only: str | None) -> None:
        """All suites start ticked, unless `only` names one."""
        names = {suite.id: suite.name for suite in hub.overview.suites.values()}
        super().__init__(_("Suites"), names, names if only is None else [only])

    def required(self) -> list[str]:
        if not self.ticked():
            raise RefusedError(_("Tick at least one suite."))
        return self.ticked()


def run_several(hub: Hub, agent_id: str, name: str, parent: QWidget) -> None:
    suites, total = _SuiteChecklist(hub, None), named(hint(), _("Estimate"))
    agents = Choice(_("Agent"), agent_options(hub.overview), agent_id)
    ready: dict[str, Sequence[Case]] = {}

    def show_total() -> None:
        if is_present(total):
            cases = {suite_id: ready.get(suite_id, ()) for suite_id in suites.ticked()}
            n = sum(map(result_count, cases.values()))
            count = ngettext("{n} ready", "{n} ready", n).format(n=n)
            agent = hub.overview.agents.get(agents.value)
            total.setText(dotted(count, estimate(hub.overview, agent, cases)))

    def read() -> None:
        for suite_id in hub.overview.suites:
            ready[suite_id] = [case for case in cases_of(hub.workspace, suite_id) if not case.draft]

    def submit(dialog: Dialog) -> None:
        chosen, agent = suites.required(), agents.value
        dialog.accept()
        plans = [(suite_id, agent, Selection()) for suite_id in chosen]
        hub.start_runs(plans, lambda __: hub.go(RunsRoute()), name)

    suites.changed.connect(show_total)
    agents.activated.connect(show_total)
    hub.in_background(read, lambda __: show_total())
    Dialog(
        parent, _("Run several suites"), suites, agents, total, verb=_("Run"), submit=submit
    ).open()


def export(hub: Hub, suite_id: str | None, parent: QWidget) -> None:
    from agenttester.app.importing.export_contents import suite_contents
    from agenttester.app.importing.exporting import export_suites

    suites = _SuiteChecklist(hub, suite_id)
    forms = {
        ".zip": _("Bundle (.zip)"),
        ".yaml": _("Suite file (.yaml), for one suite"),
        ".xlsx": _("Excel workbook (.xlsx)"),
        ".csv": _("Table (.csv)"),
    }
    form = Choice(_("Format"), forms.items())

    def submit(dialog: Dialog) -> None:
        chosen, suffix = suites.required(), form.value
        stem = hub.overview.suites[chosen[0]].name if len(chosen) == 1 else hub.workspace.name
        if not (path := ask_where_to_save(dialog, _("Export"), stem, suffix, forms)):
            return

        def exported(notes: list[str]) -> None:
            dialog.finish()
            said = [_("Exported to {file}.").format(file=path), *notes]
            hub.tell("\n".join(said), Tone.WARN if notes else Tone.PLAIN)

        hub.background.do(
            lambda: export_suites(hub.workspace, chosen, path), exported, dialog.refuse
        )

    def show_contents() -> None:
        def show(lines: list[str]) -> None:
            if is_present(contents):
                say(contents, "\n".join(lines))
                dialog.make_room()

        read = partial(suite_contents, hub.workspace, suites.ticked(), form.value)
        hub.background.do(read, show, dialog.refuse, key=suite_contents)

    contents = named(hint(), _("Contents of the file"))
    dialog = Dialog(
        parent, _("Export suites"), suites, form, contents, verb=_("Export…"), submit=submit
    )
    suites.changed.connect(show_contents)
    form.currentIndexChanged.connect(lambda: show_contents())
    show_contents()
    dialog.open()
