"""Starts the real window, and works it from inside its own event loop: start|stalls|editing"""

import json
import sys
import time
from collections.abc import Callable, Iterator

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLineEdit,
    QMainWindow,
    QTableView,
    QWidget,
)

from agenttester.cli.main import main
from agenttester.gui.routes import OverviewRoute, SuiteRoute
from benchmarks.speed.shop import order

_BEAT_MS = 5
_KEY_SECONDS = 0.15
_PATIENCE_SECONDS = 600

# Each `yield` hands control back to the event loop. Text names what is measured from then on.
Script = Iterator[str | None]


def _clocks() -> tuple[float, float]:
    return time.perf_counter(), time.thread_time()


class Driver:
    """A timer takes one step of the script a beat. A stall is the time between two beats."""

    def __init__(self, script: Callable[["Driver"], Script]) -> None:
        (self.window,) = (w for w in QApplication.topLevelWidgets() if isinstance(w, QMainWindow))
        self.hub = self.window.view.hub
        # The longest stall, and the most processor time that the window's thread used in one.
        self.stalls: dict[str, tuple[float, float]] = {}
        self.finished = False
        self._script, self._activity, self._last = script(self), "", _clocks()
        self._timer = QTimer(interval=_BEAT_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._beat)
        self._timer.start()

    def _beat(self) -> None:
        now, activity = _clocks(), self._activity
        if activity:
            stall, used = self.stalls.get(activity, (0, 0))
            last = self._last
            self.stalls[activity] = (max(stall, now[0] - last[0]), max(used, now[1] - last[1]))
        self._last = now
        try:
            self._activity = next(self._script) or activity
        except Exception as ending:
            self._timer.stop()
            self.window.quit()
            self.finished = isinstance(ending, StopIteration)
            if not self.finished:
                raise

    def shown(self, kind: type) -> list[QWidget]:
        return [widget for widget in self.window.findChildren(kind) if widget.isVisible()]

    def until(self, condition: Callable[[], object]) -> Script:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError
            yield

    def pause(self, seconds: float = _KEY_SECONDS) -> Script:
        end = time.monotonic() + seconds
        yield from self.until(lambda: time.monotonic() > end)

    def settle(self) -> Script:
        """Until all is read, and has been painted."""
        yield from self.until(lambda: self.hub.background.idle)
        yield

    def click(self, start: str) -> Script:
        next(b for b in self.shown(QAbstractButton) if start in b.text()).click()
        yield from self.pause()

    def press(self, *keys: str) -> Script:
        for key in keys:
            QTest.keySequence(QApplication.focusWidget(), QKeySequence(key))
            yield from self.pause()
            yield from self.settle()

    def scroll(self) -> Script:
        bar = self.shown(QTableView)[0].verticalScrollBar()
        for step in range(1, 51):
            bar.setValue(bar.maximum() * step // 50)
            yield from self.pause(0.02)

    def sort(self) -> Script:
        """By each column: up, down and back."""
        header = self.shown(QTableView)[0].horizontalHeader()
        for column in range(header.count()):
            for __ in range(0 if header.isSectionHidden(column) else 3):
                header.sectionClicked.emit(column)
                yield from self.pause()

    def search(self, words: str) -> Script:
        table = self.shown(QTableView)[0].model()
        box = next(box for box in self.shown(QLineEdit) if box.accessibleName() == "Search")
        before = len(table.items)
        for letter in words:
            box.insert(letter)
            yield from self.pause()
        yield from self.until(lambda: 0 < len(table.items) < before)
        box.clear()
        yield from self.pause()


def start(driver: Driver) -> Script:
    yield from driver.until(driver.window.windowHandle().isExposed)
    yield from driver.settle()
    print("usable", flush=True)


def stalls(driver: Driver) -> Script:
    """In a workspace with one suite, one run of it, and an agent that now answers otherwise."""

    def browse(*filters: str) -> Script:
        yield "scrolling"
        yield from driver.scroll()
        yield "sorting"
        yield from driver.sort()
        yield "filtering"
        for title in filters:
            yield from driver.click(title)
        yield from driver.search("green mugs")

    yield from driver.settle()
    yield from driver.pause(1)
    yield from browse("Drafts", "Cases")
    yield "running"
    yield from driver.click(" cases")
    yield from driver.settle()
    if not driver.hub.live_runs and QApplication.activeModalWidget():  # The offer of graders.
        yield from driver.click("Run with the rules alone")
    yield from driver.until(lambda: driver.hub.live_runs)
    yield from driver.settle()
    yield from driver.scroll()
    yield from driver.until(lambda: not driver.hub.live_runs)
    yield from driver.pause()
    yield from driver.settle()
    yield from browse("Failed", "Passed", "All")
    yield "comparing"
    yield from driver.click("Compare with")
    yield from driver.settle()
    yield from browse("Broke", "Answer changed")
    print(json.dumps(driver.stalls))


def editing(driver: Driver) -> Script:
    """In a workspace with one suite. Each step checks that its edit was made."""

    def key_points() -> tuple[str, ...]:
        return grid.rows.items[-1].steps[0].key_points

    yield from driver.until(driver.window.windowHandle().isExposed)
    yield "opening the grid"
    yield from driver.settle()
    yield "preparing"
    driver.hub.go(OverviewRoute())
    yield from driver.pause(1)
    yield from driver.settle()
    yield "opening the grid"
    driver.hub.go(SuiteRoute(next(iter(driver.hub.overview.suites))))
    yield from driver.settle()
    (grid,) = driver.shown(QTableView)
    yield from driver.until(lambda: grid.rows.items)
    yield from driver.settle()
    count = len(grid.rows.items)
    yield "scrolling the grid"
    yield from driver.scroll()
    yield "sorting the grid"
    yield from driver.sort()
    yield "searching the grid"
    yield from driver.search("green mugs")
    yield "editing a cell"
    grid.setFocus()
    yield from driver.press("Ctrl+Home", "Tab", "X", "Y", "Return")
    yield from driver.until(lambda: grid.rows.items[0].steps[0].key_points == ("xy",))
    yield "selecting and copying all"
    yield from driver.press("Ctrl+A", "Ctrl+C", "Ctrl+E")
    grid.setFocus()
    yield from driver.press("Ctrl+E", "Ctrl+Home")
    yield "preparing"
    new = map(order, range(count, count + count // 10))
    rows = (f"{each.question}\t{' · '.join(each.key_points)}\tP1\n" for each in new)
    QApplication.clipboard().setText("".join(rows))
    grid.start_adding()
    yield "pasting a tenth more rows"
    yield from driver.press("Ctrl+V")
    yield from driver.click("Add them")
    yield from driver.until(lambda: len(grid.rows.items) > count)
    yield from driver.settle()
    yield "replacing in all"
    driver.window.activateWindow()
    yield from driver.until(grid.hasFocus)
    yield from driver.press("Ctrl+H")
    dialog = QApplication.activeModalWidget()
    for field, text in zip(dialog.findChildren(QLineEdit), ("EUR", "USD"), strict=True):
        field.setText(text)
    yield from driver.pause(0.3)
    yield from driver.until(lambda: driver.hub.idle)
    yield from driver.click("Replace all")
    yield from driver.until(lambda: "USD" in key_points()[0])
    yield from driver.settle()
    yield "undoing"
    driver.hub.undo()
    yield from driver.until(lambda: "EUR" in key_points()[0])
    driver.hub.undo()
    yield from driver.until(lambda: len(grid.rows.items) == count)
    yield from driver.settle()
    yield from driver.pause(1)
    del driver.stalls["preparing"]
    print(json.dumps(driver.stalls))


def drive(script: Callable[[Driver], Script]) -> None:
    event_loop = QApplication.exec

    def driven(_application: QApplication) -> int:
        driver = Driver(script)
        event_loop()
        return 0 if driver.finished else 1

    QApplication.exec = driven
    main([])


if __name__ == "__main__":
    drive({"start": start, "stalls": stalls, "editing": editing}[sys.argv[1]])
