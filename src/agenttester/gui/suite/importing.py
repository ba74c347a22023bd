"""Imports files, folders and copied cells, after a preview."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QCheckBox, QComboBox, QFileDialog, QLineEdit, QProgressBar, QWidget

from agenttester.app.importing.batch import (
    ImportBatch,
    pasted_batch,
    read_again,
    read_batch,
    without_names,
)
from agenttester.app.importing.changes import ChangeKind
from agenttester.app.importing.importing import (
    import_files,
    needs_a_suite,
    preview_files,
    proposed_suite_name,
)
from agenttester.app.importing.merging import ImportReport
from agenttester.app.suites.suites import default_suite_name
from agenttester.app.workspace.names import MAX_NAME_CHARACTERS
from agenttester.app.workspace.names import named as named_suite
from agenttester.domain.agents.agent import Agent
from agenttester.domain.errors import RefusedError
from agenttester.domain.tone import Tone
from agenttester.formats.progress import ImportProgress
from agenttester.formats.readers import SUFFIXES, FileKind
from agenttester.formats.tables.choices import Choices
from agenttester.gui.chat_logs.removals import Removals
from agenttester.gui.hub import Hub
from agenttester.gui.routes import ChatLogsRoute, SuiteRoute
from agenttester.gui.suite.import_changes import ChangesView
from agenttester.gui.suite.import_view import SourceView
from agenttester.gui.suite.linking.actions import LINK_SUFFIXES, link_file
from agenttester.gui.suite.linking.service import Links
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, Pane, hint, is_present, named, panel, row
from agenttester.gui.widgets.choice import Choice
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.gui.widgets.tabs import Tabs
from agenttester.gui.widgets.text import ElidedLabel, TextBlock
from agenttester.gui.wording import agent_options, workspace_title
from agenttester.i18n import _

_WARNINGS_SHOWN = 200
_PROGRESS_MS = 100
_PAUSE_IN_TYPING_MS = 400
_OUTCOME_HEIGHTS = (88, 188)  # The least and the most.


def choose_files(hub: Hub, suite_id: str | None, parent: QWidget) -> None:
    known, anything = _("Tables, lists, suites and chat logs"), _("All files")
    kinds = f"{known} ({' '.join('*' + suffix for suffix in SUFFIXES)});;{anything} (*)"
    if names := QFileDialog.getOpenFileNames(parent, _("Import"), "", kinds)[0]:
        ImportDialog(hub, suite_id, [Path(name) for name in names], parent).open()


def choose_folder(hub: Hub, suite_id: str | None, parent: QWidget) -> None:
    if name := QFileDialog.getExistingDirectory(parent, _("Import")):
        ImportDialog(hub, suite_id, [Path(name)], parent).open()


def import_copied(hub: Hub, suite_id: str | None, parent: QWidget) -> None:
    ImportDialog(hub, suite_id, QGuiApplication.clipboard().text(), parent).open()


def report_import(hub: Hub, open_suite_id: str | None, report: ImportReport) -> None:
    if report.suites and open_suite_id not in {suite.id for suite in report.suites}:
        hub.go(SuiteRoute(report.suites[0].id))
    elif not report.suites and report.conversations is not None:
        hub.go(ChatLogsRoute())
    changes = (report.added, report.updated, report.deleted, report.changed_suites)
    hub.tell(
        "\n".join([report.sentence(), *report.warnings[:_WARNINGS_SHOWN]]),
        Tone.WARN if report.warnings else Tone.PLAIN,
        undoable=any((*changes, report.conversations, report.updated_conversations)),
    )


class _SuiteName(QComboBox):
    """A box in which the user types a new suite's name or picks an existing suite."""

    def __init__(self, hub: Hub, suite_id: str | None) -> None:
        super().__init__(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self._field = named(QLineEdit(maxLength=MAX_NAME_CHARACTERS), _("Into the suite"))
        named(self, _("Into the suite")).setLineEdit(self._field)
        # Or a new name would be completed to an old one.
        self.setCompleter(None)  # type: ignore[arg-type]
        self.setFixedWidth(320)
        suites = hub.overview.suites
        self._existing = [suite.name for suite in suites.values()]
        default, suite = default_suite_name(suites.values()), suites.get(suite_id or "")
        self._open = suite.name if suite else default
        self._user_made_it = bool(suite and suite.name != default and not suite.sample_for)

    @property
    def name(self) -> str:
        return " ".join(self.currentText().split()) or self._field.placeholderText()

    def propose(self, from_file: str) -> None:
        """Preselect the open suite if the user made it, and otherwise the name from the file."""
        first = self._open if self._user_made_it else from_file or self._open
        if self.currentText() == self._field.placeholderText():  # The user has left it alone.
            with QSignalBlocker(self):
                self.clear()
                names = filter(None, (first, from_file, *self._existing))
                self.addItems(list(dict.fromkeys(names)))
            self._field.setPlaceholderText(first)


class ImportDialog(Dialog):
    def __init__(
        self, hub: Hub, suite_id: str | None, given: Sequence[Path] | str, parent: QWidget
    ) -> None:
        """`given` is the files and folders to import, or pasted text."""
        title = named(ElidedLabel(tone=Tone.MUTED), _("Source"))
        view, outcome = SourceView(), Pane(_("Preview"))
        outcome.setFixedHeight(_OUTCOME_HEIGHTS[0])
        removals = Removals()
        removals.setFixedWidth(460)
        changes, tabs = ChangesView(), Tabs([_("What is in the file"), _("What changes")])
        contents = build.stack(panel(row(view, removals, spacing=20, wide=0)), changes)
        tabs.currentChanged.connect(contents.setCurrentIndex)
        agent = Choice(_("Agent"), [*agent_options(hub.overview), (None, _("No agent"))])
        matching = panel(row(build.label(_("Match slots and tools to")), agent))
        suite = _SuiteName(hub, suite_id)
        naming = panel(row(build.label(_("Into the suite")), suite))
        removing = QCheckBox(_("Replace personal details in the cases with stand-ins"))
        replacing = QCheckBox(_("Replace all suites and cases of this workspace"))
        name = named(QLineEdit(), _("The workspace's name"))
        warning = _("A backup is made first, and past runs stay. To confirm, type “{name}”.")
        warning = warning.format(name=workspace_title(hub.workspace.folder))
        confirming = row(hint(warning, Tone.WARN), name)
        confirming.setStretch(0, 2)
        confirming.setStretch(1, 1)
        confirmation = panel(confirming)
        paste = build.button(_("Paste copied cells instead"), lambda: self._paste(), "link")
        link = build.button(_("Link the file instead"), lambda: self._link(), "link")
        link.setToolTip(
            build.tooltip(_("Changes on either side then reach the other by themselves."))
        )
        super().__init__(
            parent,
            _("Import"),
            row(tabs, 8, title, STRETCH, link, 8, paste),
            contents,
            outcome,
            row(naming, STRETCH, matching),
            row(removing, replacing, STRETCH, spacing=24),
            confirmation,
            verb=_("Import"),
            submit=lambda __: self._import(),
            width=720,
        )
        self._hub, self._suite_id, self._batch = hub, suite_id, ImportBatch("", ())
        self._title, self._view, self._outcome, self._matching = title, view, outcome, matching
        self._agent, self._replacing, self._name = agent, replacing, name
        self._removals, self._removing = removals, removing
        self._changes, self._tabs, self._is_first_preview = changes, tabs, True
        self._link_offer, self._link_name = link, ""
        self._inputs = (link, changes, paste, view, removals, removing, suite, agent, replacing)
        self._progress, self._stage, self._bar = ImportProgress(), hint(), QProgressBar()
        self._suite, self._naming = suite, naming
        self._first_path = None if isinstance(given, str) else given[0]
        self._pause = build.timer(self, _PAUSE_IN_TYPING_MS, self._preview, once=True)
        suite.currentTextChanged.connect(lambda: self._pause.start())
        self._ticking = build.timer(self, _PAUSE_IN_TYPING_MS, self._count_again, once=True)
        changes.ticked.connect(self._ticking.start)
        agent.choose(hub.chosen_agents.get(suite_id, agent.value))
        for widget in (link, confirmation, matching, naming, removing, removals):
            widget.hide()
        removing.toggled.connect(self._preview)
        replacing.toggled.connect(confirmation.setVisible)
        replacing.toggled.connect(self._preview)
        agent.activated.connect(self._preview)
        view.remapped.connect(self._show_batch)
        removals.names_entered.connect(self._remove_names)
        view.log_shown.connect(removals.setVisible)
        view.reading_asked.connect(self._read_again)
        build.shortcut(self, [QKeySequence.StandardKey.Paste], paste.click)
        self._timer = build.timer(self, _PROGRESS_MS, self._show_progress)
        self.resize(1120, 680)
        view.setFocus()
        if isinstance(given, str):
            self._read(lambda progress: pasted_batch(given, progress))
        else:
            title.setText(", ".join(path.name for path in given))
            self._read(lambda progress: read_batch(given, progress=progress))

    def done(self, result: int) -> None:
        self._progress.cancelled = True
        super().done(result)

    def _paste(self) -> None:
        if (text := QGuiApplication.clipboard().text()).strip():
            self._first_path = None
            self._read(lambda progress: pasted_batch(text, progress))
        else:
            self._hub.tell(_("Copy some cells in your spreadsheet first."), Tone.WARN)

    def _read_again(self, number: int, choices: Choices) -> None:
        batch = self._batch
        self._read(lambda progress: read_again(batch, number, choices, progress))

    def _remove_names(self) -> None:
        batch, names = self._batch, self._removals.names
        self._read(lambda progress: without_names(batch, names, progress))

    def _read(self, read: Callable[[ImportProgress], ImportBatch]) -> None:
        self._tabs.setCurrentIndex(0)
        progress = self._start()
        self._hub.background.do(
            lambda: read(progress), self._show_batch, self._show_refusal, "preview"
        )

    def _show_batch(self, batch: ImportBatch) -> None:
        if is_present(self):
            self._batch = batch
            self._title.setText(batch.name)
            self._view.show_batch(batch)
            if batch.logs:
                self._removals.show_arrivals(batch.logs)
            path = self._first_path
            self._suite.propose(proposed_suite_name(path, batch) if path else "")
            self._naming.setVisible(needs_a_suite(batch))
            self._matching.setVisible(
                any(s.kind in (FileKind.SUITES, FileKind.OTHER_TOOL) for s in batch.sources)
            )
            self._preview()

    def _preview(self) -> None:
        if self._batch.name:  # Or else it is being read, or was refused.
            self._work_out(self._start(), self._show_with_changes)

    def _count_again(self) -> None:
        """Bring the summary into line with the ticks, while the user goes on ticking."""
        if not self._timer.isActive():
            self._progress.cancelled = True
            self._progress = ImportProgress()
            self._work_out(self._progress, self._show)

    def _work_out(self, progress: ImportProgress, show: Callable[[ImportReport], None]) -> None:
        hub, batch, replacing = self._hub, self._chosen_batch(), self._replacing.isChecked()
        agent, suite, picks = self._chosen_agent(), self._suite.name, self._changes.picks
        preview = partial(preview_files, hub.workspace, batch, open_suite=suite, agent=agent)
        work = partial(preview, replace=replacing, picks=picks, progress=progress)
        hub.background.do(work, show, self._show_refusal, "preview")

    def _chosen_batch(self) -> ImportBatch:
        return replace(self._batch, remove_details=self._removing.isChecked())

    def _chosen_agent(self) -> Agent | None:
        if self._matching.isHidden():
            return None
        return self._hub.overview.agents.get(self._agent.value)

    def _start(self) -> ImportProgress:
        """Cancel any reading or preview under way, and show a new progress bar."""
        self._progress.cancelled = True
        self._pause.stop()
        self._ticking.stop()
        self._progress = ImportProgress(_("Reading…"))
        self.offer_again(_("Import"))
        self.confirm.setEnabled(False)
        self._stage, self._bar = hint(), named(QProgressBar(textVisible=False), _("Progress"))
        self._outcome.show_items(self._stage, self._bar, margins=(0, 4, 0, 0))
        self._show_progress()
        self._timer.start()
        return self._progress

    def _show_progress(self) -> None:
        progress = self._progress
        self._stage.setText(progress.text)
        self._bar.setMaximum(progress.total)
        self._bar.setValue(min(progress.done, progress.total))

    def _end(self, *items: QWidget | None) -> None:
        self._timer.stop()
        self._outcome.show_items(*items, margins=(0, 4, 0, 0))

    def _show_with_changes(self, report: ImportReport) -> None:
        if is_present(self):
            self._changes.show_changes(report.changes)
            self._tabs.setVisible(bool(report.changes))
            kinds = {change.kind for change in report.changes if not change.undoes_an_edit}
            is_plain = kinds <= {ChangeKind.NEW} and not report.skipped
            # A log stays in front, so that nobody misses what is removed from it.
            if self._is_first_preview and not is_plain and not self._batch.logs:
                self._tabs.setCurrentIndex(1)
                self._changes.setFocus()
            self._is_first_preview &= is_plain
            self._offer_link(report)
            self._show(report)

    def _offer_link(self, report: ImportReport) -> None:
        """Offer to link a single suite file, unless its suite has a file already."""
        source, *others = self._batch.sources
        is_one = not others and len(report.suites) == 1 and not self._replacing.isChecked()
        fits = is_one and source.path and source.path.suffix.lower() in LINK_SUFFIXES
        is_free = fits and report.suites[0].id not in self._hub.service(Links).states
        self._link_offer.setVisible(bool(is_free) and source.kind is FileKind.SUITES)
        self._link_name = report.suites[0].name if report.suites else ""

    def _link(self) -> None:
        suite = named_suite(self._hub.overview.suites.values(), self._link_name)
        if path := self._batch.sources[0].path:
            link_file(self._hub, suite.id if suite else None, path, self, self._link_name)

    def _show(self, report: ImportReport) -> None:
        if is_present(self):
            warnings, more = report.warnings[:_WARNINGS_SHOWN], report.warnings[_WARNINGS_SHOWN:]
            text = "\n".join([*warnings, *["…"] * bool(more)])
            self._end(
                TextBlock(_("What will be imported"), "\n".join(report.lines)),
                TextBlock(_("Warnings"), text, tone=Tone.WARN) if warnings else None,
            )
            least, most = _OUTCOME_HEIGHTS
            needed = (len(report.lines) + len(warnings) + 2) * self.fontMetrics().lineSpacing()
            is_crowded = self._batch.logs or self._replacing.isChecked()
            self._outcome.setFixedHeight(least if is_crowded else max(least, min(needed, most)))
            self._removing.setVisible(bool(report.details))
            self.confirm.setEnabled(True)

    def _show_refusal(self, error: RefusedError) -> None:
        if is_present(self):
            self._end(TextBlock(_("Problem"), str(error), tone=Tone.BAD))

    def _import(self) -> None:
        if self._batch.logs and self._removals.has_new_names:
            self._remove_names()
            return
        hub, batch = self._hub, self._chosen_batch()
        suite_id, suite = self._suite_id, self._suite.name
        typed = self._name.text() if self._replacing.isChecked() else None
        agent, progress = self._chosen_agent(), self._start()

        def refused(error: RefusedError) -> None:
            if is_present(self):
                self._end()
                self._allow_changes(True)
                self.refuse(error)

        self._allow_changes(False)
        work = partial(
            import_files,
            hub.workspace,
            batch,
            open_suite=suite,
            agent=agent,
            replace_confirmed_as=typed,
            workspace_title=workspace_title(hub.workspace.folder),
            picks=self._changes.picks,
            progress=progress,
        )
        hub.background.do(lambda: None, None, refused, "preview")  # Drops a cancelled preview.
        hub.edit(work, self.closing(partial(report_import, hub, suite_id)), refused)

    def _allow_changes(self, allowed: bool) -> None:
        for widget in self._inputs:
            widget.setEnabled(allowed)
