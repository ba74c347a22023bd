"""Counts the open findings in the background. Use `hub.service(OpenFindings)`."""

from collections import Counter

from PySide6.QtCore import QObject, Signal

from agenttester.gui.hub import Hub
from agenttester.gui.widgets.build import timer

_QUIET_MS = 600  # A row of edits is counted once, and the first page is painted before.


class OpenFindings(QObject):
    counted = Signal()

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.by_suite: Counter[str] = Counter()  # An audit's findings have no suite's id.
        self._hub = hub
        self._timer = timer(self, _QUIET_MS, self._count, once=True)
        for signal in (hub.changed, hub.edited):
            signal.connect(self._timer.start)
        hub.on_close.append(self._timer.stop)
        self._timer.start()

    def show(self, by_suite: Counter[str]) -> None:
        if by_suite != self.by_suite:
            self.by_suite = by_suite
            self.counted.emit()

    def _count(self) -> None:
        workspace = self._hub.workspace

        def count() -> Counter[str]:
            from agenttester.app.findings.listing import list_findings  # Slow to load.

            return Counter(each.suite_id for each in list_findings(workspace) if each.needs_work)

        if not self._hub.overview.empty:
            # The Findings page tells of an error, and nobody has asked for this count.
            self._hub.slow_background.do(count, self.show, lambda _error: None, "open findings")
