"""The dialog that turns some steps of a case into shared steps."""

from functools import partial

from PySide6.QtWidgets import QWidget

from agenttester.app.suites.shared_steps import add_shared
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Case
from agenttester.domain.text import one_line
from agenttester.gui.suite.editing import Editing
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.gui.widgets.form import Form, FormField
from agenttester.i18n import _, ngettext


def ask_to_share(editing: Editing, case: Case, last: int, parent: QWidget) -> None:
    """Propose the steps up to `last`, since what cases share is usually their beginning."""
    hub = editing.hub
    steps = [(n, f"{n + 1} · {one_line(step.text, 48)}") for n, step in enumerate(case.steps)]
    everywhere = _("Also in other cases with exactly these steps")
    entries = [
        FormField("name", _("Name"), example=_("Log in")),
        FormField("first", _("From step"), "choice", choices=steps, default=0),
        FormField("last", _("To step"), "choice", choices=steps, default=last),
        FormField("everywhere", everywhere, "switch", default=True),
    ]
    form = Form(entries, {})

    def tell(n: int) -> None:
        text = ngettext("{n} case uses the shared steps.", "{n} cases use the shared steps.", n)
        hub.tell(text.format(n=n), undoable=True)

    def submit(dialog: Dialog) -> None:
        values = form.values()
        if not (chosen := case.steps[values["first"] : values["last"] + 1]):
            raise RefusedError(_("The last step cannot come before the first."))
        ids = None if values["everywhere"] else [case.id]
        work = partial(add_shared, hub.workspace, editing.suite_id, values["name"], chosen, ids)
        hub.edit(work, dialog.closing(tell), dialog.refuse)

    Dialog(parent, _("Make these steps shared"), form, verb=_("Apply"), submit=submit).open()
    form.editors["name"].setFocus()
