"""One case in two runs, side by side, with what was expected and the facts that differ."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from agenttester.analysis.changes.substance import AnswerChange
from agenttester.domain.agents.reply import EventType
from agenttester.domain.runs.attempts import Attempts
from agenttester.domain.runs.comparison import Change, Pair
from agenttester.domain.runs.result import CheckVerdict, Verdict
from agenttester.domain.suites.case import EXPECTED_ANSWER
from agenttester.domain.text import Span, one_line
from agenttester.domain.tone import Tone
from agenttester.gui.run.transcript import event_items
from agenttester.gui.theme import shown_tone
from agenttester.gui.widgets import build
from agenttester.gui.widgets.answer import AnswerView
from agenttester.gui.widgets.build import STRETCH, Item, Pane, button, column, hint, label, row
from agenttester.gui.widgets.pills import Pill, PillLabel
from agenttester.gui.widgets.text import TextBlock
from agenttester.i18n import _
from agenttester.reports.labels.checks import short_expectation
from agenttester.reports.labels.common import dotted, duration, reason_of, review_line, verdict_sign
from agenttester.reports.labels.rates import passes_text

_EXPECTED_CHARACTERS = 260
_ROOM_BELOW_A_FACT = 64
# Without a change of verdict, red and green could show the right price in red.
_TONES = {Change.REGRESSED: (Tone.GOOD, Tone.BAD), Change.FIXED: (Tone.BAD, Tone.GOOD)}


class _SidePane(Pane):
    """Opens a long answer at the first fact that differs."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._tone: Tone | None = None  # Of the fact to keep in view, until the user scrolls.
        # An answer finds its height over several turns of the event loop.
        self._settled = build.timer(self, 0, self._reveal, once=True)
        self.verticalScrollBar().rangeChanged.connect(lambda: self._settled.start())
        self.verticalScrollBar().actionTriggered.connect(self._let_go)

    def show_side(self, items: Iterator[Item], tone: Tone) -> None:
        self._tone = tone
        self.show_items(*items, margins=(12, 8, 12, 8), spacing=8)
        self._settled.start()

    def _let_go(self) -> None:
        self._tone = None

    def _reveal(self) -> None:
        for answer in self.findChildren(AnswerView):
            if self._tone and answer.isVisible() and (line := answer.first_highlight(self._tone)):
                top = answer.body.mapTo(self, QPoint()).y() + self.verticalScrollBar().value()
                bottom = top + line.bottom() + _ROOM_BELOW_A_FACT
                self.verticalScrollBar().setValue(bottom - self.viewport().height())


class Sides(QWidget):
    def __init__(self, mark: Callable[[Verdict], object], finding: QWidget) -> None:
        super().__init__()
        self._shown: tuple[Pair | None, AnswerChange | None] = (None, None)
        self._expected = build.named(label(wrap=True), _("Expected"))
        self._marks = (
            button(_("Good (G)"), partial(mark, Verdict.PASSED), name=_("Good answer (G)")),
            button(_("Bad (B)"), partial(mark, Verdict.FAILED), name=_("Bad answer (B)")),
        )
        self._panes = (_SidePane(_("Before")), _SidePane(_("After")))
        cards = row(spacing=16)
        for pane in self._panes:
            cards.addWidget(build.panel(column(pane, margins=(4, 4, 4, 4)), "card"), 1)
        content = column(
            row(column(self._expected, finding, spacing=0), *self._marks, wide=0),
            margins=(24, 8, 24, 16),
        )
        content.addLayout(cards, 1)
        self._content = build.panel(content)
        self._content.hide()
        self.setLayout(column(self._content))

    def show_pair(self, pair: Pair | None, change: AnswerChange | None) -> None:
        if (pair, change) == self._shown:
            return
        self._shown = pair, change
        self._content.setVisible(pair is not None)
        if pair is None:
            return
        expected = _expected(pair)
        text = _("Expected: {text}").format(text=one_line(expected, _EXPECTED_CHARACTERS))
        self._expected.setText(text if expected else "")
        self._expected.setToolTip(build.tooltip(expected))
        for each in self._marks:
            each.setEnabled(bool(pair.after and pair.after.can_be_reviewed))
        spans = (change.before_spans, change.after_spans) if change else ((), ())
        tones = _TONES.get(pair.change, (Tone.ACCENT, Tone.ACCENT))
        sides = zip(self._panes, (pair.all_before, pair.all_after), spans, tones, strict=True)
        for pane, attempts, own, tone in sides:
            items = _side(pane.accessibleName(), attempts, [(s, tone) for s in own], pair.edited)
            pane.show_side(items, tone)


def _expected(pair: Pair) -> str:
    """Return the expected answer of a single question, or else what the checks expect."""
    steps, result = [s for s in pair.case.steps if not s.shared], pair.after or pair.before
    if len(steps) == 1 and steps[0].expected:
        return steps[0].expected
    checks = result.outcome.checks if result else ()
    return dotted(*(short_expectation(check.type, check.expected) for check in checks))


def _side(
    title: str, attempts: Attempts | None, marks: Sequence[tuple[Span, Tone]], edited: bool
) -> Iterator[Item]:
    if attempts is None:
        yield label(title, "strong")
        yield hint(_("This run does not have the case."))
        return
    result = attempts.worst
    outcome = result.outcome
    figures = dotted(
        passes_text(attempts) if len(attempts.results) > 1 and attempts.passes else None,
        None if result.score is None else _("score {score}").format(score=result.score),
        None if outcome.seconds is None else duration(outcome.seconds),
    )
    pill = PillLabel(Pill.of(result.verdict))
    yield row(label(title, "strong"), pill, STRETCH, label(figures, tone=Tone.MUTED))
    if result.review:
        yield TextBlock(_("Review"), f"{review_line(result)} {result.review.note}", tone=Tone.MUTED)
    if edited:
        yield from (TextBlock(_("The customer"), turn.said, "customer") for turn in outcome.turns)
    if outcome.answer:
        yield AnswerView(_("Answer: {side}").format(side=title), outcome.answer, marks)
    events = (event for turn in outcome.turns if turn.reply for event in turn.reply.events)
    yield from event_items(e for e in events if e.type in (EventType.TOOL_CALL, EventType.HANDOFF))
    if reason := reason_of(result):
        yield TextBlock(_("Reason"), reason, tone=Tone.WARN)
    for check in outcome.checks:
        if check.verdict is not CheckVerdict.PASSED and check.type != EXPECTED_ANSWER:
            text = f"{verdict_sign(check.verdict)} {short_expectation(check.type, check.expected)}"
            yield hint(one_line(text, _EXPECTED_CHARACTERS), shown_tone(check.verdict))
