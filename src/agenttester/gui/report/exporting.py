"""The dialog that exports a report."""

from functools import partial
from pathlib import Path
from threading import Event

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QCheckBox, QFileDialog, QWidget

from agenttester.app.runs.report_summary import stored_summary, summary_cost, write_summary
from agenttester.app.runs.reporting import (
    load_subject,
    save_report,
    store_letterhead,
    stored_report_options,
)
from agenttester.app.workspace.atomic_write import require_savable
from agenttester.domain.errors import RefusedError
from agenttester.domain.tone import Tone
from agenttester.gui.estimates import about
from agenttester.gui.hub import Hub
from agenttester.gui.report.fields import ExportFields
from agenttester.gui.widgets.build import STRETCH, button, hint, is_present, label, named, row, say
from agenttester.gui.widgets.dialogs import Dialog, ask_where_to_save
from agenttester.gui.widgets.text import Field
from agenttester.i18n import LANGUAGES, _
from agenttester.reports.document import Picture
from agenttester.reports.labels.common import dotted
from agenttester.reports.run.data import Subject
from agenttester.reports.run.options import FORMATS, SUMMARISED, ReportOptions, checked, read_logo


def export_report(hub: Hub, parent: QWidget, run_id: int, against: int | None = None) -> None:
    """Open the export dialog for a run, or for its comparison with the earlier run `against`."""
    window = parent.window()

    def offer(options: ReportOptions) -> None:
        if is_present(window):
            _ExportDialog(hub, window, options, run_id, against).open()

    hub.in_background(partial(stored_report_options, hub.workspace), offer, "export report")


def subject_of(hub: Hub, run_id: int, against: int | None) -> Subject:
    """Load the runs that a report is about. This is slow, so call it in the background."""
    return load_subject(hub.workspace, str(run_id), None if against is None else str(against))


def summary_price(hub: Hub, subject: Subject) -> str:
    if not (model := hub.overview.model):
        return ""
    cost = summary_cost(subject, model)
    return dotted(
        _("1 call to {model}").format(model=model.name),
        about(cost, hub.overview) if cost else _("no price set"),
    )


class _ExportDialog(Dialog):
    def __init__(
        self, hub: Hub, window: QWidget, options: ReportOptions, run_id: int, against: int | None
    ) -> None:
        fields = ExportFields(FORMATS, options)
        remarks = Field(
            _("Remarks"), options.remarks, _("Your own words, for the first page"), 4, 8
        )
        preview = named(label(tone=Tone.MUTED), _("Logo"))
        choose, remove = button(_("Choose a logo…")), button(_("Remove the logo"), role="link")
        summary = QCheckBox(_("Include a summary written by the model"))
        note = named(hint(), _("Estimate"))
        super().__init__(
            window,
            _("Export report"),
            *fields.items(),
            *(label(_("Remarks")), remarks, 4),
            row(choose, preview, remove, STRETCH),
            *(4, summary, note),
            verb=_("Export…"),
            submit=_ExportDialog._export,  # type: ignore[arg-type]
            width=520,
        )
        self._hub, self._load = hub, partial(subject_of, hub, run_id, against)
        self._stem = _("Report on run {id}").format(id=run_id)
        self._fields, self._remarks = fields, remarks
        self._preview, self._remove, self._summary, self._note = preview, remove, summary, note
        self._price = ""
        self._written: set[str] = set()  # The languages in which there is a summary.
        fields.format.choose(hub.overview.settings.report.suffix)
        self._show_logo(options.logo)
        choose.clicked.connect(self._choose_logo)
        remove.clicked.connect(lambda: self._show_logo(None))
        fields.format.activated.connect(self._update_summary_box)
        fields.language.activated.connect(self._language_changed)
        self._update_summary_box()
        self.confirm.setEnabled(False)  # Until it is known whether there is a summary to include.
        hub.slow_background.do(self._look_for_summaries, self._found_summaries, self.refuse)

    def _look_for_summaries(self) -> tuple[set[str], str]:
        subject, workspace = self._load(), self._hub.workspace
        written = {code for code in LANGUAGES if stored_summary(workspace, subject, code)}
        return written, summary_price(self._hub, subject)

    def _found_summaries(self, found: tuple[set[str], str]) -> None:
        if is_present(self):
            self._written, self._price = found
            self._language_changed()
            self.confirm.setEnabled(True)

    def _language_changed(self) -> None:
        """Tick the summary only if one is stored in the chosen language, so that it is free."""
        self._summary.setChecked(self._fields.language.value in self._written)
        self._update_summary_box()

    def _update_summary_box(self) -> None:
        written = self._fields.language.value in self._written
        possible = self._fields.format.value in SUMMARISED and (written or bool(self._price))
        self._summary.setVisible(possible)
        paid = _("That takes {calls}.").format(calls=self._price)
        note = _("It is written already, and costs nothing.") if written else paid
        say(self._note, note if possible else "")

    def _choose_logo(self) -> None:
        pictures = _("Pictures") + " (*.png *.jpg *.jpeg)"
        if name := QFileDialog.getOpenFileName(self, _("Choose a logo"), "", pictures)[0]:
            self.attempt(lambda: self._take_logo(read_logo(Path(name))))

    def _take_logo(self, logo: Picture) -> None:
        if not QPixmap().loadFromData(logo.content):
            raise RefusedError(_("The logo cannot be read. Save it again as PNG or JPEG."))
        self.offer_again(self.confirm.text())
        self._show_logo(logo)

    def _show_logo(self, logo: Picture | None) -> None:
        self._logo = logo
        self._remove.setVisible(logo is not None)
        picture = QPixmap()
        if logo and picture.loadFromData(logo.content):
            fitted = Qt.AspectRatioMode.KeepAspectRatio
            smooth = Qt.TransformationMode.SmoothTransformation
            self._preview.setPixmap(picture.scaled(140, 32, fitted, smooth))
        else:
            self._preview.setText(_("No logo"))

    def _export(self) -> None:
        own = ReportOptions(texts={"remarks": self._remarks.text()}, logo=self._logo)
        options = checked(self._fields.applied_to(own))
        hub, load, suffix = self._hub, self._load, self._fields.format.value
        if not (path := ask_where_to_save(self, _("Export report"), self._stem, suffix)):
            self.offer_again(self.confirm.text())
            return
        workspace, model = hub.workspace, hub.overview.model
        summarised = self._summary.isChecked() and not self._summary.isHidden()

        def work(cancelled: Event) -> list[str] | None:
            require_savable(path)
            subject, summary = load(), None
            if summarised:
                ceiling = workspace.settings().ceiling
                summary = write_summary(
                    workspace, subject, options.language, model, ceiling, cancelled.is_set
                )
            return None if cancelled.is_set() else save_report(subject, options, path, summary)

        def saved(warnings: list[str] | None) -> None:
            self.finish()
            if warnings is not None:
                text = _("Saved the report to {file}.").format(file=path)
                hub.tell_saved(text, path, warnings)
            hub.refresh()

        def start(_value: object) -> None:
            if is_present(self):
                self.rejected.connect(hub.in_own_thread(work, saved, self.refuse).set)

        self.confirm.setText(_("Exporting…"))
        hub.edit(partial(store_letterhead, workspace, options), start, self.refuse)
