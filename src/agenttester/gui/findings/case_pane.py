"""The pane beside the findings, which shows one of their cases."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QFrame, QPushButton

from agenttester.app.findings.editing import check_right_answer, set_right_answer
from agenttester.app.findings.listing import CaseStanding, ListedFinding
from agenttester.domain.errors import RefusedError
from agenttester.domain.findings.finding import Occurrence
from agenttester.domain.findings.standing import CaseState
from agenttester.domain.suites.expansion import case_id_of
from agenttester.domain.tone import Tone
from agenttester.gui.hub import Hub
from agenttester.gui.routes import AuditsRoute, RunRoute, SuiteRoute
from agenttester.gui.widgets import build
from agenttester.gui.widgets.answer import SHOWN_CHARACTERS, AnswerView
from agenttester.gui.widgets.answer_html import Marks
from agenttester.gui.widgets.build import Item, Pane, button, hint, section
from agenttester.gui.widgets.findings.card import case_number
from agenttester.gui.widgets.in_place import InPlaceText
from agenttester.gui.widgets.text import TextBlock, optional_text
from agenttester.gui.widgets.wrapping import WrappingRow
from agenttester.i18n import _, translated
from agenttester.reports.labels.common import dotted
from agenttester.reports.labels.findings import case_state_word

_LONGEST_QUOTE = 400
_TONES = {CaseState.PASSED: Tone.GOOD, CaseState.FAILS: Tone.BAD}


class CasePane(Pane):
    def __init__(self, hub: Hub) -> None:
        super().__init__(_("Case of the finding"))
        self._hub = hub
        self._shown: tuple[ListedFinding, Occurrence] | None = None
        self._drawn: object = None
        self._evidence = QFrame()
        example = _("Optional. It goes into the fix list's exports.")
        self._right = build.styled(InPlaceText(_("Right answer"), example), role="")
        self._right.edited.connect(self._save_right_answer)
        self._right.accepts = self._accepts
        self._problem = build.named(hint(tone=Tone.BAD), _("Problem"))
        self._right.textChanged.connect(self._problem.hide)
        note = hint(
            _("A case without checks gets this as its expected answer, so that it can pass.")
        )
        self._note = note
        self._asking = build.panel(
            build.column(8, section(_("Right answer")), self._right, self._problem, note)
        )
        self._problem.hide()
        self.show_items(self._evidence, self._asking)
        self._asking.hide()

    def commit(self) -> None:
        self._right.commit()

    @property
    def is_typing(self) -> bool:
        return self._right.is_changed

    @property
    def refused_text(self) -> str:
        return self._right.text() if self._problem.isVisible() else ""

    def show_case(self, listed: ListedFinding, case: Occurrence) -> None:
        if not self._shown or (self._shown[0].id, self._shown[1].key) != (listed.id, case.key):
            self.commit()
            if self.is_typing:  # It was refused, and must not become another case's answer.
                self._right.setFocus()
                return
            self.verticalScrollBar().setValue(0)
        self._shown = listed, case
        standing = listed.cases.get(case.key, CaseStanding())
        drawn = (replace(case, right_answer="", answer_is_own=False), standing, listed.board_id)
        if drawn != self._drawn:
            self._drawn = drawn
            items = build.column(*self._items(listed, case, standing), spacing=6)
            self._evidence = build.replace_widget(self._evidence, build.panel(items))
        self._right.show_text(case.right_answer)
        self._note.setVisible(not case.test)
        self._asking.setVisible(not listed.audit_id)

    def _items(
        self, listed: ListedFinding, case: Occurrence, standing: CaseStanding
    ) -> Iterator[Item]:
        title = _("Conversation {number}") if listed.audit_id else _("Case {number}")
        yield build.label(title.format(number=case_number(case)), "subtitle")
        if not listed.audit_id:
            asked = _("Last asked in run {id}").format(id=standing.run_id)
            state = dotted(case_state_word(standing.state), asked if standing.run_id else "")
            yield build.named(hint(state, _TONES.get(standing.state, Tone.WARN)), _("Case's state"))
            if not standing.askable:
                text = _("Its agent or its case is not in this workspace, or the case is a draft.")
                yield hint(text, Tone.WARN)
        yield WrappingRow(*self._links(listed, case, standing))
        for said, answer in case.earlier_turns:
            yield TextBlock(_("The customer"), said, "customer")
            yield AnswerView(_("The agent"), answer).framed()
        yield TextBlock(_("Question"), case.question, "customer")
        if expected := translated(case.expected):
            yield from (8, section(_("Expected")), TextBlock(_("Expected"), expected))
        yield from (8, section(_("Actual answer")))
        if case.reason != listed.finding.text:
            yield optional_text(_("Reason"), translated(case.reason))
        yield AnswerView(_("Actual answer"), case.answer, _quote_in(case)).framed()

    def _links(
        self, listed: ListedFinding, case: Occurrence, standing: CaseStanding
    ) -> Iterator[QPushButton]:
        go, overview = self._hub.go, self._hub.overview
        if listed.audit_id:
            route = AuditsRoute(listed.audit_id, scenario=int(case.key))
            yield button(_("Open the conversation"), partial(go, route), "link")
        if case.run_id in overview.run_ids:
            title = _("Open it in run {id}").format(id=case.run_id)
            yield button(title, partial(go, RunRoute(case.run_id, case.position)), "link")
        if listed.suite_id in overview.suites and standing.state is not CaseState.DELETED:
            in_suite = SuiteRoute(listed.suite_id, case_id_of(case.key))
            yield button(_("Edit case"), partial(go, in_suite), "link")

    def _accepts(self, text: str) -> bool:
        try:
            check_right_answer(text)
        except RefusedError as error:
            build.say(self._problem, str(error))
            return False
        return True

    def _save_right_answer(self, text: str) -> None:
        if not self._shown:
            return
        hub, (listed, case) = self._hub, self._shown

        def give_back(error: RefusedError) -> None:
            if not build.is_present(self) or self.is_typing:
                hub.tell_error(error)
                return
            self.show_case(listed, case)
            self._right.setPlainText(text)
            self._right.document().setModified(True)
            build.say(self._problem, str(error))

        work = partial(set_right_answer, hub.workspace, listed, case.key, text)
        hub.edit(work, refused=give_back)


def _quote_in(case: Occurrence) -> Marks:
    """Mark the quote's words in the answer, whatever markup stands between them."""
    words = re.findall(r"[^\W_]+", case.quote[:_LONGEST_QUOTE])
    found = re.search(r"[\W_]+".join(words), case.answer[:SHOWN_CHARACTERS])
    return [(found.span(), Tone.ACCENT)] if words and found else []
