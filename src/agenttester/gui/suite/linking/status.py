"""Shows a suite's linked file in the page's head, and says when that file needs attention."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from agenttester.app.linking.links import LinkState
from agenttester.domain.tone import Tone
from agenttester.gui.hub import Hub
from agenttester.gui.suite.linking.actions import show_in_folder
from agenttester.gui.suite.linking.service import Links, conflict_sentence
from agenttester.gui.widgets.build import STRETCH, label, named, row, styled, tooltip
from agenttester.gui.widgets.icons import IconButton
from agenttester.gui.widgets.messages import Banner
from agenttester.gui.widgets.text import ElidedLabel
from agenttester.i18n import _, translated


def trouble_word(state: LinkState) -> str:
    """Return a word or two on what is wrong with a link, or nothing if all is well."""
    if state.problem:
        return _("file problem")
    return _("conflict") if state.conflicts else ""


class LinkStatus(QWidget):
    def __init__(self, hub: Hub, suite_id: str, page: QWidget) -> None:
        super().__init__(page)
        self._links, self._suite_id = hub.service(Links), suite_id
        self._file = named(ElidedLabel(tone=Tone.MUTED), _("Linked file"))
        self._file.eliding = Qt.TextElideMode.ElideMiddle
        self._word = named(label(), _("State of the linked file"))
        folder = IconButton("link", _("Show in folder"), partial(show_in_folder, hub, suite_id))
        self.setLayout(row(folder, self._file, self._word, STRETCH, spacing=4))
        self._links.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        state = self._links.states.get(self._suite_id)
        self.setVisible(state is not None)
        if state:
            trouble = trouble_word(state)
            self._file.setText(f"{state.path.parent.name}/{state.path.name}")
            self._file.setToolTip(tooltip(str(state.path)))
            word = trouble or (_("saving…") if state.unwritten else _("saved"))
            self._word.setText(f"· {word}")
            styled(self._word, tone=Tone.WARN if trouble else Tone.MUTED)


class LinkBanner(Banner):
    def __init__(self, hub: Hub, suite_id: str, page: QWidget) -> None:
        super().__init__(_("Note on the linked file"))
        self.setParent(page)
        self._hub, self._links, self._suite_id = hub, hub.service(Links), suite_id
        self._links.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        state, again = self._links.states.get(self._suite_id), self._links.sync_now
        if state and state.problem:
            calm = _("Your edits are safe, and are merged once this is solved.")
            offer = (_("Try again"), partial(again, self._suite_id))
            if state.looks_cut:
                offer = (_("Use it as it is"), partial(again, self._suite_id, accept_cut=True))
            self.say(f"{translated(state.problem)} {calm}", Tone.WARN, offer)
        elif state and state.conflicts:
            self.say(conflict_sentence(state), Tone.WARN, (_("Compare and choose"), self._settle))
        else:
            self.say("")

    def _settle(self) -> None:
        from agenttester.gui.suite.linking.conflicts import ConflictDialog

        ConflictDialog(self._hub, self._suite_id, self).open()
