"""Gets cases into a suite: pasted, or from files."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from agenttester.app.importing import ImportReport, LongListError, add_questions, import_files
from agenttester.domain.errors import RefusedError
from agenttester.gui.hub import Hub
from agenttester.gui.places import AtSuite
from agenttester.gui.theme import Tone
from agenttester.gui.widgets.build import at_top, button, is_present, row
from agenttester.gui.widgets.dialogs import confirm
from agenttester.gui.widgets.text import Field
from agenttester.i18n import _


class PasteBox(QWidget):
    def __init__(self, hub: Hub, suite_id: str | None) -> None:
        super().__init__()
        self._hub, self._suite_id = hub, suite_id
        self.field = Field(
            _("Questions to add"),
            hub.unadded_questions.get(suite_id, ""),
            _("Type or paste questions, one per line"),
            lines=3,
            most_lines=8,
        )
        self.field.setAcceptDrops(False)  # A dropped file goes to the window, to be imported.
        self._add_button = button(_("Add questions"), self._add)
        self.field.textChanged.connect(self._note_text)
        self.field.entered.connect(self._add_button.click)
        self.setLayout(row(self.field, at_top(self._add_button), margins=(24, 16, 24, 16)))
        self._note_text()

    def _note_text(self) -> None:
        text = self._hub.unadded_questions[self._suite_id] = self.field.text()
        self._add_button.setEnabled(bool(text.strip()))

    def _add(self, confirmed: bool = False) -> None:
        hub, suite_id, text = self._hub, self._suite_id, self.field.text()

        def added(report: ImportReport) -> None:
            rest = hub.unadded_questions.pop(suite_id, "").removeprefix(text)
            if is_present(self):
                self.field.setPlainText(rest)
            _report(hub, suite_id, report)

        def refused(error: RefusedError) -> None:
            if isinstance(error, LongListError) and is_present(self):
                title = _("Add all these questions?")
                confirm(self, title, str(error), _("Add them"), lambda: self._add(True))
            else:
                hub.complain(error)

        hub.edit(
            lambda: add_questions(hub.workspace, suite_id, text, confirmed=confirmed),
            added,
            refused,
        )


def choose_files(hub: Hub, suite_id: str | None, parent: QWidget) -> None:
    known, anything = _("Question lists and suites"), _("All files")
    kinds = f"{known} (*.txt *.md *.yaml *.yml);;{anything} (*)"
    names = QFileDialog.getOpenFileNames(parent, _("Import"), "", kinds)[0]
    import_into(hub, suite_id, [Path(name) for name in names])


def import_into(hub: Hub, suite_id: str | None, paths: Sequence[Path]) -> None:
    suite = hub.overview.suites.get(suite_id or "")
    if paths:
        hub.edit(
            lambda: import_files(hub.workspace, paths, open_suite=suite.name if suite else None),
            lambda report: _report(hub, suite_id, report),
        )


def _report(hub: Hub, open_suite_id: str | None, report: ImportReport) -> None:
    if report.suites and open_suite_id not in {suite.id for suite in report.suites}:
        hub.go(AtSuite(report.suites[0].id))
    hub.tell(
        "\n".join([report.sentence(), *report.warnings]),
        Tone.WARN if report.warnings else Tone.PLAIN,
        undoable=bool(report.added or report.updated),
    )
