"""What the views of the audits' page have in common."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from agenttester.app.audits.audits import delete_audit, pin_audit
from agenttester.domain.audits.audit import Audit, Journey
from agenttester.gui.audit.service import Audits
from agenttester.gui.hub import Hub
from agenttester.gui.routes import AuditsRoute
from agenttester.gui.widgets.build import button, offer
from agenttester.gui.widgets.dialogs import confirm
from agenttester.gui.widgets.pills import Pill
from agenttester.i18n import _
from agenttester.reports.labels.audit import ending_label


class AuditView(QWidget):
    def __init__(self, hub: Hub) -> None:
        super().__init__()
        self.hub = hub

    def show_audits(self, audits: Sequence[Audit], shown: Audit | None) -> None:
        raise NotImplementedError

    def leave(self) -> bool:
        return True


class StopButton(QPushButton):
    def __init__(self, hub: Hub) -> None:
        super().__init__(autoDefault=False)
        self.setProperty("role", "primary")
        self._audits, self._id = hub.service(Audits), 0
        self.clicked.connect(self._stop)

    def show_for(self, audit: Audit) -> None:
        """Show the button only for an audit that this window runs, since it can stop no other."""
        execution, self._id = self._audits.live.get(audit.id), audit.id
        self.setVisible(audit.live and execution is not None)
        self.setText("■ " + (_("Stop now") if execution and execution.stops else _("Stop")))

    def _stop(self) -> None:
        if execution := self._audits.live.get(self._id):
            execution.stop()


def back_link(hub: Hub) -> QPushButton:
    return button("←", partial(hub.go, AuditsRoute()), "quiet", _("All audits"))


def ending_pill(journey: Journey) -> Pill:
    return Pill(*ending_label(journey))


def add_pin_and_delete(hub: Hub, parent: QWidget, menu: QMenu, audit: Audit) -> None:
    def delete() -> None:
        hub.edit(partial(delete_audit, hub.workspace, audit.id))

    if audit.launched:
        pin = partial(pin_audit, hub.workspace, audit.id, not audit.pinned)
        offer(menu, _("Unpin") if audit.pinned else _("Pin"), partial(hub.edit, pin))
    title = _("Delete audit {id}?").format(id=audit.id)
    text = _("Its plan, conversations and findings are deleted. This cannot be undone.")
    ask = partial(confirm, parent, title, text, _("Delete"), delete)
    offer(menu, _("Delete…"), ask, enabled=not audit.live)
