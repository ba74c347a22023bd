import gc
import subprocess
import sys
import weakref
from collections import deque

import pytest
from PySide6.QtWidgets import QWidget

from agenttester.gui.shell import garbage_collection
from agenttester.gui.widgets.chunked import ROWS_AT_ONCE
from agenttester.gui.widgets.rows import Cell, TableColumn
from agenttester.gui.widgets.search import SearchBox
from agenttester.gui.widgets.table import TableView

ROWS = [f"row {n * 7919 % 10007}" for n in range(3 * ROWS_AT_ONCE + 1)]
IN_ORDER = sorted(ROWS, key=lambda row: int(row.split()[1]))


@pytest.fixture
def table(_application, qtbot):
    qtbot.addWidget(table := TableView("Rows", [TableColumn("Text", Cell)], str))
    table.show_items(ROWS)
    table.select([ROWS[-1]])
    return table


def test_a_long_table_is_sorted_in_steps_and_keeps_its_selection(table, qtbot):
    for wanted in (IN_ORDER, IN_ORDER[::-1], ROWS):
        table.horizontalHeader().sectionClicked.emit(0)
        qtbot.waitUntil(lambda wanted=wanted: table.rows.items == wanted)
        assert table.selected() == [ROWS[-1]]


def test_rows_that_come_during_a_sort_are_the_ones_shown(table, qtbot):
    table.horizontalHeader().sectionClicked.emit(0)
    assert table.rows.items == ROWS
    table.show_items(ROWS[5:])
    qtbot.waitUntil(lambda: table.rows.items == [r for r in IN_ORDER if r not in ROWS[:5]])


def test_a_search_narrows_a_long_table_in_steps_and_never_drops_a_match(table, qtbot):
    qtbot.addWidget(page := QWidget())
    search = SearchBox(page, str, lambda: table.show_items(search.among(ROWS)))
    word = ROWS[-1][-2:]
    wanted = [row for row in ROWS if word in row]
    search.box.setText(f"{word} ROW")
    assert set(wanted) < set(table.rows.items) < set(ROWS)
    qtbot.waitUntil(lambda: table.rows.items == wanted)
    assert table.selected() == [ROWS[-1]]


def test_a_full_collection_waits_for_a_lull(user, monkeypatch):
    def page():
        pass

    page.itself, left = page, weakref.ref(page)
    gc.collect()
    del page
    monkeypatch.setattr(garbage_collection, "_YOUNG_COLLECTIONS_PER_FULL", 0)
    garbage_collection._collect(deque([-10.0]))
    assert left()
    garbage_collection._collect(deque())
    assert not left()


def test_the_window_starts_without_the_http_stack_the_checks_or_the_importers():
    code = "import sys, agenttester.gui.main, agenttester.gui.welcome; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert not loaded & {
        "httpx",
        "typer",
        "agenttester.grading.checks.registry",
        "agenttester.app.importing.importing",
    }


def test_many_changed_answers_are_read_in_steps(connected, server, monkeypatch):
    monkeypatch.setattr("agenttester.gui.compare.page._FIRST_SECONDS", 0)
    monkeypatch.setattr("agenttester.gui.compare.page._SLICE_SECONDS", 0)
    monkeypatch.setattr("agenttester.gui.suite.run_bar.ROWS_AT_ONCE", 1)
    connected.pastes("a\nb\nc")
    connected.waits_until(lambda: connected.reads("Estimate") == "3 ready · no price set")
    now = {"a": "It is 5 EUR now.", "b": "For you, the price is 5 EUR.", "c": "It is 6 EUR."}
    suite = connected.window.view.page.route
    for handler in (lambda request: "It is 5 EUR.", lambda request: now[request.message]):
        server.handler = handler
        connected.hub.go(suite)
        connected.settles()
        connected.clicks("Run 3 cases")
        connected.waits_for_run()
    connected.clicks("Compare with the run before")
    connected.waits_until(lambda: connected.all("Says something else 1"))
    assert connected.reads("Summary") == "1 answer says something else."
    assert connected.rows("Question", "What changed") == [("c", "5 EUR → 6 EUR")]
