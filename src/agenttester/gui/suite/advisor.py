"""Helps to write key points: suggests some, and matches them against the last answer."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from agenttester.app.runs.reviews import as_key_point
from agenttester.app.suites.writing_help import Advice, advice_on
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Step
from agenttester.gui.suite.editing import Editing
from agenttester.gui.theme import shown_tone
from agenttester.gui.widgets import build
from agenttester.gui.widgets.answer import AnswerView
from agenttester.gui.widgets.build import Item, button, column, hint, named, panel, section
from agenttester.gui.widgets.text import selection_link
from agenttester.i18n import _

_PAUSE_IN_TYPING_MS = 250


class Advisor(QWidget):
    advised = Signal(object)
    chosen = Signal(str)  # A key point to add.

    def __init__(self, editing: Editing, step: Callable[[], Step]) -> None:
        super().__init__()
        self._editing, self._step = editing, step
        self._answer = ""
        self._shown: object = None
        self._content = panel(column())
        self.setLayout(column(self._content))
        self._pause = build.timer(self, _PAUSE_IN_TYPING_MS, self._ask, once=True)

    def advise(self, last_answer: str) -> None:
        self._answer = last_answer
        if self._editing.hub.preloaded:
            self._ask()
        else:  # Loading the grader now would slow down the painting of the first page.
            self.advise_soon()

    def advise_soon(self) -> None:
        self._pause.start()

    def _ask(self) -> None:
        hub = self._editing.hub
        work = partial(advice_on, self._step(), self._answer, self._editing.grader)
        hub.slow_background.do(work, self._show, hub.tell_error, ("advice", id(self)))

    def _show(self, advice: Advice) -> None:
        if not build.is_present(self):
            return
        self.advised.emit(advice)
        marks = [(span, shown_tone(c.verdict)) for c in advice.matches.values() for span in c.spans]
        if self._shown == (shown := (advice.suggestions, self._answer, marks)):
            return
        self._shown = shown
        items: list[Item] = []
        if advice.suggestions:
            items += [
                4,
                section(_("Suggested key points")),
                *map(self._suggestion_link, advice.suggestions),
            ]
        if self._answer:
            answer = AnswerView(_("The last answer"), self._answer, marks).framed()
            items += [4, section(_("The last answer")), answer]
            items += [
                selection_link(answer.body, _("+ Make this a key point"), self._use_selection)
            ]
            items += [hint(_("Select words in it to make a key point."))]
        self._content = build.replace_widget(self._content, panel(column(*items, spacing=4)))

    def _suggestion_link(self, text: str) -> Item:
        link = button(f"+ {text}", partial(self.chosen.emit, text), "link")
        link.setMinimumWidth(1)  # A long one must not widen the pane.
        return named(link, _("Suggestion"))

    def _use_selection(self, words: str) -> None:
        try:
            self.chosen.emit(as_key_point(words))
        except RefusedError as error:
            self._editing.hub.tell_error(error)
