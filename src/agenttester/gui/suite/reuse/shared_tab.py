"""A suite's shared steps: their list, and the editor of the selected ones."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from agenttester.app.suites.shared_steps import add_shared, delete_shared, rename_shared
from agenttester.app.suites.suites import validate_case
from agenttester.app.suites.usage import Usage, usage_in
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Case, SharedSteps, Step
from agenttester.domain.suites.changes import with_changes
from agenttester.domain.suites.expansion import names_used
from agenttester.domain.suites.reuse import check_rows_stay_apart, check_suite, uses_shared
from agenttester.domain.text import fold
from agenttester.domain.tone import Tone
from agenttester.gui.routes import SuiteRoute
from agenttester.gui.suite.editing import Editing
from agenttester.gui.suite.reuse.focus import Rebuilder
from agenttester.gui.suite.reuse.pending import typing_topic
from agenttester.gui.suite.reuse.step_list import StepList
from agenttester.gui.suite.reuse.tab import ReuseTab
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, Pane, button, column, hint, named, row, section
from agenttester.gui.widgets.dialogs import Dialog, ask_name, confirm
from agenttester.gui.widgets.edit_lock import EditLock
from agenttester.gui.widgets.form import Form, FormField
from agenttester.gui.widgets.rows import Cell, TableColumn
from agenttester.gui.widgets.table import TableView
from agenttester.gui.widgets.text import ElidedLabel
from agenttester.i18n import _, ngettext

_CASES_LINKED = 8


class SharedTab(ReuseTab):
    def __init__(self, editing: Editing, wanted: str) -> None:
        super().__init__(editing)
        self._wanted = wanted  # The name to select as soon as it is listed.
        self._usage = Usage()
        self._cases: Collection[Case] = ()
        self._open: SharedSteps | None = None  # As last saved by the editor, or loaded into it.
        self._steps: StepList | None = None
        self._unfinished = EditLock(editing.hub, self)
        self._problem = hint()
        self._users = build.panel(column())
        self._linked: list[Case] | None = None
        columns: list[TableColumn[SharedSteps]] = [
            TableColumn(_("Name"), lambda each: Cell(each.name)),
            TableColumn(_("Steps"), lambda each: Cell(str(len(each.steps)), Tone.MUTED), 80),
            TableColumn(_("Used by"), lambda each: Cell(self._used_by(each), Tone.MUTED), 120),
        ]
        self._table = TableView(_("Shared steps"), columns, lambda each: each.name)
        self._table.empty_text = _(
            "Shared steps, such as a login, are written once and used by many cases. Add some "
            "below, or choose “Make these steps shared” in the menu of a case's step."
        )
        self._table.selection_changed.connect(self._show_selection)
        self._table.opened.connect(lambda: self._steps and self._steps.setFocus())
        build.shortcut(self._table, ["F2"], self._ask_to_rename)
        build.shortcut(self._table, ["Del", "Backspace"], self._delete)
        self._pane = Pane(_("Steps"))
        self._rebuilder = Rebuilder(self._pane, self._follow, self._show_selection)
        add = row(
            button(_("New shared steps…"), self._ask_for_new), STRETCH, margins=(24, 8, 24, 8)
        )
        self.setLayout(column(build.halves(build.panel(column(self._table, add)), self._pane)))
        self.setFocusProxy(self._table)

    def refresh(self, cases: Collection[Case]) -> None:
        hub, suite = self.editing.hub, self.editing.suite
        self._cases = cases
        self._table.show_and_select(suite.shared_steps)
        if wanted := [s.name for s in suite.shared_steps if fold(s.name) == fold(self._wanted)]:
            self._wanted = ""
            self._table.select(wanted)
        self._show_selection()
        hub.in_background(partial(usage_in, suite, list(cases), ()), self._take, ("page", "usage"))

    @property
    def problem(self) -> str:
        return self._problem.text()

    def _take(self, usage: Usage) -> None:
        if build.is_present(self):
            self._usage = usage
            self._table.viewport().update()
            self._link_users()

    def _used_by(self, shared: SharedSteps) -> str:
        n = len(self._usage.shared.get(shared.name, ()))
        return ngettext("{n} case", "{n} cases", n).format(n=n)

    def _show_selection(self) -> None:
        shared, old = self._table.current(), self._open
        if shared and old and shared.name == old.name:
            if shared != old:
                self._rebuilder.rebuild()
            return
        if old and (problem := self._problem.text()):
            text = _("Your last change to “{case}” was dropped. {problem}")
            self.editing.hub.tell(text.format(case=old.name, problem=problem), Tone.WARN)
        self._build(shared, shared.steps if shared else ())

    def _follow(self) -> None:
        if (shared := self._table.current()) and self._open and self._steps:
            typed = with_changes(shared.steps, [(self._open.steps, self._steps.typed())])
            self._build(shared, typed)
            self._save()

    def _build(self, shared: SharedSteps | None, steps: tuple[Step, ...]) -> None:
        self._open, self._steps, self._linked = shared, None, None
        self._problem = named(hint(tone=Tone.BAD), _("Problem"))
        self._unfinished.set(False)
        self._pane.setVisible(shared is not None)
        if not shared:
            return
        self._steps = StepList(self.editing, steps)
        self._steps.edited.connect(self._save)
        self._users = build.panel(column())
        title = ElidedLabel(shared.name, "subtitle")
        actions = (button(_("Rename…"), self._ask_to_rename), button(_("Delete"), self._delete))
        self._pane.show_items(
            row(title, STRETCH, *actions), self._steps, self._problem, self._users
        )
        self._problem.hide()
        self._link_users()
        self._warn()

    def _link_users(self) -> None:
        if not self._open or (cases := self._usage.shared.get(self._open.name, [])) == self._linked:
            return
        self._linked, links = cases, list[build.Item]()
        for case in cases[:_CASES_LINKED]:
            go = partial(self.editing.hub.go, SuiteRoute(self.editing.suite_id, case.id))
            links.append(link := button(case.title, go, "link"))
            link.setMinimumWidth(1)  # A long one must not widen the pane.
        if not cases:
            links.append(hint(_("No case yet. In a case, add the step “Use shared steps”.")))
        more = hint("…") if len(cases) > _CASES_LINKED else None
        users = column(8, section(_("Used by")), *links, more, spacing=4)
        self._users = build.replace_widget(self._users, build.panel(users))

    def _warn(self) -> None:
        if self._steps and self._open:
            # A case that uses them may go before them, and may give any name a value.
            case = Case(steps=(Step(text="…"), *self._open.steps))
            found = self.editing.warnings_for(
                replace(case, data=(dict.fromkeys(names_used(case), ""),))
            )
            self._steps.warn(replace(warning, step=warning.step - 1) for warning in found)

    def _save(self) -> None:
        if not (self._steps and (old := self._open)):
            return
        new, suite = replace(old, steps=self._steps.steps()), self.editing.suite
        shared = (
            with_changes(s, [(old, new)]) if s.name == old.name else s for s in suite.shared_steps
        )
        changed, problem = replace(suite, shared_steps=tuple(shared)), ""
        try:
            validate_case(Case(steps=new.steps))
            check_suite(changed)
            check_rows_stay_apart(suite, changed, lambda: self._cases)
        except RefusedError as error:
            problem = _("Not saved. {reason}").format(reason=error)
        build.say(self._problem, problem)
        self._unfinished.set(bool(problem))
        if not problem and new != old:
            self._open = new
            seen, typed = (
                replace(
                    suite,
                    shared_steps=tuple(
                        each if s.name == old.name else s for s in suite.shared_steps
                    ),
                )
                for each in (old, new)
            )
            self.editing.save((seen, typed), _("Change shared steps"), typing_topic(self, suite.id))
            self._table.show_items(changed.shared_steps)
            self.edited.emit()
        self._warn()

    def _ask_for_new(self) -> None:
        hub = self.editing.hub
        entries = [
            FormField("name", _("Name"), example=_("Log in")),
            FormField("text", _("The customer's first message")),
        ]
        form = Form(entries, {})

        def submit(dialog: Dialog) -> None:
            values = form.values()
            self._wanted, steps = values["name"], (Step(text=values["text"].strip()),)
            work = partial(add_shared, hub.workspace, self.editing.suite_id, self._wanted, steps)
            hub.edit(work, dialog.finish, dialog.refuse)

        Dialog(self, _("New shared steps"), form, verb=_("Add"), submit=submit).open()
        form.editors["name"].setFocus()

    def _ask_to_rename(self) -> None:
        hub, old = self.editing.hub, self._open.name if self._open else ""

        def rename(dialog: Dialog, new: str) -> None:
            def renamed(_nothing: None) -> None:
                self._wanted = new

            work = partial(rename_shared, hub.workspace, self.editing.suite_id, old, new)
            hub.edit(work, dialog.closing(renamed), dialog.refuse)

        if old:
            ask_name(self, _("Rename shared steps"), _("Rename"), old, rename)

    def _delete(self) -> None:
        if not self._open:
            return
        hub, suite, name = self.editing.hub, self.editing.suite, self._open.name
        work = partial(delete_shared, hub.workspace, suite.id, name)
        delete = partial(hub.edit_and_tell, work, _("Deleted “{name}”.").format(name=name))
        if name in self._usage.shared or any(
            uses_shared(s.steps, name) for s in suite.shared_steps
        ):
            text = _(
                "“{name}” is in use. Each case that uses it gets its own copy of the steps, and "
                "asks the same as before."
            )
            verb = _("Write out and delete")
            confirm(self, _("Delete shared steps"), text.format(name=name), verb, delete)
        else:
            delete()
