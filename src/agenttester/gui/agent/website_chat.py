"""The dialog that finds a chat on a website, and has the user confirm it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from threading import Event

from PySide6.QtWidgets import QLineEdit, QProgressBar, QWidget

from agenttester.app.agents.browser_set_up import (
    Description,
    FoundChat,
    Visit,
    keep_chat,
    keep_sign_in,
    website_agent,
)
from agenttester.domain.agents.agent import Agent
from agenttester.domain.errors import RefusedError
from agenttester.domain.tone import Tone
from agenttester.gui.agent.browser_window import ask_to_point, ask_to_sign_in
from agenttester.gui.hub import Hub
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, button, hint, is_present, named, row, say
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.gui.widgets.picture import PagePicture
from agenttester.i18n import _

_WIDTH = 640


class ChatSetUp(Dialog):
    """It opens itself. `done` gets the saved agent, and nothing is saved before the user's yes."""

    def __init__(
        self,
        hub: Hub,
        parent: QWidget,
        agent: Agent,
        done: Callable[[Agent], object],
        found: FoundChat | None = None,
    ) -> None:
        address = QLineEdit(agent.settings.get("url", ""), placeholderText="www.example.com")
        address.setReadOnly(bool(agent.id))
        status = named(hint(), _("Progress in words"))
        bar = named(QProgressBar(textVisible=False, maximum=0), _("Progress"))
        picture = QWidget()
        ways = build.panel(
            row(
                button(_("Point at the chat myself…"), lambda: self.attempt(self._point), "link"),
                button(_("Sign in first…"), lambda: self.attempt(self._sign_in), "link"),
                STRETCH,
                spacing=16,
            )
        )
        super().__init__(
            parent,
            _("A chat on a website"),
            named(address, _("Website address")),
            status,
            bar,
            picture,
            ways,
            verb=_("Find the chat"),
            submit=lambda __: self._keep() if self._found else self._find(),
            width=_WIDTH,
        )
        self._address, self._status, self._bar, self._picture = address, status, bar, picture
        self._hub, self._agent, self._done = hub, agent, done
        self._visit, self._found = Visit(agent), found
        self._search = Event()  # Cancels the latest search.
        address.textEdited.connect(self._start_over)
        self.rejected.connect(lambda: self._search.set())
        self._start_over()
        self.open()
        address.setFocus()
        if found:
            self._show(found)
        elif address.text():
            self.attempt(self._find)

    def _start_over(self) -> None:
        self._search.set()
        self._found = None
        self._bar.hide()
        self._picture.hide()
        self.offer_again(_("Find the chat"))
        self.confirm.setDefault(True)
        text = _(
            "Enter the address of the page with the chat. AgentTester opens it in the Chrome or "
            "Edge on this computer, and shows you the chat before it sends any message."
        )
        self._say("" if self._agent.id else text)

    def _say(self, text: str, tone: Tone = Tone.MUTED) -> None:
        say(build.styled(self._status, tone=tone), text)
        self.fit()

    def _next_visit(self) -> Visit:
        """Return the visit to the typed address. A sign-in holds only for its own address."""
        self._start_over()
        if not self._agent.id:
            others = self._hub.overview.agents.values()
            agent = website_agent(self._address.text(), others, self._agent)
            is_same = agent.settings["url"] == self._visit.agent.settings.get("url")
            self._visit = Visit(agent, self._visit.signed_in if is_same else "")
        return self._visit

    def _find(self, pointed: Description | None = None) -> None:
        def ended(found: FoundChat | None) -> None:
            if found and is_present(self) and not search.is_set():
                self._show(found)

        def refused(error: RefusedError) -> None:
            if is_present(self) and not search.is_set():
                self._bar.hide()
                self._say("")
                self.refuse(error)

        work = partial(self._next_visit().find, pointed=pointed)
        self.confirm.setEnabled(False)
        self._bar.show()
        self._say(_("Opening the page and looking for the chat…"))
        self._search = search = self._hub.in_own_thread(work, ended, refused)

    def _show(self, found: FoundChat) -> None:
        self._found = found
        self._bar.hide()
        name = _("The page, with the input marked")
        picture = PagePicture(name, found.picture, _WIDTH - 48, found.box)
        self._picture = build.replace_widget(self._picture, picture)
        picture.show()
        self.offer_again(_("Yes, this is the chat"))
        if found.sure:
            text = _("Test messages will be typed into the marked field. Is this the chat?")
        else:
            text = _(
                "The marked field may belong to a form, and not to a chat. Test messages would "
                "be typed into it and sent. Is this the chat?"
            )
        self._say(text, Tone.PLAIN if found.sure else Tone.WARN)
        self.confirm.setDefault(False)  # A second Enter on the address must not confirm unseen.

    def _keep(self) -> None:
        assert self._found
        work = partial(keep_chat, self._hub.workspace, self._visit, self._found)

        def refused(error: RefusedError) -> None:
            self.refuse(error)
            if is_present(self):
                self.confirm.setText(_("Yes, this is the chat"))

        self._hub.edit(work, self.closing(self._done), refused)

    def _point(self) -> None:
        ask_to_point(self._hub, self, self._next_visit(), self._find)

    def _sign_in(self) -> None:
        def use(visit: Visit) -> None:
            self._visit = visit
            if is_present(self):
                self.attempt(self._find)

        def signed_in(state: str) -> None:
            if self._agent.id:
                work = partial(keep_sign_in, self._hub.workspace, self._agent.id, state)
                self._hub.edit(work, lambda agent: use(Visit(agent)), self.refuse)
            else:
                use(replace(self._visit, signed_in=state))

        ask_to_sign_in(self._hub, self, self._next_visit(), signed_in)
