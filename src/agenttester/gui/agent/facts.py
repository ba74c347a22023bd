"""The part of an agent's page that holds its business facts."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QLineEdit, QPlainTextEdit, QWidget

from agenttester.app.facts import ASSESSOR_TITLES, FILE_ENDINGS, change_facts, read_facts
from agenttester.domain.agent import Agent, Assessor, Facts
from agenttester.domain.errors import RefusedError
from agenttester.domain.text import fold
from agenttester.gui.hub import Hub
from agenttester.gui.theme import Tone
from agenttester.gui.widgets.build import (
    STRETCH,
    Item,
    button,
    column,
    discard,
    hint,
    label,
    named,
    panel,
    row,
    say,
    section,
)
from agenttester.gui.widgets.choice import Choice
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.gui.widgets.text import Line
from agenttester.i18n import _, ngettext


class FactsPanel(QWidget):
    def __init__(self, hub: Hub, agent_id: str) -> None:
        super().__init__()
        self._hub = hub
        self._change = partial(change_facts, hub.workspace, agent_id)
        self._facts: Sequence[Facts] = ()
        self._list = panel(column())
        titles = ((assessor, _(title)) for assessor, title in ASSESSOR_TITLES.items())
        self._assessor = Choice(_("Automatic assessment"), titles)
        self._assessor.activated.connect(
            lambda: hub.edit(partial(self._change, assessor=self._assessor.value))
        )
        self._warning = named(hint(tone=Tone.WARN), _("Assessment warning"))
        self._layout = column(
            section(_("Business facts")),
            hint(
                _("Texts that say what is true, such as a price list. The agent never gets them.")
            ),
            self._list,
            row(
                button(_("Paste text…"), partial(self._edit, "", "")),
                button(_("Add files…"), self._choose_files),
                STRETCH,
            ),
            4,
            label(_("Automatic assessment")),
            self._assessor,
            hint(_("Checks each answer against the facts. It never changes a verdict.")),
            self._warning,
            spacing=6,
            margins=(0, 12, 0, 0),
        )
        self.setLayout(self._layout)

    def show_agent(self, agent: Agent) -> None:
        self._assessor.choose(agent.assessor)
        warning = ""
        if agent.assessor is not Assessor.OFF and not agent.facts:
            warning = _("Nothing is assessed until there are facts.")
        elif agent.assessor is Assessor.MODEL and not self._hub.overview.model:
            warning = _("That needs a model. Add one.")
        say(self._warning, warning)
        if agent.facts != self._facts:
            self._facts, old = agent.facts, self._list
            self._list = panel(column(*map(self._line, agent.facts), spacing=2))
            self._layout.replaceWidget(old, self._list)
            discard(old, self)

    def add_files(self, paths: Sequence[Path]) -> None:
        text = ngettext(
            "Added {n} file to the business facts.",
            "Added {n} files to the business facts.",
            len(paths),
        )
        self._hub.edit_and_tell(
            lambda: self._change(add=[read_facts(path) for path in paths]),
            text.format(n=len(paths)),
        )

    def _line(self, facts: Facts) -> Item:
        size = ngettext("{n:,} character", "{n:,} characters", facts.characters)
        remove = partial(
            self._hub.edit_and_tell,
            partial(self._change, remove=[facts.title]),
            _("Removed “{title}”.").format(title=facts.title),
        )
        return row(
            named(Line(facts.title), _("Facts")),
            label(size.format(n=facts.characters), tone=Tone.MUTED),
            STRETCH,
            button(_("Edit"), partial(self._open, facts), "link"),
            button("✕", remove, "quiet", _("Remove facts")),
        )

    def _choose_files(self) -> None:
        kinds = " ".join(f"*{ending}" for ending in FILE_ENDINGS)
        if names := QFileDialog.getOpenFileNames(self, _("Business facts"), "", kinds)[0]:
            self.add_files([Path(name) for name in names])

    def _open(self, facts: Facts) -> None:
        hub = self._hub

        def read() -> str:
            with hub.workspace.reading() as library:
                return library.text(facts.digest)

        hub.background.do(read, partial(self._edit, facts.title), hub.complain)

    def _edit(self, old_title: str, text: str) -> None:
        title = named(
            QLineEdit(old_title, placeholderText=_("Title, such as Price list")), _("Title")
        )
        body = named(QPlainTextEdit(tabChangesFocus=True), _("Text"))
        body.setPlainText(text)
        body.setMinimumHeight(360)
        others = {fold(facts.title) for facts in self._facts} - {fold(old_title)}

        def submit(dialog: Dialog) -> None:
            if fold(title.text()) in others:
                raise RefusedError(_("Other facts have this title. Choose another."))
            new, gone = [(title.text(), body.toPlainText())], [old_title] if old_title else []
            self._hub.edit(
                partial(self._change, add=new, remove=gone), dialog.finish, dialog.refuse
            )

        Dialog(
            self, _("Business facts"), title, body, verb=_("Apply"), submit=submit, width=680
        ).open()
