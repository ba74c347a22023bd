"""The dialog for the logo, the colour and the author that a workspace's reports share."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtGui import QColor, QPixmap
from PySide6.QtWidgets import QColorDialog, QFileDialog, QLineEdit, QWidget

from agenttester.domain.errors import RefusedError
from agenttester.gui.report.parts import Logo
from agenttester.gui.widgets.build import STRETCH, button, hint, label, named, row
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.i18n import _
from agenttester.reports.document import COLOURS, Picture
from agenttester.reports.run.options import MAX_CLIENT_CHARACTERS, Letterhead, read_logo


class LetterheadDialog(Dialog):
    def __init__(
        self, parent: QWidget, letterhead: Letterhead, save: Callable[[Dialog, Letterhead], object]
    ) -> None:
        author = QLineEdit(letterhead.author, maxLength=MAX_CLIENT_CHARACTERS)
        colour = QLineEdit(letterhead.colour, placeholderText=COLOURS["accent"])
        choose, remove = button(_("Choose a logo…")), button(_("Remove the logo"), role="link")
        pick, preview = button(_("Choose a colour…")), Logo()

        def submit(dialog: Dialog) -> None:
            save(
                dialog,
                replace(letterhead, logo=self._logo, colour=colour.text(), author=author.text()),
            )

        super().__init__(
            parent,
            _("Letterhead"),
            hint(_("All reports of this workspace share it, and the client's name.")),
            *(label(_("Author")), named(author, _("Author"))),
            *(label(_("Colour")), row(named(colour, _("Colour")), pick)),
            *(label(_("Logo")), row(choose, preview, remove, STRETCH)),
            verb=_("Save"),
            submit=submit,
        )
        self._colour, self._preview, self._remove = colour, preview, remove
        self._show_logo(letterhead.logo)
        pick.clicked.connect(self._choose_colour)
        choose.clicked.connect(self._choose_logo)
        remove.clicked.connect(lambda: self._show_logo(None))

    def _choose_colour(self) -> None:
        start = QColor(self._colour.text() or COLOURS["accent"])
        if (chosen := QColorDialog.getColor(start, self, _("Colour"))).isValid():
            self._colour.setText(chosen.name())

    def _choose_logo(self) -> None:
        pictures = _("Pictures") + " (*.png *.jpg *.jpeg)"
        if name := QFileDialog.getOpenFileName(self, _("Choose a logo"), "", pictures)[0]:
            self.attempt(lambda: self._take_logo(read_logo(Path(name))))

    def _take_logo(self, logo: Picture) -> None:
        if not QPixmap().loadFromData(logo.content):
            raise RefusedError(_("The logo cannot be read. Save it again as PNG or JPEG."))
        self.offer_again(self.confirm.text())
        self._show_logo(logo)

    def _show_logo(self, logo: Picture | None) -> None:
        self._logo = logo
        self._remove.setVisible(logo is not None)
        self._preview.show_logo(logo)
