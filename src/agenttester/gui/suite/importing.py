"""Imports files, after a preview."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QFileDialog, QLineEdit, QWidget

from agenttester.app.importing import ImportReport, import_files, preview_files
from agenttester.domain.errors import RefusedError
from agenttester.gui.hub import Hub
from agenttester.gui.suite.adding import report_import
from agenttester.gui.theme import Tone
from agenttester.gui.widgets.build import Pane, column, hint, is_present, label, named, panel, row
from agenttester.gui.widgets.choice import Choice
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.gui.widgets.text import Passage
from agenttester.gui.wording import agent_name
from agenttester.i18n import _

_WARNINGS_SHOWN = 200


def choose_files(hub: Hub, suite_id: str | None, parent: QWidget) -> None:
    known, anything = _("Question lists, suites and bundles"), _("All files")
    kinds = f"{known} (*.txt *.md *.yaml *.yml *.zip);;{anything} (*)"
    if names := QFileDialog.getOpenFileNames(parent, _("Import"), "", kinds)[0]:
        ImportDialog(hub, suite_id, [Path(name) for name in names], parent).open()


class ImportDialog(Dialog):
    def __init__(self, hub: Hub, suite_id: str | None, paths: Sequence[Path], parent: QWidget):
        preview = Pane(_("Preview"))
        preview.setMinimumHeight(220)
        agents = [(agent.id, agent_name(agent)) for agent in hub.overview.agents.values()]
        agent = Choice(_("Agent"), [*agents, (None, _("No agent"))])
        replacing = QCheckBox(_("Replace all suites and cases of this workspace"))
        name = named(QLineEdit(), _("The workspace's name"))
        warning = _("A backup is made first, and past runs stay. To confirm, type “{name}”.")
        confirmation = panel(column(hint(warning.format(name=hub.workspace.name), Tone.WARN), name))
        super().__init__(
            parent,
            _("Import"),
            preview,
            row(label(_("Match slots and tools to")), agent),
            replacing,
            confirmation,
            verb=_("Import"),
            submit=lambda __: self._import(),
            width=600,
        )
        self._hub, self._suite_id, self._paths = hub, suite_id, paths
        self._preview, self._agent, self._replacing, self._name = preview, agent, replacing, name
        suite = hub.overview.suites.get(suite_id or "")
        self._open_suite = suite.name if suite else None
        agent.choose(hub.chosen_agents.get(suite_id, agent.value))
        confirmation.hide()
        replacing.toggled.connect(confirmation.setVisible)
        replacing.toggled.connect(self._look)
        agent.activated.connect(self._look)
        self._look()

    def _look(self) -> None:
        hub, replace = self._hub, self._replacing.isChecked()
        agent = hub.overview.agents.get(self._agent.value)
        self.confirm.setEnabled(False)
        self._preview.show_items(hint(_("Reading…")), margins=(0, 4, 0, 0))
        hub.background.do(
            lambda: preview_files(
                hub.workspace,
                self._paths,
                open_suite=self._open_suite,
                agent=agent,
                replace=replace,
            ),
            self._show,
            self._show_refusal,
            "preview",
        )

    def _show(self, report: ImportReport) -> None:
        if is_present(self):
            warnings = report.warnings[:_WARNINGS_SHOWN] + ["…"] * bool(
                report.warnings[_WARNINGS_SHOWN:]
            )
            self._preview.show_items(
                Passage(_("What will be imported"), "\n".join(report.lines)),
                Passage(_("Warnings"), "\n".join(warnings), tone=Tone.WARN) if warnings else None,
                margins=(0, 4, 0, 0),
            )
            self.confirm.setEnabled(True)

    def _show_refusal(self, error: RefusedError) -> None:
        if is_present(self):
            problem = Passage(_("Problem"), str(error), tone=Tone.BAD)
            self._preview.show_items(problem, margins=(0, 4, 0, 0))

    def _import(self) -> None:
        hub, agent = self._hub, self._hub.overview.agents.get(self._agent.value)
        typed = self._name.text() if self._replacing.isChecked() else None

        def imported(report: ImportReport) -> None:
            self.finish()
            report_import(hub, self._suite_id, report)

        hub.edit(
            lambda: import_files(
                hub.workspace,
                self._paths,
                open_suite=self._open_suite,
                agent=agent,
                replace_confirmed_as=typed,
            ),
            imported,
            self.refuse,
        )
