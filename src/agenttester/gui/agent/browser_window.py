"""The dialogs that guide the user while a visible browser is open."""

from collections.abc import Callable
from functools import partial
from threading import Event
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from agenttester.app.agents.browser_set_up import Description, Guidance, Piece, Visit
from agenttester.domain.errors import RefusedError
from agenttester.gui.hub import Hub
from agenttester.gui.widgets.build import hint, is_present, label, named, timer
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.i18n import N_, _

T = TypeVar("T")
_POLL_MS = 100
# What to do, and the button that skips it.
_STEPS = {
    Piece.LAUNCHER: (
        N_("1 of 3: In the browser, click the button that opens the chat."),
        N_("The chat is open already"),
    ),
    Piece.INPUT: (N_("2 of 3: Click the field in which customers type their message."), ""),
    Piece.REPLY: (
        N_("3 of 3: Click a message from the agent, such as its greeting."),
        N_("There is none"),
    ),
}


def ask_to_sign_in(hub: Hub, parent: QWidget, visit: Visit, done: Callable[[str], object]) -> None:
    step = _("In the browser, sign in and go to the page with the chat. Write nothing in the chat.")
    note = _(
        "Use a test account. The site's cookies and storage are kept in this computer's keyring, "
        "and your password is not kept."
    )
    words = step, _("I have signed in")
    _guide(hub, parent, _("Sign in"), note, lambda __: words, visit.sign_in, done)


def ask_to_point(
    hub: Hub, parent: QWidget, visit: Visit, done: Callable[[Description], object]
) -> None:
    def words(guidance: Guidance) -> tuple[str, str]:
        step, skip = _STEPS[guidance.wanted or Piece.LAUNCHER]
        return _(step), skip and _(skip)

    note = _("AgentTester only watches where you click, and sends no message.")
    _guide(hub, parent, _("Point at the chat"), note, words, visit.point, done)


def _guide(
    hub: Hub,
    parent: QWidget,
    title: str,
    note: str,
    words: Callable[[Guidance], tuple[str, str]],
    work: Callable[[Guidance, Event], T | None],
    done: Callable[[T], object],
) -> None:
    """`words` gives the present instruction, and the title of the button that goes on."""
    guidance, step = Guidance(), named(label(role="strong", wrap=True), _("Next step"))

    def start() -> None:
        nonlocal guidance
        guidance = Guidance()
        dialog.offer_again("")
        polling.start()
        show()
        dialog.rejected.connect(hub.in_own_thread(partial(work, guidance), finished, refused).set)

    def show() -> None:
        text, verb = words(guidance) if guidance.is_open else (_("Opening the browser…"), "")
        if text != step.text():
            step.setText(text)
            dialog.offer_again(verb)
            dialog.confirm.setVisible(bool(verb))
            dialog.make_room()

    def finished(value: T | None) -> None:
        if value is not None and is_present(dialog) and dialog.isVisible():
            dialog.closing(done)(value)

    def refused(error: RefusedError) -> None:
        if is_present(dialog):
            polling.stop()
            step.clear()
            dialog.confirm.show()
            dialog.refuse(error)

    def submit(_dialog: Dialog) -> None:
        (guidance.go_on.set if polling.isActive() else start)()

    dialog = Dialog(parent, title, step, hint(note), verb=_("Try again"), submit=submit, width=480)
    polling = timer(dialog, _POLL_MS, show)
    dialog.open()
    start()
