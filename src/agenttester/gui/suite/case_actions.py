"""What can be done to the selected cases, from the menu, the keyboard or the pane."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from agenttester.app.suites.suites import (
    default_suite_name,
    delete_cases,
    reorder_cases,
    save_cases,
    transfer_cases,
)
from agenttester.domain.suites.case import Case, Priority
from agenttester.domain.text import fold
from agenttester.domain.tone import Tone
from agenttester.gui.hub import Hub
from agenttester.gui.suite.case_editor import parse_tags
from agenttester.gui.suite.case_table import CaseTableView
from agenttester.gui.suite.run_bar import RunBar
from agenttester.gui.widgets.build import offer, shortcut
from agenttester.gui.widgets.dialogs import Dialog, ask_name
from agenttester.i18n import _, ngettext


class CaseActions:
    def __init__(self, hub: Hub, suite_id: str, table: CaseTableView, run_bar: RunBar) -> None:
        self._hub, self._suite_id, self._table, self._run_bar = hub, suite_id, table, run_bar
        self._moves = [
            shortcut(table, ["Alt+Up"], lambda: self._move(-1), _("Move up")),
            shortcut(table, ["Alt+Down"], lambda: self._move(1), _("Move down")),
        ]
        keys = (QKeySequence.StandardKey.Delete, "Backspace")
        self._delete = shortcut(table, keys, self.delete, _("Delete"))
        table.on_menu(self.fill_menu)
        table.dropped_before.connect(self._put_before)

    def fill_menu(self, menu: QMenu) -> None:
        if cases := self._table.selected():
            self._run_bar.offer_run(menu, _("Run"), cases)
            menu.addSeparator()
            self.fill_change_menu(menu)
            menu.addSeparator()
            self.fill_generate_menu(menu)
            menu.addSeparator()
            menu.addActions([*self._moves, self._delete])
            menu.addSeparator()
        menu.addActions([self._hub.undo_action, self._hub.redo_action])

    def fill_change_menu(self, menu: QMenu) -> None:
        offer(menu, _("Mark as ready"), partial(self._change, partial(replace, draft=False)))
        offer(menu, _("Mark as draft"), partial(self._change, partial(replace, draft=True)))
        for priority in Priority:
            change = partial(self._change, partial(replace, priority=priority))
            offer(menu, _("Priority {priority}").format(priority=priority), change)
        offer(menu, _("Add tags…"), self._ask_for_tags)
        for title, copy in ((_("Move to"), False), (_("Copy to"), True)):
            suites = menu.addMenu(title)
            for suite in self._hub.overview.suites.values():
                if copy or suite.id != self._suite_id:
                    action = partial(transfer, self._hub, self._suite_id, suite.id)
                    offer(suites, suite.name, partial(action, self._selected_ids(), copy=copy))
            suites.setEnabled(not suites.isEmpty())

    def fill_generate_menu(self, menu: QMenu) -> None:
        from agenttester.app.suites.key_points import lacks_key_points
        from agenttester.gui.suggestions.variants import ask_for_rewordings, make_key_points

        hub, cases = self._hub, self._table.selected()
        offer(
            menu,
            _("Rewordings…"),
            lambda: ask_for_rewordings(hub, self._suite_id, cases[0], self._table),
            enabled=len(cases) == 1 and bool(cases[0].messages),
        )
        offer(
            menu,
            _("Key points from the expected answer"),
            partial(make_key_points, hub, self._suite_id, self._selected_ids()),
            enabled=any(lacks_key_points(step) for case in cases for step in case.steps),
        )

    def replace(self, text: str = "") -> None:
        """Open Find and replace, with this text to find."""

    def delete(self) -> None:
        if ids := self._selected_ids():
            self._table.select_neighbour()
            self._hub.edit_and_tell(
                lambda: delete_cases(self._hub.workspace, self._suite_id, ids),
                ngettext("Deleted {n} case.", "Deleted {n} cases.", len(ids)).format(n=len(ids)),
            )

    def _selected_ids(self) -> list[str]:
        return [case.id for case in self._table.selected()]

    def _change(self, change: Callable[[Case], Case]) -> None:
        cases: Sequence[Case] = list(map(change, self._table.selected()))
        self._hub.edit(lambda: save_cases(self._hub.workspace, self._suite_id, cases))

    def _ask_for_tags(self) -> None:
        def add(dialog: Dialog, text: str) -> None:
            def tagged(case: Case) -> Case:
                known = set(map(fold, case.tags))
                new = (tag for tag in parse_tags(text) if fold(tag) not in known)
                return replace(case, tags=(*case.tags, *new))

            self._change(tagged)
            dialog.accept()

        ask_name(self._table, _("Add tags, separated by commas"), _("Add"), "", add)

    def _move(self, direction: int) -> None:
        rows = self._table.rows
        if numbers := [rows.row_of[id_] for id_ in self._selected_ids()]:
            below = rows.items[max(0, numbers[0] - 1) if direction < 0 else numbers[-1] + 2 :]
            self._put_before(below[0].id if below else None)

    def _put_before(self, case_id: str | None) -> None:
        hub, ids = self._hub, self._selected_ids()
        if self._table.rows.sorting:
            text = _("The list is sorted by a column. Click its heading until the arrow is gone.")
            hub.tell(text, Tone.WARN)
        else:
            hub.edit(lambda: reorder_cases(hub.workspace, self._suite_id, ids, case_id))


def transfer(
    hub: Hub, source: str, target: str | None, case_ids: Sequence[str], *, copy: bool
) -> None:
    def done(n: int) -> None:
        copied = ngettext("Copied {n} case to “{suite}”.", "Copied {n} cases to “{suite}”.", n)
        moved = ngettext("Moved {n} case to “{suite}”.", "Moved {n} cases to “{suite}”.", n)
        suites = hub.overview.suites
        suite = suites[target].name if target else default_suite_name(suites.values())
        hub.tell((copied if copy else moved).format(n=n, suite=suite), undoable=n > 0)

    hub.edit(lambda: transfer_cases(hub.workspace, source, target, case_ids, copy=copy), done)
