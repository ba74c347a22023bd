"""A suite's variables, with where each is used and which agents have a value of their own."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from agenttester.app.suites.editing import change_variables
from agenttester.app.suites.usage import Usage, usage_in
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Case
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.gui.suite.editing import Editing
from agenttester.gui.suite.linking.service import Links
from agenttester.gui.suite.reuse.tab import ReuseTab
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import Pane, button, column, hint, named, section
from agenttester.gui.widgets.variables.editor import VariablesEditor
from agenttester.gui.widgets.wrapping import WrappingRow
from agenttester.i18n import _, ngettext
from agenttester.reports.labels.common import dotted

_NAMES_OFFERED = 20


class VariablesTab(ReuseTab):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self._shown = editing.suite.variables  # What the editor's input is compared with.
        self._typing = False
        self._undefined: list[str] = []
        self._editor = VariablesEditor(self._shown)
        self._editor.edited.connect(self._begin_typing)
        self._editor.committed.connect(self.commit)
        self._problem = named(hint(tone=Tone.BAD), _("Problem"))
        self._offers = build.panel(column())
        use = _(
            "Write {example} in a message, an expected answer or a check, and give its value here "
            "once. An agent's own value goes first, so staging and live can have different users."
        )
        parts = (hint(use.format(example="{{name}}")), 4, self._editor, self._problem, self._offers)
        self.show_column(Pane(_("Variables")), *parts)
        self._problem.hide()

    def refresh(self, cases: Collection[Case]) -> None:
        hub, suite = self.editing.hub, self.editing.suite
        if not self._typing:
            self._shown = suite.variables
            self._editor.show_stored(self._shown)
        work = partial(usage_in, suite, list(cases), list(hub.overview.helpers.values()))
        hub.in_background(work, self._show_usage, ("page", "usage"))

    def commit(self) -> str:
        hub, before = self.editing.hub, self._shown
        try:
            after = self._editor.variables() if self._typing else before
        except RefusedError as error:
            return self._refuse(error)
        self._shown, self._typing = after, False
        build.say(self._problem, "")

        def refused(error: RefusedError) -> None:
            if build.is_present(self):  # The input stays, so that it can be saved again.
                self._shown, self._typing = before, True
                self._refuse(error)
            else:
                hub.tell_error(error)

        suite, links = replace(self.editing.suite, variables=before), hub.service(Links)

        def work() -> None:
            links.guard_typed_in_suite((suite, replace(suite, variables=after)))
            change_variables(hub.workspace, self.editing.suite_id, before, after)

        if after != before:
            hub.edit(work, None, refused)
        return ""

    def _begin_typing(self) -> None:
        self._typing = True

    def _refuse(self, error: RefusedError) -> str:
        build.say(self._problem, _("Not saved. {reason}").format(reason=error))
        return self._problem.text()

    def _show_usage(self, usage: Usage) -> None:
        if not build.is_present(self):
            return
        self._editor.show_notes({v.name: self._note(v.name, usage) for v in self._shown})
        undefined = [name for name in usage.names if name not in self.editing.variables]
        if undefined != self._undefined:
            self._undefined = undefined
            links = [
                button(f"+ {name}", partial(self._editor.add, name), "link")
                for name in undefined[:_NAMES_OFFERED]
            ]
            heading = section(_("Used in cases, but without a value"))
            offers = column(8, heading, WrappingRow(*links)) if links else column()
            self._offers = build.replace_widget(self._offers, build.panel(offers))

    def _note(self, name: str, usage: Usage) -> str:
        used = _("Not used in any case")
        if cases := usage.names.get(name):
            used = ngettext("Used in {n} case: {cases}", "Used in {n} cases: {cases}", len(cases))
            titles = [one_line(case.title, 40) for case in cases[:2]] + ["…"] * (len(cases) > 2)
            used = used.format(n=len(cases), cases=", ".join(titles))
        agents = self.editing.hub.overview.agents.values()
        own = [a.name for a in agents if any(variable.name == name for variable in a.variables)]
        overridden = _("Overridden by {agents}").format(agents=", ".join(own)) if own else ""
        return dotted(used, overridden)
