"""The page on which a report is edited and exported."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Event

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QApplication, QMenu

from agenttester.app.reports.composing import export, load_material, with_findings
from agenttester.app.reports.drafts import delete_draft, keep_draft, open_draft
from agenttester.app.reports.findings import reported_bug, with_proposed_wording
from agenttester.app.runs.reporting import store_letterhead, stored_report_options
from agenttester.domain.errors import RefusedError
from agenttester.domain.findings.editing import Findings
from agenttester.domain.findings.finding import Finding, Occurrence
from agenttester.domain.report_draft import Audience, ReportDraft, SubjectKind, TextKey
from agenttester.domain.tone import Tone
from agenttester.gui.hub import Hub
from agenttester.gui.page import Page, back_button
from agenttester.gui.report.letterhead import LetterheadDialog
from agenttester.gui.report.page_count import PageCount
from agenttester.gui.report.panel import ReportPanel
from agenttester.gui.report.session import Reading, ReportSession
from agenttester.gui.report.sheet import CLIENT, TEXT_NAMES, Sheet
from agenttester.gui.report.wording import model_wording
from agenttester.gui.routes import AuditsRoute, ReportRoute, ReportsRoute, ReviewRoute, RunRoute
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, button, column, offer, row
from agenttester.gui.widgets.choice import Choice
from agenttester.gui.widgets.dialogs import Dialog, ask_where_to_save
from agenttester.gui.widgets.messages import Banner
from agenttester.gui.widgets.text import ElidedLabel
from agenttester.i18n import LANGUAGES, _
from agenttester.reports.run.options import FORMATS, Letterhead

_ON_BUTTONS = (".docx", ".pdf")


class ReportPage(Page[ReportRoute]):
    def __init__(self, hub: Hub, route: ReportRoute) -> None:
        super().__init__(hub, route)
        self._reading: Reading | None = None
        self._too_long = self._was_held = False
        self._session = ReportSession(hub, route.subject, self)
        self._name, self._pages = ElidedLabel(_("Report"), "title"), PageCount(hub)
        self._language = Choice(_("Report language"), LANGUAGES.items())
        self._pdf = button(_("Export PDF"), partial(self._export, ".pdf"), "primary")
        word = button(_("Word"), partial(self._export, ".docx"))
        more = build.menu_button("⋯", self._fill_menu, name=_("More actions"))
        self._tools = build.panel(row(self._language, word, self._pdf, more))
        self._notes, self._unsaved = Banner(_("Notes on the report")), Banner(_("Problem"))
        self._panel, self._sheet = ReportPanel(self._edit_letterhead), Sheet(self._fill_card_menu)
        head = row(back_button(hub), self._name, 4, self._pages, STRETCH, self._tools)
        body = build.panel(row(self._panel, self._sheet, spacing=0))
        build.page_layout(self, column(head, self._unsaved, self._notes), body)
        self.setFocusProxy(self._sheet)
        for unread in (self._tools, self._panel):
            unread.setEnabled(False)
        self._connect()

    def _connect(self) -> None:
        self._session.read.connect(self._show)
        self._session.failed.connect(self._leave_with_error)
        self._session.refused.connect(self._show_refusal)
        self._language.activated.connect(self._choose_language)
        self._panel.audience_chosen.connect(self._choose_audience)
        self._panel.section_switched.connect(self._switch_section)
        self._panel.brought_back.connect(self._bring_back)
        self._sheet.text_edited.connect(self._save_text)
        self._sheet.tone_chosen.connect(self._choose_tone)
        self._sheet.findings_changed.connect(lambda after: self._edit_findings(lambda _old: after))
        self._sheet.link_followed.connect(self._follow_link)
        self._sheet.case_opened.connect(self._open_case)
        self._sheet.bug_report_wanted.connect(self._copy_bug_report)

    def refresh(self) -> None:
        self._session.refresh()

    def leave(self) -> bool:
        """An edit that cannot be saved holds the user back once. A second try drops it."""
        was_refused = self._session.has_refused
        accepted = self._commit()
        self._session.try_again()
        if (accepted and not was_refused) or self._was_held:
            return True
        self._was_held = True
        if accepted:
            text = _("Your change is not saved. Correct it, or leave again to drop it.")
            self.hub.tell(text, Tone.WARN)
        return False

    def _commit(self) -> bool:
        """Save what is being typed, and return whether it was accepted."""
        self._too_long = False
        self._sheet.commit()
        return not self._too_long

    def _show(self, reading: Reading) -> None:
        self._reading = reading
        self._name.setText(reading.name)
        self._language.choose(reading.report.document.language)
        self._notes.say("\n".join(reading.report.notes), Tone.WARN, self._review_offer(reading))
        for part in (self._panel, self._sheet, self._pages):
            part.show_reading(reading)
        for ready in (self._tools, self._panel):
            ready.setEnabled(True)

    def _review_offer(self, reading: Reading) -> tuple[str, build.Action] | None:
        subject = self.route.subject
        if subject.kind is not SubjectKind.RUNS or reading.draft.audience is not Audience.CLIENT:
            return None
        return _("Start the review"), partial(self.hub.go, ReviewRoute(subject.ids[-1]))

    def _leave_with_error(self, error: RefusedError) -> None:
        self.hub.go(ReportsRoute())
        self.hub.tell_error(error)

    def _edit(self, label: str, change: Callable[[ReportDraft], ReportDraft]) -> None:
        self._sheet.commit()  # A click on a button moves no focus, and so has saved nothing.
        self._session.edit(label, change)

    def _show_refusal(self, error: RefusedError | None) -> None:
        self._unsaved.say(str(error or ""), Tone.BAD, (_("Try again"), self._session.try_again))

    def _save_text(self, key: str, text: str) -> None:
        if not (reading := self._reading):
            return
        workspace, basis = self.hub.workspace, reading.material.basis

        def name_client() -> None:
            store_letterhead(workspace, replace(stored_report_options(workspace), client=text))

        try:
            reading.draft.with_text(key, text)  # Leaving the page cannot wait for a refusal.
        except RefusedError as error:
            self._too_long = True
            self._sheet.keep_unsaved(key)
            self.hub.tell_error(error)
            return
        self._was_held = False
        if key == CLIENT:
            self._session.save(name_client)
        else:
            self._session.edit(_("Edit report"), lambda draft: draft.with_text(key, text, basis))

    def _choose_language(self) -> None:
        language = self._language.value
        self._edit(_("Change report language"), lambda draft: replace(draft, language=language))

    def _choose_audience(self, audience: Audience) -> None:
        self._edit(_("Change who reads the report"), lambda old: replace(old, audience=audience))

    def _choose_tone(self, tone: Tone | None) -> None:
        self._edit(_("Edit report"), lambda draft: replace(draft, tone=tone))

    def _switch_section(self, key: str, shown: bool) -> None:
        self._edit(_("Change report sections"), lambda draft: draft.with_section(key, shown))

    def _edit_findings(self, change: Callable[[Findings], Findings]) -> None:
        if reading := self._reading:
            edit = partial(with_findings, material=reading.material, change=change)
            self._session.edit(_("Edit report findings"), edit)

    def _bring_back(self, finding_id: str) -> None:
        self._sheet.commit()
        self._edit_findings(
            lambda old: tuple(replace(f, hidden=False) if f.id == finding_id else f for f in old)
        )

    def _edit_letterhead(self) -> None:
        workspace = self.hub.workspace

        def save(dialog: Dialog, letterhead: Letterhead) -> None:
            work = partial(store_letterhead, workspace, letterhead)
            self._session.attempt(work, dialog.finish, dialog.refuse)

        self._sheet.commit()
        self.read(
            partial(stored_report_options, workspace),
            lambda letterhead: LetterheadDialog(self, letterhead, save).open(),
        )

    def _follow_link(self, address: QUrl) -> None:
        if self._reading and (place := self._reading.material.place_of(address.fragment())):
            self._open_place(*place)

    def _open_case(self, _finding: Finding, case: Occurrence) -> None:
        self._open_place(self.route.subject.ids[-1], case.position)

    def _open_place(self, id_: int, position: int) -> None:
        is_audit = self.route.subject.audit_ids
        self.hub.go(AuditsRoute(id_, scenario=position) if is_audit else RunRoute(id_, position))

    def _copy_bug_report(self, finding: Finding) -> None:
        def copy(text: str) -> None:
            QApplication.clipboard().setText(text)
            self.hub.tell(_("The bug report is on the clipboard."))

        work = partial(reported_bug, self.hub.workspace, self.route.subject, finding)
        self.hub.in_background(work, copy)

    def _fill_card_menu(self, menu: QMenu, finding: Finding) -> None:
        if reading := self._reading:
            proposed = reading.material.proposed(reading.report.document.language)
            reset = partial(
                self._edit_findings, partial(with_proposed_wording, finding.id, proposed)
            )
            offer(menu, _("Return to the proposed wording"), reset)

    def _fill_menu(self, menu: QMenu) -> None:
        if not (reading := self._reading):
            return
        for suffix in reading.material.suffixes:
            if suffix not in _ON_BUTTONS:
                title = _("Export as {format}…").format(format=_(FORMATS[suffix]))
                offer(menu, title, partial(self._export, suffix))
        menu.addSeparator()
        word = model_wording(self.hub, self.window(), reading)
        offer(menu, _("Improve the wording with a model…"), word or bool, enabled=bool(word))
        own = [key for key in TextKey if key in reading.draft.texts and key != TextKey.REMARKS]
        texts = menu.addMenu(_("Return to the proposed wording"))
        texts.setEnabled(bool(own))
        for key in own:
            offer(texts, _(TEXT_NAMES[key]), partial(self._reset_text, key))
        menu.addSeparator()
        offer(menu, _("Delete report"), self._delete, enabled=bool(reading.draft.changed_at))

    def _reset_text(self, key: str) -> None:
        self._sheet.commit()
        self._save_text(key, "")

    def _delete(self) -> None:
        self._sheet.commit()
        self.hub.go(ReportsRoute())
        work = partial(delete_draft, self.hub.workspace, self.route.subject)
        self.hub.edit_and_tell(work, _("Deleted the report. Its results are kept."))

    def _export(self, suffix: str) -> None:
        if not (self._commit() and self._reading):
            return
        name = f"{self._sheet.title} - {self._reading.name}"
        if path := ask_where_to_save(self, _("Export report"), name, suffix):
            keep = partial(keep_draft, self.hub.workspace, self.route.subject)
            self._session.try_again()
            self._session.attempt(keep, partial(self._write, path), self.hub.tell_error)

    def _write(self, path: Path) -> None:
        if self._session.has_refused:  # The file would lack that edit.
            return
        hub, subject = self.hub, self.route.subject
        on_the_page = self._reading.report.notes if self._reading else []

        def work(_cancelled: Event) -> list[str]:
            draft, letterhead = (
                open_draft(hub.workspace, subject),
                stored_report_options(hub.workspace),
            )
            return export(load_material(hub.workspace, subject), draft, letterhead, path)

        def saved(warnings: list[str]) -> None:
            new = [each for each in warnings if each not in on_the_page]
            hub.tell_saved(_("Saved the report to {file}.").format(file=path), path, new)

        hub.tell(_("Exporting…"), Tone.ACCENT)
        hub.in_own_thread(work, saved, hub.tell_error)
