"""A result's screenshot, below its conversation."""

from functools import partial

from PySide6.QtWidgets import QWidget

from agenttester.domain.runs.run import Result
from agenttester.gui.hub import Hub
from agenttester.gui.widgets.build import STRETCH, button, column, is_present, panel, row, section
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.gui.widgets.picture import PagePicture
from agenttester.i18n import _

_WIDTH, _LARGE_WIDTH = 560, 1280


def screenshot_panel(hub: Hub, result: Result) -> QWidget | None:
    """Return a panel that fills itself once the picture is read, or None if there is none."""
    if not result.outcome.screenshot:
        return None
    made, title = panel(layout := column()), _("Screenshot")

    def enlarge(jpeg: bytes) -> None:
        width = min(_LARGE_WIDTH, made.screen().availableSize().height() * 5 // 4)
        Dialog(made, title, PagePicture(title, jpeg, _LARGE_WIDTH), width=width).open()

    def show(jpeg: bytes | None) -> None:
        if jpeg and is_present(made):
            larger = button(_("Enlarge"), partial(enlarge, jpeg), "link")
            layout.addLayout(row(section(title), larger, STRETCH))
            layout.addWidget(PagePicture(title, jpeg, _WIDTH))

    hub.in_background(partial(hub.workspace.history.screenshot, result), show)
    return made
