"""The dialog that combines similar cases into one with data rows."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from agenttester.app.suites.data_rows import combine_cases
from agenttester.domain.suites.case import Case
from agenttester.domain.suites.combining import combined
from agenttester.domain.text import one_line
from agenttester.domain.variables import fill
from agenttester.gui.hub import Hub
from agenttester.gui.routes import SuiteRoute
from agenttester.gui.widgets import build
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.gui.widgets.form import Form, FormField
from agenttester.gui.widgets.text import TextBlock
from agenttester.i18n import _, ngettext


def ask_to_combine(hub: Hub, suite_id: str, cases: Sequence[Case], parent: QWidget) -> None:
    def ask(proposal: Case) -> None:
        if build.is_present(parent):
            _ask(hub, suite_id, cases, proposal, parent)

    hub.in_background(partial(combined, cases), ask, "combine")


def _ask(hub: Hub, suite_id: str, cases: Sequence[Case], proposal: Case, parent: QWidget) -> None:
    def examples(name: str) -> str:
        values = list(dict.fromkeys(one_line(row[name], 24) for row in proposal.data))
        return _("Name for {values}").format(
            values=", ".join(values[:3] + ["…"] * (len(values) > 3))
        )

    form = Form([FormField(name, examples(name), example=name) for name in proposal.data[0]], {})
    preview = TextBlock(_("The combined case"), "", "agent")

    def names() -> dict[str, str]:
        return {old: new.strip("{} ") or old for old, new in form.values().items()}

    def show() -> None:
        lines = (
            line
            for step in proposal.steps
            for line in (step.text, *(f"→ {t}" for t in step.key_points or [step.expected] if t))
        )
        braced = {old: f"{{{{{new}}}}}" for old, new in names().items()}
        preview.setPlainText(fill("\n".join(lines), braced))

    def done(_nothing: None) -> None:
        hub.go(SuiteRoute(suite_id, proposal.id))
        text = ngettext("Combined {n} case.", "Combined {n} cases.", len(cases))
        hub.tell(text.format(n=len(cases)), undoable=True)

    def submit(dialog: Dialog) -> None:
        work = partial(combine_cases, hub.workspace, suite_id, cases, list(names().values()))
        hub.edit(work, dialog.closing(done), dialog.refuse)

    form.edited.connect(show)
    show()
    pane = build.Pane(_("Names"))
    pane.show_items(form, margins=(0, 0, 0, 0))
    pane.setMinimumHeight(min(form.sizeHint().height(), 280))
    text = _(
        "The cases become one, with a data row for each. They ask the same as before, but later "
        "runs will list the rows as new cases."
    )
    items = (build.hint(text), preview, pane)
    title = _("Combine into one case")
    Dialog(parent, title, *items, verb=_("Combine"), submit=submit, width=560).open()
    for editor in list(form.editors.values())[:1]:
        editor.setFocus()
