"""Keeps an open report up to date, and saves each of its edits."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from agenttester.app.reports.composing import Report, compose, load_material
from agenttester.app.reports.drafts import edit_draft, name_of, open_draft
from agenttester.app.reports.material import Material
from agenttester.app.runs.reporting import stored_report_options
from agenttester.domain.errors import RefusedError
from agenttester.domain.report_draft import ReportDraft, ReportSubject
from agenttester.gui.hub import Hub, Refused
from agenttester.gui.widgets.build import Action, is_present
from agenttester.reports.run.options import Letterhead

MOST_CASES = 100  # Setting more would delay every edit. The file has them all.


@dataclass(frozen=True, slots=True, kw_only=True)
class Reading:
    name: str
    material: Material
    draft: ReportDraft
    letterhead: Letterhead
    report: Report


class ReportSession(QObject):
    """Reads the results again only when something other than its own edits has changed."""

    read = Signal(Reading)
    failed = Signal(RefusedError)  # The results cannot be read.
    refused = Signal(object)  # Why an edit is not saved, or None once it is tried again.

    def __init__(self, hub: Hub, subject: ReportSubject, page: QWidget) -> None:
        super().__init__(page)
        self._hub, self._subject, self._page = hub, subject, page
        self._material: Material | None = None
        self._saves_begun = self._saves_ended = 0
        self._own_change = False
        self._refused: list[Action] = []

    @property
    def has_refused(self) -> bool:
        return bool(self._refused)

    def refresh(self) -> None:
        if not self._own_change:
            self._material = None
        self._own_change = False
        workspace, subject, known = self._hub.workspace, self._subject, self._material

        def work() -> Reading:
            material = known or load_material(workspace, subject)
            draft, letterhead = open_draft(workspace, subject), stored_report_options(workspace)
            return Reading(
                name=name_of(workspace, subject),
                material=material,
                draft=draft,
                letterhead=letterhead,
                report=compose(material, draft, letterhead, MOST_CASES),
            )

        done = partial(self._take, self._saves_ended)
        self._hub.slow_background.do(work, done, self._fail, "report")

    def edit(self, label: str, change: Callable[[ReportDraft], ReportDraft]) -> None:
        """Change the draft, as one edit that Undo takes back under this label."""
        self.save(partial(edit_draft, self._hub.workspace, self._subject, label, change))

    def save(self, work: Action) -> None:
        """Make an edit. If it is refused, it stays on the screen and is tried again."""
        self._refused.append(work)  # Earlier edits go first, or they would undo this one.
        self.try_again()

    def try_again(self) -> None:
        edits, self._refused = self._refused, []
        self.refused.emit(None)
        for work in edits:
            self.attempt(work, None, partial(self._keep_refused, work))

    def attempt(self, work: Action, done: Action | None, refused: Refused) -> None:
        """Try once to make an edit that leaves the results as they are."""

        def saved(_value: object) -> None:
            self._saves_ended += 1
            self._own_change = True
            if done:
                done()

        def failed(error: RefusedError) -> None:
            self._saves_ended += 1
            refused(error)

        self._saves_begun += 1
        self._hub.edit(work, saved, failed)

    def _keep_refused(self, work: Action, error: RefusedError) -> None:
        self._refused.append(work)
        if is_present(self._page):
            self.refused.emit(error)
        else:
            self._hub.tell_error(error)

    def _take(self, saves_seen: int, reading: Reading) -> None:
        if is_present(self._page):
            self._material = reading.material
            # A reading from before the latest edit would take that edit off the screen.
            if saves_seen == self._saves_begun and not self._refused:
                self.read.emit(reading)

    def _fail(self, error: RefusedError) -> None:
        if is_present(self._page):
            self.failed.emit(error)
