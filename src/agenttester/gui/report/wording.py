"""Has a model word a report's findings and its summary, once the user has seen the price."""

from PySide6.QtWidgets import QWidget

from agenttester.app.agents.asking import Control
from agenttester.app.reports.runs import RunMaterial
from agenttester.app.runs.report_summary import summary_cost, write_summary
from agenttester.domain.runs.run import LIVE
from agenttester.gui.estimates import about
from agenttester.gui.hub import Hub
from agenttester.gui.paid_calls import call_model
from agenttester.gui.report.session import Reading
from agenttester.gui.widgets.build import Action
from agenttester.gui.widgets.dialogs import confirm
from agenttester.i18n import _
from agenttester.reports.labels.common import dotted


def model_wording(hub: Hub, window: QWidget, reading: Reading) -> Action | None:
    """Return the action that offers the call, or None if it is impossible or made already."""
    material, language, model = (
        reading.material,
        reading.report.document.language,
        hub.overview.model,
    )
    if not (model and isinstance(material, RunMaterial)) or language in material.summaries:
        return None
    if any(run.status in LIVE for run in material.subject.runs):
        return None
    workspace, subject = hub.workspace, material.subject

    def work(control: Control) -> None:
        write_summary(workspace, subject, language, model, control.ceiling, control.stopped)

    def begin() -> None:
        call_model(hub, window, _("Wording the report"), work, lambda _value: None)

    def ask(cost: float) -> None:
        price = dotted(
            _("1 call to {model}").format(model=model.name),
            about(cost, hub.overview) if cost else _("no price set"),
        )
        text = _("It words the findings and writes a summary. Your own texts stay as they are.")
        text += "\n" + _("That takes {calls}.").format(calls=price)
        confirm(window, _("Let the model word the report?"), text, _("Write"), begin)

    return lambda: hub.in_background(lambda: summary_cost(subject, model), ask)
