"""Keeps Python's garbage collector on the window's thread.

By default it runs on any thread, and destroying a Qt object on the wrong thread crashes.
"""

import gc
import time
from collections import deque
from functools import partial

from PySide6.QtCore import QObject, QTimer

_FIRST_MS = 1000  # The first page has been drawn by then.
_INTERVAL_MS = 100
_NEW_OBJECTS = 700
_TOO_MANY_TO_SCAN = 100_000
# A full collection is slow when many results are open, so it is rare and waits for idle time.
_YOUNG_COLLECTIONS_PER_FULL = 600
_LONGEST_WAIT = 20 * _YOUNG_COLLECTIONS_PER_FULL
_IDLE_TICKS = 30
_IDLE_CPU_SECONDS = 0.15


def collect_on_this_thread(owner: QObject) -> None:
    gc.disable()
    gc.freeze()  # Everything so far belongs to modules, and is never freed.
    timer = QTimer(owner, interval=_INTERVAL_MS)
    timer.timeout.connect(partial(_collect, deque(maxlen=_IDLE_TICKS)))
    QTimer.singleShot(_FIRST_MS, timer, timer.start)


def _collect(cpu_times: deque[float]) -> None:
    cpu_times.append(time.process_time())
    idle = cpu_times[-1] - cpu_times[0] < _IDLE_CPU_SECONDS
    new_objects, __, young_collections = gc.get_count()
    if young_collections >= (_YOUNG_COLLECTIONS_PER_FULL if idle else _LONGEST_WAIT):
        gc.collect()
    elif new_objects > _TOO_MANY_TO_SCAN:
        gc.freeze()  # These two calls leave them to the next full collection, unscanned.
        gc.unfreeze()
    elif new_objects > _NEW_OBJECTS:
        gc.collect(1)
