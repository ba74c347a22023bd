"""The ways to add cases to a suite."""

from PySide6.QtWidgets import QMenu, QWidget

from agenttester.app.suites.editing import start_conversation
from agenttester.gui.routes import SuggestionsRoute, SuiteRoute
from agenttester.gui.suite.editing import Editing
from agenttester.gui.widgets.build import Action, hint, offer
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.gui.widgets.form import Form, FormField
from agenttester.i18n import _


def fill_add_menu(editing: Editing, page: QWidget, start_typing: Action, menu: QMenu) -> None:
    from agenttester.gui.suite.importing import choose_files, choose_folder, import_copied

    hub, suite_id = editing.hub, editing.suite_id or None
    offer(menu, _("Type or paste questions"), start_typing)
    offer(menu, _("New conversation…"), lambda: _ask_for_conversation(editing, page))
    offer(menu, _("Suggest questions"), lambda: _suggest(editing))
    menu.addSeparator()
    offer(menu, _("Import…"), lambda: choose_files(hub, suite_id, page))
    offer(menu, _("Import a folder…"), lambda: choose_folder(hub, suite_id, page))
    offer(menu, _("Import copied cells…"), lambda: import_copied(hub, suite_id, page))


def _ask_for_conversation(editing: Editing, page: QWidget) -> None:
    hub, form = editing.hub, Form([FormField("text", _("The customer's first message"))], {})

    def submit(dialog: Dialog) -> None:
        text = form.values()["text"].strip()
        hub.edit(
            lambda: start_conversation(hub.workspace, editing.suite_id, text),
            dialog.closing(lambda ids: hub.go(SuiteRoute(*ids))),
            dialog.refuse,
        )

    more = hint(_("Its details open next, where you add further steps."))
    Dialog(page, _("New conversation"), form, more, verb=_("Add"), submit=submit).open()
    form.editors["text"].setFocus()


def _suggest(editing: Editing) -> None:
    from agenttester.gui.suggestions.preparing import Preparer

    editing.hub.service(Preparer).suite_id = editing.suite_id or None
    editing.hub.go(SuggestionsRoute(editing.agent.id if editing.agent else None))
