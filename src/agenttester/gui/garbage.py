"""Keeps Python's garbage collector on the window's thread.

Left alone it runs on any thread, and destroying a Qt object from the wrong one is a crash.
"""

import gc

from PySide6.QtCore import QObject, QTimer

_INTERVAL_MS = 250
# A full collection takes longer the more results are open, so it is rare.
_YOUNG_COLLECTIONS_PER_FULL = 240


def collect_on_this_thread(owner: QObject) -> None:
    gc.disable()
    timer = QTimer(owner, interval=_INTERVAL_MS)
    timer.timeout.connect(_collect)
    timer.start()


def _collect() -> None:
    new_objects, __, young_collections = gc.get_count()
    if new_objects > gc.get_threshold()[0]:
        gc.collect(2 if young_collections >= _YOUNG_COLLECTIONS_PER_FULL else 1)
