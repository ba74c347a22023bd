"""What can be done to a suite as a whole."""

from dataclasses import asdict, replace
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from agenttester.app.suites.editing import change_suite
from agenttester.app.suites.suites import delete_suite
from agenttester.domain.suites.case import Suite
from agenttester.grading.graders import GRADER_TITLES
from agenttester.gui.hub import Hub
from agenttester.gui.suite.linking.actions import offer_linking
from agenttester.gui.suite.suite_picker import export
from agenttester.gui.widgets.build import offer
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.gui.widgets.form import Form, FormField
from agenttester.i18n import _


def fill_suite_menu(hub: Hub, suite_id: str | None, page: QWidget, menu: QMenu) -> None:
    menu.addActions([hub.undo_action, hub.redo_action])
    if suite := hub.overview.suites.get(suite_id or ""):
        menu.addSeparator()
        offer(menu, _("Name, pass mark and grader…"), lambda: edit_suite(hub, suite, page))
        offer(menu, _("Export…"), lambda: export(hub, suite.id, page))
        offer_linking(hub, suite, page, menu)
        offer(menu, _("Set up CI…"), lambda: _set_up_ci(hub, suite, page))
        offer(menu, _("Delete suite"), lambda: _delete(hub, suite))


def _set_up_ci(hub: Hub, suite: Suite, page: QWidget) -> None:
    from agenttester.gui.suite.linking.ci_dialog import set_up_ci  # Slow to load.

    set_up_ci(hub, suite.id, page)


def _delete(hub: Hub, suite: Suite) -> None:
    text = _("Deleted “{name}”. Its runs are kept.").format(name=suite.name)
    hub.edit_and_tell(lambda: delete_suite(hub.workspace, suite.id), text)


def edit_suite(hub: Hub, suite: Suite, page: QWidget) -> None:
    pass_mark = FormField(
        "pass_mark",
        _("Pass mark"),
        "whole",
        _("The score from 1 to 100 that a case needs. At 100, all its checks must pass."),
        default=100,
    )
    grader = FormField(
        "grader",
        _("Grader"),
        "choice",
        _("It grades key points and expected answers. Settings → Graders tells them apart."),
        choices=[(name, _(title)) for name, title in GRADER_TITLES.items()],
    )
    form = Form([FormField("name", _("Name")), pass_mark, grader], asdict(suite))

    def submit(dialog: Dialog) -> None:
        change = (suite, replace(suite, **form.values()))
        work = partial(change_suite, hub.workspace, change, _("Change suite"))
        hub.edit(work, dialog.finish, dialog.refuse)

    Dialog(page, _("Suite"), form, verb=_("Apply"), submit=submit).open()
