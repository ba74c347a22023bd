"""Shows and opens the finding of an answer, in a run, the review and a comparison."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from agenttester.app.findings.listing import ListedFinding, finding_of
from agenttester.domain.runs.result import FAILING
from agenttester.domain.runs.run import LIVE, Result, Run
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.gui.hub import Hub
from agenttester.gui.routes import FindingsRoute
from agenttester.gui.widgets.build import (
    STRETCH,
    Action,
    button,
    column,
    hint,
    is_present,
    named,
    row,
    say,
)
from agenttester.gui.widgets.text import ElidedLabel
from agenttester.i18n import _, translated


def open_finding(hub: Hub, page: QWidget, run: Run, result: Result) -> None:
    """Open the finding that covers an answer, after making one if there is none."""

    def work() -> tuple[ListedFinding, bool]:
        from agenttester.app.findings.editing import add_finding  # It loads the analysis.

        revision = hub.workspace.edits.revision
        return add_finding(hub.workspace, run, result), hub.workspace.edits.revision != revision

    def show(outcome: tuple[ListedFinding, bool]) -> None:
        listed, added = outcome
        if is_present(page):
            hub.go(FindingsRoute(listed.id, result.case.id))
        if added:
            hub.tell(_("The answer is a finding now."), undoable=True)

    hub.edit(work, show)


class FindingLine(QFrame):
    """The title of an answer's finding, and a link that calls `opening` if that is given."""

    def __init__(self, hub: Hub, opening: Action | None, *, stacked: bool = False) -> None:
        super().__init__()
        self._hub = hub
        self._title = hint(tone=Tone.PLAIN) if stacked else ElidedLabel(tone=Tone.MUTED)
        named(self._title, _("Its finding"))
        self._link = button("", opening, "link")
        self._linked = opening is not None
        self._shown: Result | None = None
        line = row(None if stacked else self._title, self._link, STRETCH)
        self.setLayout(column(self._title if stacked else None, line, spacing=0))
        self._link.hide()

    def show_for(self, run: Run, result: Result | None) -> "FindingLine":
        is_same, self._shown = result is self._shown, result
        self._link.setVisible(self._linked and bool(result and result.outcome.last_attempts))
        if not is_same:
            self._name(result, None, known=False)
        if result and result.outcome.last_attempts and run.status not in LIVE:
            work = partial(finding_of, self._hub.workspace, run, result)
            done = partial(self._name, result, known=True)
            self._hub.slow_background.do(work, done, self._hub.tell_error, "finding of an answer")
        return self

    def _name(self, result: Result | None, listed: ListedFinding | None, *, known: bool) -> None:
        if not is_present(self) or result is not self._shown:
            return
        if listed and listed.finding.hidden:
            self._link.setText(_("Bring its finding back (F)"))
        elif listed or (not known and result and result.verdict in FAILING):
            self._link.setText(_("Open its finding (F)"))
        else:
            self._link.setText(_("Make it a finding (F)"))
        title = one_line(translated(listed.finding.title)) if listed else ""
        say(self._title, title and _("Finding: {title}").format(title=title))
