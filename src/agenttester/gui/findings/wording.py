"""Has a model word the findings of one run, once the user has seen the price."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from agenttester.app.agents.asking import Control
from agenttester.app.findings.editing import change_findings
from agenttester.app.runs.report_summary import stored_summary, summary_cost, write_summary
from agenttester.app.runs.reporting import load_subject
from agenttester.domain.agents.agent import Model
from agenttester.domain.findings.editing import Findings
from agenttester.domain.findings.rewording import reworded
from agenttester.domain.runs.summary import WrittenSummary
from agenttester.gui.estimates import about
from agenttester.gui.hub import Hub
from agenttester.gui.paid_calls import call_model
from agenttester.gui.widgets.dialogs import confirm
from agenttester.i18n import _, current_language
from agenttester.reports.labels.common import dotted
from agenttester.reports.run.data import Subject


def word_findings(hub: Hub, window: QWidget, model: Model, board_id: str, run_id: int) -> None:
    """The call is that of the run's report, so whichever of the two comes second is free."""
    workspace, language = hub.workspace, current_language()

    def load() -> tuple[Subject, WrittenSummary | None, float]:
        subject = load_subject(workspace, str(run_id))
        return subject, stored_summary(workspace, subject, language), summary_cost(subject, model)

    def ask(subject: Subject, stored: WrittenSummary | None, cost: float) -> None:
        def write(control: Control) -> WrittenSummary:
            ceiling, stopped = control.ceiling, control.stopped
            return write_summary(workspace, subject, language, model, ceiling, stopped)

        apply = partial(_apply, hub, board_id, run_id)
        if stored:
            apply(stored)
            return
        price = dotted(
            _("1 call to {model}").format(model=model.name),
            about(cost, hub.overview) if cost else _("no price set"),
        )
        title = _("Let the model word the findings of run {id}?").format(id=run_id)
        text = _("It words the findings and writes a summary. Your own texts stay as they are.")
        text += "\n" + _("That takes {calls}.").format(calls=price)
        begin = partial(call_model, hub, window, _("Word the findings"), write, apply)
        confirm(window, title, text, _("Write"), begin)

    hub.in_background(load, lambda loaded: ask(*loaded), "wording of findings")


def _apply(hub: Hub, board_id: str, run_id: int, summary: WrittenSummary) -> None:
    def change(findings: Findings) -> Findings:
        # A finding keeps the id of the run that first showed it, so it is found by its cases.
        own = [each for each in findings if {c.run_id for c in each.occurrences} == {run_id}]
        wordings = tuple(
            replace(each, findings=tuple(f.id for f in own if set(f.keys) <= set(each.cases)))
            for each in summary.wordings
        )
        return reworded(findings, replace(summary, wordings=wordings))

    def work() -> bool:
        revision = hub.workspace.edits.revision
        change_findings(hub.workspace, board_id, _("Word the findings"), change)
        return hub.workspace.edits.revision != revision

    def tell(changed: bool) -> None:
        unchanged = _("The model has no other wording for these findings.")
        hub.tell(_("The model's wording is in place.") if changed else unchanged, undoable=changed)

    hub.edit(work, tell)
