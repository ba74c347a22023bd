"""The dialog that goes to a page, suite, agent, model, run or case by its name."""

from collections.abc import Iterator
from heapq import nsmallest
from typing import NamedTuple

from PySide6.QtWidgets import QLineEdit, QWidget

from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.text import fold, one_line
from agenttester.domain.tone import Tone
from agenttester.gui import routes
from agenttester.gui.hub import Hub
from agenttester.gui.routes import Route
from agenttester.gui.shell.places import INNER_PAGES, MAIN_PAGES, agent_titles, suite_titles
from agenttester.gui.widgets.build import is_present, named, shortcut
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.gui.widgets.rows import Cell, TableColumn
from agenttester.gui.widgets.table import TableView
from agenttester.i18n import _
from agenttester.reports.labels.common import dotted

_MOST_SHOWN = 50
_LONGEST_NAME = 300


class _Place(NamedTuple):
    name: str
    kind: str
    route: Route
    folded_name: str
    searched: str


def _place(name: str, kind: str, route: Route) -> _Place:
    folded = fold(name := one_line(name, _LONGEST_NAME))
    return _Place(name, kind, route, folded, f"{folded} {fold(kind)}")


class GoToDialog(Dialog):
    def __init__(self, hub: Hub, parent: QWidget) -> None:
        field = QLineEdit(placeholderText=_("A page, suite, case, run, agent or model"))
        columns: list[TableColumn[_Place]] = [
            TableColumn(_("Name"), lambda place: Cell(place.name)),
            TableColumn("", lambda place: Cell(place.kind, Tone.MUTED), 264),
        ]
        table = TableView(_("Matches"), columns, id)
        super().__init__(parent, _("Go to"), named(field, _("Name")), table, width=720)
        self._hub, self._field, self._table = hub, field, table
        self._places = list(_listed_places(hub))
        self._complete = self._wants_to_open = False
        table.horizontalHeader().hide()
        table.setMinimumHeight(9 * table.verticalHeader().defaultSectionSize())
        table.opened.connect(self._open)
        table.clicked.connect(self._open)
        field.textChanged.connect(self._list)
        field.returnPressed.connect(self._open)
        shortcut(field, ["Down"], lambda: self._move(1))
        shortcut(field, ["Up"], lambda: self._move(-1))
        field.setFocus()
        self._list()
        hub.in_background(lambda: list(_stored_places(hub.workspace)), self._add, "go to")

    def _add(self, places: list[_Place]) -> None:
        if not is_present(self):
            return
        self._places += places
        self._complete = True
        self._table.empty_text = _("Nothing has this name.")
        self._table.show_and_select(self._matches())
        if self._wants_to_open:
            self._open()

    def _list(self) -> None:
        self._wants_to_open = False
        self._table.show_items(self._matches())
        self._table.select_row(0)

    def _matches(self) -> list[_Place]:
        """Return the places that have every word typed, with the closest names first."""
        typed, found = fold(self._field.text().strip()), self._places
        for word in typed.split():
            found = [place for place in found if word in place.searched]

        def distance(place: _Place) -> tuple[bool, bool, bool]:
            name = place.folded_name
            return name != typed, not f"{name} ".startswith(f"{typed} "), typed not in name

        return nsmallest(_MOST_SHOWN, found, key=distance)

    def _move(self, rows: int) -> None:
        self._table.select_row(self._table.currentIndex().row() + rows)

    def _open(self) -> None:
        place = self._table.current()
        self._wants_to_open = not (place or self._complete)  # Enter came before the cases did.
        if place and self.isVisible():
            self.accept()
            self._hub.go(place.route)


def _listed_places(hub: Hub) -> Iterator[_Place]:
    overview = hub.overview
    for route, title in (MAIN_PAGES | INNER_PAGES).items():
        yield _place(_(title), _("Page"), route)
    yield _place(_("Business facts"), _("Page"), routes.KnowledgeRoute())
    if newest := max(overview.run_ids, default=0):
        yield _place(_("Review"), _("Run {id}").format(id=newest), routes.ReviewRoute(newest))
    for route, title in suite_titles(overview).items():
        yield _place(title, _("Suite"), route)
    for route, title in agent_titles(overview).items():
        yield _place(title, _("Agent"), route)
    for model in overview.models.values():
        yield _place(model.name, _("Model"), routes.ModelRoute(model.id))


def _stored_places(workspace: Workspace) -> Iterator[_Place]:
    for run_id, name, suite in workspace.history.run_names():
        yield _place(dotted(_("Run {id}").format(id=run_id), name), suite, routes.RunRoute(run_id))
    with workspace.reading() as library:
        suites, titles = library.suites(), library.case_titles()
    kinds = {suite.id: _("Case in “{suite}”").format(suite=suite.name) for suite in suites}
    for suite_id, case_id, title in titles:
        yield _place(title, kinds[suite_id], routes.SuiteRoute(suite_id, case_id))
