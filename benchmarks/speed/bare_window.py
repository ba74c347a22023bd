"""The least that a window on the same libraries takes to start."""

import sqlalchemy  # noqa: F401
from pydantic import BaseModel  # noqa: F401 (the package alone loads nothing)
from PySide6.QtWidgets import QApplication, QMainWindow

application = QApplication([])
window = QMainWindow()
window.resize(1280, 800)
window.show()
while not window.windowHandle().isExposed():
    application.processEvents()
application.processEvents()
print("usable", flush=True)
