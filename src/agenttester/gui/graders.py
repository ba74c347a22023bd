"""The three graders of key points: what each needs, and how often it agrees with the user."""

from functools import partial
from pathlib import Path
from threading import Event

from PySide6.QtWidgets import QFileDialog

from agenttester.app.grader_agreement import Agreement, agreement_by_grader
from agenttester.app.rate_wording import percent
from agenttester.domain.case import GraderName
from agenttester.domain.tone import Tone
from agenttester.grading.graders import GRADER_TITLES
from agenttester.gui.agent.connecting import connect_model
from agenttester.gui.hub import Hub
from agenttester.gui.page import Page
from agenttester.gui.places import AtGraders
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, Item, Pane, button, hint, label, named, row
from agenttester.gui.widgets.dialogs import confirm
from agenttester.gui.widgets.pills import Pill, PillLabel
from agenttester.gui.working import Report, with_progress
from agenttester.i18n import N_, _, ngettext

_CARD_WIDTH = 720
_ABOUT = {
    GraderName.WORDS: N_(
        "Offline, instant and free. It knows word forms, numbers by value, negation and topics in "
        "English, German, Russian and Chinese. It misses a fact that is put in quite other words."
    ),
    GraderName.MEANING: N_(
        "Offline and free. It adds a language model on this computer that recognises other "
        "wording, while the rules keep the last word on numbers. It takes a moment for each answer."
    ),
    GraderName.JUDGE: N_(
        "Asks your model, in one paid call for each answer. The model must quote the answer, and "
        "a quote that is not there makes the verdict unsure."
    ),
}


class GradersPage(Page[AtGraders]):
    def __init__(self, hub: Hub, place: AtGraders) -> None:
        super().__init__(hub, place)
        self._pane = Pane(_("Graders"))
        how = _("Choose one for a suite under ⋯ on its page, or beside a single key point.")
        head = build.column(label(_("Graders"), "title"), hint(how))
        build.page_layout(self, head, self._pane)

    def refresh(self) -> None:
        def read() -> tuple[dict[GraderName, Agreement], bool, int]:
            from agenttester.app import meaning  # It loads the HTTP stack.

            agreements = agreement_by_grader(self.hub.workspace)
            return agreements, meaning.is_installed(), meaning.DOWNLOAD_MEGABYTES

        self.read(read, lambda found: self._show(*found))

    def _show(self, agreements: dict[GraderName, Agreement], installed: bool, size: int) -> None:
        ready, model = Pill(_("✓ Ready"), Tone.GOOD), self.hub.overview.model
        download = _("Download ({size} MB)").format(size=size)
        states: dict[GraderName, tuple[Item, ...]] = {
            GraderName.WORDS: (PillLabel(ready), STRETCH),
            GraderName.MEANING: (PillLabel(ready), STRETCH, button(_("Remove…"), self._remove))
            if installed
            else (
                PillLabel(Pill(_("Not installed"))),
                STRETCH,
                button(_("Install from a folder…"), self._choose_folder),
                button(download, partial(self._install, None), "primary"),
            ),
            GraderName.JUDGE: (PillLabel(ready), label(model.name, tone=Tone.MUTED), STRETCH)
            if model
            else (
                PillLabel(Pill(_("Needs a model"))),
                STRETCH,
                button(_("Connect a model"), partial(connect_model, self.hub, self)),
            ),
        }
        cards = [
            build.card(
                row(label(_(GRADER_TITLES[name]), "subtitle"), *states[name]),
                hint(_(_ABOUT[name]), Tone.PLAIN),
                named(hint(_agreement(agreements[name])), _("Agreement")),
                spacing=8,
            )
            for name in GraderName
        ]
        for card in cards:
            card.setMaximumWidth(_CARD_WIDTH)
        self._pane.show_items(*cards, margins=(24, 16, 24, 24), spacing=12)

    def _choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, _("The folder with the Meaning pack")):
            self._install(Path(folder))

    def _install(self, source: Path | None) -> None:
        hub = self.hub

        def work(progress: Report, cancelled: Event) -> bool:
            from agenttester.app import meaning

            meaning.install(source, progress, cancelled)
            return meaning.is_installed()

        def describe(done: int, total: int) -> str:
            return _("{done} of {total} MB").format(
                done=round(done / 1e6), total=round(total / 1e6)
            )

        def tell(installed: bool) -> None:
            if installed:
                hub.tell(_("The Meaning pack is installed, for all workspaces."))

        with_progress(hub, self, _("Installing the Meaning pack"), work, tell, describe)

    def _remove(self) -> None:
        from agenttester.app import meaning

        text = _("Suites that use it, in any workspace, cannot run until it is installed again.")
        remove = partial(self.hub.edit, meaning.remove)
        confirm(self, _("Remove the Meaning pack?"), text, _("Remove"), remove)


def _agreement(agreement: Agreement) -> str:
    if not (n := agreement.total):
        return _("Review some of its results, and you see here how often it agrees with you.")
    agreed = ngettext(
        "Agreed with you on {agreed} of {n} reviewed answer ({share}).",
        "Agreed with you on {agreed} of {n} reviewed answers ({share}).",
        n,
    )
    others = _("Wrongly passed: {passed}. Wrongly failed: {failed}. Unsure: {unsure}.").format(
        passed=agreement.wrongly_passed, failed=agreement.wrongly_failed, unsure=agreement.unsure
    )
    share = percent(agreement.agreed / n)
    return f"{agreed.format(agreed=agreement.agreed, n=n, share=share)} {others}"
