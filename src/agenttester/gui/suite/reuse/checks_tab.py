"""The checks that every reply of a suite must pass."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QMenu, QWidget

from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import EXPECTED_ANSWER, KEY_POINT, Case, Check
from agenttester.domain.tone import Tone
from agenttester.grading.checks.base import CheckType
from agenttester.grading.checks.leak_check import NoLeaks
from agenttester.grading.checks.ready_made import READY_MADE
from agenttester.grading.checks.registry import CHECK_TYPES, build_check
from agenttester.grading.checks.time_check import MaxSeconds
from agenttester.gui.routes import AgentRoute, GradersRoute, KnowledgeRoute, ModelsRoute, Route
from agenttester.gui.suite.editing import Editing
from agenttester.gui.suite.part_dialogs import Part, edit_part
from agenttester.gui.suite.part_rows import SummaryRow
from agenttester.gui.suite.reuse.focus import Rebuilder
from agenttester.gui.suite.reuse.pending import typing_topic
from agenttester.gui.suite.reuse.tab import ReuseTab
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, Pane, button, column, hint, named, row, section
from agenttester.gui.widgets.form import Form, form_fields_of
from agenttester.i18n import _

_INDENT = (26, 0, 0, 0)
_USUAL_SECONDS = 10


class _ReadyMadeRow(QWidget):
    changed = Signal(object, object)  # The check before and after, or None where it is unticked.

    def __init__(self, editing: Editing, kind: type[CheckType]) -> None:
        super().__init__()
        self._editing, self.kind = editing, kind
        self.check: Check | None = None
        self._route = Route()
        title = _("Answers in time") if kind is MaxSeconds else _(kind.title)
        self._box = named(QCheckBox(build.literal(title)), title)
        self._box.setAccessibleDescription(_(kind.summary))
        self._form = Form(form_fields_of(kind), {"seconds": _USUAL_SECONDS})
        self._problem = named(hint(tone=Tone.BAD), _("Problem"))
        self._lack = named(hint(), _("Warning"))
        self._mend = button("", lambda: editing.hub.go(self._route), "link")
        self._lacking = build.panel(row(self._lack, self._mend, wide=0))
        parts = (hint(_(kind.summary)), self._form, self._problem, self._lacking)
        self.setLayout(column(self._box, column(*parts, spacing=2, margins=_INDENT), spacing=0))
        self._problem.hide()
        self._box.clicked.connect(self._tick)
        self._form.edited.connect(self._read)

    @property
    def problem(self) -> str:
        return self._problem.text()

    def show_stored(self, check: Check | None) -> None:
        if check != self.check:
            self.check = check
            self._box.setChecked(check is not None)
            build.say(self._problem, "")
            if check:
                self._form.fill(check.settings)
        self._show_state()

    def _show_state(self) -> None:
        ticked = self._box.isChecked()
        self._form.setVisible(ticked and bool(self._form.editors))
        text, link, self._route = _lack(self._editing, self.kind) or ("", "", Route())
        build.styled(self._lack, tone=Tone.WARN if ticked else Tone.MUTED).setText(text)
        self._mend.setText(build.literal(link))
        self._lacking.setVisible(bool(text))

    def _tick(self) -> None:
        self._show_state()
        self._read()
        if self._box.isChecked() and self._form.editors:
            next(iter(self._form.editors.values())).setFocus()

    def _read(self) -> None:
        before = self.check
        try:
            self.check = self._typed() if self._box.isChecked() else None
            build.say(self._problem, "")
        except RefusedError as error:
            build.say(self._problem, _("Not saved. {reason}").format(reason=error))
        if self.check != before:
            self.changed.emit(before, self.check)

    def _typed(self) -> Check:
        settings = self._form.settings(self.check.settings if self.check else {})
        built = build_check(Check(self.kind.type_name, settings))
        return Check(self.kind.type_name, built.model_dump(mode="json", exclude_unset=True))


def _lack(editing: Editing, kind: type[CheckType]) -> tuple[str, str, Route] | None:
    """Return why a check cannot work yet, with the title and the route of a link to mend that."""
    agent, model = editing.agent, editing.hub.overview.model
    if not (lack := kind.model_construct().lack(agent, model)):
        return None
    if kind.uses_model:
        return lack, _("Models") if model else _("Connect a model"), ModelsRoute()
    if agent and kind is NoLeaks:
        return lack, _("Enter the prompt"), AgentRoute(agent.id, at_prompt=True)
    if agent and not agent.facts:
        return lack, _("Add business facts"), KnowledgeRoute(agent.id)
    return lack, _("Graders"), GradersRoute()


class ChecksTab(ReuseTab):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self._ready_made = [_ReadyMadeRow(editing, kind) for kind in READY_MADE]
        self._others: list[Check] = []
        self._shown = editing.suite.checks
        self._list = build.panel(column())
        pane = Pane(_("Checks for all"))
        self._rebuilder = Rebuilder(pane, self._list_others, self._show)
        for each in self._ready_made:
            each.changed.connect(self._change)
        add = row(build.menu_button(_("+ Other check"), self._fill_menu, "link"), STRETCH)
        self.show_column(
            pane,
            section(_("For every reply in every case")),
            column(*self._ready_made, spacing=8),
            beside=column(section(_("Other checks")), self._list, add, STRETCH),
        )
        self.setFocusProxy(self._ready_made[0].findChild(QCheckBox) or pane)

    def refresh(self, cases: Collection[Case]) -> None:
        self._show()

    @property
    def problem(self) -> str:
        return next((each.problem for each in self._ready_made if each.problem), "")

    def _split(self) -> tuple[dict[str, Check], list[Check]]:
        """Return the first check of each ready-made type, and the others."""
        kinds, ticked, others = {kind.type_name for kind in READY_MADE}, dict[str, Check](), []
        for check in self.editing.suite.checks:
            if check.type in kinds and check.type not in ticked:
                ticked[check.type] = check
            else:
                others.append(check)
        return ticked, others

    def _show(self) -> None:
        self._shown = self.editing.suite.checks
        ticked, others = self._split()
        for each in self._ready_made:
            each.show_stored(ticked.get(each.kind.type_name))
        if others != self._others:
            self._rebuilder.rebuild()

    def _list_others(self) -> None:
        self._others = self._split()[1]
        lines = [SummaryRow(self.editing, check) for check in self._others]
        for line, check in zip(lines, self._others, strict=True):
            line.edited.connect(lambda line=line, check=check: self._change(check, line.part))
            line.removed.connect(partial(self._change, check, None))
        self._list = build.replace_widget(self._list, build.panel(column(*lines)))
        self._list.show()

    def _fill_menu(self, menu: QMenu) -> None:
        for name, kind in CHECK_TYPES.items():
            if name not in (KEY_POINT, EXPECTED_ANSWER) and kind not in READY_MADE:
                ask = partial(
                    edit_part, self.editing, Check(name), self, partial(self._change, None)
                )
                build.offer(menu, _(kind.title), ask)

    def _change(self, before: Part | None, after: Part | None) -> None:
        suite = replace(self.editing.suite, checks=self._shown)
        checks = list(suite.checks)
        place = (
            checks.index(before) if isinstance(before, Check) and before in checks else len(checks)
        )
        checks[place : place + 1] = [after] if isinstance(after, Check) else []
        topic = typing_topic(self, suite.id)
        change = suite, replace(suite, checks=tuple(checks))
        self.editing.save(change, _("Change checks for all"), topic)
        self._show()
        self.edited.emit()
