"""What can be done to the selected cells and cases, from the menu, the keyboard or the pane."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from agenttester.app.suites.bulk_edits import BulkEdit, change_cases, edit_cases, edited_sentence
from agenttester.app.suites.cells import Column, cell_text, shown_step, with_cell
from agenttester.app.suites.suites import (
    default_suite_name,
    delete_cases,
    has_default_suite,
    reorder_cases,
    transfer_cases,
)
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import EXPECTED_ANSWER, Case, Check, Priority
from agenttester.domain.text import split_list
from agenttester.domain.tone import Tone
from agenttester.gui.hub import Hub
from agenttester.gui.suite.case_table import CaseTableView
from agenttester.gui.suite.editing import Editing
from agenttester.gui.suite.grid.painting import check_words
from agenttester.gui.suite.grid.replace_dialog import ReplaceDialog
from agenttester.gui.suite.grid.view import LAST_RUNS
from agenttester.gui.suite.part_dialogs import edit_part
from agenttester.gui.suite.reuse.combining import ask_to_combine
from agenttester.gui.suite.run_bar import RunBar
from agenttester.gui.widgets.build import is_present, offer, shortcut
from agenttester.gui.widgets.choice import Choice
from agenttester.gui.widgets.dialogs import Dialog, ask_name
from agenttester.i18n import _, ngettext

_Keys = QKeySequence.StandardKey
_MOST_OFFERED = 200
_Cell = tuple[Column, str, bool | None]  # As `with_cell` takes it.


class CaseActions:
    def __init__(self, hub: Hub, suite_id: str, table: CaseTableView, run_bar: RunBar) -> None:
        def key(keys: Sequence[str | _Keys], action: Callable[[], object], title: str) -> QAction:
            return shortcut(table, keys, lambda: table.commit() and action(), title)

        self._hub, self._suite_id, self._table, self._run_bar = hub, suite_id, table, run_bar
        self._paste = key([_Keys.Paste], table.paste, _("Paste"))
        self._of_cells = [
            key([_Keys.Cut], self._cut, _("Cut")),
            key([_Keys.Copy], table.copy, _("Copy")),
            self._paste,
            key(["Ctrl+D"], self._fill_down, _("Fill down")),
            # macOS keeps Cmd+H for hiding the program.
            key(["Ctrl+H", "Ctrl+Shift+H"], self.replace, _("Find and replace…")),
        ]
        duplicate = partial(self._edit, BulkEdit(duplicate=True))
        self._of_rows = [
            key(["Ctrl+Shift+D"], duplicate, _("Duplicate")),
            key(["Alt+Up"], lambda: self._move(-1), _("Move up")),
            key(["Alt+Down"], lambda: self._move(1), _("Move down")),
            key(["Ctrl+-"], self.delete, _("Delete")),
        ]
        key([_Keys.Delete, "Backspace"], self._clear, "")
        table.cut_wanted.connect(self._cut)
        table.on_menu(self.fill_menu)
        table.dropped_before.connect(self._put_before)

    def fill_menu(self, menu: QMenu) -> None:
        if cases := self._table.selected():
            self._run_bar.offer_run(menu, _("Run"), cases)
            offer(menu, _("Details"), self._table.opened.emit)
            menu.addSeparator()
            menu.addActions(self._of_cells)
            menu.addSeparator()
            self.fill_change_menu(menu)
            self.fill_generate_menu(menu.addMenu(_("Generate")))
            combine = partial(ask_to_combine, self._hub, self._suite_id, cases, self._table)
            offer(menu, _("Combine into one case…"), combine, enabled=len(cases) > 1)
            menu.addSeparator()
            menu.addActions(self._of_rows)
        else:
            menu.addAction(self._paste)

    def fill_change_menu(self, menu: QMenu) -> None:
        from agenttester.grading.checks.registry import CHECK_TYPES

        offer(menu, _("Mark as ready"), partial(self._edit, BulkEdit(draft=False)))
        offer(menu, _("Mark as draft"), partial(self._edit, BulkEdit(draft=True)))
        priorities, tags, checks = map(menu.addMenu, (_("Priority"), _("Tags"), _("Checks")))
        for priority in Priority:
            offer(priorities, priority, partial(self._edit, BulkEdit(priority=priority)))
        offer(tags, _("Add tags…"), self._ask_for_tags)
        offer(tags, _("Remove a tag…"), partial(self._ask_to_remove, _("Remove a tag"), _tags_in))
        types = checks.addMenu(_("Add a check"))
        for name, check_type in CHECK_TYPES.items():
            if name != EXPECTED_ANSWER:
                action = self._ask_for_check if check_type.model_fields else self._add_check
                offer(types, _(check_type.title), partial(action, Check(name)))
        remove = partial(self._ask_to_remove, _("Remove a check"), _checks_in)
        offer(checks, _("Remove a check…"), remove)
        shared = menu.addMenu(_("Insert shared steps before"))
        suite = self._table.suite
        for each in suite.shared_steps if suite else ():
            offer(shared, each.name, partial(self._edit, BulkEdit(begin_with=each.name)))
        shared.setEnabled(not shared.isEmpty())
        suites = self._hub.overview.suites.values()
        names: dict[str | None, str] = {suite.id: suite.name for suite in suites}
        if not has_default_suite(suites):
            names = {None: default_suite_name()} | names
        for title, copying in ((_("Move to"), False), (_("Copy to"), True)):
            targets = menu.addMenu(title)
            for id_, name in names.items():
                if copying or id_ != self._suite_id:
                    action = partial(transfer, self._hub, self._suite_id, id_)
                    offer(targets, name, partial(action, self._selected_ids(), copy=copying))
            targets.setEnabled(not targets.isEmpty())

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
        if self._suite_id and self._table.commit():
            ReplaceDialog(self._hub, self._suite_id, self._selected_ids(), text, self._table).open()

    def delete(self) -> None:
        if ids := self._selected_ids():
            self._table.select_neighbour()
            self._hub.edit_and_tell(
                lambda: delete_cases(self._hub.workspace, self._suite_id, ids),
                ngettext("Deleted {n} case.", "Deleted {n} cases.", len(ids)).format(n=len(ids)),
            )

    def _selected_ids(self) -> list[str]:
        return [case.id for case in self._table.selected()]

    def _edit(self, edit: BulkEdit, ids: Sequence[str] = ()) -> None:
        hub = self._hub
        if ids := ids or self._selected_ids():
            hub.edit(
                partial(edit_cases, hub.workspace, self._suite_id, ids, edit),
                lambda edited: hub.tell(edited_sentence(edit, edited), undoable=edited.any),
            )

    def _cut(self) -> None:
        self._table.copy()
        # Whole cases are not cut, since their cells do not hold all of them.
        if Column.QUESTION in self._table.selected_columns():
            self._hub.tell(_("The cells were copied. To move cases, drag them or use Move to."))
        else:
            self._clear()

    def _clear(self) -> None:
        """Empty the selected cells, or delete the cases whose whole rows are selected."""
        table = self._table
        if table.has_whole_rows():
            self.delete()
        elif table.selected() and Column.QUESTION in table.selected_columns():
            text = _(
                "A case needs its question. To delete the case, select its whole row with "
                "Shift+Space, or use its menu."
            )
            self._hub.tell(text, Tone.WARN)
        else:
            self._put(
                [
                    (rows, [(c, "", None) for c in self._text(columns)])
                    for rows, columns in table.blocks()
                ]
            )

    def _fill_down(self) -> None:
        """Repeat the first selected row in the others, or the row above in a single row."""
        blocks = self._table.blocks()
        top = min((rows.start for rows, __ in blocks), default=0)
        is_one_row = all(rows == range(top, top + 1) for rows, __ in blocks)
        if source := self._table.case_at(top - is_one_row):
            points = bool(shown_step(source).key_points)
            self._put(
                [
                    (rows, [(c, cell_text(source, c), points) for c in self._text(columns)])
                    for rows, columns in blocks
                ]
            )

    def _text(self, columns: Iterable[int]) -> list[Column]:
        return [Column(number) for number in self._table.visible(columns) if number < LAST_RUNS]

    def _put(self, blocks: Sequence[tuple[range, Sequence[_Cell]]]) -> None:
        hub, items = self._hub, self._table.rows.items
        cells: dict[str, list[_Cell]] = {}
        for rows, each in blocks:
            for case in items[rows.start : rows.stop]:
                cells.setdefault(case.id, []).extend(each)

        def change(case: Case) -> Case:
            for cell in cells[case.id]:
                case = with_cell(case, *cell)
            return case

        if cells:
            hub.edit(partial(change_cases, hub.workspace, self._suite_id, cells, change))

    def _ask_for_tags(self) -> None:
        def add(dialog: Dialog, text: str) -> None:
            if not (tags := split_list([text])):
                raise RefusedError(_("Fill in “{field}”.").format(field=_("Tags")))
            self._edit(BulkEdit(add_tags=tags))
            dialog.accept()

        ask_name(self._table, _("Add tags, separated by commas"), _("Add"), "", add)

    def _ask_for_check(self, blank: Check) -> None:
        edit_part(Editing(self._hub, self._suite_id), blank, self._table, self._add_check)

    def _add_check(self, check: object) -> None:
        assert isinstance(check, Check)
        self._edit(BulkEdit(add_checks=[check]))

    def _ask_to_remove(
        self, title: str, find: Callable[[Sequence[Case]], list[tuple[str, BulkEdit]]]
    ) -> None:
        cases = self._table.selected()

        def ask(found: list[tuple[str, BulkEdit]]) -> None:
            if not found:
                self._hub.tell(_("The selected cases have none to remove."))
            elif is_present(self._table):
                choice = Choice(title, enumerate(name for name, __ in found), max_width=640)
                dialog = Dialog(self._table, title, choice, verb=_("Remove"))
                ids = [case.id for case in cases]
                dialog.accepted.connect(lambda: self._edit(found[choice.value][1], ids))
                dialog.open()

        self._hub.in_background(partial(find, cases), ask)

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


def _tags_in(cases: Sequence[Case]) -> list[tuple[str, BulkEdit]]:
    """Return a title for each tag, the commonest first, and the edit that removes it."""
    counts = Counter(tag for case in cases for tag in case.tags)
    return [
        (f"{tag} ({n})", BulkEdit(remove_tags=[tag]))
        for tag, n in counts.most_common(_MOST_OFFERED)
    ]


def _checks_in(cases: Sequence[Case]) -> list[tuple[str, BulkEdit]]:
    found = [check for case in cases for step in case.steps for check in step.checks]
    checks = {repr(check): check for check in found}
    return [
        (f"{check_words(checks[key])} ({n})", BulkEdit(remove_checks=[checks[key]]))
        for key, n in Counter(map(repr, found)).most_common(_MOST_OFFERED)
    ]
