"""The three ways to add business facts: from a website, from files, and by pasting."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from pathlib import Path
from threading import Event

from PySide6.QtWidgets import QFileDialog, QLineEdit, QPlainTextEdit, QPushButton, QWidget

from agenttester.app.agents.agents import all_agents
from agenttester.app.agents.fact_files import ChatLogError, read_facts
from agenttester.app.agents.facts import assessor_for_new_facts, change_facts
from agenttester.app.agents.waiting_facts import change_waiting_facts, hand_over_waiting_facts
from agenttester.app.agents.website import (
    MAX_PAGES,
    USUAL_PAGES,
    NoTextError,
    WebsiteFacts,
    collect,
)
from agenttester.app.suites.suggestions import Offer
from agenttester.app.workspace.names import with_id
from agenttester.domain.agents.agent import Facts
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.suggestion import NO_AGENT
from agenttester.domain.text import fold
from agenttester.formats.documents.reading import FILE_ENDINGS, TEXT_ENDINGS
from agenttester.gui.chat_logs.importing import import_log_files
from agenttester.gui.hub import Hub, Refused
from agenttester.gui.suggestions.preparing import Preparer, new_facts_cost_note
from agenttester.gui.widgets.build import STRETCH, button, hint, is_present, named, row, say, timer
from agenttester.gui.widgets.choice import Choice
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.gui.widgets.progress_dialog import with_progress
from agenttester.i18n import _, joined_sentences, ngettext

Texts = Sequence[tuple[str, str]]


class FactSources:
    def __init__(self, hub: Hub, agent_id: str, parent: QWidget) -> None:
        self._hub, self._agent_id, self._parent = hub, agent_id, parent
        self.offer = Offer()

    def buttons(self, first_role: str = "") -> list[QPushButton]:
        """Return a button for each way to add facts."""
        return [
            button(_("Read a website…"), self.ask_for_website, first_role),
            button(_("Add files…"), self.choose_files),
            button(_("Paste text…"), self.edit_text),
        ]

    def edit_stored(self, facts: Facts) -> None:
        def read() -> str:
            with self._hub.workspace.reading() as library:
                return library.text(facts.digest)

        self._hub.in_background(read, partial(self.edit_text, facts.title))

    def remove(self, title: str) -> None:
        text = _("Removed “{title}”.").format(title=title)
        self._hub.edit_and_tell(partial(self._change, (), [title]), text)

    def take_over_waiting_facts(self) -> None:
        self._hub.edit(partial(hand_over_waiting_facts, self._hub.workspace, self._agent_id))

    def choose_files(self) -> None:
        kinds = " ".join(f"*{ending}" for ending in FILE_ENDINGS)
        if names := QFileDialog.getOpenFileNames(self._parent, _("Business facts"), "", kinds)[0]:
            self.add_files([Path(name) for name in names])

    def take_files(self, paths: Sequence[Path]) -> bool:
        """Add dropped files as facts and return True, unless one of them is not a document."""
        if taken := all(path.suffix.lower() in FILE_ENDINGS for path in paths):
            self.add_files(paths)
        return taken

    def add_files(self, paths: Sequence[Path]) -> None:
        text = ngettext(
            "Added {n} file to the business facts.",
            "Added {n} files to the business facts.",
            len(paths),
        )
        tell = partial(self._hub.tell, text.format(n=len(paths)), undoable=True)

        def refused(error: RefusedError) -> None:
            if isinstance(error, ChatLogError) and len(paths) == 1 and is_present(self._parent):
                import_log_files(self._hub, self._parent, paths)
            else:
                self._hub.tell_error(error)

        if all(path.suffix.lower() in TEXT_ENDINGS for path in paths):
            self._add(lambda: list(map(read_facts, paths)), tell, refused)
            return

        def read(report: Callable[[int, int], None], cancelled: Event) -> Texts:
            texts: list[tuple[str, str]] = []
            while len(texts) < len(paths) and not cancelled.is_set():
                texts.append(read_facts(paths[len(texts)]))
                report(len(texts), len(paths))
            return () if cancelled.is_set() else texts

        def add(texts: Texts) -> None:
            if texts:
                self._add(lambda: texts, tell)

        with_progress(self._hub, self._parent, _("Reading the files"), read, add)

    def edit_text(self, old_title: str = "", text: str = "") -> None:
        example = _("Title, such as Price list")
        title = named(QLineEdit(old_title, placeholderText=example), _("Title"))
        body = named(QPlainTextEdit(tabChangesFocus=True), _("Text"))
        body.setPlainText(text)
        body.setMinimumHeight(360)
        others = {fold(facts.title) for facts in self.offer.facts} - {fold(old_title)}

        def submit(dialog: Dialog) -> None:
            if fold(title.text()) in others:
                raise RefusedError(_("Other facts have this title. Choose another."))
            new, gone = [(title.text(), body.toPlainText())], [old_title] if old_title else []
            self._add(lambda: new, dialog.finish, dialog.refuse, gone)

        items = (title, body, self._cost_note())
        Dialog(
            self._parent, _("Business facts"), *items, verb=_("Apply"), submit=submit, width=680
        ).open()

    def ask_for_website(self) -> None:
        hub = self._hub
        agent = hub.overview.agents.get(self._agent_id)
        field = QLineEdit(agent.public_url if agent else "", placeholderText="www.example.com")
        address, status = named(field, _("Website address")), named(hint(), _("Progress in words"))
        limits = (1, 5, USUAL_PAGES, 50, MAX_PAGES)
        pages = Choice(_("Page limit"), ((n, _page_limit(n)) for n in limits), USUAL_PAGES)
        status.hide()
        reached: list[tuple[int, ...]] = []

        def refuse(error: RefusedError) -> None:
            if is_present(dialog):
                status.hide()
                dialog.refuse(error)

        def collected(found: WebsiteFacts | None) -> None:
            if found and is_present(dialog):
                self._add(lambda: [found.facts], partial(added, found.sentences()), refuse)

        def added(said: str) -> None:
            def end(no_chat: str = "") -> None:
                dialog.finish()
                later = no_chat and _("You can connect the agent later.")
                hub.tell(f"{said}\n{joined_sentences(no_chat, later)}".strip(), undoable=True)

            find_chat(said, end)

        def unread(error: RefusedError) -> None:
            if isinstance(error, NoTextError):  # Many pages that hold only a chat are like this.
                find_chat(str(error), lambda __: refuse(error))
            else:
                refuse(error)

        def find_chat(said: str, without: Callable[[str], object]) -> None:
            if agent or not is_present(dialog):
                without("")
                return
            from agenttester.gui.suggestions.website_chat import look_for_chat  # Slow to load.

            reached.clear()
            say(status, _("Opening the page and looking for the chat…"))
            look_for_chat(hub, dialog, address.text(), said, without)

        def show_progress() -> None:
            if reached:
                text = _("Reading the website: {done} of {total} pages")
                status.setText(text.format(done=reached[-1][0], total=reached[-1][1]))

        def submit(_dialog: Dialog) -> None:
            reached.clear()
            work = partial(collect, address.text(), pages.value, lambda *n: reached.append(n))
            dialog.offer_again(dialog.confirm.text())
            dialog.confirm.setEnabled(False)
            say(status, _("Reading the website…"))
            cancelled = hub.in_own_thread(lambda event: work(event.is_set), collected, unread)
            dialog.rejected.connect(cancelled.set)

        explanation = _(
            "Reads the site's public pages, help and FAQ first. It stays on this site and keeps "
            "to its robots.txt."
        )
        if not agent:
            then = _("It then looks for the site's chat, and sends no message.")
            explanation = joined_sentences(explanation, then)
        items = (hint(explanation), address, row(pages, STRETCH), self._cost_note(), status)
        dialog = Dialog(self._parent, _("Read a website"), *items, verb=_("Read"), submit=submit)
        timer(dialog, 200, show_progress).start()
        dialog.open()
        address.setFocus()

    def _cost_note(self) -> QWidget | None:
        text = new_facts_cost_note(self._hub.overview, self.offer)
        return hint(text) if text else None

    def _add(
        self,
        read: Callable[[], Texts],
        done: Callable[[], object],
        refused: Refused | None = None,
        remove: Collection[str] = (),
    ) -> None:
        def added(_value: None) -> None:
            self._hub.service(Preparer).take_new_facts(self._agent_id, self.offer)
            done()

        self._hub.edit(lambda: self._change(read(), list(remove)), added, refused)

    def _change(self, add: Texts, remove: Sequence[str]) -> None:
        if self._agent_id == NO_AGENT:
            change_waiting_facts(self._hub.workspace, add=add, remove=remove)
        else:
            workspace = self._hub.workspace
            assessor = assessor_for_new_facts(with_id(all_agents(workspace), self._agent_id))
            change_facts(workspace, self._agent_id, add=add, remove=remove, assessor=assessor)


def _page_limit(n: int) -> str:
    return ngettext("Up to {n} page", "Up to {n} pages", n).format(n=n)
