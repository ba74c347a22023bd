"""The window. It holds no SQL and no HTTP, and its thread never waits for either."""

import builtins

import PySide6.QtCore  # noqa: F401

# For `from __feature__`, which is not used here, PySide reads the source of every module that is
# imported after it. That takes a tenth of a start, and sends pydantic's lazy imports in a circle.
builtins.__import__ = builtins.__orig_import__  # type: ignore[attr-defined]
