"""The dialogs before a run: other variables for it, and names that are not defined."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from agenttester.app.runs.variables import UndefinedName, unused_variables
from agenttester.app.suites.editing import change_variables
from agenttester.domain.agents.agent import Agent
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Suite
from agenttester.domain.variables import Variable, in_force, is_secret_by_default
from agenttester.gui.hub import Hub
from agenttester.gui.widgets.build import Action, Pane, hint, is_present
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.gui.widgets.variables.editor import VariablesEditor
from agenttester.i18n import _, joined_sentences

_WIDTH = 720
_MOST_UNDEFINED = 30  # Rows of the dialog. More come only from a suite about templates.


def ask_for_variables(
    hub: Hub,
    parent: QWidget,
    suite: Suite,
    agent: Agent,
    start: Callable[[tuple[Variable, ...]], object],
) -> None:
    """Show the variables in force, and start a run with those that the user has changed."""
    usual = list(in_force(suite.variables, agent.variables).values())
    editor, pointed_out = VariablesEditor(usual), set[str]()

    def submit(dialog: Dialog) -> None:
        changed = tuple(each for each in editor.variables() if each not in usual)

        def go_on(unused: dict[str, str]) -> None:
            if not is_present(dialog) or not dialog.isVisible():  # It was cancelled meanwhile.
                return
            if unused.keys() <= pointed_out:
                dialog.accept()
                start(changed)
                return
            pointed_out.update(unused)
            again = _("To run all the same, press Run again.")
            dialog.refuse(RefusedError(joined_sentences(*unused.values(), again)))

        hub.edit(partial(unused_variables, hub.workspace, suite, changed), go_on, dialog.refuse)

    text = _("What you change here counts for this run only. The suite and the agent keep theirs.")
    _open(parent, _("Run with other variables"), text, editor, submit)


def offer_to_define(
    hub: Hub, parent: QWidget, suite: Suite, undefined: Sequence[UndefinedName], go_on: Action
) -> None:
    shown = undefined[:_MOST_UNDEFINED]
    editor = VariablesEditor(
        [Variable(each.name, secret=is_secret_by_default(each.name, "")) for each in shown]
    )
    editor.show_notes({each.name: each.note for each in shown})

    def submit(dialog: Dialog) -> None:
        given = [each for each in editor.variables() if each.value or each.typed or each.env]
        done = dialog.closing(lambda __: go_on())
        if given:
            after = [*suite.variables, *given]
            save = partial(change_variables, hub.workspace, suite.id, suite.variables, after)
            hub.edit(save, done, dialog.refuse)
        else:
            done(None)

    text = _(
        "Enter a value to make it a variable of “{suite}”. Without one, the agent is sent the "
        "braces as they are. To correct a case instead, cancel."
    )
    _open(parent, _("Some names are not defined"), text.format(suite=suite.name), editor, submit)
    editor.add(shown[0].name)


def _open(
    parent: QWidget,
    title: str,
    text: str,
    editor: VariablesEditor,
    submit: Callable[[Dialog], None],
) -> None:
    pane = Pane(_("Variables"))
    pane.show_items(editor, margins=(0, 8, 0, 0))
    pane.setMinimumHeight(min(editor.sizeHint().height() + 64, 400))
    Dialog(parent, title, hint(text), pane, verb=_("Run"), submit=submit, width=_WIDTH).open()
